package train

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/tools/match"
	"github.com/mce/mce/variants"
)

func TestNoiseDoesNotPassTheGate(t *testing.T) {
	random := coretest.Random(1)
	passes := func(gate Gate, winChance float64) (passed int) {
		for range 2000 {
			var tally match.Tally
			decided, ok := false, false
			for pair := 0; pair < gate.Pairs && !decided; pair++ {
				wins := count(random.Float64() < winChance) + count(random.Float64() < winChance)
				tally.Pairs[2*wins]++
				tally.Games[0], tally.Games[2] = tally.Games[0]+2-wins, tally.Games[2]+wins
				decided, ok = gate.verdict(&tally)
			}
			passed += count(ok || !decided && passesAtLast(&tally))
		}
		return passed
	}
	for _, pairs := range []int{48, 100, 1000} {
		assert.Less(t, passes(Gate{Pairs: pairs}, 0.5), 20, pairs)
		assert.Greater(t, passes(Gate{Pairs: pairs}, 0.75), 1900, pairs)
	}
}

func TestAGameWithFewOpeningsCanPassTheGate(t *testing.T) {
	tally := match.Tally{Games: [3]int{297, 26, 389}, Pairs: [5]int{64, 16, 154, 8, 114}}
	decided, _ := (&Gate{Pairs: 1100}).verdict(&tally)
	assert.False(t, decided)
	assert.True(t, passesAtLast(&tally))
}

func count(b bool) int { return map[bool]int{true: 1}[b] }

func invented(t *testing.T) []*variants.Variant {
	t.Helper()
	catalog, err := variants.Builtin().Load("mine.ini", strings.NewReader(`
[one:gardner]
customPiece1 = n:NW
[twin:one]
[other:gardner]
customPiece1 = n:NF
`))
	require.NoError(t, err)
	var found []*variants.Variant
	for _, name := range []string{"one", "twin", "other"} {
		v, err := catalog.Find(name)
		require.NoError(t, err)
		found = append(found, v)
	}
	return found
}

func smallCampaign(t *testing.T, dir string) *Campaign {
	settings := Run{Dir: dir, Recipe: smallRecipe(), Nodes: 20, MoveTime: 20 * time.Microsecond, OnSkip: func(err error) { t.Error(err) }}
	settings.Recipe.Threads, settings.Recipe.Epochs = 1, 1
	return &Campaign{Variants: invented(t), Settings: settings, FirstRound: 200_000}
}

func TestACampaignGoesOnWhereItStopped(t *testing.T) {
	dir := t.TempDir()
	var order []string
	for range 2 {
		ctx, cancel := context.WithCancel(t.Context())
		c := smallCampaign(t, dir)
		c.OnRound = func(v *variants.Variant, number int, round Round) {
			order = append(order, v.Name)
			assert.Equal(t, 1, number)
			assert.Greater(t, round.Positions, fewestSamples)
			cancel()
		}
		require.ErrorIs(t, c.Go(ctx), context.Canceled)
	}
	assert.Equal(t, []string{"one", "other"}, order)
}

func TestShardsShareOutTheRules(t *testing.T) {
	for shard, want := range []string{"one", "other"} {
		c := smallCampaign(t, t.TempDir())
		c.Shard, c.Shards = shard, 2
		standings, err := c.Standings()
		require.NoError(t, err)
		require.Len(t, standings, 1)
		assert.Equal(t, want, standings[0].Variant.Name)
	}
}

func TestBuiltInsWithOneSetOfRulesShareARun(t *testing.T) {
	c := smallCampaign(t, t.TempDir())
	c.Variants = []*variants.Variant{coretest.Variant(t, "gothic")}
	standings, err := c.Standings()
	require.NoError(t, err)
	assert.Equal(t, "capablanca", standings[0].Variant.Name)
}
