package mailbox

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

var flipRule = rule{keys: "flipEnclosedPieces", after: (*Position).flip}

// keepEnclosing narrows some empty squares to those that the rule for stones allows.
func (p *Position) keepEnclosing(open *board.SquareSet) {
	start, starting := &p.t.firstStones, false
	for w := range p.t.words {
		open[w] &= p.t.squares[w]
		starting = starting || start[w]&p.vacant(w) != 0
	}
	empty := *open
	for sq := range p.squares(&empty, &noSquares) {
		if starting && !start.Has(sq) || !starting && !p.takesStone(sq) {
			open.Toggle(sq)
		}
	}
}

func (p *Position) takesStone(sq board.Square) bool {
	s := &p.state
	switch p.t.v.Enclosing.Drop {
	case variants.DropToEnclose:
		for _, ray := range &p.t.rays[sq] {
			if p.enclosedOn(ray) != nil {
				return true
			}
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

// enclosedOn returns the enemies at the start of a ray that a piece of the side to move closes in, or nil.
func (p *Position) enclosedOn(ray []board.Square) []board.Square {
	ours, theirs := &p.byColor[p.state.Side%board.MaxColors], &p.byColor[p.state.Side.Other()%board.MaxColors]
	for n, sq := range ray {
		if !theirs.Has(sq) {
			if n > 0 && ours.Has(sq) {
				return ray[:n]
			}
			break
		}
	}
	return nil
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
		for _, ray := range &p.t.rays[to] {
			for _, sq := range p.enclosedOn(ray) {
				turn(sq)
			}
		}
	case flips == variants.FlipNeighbours || st.Type() != board.Drop || p.touches(to, s.Side, len(variants.AllDirections)):
		for _, sq := range p.t.rules.Neighbours(to) {
			if p.isOwnedBy(sq, s.Side.Other()) {
				turn(sq)
			}
		}
	}
}
