package eval

import (
	"math"
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/internal/attack"
	"github.com/mce/mce/internal/worth"
	"github.com/mce/mce/variants"
)

// tables is the hand evaluation's reading of one variant's rules.
type tables struct {
	v      *variants.Variant
	worth  *worth.Table
	sort   sort
	pieces [256]*pieceWeights
	// These save divisions. relative is the rank from each side, and toPromotion its pawns' steps to go.
	file, rank            [board.NoSquare + 1]int8
	relative, toPromotion [2][board.NoSquare + 1]int8
	// pawnSources are the squares from which enemy pawns attack a side's piece.
	pawnSources [2][board.NoSquare + 1][2]board.Square
	// squares is the board, for the bitboard core, and outposts where each side likes a guarded knight.
	squares  set
	outposts [2]set
	// startMaterial is the worth of both sides' officers at the start.
	startMaterial int
	// danger scales king danger, and passers the worth of passed pawns, in sixteenths.
	danger, passers int
	// riders are the kinds that slide.
	riders board.KindSet
	// sheds is set where the aim is to lose material.
	sheds bool
	// matesOnly is set where nothing but mate wins, so that a small lead may be no win.
	matesOnly bool
	// special is set if variantTerms has anything to add.
	special bool
}

type pieceWeights struct {
	// square holds material and placement together.
	square [board.NoSquare + 1]pair
	inHand pair
	// mobility is the worth of each number of moves.
	mobility [64]pair
	// material counts towards the phase: 0 for pawns and kings.
	material int
	// menace is what the piece adds to the danger of a king that it attacks.
	menace    int
	likesFile bool
	// surveyedWithin is from how near the enemy king the mailbox core counts the piece's moves.
	surveyedWithin int
}

func compile(v *variants.Variant) *tables {
	t := &tables{
		v: v, worth: worth.For(v), sort: sortOf(v), danger: 16,
		sheds:   v.EndsByExtinction() && v.Extinction.Verdict == variants.Win,
		special: v.ExtraMoves.Teleports > 0 || v.Drops.Allowed || v.Royalty.CountsChecks || v.Extinction.Kinds&^v.RoyalKinds() != 0,
	}
	t.matesOnly = !v.HasGoal() && !v.EndsByExtinction() && !v.Royalty.CountsChecks && !v.Drops.FromCaptures &&
		v.Endings.Stalemate == variants.Draw && v.Tiebreak.Rule == variants.TiesStand
	switch {
	case t.sheds || !v.Royalty.ChecksAllowed:
		t.danger = 0
	case v.Royalty.CountsChecks || v.Drops.FromCaptures || v.Captures.Explode:
		t.danger = 30
	}
	t.pieces[board.Wall] = &pieceWeights{}
	for sq := range v.Board.Squares() {
		t.file[sq], t.rank[sq] = int8(v.Board.File(sq)), int8(v.Board.Rank(sq))
		t.relative[board.White][sq], t.relative[board.Black][sq] = t.rank[sq], int8(v.Board.Ranks-1)-t.rank[sq]
		for c := board.White; c <= board.Black; c++ {
			t.pawnSources[c][sq] = [2]board.Square{v.Board.Offset(sq, c, -1, 1), v.Board.Offset(sq, c, 1, 1)}
			t.squares |= attack.Only(sq)
			if rank := t.relativeRank(c, sq); rank >= v.Board.Ranks/2-1 && rank < v.Board.Ranks-2 && centrality(t.file[sq], v.Board.Files) > 0 {
				t.outposts[c] |= attack.Only(sq)
			}
		}
	}
	for c := board.White; c <= board.Black; c++ {
		t.findPromotionDistances(c)
		for kind := range v.Kinds.All() {
			piece := board.NewPiece(c, kind)
			t.pieces[piece] = t.weigh(piece)
			t.startMaterial += t.pieces[piece].material * v.StartCount(piece)
		}
	}
	return t
}

