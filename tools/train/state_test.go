package train

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/core/coretest"
)

func TestFirstVersionOfStateStillReads(t *testing.T) {
	s, err := loadState("testdata/version1.json", coretest.Variant(t, "gardner"))
	require.NoError(t, err)
	require.Len(t, s.Rounds, 1)
	assert.Equal(t, [3]int{1, 0, 3}, s.Rounds[0].Tally.Games)
	assert.True(t, s.Finished)
}

func TestAStateThatNoRunCouldGoOnFromIsRefused(t *testing.T) {
	v, path := coretest.Variant(t, "gardner"), filepath.Join(t.TempDir(), stateFile)
	for cause, damage := range map[string]func(*state){
		`its stage is "fit"`: func(s *state) { s.Stage = "fit" },
		"has no losses":      func(s *state) { s.Rounds[0].Losses = nil },
		"reached its match":  func(s *state) { s.Stage, s.Current = Matching, Round{} },
	} {
		s, err := loadState("testdata/version1.json", v)
		require.NoError(t, err)
		damage(s)
		require.NoError(t, s.save(path))
		_, err = loadState(path, v)
		require.ErrorContains(t, err, cause)
	}
}

func FuzzState(f *testing.F) {
	v := coretest.Variant(f, "gardner")
	seed, err := os.ReadFile("testdata/version1.json")
	require.NoError(f, err)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, text []byte) {
		if s := new(state); s.decode(text, v) == nil {
			for _, round := range s.Rounds {
				require.NotEmpty(t, round.String())
			}
			require.NotEmpty(t, plotLosses(s.Rounds))
		}
	})
}
