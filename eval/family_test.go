package eval

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/variants"
)

func TestFamilyFollowsWhatPawnsBecome(t *testing.T) {
	for name, want := range map[string]family{
		"shatranj": slow, "makruk": slow, "courier": slow, "sittuyin": slow,
		"chess": usual, "asean": usual, "shogi": usual, "xiangqi": usual, "breakthrough": usual,
	} {
		v, err := variants.Builtin().Find(name)
		require.NoError(t, err)
		assert.Equal(t, want, familyOf(v), name)
	}
}
