package mailbox

import "github.com/mce/mce/board"

// mayCapture applies the bars on what a piece may take: its own kind in a truce, and
// anything if it is royal and would turn into a wall.
func (p *Position) mayCapture(m board.Move) bool {
	s, v := &p.state, p.t.v
	mover, victim := s.Mover(m), s.Victim(m)
	base := v.Pieces[mover.Kind()].Base
	return victim == board.NoPiece ||
		(!v.Captures.Truce.Has(base) || base != v.Pieces[victim.Kind()].Base) && (!v.Captures.Petrified.Has(base) || !p.isRoyal(mover))
}

// inDupleCheck reports whether c has pieces of the pseudo-royal kinds, and all are attacked.
func (p *Position) inDupleCheck(c board.Color) (attacked bool) {
	v := p.t.v
	for sq := range p.pieces(c) {
		if v.PseudoRoyalKinds().Has(v.Pieces[p.at(sq).Kind()].Base) {
			if attacked = p.threatened(sq, c); !attacked {
				break
			}
		}
	}
	return attacked
}

// sparesPresentRoyals judges a drop or a turning over. As in Fairy-Stockfish, the pieces
// that must be safe are those that are royal before it, whatever it makes of their number.
func (p *Position) sparesPresentRoyals(m board.Move) bool {
	us := p.state.Side
	var royals board.SquareSet
	for sq := range p.pieces(us) {
		switch {
		case !p.isRoyal(p.at(sq)):
		case sq == m.From():
			royals.Add(m.To())
		default:
			royals.Add(sq)
		}
	}
	if m.Kind() == board.King {
		royals.Add(m.To())
	}
	p.apply(m)
	defer p.Unmake()
	for sq := range p.squares(&royals, &noSquares) {
		if p.threatened(sq, us) {
			return false
		}
	}
	return (!p.t.v.Extinction.DupleCheck || !p.inDupleCheck(us)) && (p.t.v.Royalty.ChecksAllowed || !p.inCheck(us.Other()))
}

// isImpossibleCheck reports whether the side that has just moved is in a check that no move
// could have left it in. A piece that became royal by the move may be attacked.
func (p *Position) isImpossibleCheck(mover board.Color) bool {
	v := p.t.v
	if v.Extinction.PseudoRoyal && (v.Drops.Allowed || v.TurningKinds() != 0) {
		king := p.kings[mover&1]
		return king != board.NoSquare && p.checked(king, mover.Other())
	}
	return p.inCheck(mover)
}
