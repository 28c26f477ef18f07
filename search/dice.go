package search

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
)

// With a die, the search plays on a twin of the game that has none, and so cannot see the
// seed. Each position is worth the average, over the faces, of the best move that a face allows.
const (
	// diceCap is what a win counts for in an average.
	diceCap = 3000
	// diceBeam is how many of each kind's moves are searched beyond a first look.
	diceBeam = 2
)

// throwAwayTheDie turns the worker, whose root moves are found, to the twin.
func (w *worker) throwAwayTheDie() {
	v := w.pos.Variant()
	twin, err := core.Replay(w.pos, v.WithoutDice(), core.New, nil)
	if err != nil {
		w.fault, w.stopped = err, true
		return
	}
	w.faces = v.Filters.Order
	w.follow(twin)
	w.eval.FollowTwin(twin)
}

// afterThrow returns the worth of a move to the side that makes it.
func (w *worker) afterThrow(ply int, m board.Move, depth int) int {
	handedOver := w.make(ply, m)
	var score int
	if w.state.Partial {
		score = w.bestWall(ply+1, depth)
	} else {
		score = w.expect(ply+1, depth)
	}
	if w.pos.Unmake(); handedOver {
		return -score
	}
	return score
}

// bestWall completes a move. The root's move gets a first look at every wall. Later ones
// take the first, which blocks a capture if any does.
func (w *worker) bestWall(ply, depth int) int {
	f := w.frame(ply)
	f.moves = w.pos.Generate(board.Quiet, w.pos.Generate(board.Noisy, f.moves[:0]))
	wall, best := f.moves[0], -infinity
	for i := 0; ply == 1 && i < len(f.moves); i++ {
		if m := f.moves[i]; w.run.allows(w.state.Move, m) && (!w.stopped || best == -infinity) {
			if score := w.afterThrow(ply, m, 0); score > best {
				wall, best = m, score
			}
		}
	}
	if ply > 1 || depth > 0 {
		best = w.afterThrow(ply, wall, depth)
	}
	w.extendPV(ply, wall)
	return best
}

// expect returns the worth of a position whose die has yet to be thrown.
func (w *worker) expect(ply, depth int) int {
	f := w.frame(ply)
	f.pvLength, w.selectiveDepth = 0, max(w.selectiveDepth, ply)
	if score, over := w.ended(ply); over || w.stopped {
		return score
	}
	if f.moves = w.pos.Generate(board.AllMoves, f.moves[:0]); len(f.moves) == 0 {
		return w.noMovesScore(ply)
	}
	if depth == 0 {
		return w.expectAtHorizon(f.moves)
	}
	var best [board.MaxKinds]int16
	for face, kind := range w.faces {
		best[face] = int16(w.bestOfKind(ply, depth, kind))
	}
	return average(best[:len(w.faces)])
}

// expectAtHorizon takes a move to be worth the evaluation and what it captures.
func (w *worker) expectAtHorizon(moves []board.Move) int {
	var moving board.KindSet
	var gains, best [board.MaxKinds]int16
	pieces := &w.pos.Variant().Pieces
	for _, m := range moves {
		kind := pieces[w.state.Mover(m).Kind()].Base
		gains[kind], moving = max(gains[kind], int16(w.worth.Exchange[w.state.Victim(m)])), moving|board.Kinds(kind)
	}
	eval := w.eval.Evaluate()
	for face, kind := range w.faces {
		if best[face] = -infinity; moving.Has(kind) {
			best[face] = int16(eval + int(gains[kind])*7/8)
		}
	}
	return average(best[:len(w.faces)])
}

// average weighs each face's score. A face without a move has that of the next.
func average(scores []int16) int {
	sum, lowest, highest := 0, infinity, -infinity
	for face := range scores {
		next := face
		for tries := 0; scores[next] == -infinity && tries < len(scores); tries++ {
			next = (next + 1) % len(scores)
		}
		score := int(scores[next])
		sum, lowest, highest = sum+max(-diceCap, min(diceCap, score)), min(lowest, score), max(highest, score)
	}
	switch {
	case lowest >= provenWin:
		return lowest
	case highest <= -provenWin && highest > -infinity:
		return highest
	}
	return sum / len(scores)
}

// bestOfKind returns the best score among one kind's moves, or -infinity if it has none or the search has stopped.
func (w *worker) bestOfKind(ply, depth int, kind board.Kind) int {
	f, pieces := w.frame(ply), &w.pos.Variant().Pieces
	f.keys = f.keys[:0]
	for _, m := range f.moves {
		if pieces[w.state.Mover(m).Kind()].Base == kind && !w.stopped {
			f.keys = append(f.keys, sortKey(w.afterThrow(ply, m, 0), m))
		}
	}
	if len(f.keys) == 0 {
		return -infinity
	}
	if best := int(slices.Max(f.keys) >> 32); depth <= 1 || best >= provenWin {
		return best
	}
	slices.Sort(f.keys)
	best := -infinity
	for _, key := range f.keys[max(0, len(f.keys)-diceBeam):] {
		best = max(best, w.afterThrow(ply, board.Move(key), depth-1))
	}
	return best
}
