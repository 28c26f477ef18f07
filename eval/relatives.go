package eval

import (
	"reflect"

	"github.com/mce/mce/board"
	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/eval/threats"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/piecevalue"
)

// BaseOf names the head of v's family, which is also the name of its base, or returns "" if it has none.
func BaseOf(v *variants.Variant) string {
	king := piecevalue.King(v)
	switch {
	case !threats.Covers(v):
		return ""
	case v.Captures.Forced || v.EndsByExtinction() && v.Extinction.Verdict == variants.Win:
		return "giveaway"
	case piecevalue.Pawns(v) == 0 || v.BaseKinds().Len() < 2 && !v.HasGoal():
		return ""
	case v.Captures.Explode:
		return "atomic"
	case v.TurningKinds() != 0 && !v.Kinds.Has(board.Pawn):
		return "shogi"
	case king != board.NoKind && v.Range(board.NewPiece(board.White, king)) != nil:
		return "xiangqi"
	case v.Drops.FromCaptures:
		return "crazyhouse"
	case familyOf(v) == slow || v.Named("fers") != 0 && v.Kinds&board.Kinds(board.Bishop, board.Queen) == 0:
		return "makruk"
	case v.Board.Files > 8 || v.Board.Ranks > 8:
		return "capablanca"
	}
	return "chess"
}

// mostStrangers is the share of the officers, in hundredths, that may be new to a base.
const mostStrangers = 30

// borrows reports whether the network of v's head, untrained, can be trusted to beat the hand evaluation. It
// can where the aim, the turns and the effect of a capture are the same, no condition bars a move, the board is not
// much smaller, and it knows the kings and most officers.
// BenchmarkRelatives in tools/train is the evidence.
func borrows(v *variants.Variant) bool {
	base, err := variants.Builtin().Find(BaseOf(v))
	if err != nil || 4*v.Board.Files*v.Board.Ranks < 3*base.Board.Files*base.Board.Ranks {
		return false
	}
	king, strangers := piecevalue.King(v), nnue.Strangers(v, base)
	sameAim := !v.HasGoal() && !v.Royalty.CountsChecks && !v.Connection.InUse() && v.Endings.Checkmate == base.Endings.Checkmate &&
		(king == board.NoKind) == (piecevalue.King(base) == board.NoKind) &&
		v.Extinction.Kinds&^board.Kinds(king) == 0 && v.Extinction.Together == base.Extinction.Together
	samePlay := v.Alternates() && !v.HidesBoard() && v.Captures.Forced == base.Captures.Forced && v.Terrain == nil &&
		(v.Drops.FromCaptures || !base.Drops.FromCaptures) && v.Captures.Petrified == 0 && v.Enclosing.Flip == variants.NoFlips &&
		(v.Has(variants.Irreversible) || !base.Has(variants.Irreversible)) && v.Restrictions == variants.Restrictions{} &&
		reflect.ValueOf(v.Filters).IsZero() && reflect.ValueOf(v.Effects).IsZero() && reflect.ValueOf(v.Hooks).IsZero()
	for c := board.White; c <= board.Black; c++ {
		officers, unknown := 0, 0
		for kind := range (v.Kinds &^ piecevalue.Pawns(v) &^ board.Kinds(king)).All() {
			n := v.StartCount(board.NewPiece(c, kind))
			if officers += n; strangers.Has(kind) {
				unknown += n
			}
		}
		if officers == 0 || 100*unknown > mostStrangers*officers || king != board.NoKind && v.StartCount(board.NewPiece(c, king)) != 1 {
			return false
		}
	}
	return sameAim && samePlay && !strangers.Has(king)
}
