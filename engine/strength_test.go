package engine

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestAHigherRatingIsNeverMoreHandicapped(t *testing.T) {
	for elo := minElo; elo < maxElo; elo += 10 {
		low, high := handicapAt(elo), handicapAt(elo+10)
		assert.Less(t, low.nodes, high.nodes, elo)
		assert.True(t, low.candidates >= high.candidates && low.slack >= high.slack && low.lapses >= high.lapses && low.blindness >= high.blindness, elo)
	}
	assert.Equal(t, []int{minElo, defaultElo, maxElo}, []int{eloOfSkill(-maxSkill), eloOfSkill(0), eloOfSkill(maxSkill - 1)})
}

func TestAQueueSharesTheTime(t *testing.T) {
	p := NewPool(2)
	for choosing, want := range map[int64]time.Duration{1: 3 * time.Second, 2: 3 * time.Second, 6: time.Second, 1000: shortestMove} {
		p.choosing.Store(choosing)
		assert.Equal(t, want, p.moveTime(Expert, 1))
		assert.Equal(t, Hard.Time(), p.moveTime(Hard, 1))
	}
	p.MaxTime = time.Millisecond
	assert.Equal(t, time.Millisecond, p.moveTime(Hard, 0))
}
