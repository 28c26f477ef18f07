package nnue_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/mce/mce/core"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/eval/nnue"
)

func TestIncrementalScoresEqualFreshOnesUnderMixedRules(t *testing.T) {
	for seed := range 60 {
		v, text := coretest.RandomMix(coretest.Random(seed))
		net := randomNetwork(v, nnue.Plain)
		layout := net.Layout(v)
		stack := nnue.NewStack(nnue.Pair(net, layout))
		pos, err := core.New(v, v.StartFEN)
		require.NoError(t, err, text)
		for range coretest.RandomGame(pos, coretest.Random(seed), 60) {
			require.Equal(t, plainScore(net, layout, nil, pos), stack.Evaluate(pos, pos.State()), text)
		}
	}
}
