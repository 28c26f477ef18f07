package search

import (
	"cmp"
	"time"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// Clock is the mover's side of a chess clock.
type Clock struct {
	// Left may be zero or negative. Increment is credited after the move.
	Left, Increment time.Duration
	// MovesToGo is the number of moves until time is added, or 0 if none will be.
	MovesToGo int
}

const (
	// reservedMoves is for how many moves the overhead is kept back beyond the increment.
	reservedMoves = 12
	// The hard limit is this many soft ones, but no more than a share of the clock.
	hardPerSoft = 5
	hardShare   = 0.6

	// A busy machine can keep a move waiting for a fifth of a second.
	leastMargin, mostMargin = 250 * time.Millisecond, 500 * time.Millisecond

	unlimited = time.Duration(1<<63 - 1)
)

// usualPlan is over how many moves the clock of a game of chess is best spread.
const usualPlan, shortestPlan, longestPlan = 34, 12, 42

// plannedMoves goes by when games are decided: later on a larger board, and sooner under rules that leave no slow endings.
func plannedMoves(v *variants.Variant) int {
	// Where every move captures, the game is solved once a third of the pieces are gone.
	if !v.HasObjective() && !v.Drops.Allowed && !v.AnyStep(func(s variants.Step) bool { return s.Moves }) {
		return max(v.Board.Files*v.Board.Ranks/6, 2)
	}
	moves := min(usualPlan*v.Board.Files*v.Board.Ranks/64, longestPlan)
	if v.Drops.FromCaptures || v.Captures.Explode || v.Captures.Forced || v.Royalty.CountsChecks {
		moves = moves * 2 / 3
	}
	return max(moves, shortestPlan)
}

// movesLeft expects a game that has outlasted its plan to go on for long.
func (p *profile) movesLeft(s *board.State) int {
	return max(p.plannedMoves, min(int(s.MoveNumber), usualPlan))
}

// UsualPace is the Pace that plays best.
const UsualPace = 100

// Margin returns how much to keep back of a time that a move must not pass, and that comes anew with each.
func Margin(period time.Duration) time.Duration {
	return min(leastMargin+period/20, period*9/10, mostMargin)
}

// NodeTime returns the time that so many nodes stand for, at a rate in nodes to the millisecond.
func NodeTime(nodes uint64, rate int) time.Duration {
	return time.Duration(float64(nodes) / float64(rate) * float64(time.Millisecond))
}

// A timer decides when a search has had its time. It stops at the hard limit whatever
// happens, and starts no iteration past the soft one, which bends to how sure the search is.
type timer struct {
	began time.Time
	// read returns the time used, by the wall clock or by nodes.
	read func() time.Duration
	// started is the reading at which the mover's clock began to run: above 0 after pondering.
	started    time.Duration
	ponderHit  <-chan struct{}
	soft, hard time.Duration
	// free is the time that is lost if it is not used.
	free time.Duration
	// enough is the soft limit as the last iteration has bent it.
	enough time.Duration

	lastBest  board.Move
	lastScore int
	stableFor int
}

// newTimer spreads the clock over so many moves.
func newTimer(req *Request, moves int) timer {
	now := time.Now()
	t := timer{began: now, read: func() time.Duration { return time.Since(now) }, ponderHit: req.PonderHit}
	t.soft, t.hard, t.enough = unlimited, unlimited, unlimited
	overhead := req.Overhead
	if req.NodesPerMillisecond > 0 {
		overhead = 0
	}
	if clock := req.Clock; clock != nil {
		t.soft, t.hard = clock.budget(moves, overhead, cmp.Or(req.Pace, UsualPace))
		if b := req.Byoyomi; b > 0 {
			// A clock below 0 has eaten into the byoyomi.
			t.free = max(0, b+min(0, clock.Left)-overhead-Margin(b))
			t.hard += t.free
		}
	}
	if req.MoveTime > 0 {
		t.hard = min(t.hard, max(req.MoveTime-overhead, req.MoveTime/2))
	}
	return t
}

func (c *Clock) budget(moves int, overhead time.Duration, pace int) (soft, hard time.Duration) {
	if c.MovesToGo > 0 {
		moves = min(moves, c.MovesToGo+1)
	}
	increment := max(0, c.Increment)
	reserve := overhead + time.Duration(min(moves-1, reservedMoves))*max(0, overhead-increment)
	usable := max(0, c.Left-reserve, (c.Left-overhead)/4)
	soft = (usable/time.Duration(moves) + increment*2/3) / UsualPace * time.Duration(pace)
	hard = min(soft*hardPerSoft, time.Duration(float64(usable)*hardShare))
	return min(soft, hard), hard
}

func (t *timer) elapsed() time.Duration { return time.Since(t.began) }

// pondering reports whether the limits are still held back.
func (t *timer) pondering() bool {
	select {
	case <-t.ponderHit:
		t.ponderHit, t.started = nil, t.read()
	default:
	}
	return t.ponderHit != nil
}

func (t *timer) pastHardLimit() bool { return t.pastShareOfHardLimit(1) }

// pastShareOfHardLimit reports whether one of so many equal shares of the time is used up.
func (t *timer) pastShareOfHardLimit(shares int) bool {
	switch {
	case t.hard == unlimited || t.pondering():
		return false
	case t.started > t.hard:
		// Pondering has already given the move more than it would ever get.
		return true
	}
	return t.read()-t.started >= t.hard/time.Duration(shares)
}

// pastSoftLimit is asked after each iteration. effort is the share of all nodes that
// went into the best move.
func (t *timer) pastSoftLimit(best board.Move, score int, effort float64, obvious bool) bool {
	if t.stableFor++; best != t.lastBest {
		t.stableFor = 0
	}
	fall := float64(max(-20, min(60, t.lastScore-score)))
	t.lastBest, t.lastScore = best, score
	if t.soft == unlimited || t.pondering() {
		return false
	}
	doubt := (1.34 - 0.09*float64(min(t.stableFor, 7))) * (1 + fall/120) * (1.6 - effort)
	t.enough = time.Duration(float64(t.soft) * doubt)
	return obvious || t.read()-t.free >= t.enough
}

// An iteration is broken off if the best move has lost less than steadyFall, and the soft limit is passed by a quarter.
const steadyFall = 15

// confirmedLate is asked when the first move of an iteration has its score. The others seldom beat one that has held.
func (t *timer) confirmedLate(best board.Move, score int) bool {
	held := best == t.lastBest && score > t.lastScore-steadyFall && !isProven(score)
	return held && t.enough != unlimited && t.read()-t.free > t.enough+t.enough/4
}
