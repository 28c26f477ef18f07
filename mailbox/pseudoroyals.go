package mailbox

import "github.com/mce/mce/board"

// inDupleCheck reports whether c has pieces of the pseudo-royal kinds, and all are attacked.
func (p *Position) inDupleCheck(c board.Color) (attacked bool) {
	v, kinds := p.t.v, p.t.v.PseudoRoyalKinds()
	for sq := range p.crownedOf(c) {
		if kinds.Has(v.Pieces[p.at(sq).Kind()].Base) {
			if attacked = p.threatened(sq, c); !attacked {
				break
			}
		}
	}
	return attacked
}

// leavesCrownedAlone reports whether a simple move surely brings no attack on any piece of the mover's that may be royal.
func (p *Position) leavesCrownedAlone(m board.Move) bool {
	s, them := &p.state, p.state.Side.Other()
	// A change of kind may make a piece royal that is attacked already.
	if p.t.editsMove || m.Kind() != board.NoKind && (m.Type() != board.Drop || p.t.crowned.Has(m.Kind())) {
		return false
	}
	// Where captures explode, a piece can be attacked and yet not in check.
	wereSafe := !s.InCheck && !p.t.v.Captures.Explode
	for sq := range p.crownedOf(s.Side) {
		if sq == m.From() {
			sq = m.To()
		} else if wereSafe && !p.concerns(m, sq, them) {
			continue
		}
		if p.attackedAfter(m, sq, them) {
			return false
		}
	}
	return true
}

// sparesPresentRoyals judges a drop or a turning over. As in Fairy-Stockfish, the pieces
// that are royal before it must be safe, whatever it makes of their number.
func (p *Position) sparesPresentRoyals(m board.Move) bool {
	us := p.state.Side
	var royals board.SquareSet
	for sq := range p.crownedOf(us) {
		switch {
		case !p.isRoyal(p.at(sq)):
		case sq == m.From():
			royals.Add(m.To())
		default:
			royals.Add(sq)
		}
	}
	p.apply(m)
	defer p.Unmake()
	for sq := range p.squares(&royals, &noSquares) {
		if p.threatened(sq, us) {
			return false
		}
	}
	return true
}

// isImpossibleCheck reports whether the side that has just moved is in a check that no move
// could have left it in. Fairy-Stockfish lets a piece be attacked that became royal by the move.
func (p *Position) isImpossibleCheck(mover board.Color) bool {
	v := p.t.v
	if v.Extinction.PseudoRoyal && (v.Drops.Allowed || v.TurningKinds() != 0) {
		king := p.King(mover)
		return king != board.NoSquare && p.threatened(king, mover)
	}
	// A definition is not tried for checks of two moves, so its start must be playable with one.
	return p.inCheck(mover) && (!v.Turns.ChecksWait || !v.IsStartArray(p.state.Board[:]))
}
