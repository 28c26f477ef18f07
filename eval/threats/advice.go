package threats

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// Advice helps to order the moves of the side to move. Its methods give 1 for true, so
// that their answers can be weighed without a branch.
type Advice struct {
	class   *[256]uint8
	guarded squareSet
	classes [maxClasses]classAdvice
}

// NoAdvice returns advice that sees no attack.
func NoAdvice() Advice { return Advice{class: &noClasses} }

var noClasses [256]uint8

type classAdvice struct{ outranked, checks squareSet }

// A squareSet is a set of either width. A square beyond it, such as a drop's origin, counts as some other.
type squareSet [2]uint64

// has is 1 if sq is in the set, and else 0.
func (s *squareSet) has(sq board.Square) int { return int(s[sq>>6&1] >> (sq & 63) & 1) }

// Advise fills in the advice for a position. What it held before must be for the same variant, or NoAdvice.
func (s *Finder) Advise(pos variants.Position, advice *Advice) {
	if advice.class = &s.scheme.class; s.follow(pos) {
		s.narrow.advise(advice)
	} else {
		s.wide.advise(advice)
	}
}

// Endangered tells whether a lesser piece would attack this one on sq.
func (a *Advice) Endangered(piece board.Piece, sq board.Square) int {
	return a.classes[a.class[piece]%maxClasses].outranked.has(sq)
}

// Checks tells whether a piece would itself give check from sq.
func (a *Advice) Checks(piece board.Piece, sq board.Square) int {
	return a.classes[a.class[piece]%maxClasses].checks.has(sq)
}

// Guarded tells whether any piece of the other side but its king attacks sq.
func (a *Advice) Guarded(sq board.Square) int { return a.guarded.has(sq) }
