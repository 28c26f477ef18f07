package mailbox

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

func (p *Position) isRoyal(piece board.Piece) bool { return p.t.rules.IsRoyal(&p.state, piece) }

// leftmostRoyalRule takes both castling rights from a side that moves any of its royal pieces.
var leftmostRoyalRule = rule{keys: "checkedRoyal", compile: func(v *variants.Variant) rule {
	if v.Royalty.Checked < variants.LeftmostRoyal {
		return rule{}
	}
	return rule{upkeep: func(p *Position, st step) {
		if s := &p.state; s.Rights != 0 && p.isRoyal(st.mover) && isByPattern(st.Move) {
			s.LoseRights(s.Castlings[board.Right(s.Side, board.Kingside)].King)
			s.LoseRights(s.Castlings[board.Right(s.Side, board.Queenside)].King)
		}
	}}
}}

// obeysCheck reports whether the piece on sq does so there.
func (p *Position) obeysCheck(sq board.Square) bool {
	piece, v := p.at(sq), p.t.v
	if !p.isRoyal(piece) {
		return false
	}
	if v.Royalty.Checked < variants.LeftmostRoyal || !v.TrueRoyalKinds().Has(piece.Kind()) {
		return true
	}
	rear := v.Royalty.Checked == variants.LeftmostRearRoyal && piece.Color() == board.Black
	for other := range p.pieces(piece.Color()) {
		if v.TrueRoyalKinds().Has(p.at(other).Kind()) && other != sq {
			if lead := v.Board.File(sq) - v.Board.File(other); lead > 0 || lead == 0 && other > sq == rear {
				return false
			}
		}
	}
	return true
}

func (p *Position) inCheck(c board.Color) bool {
	if p.t.kingOnly && p.t.static {
		king := p.kings[c&1]
		return king != board.NoSquare && p.checked(king, c.Other())
	}
	return p.hasAttackedRoyal(c) || p.t.v.Turns.ChecksWait && p.isCheckedInTwo(c)
}

// hasOtherRoyals reports whether c has a piece, a king aside, that may be royal.
func (p *Position) hasOtherRoyals(c board.Color) bool {
	for kinds := p.t.otherRoyals; kinds != 0; kinds &= kinds - 1 {
		if p.state.Count[board.NewPiece(c, kinds.First())] > 0 {
			return true
		}
	}
	return false
}

func (p *Position) hasAttackedRoyal(c board.Color) bool {
	if v := p.t.v; !p.hasOtherRoyals(c) || v.Royalty.Checked == variants.LastRoyal && !v.Extinction.PseudoRoyal {
		king := p.King(c)
		return king != board.NoSquare && p.threatened(king, c) && p.isRoyal(p.at(king))
	}
	for sq := range p.crownedOf(c) {
		if p.isRoyal(p.at(sq)) && p.threatened(sq, c) && p.obeysCheck(sq) {
			return true
		}
	}
	return p.t.v.Extinction.DupleCheck && p.inDupleCheck(c)
}

// threatened reports whether a royal piece of c would be in check on sq. Where
// captures explode, it is safe next to one of the opponent's.
func (p *Position) threatened(sq board.Square, c board.Color) bool {
	if p.t.v.Captures.Explode {
		for _, near := range p.t.rules.Neighbours(sq) {
			if piece := p.at(near); piece.Color() == c.Other() && p.isRoyal(piece) {
				return false
			}
		}
	}
	if !p.t.static {
		return p.menaced(sq, c)
	}
	return p.checked(sq, c.Other())
}

// threatenedOn is threatened for the royal piece on from, as if it stood on another square.
func (p *Position) threatenedOn(from, sq board.Square) bool {
	// Under some rules, where the king stands changes what attacks it.
	squares, king, occupant := &p.state.Board, p.at(from), p.at(sq)
	squares[from], squares[sq] = board.NoPiece, king
	threatened := p.threatened(sq, king.Color())
	squares[sq], squares[from] = occupant, king
	return threatened
}

