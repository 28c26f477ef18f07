package bitboard

import (
	"github.com/mce/mce/bitboard/attack"
	"github.com/mce/mce/board"
)

// sheltersFromBlast reports whether c's king on sq would touch the other king, whose
// owner then cannot take it without blowing up their own.
func (p *Position) sheltersFromBlast(sq board.Square, c board.Color) bool {
	return p.t.explodes && attack.King(sq)&p.royals&p.byColor[c&1^1] != 0
}

// blastsMatter reports whether explosions bear on a move's checking a king: it sets one off, or the kings touch or may come to.
func (p *Position) blastsMatter(m board.Move, king set) bool {
	return p.state.Board[m.To()] != board.NoPiece || p.royals&attack.Only(m.From()) != 0 || p.sheltersFromBlast(king.First(), p.state.Side.Other())
}

// blasts finds captures that explode. Pins and checks say nothing about them, since
// a blast may remove the pinner, the checker or a third piece in between.
func (g *generator) blasts(movers, captures set) {
	g.vets, g.suspects = true, attack.Everywhere
	g.pieces(movers, targets{captures: captures})
	g.vets = false
}

// blast returns the pieces that a capture on to removes, apart from the capturer and its victim.
func (p *Position) blast(to board.Square) set {
	return attack.King(to) & p.occupied() &^ p.byRole[board.Pawn]
}

func (p *Position) blastIsSafe(from, to, victim board.Square) bool {
	us := p.state.Side & 1
	gone := p.blast(to) | attack.Only(from) | attack.Only(victim)
	king := p.royals & p.byColor[us]
	if gone&p.royals != 0 {
		return gone&king == 0
	}
	return !p.threatened(king.First(), us, p.occupied()&^gone)
}

// blastGain returns what a move wins where captures explode. A quiet move loses what
// the opponent would gain by taking the piece.
func (p *Position) blastGain(m board.Move) int {
	s := &p.state
	us := s.Side & 1
	gone := p.blast(m.To()) &^ attack.Only(m.From())
	gain := -p.t.values.AtStake(s, s.Mover(m))
	for rest := gone; rest != 0; rest &= rest - 1 {
		piece := s.Board[rest.First()]
		if value := p.t.values.AtStake(s, piece); piece.Color() == us {
			gain -= value
		} else {
			gain += value
		}
	}
	if victim := s.Victim(m); victim != board.NoPiece {
		return gain + p.t.values.AtStake(s, victim)
	}
	takers := p.attackers(m.To(), us.Other(), p.occupied()&^attack.Only(m.From())) &^ p.royals
	if takers == 0 {
		return 0
	}
	if takers&gone == 0 {
		_, value := p.cheapest(takers)
		gain += value
	}
	return min(0, gain)
}
