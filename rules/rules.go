// Package rules is the part of playing that both cores share: what a move does to
// a position's state, and when the game is over. Finding moves and attacks is the
// cores' own work.
//
// This package may change in any release.
package rules

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/piecevalue"
)

// Rules is a variant compiled for making moves and judging positions.
type Rules struct {
	v     *variants.Variant
	flags [256]flag
	// Judges is set if AfterMove has work to do.
	Judges bool

	neighbours  [][]board.Square
	enPassant   [2]board.SquareSet
	goals       [2][]board.Square
	hasGoal     bool
	pawns       board.KindSet
	dead        deadMaterial
	extinct     bool
	tripleSteps bool
	firstRank   [2]board.Square
	points      [board.MaxKinds]int
	// stalenessPerPly is in 256ths of Staleness's unit.
	stalenessPerPly int
}

// A flag tells something about a piece.
type flag uint8

const (
	castles flag = 1 << iota
	// resetsClock marks pawns; retraces marks those that can also undo some of their steps.
	resetsClock
	retraces
	blastProof
	promotedFace
	royal
	pseudoRoyal
)

// For returns the compiled rules of v.
func For(v *variants.Variant) *Rules { return variants.Compiled(v, compile) }

func compile(v *variants.Variant) *Rules {
	r := &Rules{
		v: v, pawns: piecevalue.Pawns(v), hasGoal: v.HasGoal(), extinct: v.EndsByExtinction(), dead: findDeadMaterial(v),
		tripleSteps: v.Uses("tripleStepRegion"), neighbours: findNeighbours(v.Board),
	}
	r.Judges = r.hasGoal || r.extinct || v.Royalty.CountsChecks || v.Endings.ShatarMate || v.Dialect.Counting
	if limit := v.Endings.MoveLimit; limit > 0 {
		r.stalenessPerPly = 256 * 256 / (v.Players() * limit)
	}
	for c := board.White; c <= board.Black; c++ {
		r.enPassant[c] = v.Pawns.EnPassant[c].On(v.Board)
		goal := v.Goal.Region[c].On(v.Board)
		r.goals[c], r.firstRank[c] = slices.Collect(goal.All()), v.Board.Square(0, v.Board.RelativeRank(c, 0))
	}
	for kind := range v.Kinds.All() {
		r.points[kind] = janggiPoints[v.Pieces[v.Pieces[kind].Base].Name]
		for c := range board.Color(v.Players()) {
			r.flags[board.NewPiece(c, kind)] = flagsOf(v, c&1, kind)
		}
	}
	return r
}

func flagsOf(v *variants.Variant, c board.Color, kind board.Kind) (t flag) {
	if kind == v.Castling.King[c] || v.Castling.Rooks[c].Has(kind) {
		t |= castles
	}
	if v.Endings.ClockKinds[c].Has(kind) {
		t |= resetsClock
	}
	if slices.ContainsFunc(v.Pieces[kind].Steps, func(s variants.Step) bool { return s.Moves && s.Forward <= 0 }) {
		t |= retraces
	}
	if v.Captures.BlastProof.Has(v.Pieces[kind].Base) {
		t |= blastProof
	}
	if v.Pieces[kind].Promoted {
		t |= promotedFace
	}
	if v.TrueRoyalKinds().Has(kind) {
		t |= royal
	}
	if v.PseudoRoyalKinds().Has(v.Pieces[kind].Base) {
		t |= pseudoRoyal
	}
	return t
}

// Load reads a FEN into s. The core must then settle the position and call AfterLoad.
func (r *Rules) Load(s *board.State, fen string) error {
	setup, err := r.v.ParseFEN(fen)
	if err != nil {
		return err
	}
	if r.Reset(s, setup); r.v.Castling.AfterDrops {
		r.reserveCastlings(s)
	}
	if s.EnPassant != board.NoSquare && !r.AllowsEnPassant(s, s.EnPassant, s.Passer) {
		s.EnPassant, s.Passer = board.NoSquare, board.NoSquare
	}
	return nil
}

// Reset makes s the position of a set-up, with no history.
func (r *Rules) Reset(s *board.State, setup *board.Setup) {
	s.Reset(setup)
	s.CountAsPawns(r.pawns)
}

// MayBeRoyal reports whether a piece ever obeys check. It is much quicker than IsRoyal.
func (r *Rules) MayBeRoyal(p board.Piece) bool { return r.flags[p]&(royal|pseudoRoyal) != 0 }

// IsRoyal reports whether a piece obeys check now, wherever it stands.
func (r *Rules) IsRoyal(s *board.State, p board.Piece) bool {
	return r.flags[p]&royal != 0 && (r.v.Royalty.Checked != variants.LastRoyal || r.Royals(s, p.Color()) == 1) ||
		r.flags[p]&pseudoRoyal != 0 && r.isLastOfKind(s, p)
}

// Royals returns how many kings and pieces like them c has on the board.
func (r *Rules) Royals(s *board.State, c board.Color) (n int16) {
	for kinds := r.v.TrueRoyalKinds(); kinds != 0; kinds &= kinds - 1 {
		n += s.Count[board.NewPiece(c, kinds.First())]
	}
	return n
}

func (r *Rules) isLastOfKind(s *board.State, p board.Piece) bool {
	return r.v.OnBoard(s, p.Color(), r.v.Pieces[p.Kind()].Base) <= r.v.Extinction.Count+1
}
