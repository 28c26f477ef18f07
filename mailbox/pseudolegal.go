package mailbox

import "github.com/mce/mce/board"

// PseudoLegal appends the steps that the pieces could make if there were no rules
// about check and nothing were compulsory. Castling is listed only where check allows it.
func (p *Position) PseudoLegal(moves []board.Move) []board.Move {
	s := &p.state
	if s.Decided.Over() || s.Partial {
		return p.Generate(board.AllMoves, moves)
	}
	for from := range p.pieces(s.Side) {
		if p.twists != nil {
			moves = p.proposals(moves, from, quiets|captures|promotions)
		} else {
			moves = p.candidates(moves, from, quiets|captures|promotions)
		}
	}
	for _, kind := range p.t.v.Dialect.HandOrder {
		piece := board.NewPiece(s.Side, kind)
		for _, sq := range p.t.pieces[piece].drops {
			if s.Hand[piece] > 0 && p.at(sq) == board.NoPiece {
				moves = append(moves, board.NewDrop(kind, sq))
			}
		}
	}
	return p.castling(moves)
}

// Sight returns the squares that a piece of this variant would attack from a square,
// whoever stands on them.
func (p *Position) Sight(piece board.Piece, from board.Square) (seen board.SquareSet) {
	squares := &p.state.Board
	occupant := squares[from]
	squares[from] = piece
	for target := range p.t.v.Board.Squares() {
		for attacker := range p.attackers(target, piece.Color()) {
			if attacker == from {
				seen.Add(target)
			}
		}
	}
	squares[from] = occupant
	return seen
}
