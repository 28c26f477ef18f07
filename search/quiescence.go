package search

import "github.com/mce/mce/board"

func (w *worker) quiescentChild(handedOver bool, alpha, beta, ply, depth int) int {
	if handedOver {
		return -w.quiesce(-beta, -alpha, ply+1, depth-1)
	}
	return w.quiesce(alpha, beta, ply+1, depth-1)
}

// quiesce searches captures until the position is calm enough to evaluate. A side
// that has no free choice cannot rest on the evaluation, and tries its other moves too.
// depth counts down from 0; at 1, quiet checks are searched as well.
func (w *worker) quiesce(alpha, beta, ply, depth int) int {
	s, f := w.state, w.frame(ply)
	isPV := beta-alpha > 1
	f.pvLength = 0
	if score, over := w.ended(ply); over {
		return score
	}
	w.selectiveDepth = max(w.selectiveDepth, ply)
	e := w.table.probe(s.Key, ply)
	if !isPV && e.bound.settles(int(e.score), beta) {
		return int(e.score)
	}
	if w.placesDuck(ply) {
		return w.searchDucks(&node{alpha: alpha, beta: beta, depth: min(depth, 0), ply: ply, isPV: isPV, entry: e})
	}

	// Compulsory captures leave no way to stop, so far down only a line without choices is followed.
	if s.MustCapture && depth <= -forcedChoicePlies && w.pos.CountMoves() > 1 {
		return w.eval.Evaluate()
	}
	forced := s.InCheck || s.MustCapture || s.Partial
	best, rawEval := -infinity, noScore
	if f.side, f.eval = s.Side, noScore; !forced {
		rawEval = w.staticEval(ply, &e, alpha, beta)
		if best = refined(f.eval, &e); best >= beta {
			if e.bound == 0 && rawEval != noScore {
				w.table.store(s.Key, ply, entry{score: int16(best), eval: int16(rawEval), bound: atLeast})
			}
			return best
		}
		if -depth >= w.profile.capturePlies {
			return best
		}
		alpha = max(alpha, best)
	}

	moves := w.goodNoisyMoves(ply, e.move, 0)
	if forced {
		moves = w.allMoves(ply, e.move)
	}
	// Where checks are counted, the last one wins outright.
	moves.onlyChecks = !forced && (depth > 0 || s.ChecksLeft[s.Side&1] == 1)
	moves.skipQuiets = !forced && !moves.onlyChecks
	if !forced && !w.profile.capturesSurprise {
		moves.deficit = alpha - f.eval - w.profile.margin(quiescenceMargin)
	}
	bestMove, number := board.NoMove, 0
	for m := moves.next(); m != board.NoMove; m = moves.next() {
		if number++; !forced && w.skipsAtHorizon(m, number, moves.phase == pickQuiet) {
			continue
		}
		score := w.quiescentChild(w.make(ply, m), alpha, beta, ply, min(depth, 0))
		w.pos.Unmake()
		if w.stopped {
			return 0
		}
		if best = max(best, score); score > alpha {
			if alpha, bestMove = score, m; isPV {
				w.extendPV(ply, m)
			}
			if score >= beta {
				break
			}
		}
		if forced && best > -provenWin {
			moves.skipQuiets = true
		}
	}
	if best == -infinity {
		return w.noMovesScore(ply)
	}
	b := atMost
	if best >= beta {
		b = atLeast
	}
	w.table.store(s.Key, ply, entry{bestMove, int16(best), int16(rawEval), 0, b, e.wasPV})
	return best
}

// skipsAtHorizon drops a check that loses material, and a late capture that neither checks nor takes back.
func (w *worker) skipsAtHorizon(m board.Move, number int, isQuietCheck bool) bool {
	switch p := w.profile; {
	case !p.exchanges:
		return false
	case isQuietCheck:
		return !p.checksCount && !w.pos.ExchangeAtLeast(m, 0)
	}
	return number > quiescenceMoves && m.To() != w.state.Move.To() && !w.pseudoLegal.GivesCheck(m)
}

func (w *worker) isFutileCapture(m board.Move, deficit int) bool {
	return w.worth.AtStake(w.state, w.state.Victim(m)) <= deficit && !m.IsPromotion() && !w.pseudoLegal.GivesCheck(m)
}
