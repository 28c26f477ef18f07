package mailbox

import (
	"iter"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

var flipRule = rule{keys: "flipEnclosedPieces", after: (*Position).flip}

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
	s := &p.state
	switch p.t.v.Enclosing.Drop {
	case variants.DropToEnclose:
		for range p.enclosed(sq) {
			return true
		}
	case variants.DropNextToFriend:
		return p.touches(sq, s.Side, len(variants.AllDirections))
	case variants.DropApartFromEnemies:
		return !p.touches(sq, s.Side.Other(), len(variants.Orthogonal))
	case variants.DropFromTop:
		return p.isStopped(sq, variants.Offset{Forward: -1})
	default:
		for i, way := range variants.Orthogonal {
			if entry := p.t.rays[sq][i]; p.firstPiece(entry) == len(entry) &&
				p.isStopped(sq, variants.Offset{Right: -way.Right, Forward: -way.Forward}) {
				return true
			}
		}
	}
	return false
}

// isStopped reports whether a stone on sq could slide no further one way.
func (p *Position) isStopped(sq board.Square, way variants.Offset) bool {
	next := p.t.v.Board.Offset(sq, board.White, way.Right, way.Forward)
	return next == board.NoSquare || !p.t.ground.Has(next) || p.at(next) != board.NoPiece
}

func (p *Position) isOwnedBy(sq board.Square, c board.Color) bool {
	return p.at(sq) != board.NoPiece && p.at(sq).Color() == c
}

// enclosed yields the enemies that a piece of the side to move closes in from sq.
func (p *Position) enclosed(sq board.Square) iter.Seq[board.Square] {
	return func(yield func(board.Square) bool) {
		us := p.state.Side
		for _, ray := range &p.t.rays[sq] {
			n := 0
			for n < len(ray) && p.isOwnedBy(ray[n], us.Other()) {
				n++
			}
			if n == len(ray) || !p.isOwnedBy(ray[n], us) {
				continue
			}
			for _, enemy := range ray[:n] {
				if !yield(enemy) {
					return
				}
			}
		}
	}
}

// touches reports whether a piece of c is next to sq, in one of the first so many directions of rays.
func (p *Position) touches(sq board.Square, c board.Color, directions int) bool {
	for _, ray := range p.t.rays[sq][:directions] {
		if len(ray) > 0 && p.isOwnedBy(ray[0], c) {
			return true
		}
	}
	return false
}

func (p *Position) flip(st step) {
	s, to := &p.state, st.To()
	turn := func(sq board.Square) {
		s.Put(board.NewPiece(s.Side, s.Remove(sq).Kind()), sq)
		s.LoseRights(sq)
	}
	switch flips := p.t.v.Enclosing.Flip; {
	case st.Type() == board.Pass || st.Type() == board.Action:
	case flips == variants.FlipEnclosed:
		for sq := range p.enclosed(to) {
			turn(sq)
		}
	case flips == variants.FlipNeighbours || st.Type() != board.Drop || p.touches(to, s.Side, len(variants.AllDirections)):
		for _, sq := range p.t.rules.Neighbours(to) {
			if p.isOwnedBy(sq, s.Side.Other()) {
				turn(sq)
			}
		}
	}
}
