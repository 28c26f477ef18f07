package rules

import "github.com/mce/mce/board"

// allowsEnPassant reports whether a double step leaves an en passant square. As in
// Fairy-Stockfish, an orthodox pawn's does only if an enemy pawn attacks that square.
func (r *Rules) allowsEnPassant(s *board.State, passed, passer board.Square) bool {
	taker := s.Board[passer].Color().Other()
	takers := r.v.Pawns.Takers[taker] & r.v.Kinds
	if !r.enPassant[taker].Has(passed) || takers == 0 || s.Board[passer].Kind() == board.King {
		return false
	}
	if takers != board.Kinds(board.Pawn) || s.Board[passer].Kind() != board.Pawn {
		return true
	}
	pawn := board.NewPiece(taker, board.Pawn)
	if g := r.v.Board; g.WrapFiles {
		return s.Board[g.Offset(passer, taker, -1, 0)] == pawn || s.Board[g.Offset(passer, taker, 1, 0)] == pawn
	}
	return s.Board[(passer-1)&board.NoSquare] == pawn && r.v.Board.File(passer) > 0 ||
		s.Board[passer+1] == pawn && r.v.Board.File(passer) < r.v.Board.Files-1
}
