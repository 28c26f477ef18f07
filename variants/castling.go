package variants

import (
	"fmt"

	"github.com/mce/mce/board"
)

// Castling says which pieces castle and where they land.
type Castling struct {
	Allowed bool
	// Shuffled variants always write castling as king takes rook, and name rook files in a FEN.
	Shuffled bool
	// King and Rooks are each side's castling kinds.
	King  [2]board.Kind
	Rooks [2]board.KindSet
	// Files is where the king lands on each wing, and Rank where it castles, both from 0.
	Files [2]int
	Rank  int
	// KingFile settles which of several kings castles.
	KingFile int
}

var castlingMechanism = mechanism{
	defaults: func(v *Variant) {
		rooks := board.Kinds(board.Rook)
		v.Castling = Castling{
			Allowed: true, King: [2]board.Kind{board.King, board.King}, Rooks: [2]board.KindSet{rooks, rooks},
			Files: [2]int{6, 2}, KingFile: 4,
		}
	},
	keys: [][]key{
		field("castling", readBool, func(v *Variant) *bool { return &v.Castling.Allowed }),
		field("chess960", readBool, func(v *Variant) *bool { return &v.Castling.Shuffled }),
		field("castlingKingsideFile", readFile, func(v *Variant) *int { return &v.Castling.Files[board.Kingside] }),
		field("castlingQueensideFile", readFile, func(v *Variant) *int { return &v.Castling.Files[board.Queenside] }),
		field("castlingRank", readRank, func(v *Variant) *int { return &v.Castling.Rank }),
		field("castlingKingFile", readFile, func(v *Variant) *int { return &v.Castling.KingFile }),
		sided("castlingKingPiece", readKind, func(v *Variant) *[2]board.Kind { return &v.Castling.King }),
		sided("castlingRookPieces", readKinds, func(v *Variant) *[2]board.KindSet { return &v.Castling.Rooks }),
	},
	finish: func(v *Variant) *keyError {
		rules := &v.Castling
		v.Dialect.CastlingRank, v.Dialect.CastlingKingFile = rules.Rank, rules.KingFile
		for c := range rules.King {
			if rules.Allowed && v.Players() == 2 && v.Kinds.Has(rules.King[c]) && v.Kinds&rules.Rooks[c] != 0 && rules.Rank < v.Board.Ranks {
				v.Dialect.CastlingKing[c], v.Dialect.CastlingRooks[c] = rules.King[c], rules.Rooks[c]
			}
		}
		return nil
	},
	describe: func(v *Variant) []string {
		files := v.Castling.Files
		return sentences{}.
			when(v.start.Rights == 0, "There is no castling.").
			when(v.start.Rights != 0, fmt.Sprintf("Castling takes the king to the %c- or %c-file.", 'a'+files[0], 'a'+files[1])).
			when(v.Castling.Shuffled, "The back rank may be shuffled; castling is written as king takes rook.")
	},
}

// CastlingTargets returns where king and rook land when they castle. The rook
// lands beside the king, on the inner side.
func (v *Variant) CastlingTargets(king, rook board.Square) (kingTo, rookTo board.Square) {
	wing := board.WingOf(king, rook)
	file, rank := v.Castling.Files[wing], v.Board.Rank(king)
	return v.Board.Square(file, rank), v.Board.Square(file-1+2*int(wing), rank)
}

func (v *Variant) checkCastling(s *board.Setup) error {
	for right, castling := range s.Castlings {
		if s.Rights>>right&1 == 0 {
			continue
		}
		if kingTo, rookTo := v.CastlingTargets(castling.King, castling.Rook); kingTo == board.NoSquare || rookTo == board.NoSquare {
			return fmt.Errorf("castling with the rook on %s would end off the board", v.Board.Name(castling.Rook))
		}
	}
	return nil
}
