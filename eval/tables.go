package eval

import (
	"github.com/mce/mce/bitboard/attack"
	"github.com/mce/mce/board"
	"github.com/mce/mce/rules"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/piecevalue"
)

// tables is the hand evaluation's reading of one variant's rules.
type tables struct {
	v     *variants.Variant
	rules *rules.Rules
	worth *piecevalue.Table
	sort  sort
	// Only games without armies have grids, if their board fits one, or windows.
	grids   *grids
	windows *windows
	tuned   weights
	pieces  [256]*pieceWeights
	// These save divisions. relative is the rank from each side, and toPromotion its pawns' steps to go.
	file, rank            [board.NoSquare + 1]int8
	relative, toPromotion [2][board.NoSquare + 1]int8
	// ground is where a king can stand, and distances counts his steps.
	ground    board.SquareSet
	distances distanceTable
	// pawnSources are the squares from which enemy pawns attack a side's piece.
	pawnSources [2][board.NoSquare + 1][2]board.Square
	// squares is the board, for the bitboard core, and outposts where each side likes a guarded knight.
	squares  set
	outposts [2]set
	// fullMaterial is the worth of both sides' officers from which the phase is full.
	fullMaterial int
	// danger scales king danger, as usualDanger does in chess, and passers the worth of passed pawns, in sixteenths.
	danger, passers int
	// riders are the kinds that slide.
	riders board.KindSet
	// mindsKings is set where both sides have a king to be near.
	mindsKings bool
	// sheds is set where the aim is to lose material.
	sheds bool
	// seeksMate is set where the aim is to be mated, and nothing else.
	seeksMate bool
	// matesOnly is set where nothing but mate wins, so that a small lead may be no win.
	matesOnly bool
	// hunt is nil unless only mate wins, and endgames also where any material may do it.
	hunt     *hunt
	endgames *endgames
	// special is set if variantTerms has anything to add.
	special bool
}

func compile(v *variants.Variant) *tables { return compileWith(v, &tuned[familyOf(v)]) }

func compileWith(v *variants.Variant, w *weights) *tables {
	t := &tables{
		v: v, rules: rules.For(v), tuned: *w, worth: piecevalue.For(v), sort: sortOf(v), danger: usualDanger,
		sheds:   v.EndsByExtinction() && v.Extinction.Verdict == variants.Win,
		special: v.ExtraMoves.Teleports > 0 || v.Drops.Allowed || v.Royalty.CountsChecks || v.Extinction.Kinds&^v.RoyalKinds() != 0,
	}
	t.seeksMate = v.Endings.Checkmate == variants.Win && !t.sheds
	t.matesOnly = !v.HasGoal() && !v.EndsByExtinction() && !v.Royalty.CountsChecks && !v.Drops.FromCaptures &&
		v.Endings.Checkmate == variants.Loss && v.Endings.Stalemate == variants.Draw && v.Tiebreak.Rule == variants.TiesStand
	switch {
	case t.sheds || !v.Royalty.ChecksAllowed:
		t.danger = 0
	case v.Royalty.CountsChecks || v.Drops.FromCaptures || v.Captures.Explode:
		t.danger = t.tuned.sharpDanger.middlegame()
	}
	if t.sort == inARow {
		t.windows = newWindows(v)
	} else if t.sort != armies && v.Board.Size() <= gridSquares {
		t.grids = newGrids(v)
	}
	t.pieces[board.Wall] = &pieceWeights{}
	for sq := range v.Board.Squares() {
		t.file[sq], t.rank[sq] = int8(v.Board.File(sq)), int8(v.Board.Rank(sq))
		if v.IsGround(sq) {
			t.ground.Add(sq)
		}
		t.relative[board.White][sq], t.relative[board.Black][sq] = t.rank[sq], int8(v.Board.Ranks-1)-t.rank[sq]
		for c := board.White; c <= board.Black; c++ {
			t.pawnSources[c][sq] = [2]board.Square{v.Board.Offset(sq, c, -1, 1), v.Board.Offset(sq, c, 1, 1)}
			t.squares |= attack.Only(sq)
			if rank := t.relativeRank(c, sq); rank >= v.Board.Ranks/2-1 && rank < v.Board.Ranks-2 && centrality(t.file[sq], v.Board.Files) > 0 {
				t.outposts[c] |= attack.Only(sq)
			}
		}
	}
	if t.distances = t.findDistances(1); t.matesOnly {
		t.hunt = newHunt(t)
		t.endgames = endgamesOf(t)
	}
	for c := board.White; c <= board.Black; c++ {
		t.findPromotionDistances(c)
	}
	t.mindsKings = t.danger > 0 && v.Lifeline(board.White) != v.Kinds && v.Lifeline(board.Black) != v.Kinds
	for c := board.White; c <= board.Black; c++ {
		for kind := range v.Kinds.All() {
			piece := board.NewPiece(c, kind)
			t.pieces[piece] = t.weigh(piece)
			t.fullMaterial += t.pieces[piece].material * v.StartCount(piece)
		}
	}
	t.fullMaterial = max(t.fullMaterial, materialPerSquare*min(64, v.Board.Files*v.Board.Ranks))
	return t
}

func (t *tables) findPromotionDistances(c board.Color) {
	v := t.v
	// A pawn that can become no more than a ferz gains little by being passed.
	if t.passers = max(t.passers, min(16, 3+bestPromotion(v, c)/60)); t.sheds {
		t.passers = 0
	}
	for sq := range v.Board.Squares() {
		steps := 0
		for ahead := sq; steps < v.Board.Ranks && ahead != board.NoSquare && !v.Promotion.Zone[c].Has(v.Board, ahead); steps++ {
			ahead = v.Board.Offset(ahead, c, 0, 1)
		}
		t.toPromotion[c][sq] = int8(max(1, steps))
	}
}
