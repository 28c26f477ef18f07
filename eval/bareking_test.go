package eval_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/core"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/variants"
)

func TestOnlyASureMateLeavesTheNetwork(t *testing.T) {
	score := func(fen string) int {
		return eval.New(coretest.Position(t, "chess", fen, ""), eval.EmbeddedNetwork(variants.Chess())).Evaluate()
	}
	assert.Greater(t, score("8/8/2k5/8/8/8/8/4K2R w - -"), score("8/p7/2k5/8/8/8/8/4K2R w - -"), "taking the last pawn")
	assert.Greater(t, score("k7/8/2K5/8/8/8/8/7R w - -"), score("8/8/2K5/8/4k3/8/8/7R w - -"), "a cornered king")
	assert.Less(t, score("8/8/2k5/8/8/8/8/3NKN2 w - -"), 2000, "two knights")
	pocket := coretest.Position(t, "pocketknight", "8/8/2k5/8/8/8/8/4K2R[n] w - -", "")
	assert.Less(t, eval.New(pocket, nil).Evaluate(), 1000, "a king with a piece in hand is not bare")
}

func TestTheHuntGoesRoundTerrain(t *testing.T) {
	v, err := coretest.Load("[mix:chess]\nvoidRegion = a5-f5\nstartFen = 4k3/8/8/8/8/8/8/4K2R w - - 0 1")
	require.NoError(t, err)
	score := func(fen string) int {
		pos, err := core.New(v, fen+" w - - 0 1")
		require.NoError(t, err)
		return eval.New(pos, nil).Evaluate()
	}
	assert.Greater(t, score("8/k7/8/8/5K2/8/8/7R"), score("8/k7/8/8/K7/8/8/7R"), "the king is nearer to the gap")
	assert.Equal(t, score("k7/8/2K3R1/8/8/8/8/8"), score("8/8/8/8/k7/8/2K3R1/8"), "the void makes a corner")
}

func TestSlowPiecesAreCalledFromAfar(t *testing.T) {
	score := func(fen string) int {
		return eval.New(coretest.Position(t, "gross", "11k/12/12/9K2/12/12/12/12/12/12/"+fen+" w - - 0 1", ""), nil).Evaluate()
	}
	assert.Greater(t, score("2N9/NN10"), score("N11/NN10"))
}

func TestAHuntIsWonOnTheLargestBoardToo(t *testing.T) {
	fen := "25k/" + strings.Repeat("26/", 24) + "KNNN22 w - - 0 1"
	v, err := coretest.Load("[mix:chess]\nmaxFile = 26\nmaxRank = 26\ncastling = false\nstartFen = " + fen)
	require.NoError(t, err)
	pos, err := core.New(v, fen)
	require.NoError(t, err)
	assert.Greater(t, eval.New(pos, nil).Evaluate(), 3000)
}
