package search

import "github.com/mce/mce/board"

// pruneNode tries the ways of showing, without searching every move, on which side of
// the window a node lies.
func (w *worker) pruneNode(n *node) (score int, pruned bool) {
	p := w.profile
	if w.frame(n.ply-1).approach || w.frame(n.ply-2).approach {
		return 0, false
	}

	// Reverse futility: so far ahead that a few plies will not lose it.
	if n.depth <= p.reverseFutilityDepth && n.eval-p.reverseFutility(n.depth, n.improving) >= n.beta {
		return (n.eval + n.beta) / 2, true
	}

	// A search that was a little too shallow has ended far above the window.
	if e, target := &n.entry, n.beta+p.margin(shallowCutMargin); int(e.depth) >= n.depth-3 && e.bound&atLeast != 0 &&
		int(e.score) >= target && !isProven(int(e.score)) {
		return target, true
	}

	if n.depth >= nullDepth && n.eval >= n.beta && w.mayPass(n.ply) {
		if score, holds := w.nullMove(n); holds {
			return score, true
		}
	}
	if n.depth >= probCutDepth {
		return w.probCut(n)
	}
	return 0, false
}

func (p *profile) reverseFutility(depth int, improving bool) int {
	return p.margin(reverseFutilityMargin*(2*depth-count(improving))/2 + reverseFutilityGrowth*depth*depth)
}

// mayPass bars the null move twice in a row, and where zugzwang is likely.
func (w *worker) mayPass(ply int) bool {
	s := w.state
	officers := s.Total[s.Side&1] - s.Count[board.NewPiece(s.Side, board.Pawn)] - 1
	return w.profile.passes && s.Move != board.NoMove && officers > 0 && ply >= w.nullBarredUntil
}

// nullMove fails high if the side stays ahead even when it passes.
func (w *worker) nullMove(n *node) (score int, holds bool) {
	lead := min(3, (n.eval-n.beta)/w.profile.margin(nullLeadPerPly))
	depth := n.depth - 1 - nullReduction - n.depth/nullDepthDivisor - lead + w.profile.nullCaution
	w.frame(n.ply).doubleExtensions = w.frame(n.ply - 1).doubleExtensions
	score = w.child(w.make(n.ply, board.NoMove), n.beta-1, n.beta, depth, n.ply, false)
	w.pos.Unmake()
	if score < n.beta || w.stopped {
		return 0, w.stopped
	}
	if isProven(score) {
		score = n.beta
	}
	if n.depth < nullVerifiedDepth || w.nullBarredUntil > 0 {
		return score, true
	}
	w.nullBarredUntil = n.ply + 1 + depth*3/4
	verified := w.search(n.beta-1, n.beta, depth, n.ply, false)
	w.nullBarredUntil = 0
	return score, verified >= n.beta
}

// probCut fails high if a capture beats the window by a wide margin in a shallow search.
func (w *worker) probCut(n *node) (score int, holds bool) {
	target := n.beta + w.profile.margin(probCutMargin)
	depth := n.depth - probCutReduction
	if int(n.entry.depth) > depth && int(n.entry.score) < target {
		return 0, false
	}
	moves := w.goodNoisyMoves(n.ply, n.entry.move, target-w.frame(n.ply).eval)
	for m := moves.next(); m != board.NoMove; m = moves.next() {
		handedOver := w.make(n.ply, m)
		if score = w.quiescentChild(handedOver, target-1, target, n.ply, 0); score >= target {
			score = w.child(handedOver, target-1, target, depth, n.ply, !n.cut)
		}
		w.pos.Unmake()
		if w.stopped {
			return 0, true
		}
		if score >= target {
			w.table.store(w.state.Key, n.ply, entry{m, int16(score), int16(n.rawEval), uint8(depth + 1), atLeast, n.entry.wasPV})
			return score, true
		}
	}
	return 0, false
}

func baseReduction(depth, number int) int { return int(reductions[min(depth, 63)][min(number, 63)]) }

// prunesMove reports whether a move is not worth searching. It may also tell the picker
// to skip the remaining quiet moves.
func (w *worker) prunesMove(n *node, c *candidate, alpha int, moves *picker) bool {
	p := w.profile
	if w.state.MustCapture || w.approaches(c.move) {
		return false
	}
	if !c.quiet {
		return w.isFutileNoisy(n, c, alpha) || moves.phase == pickLosers && w.losesMoreThan(c.move, noisyLossPerPly*n.depth)
	}
	if c.number >= (lateMovesBase+n.depth*n.depth)*p.lateMoveScale>>(5-count(n.improving)) {
		moves.dropLateQuiets()
	}
	depth := max(0, n.depth-(baseReduction(n.depth, c.number)-c.history*onePly/p.historyPerPly)/onePly)
	futile := !n.forced && depth <= futilityDepth && w.frame(n.ply).eval+p.margin(futilityBase+futilityPerPly*depth) <= alpha
	discredited := n.depth <= historyPruneDepth && c.history < historyPrunePerPly*n.depth
	if (futile || discredited) && !w.isForcing(n.ply, c.move) {
		// The moves still to come have less history, so of them only the forcing ones are worth a look.
		if moves.phase == pickQuiet && p.runners == 0 && !p.forcesCaptures {
			if n.depth >= keptChecksDepth && p.race == nil {
				moves.keepOnlyChecks()
			} else {
				moves.dropLateQuiets()
			}
		}
		return true
	}
	// A move with a good record seldom hangs a piece, and the test is not cheap.
	return p.quietExchanges && c.history < trustedHistory && w.losesMoreThan(c.move, quietLossPerPly*depth*depth)
}

