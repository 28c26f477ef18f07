package search

import (
	"slices"

	"github.com/mce/mce/board"
)

// A picker hands out a node's moves, likeliest first, and generates them only when
// those before have failed to cut off.
type picker struct {
	w         *worker
	f         *frame
	ply       int
	phase     phase
	tableMove board.Move
	killer    board.Move
	// skipQuiets may be set at any time.
	// onlyChecks keeps the quiet moves to those that check.
	skipQuiets, onlyChecks bool
	// onlyApproaches keeps them to the last steps of a race.
	onlyApproaches bool
	// threshold is what a capture must win to count as good; keepLosers saves the others for last.
	threshold  int
	keepLosers bool
	// deficit, if above 0, drops the captures that could not make it up.
	deficit int
	// left is how many of the frame's keys are not yet picked, and losers how many
	// moves wait at the front of its list.
	left, losers, nextLoser int
	// unpromising is how many keys at the front wait until the others are used up.
	unpromising int
}

type phase uint8

const (
	pickTableMove phase = iota
	generateNoisy
	pickGoodNoisy
	pickKiller
	generateQuiet
	pickQuiet
	pickLosers
)

func (w *worker) allMoves(ply int, tableMove board.Move) picker {
	return picker{w: w, f: w.frame(ply), ply: ply, tableMove: tableMove, keepLosers: true}
}

// goodNoisyMoves picks the captures and promotions that win at least threshold.
func (w *worker) goodNoisyMoves(ply int, tableMove board.Move, threshold int) picker {
	if w.isQuiet(tableMove) {
		tableMove = board.NoMove
	}
	return picker{w: w, f: w.frame(ply), ply: ply, tableMove: tableMove, threshold: threshold, skipQuiets: true}
}

// next returns NoMove when no move is left.
func (p *picker) next() board.Move {
	m := p.pick()
	for p.w.confirms != nil && m != board.NoMove && !p.w.confirms(m) {
		m = p.pick()
	}
	return m
}

func (p *picker) pick() board.Move {
	switch p.phase {
	case pickTableMove:
		p.phase++
		if p.tableMove != board.NoMove && p.w.pos.IsLegal(p.tableMove) {
			return p.tableMove
		}
		fallthrough
	case generateNoisy:
		p.phase = pickGoodNoisy
		p.generateNoisy()
		fallthrough
	case pickGoodNoisy:
		for p.left > 0 {
			m := p.best()
			switch {
			case m == p.tableMove, p.deficit > 0 && p.w.isFutileCapture(m, p.deficit):
			case !p.w.profile.exchanges || p.w.pos.ExchangeAtLeast(m, p.thresholdFor(m)):
				return m
			case p.keepLosers:
				p.f.moves[p.losers] = m
				p.losers++
			}
		}
		p.phase++
		fallthrough
	case pickKiller:
		p.phase = generateQuiet
		if m := p.f.killer; !p.skipQuiets && !p.onlyChecks && m != board.NoMove && m != p.tableMove && p.w.isQuiet(m) && p.w.pos.IsLegal(m) {
			p.killer = m
			return m
		}
		fallthrough
	case generateQuiet:
		if p.phase = pickQuiet; !p.skipQuiets {
			p.generateQuiet()
		}
		fallthrough
	case pickQuiet:
		for p.left > 0 && !p.skipQuiets {
			if m := p.best(); m != p.tableMove && m != p.killer && (!p.onlyApproaches || p.w.approaches(m)) {
				return m
			}
		}
		p.phase++
		fallthrough
	default:
		if p.nextLoser == p.losers {
			return board.NoMove
		}
		p.nextLoser++
		return p.f.moves[p.nextLoser-1]
	}
}

// thresholdFor lets a capture lose a little and still come before the quiet moves: the more, the better its record.
func (p *picker) thresholdFor(m board.Move) int {
	if !p.keepLosers {
		return p.threshold
	}
	byVictim, _ := p.w.noisyHistories(p.ply, m)
	return -captureAllowance - int(*byVictim)/captureHistoryDivisor
}

// sortKey packs a move under its score, so that comparing keys compares scores.
func sortKey(score int, m board.Move) int64 { return int64(score)<<32 | int64(m) }

// victimWeight makes the victim's worth outweigh the capture's history.
const victimWeight = 24

