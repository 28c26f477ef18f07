package search

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

func TestTableKeepsEntriesAndMateDistances(t *testing.T) {
	tt, err := newTable(1, nil)
	require.NoError(t, err)
	const key = 0x9d39247e33776d41
	assert.Equal(t, noEntry, tt.probe(key, 0))

	largest := board.NewMove(board.PlaceWall, board.MaxSquares-1, board.MaxSquares-2).Becoming(62)
	stored := entry{largest, win - 10, -321, 17, atLeast, true}
	tt.store(key, 4, stored)
	assert.Equal(t, stored, tt.probe(key, 4))
	assert.EqualValues(t, win-8, tt.probe(key, 2).score, "the same mate, found two plies nearer the root")
	assert.Equal(t, noEntry, tt.probe(key^1, 4))

	tt.store(key, 4, entry{score: 5, depth: 2, bound: atMost})
	assert.Equal(t, stored, tt.probe(key, 4), "a shallow bound does not replace a deep one")

	slot := &tt.bucket(key)[0]
	slot.data.Store(slot.data.Load() ^ 1<<50)
	assert.Equal(t, noEntry, tt.probe(key, 4), "a torn slot matches nothing")
}

func TestBudgetNeverSpendsTheClock(t *testing.T) {
	const overhead = 10 * time.Millisecond
	for _, left := range []time.Duration{-time.Second, 0, time.Millisecond, 15 * time.Millisecond, time.Second, time.Hour} {
		for _, increment := range []time.Duration{0, 10 * time.Millisecond, time.Minute} {
			for _, movesToGo := range []int{0, 1, 2, 40} {
				clock := Clock{left, increment, movesToGo}
				soft, hard := clock.budget(shortestPlan, overhead, UsualPace)
				assert.LessOrEqual(t, soft, hard, clock)
				assert.LessOrEqual(t, hard, max(0, left-overhead), clock)
				assert.Equal(t, left > overhead, soft > 0, clock)
			}
		}
	}
}

func TestSuddenDeathLastsALongGame(t *testing.T) {
	clock, short := Clock{Left: 10 * time.Second}, profile{plannedMoves: shortestPlan}
	for move := range int32(200) {
		soft, _ := clock.budget(short.movesLeft(&board.State{Frame: board.Frame{MoveNumber: move}}), 10*time.Millisecond, UsualPace)
		clock.Left -= soft + 100*time.Microsecond
	}
	assert.Positive(t, clock.Left)
}

func TestShortGamesSpendTheClockSooner(t *testing.T) {
	var plans []int
	for _, name := range []string{"clobber", "minishogi", "atomic", "chess", "grand"} {
		v, err := variants.Builtin().Find(name)
		require.NoError(t, err)
		plans = append(plans, plannedMoves(v))
	}
	assert.IsIncreasing(t, plans)
}

func TestALateIterationEndsOnlyIfItsBestMoveHolds(t *testing.T) {
	const best, other board.Move = 1, 2
	timer := newTimer(&Request{Clock: &Clock{Left: time.Minute}}, usualPlan)
	used := time.Duration(0)
	timer.read = func() time.Duration { return used }
	require.False(t, timer.pastSoftLimit(best, 100, 0.5, false))
	assert.False(t, timer.confirmedLate(best, 100), "there is time")
	used = 2 * timer.enough
	assert.True(t, timer.confirmedLate(best, 100))
	assert.False(t, timer.confirmedLate(best, 50), "its score has fallen")
	assert.False(t, timer.confirmedLate(other, 100), "it is new")
}

func TestLimitsWaitForThePonderHit(t *testing.T) {
	hit := make(chan struct{})
	timer := newTimer(&Request{Clock: &Clock{}, PonderHit: hit}, usualPlan)
	assert.False(t, timer.pastHardLimit())
	assert.False(t, timer.pastSoftLimit(board.NoMove, 0, 1, true))
	close(hit)
	assert.True(t, timer.pastHardLimit())
}