func (t *tables) findPromotionDistances(c board.Color) {
	v := t.v
	best := 0
	for kind := range v.Promotion.Choices[c].All() {
		best = max(best, t.worth.Endgame[kind])
	}
	// A pawn that can become no more than a ferz gains little by being passed.
	if t.passers = max(t.passers, min(16, 3+best/60)); t.sheds {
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

func (t *tables) weigh(piece board.Piece) *pieceWeights {
	v, kind := t.v, piece.Kind()
	steps := v.Pieces[kind].Steps
	w := &pieceWeights{
		likesFile: slices.ContainsFunc(steps, func(s variants.Step) bool { return s.Right == 0 && s.Forward > 0 && s.Range > 1 }) &&
			t.worth.Middlegame[kind] < 750,
	}
	value := both(t.worth.Middlegame[kind], t.worth.Endgame[kind])
	royal := v.RoyalKinds().Has(kind) || v.Extinction.Kinds == board.Kinds(kind) && v.Extinction.Verdict == variants.Loss
	placement := t.officerPlacement(piece, w)
	switch {
	case royal:
		value, placement, w.mobility = 0, t.kingPlacement, [64]pair{}
	case worth.IsPawn(v, kind):
		placement, w.mobility = t.pawnPlacement, [64]pair{}
	default:
		w.material, w.menace = value.middlegame(), 2+min(5, value.middlegame()/160)
	}
	if t.sheds {
		// Pieces must go in the end, but until then they keep options open.
		value = both(-value.middlegame()/16, -40-value.endgame()/10)
	}
	w.inHand = value
	goal := t.goalDistances(piece)
	for sq := range v.Board.Squares() {
		w.square[sq] = value + placement(piece.Color(), sq)
		if river := v.Confinement.River; river > 0 && v.Named("soldier").Has(kind) && t.relativeRank(piece.Color(), sq) < river {
			w.square[sq] -= both(value.middlegame()/2, value.endgame()/3)
		}
		if goal != nil {
			w.square[sq] += t.goalBonus(piece, goal[sq])
		}
	}
	return w
}

// centrality is 1 in the middle of a row of n squares and 0 at its ends.
func centrality(i int8, n int) float64 {
	half := float64(n-1) / 2
	return 1 - math.Abs(float64(i)-half)/max(half, 1)
}

func rounded(middlegame, endgame float64) pair {
	return both(int(math.Round(middlegame)), int(math.Round(endgame)))
}

func (t *tables) relativeRank(c board.Color, sq board.Square) int {
	return int(t.relative[c&1][sq&board.NoSquare])
}

// officerPlacement likes the centre, the more so for pieces that are slow to get there.
// It also fills in w's weights for mobility.
func (t *tables) officerPlacement(piece board.Piece, w *pieceWeights) func(board.Color, board.Square) pair {
	g, kind := t.v.Board, piece.Kind()
	steps := t.v.Pieces[kind].Steps
	moves := 0.0
	for sq := range g.Squares() {
		moves += worth.Mobility(g, steps, sq, 0.35) / float64(g.Files*g.Ranks)
	}
	// The first few moves matter most: a piece without any is as good as trapped.
	moves = max(moves, 1)
	for n := range w.mobility {
		freedom := math.Log((float64(n) + moves/2) / (1.3 * moves))
		w.mobility[n] = rounded(min(30, 7*moves)*freedom, min(38, 6*moves)*freedom)
	}

	rides := slices.ContainsFunc(steps, func(s variants.Step) bool { return s.Range > 1 })
	if rides && kind != board.Pawn {
		t.riders |= board.Kinds(kind)
	}
	minor := t.worth.Middlegame[kind] < 420
	// A leaper's square says most of what its moves would, and a heavy piece has moves anywhere.
	pull := [2]float64{3, 14}
	w.surveyedWithin = 4
	switch {
	case !rides:
		pull, w.surveyedWithin = [2]float64{24, 24}, 3
	case minor:
		pull, w.surveyedWithin = [2]float64{8, 10}, board.MaxSide
	case w.likesFile:
		pull, w.surveyedWithin = [2]float64{5, 2}, board.MaxSide
	}
	return func(c board.Color, sq board.Square) pair {
		centre := centrality(t.file[sq], g.Files) + centrality(t.rank[sq], g.Ranks) - 1
		bonus := rounded(pull[0]*centre, pull[1]*centre)
		switch rank := t.relativeRank(c, sq); {
		case !t.v.Kinds.Has(board.Pawn):
		case minor && rank == 0:
			bonus += both(-14, -4)
		case !rides:
			bonus += both(3*min(rank, g.Ranks*5/8), 0) - both(8, 0)
		case w.likesFile && rank == g.Ranks-2:
			bonus += both(12, 18)
		}
		return bonus
	}
}

func (t *tables) pawnPlacement(c board.Color, sq board.Square) pair {
	g := t.v.Board
	centre := centrality(t.file[sq], g.Files)
	advance := float64(min(max(0, t.relativeRank(c, sq)-1), g.Ranks/2-1))
	return rounded(advance*(14*centre*centre-2), advance*2) + at(nearPromotion[:], int(t.toPromotion[c][sq]))
}

// kingPlacement keeps the king at home and on a wing while there are pieces, and central after.
func (t *tables) kingPlacement(c board.Color, sq board.Square) pair {
	g := t.v.Board
	across, along := centrality(t.file[sq], g.Files), centrality(t.rank[sq], g.Ranks)
	shelter := -60*math.Abs(across-0.3) - 26*float64(min(t.relativeRank(c, sq), 4))
	if t.danger == 0 {
		shelter = 0
	}
	return rounded(shelter, 36*(across+along))
}

// goalDistances returns the moves that a piece needs from each square to its goal on
// an empty board, or nil if it has none.
func (t *tables) goalDistances(piece board.Piece) []int {
	v, c := t.v, piece.Color()
	if !v.HasGoal() || !v.Goal.Kinds[c].Has(piece.Kind()) {
		return nil
	}
	distance := slices.Repeat([]int{board.MaxSquares}, v.Board.Size())
	goal := v.Goal.Region[c].On(v.Board)
	queue := slices.Collect(goal.All())
	for _, sq := range queue {
		distance[sq] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, s := range v.Pieces[piece.Kind()].Steps {
			for n := 1; n <= s.Range; n++ {
				from := v.Board.Offset(queue[0], c, -n*s.Right, -n*s.Forward)
				if from != board.NoSquare && distance[from] == board.MaxSquares {
					distance[from], queue = distance[queue[0]]+1, append(queue, from)
				}
			}
		}
	}
	return distance
}

func (t *tables) goalBonus(piece board.Piece, distance int) pair {
	bonus := at(stepsToGoal[:], distance)
	switch {
	case t.danger == 0:
		// In a pure race every step counts, not only the last few.
		bonus += 130 * max(0, t.v.Board.Ranks-distance)
	case t.v.StartCount(piece) > 1:
		bonus /= 3
	}
	return both(bonus*3/4, bonus)
}
