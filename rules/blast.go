package rules

import "github.com/mce/mce/board"

// Explodes reports whether a blast next to p removes it.
func (r *Rules) Explodes(p board.Piece) bool {
	return p != board.NoPiece && p != board.Wall && p.Kind() != board.Pawn && !r.IsBlastProof(p)
}

// IsBlastProof reports whether p survives even a capture of its own.
func (r *Rules) IsBlastProof(p board.Piece) bool { return r.flags[p]&blastProof != 0 }

// explode sets off the capture by the piece on from, and reports whether that is gone too.
func (r *Rules) explode(s *board.State, from, centre board.Square) (gone bool) {
	if gone = !r.IsBlastProof(s.Board[from]); gone {
		r.Destroy(s, from)
	}
	for _, sq := range r.Neighbours(centre) {
		if r.Explodes(s.Board[sq]) {
			r.Destroy(s, sq)
		}
	}
	return gone
}
