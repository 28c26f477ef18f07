package variants

import (
	"fmt"

	"github.com/mce/mce/board"
)

// Timers are effects that wear off. Each number is the plies that one lasts, or 0 if it is not in use.
type Timers struct {
	// Poison lies where a piece was captured, and destroys a piece that is not royal and ends a move there.
	Poison int
	// Stone keeps the enemies from moving that one of Gorgons reaches after its move.
	Stone   int
	Gorgons board.KindSet
	// Immunity keeps a victim's neighbouring friends from being captured.
	Immunity int
}

// The names of the timers' marks.
const (
	PoisonMark = "poison"
	StoneMark  = "stone"
	ImmuneMark = "immune"
)

var readPlies = readNumber(0, board.MaxMarkValue)

var timerRule = rule{
	defaults: func(v *Variant) { v.Timers.Gorgons = board.Kinds(board.Queen) },
	keys: [][]key{
		field("poisonPlies", readPlies, func(v *Variant) *int { return &v.Timers.Poison }),
		field("stonePlies", readPlies, func(v *Variant) *int { return &v.Timers.Stone }),
		field("gorgonPieces", readKinds, func(v *Variant) *board.KindSet { return &v.Timers.Gorgons }),
		field("immunityPlies", readPlies, func(v *Variant) *int { return &v.Timers.Immunity }),
	},
	uses: func(v *Variant) {
		v.use("poisonPlies", v.Timers.Poison > 0, dynamic&^(PlainExchanges|TellingExchanges)).needs(anyCapture)
		v.use("stonePlies", v.Timers.Stone > 0, dynamic&^TellingExchanges)
		v.use("immunityPlies", v.Timers.Immunity > 0, dynamic).needs(anyCapture)
	},
	finish: func(v *Variant) *keyError {
		t := &v.Timers
		for _, m := range []Mark{{PoisonMark, false, EveryStep, t.Poison}, {StoneMark, true, EveryStep, t.Stone},
			{ImmuneMark, true, EveryStep, t.Immunity}} {
			if m.Max > 0 {
				v.addMark(m)
			}
		}
		return nil
	},
	describe: func(v *Variant) []string {
		t := &v.Timers
		return sentences{}.
			when(t.Poison > 0, fmt.Sprintf("A capture poisons the victim's square for %d plies. A piece other than a "+
				"king that ends a move on poison is destroyed.", t.Poison)).
			when(t.Stone > 0, fmt.Sprintf("After a move by %s, the enemy pieces that it attacks, kings aside, cannot "+
				"move for %d plies.", v.letterList(t.Gorgons), t.Stone)).
			when(t.Immunity > 0, fmt.Sprintf("After a capture, the victim's neighbouring friends, kings aside, cannot "+
				"be captured for %d plies.", t.Immunity))
	},
}
