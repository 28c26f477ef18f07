package eval_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/eval"
)

func TestTheMostPromisingSquares(t *testing.T) {
	for _, c := range []struct {
		name, variant, fen, moves string
		want                      []string
	}{
		{"the ends of a row", "gomoku", "", "P@h8 P@a1 P@i8 P@a15 P@j8", []string{"g8", "k8"}},
		{"a win before a block", "tictactoe", "PP1/pp1/3[PPPpp] w - - 0 1", "", []string{"c3"}},
		{"the most stones turned", "ataxx", "7/7/2p1p2/7/2pP3/7/7 w 0 1", "", []string{"d4"}},
	} {
		pos := coretest.Position(t, c.variant, c.fen, c.moves)
		moves := pos.Generate(board.Quiet, nil)
		promises := make([]int64, len(moves))
		require.True(t, eval.New(pos, nil).Promises(moves, promises), c.name)
		var best []string
		for i, m := range moves {
			if promises[i] == slices.Max(promises) {
				best = append(best, pos.Variant().Board.Name(m.To()))
			}
		}
		assert.ElementsMatch(t, c.want, best, c.name)
	}
	assert.False(t, eval.New(coretest.Position(t, "chess", "", ""), nil).Promises(nil, nil))
}