func (p *picker) generateNoisy() {
	w, f := p.w, p.f
	f.moves = w.pseudoLegal.Generate(board.Noisy, f.moves[:0])
	f.keys = f.keys[:0]
	for _, m := range f.moves {
		gain := w.worth.AtStake(w.state, w.state.Victim(m)) + int(w.worth.Exchange[board.NewPiece(board.White, m.Kind())])
		f.keys = append(f.keys, sortKey(victimWeight*gain+w.noisyHistory(p.ply, m), m))
	}
	p.left = len(f.keys)
}

func (p *picker) generateQuiet() {
	w, f := p.w, p.f
	f.moves = w.pseudoLegal.Generate(board.Quiet, f.moves[:p.losers])
	moves := f.moves[p.losers:]
	if p.onlyChecks {
		moves = slices.DeleteFunc(moves, func(m board.Move) bool { return !w.pseudoLegal.GivesCheck(m) })
	}
	f.keys = slices.Grow(f.keys[:0], len(moves))[:len(moves)]
	if w.eval.Promises(moves, f.keys) {
		for i, m := range moves {
			f.keys[i] = sortKey(int(f.keys[i])+w.quietHistory(p.ply, m), m)
		}
		p.left, p.unpromising = len(moves), 0
		return
	}
	p.left, p.unpromising = len(moves), w.scoreQuiets(p.ply, moves, f.keys)
}

// dropLateQuiets skips the quiet moves still to come, but for the last steps of a race.
func (p *picker) dropLateQuiets() {
	if p.w.profile.race == nil {
		p.skipQuiets = true
	} else if !p.onlyApproaches {
		p.onlyApproaches = true
		if p.phase == pickQuiet {
			p.keepOnly(p.w.approaches)
		}
	}
}

func (p *picker) keepOnly(wanted func(board.Move) bool) {
	keys := slices.DeleteFunc(p.f.keys[:p.left], func(key int64) bool { return !wanted(board.Move(key)) })
	p.left, p.unpromising = len(keys), 0
}

// keepOnlyChecks drops the quiet moves still to come that do not check.
func (p *picker) keepOnlyChecks() {
	if !p.onlyChecks && p.phase == pickQuiet {
		p.keepOnly(p.w.pseudoLegal.GivesCheck)
	}
	p.onlyChecks = true
}

// scoreQuiets is quietHistory for a whole list, with credit for a safe check, an offer and leaving a lesser
// piece's attack, and blame for entering one. It puts the moves without a good score first and
// returns their number, so that early picks need not look at them.
func (w *worker) scoreQuiets(ply int, moves []board.Move, keys []int64) (unpromising int) {
	byRoute, bySlot := &w.history.byRoute[w.state.Side&1], &w.history.bySlot[w.state.Side&1]
	f, last, beforeLast := w.frame(ply), w.frame(ply-1).following, w.frame(ply-2).following
	s, slots := w.state, &w.profile.slots
	keys = keys[:len(moves)]
	if len(moves) == 0 {
		return 0
	}
	promising, advice := len(keys)-1, w.advice(f)
	forEscape, forCheck := dangerBonus*count(w.profile.exchanges), safeCheckBonus*count(w.profile.exchanges)
	forOffer := offerBonus * count(w.profile.forcesCaptures)
	for _, m := range moves {
		mover := s.Board[m.From()]
		escapes := advice.Endangered(mover, m.From())
		if mover == board.NoPiece {
			mover, escapes = s.Mover(m), 0
		}
		slot := (int(slots[mover]) + int(m.To())) & (historySlots - 1)
		score := weighHistories(byRoute[route(m)][exposure(advice, m)], bySlot[slot], last[slot], beforeLast[slot])
		guarded := advice.Guarded(m.To())
		score += forEscape*(escapes-advice.Endangered(mover, m.To())) + forCheck*(advice.Checks(mover, m.To())&^guarded) + forOffer*guarded
		// Writing to both ends avoids a branch that could not be predicted.
		keys[unpromising], keys[promising] = sortKey(score, m), sortKey(score, m)
		good := count(score > 0)
		unpromising, promising = unpromising+1-good, promising-good
	}
	return unpromising
}

// best takes out the highest key. One pass without branches beats sorting, since most
// nodes use only their first few moves.
func (p *picker) best() board.Move {
	if p.left <= p.unpromising {
		p.unpromising = 0
	}
	p.left--
	top := p.f.keys[p.left]
	keys := p.f.keys[p.unpromising:p.left]
	for i, key := range keys {
		keys[i], top = min(key, top), max(key, top)
	}
	return board.Move(top)
}
