package rules

import (
	"slices"

	"github.com/mce/mce/board"
)

// moveDuck is the second step of a move. It takes no time off the clock, and the
// first step's en passant square outlives it unless the duck lands there.
func (r *Rules) moveDuck(s *board.State, to board.Square) {
	first := &s.History[len(s.History)-1]
	s.Clock = first.Clock
	if first.EnPassant != to {
		s.EnPassant, s.Passer = first.EnPassant, first.Passer
	}
	if from := slices.Index(s.Board[:r.v.Board.Size()], board.Wall); from >= 0 {
		s.Remove(board.Square(from))
	}
	s.Put(board.Wall, to)
	s.SetPartial(false)
	s.EndTurn()
}
