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
	// ForcedKinds narrows Forced: it applies while one of them is in hand, and no other may then be dropped.
	ForcedKinds board.KindSet
	// Free gives an endless supply of every kind, and no hand.
	Free bool
	// FromPartner says that hands are filled from a second board, as in bughouse.
	FromPartner bool
	// NoChecks bars a drop that checks the king.
	NoChecks bool
	// NoDoubled is not dropped on a file on which its side has PerFile of them.
	NoDoubled board.Kind
	PerFile   int
	// OppositeBishops keeps a side's bishops evenly on both colours, and room for those in hand.
	OppositeBishops bool
	// PawnMateLoses turns a mate by a dropped shogi pawn into a loss.
	PawnMateLoses bool
}

var dropRule = rule{
	defaults: func(v *Variant) {
		v.Drops = Drops{Region: [2]Region{everywhere(), everywhere()}, ForcedKinds: everyKind, PerFile: 1}
	},
	keys: [][]key{
		field("pieceDrops", readBool, func(v *Variant) *bool { return &v.Drops.Allowed }),
		field("capturesToHand", readBool, func(v *Variant) *bool { return &v.Drops.FromCaptures }),
		field("dropLoop", readBool, func(v *Variant) *bool { return &v.Drops.KeepPromotion }),
		field("mustDrop", readBool, func(v *Variant) *bool { return &v.Drops.Forced }),
		sided("dropRegion", readRegion, func(v *Variant) *[2]Region { return &v.Drops.Region }),
		field("firstRankPawnDrops", readBool, func(v *Variant) *bool { return &v.Drops.PawnsOnFirstRank }),
		field("promotionZonePawnDrops", readBool, func(v *Variant) *bool { return &v.Drops.PawnsInZone }),
		field("sittuyinRookDrop", readBool, func(v *Variant) *bool { return &v.Drops.RooksOnFirstRank }),
		field("mustDropType", readKinds, func(v *Variant) *board.KindSet { return &v.Drops.ForcedKinds }),
		field("freeDrops", readBool, func(v *Variant) *bool { return &v.Drops.Free }),
		field("twoBoards", readBool, func(v *Variant) *bool { return &v.Drops.FromPartner }),
		action("dropChecks", readBool, func(v *Variant, allowed bool) { v.Drops.NoChecks = !allowed }),
		field("dropNoDoubled", readKind, func(v *Variant) *board.Kind { return &v.Drops.NoDoubled }),
		field("dropNoDoubledCount", readLength, func(v *Variant) *int { return &v.Drops.PerFile }),
		field("dropOppositeColoredBishop", readBool, func(v *Variant) *bool { return &v.Drops.OppositeBishops }),
		field("shogiPawnDropMateIllegal", readBool, func(v *Variant) *bool { return &v.Drops.PawnMateLoses }),
	},
	uses: func(v *Variant) {
		d := &v.Drops
		v.use("pieceDrops", d.Allowed, forTwo)
		v.use("capturesToHand", d.FromCaptures, forTwo&^(PlainGains|Irreversible|BareKingsDraw)).
			claims(capturedPiece).needs(anyCapture, theHand)
		v.use("twoBoards", d.FromPartner, everyTrait&^BareKingsDraw)
		v.use("mustDrop", d.Forced, everyTrait).needs(choiceOfMove, choiceOfPiece)
		v.use("freeDrops", d.Free, mailboxOnly).claims(theHand)
		v.use("dropChecks", d.NoChecks, mailboxOnly)
		v.use("dropNoDoubled", d.NoDoubled != board.NoKind, mailboxOnly)
		v.use("dropOppositeColoredBishop", d.OppositeBishops, mailboxOnly)
	},
	finish: finishDrops,
	describe: func(v *Variant) []string {
		rules := &v.Drops
		if !rules.Allowed {
			return nil
		}
		pawns := v.Kinds.Has(board.Pawn) && rules.FromCaptures
		return sentences{fmt.Sprintf("Instead of moving, a piece in hand may be dropped, if the square is empty, on %s.",
			v.regionWords(&rules.Region))}.
			when(rules.Free, "Each side has an endless supply.").
			when(rules.FromPartner, "Pieces in hand come from a partner's board, and so from the FEN.").
			when(rules.Forced && rules.ForcedKinds == everyKind, "Dropping is compulsory.").
			when(rules.Forced && rules.ForcedKinds != everyKind,
				fmt.Sprintf("A %s in hand must be dropped at once.", v.letterList(rules.ForcedKinds))).
			when(rules.NoChecks, "No drop may give check.").
			when(v.Kinds.Has(rules.NoDoubled), fmt.Sprintf("%s is not dropped on a file on which the side has %d already.",
				v.Pieces[rules.NoDoubled].Letter, rules.PerFile)).
			when(rules.OppositeBishops, "The bishops go on opposite colours, and other drops must leave room for that.").
			when(rules.PawnMateLoses, "Mating with a dropped shogi pawn loses.").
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
	if !v.Drops.Allowed && !v.Gating.Seirawan || v.Drops.Free {
		return nil
	}
	v.Dialect.HandOrder = v.kindsInOrder(everyKind)
	slices.Reverse(v.Dialect.HandOrder)
	if !v.Drops.FromCaptures && !v.Drops.FromPartner || v.Drops.KeepPromotion {
		return nil
	}
	for kind := range (v.Promotion.Choices[board.White] | v.Promotion.Choices[board.Black]).All() {
		twin, err := v.addGuise(kind, kind)
		if err != nil {
			return &keyError{"capturesToHand", err}
		}
		v.Pieces[kind].Twin = twin
	}
	return nil
}

// dropGuises takes the twins and promoted faces out of play, for a child that may change the rules.
func (v *Variant) dropGuises() {
	v.Kinds = v.BaseKinds()
	v.Royalty.Kinds &= v.Kinds
	for kind := range v.Pieces {
		p := &v.Pieces[kind]
		if p.Twin, p.Reverse, p.faces = board.NoKind, board.NoKind, 0; p.Base != board.Kind(kind) && p.Name != "" {
			*p = PieceType{}
		}
	}
}

// HoldsPieces reports whether c has anything in hand.
func (v *Variant) HoldsPieces(s *board.State, c board.Color) bool {
	return slices.ContainsFunc(v.Dialect.HandOrder, func(k board.Kind) bool { return s.Hand[board.NewPiece(c, k)] > 0 })
}

// InHand returns what c holds after capturing victim, where captures go to the hand.
func (v *Variant) InHand(c board.Color, victim board.Piece) board.Piece {
	kind := victim.Kind()
	switch p := &v.Pieces[kind]; {
	case p.Promoted && v.Drops.KeepPromotion:
		kind = p.Base
	case p.Promoted:
		kind = p.Reverse
	case p.Base != kind:
		kind = p.Base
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
	return v.Drops.Allowed && v.entersOn(p, sq)
}

// entersOn reports whether p may come from the hand to an empty square, in one way or another.
func (v *Variant) entersOn(p board.Piece, sq board.Square) bool {
	rules, c := &v.Drops, p.Color()&1
	firstRank := v.Board.RelativeRank(c, v.Board.Rank(sq)) == 0
	switch {
	case !rules.Region[c].Has(v.Board, sq) || !v.MayEnd(p, Step{}, sq) || v.barredAsDead(p, sq) || !v.IsGround(sq):
		return false
	case p.Kind() == board.Pawn:
		return (rules.PawnsOnFirstRank || !firstRank) && (rules.PawnsInZone || !v.Promotion.Zone[c].Has(v.Board, sq))
	case p.Kind() == board.Rook:
		return firstRank || !rules.RooksOnFirstRank
	}
	return true
}
