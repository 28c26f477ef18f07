package mailbox

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// effectTables say what a kind becomes; NoKind leaves it as it is.
type effectTables struct {
	up, down [board.MaxKinds]board.Kind
	// absorbed goes by capturer and victim.
	absorbed *[board.MaxKinds][board.MaxKinds]board.Kind
}

func compileEffects(v *variants.Variant) (t effectTables) {
	for i := 1; i < len(v.Effects.Ladder); i++ {
		lower, higher := v.Effects.Ladder[i-1], v.Effects.Ladder[i]
		t.up[lower], t.down[higher] = higher, lower
	}
	if v.Effects.Absorbers == 0 {
		return t
	}
	t.absorbed = new([board.MaxKinds][board.MaxKinds]board.Kind)
	for victim := range v.Effects.Absorbers.All() {
		for pawn := range ((v.Promotion.Pawns[board.White] | v.Promotion.Pawns[board.Black]) & v.Kinds).All() {
			t.absorbed[pawn][victim] = victim
		}
		for capturer := range v.Effects.Absorbers.All() {
			t.absorbed[capturer][victim] = v.Absorbed(capturer, victim)
		}
	}
	return t
}

// arrivals returns where a move that has just been carried out left its pieces, or NoSquare.
func (p *Position) arrivals(m board.Move) (first, second board.Square) {
	switch {
	case m.Type() == board.Castle:
		return p.t.v.CastlingTargets(m.From(), m.To())
	case m.Type() == board.Swap:
		return m.From(), m.To()
	case m.Type() > board.Teleport || p.at(m.To()) == board.NoPiece:
		return board.NoSquare, board.NoSquare
	}
	return m.To(), board.NoSquare
}

func (p *Position) applyEffects(m board.Move) {
	s, e := &p.state, &p.t.v.Effects
	at, _ := p.arrivals(m)
	if e.Rifle && s.Captured != board.NoPiece {
		at = m.From()
	}
	if at == board.NoSquare {
		return
	}
	if m.Type() < board.Castle || m.Type() == board.Teleport {
		p.changeMover(m, at)
	}
	if e.Recruit && s.Captured != board.NoPiece && !p.t.v.TrueRoyalKinds().Has(s.Captured.Kind()) {
		s.Put(board.NewPiece(s.Side, s.Captured.Kind()), m.From())
		p.catchUp()
	}
	if e.Convert {
		reached := p.reached(at)
		for _, capture := range reached {
			p.transform(capture.To(), board.NewPiece(s.Side, p.at(capture.To()).Kind()))
		}
		p.twists.giveBack(reached)
	}
}

// changeMover gives the piece that moved its new kind and owner.
func (p *Position) changeMover(m board.Move, at board.Square) {
	s, v, t := &p.state, p.t.v, &p.t.twists.effects
	piece := p.at(at)
	owner, base, kind := piece.Color(), v.Pieces[piece.Kind()].Base, board.NoKind
	switch captured := s.Captured != board.NoPiece; {
	case captured && t.absorbed != nil:
		kind = t.absorbed[base][v.Pieces[s.Captured.Kind()].Base]
	case m.IsPromotion():
	case captured:
		kind = t.up[base]
	default:
		kind = t.down[base]
	}
	if kind == board.NoKind {
		kind = piece.Kind()
	}
	if s.Captured != board.NoPiece && v.Effects.Turncoats.Has(base) {
		owner = owner.Other()
	}
	if changed := board.NewPiece(owner, kind); changed != piece {
		p.transform(at, changed)
	}
}

func (p *Position) transform(sq board.Square, piece board.Piece) {
	p.state.Remove(sq)
	p.state.Put(piece, sq)
	p.catchUp()
}

// reached lists, once each, the captures that the piece on from could make if nothing
// forbade them. The list must be given back.
func (p *Position) reached(from board.Square) []board.Move {
	piece := p.at(from)
	moves := p.reach(p.twists.borrow(), &p.t.pieces[piece].from[from], piece.Color(), from, captures)
	return dropRepeats(p.handWritten(moves, from, p.t.v.Pieces[piece.Kind()].Generators, captures), 0)
}
