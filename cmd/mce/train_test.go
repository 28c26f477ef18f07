package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryStageRefusesABadRecipe(t *testing.T) {
	for _, stage := range []string{"train", "train selfplay", "train fit", "train positions", "train campaign", "train ship"} {
		requireRefusals(t, "", stage+" --dir "+t.TempDir(), map[string]string{"--variant dyce": "dice", "--threads 0": "at least 1"})
	}
	requireRefusals(t, "", "train campaign --dir "+t.TempDir(), map[string]string{"--shards 2 --shard 2": "below --shards", "atomik": "atomic"})
}

func TestACampaignShowsWhereEachVariantStands(t *testing.T) {
	out := outputOf(t, "", "train campaign --status --dir "+t.TempDir()+" chess fischerandom hexapawn")
	assert.Regexp(t, `(?m)^chess +0s +0 +0 +[1-9]\d+ +built-in networks/chess.nn$`, out)
	assert.Regexp(t, `(?m)^hexapawn .* the hand evaluation$`, out)
	assert.NotContains(t, out, "fischerandom")
}
