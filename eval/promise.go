package eval

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// What a move promises, on the scale of the search's history.
const (
	// A row of one's own comes before a like one that must be blocked.
	perOwnUrgency, perOtherUrgency = 320, 256
	perTurnedStone, perNewStone    = 16_000, 24_000
	mostPromise                    = 1 << 30
)

// Promises guesses what each quiet move will gain, in games without armies, whose many moves the search's history
// cannot tell apart. It reports whether it has filled in promises, which must be as long as moves.
func (e *Evaluator) Promises(moves []board.Move, promises []int64) bool {
	return e.hand.t.sort != armies && e.hand.promises(moves, promises)
}

func (h *hand) promises(moves []board.Move, promises []int64) bool {
	switch t, us := h.t, h.s.Side&1; {
	case t.sort == inARow && t.v.Connection.Verdict == variants.Win:
		urgency := &h.countRows().urgency
		for i, m := range moves {
			promises[i] = min(mostPromise, perOwnUrgency*int64(urgency[us][m.To()])+perOtherUrgency*int64(urgency[us^1][m.To()]))
		}
	case t.sort == infection && t.grids != nil:
		sides, _ := h.stones()
		for i, m := range moves {
			if promises[i] = perTurnedStone * int64(t.grids.neighbours[m.To()%gridSquares].and(sides[us^1]).len()); m.From() == board.NoSquare {
				promises[i] += perNewStone
			}
		}
	default:
		return false
	}
	return true
}
