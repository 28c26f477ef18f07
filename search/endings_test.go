package search_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/search"
)

func TestSlowPiecesMateABareKing(t *testing.T) {
	for _, c := range []struct{ variant, fen string }{
		{"makruk", "8/1k6/8/8/3K4/3SM3/8/8"},
		{"asean", "8/1k6/8/8/3K4/3BN3/8/8"},
		{"chess", "8/1k6/8/8/3K4/3BN3/8/8"},
		{"cwda-rookies", "8/1k6/8/8/3K4/3M4/8/8"},
	} {
		pos, s := coretest.Position(t, c.variant, c.fen+" w - - 0 1", ""), newSearcher(t)
		for !pos.Outcome().Over() {
			pos.Make(s.Search(t.Context(), pos, search.Request{Nodes: 10_000}).Lines[0].Steps[0])
		}
		assert.Equal(t, board.Win(board.White, board.Checkmate), pos.Outcome(), c.variant)
	}
}
