package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mce/mce/board"
	"github.com/mce/mce/game"
	"github.com/mce/mce/play"
)

// isBlind reports whether something must be kept from the person. The end of the game lifts the fog.
func (t *terminal) isBlind() bool { return t.viewer != nil && !t.game.Ending().Over }

func (t *terminal) view(pos *game.Position) *board.Setup {
	if t.isBlind() {
		return pos.View(*t.viewer)
	}
	return pos.Setup()
}

func (t *terminal) draw(pos *game.Position) {
	fmt.Fprintf(t.out, "\n%s\n", pos.Variant().Dialect.Diagram(t.view(pos)))
}

func (t *terminal) status() string {
	if ending := t.game.Ending(); ending.Over {
		return ending.String()
	}
	return t.game.Position().Status()
}

func (t *terminal) legalMoves(pos *game.Position) (moves []string) {
	for _, m := range pos.Moves() {
		moves = append(moves, t.write(pos, m))
	}
	slices.Sort(moves)
	return moves
}

// write keeps to coordinates in fog, where SAN would tell which moves capture.
func (t *terminal) write(pos *game.Position, m game.Move) string {
	if t.isBlind() {
		return m.String()
	}
	return pos.SAN(m)
}

func (t *terminal) tell(e play.Event) {
	pos := e.Position
	switch e.Kind {
	case play.Moved:
		move := "an unseen move"
		if !t.isBlind() || e.Side == *t.viewer {
			move = t.write(pos.Previous(), pos.LastMove())
		}
		fmt.Fprintf(t.out, "%d. %v: %s\n", pos.Previous().MoveNumber(), e.Side, move)
	case play.Forfeited:
		fmt.Fprintf(t.out, "%v gives up.\n", e.Side)
	case play.Captured:
		var names []string
		for _, piece := range e.Pieces {
			if !t.isBlind() || piece.Color() == *t.viewer {
				names = append(names, fmt.Sprintf("%v's %s", piece.Color(), pos.Variant().Pieces[piece.Kind()].Name))
			}
		}
		if names != nil {
			fmt.Fprintf(t.out, "   taken: %s\n", strings.Join(names, ", "))
		}
	}
}
