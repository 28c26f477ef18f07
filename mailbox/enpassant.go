package mailbox

import (
	"slices"

	"github.com/mce/mce/board"
)

// takesEnPassant reports whether the piece on from attacks the en passant square and may use it.
func (p *Position) takesEnPassant(from board.Square) bool {
	s := &p.state
	if !p.t.v.Pawns.Takers[s.Side&1].Has(p.at(from).Kind()) {
		return false
	}
	for attacker := range p.attackers(s.EnPassant, s.Side) {
		if attacker == from {
			return p.at(from).Kind() == board.Pawn || !p.movesQuietly(from, s.EnPassant)
		}
	}
	return false
}

// movesQuietly finds a plain move that would be written just as the capture en
// passant is. As in Fairy-Stockfish, the text then means the plain move.
func (p *Position) movesQuietly(from, to board.Square) bool {
	var room [64]board.Move
	piece := p.at(from)
	moves := p.reach(room[:0], &p.t.pieces[piece].from[from], piece.Color(), from, quiets)
	return slices.ContainsFunc(moves, func(m board.Move) bool { return m.To() == to })
}

func (p *Position) canTakeEnPassant() bool {
	s := &p.state
	for from := range p.attackers(s.EnPassant, s.Side) {
		if p.takesEnPassant(from) && p.isSafe(board.NewMove(board.EnPassant, from, s.EnPassant)) {
			return true
		}
	}
	return false
}
