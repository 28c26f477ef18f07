package belief_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/search/belief"
	"github.com/mce/mce/variants"
)

func believe(t *testing.T, pos variants.Position) (b *belief.Belief, view *board.Setup) {
	t.Helper()
	sights, err := belief.Sights(pos)
	require.NoError(t, err)
	now := &sights[len(sights)-1]
	now.LearnFrom(pos.Variant(), pos.Generate(board.AllMoves, nil))
	return belief.New(pos.Variant(), sights), now.View
}

func TestWorldsFollowFromWhatWasSeen(t *testing.T) {
	for _, c := range []struct {
		why, variant, moves, square string
		kind                        board.Kind
		least, most                 int
	}{
		{"the pawn on e5 came from its own file", "fogofwar", "e2e4 e7e5 g1f3 a7a6", "e7", board.Pawn, 0, 5},
		{"and left the others at home", "fogofwar", "d2d4 e7e5", "c7", board.Pawn, 95, 100},
		{"the piece that took on e5 was the knight in sight", "fogofwar", "e2e4 g8f6 e4e5 f6g4 a2a3 g4e5", "e5", board.Knight, 85, 100},
		{"what blocks the pawn on e4 is most likely a pawn", "dark", "e2e4 e7e5 a2a3 a7a6", "e5", board.Pawn, 50, 100},
		{"and is likely still there, once that pawn has gone", "dark", "e2e4 e7e5 a2a3 d7d5 e4d5 a7a6", "e5", board.Pawn, 60, 100},
	} {
		pos := coretest.Position(t, c.variant, "", c.moves)
		b, _ := believe(t, pos)
		sq, _ := pos.Variant().Board.CutSquare(c.square)
		random, worlds := coretest.Random(1), 0
		for range 100 {
			if b.World(random).Board[sq] == board.NewPiece(board.Black, c.kind) {
				worlds++
			}
		}
		assert.GreaterOrEqual(t, worlds, c.least, c.why)
		assert.LessOrEqual(t, worlds, c.most, c.why)
	}
}

func TestWorldsAgreeWithTheViewAndHaveAKing(t *testing.T) {
	for seed, variant := range []string{"fogofwar", "dark", "fogofwar", "dark"} {
		pos, random := coretest.Position(t, variant, "", ""), coretest.Random(seed)
		for moves := range coretest.RandomGame(pos, random, 150) {
			if len(moves) == 0 {
				break
			}
			b, view := believe(t, pos)
			kings := 0
			for sq, p := range b.World(random).Board {
				if seen := view.Board[sq]; seen != board.Unseen {
					require.Equal(t, seen, p)
				}
				if p != board.NoPiece && pos.Variant().Extinction.Kinds.Has(p.Kind()) {
					kings++
				}
			}
			require.Equal(t, 2, kings, "%s after %d steps", variant, len(pos.State().History))
		}
	}
}
