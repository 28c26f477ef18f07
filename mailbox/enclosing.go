package mailbox

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// keepEnclosing narrows some empty squares to those that the rule for stones allows.
func (p *Position) keepEnclosing(open *board.SquareSet) {
	g, start, starting := p.t.v.Board, &p.t.v.Enclosing.Start, false
	if *start != (variants.Region{}) {
		for sq := range g.Squares() {
			starting = starting || p.at(sq) == board.NoPiece && start.Has(g, sq)
		}
	}
	empty := *open
	*open = board.SquareSet{}
	for sq := range g.Squares() {
		if empty.Has(sq) && (starting && start.Has(g, sq) || !starting && p.takesStone(sq)) {
			open.Add(sq)
		}
	}
}

func (p *Position) takesStone(sq board.Square) bool {
	s, r := &p.state, p.t.rules
	switch p.t.v.Enclosing.Drop {
	case variants.DropToEnclose:
		for range r.Enclosed(s, sq) {
			return true
		}
	case variants.DropNextToFriend:
		return r.Touches(s, sq, s.Side, len(variants.AllDirections))
	case variants.DropApartFromEnemies:
		return !r.Touches(s, sq, s.Side.Other(), len(variants.Orthogonal))
	case variants.DropFromTop:
		return p.isStopped(sq, variants.Offset{Forward: -1})
	default:
		for i, way := range variants.Orthogonal {
			if entry := r.Rays(sq)[i]; p.firstPiece(entry) == len(entry) && p.isStopped(sq, variants.Offset{Right: -way.Right, Forward: -way.Forward}) {
				return true
			}
		}
	}
	return false
}

// isStopped reports whether a stone on sq could slide no further one way.
func (p *Position) isStopped(sq board.Square, way variants.Offset) bool {
	next := p.t.v.Board.Offset(sq, board.White, way.Right, way.Forward)
	return next == board.NoSquare || p.at(next) != board.NoPiece
}
