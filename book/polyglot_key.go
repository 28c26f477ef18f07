package book

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/game"
)

// Where each feature's constants begin, after those of the pieces.
const (
	castlingConstants  = 768
	enPassantConstants = 772
	whiteConstant      = 780
)

// PolyglotKey returns the key under which Polyglot books file a position. It fails
// unless the variant is chess or Chess960.
func PolyglotKey(pos *game.Position) (uint64, error) {
	if err := polyglot(nil).suits(pos.Variant()); err != nil {
		return 0, err
	}
	return polyglotKey(pos), nil
}

func polyglotKey(pos *game.Position) (key uint64) {
	// As the format wants, the core has an en passant square whenever a pawn attacks it, pinned or not.
	s, g := pos.Core().State(), pos.Variant().Board
	for sq := range g.Squares() {
		if p := s.Board[sq]; p != board.NoPiece {
			key ^= polyglotConstants[64*(2*int(p.Kind()-board.Pawn)+int(p.Color().Other()))+int(sq)]
		}
	}
	for right := range s.Castlings {
		if s.Rights>>right&1 != 0 {
			key ^= polyglotConstants[castlingConstants+right]
		}
	}
	if s.EnPassant != board.NoSquare {
		key ^= polyglotConstants[enPassantConstants+g.File(s.EnPassant)]
	}
	if s.Side == board.White {
		key ^= polyglotConstants[whiteConstant]
	}
	return key
}
