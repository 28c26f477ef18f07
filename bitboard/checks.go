package bitboard

import (
	"github.com/mce/mce/bitboard/attack"
	"github.com/mce/mce/board"
)

// GivesCheck reports whether a legal move checks the opponent.
func (p *Position) GivesCheck(m board.Move) bool {
	s := &p.state
	us := s.Side & 1
	king := p.royals & p.byColor[us.Other()]
	if king == 0 {
		return false
	}
	if m.Type() == board.Castle || m.Type() == board.EnPassant || p.t.explodes && p.blastsMatter(m, king) {
		return p.checksOnTrial(m)
	}
	piece := s.Board[m.From()]
	if m.Kind() != board.NoKind {
		piece = board.NewPiece(us, m.Kind())
	}
	from, to := attack.Only(m.From()), attack.Only(m.To())
	occupied := p.occupied()&^from | to
	return p.attacks(piece, m.To(), occupied)&king != 0 ||
		attack.Line(m.From(), king.First()) != 0 && p.attackers(king.First(), us, occupied) != 0
}

// checksOnTrial plays a move that changes several squares, to see whether it checks.
func (p *Position) checksOnTrial(m board.Move) bool {
	p.apply(m)
	p.findChecks()
	checks := p.checkers != 0
	p.Unmake()
	return checks
}

// banChecks prepares the generator for a variant in which giving check is illegal.
// Most moves are then ruled out by a mask; only a screen's moves are tried one by one.
func (g *generator) banChecks() {
	p := g.p
	us := p.state.Side & 1
	king := p.royals & p.byColor[us.Other()]
	if king == 0 {
		return
	}
	sq, occupied := king.First(), p.occupied()
	_, screens := p.checksAndScreens(sq, us)
	g.vets, g.suspects = true, screens|p.byRole[fairy]
	g.banned = [roles]set{
		board.Knight: attack.Knight(sq), board.King: attack.King(sq),
		board.Bishop: attack.Bishop(sq, occupied), board.Rook: attack.Rook(sq, occupied),
	}
	g.banned[board.Queen] = g.banned[board.Bishop] | g.banned[board.Rook]
}
