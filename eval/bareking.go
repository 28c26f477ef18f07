package eval

import (
	"slices"

	"github.com/mce/mce/board"
)

// The terms of the hunt for a bare king. Distances count steps along ranks and files.
const (
	// huntBonus puts a sure mate above what a network makes of any other won ending, with room for the terms that are taken off.
	huntBonus = 3400
	// These are for each step to any corner, to one of the colour on which alone he can be mated, and to the hunting king.
	perCornerStep, perMatingCornerStep, perKingStep = 20, 90, 30
	// Officers that cannot slide gain most by the steps beyond helpingDistance, or the king's chase would never leave them a turn.
	// Only the nearest few are called, since more would take too long to come.
	helpingDistance, perFarStep, mostHelpers = 14, 32, 3
	perRiderStep                             = 5
	// His room is counted up to mostRoom squares.
	perSquareOfRoom, mostRoom = 2, 64
	perPawn                   = 100
)

// leapersMatingLead is more than two knights are worth.
const leapersMatingLead = 850

// A hunt is what it takes to drive a bare king to his mate.
type hunt struct {
	army
	// steps goes along ranks and files.
	steps distanceTable
	// farthest is the most steps between two squares, and at least helpingDistance.
	farthest int
	// toCorner has the steps to the nearest corner of each set of colours. They are 0 on a board that has none.
	toCorner [bothColours + 1]distances
}

func newHunt(t *tables) *hunt {
	h, g := &hunt{army: armyOf(t.v), steps: t.findDistances(2), farthest: helpingDistance}, t.v.Board
	var seen [bothColours + 1]bool
	for from := range g.Squares() {
		if h.farthest = max(h.farthest, int(slices.Max(h.steps[from][:]))); !t.isCorner(from) {
			continue
		}
		for _, colours := range [...]uint{colourOf(g, from), bothColours} {
			for sq, steps := range h.steps[from] {
				if nearest := &h.toCorner[colours][sq]; !seen[colours] || steps < *nearest {
					*nearest = steps
				}
			}
			seen[colours] = true
		}
	}
	return h
}

func (e *Evaluator) hasBareKing() bool {
	t, s := e.hand.t, e.state
	return t.matesOnly && (s.Total[board.White] == 1 && !t.v.HoldsPieces(s, board.White) ||
		s.Total[board.Black] == 1 && !t.v.HoldsPieces(s, board.Black))
}

// isEnough reports whether a force should mate a bare king. Where the rules of chess are no guide, its number or its worth must do.
func (t *tables) isEnough(f *force) bool {
	if t.endgames != nil {
		return f.mates()
	}
	return f.officers > 2 && f.colours == bothColours || f.material >= leapersMatingLead || f.material >= matingLead && f.kinds&t.riders != 0
}

// huntBareKing scores, for the side to move, a position in which one side has a bare king and the other enough to mate him. Self-play
// ends won games early, so no network learns how, and the hand evaluation would keep slow pieces in the centre.
func (e *Evaluator) huntBareKing() (score int, isHunt bool) {
	t, s := e.hand.t, e.state
	h, g := t.hunt, t.v.Board
	hunter := board.White
	if s.Total[hunter] == 1 {
		hunter = board.Black
	}
	forces := h.forces(s)
	strong, king := &forces[hunter], forces[hunter^1].king
	if !t.isEnough(strong) || king == board.NoSquare || strong.king == board.NoSquare {
		return 0, false
	}
	var colours uint
	slow := make([]int, 0, 16)
	for i, p := range s.Board[:g.Size()] {
		switch sq, kind := board.Square(i), p.Kind(); {
		case p == board.NoPiece || p == board.Wall || h.kings.Has(kind):
		case h.pawns.Has(kind):
			score += perPawn
		default:
			if steps := h.steps.between(sq, king); t.riders.Has(kind) {
				score -= perRiderStep * steps
			} else {
				slow = append(slow, steps)
			}
			if h.movers[kind].colourbound {
				colours |= colourOf(g, sq)
			}
		}
	}
	slices.Sort(slow)
	for _, steps := range slow[:min(len(slow), mostHelpers)] {
		score += h.help(steps)
	}
	// A larger board needs more room for the king's steps.
	score += huntBonus + strong.material + perKingStep*(h.farthest-helpingDistance-h.steps.between(strong.king, king))
	score -= perCornerStep * int(h.toCorner[bothColours][king])
	if !strong.major {
		score -= perSquareOfRoom * e.room(king, hunter)
		if !strong.nimble && colours != 0 && colours != bothColours {
			score -= perMatingCornerStep * int(h.toCorner[colours][king])
		}
	}
	return score * int(sign(hunter^s.Side)), true
}

// help is what an officer that cannot slide is worth at so many steps from the king.
func (h *hunt) help(steps int) int {
	near := min(steps, helpingDistance)
	return helpingDistance*(helpingDistance+3) - near*(near+3) + perFarStep*(h.farthest-max(steps, helpingDistance))
}

// room counts the squares that a king could walk to if the hunter stood still.
func (e *Evaluator) room(king board.Square, hunter board.Color) int {
	var seen board.SquareSet
	var queue [mostRoom + 8]board.Square
	seen.Add(king)
	reached := append(queue[:0], king)
	for i := 0; i < len(reached) && len(reached) < mostRoom; i++ {
		for _, sq := range e.hand.t.rules.Neighbours(reached[i]) {
			if !seen.Has(sq) && e.hand.t.ground.Has(sq) && e.pos.Attackers(sq, hunter) == 0 {
				reached = append(reached, sq)
			}
			seen.Add(sq)
		}
	}
	return min(len(reached), mostRoom)
}
