package search

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/eval/threats"
)

// History is kept by slot: a piece with its destination. Games with more of those than
// there are slots share some. Four times as many would need sixteen times the memory, and save shogi no nodes.
const (
	historySlots = 1 << 10
	// noSlot stands for a null move, and for the moves before the root.
	noSlot = historySlots - 1

	routes        = 1 << 13
	victimClasses = 8
)

type slotTable [historySlots]int16

// history is what one thread has learned about moves and about its own evaluation.
type history struct {
	// byRoute goes by a move's squares and by whether each is attacked. Only bySlot tells one drop from another.
	byRoute  [2][routes][4]int16
	bySlot   [2]slotTable
	captures [historySlots][victimClasses]int16
	// following scores a quiet move by the one or two steps before it, and replies a noisy one by the last.
	following, replies [historySlots]slotTable
	corrections        corrections
}

// nudge moves a counter towards limit, the more slowly the nearer it is.
func nudge(counter *int16, bonus, limit int) {
	*counter += int16(bonus - int(*counter)*max(bonus, -bonus)/limit)
}

func (w *worker) slot(piece board.Piece, m board.Move) int {
	return (int(w.profile.slots[piece]) + int(m.To())) & (historySlots - 1)
}

// route folds a move's squares into an index, which is unique on boards of up to 64 squares.
func route(m board.Move) int { return int(m&1023^m>>4&^63) & (routes - 1) }

// frames has two blank entries ahead of the root's, so that every node can look back.
const framesBeforeRoot = 2

func (w *worker) frame(ply int) *frame { return &w.frames[ply+framesBeforeRoot] }

// advice says what the other side attacks. It is worked out when a node first needs it.
func (w *worker) advice(f *frame) *threats.Advice {
	if f.advisedKey != w.state.Key && w.profile.takesAdvice {
		f.advisedKey = w.state.Key
		w.finder.Advise(w.pos, &f.advice)
	}
	return &f.advice
}

// exposure numbers the four ways in which a move's squares can be attacked.
func exposure(advice *threats.Advice, m board.Move) int {
	return (2*advice.Guarded(m.From()) + advice.Guarded(m.To())) & 3
}

func (w *worker) routeHistory(ply int, m board.Move) *int16 {
	return &w.history.byRoute[w.state.Side&1][route(m)][exposure(w.advice(w.frame(ply)), m)]
}

// weighHistories counts the first two for less, since they say much the same.
func weighHistories(byRoute, bySlot, afterLast, afterBeforeLast int16) int {
	return (int(byRoute)+int(bySlot))*2/3 + int(afterLast) + int(afterBeforeLast)
}

func (w *worker) quietHistory(ply int, m board.Move) int {
	slot := w.slot(w.state.Mover(m), m)
	return weighHistories(*w.routeHistory(ply, m), w.history.bySlot[w.state.Side&1][slot],
		w.frame(ply - 1).following[slot], w.frame(ply - 2).following[slot])
}

func (w *worker) noisyHistories(ply int, m board.Move) (byVictim, afterLast *int16) {
	slot := w.slot(w.state.Mover(m), m)
	return &w.history.captures[slot][w.state.Victim(m).Kind()%victimClasses], &w.history.replies[w.frame(ply-1).slot&(historySlots-1)][slot]
}

func (w *worker) noisyHistory(ply int, m board.Move) int {
	byVictim, afterLast := w.noisyHistories(ply, m)
	return (int(*byVictim) + int(*afterLast)) * 3 / 4
}

func (w *worker) rewardNoisy(ply int, m board.Move, bonus int) {
	byVictim, afterLast := w.noisyHistories(ply, m)
	nudge(byVictim, bonus, historyLimit)
	nudge(afterLast, bonus, historyLimit)
}

func (w *worker) rewardQuiet(ply int, m board.Move, bonus int) {
	slot := w.slot(w.state.Mover(m), m)
	nudge(w.routeHistory(ply, m), bonus, historyLimit)
	nudge(&w.history.bySlot[w.state.Side&1][slot], bonus, historyLimit)
	w.rewardContinuation(ply, slot, bonus)
}

func (w *worker) rewardContinuation(ply, slot, bonus int) {
	nudge(&w.frame(ply - 1).following[slot], bonus, historyLimit)
	nudge(&w.frame(ply - 2).following[slot], bonus, historyLimit)
}

func (w *worker) historyBonus(depth int) int {
	return min(mostHistoryBonus, historyBonusBase+historyBonusPerPly*depth) * w.profile.historyPace >> 4
}

// learnFromCutoff rewards the move that failed high and blames those tried before it.
func (w *worker) learnFromCutoff(ply, depth int, best board.Move) {
	f := w.frame(ply)
	bonus := w.historyBonus(depth)
	quiet := w.isQuiet(best)
	if quiet {
		f.killer = best
		w.rewardQuiet(ply, best, bonus)
	} else {
		w.rewardNoisy(ply, best, bonus)
	}
	malus := bonus * historyMalus / 16
	for _, m := range f.tried[:f.triedCount] {
		if !w.isQuiet(m) {
			w.rewardNoisy(ply, m, -malus)
		} else if quiet {
			w.rewardQuiet(ply, m, -malus)
		}
	}
}

func (w *worker) isQuiet(m board.Move) bool {
	return w.state.Victim(m) == board.NoPiece && !m.IsPromotion()
}
