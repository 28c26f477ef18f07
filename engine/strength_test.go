package engine

import (
	"testing"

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
