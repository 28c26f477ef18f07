package bitboard

import (
	"fmt"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// Supports returns nil if this core can play v, and otherwise what stands in the way.
func Supports(v *variants.Variant) error {
	otherPawns := v.Promotion.Pawns[0] | v.Promotion.Pawns[1] | v.Pawns.Takers[0] | v.Pawns.Takers[1]
	for _, obstacle := range []struct {
		present bool
		name    string
	}{
		{v.Board.Files > 8 || v.Board.Ranks > 8, "a board larger than 8 x 8"},
		{!v.Has(variants.BothCores), v.Lacking(variants.BothCores)},
		{v.Dialect.Walls, "walls"},
		{hasOddSteps(v), "hoppers, lame leapers, initial moves or riders off the queen's lines"},
		{otherPawns&v.Kinds&^board.Kinds(board.Pawn) != 0, "other pieces that promote or take en passant"},
		{v.Promotion.Sittuyin, "promotion in place"},
		{v.Drops.Forced, "compulsory drops"},
		{v.StartsInHand(board.King), "a king in hand"},
		{!hasPlainRoyalty(v), "several royal pieces a side"},
	} {
		if obstacle.present {
			return fmt.Errorf("the bitboard core cannot play %s: it has %s", v.Name, obstacle.name)
		}
	}
	return nil
}

func hasOddSteps(v *variants.Variant) bool {
	return v.AnyStep(func(s variants.Step) bool {
		return s.Hop != variants.NoHop || s.Lame || s.Initial ||
			s.Range > 1 && max(s.Right, -s.Right, s.Forward, -s.Forward) > 1
	})
}

// hasPlainRoyalty reports whether each side has at most one piece that obeys check, always.
func hasPlainRoyalty(v *variants.Variant) bool {
	pseudo := v.PseudoRoyalKinds()
	if pseudo == 0 {
		return true
	}
	kind := pseudo.First()
	return v.RoyalKinds().Len() == 1 && v.Captures.Explode && v.Royalty.ChecksAllowed && !v.Royalty.Makpong &&
		v.Extinction.Count == 0 && !v.Drops.Allowed && v.Pieces[kind].Betza == "K" &&
		!(v.Promotion.Choices[board.White] | v.Promotion.Choices[board.Black]).Has(kind) &&
		v.StartCount(board.NewPiece(board.White, kind)) <= 1 && v.StartCount(board.NewPiece(board.Black, kind)) <= 1
}
