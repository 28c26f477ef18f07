package search

import (
	"cmp"
	"slices"
	"time"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
	"github.com/mce/mce/eval"
)

// A rootMove is a first step with what the search has found of it.
type rootMove struct {
	move board.Move
	// score and pv come from the last search that was exact or failed high.
	score    int
	pv       [maxPly + 1]board.Move
	pvLength int
	nodes    uint64
}

// allows reports whether the request lets a move begin with these steps.
func (r *run) allows(steps ...board.Move) bool {
	return len(r.Moves) == 0 || slices.ContainsFunc(r.Moves, func(allowed []board.Move) bool {
		return len(allowed) >= len(steps) && slices.Equal(allowed[:len(steps)], steps)
	})
}

func (w *worker) findRootMoves() {
	w.roots = w.roots[:0]
	moves := w.allMoves(0, w.table.probe(w.state.Key, 0).move)
	for m := moves.next(); m != board.NoMove; m = moves.next() {
		if w.run.allows(m) {
			w.roots = append(w.roots, rootMove{move: m, score: noScore})
		}
	}
}

// rootScore scores the root without searching it.
func (w *worker) rootScore() Score {
	if w.pos.CountMoves() == 0 {
		return Score(w.noMovesScore(0))
	}
	return Score(w.eval.Evaluate())
}

func (w *worker) lines() int { return max(1, min(w.run.Lines, len(w.roots))) }

// deepen searches one ply deeper at a time until it is stopped. Only the main worker
// reports and decides when to stop; the others help by filling the table.
func (w *worker) deepen() {
	r := w.run
	for w.depth = 1; w.depth <= MaxDepth && !w.stopped; w.depth++ {
		for line := 0; line < w.lines() && !w.stopped; line++ {
			w.aspire(line)
		}
		if w.stopped {
			break
		}
		slices.SortStableFunc(w.roots[:w.lines()], byScore)
		if w.completed = w.depth; !w.isMain {
			continue
		}
		w.nextPoll = w.nodes
		proved := r.Mate > 0 && w.faces == nil && w.proveMate()
		if r.OnReport != nil {
			r.publish(w.report())
		}
		w.stopped = w.stopped || w.fault != nil || proved || w.hasSearchedEnough()
	}
	w.shareCounts()
}

func (w *worker) hasSearchedEnough() bool {
	r, best := w.run, &w.roots[0]
	if r.Depth > 0 && w.depth >= r.Depth || r.SoftNodes > 0 && w.nodes >= r.SoftNodes || r.Mate > 0 && w.mateIsSettled() {
		return true
	}
	// A clock is not spent on a forced move, or on a mate that deeper searches have not shortened.
	obvious := len(w.roots) == 1 && !core.HasSecondSteps(w.pos.Variant()) && w.depth >= aspirationDepth ||
		best.score >= win-maxPly && w.depth >= 2*(win-best.score)+aspirationDepth
	return r.timer.pastSoftLimit(best.move, best.score, float64(best.nodes)/float64(max(1, w.nodes)), obvious)
}

func byScore(a, b rootMove) int { return cmp.Compare(b.score, a.score) }

// aspire finds the best of the moves from line on, in a narrow window around its last
// score that widens whenever the result falls outside.
func (w *worker) aspire(line int) {
	alpha, beta := -infinity, infinity
	window := aspirationWindow * w.profile.windowScale
	if last := w.roots[line].score; w.depth >= aspirationDepth && !isProven(last) && w.faces == nil {
		window += last * last / 16384
		alpha, beta = max(alpha, last-window), min(beta, last+window)
	}
	for depth := w.depth; ; window += window / 2 {
		score := w.searchRoot(line, alpha, beta, depth)
		switch {
		case w.stopped:
			return
		case score <= alpha:
			alpha, beta, depth = max(-infinity, score-window), (alpha+beta)/2+1, w.depth
		case score >= beta:
			beta, depth = min(infinity, score+window), max(depth-1, w.depth-3, 1)
		default:
			return
		}
		if isProven(score) {
			alpha, beta, depth = -infinity, infinity, w.depth
		}
	}
}

