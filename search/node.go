package search

import "github.com/mce/mce/board"

// A node is one call of search. It lives on the stack.
type node struct {
	alpha, beta, depth, ply int
	// isPV nodes have an open window; cut nodes are expected to fail high.
	isPV, cut bool
	// improving is set if the side's evaluation has risen since its last move.
	improving bool
	// forced is set when the side has no free choice: in check, bound to capture, or in mid-move.
	forced bool
	// noisyFirst is set if the table's move captures or promotes.
	noisyFirst bool
	entry      entry
	// rawEval is the evaluator's word; eval is corrected, and refined by the table.
	rawEval, eval int
}

// child searches the position after a step. Score and window turn round only if the
// turn changed sides. The rest of a step that is under way costs no depth.
func (w *worker) child(handedOver bool, alpha, beta, depth, ply int, cut bool) int {
	if handedOver {
		return -w.search(-beta, -alpha, depth, ply+1, cut)
	}
	return w.search(alpha, beta, depth+count(w.state.Partial || w.state.Extras.FollowUp != 0), ply+1, !cut && beta-alpha == 1)
}

// search returns the score of the position, or a bound on it if that lies outside the window.
func (w *worker) search(alpha, beta, depth, ply int, cut bool) int {
	// 1. At the horizon, settle the captures. After a pass, a check may be the threat.
	if depth <= 0 {
		return w.quiesce(alpha, beta, ply, count(w.state.Move == board.NoMove))
	}
	s, f := w.state, w.frame(ply)
	n := node{isPV: beta-alpha > 1, cut: cut, depth: min(depth, maxPly-1), ply: ply}
	f.pvLength = 0

	// 2. The game may be over, or a quicker win already known.
	if score, over := w.ended(ply); over {
		return score
	}
	if n.alpha, n.beta = max(alpha, ply-win), min(beta, win-ply); n.alpha >= n.beta {
		return n.alpha
	}

	// 3. The table may have the answer. Near a draw by move count its scores are stale.
	n.entry = noEntry
	if f.excluded == board.NoMove {
		n.entry = w.table.probe(s.Key, ply)
		score := int(n.entry.score)
		if !n.isPV && int(n.entry.depth) >= n.depth && n.entry.bound.settles(score, n.beta) && w.rules.Staleness(s) < staleTable {
			return score
		}
	}
	n.entry.wasPV = n.entry.wasPV || n.isPV

	// 4. Look the position up in the tablebases, or else evaluate it.
	if f.excluded == board.NoMove {
		if score, settled := w.probe(&n); settled {
			return score
		}
	}
	if w.evaluate(&n); f.excluded == board.NoMove {
		n.depth += w.hindsight(&n)
	}
	w.frame(ply+2).killer, w.frame(ply+2).cutoffs = board.NoMove, 0

	// 5. Prune the whole node, if it is far from the window.
	if !n.isPV && !n.forced && f.excluded == board.NoMove && !isProven(n.beta) {
		// A pruned node records no result, and would be evaluated again in each iteration.
		if n.entry.bound == 0 && n.entry.eval == noScore && n.rawEval != noScore {
			w.table.store(s.Key, ply, entry{eval: int16(n.rawEval)})
		}
		if score, pruned := w.pruneNode(&n); pruned {
			return score
		}
	}

	// 6. With no move to try first, a shallower search finds one cheaply.
	if n.depth >= iirDepth && n.entry.move == board.NoMove && (n.isPV || n.cut) && f.excluded == board.NoMove {
		n.depth--
	}

	// 7. Search the moves.
	if w.placesDuck(ply) {
		return w.searchDucks(&n)
	}
	return w.searchMoves(&n)
}

// staleTable is the staleness, of 256, from which stored scores are not trusted.
const staleTable = 230

func (w *worker) evaluate(n *node) {
	s, f := w.state, w.frame(n.ply)
	n.forced = s.InCheck || s.MustCapture || s.Partial
	f.side, f.complexity, f.eval, n.rawEval, n.eval = s.Side, 0, noScore, noScore, noScore
	if n.forced {
		return
	}
	slack := infinity
	if !n.isPV && n.depth <= estimateDepth {
		slack = w.profile.reverseFutility(n.depth, false)
	}
	n.rawEval = w.staticEval(n.ply, &n.entry, n.alpha-slack, n.beta+slack)
	n.eval = refined(f.eval, &n.entry)
	n.improving = true
	for back := n.ply - 2; back >= max(0, n.ply-4); back -= 2 {
		if earlier := w.frame(back); earlier.eval != noScore && earlier.side == s.Side {
			n.improving = f.eval > earlier.eval
			break
		}
	}
}

// staticEval sets the frame's evaluation and returns what the table may keep of it. An
// estimate will do if the truth is surely not between low and high.
func (w *worker) staticEval(ply int, e *entry, low, high int) (raw int) {
	f, parent := w.frame(ply), w.frame(ply-1)
	if raw = int(e.eval); raw == noScore {
		if parent.eval != noScore && parent.side != f.side {
			if guess, doubt := w.eval.Estimate(parent.eval); guess+doubt <= low || guess-doubt >= high {
				f.eval = guess
				return noScore
			}
		}
		raw = w.eval.Evaluate()
	}
	f.eval = w.corrected(raw, ply)
	return raw
}