// isForcing reports whether a quiet move may do more than the evaluation foresees: a check, a runner's step or an offer.
func (w *worker) isForcing(ply int, m board.Move) bool {
	p := w.profile
	return p.runners.Has(w.state.Mover(m).Kind()) || p.forcesCaptures && w.advice(w.frame(ply)).Guarded(m.To()) != 0 ||
		w.pseudoLegal.GivesCheck(m)
}

// isFutileNoisy reports whether even the victim would leave the side far short of alpha.
func (w *worker) isFutileNoisy(n *node, c *candidate, alpha int) bool {
	p := w.profile
	if !p.exchanges || p.capturesSurprise || n.forced || n.depth > noisyFutilityDepth {
		return false
	}
	margin := p.margin(noisyFutilityBase+noisyFutilityPerPly*n.depth) + c.history/128
	return w.isFutileCapture(c.move, alpha-w.frame(n.ply).eval-margin)
}

// losesMoreThan spares checks, which are how sacrifices begin, as far as the profile allows.
func (w *worker) losesMoreThan(m board.Move, allowed int) bool {
	p := w.profile
	if !p.exchanges || w.pos.ExchangeAtLeast(m, p.loss(allowed)) {
		return false
	}
	return !w.pseudoLegal.GivesCheck(m) || p.checksAbound && !w.pos.ExchangeAtLeast(m, p.loss(allowed)-checkAllowance)
}

// reduction returns how many plies a late move loses. The move is already made.
func (w *worker) reduction(n *node, c *candidate) int {
	if n.depth < 2 || n.ply == 0 && c.number <= 3 || w.profile.forcesCaptures && !c.quiet {
		return 0
	}
	r := baseReduction(n.depth, c.number) - c.history*onePly/w.profile.historyPerPly
	f, easilyRefuted := w.frame(n.ply), w.frame(n.ply+1).cutoffs > 2
	r += onePly * (count(easilyRefuted) + count(!n.improving && !n.forced) + count(n.noisyFirst && c.quiet) -
		count(n.entry.wasPV) - count(w.state.InCheck) - count(!c.quiet) - count(c.sound) - 2*count(f.approach))
	r += cutReduction*count(n.cut) - min(onePly, f.complexity*onePly/complexityPerPly)
	return max(0, min(r/onePly, c.depth-1))
}

// hindsight corrects the depth that a reduced move has left a node, now that its evaluation is known.
func (w *worker) hindsight(n *node) (plies int) {
	f, parent := w.frame(n.ply), w.frame(n.ply-1)
	if parent.reduction == 0 || parent.eval == noScore || f.eval == noScore || parent.side == f.side {
		return 0
	}
	gain := -f.eval - parent.eval
	return count(parent.reduction >= 3 && gain > 0 || gain > hindsightGain) - count(n.depth >= 2 && gain < -w.profile.margin(hindsightMargin))
}

// extend adjusts the depth of a node's first move. If that is the table's move, a
// shallow search without it shows whether it alone holds the position; if others
// fail high too, so does the node.
func (w *worker) extend(n *node, c *candidate) (score int, cutoff bool) {
	e, f := &n.entry, w.frame(n.ply)
	if n.ply >= 2*w.depth || f.excluded != board.NoMove {
		return 0, false
	}
	if w.state.MustCapture && w.pos.CountMoves() == 1 {
		c.depth++
		return 0, false
	}
	// Too shallow for that test, a move that has failed high from far below the window is taken for singular.
	refuted := n.cut && c.move == e.move && e.bound == atLeast
	if refuted && n.depth < guessedSingularDepth && !n.forced && f.eval <= n.alpha-guessedSingularMargin {
		c.depth++
		return 0, false
	}
	if n.depth < singularDepth || c.move != e.move || int(e.depth) < n.depth-3 || e.bound&atLeast == 0 || isProven(int(e.score)) {
		return 0, false
	}
	target := int(e.score) - w.profile.margin(singularMarginPerPly*n.depth)
	f.excluded = c.move
	score = w.search(target-1, target, (n.depth-1)/2, n.ply, n.cut)
	f.excluded, f.pvLength = board.NoMove, 0
	switch {
	case score < target-doubleExtensionLead && !n.isPV && f.doubleExtensions < mostDoubleExtensions:
		c.depth += 2
		f.doubleExtensions++
	case score < target:
		c.depth++
	case target >= n.beta && !n.isPV:
		return target, true
	case int(e.score) >= n.beta || n.cut:
		c.depth--
	}
	return 0, false
}
