package variants

import (
	"slices"

	"github.com/mce/mce/board"
)

var circeRule = rule{
	keys: [][]key{option("circe", readBool)},
	uses: func(v *Variant) {
		v.useOption("circe", dynamic&^(SafeCaptures|PlainExchanges|TellingExchanges|Irreversible)).
			claims(capturedPiece).needs(anyCapture)
	},
	describe: func(v *Variant) []string {
		return sentences{}.when(v.Uses("circe"), "A captured piece is reborn on its start square, if that is empty: "+
			"a pawn on the file of the capture, and one of a pair on its colour. A reborn rook does not castle.")
	},
}

// circeHomes holds, by piece and by the square of its capture, where it is reborn.
type circeHomes *[256][]board.Square

// CirceHome returns where a piece that is captured on a square is reborn, or NoSquare.
func (v *Variant) CirceHome(p board.Piece, sq board.Square) board.Square {
	return Compiled(v, func(v *Variant) circeHomes {
		homes := new([256][]board.Square)
		for kind := range v.Kinds.All() {
			for c := range board.Color(v.Players()) {
				p := board.NewPiece(c, kind)
				for sq := range board.Square(v.Board.Size()) {
					homes[p] = append(homes[p], v.findHome(p, sq))
				}
			}
		}
		return homes
	})[p][sq]
}

func (v *Variant) findHome(p board.Piece, captured board.Square) board.Square {
	g := v.Board
	starts := slices.DeleteFunc(slices.Collect(g.Squares()), func(sq board.Square) bool { return v.StartPiece(sq) != p })
	if len(starts) == 0 {
		// Problemists take such a piece for a promoted pawn.
		if home := g.Square(g.File(captured), g.RelativeRank(p.Color(), g.Ranks-1)); home != board.NoSquare &&
			v.IsGround(home) {
			return home
		}
		return board.NoSquare
	}
	misfit := func(sq board.Square) int {
		files := abs(g.File(sq) - g.File(captured))
		if len(starts) == 2 && (files+g.Rank(sq)+g.Rank(captured))%2 != 0 {
			return files + board.MaxSide
		}
		return files
	}
	return slices.MinFunc(starts, func(a, b board.Square) int { return misfit(a) - misfit(b) })
}
