package eval

import "github.com/mce/mce/board"

// The terms of the hunt for a bare king. Distances count steps along ranks and files.
const (
	// huntBonus is bareKingBonus with room for the terms that are taken off.
	huntBonus = bareKingBonus + 900
	// These are for each step to any corner, to one of the colour on which alone he can be mated, and to the hunting king.
	perCornerStep, perMatingCornerStep, perKingStep = 20, 90, 20
	// An officer that cannot slide counts for more from helpingDistance on, and most by its first steps nearer.
	helpingDistance = 14
	// His room is counted up to mostRoom squares.
	perSquareOfRoom, mostRoom = 2, 64
	perPawn                   = 100
)

// huntBareKing scores, for the side to move, a position in which one side has a bare king and the other enough to mate him. Self-play
// ends won games early, so no network learns how, and the hand evaluation would keep slow pieces in the centre.
func (e *Evaluator) huntBareKing() (score int, isHunt bool) {
	t, s, g := e.hand.t, e.state, e.hand.t.v.Board
	hunter := board.White
	if s.Total[hunter] == 1 {
		hunter = board.Black
	}
	forces := t.endgames.forces(s)
	strong, king := &forces[hunter], forces[hunter^1].king
	if !strong.mates() || king == board.NoSquare || strong.king == board.NoSquare {
		return 0, false
	}
	var colours uint
	for i, p := range s.Board[:g.Size()] {
		switch sq, kind := board.Square(i), p.Kind(); {
		case p == board.NoPiece || p == board.Wall || kind == t.endgames.king:
		case t.endgames.pawns.Has(kind):
			score += perPawn
		default:
			if steps := min(t.steps(sq, king), helpingDistance); !t.riders.Has(kind) {
				score += helpingDistance*(helpingDistance+3) - steps*(steps+3)
			}
			if t.endgames.movers[kind].colourbound {
				colours |= colourOf(g, sq)
			}
		}
	}
	score += huntBonus + strong.material - perKingStep*t.steps(strong.king, king) - perCornerStep*t.stepsToCorner(king, bothColours)
	if !strong.major {
		score -= perSquareOfRoom * e.room(king, hunter)
		if !strong.nimble && colours != 0 && colours != bothColours {
			score -= perMatingCornerStep * t.stepsToCorner(king, colours)
		}
	}
	return score * int(sign(hunter^s.Side)), true
}

func (t *tables) steps(from, to board.Square) int {
	files, ranks := int(t.file[from]-t.file[to]), int(t.rank[from]-t.rank[to])
	return max(files, -files) + max(ranks, -ranks)
}

// stepsToCorner goes to the nearest corner of some colours. It is 0 on a board that has none.
func (t *tables) stepsToCorner(sq board.Square, colours uint) int {
	g, nearest := t.v.Board, -1
	for _, corner := range [...]board.Square{g.Square(0, 0), g.Square(g.Files-1, 0), g.Square(0, g.Ranks-1), g.Square(g.Files-1, g.Ranks-1)} {
		if steps := t.steps(sq, corner); colourOf(g, corner)&colours != 0 && (nearest < 0 || steps < nearest) {
			nearest = steps
		}
	}
	return max(0, nearest)
}

// room counts the squares that a king could walk to if the hunter stood still.
func (e *Evaluator) room(king board.Square, hunter board.Color) int {
	var seen board.SquareSet
	var queue [mostRoom + 8]board.Square
	seen.Add(king)
	reached := append(queue[:0], king)
	for i := 0; i < len(reached) && len(reached) < mostRoom; i++ {
		for _, sq := range e.hand.t.rules.Neighbours(reached[i]) {
			if !seen.Has(sq) && e.pos.Attackers(sq, hunter) == 0 {
				reached = append(reached, sq)
			}
			seen.Add(sq)
		}
	}
	return min(len(reached), mostRoom)
}
