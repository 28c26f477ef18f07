package search_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/mce/mce/core"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/search"
	"github.com/mce/mce/variants"
)

func playsItself(t *testing.T, v *variants.Variant, text string, moves int) {
	t.Helper()
	searcher, err := search.New(1)
	require.NoError(t, err)
	pos, err := core.New(v, v.StartFEN)
	require.NoError(t, err, text)
	for ; moves > 0 && !pos.Outcome().Over(); moves-- {
		report := searcher.Search(t.Context(), pos, search.Request{Nodes: 600})
		require.NoError(t, report.Faults, text)
		require.Less(t, report.Nodes, uint64(2200), "only the first iteration may pass the limit: %s", text)
		steps := report.Lines[0].Steps
		require.NotEmpty(t, steps, "%s%s", text, core.FEN(pos, false))
		move := core.Written{steps[0]}
		if v.NeedsSecondStep(steps[0]) && len(steps) > 1 {
			move[1] = steps[1]
		}
		require.True(t, move.IsLegal(pos), "%s%s", text, core.FEN(pos, false))
		move.Make(pos)
	}
}

func TestRulesOfDifferentFamiliesAreSearchedTogether(t *testing.T) {
	for _, text := range []string{
		"[mix:shogi]\nwrapFiles = true", "[mix:xiangqi]\nvisibility = own", "[mix:seirawan]\nvisibility = moves",
		"[mix:crazyhouse]\nvisibility = moves", "[mix:duck]\nmoverOrder = pnbrqk\ndice = true", "[mix:duck]\nvisibility = moves",
	} {
		v, err := coretest.Load(text)
		require.NoError(t, err)
		playsItself(t, v, text, 40)
	}
	for seed := range 25 {
		v, text := coretest.RandomMix(coretest.Random(seed))
		playsItself(t, v, text, 10)
	}
}