// refined prefers a stored score to the static evaluation, where its bound allows.
func refined(eval int, e *entry) int {
	if score := int(e.score); !isProven(score) && e.bound.settles(score, eval) {
		return score
	}
	return eval
}

func (w *worker) searchMoves(n *node) int {
	f := w.frame(n.ply)
	alpha, best, bestMove, number := n.alpha, -infinity, board.NoMove, 0
	moves := w.allMoves(n.ply, n.entry.move)
	n.noisyFirst = n.entry.move != board.NoMove && !w.isQuiet(n.entry.move)
	for m := moves.next(); m != board.NoMove; m = moves.next() {
		if m == f.excluded || n.ply == 1 && w.state.Partial && !w.run.allows(w.state.Move, m) {
			continue
		}
		number++
		c := candidate{move: m, number: number, quiet: w.isQuiet(m), depth: n.depth - 1}
		if c.quiet {
			c.history = w.quietHistory(n.ply, m)
		} else {
			c.history, c.sound = w.noisyHistory(n.ply, m), w.profile.exchanges && moves.phase != pickLosers
		}

		// 8. Once some move avoids a loss, skip those that promise too little.
		if best > -provenWin && w.prunesMove(n, &c, alpha, &moves) {
			continue
		}

		// 9. Extend a move that is much better than all the others.
		f.doubleExtensions = w.frame(n.ply - 1).doubleExtensions
		if number == 1 {
			if score, cutoff := w.extend(n, &c); cutoff {
				return score
			}
			f.triedCount = 0
		}

		// 10. Search it.
		score := w.searchMove(n, &c, alpha, best)
		if w.stopped {
			return 0
		}
		if best = max(best, score); score > alpha {
			if alpha, bestMove = score, m; n.isPV {
				w.extendPV(n.ply, m)
			}
			if score >= n.beta {
				f.cutoffs++
				// A cutoff that the evaluation did not foresee, or a clear one, teaches more.
				w.learnFromCutoff(n.ply, n.depth+count(f.eval != noScore && f.eval <= n.alpha)+count(score > n.beta+clearCutMargin), m)
				// A shallow search overrates its lead.
				if !isProven(best) && !isProven(n.beta) {
					best = (best*n.depth + n.beta) / (n.depth + 1)
				}
				break
			}
		} else if f.triedCount < len(f.tried) {
			f.tried[f.triedCount] = m
			f.triedCount++
		}
	}

	// 11. Record the result.
	switch {
	case number == 0 && f.excluded != board.NoMove:
		return n.alpha
	case number == 0:
		return w.noMovesScore(n.ply)
	case f.excluded == board.NoMove:
		w.record(n, best, bestMove)
	}
	return best
}

// A candidate is a move about to be searched.
type candidate struct {
	move                   board.Move
	number, history, depth int
	// sound is set for a noisy move that does not lose its exchange.
	quiet, sound bool
}

// searchMove gives the first move the whole window. The others are first tried with
// a null window, late ones at a reduced depth too, and again in full if they surprise.
func (w *worker) searchMove(n *node, c *candidate, alpha, best int) (score int) {
	handedOver := w.make(n.ply, c.move)
	depth := c.depth
	if c.number > 1 {
		f := w.frame(n.ply)
		f.reduction = w.reduction(n, c)
		reduced := depth - f.reduction
		score = w.child(handedOver, alpha, alpha+1, reduced, n.ply, reduced < depth || !n.cut)
		if f.reduction = 0; score > alpha && reduced < depth {
			depth += count(score > best+w.profile.margin(deeperMargin)+2*depth) - count(score < best+shallowerMargin && n.ply > 0)
			if depth > reduced {
				score = w.child(handedOver, alpha, alpha+1, depth, n.ply, !n.cut)
				if c.quiet {
					w.rewardContinuation(n.ply, f.slot, w.historyBonus(depth)*(2*count(score > alpha)-1))
				}
			}
		}
	}
	if c.number == 1 || n.isPV && score > alpha {
		score = w.child(handedOver, alpha, n.beta, depth, n.ply, !n.isPV && !n.cut)
	}
	w.pos.Unmake()
	return score
}

func (w *worker) record(n *node, best int, bestMove board.Move) {
	b := exact
	if best >= n.beta {
		b = atLeast
	} else if bestMove == board.NoMove {
		b = atMost
	}
	w.table.store(w.state.Key, n.ply, entry{bestMove, int16(best), int16(n.rawEval), uint8(n.depth), b, n.entry.wasPV})
	if eval := w.frame(n.ply).eval; n.rawEval != noScore && b.settles(best, eval) && (bestMove == board.NoMove || w.isQuiet(bestMove)) {
		w.learnCorrection(n.ply, n.depth, best-eval)
	}
}
