package variants

import (
	"fmt"

	"github.com/mce/mce/board"
)

// Gates are conditions that a piece must meet to move, capture or attack.
type Gates struct {
	// Cell is the side of the cells that a move must leave, or 0.
	Cell int
	// NoRetreat bars moves and attacks towards a side's own first rank.
	NoRetreat bool
	// Patrol lets a piece capture and attack only while a friend reaches its square.
	Patrol bool
	// Paralysis stops a piece that is not royal while an enemy of its kind reaches its square.
	Paralysis bool
	// NoCaptures bars every capture.
	NoCaptures bool
}

var gateMechanism = mechanism{
	keys: [][]key{
		field("gridCell", readNumber(0, board.MaxSide), func(v *Variant) *int { return &v.Gates.Cell }),
		field("noRetreat", readBool, func(v *Variant) *bool { return &v.Gates.NoRetreat }),
		field("patrol", readBool, func(v *Variant) *bool { return &v.Gates.Patrol }),
		field("paralysis", readBool, func(v *Variant) *bool { return &v.Gates.Paralysis }),
		field("noCaptures", readBool, func(v *Variant) *bool { return &v.Gates.NoCaptures }),
	},
	twist: func(v *Variant) string {
		g := &v.Gates
		return firstInUse(usedKey{"gridCell", g.Cell > 0}, usedKey{"noRetreat", g.NoRetreat}, usedKey{"patrol", g.Patrol},
			usedKey{"paralysis", g.Paralysis}, usedKey{"noCaptures", g.NoCaptures})
	},
	finish: func(v *Variant) *keyError {
		g := &v.Gates
		if g.Cell >= max(v.Board.Files, v.Board.Ranks) {
			return blame("gridCell", "one cell would hold the whole board, and no piece could move")
		}
		if err := clash(usedKey{"noRetreat", g.NoRetreat}, "no way is backward there", usedKey{"wrapRanks", v.Board.WrapRanks}); err != nil {
			return err
		}
		return clash(usedKey{"noCaptures", g.NoCaptures}, "that needs captures", append(v.captureEffectKeys(),
			usedKey{"a royal piece", v.RoyalKinds() != 0}, usedKey{"patrol", g.Patrol}, usedKey{"mustCapture", v.Captures.Forced},
			usedKey{"blastOnCapture", v.Captures.Explode}, usedKey{"capturesToHand", v.Drops.FromCaptures},
			usedKey{"poisonPlies", v.Timers.Poison > 0}, usedKey{"immunityPlies", v.Timers.Immunity > 0})...)
	},
	describe: func(v *Variant) []string {
		g := &v.Gates
		return sentences{}.
			when(g.Cell > 0, fmt.Sprintf("The board is divided into cells of %d by %d squares. A piece moves and attacks only outside its own cell.", g.Cell, g.Cell)).
			when(g.NoRetreat, "No piece moves or attacks backward.").
			when(g.Patrol, "A piece captures and gives check only while a friendly piece guards it.").
			when(g.Paralysis, "A piece other than a king cannot move or attack while an enemy piece of its type attacks it.").
			when(g.NoCaptures, "There are no captures.")
	},
}
