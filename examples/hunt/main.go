// Command hunt is an engine for a game with a new piece and a new way to win: each side has
// two unicorns, and the first to capture three pieces wins. Load it into a GUI as you would mce-uci.
package main

import (
	"log"
	"os"

	"github.com/mce/mce/board"
	"github.com/mce/mce/protocol"
	"github.com/mce/mce/variants"
)

var hunt = variants.Definition{
	Name: "hunt", Extends: "chess",
	Rules:    "startFen = rubqkbur/pppppppp/8/8/8/8/PPPPPPPP/RUBQKBUR w KQkq - 0 1",
	Pieces:   []variants.Piece{{Name: "unicorn", Letter: "U", Moves: variants.Template("knight", "bishop:jump")}},
	Counters: bags,
	Hooks: variants.Hooks{
		After: func(e board.Editor, _ board.Move, _, victim board.Piece) {
			if bag := bags[e.Side()]; victim != board.NoPiece {
				e.SetCounter(bag, e.Counter(bag)+1)
			}
		},
		Outcome: func(v board.View) board.Outcome {
			if last := v.Side().Other(); v.Counter(bags[last]) >= 3 {
				return board.Win(last, board.OwnRule)
			}
			return board.Outcome{}
		},
	},
}

var bags = []string{"white", "black"}

func main() {
	catalog, err := variants.Builtin().Define(hunt)
	if err == nil {
		err = protocol.Serve(catalog, os.Stdin, os.Stdout)
	}
	if err != nil {
		log.Fatal(err)
	}
}