// announceAfter is how long a search runs before it names each root move.
const announceAfter = 3 * time.Second

// searchRoot searches the moves from line on, and brings the best to the front.
func (w *worker) searchRoot(line, alpha, beta, depth int) (best int) {
	n := node{alpha: alpha, beta: beta, depth: depth, isPV: true, entry: noEntry}
	n.entry.wasPV = true
	w.evaluate(&n)
	w.frame(1).cutoffs, w.frame(2).cutoffs = 0, 0
	best = -infinity
	roots := w.roots[line:]
	if w.run.scoresAll {
		roots = roots[:1]
	}
	for i := range roots {
		root := &roots[i]
		if r := w.run; w.isMain && r.OnRootMove != nil && r.timer.elapsed() > announceAfter {
			r.OnRootMove(w.depth, line+i+1, root.move)
		}
		before := w.nodes
		var score int
		if w.faces == nil {
			c := candidate{move: root.move, number: i + 1, quiet: w.isQuiet(root.move), depth: depth - 1}
			if c.quiet {
				c.history = w.quietHistory(0, root.move)
			}
			score = w.searchMove(&n, &c, alpha, best)
		} else {
			score = w.afterThrow(0, root.move, depth-1)
		}
		if root.nodes += w.nodes - before; w.stopped {
			break
		}
		if best = max(best, score); score > alpha {
			alpha = score
			w.promote(roots, i, score, score >= beta)
			w.stopped = i == 0 && w.isMain && w.lines() == 1 && w.depth >= aspirationDepth && w.run.timer.confirmedLate(roots[0].move, score)
			if score >= beta || w.stopped {
				break
			}
		}
	}
	if line == 0 && !w.stopped && best > n.alpha && len(w.run.Moves) == 0 && w.faces == nil {
		w.record(&n, best, roots[0].move)
	}
	return best
}

// promote notes a move's score and line, and moves it to the front.
func (w *worker) promote(roots []rootMove, i, score int, failedHigh bool) {
	root := roots[i]
	w.extendPV(0, root.move)
	f := w.frame(0)
	root.score, root.pv, root.pvLength = score, f.pv, f.pvLength
	if failedHigh && isProven(score) {
		// A bound is no mate distance. The next pass finds that; until then it is a large lead.
		root.score = max(-eval.Limit, min(eval.Limit, score))
	}
	copy(roots[1:i+1], roots[:i])
	roots[0] = root
}

func (w *worker) report() Report {
	w.shareCounts()
	report := Report{
		Depth: max(1, w.completed), SelectiveDepth: max(1, w.completed, w.selectiveDepth),
		Nodes: w.run.nodes(), Elapsed: w.run.timer.elapsed(), HashFull: w.table.fullness(),
	}
	for _, other := range w.run.searcher.workers {
		report.TablebaseHits += other.sharedHits.Load()
	}
	w.fault = cmp.Or(w.fault, w.pos.Fault())
	report.Faults = w.run.searcher.tableFaults(w.fault)
	for i := range w.roots[:w.lines()] {
		root := &w.roots[i]
		line := Line{w.probing.shown(root.score), slices.Clone(root.pv[:root.pvLength])}
		if root.score == noScore {
			line = Line{w.rootScore(), []board.Move{root.move}}
		}
		if len(line.Steps) == 1 {
			line.Steps = w.completeMove(root.move)
		}
		report.Lines = append(report.Lines, line)
	}
	return report
}

// completeMove adds the second step to a move that needs one and has none yet.
func (w *worker) completeMove(first board.Move) []board.Move {
	steps := []board.Move{first}
	w.pos.Make(first)
	defer w.pos.Unmake()
	if w.state.Partial {
		for _, m := range w.pos.Generate(board.AllMoves, nil) {
			if w.run.allows(first, m) {
				return append(steps, m)
			}
		}
	}
	return steps
}
