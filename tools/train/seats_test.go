package train

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/eval/nnue"
)

func TestEachOfFourSeatsSeesTheStartAlike(t *testing.T) {
	pos := coretest.Position(t, "fourplayer", "", "")
	layout := nnue.LayoutOf(pos.Variant(), nnue.Plain)
	for seat := board.Black; seat < board.MaxColors; seat++ {
		assert.ElementsMatch(t, layout.Features(nil, pos.State(), board.White), layout.Features(nil, pos.State(), seat), seat)
	}
}

func TestAGameOfFourIsToldForEachPlayer(t *testing.T) {
	const won = "3rK10/14/14/14/14/14/14/14/14/14/14/14/14/14 r - - 0 90 out=2,1,0,3"
	for name, want := range map[string][]int{"fourplayer": {1, 0, 2, 1}, "fourplayerteams": {2, 0, 2, 0}} {
		tellings, err := (&game{fen: won, points: 2}).tellings(coretest.Variant(t, name))
		require.NoError(t, err)
		var points []int
		for _, told := range tellings {
			points = append(points, told.points)
		}
		assert.Equal(t, want, points, name)
	}
}
