package variants

import (
	"fmt"
	"slices"

	"github.com/mce/mce/board"
)

// Drops holds the rules for pieces in hand.
type Drops struct {
	Allowed bool
	// FromCaptures puts captured pieces in the capturer's hand.
	FromCaptures bool
	// KeepPromotion leaves a captured promoted piece as it is; otherwise it is a pawn again.
	KeepPromotion bool
	// Forced makes a drop compulsory whenever one is legal.
	Forced bool
	// Region is where each side may drop.
	Region [2]Region
	// PawnsOnFirstRank and PawnsInZone lift the usual bars on dropping pawns.
	PawnsOnFirstRank, PawnsInZone bool
	// RooksOnFirstRank confines dropped rooks to their first rank.
	RooksOnFirstRank bool
}

var dropMechanism = mechanism{
	defaults: func(v *Variant) { v.Drops.Region = [2]Region{everywhere(), everywhere()} },
	keys: [][]key{
		field("pieceDrops", readBool, func(v *Variant) *bool { return &v.Drops.Allowed }),
		field("capturesToHand", readBool, func(v *Variant) *bool { return &v.Drops.FromCaptures }),
		field("dropLoop", readBool, func(v *Variant) *bool { return &v.Drops.KeepPromotion }),
		field("mustDrop", readBool, func(v *Variant) *bool { return &v.Drops.Forced }),
		sided("dropRegion", readRegion, func(v *Variant) *[2]Region { return &v.Drops.Region }),
		field("firstRankPawnDrops", readBool, func(v *Variant) *bool { return &v.Drops.PawnsOnFirstRank }),
		field("promotionZonePawnDrops", readBool, func(v *Variant) *bool { return &v.Drops.PawnsInZone }),
		field("sittuyinRookDrop", readBool, func(v *Variant) *bool { return &v.Drops.RooksOnFirstRank }),
	},
	finish: finishDrops,
	describe: func(v *Variant) []string {
		rules := &v.Drops
		if !rules.Allowed {
			return nil
		}
		pawns := v.Kinds.Has(board.Pawn) && rules.FromCaptures
		return sentences{fmt.Sprintf("Instead of moving, a piece in hand may be dropped, if the square is empty, on %s.", v.regionWords(&rules.Region))}.
			when(rules.Forced, "Dropping is compulsory.").
			when(rules.FromCaptures, "Captured pieces go to the capturer's hand.").
			when(pawns && !rules.KeepPromotion, "A captured promoted piece is a pawn again.").
			when(pawns && !rules.PawnsOnFirstRank, "Pawns are not dropped on their first rank.").
			when(pawns && !rules.PawnsInZone, "Pawns are not dropped where they promote.").
			when(rules.RooksOnFirstRank, "Rooks are dropped only on their first rank.")
	},
}

func finishDrops(v *Variant) *keyError {
	if v.Drops.FromCaptures && !v.Drops.Allowed {
		return blame("capturesToHand", "pieces in hand need pieceDrops = true")
	}
	if !v.Drops.Allowed {
		return nil
	}
	v.Dialect.HandOrder = v.kindsInOrder(everyKind)
	slices.Reverse(v.Dialect.HandOrder)
	if !v.Drops.FromCaptures || v.Drops.KeepPromotion {
		return nil
	}
	for kind := range (v.Promotion.Choices[board.White] | v.Promotion.Choices[board.Black]).All() {
		twin, err := v.slotFor(namedType{name: "promoted " + v.Pieces[kind].Name})
		if err != nil {
			return &keyError{"capturesToHand", err}
		}
		v.Pieces[twin] = v.Pieces[kind]
		v.Pieces[twin].Name = "promoted " + v.Pieces[kind].Name
		v.Pieces[kind].Twin = twin
		v.Kinds |= board.Kinds(twin)
	}
	return nil
}

// dropTwins undoes what finishDrops added, for a child that may change the rules.
func (v *Variant) dropTwins() {
	v.Kinds = v.BaseKinds()
	for kind := range v.Pieces {
		if v.Pieces[kind].Twin = board.NoKind; v.Pieces[kind].Base != board.Kind(kind) {
			v.Pieces[kind] = PieceType{}
		}
	}
}

// InHand returns what c holds after capturing victim, where captures go to the hand.
func (v *Variant) InHand(c board.Color, victim board.Piece) board.Piece {
	kind := victim.Kind()
	if base := v.Pieces[kind].Base; base != kind {
		kind = base
		for pawn := range (v.Promotion.Pawns[victim.Color()] & v.Kinds).All() {
			if v.Pieces[pawn].Base == pawn {
				kind = pawn
			}
		}
	}
	return board.NewPiece(c, kind)
}

// DropsOn reports whether p may be dropped on sq when that is empty.
func (v *Variant) DropsOn(p board.Piece, sq board.Square) bool {
	rules, c := &v.Drops, p.Color()&1
	firstRank := v.Board.RelativeRank(c, v.Board.Rank(sq)) == 0
	switch {
	case !rules.Allowed || !rules.Region[c].Has(v.Board, sq) || v.barredAsDead(p, sq) || !v.IsGround(sq):
		return false
	case p.Kind() == board.Pawn:
		return (rules.PawnsOnFirstRank || !firstRank) && (rules.PawnsInZone || !v.Promotion.Zone[c].Has(v.Board, sq))
	case p.Kind() == board.Rook:
		return firstRank || !rules.RooksOnFirstRank
	}
	return true
}
