package search_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/search"
	"github.com/mce/mce/variants"
)

// forcesWin tries every line of up to so many steps.
func forcesWin(pos variants.Position, winner board.Color, steps int) bool {
	if outcome := pos.Outcome(); outcome.Over() || steps == 0 {
		return outcome.Decisive && outcome.Winner == winner
	}
	chooses := pos.State().Side == winner
	return chooses == slices.ContainsFunc(pos.Generate(board.AllMoves, nil), func(m board.Move) bool {
		pos.Make(m)
		defer pos.Unmake()
		return forcesWin(pos, winner, steps-1) == chooses
	})
}

func TestNoDuckThatIsSkippedWouldSaveTheKing(t *testing.T) {
	v, err := coretest.Load("[mix:duck]\nmaxFile = e\nmaxRank = 5\ncastling = false\ndoubleStep = false\npromotionRegionWhite = *5\n" +
		"startFen = rb1kq/1p3/5/3P1/QK1BR w - - 0 1")
	require.NoError(t, err)
	searcher, losses := newSearcher(t), 0
	for seed := range 60 {
		pos, err := core.New(v, v.StartFEN)
		require.NoError(t, err)
		random, s := coretest.Random(seed), pos.State()
		for range 4 {
			pos.Make(coretest.Pick(random, s, pos.Generate(board.Quiet, nil)))
		}
		for !pos.Outcome().Over() && s.MoveNumber < 20 {
			line := searcher.Search(t.Context(), pos, search.Request{Depth: 4}).Lines[0]
			moves, isMate := line.Score.Mate(v)
			isLost := forcesWin(pos, s.Side.Other(), 4)
			assert.Equal(t, isLost, isMate && moves == -1, core.FEN(pos, false))
			if isLost {
				losses++
			}
			for i := 0; i == 0 || s.Partial && !pos.Outcome().Over(); i++ {
				pos.Make(line.Steps[i])
			}
		}
	}
	assert.Greater(t, losses, 10)
}
