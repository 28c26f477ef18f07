package variants

import (
	"fmt"
	"slices"

	"github.com/mce/mce/board"
)

// checkStartAttacks refuses a start position with a check that could not have come
// about. The cores refuse it too, but asking them would mean compiling every variant
// as it is read.
func (v *Variant) checkStartAttacks() error {
	if v.Hooks.Attacks != nil || v.Players() > 2 {
		return nil
	}
	s := v.start
	var onBoard [256]int
	for _, p := range s.Board {
		onBoard[p]++
	}
	for from := range v.Board.Squares() {
		attacker := s.Board[from]
		if attacker == board.NoPiece || attacker == board.Wall || attacker.Color() != s.Side && v.Royalty.ChecksAllowed {
			continue
		}
		for _, step := range v.Pieces[attacker.Kind()].Steps {
			victim := v.firstVictim(from, step)
			royal := v.TrueRoyalKinds().Has(victim.Kind()) || v.PseudoRoyalKinds().Has(victim.Kind()) && onBoard[victim] <= v.Extinction.Count+1
			if royal && victim.Color() != attacker.Color() {
				return fmt.Errorf("%v cannot start in check from %s", victim.Color(), v.Board.Name(from))
			}
		}
	}
	return nil
}

// firstVictim returns the piece of the start position that a step from a square could capture.
func (v *Variant) firstVictim(from board.Square, step Step) board.Piece {
	squares := v.start.Board
	c := squares[from].Color()
	blocked := func(offset [2]int) bool {
		sq := v.Board.Offset(from, c, offset[0], offset[1])
		return sq == board.NoSquare || squares[sq] != board.NoPiece
	}
	if !step.Captures || step.Lame && slices.ContainsFunc(step.Path(), blocked) {
		return board.NoPiece
	}
	needsScreen := step.Hop != NoHop
	for n := 1; n <= step.Range; n++ {
		switch to := v.Board.Offset(from, c, n*step.Right, n*step.Forward); {
		case to == board.NoSquare || v.TerrainRule(step, to) == Stop:
			return board.NoPiece
		case needsScreen:
			needsScreen = squares[to] == board.NoPiece
		case squares[to] != board.NoPiece || step.Hop == GrasshopperHop:
			return squares[to]
		}
	}
	return board.NoPiece
}