// findPinned marks the pieces that alone shield the king from a rider.
func (p *Position) findPinned(king board.Square, pinned *board.SquareSet) {
	us := p.state.Side
	sources := p.t.checks[us.Other()&1][king].sources
	for i := 0; i < len(sources); i++ {
		shield := sources[i]
		if p.at(shield.from) == board.NoPiece {
			continue
		}
		behind := sources[i+1 : i+1+int(shield.behind)]
		if i += len(behind); p.at(shield.from).Color() != us {
			continue
		}
		for _, s := range behind {
			if piece := p.at(s.from); piece != board.NoPiece {
				if s.pieces[piece] {
					pinned.Add(shield.from)
				}
				break
			}
		}
	}
}

// A guard tells which pieces' moves must be tested for safety. As a rule those are only
// the king and the pinned pieces, which it looks for when it first has to.
type guard struct {
	all, knowsPins bool
	pinned         board.SquareSet
}

func (p *Position) isSuspect(g *guard, from board.Square) bool {
	king, them := p.kings[p.state.Side&1], p.state.Side&1^1
	switch {
	case g.all || from == king:
		return true
	case king == board.NoSquare || !p.t.checks[them][king].involved.Has(from):
		return false
	case !g.knowsPins && p.overlap(&p.t.checks[them][king].distant, &p.byColor[them]):
		p.findPinned(king, &g.pinned)
	}
	g.knowsPins = true
	return g.pinned.Has(from)
}

// keepSafeFromHoppers tests those moves from first on that touch a line between the king
// and an enemy hopper with no more than two pieces on it.
func (p *Position) keepSafeFromHoppers(moves []board.Move, first int) []board.Move {
	king, them := p.kings[p.state.Side&1], p.state.Side&1^1
	if king == board.NoSquare {
		return moves
	}
	var touchy board.SquareSet
	found := false
	for i := range p.t.checks[them][king].hops {
		h := &p.t.checks[them][king].hops[i]
		for n, met := 0, 0; n < len(h.squares) && met < 3; n++ {
			piece := p.at(h.squares[n])
			if piece == board.NoPiece {
				continue
			}
			if met++; isOneOf(piece, them, h.kinds) {
				for _, sq := range h.squares[:n] {
					touchy.Add(sq)
				}
				found = true
			}
		}
	}
	if !found {
		return moves
	}
	return keep(moves, first, func(m board.Move) bool { return !touchy.Has(m.From()) && !touchy.Has(m.To()) || p.isSafe(m) })
}

// attackedAfter plays a simple move on the board alone, which is much cheaper than making it,
// and reports whether a royal piece on target is then in check.
func (p *Position) attackedAfter(m board.Move, target board.Square, by board.Color) bool {
	squares := &p.state.Board
	mover, victim := squares[m.From()], squares[m.To()]
	if squares[m.From()], squares[m.To()] = board.NoPiece, mover; m.Kind() != board.NoKind {
		squares[m.To()] = board.NewPiece(p.state.Side, m.Kind())
	}
	attacked := p.checked(target, by)
	squares[m.To()], squares[m.From()] = victim, mover
	return attacked
}

// fleesCheck reports whether a royal piece leaves a check in any way but by taking the sole checker.
func (p *Position) fleesCheck(m board.Move) bool {
	if !p.isRoyal(p.at(m.From())) {
		return false
	}
	for checker := range p.threats(m.From(), p.state.Side.Other()) {
		if checker != m.To() {
			return true
		}
	}
	return false
}

// King returns the square of c's king, or of another piece that is always royal, or NoSquare.
func (p *Position) King(c board.Color) board.Square {
	if king := p.kings[c%board.MaxColors]; p.at(king) == board.NewPiece(c, board.King) {
		return king
	}
	if royals := p.t.v.Royalty.Kinds; royals != 0 {
		last := &p.royals[c%board.MaxColors]
		if piece := p.at(*last); isOneOf(piece, c, royals) && p.t.rules.Royals(&p.state, c) == 1 {
			return *last
		}
		for sq := range p.pieces(c) {
			if royals.Has(p.at(sq).Kind()) {
				*last = sq
				return sq
			}
		}
	}
	return board.NoSquare
}
