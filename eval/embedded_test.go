package eval_test

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/variants"
)

func TestEmbeddedNetworksLoadAndFitTheirBudget(t *testing.T) {
	var total int64
	require.NoError(t, fs.WalkDir(os.DirFS("networks"), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !strings.HasPrefix(path.Ext(name), ".nn") {
			return err
		}
		v := coretest.Variant(t, strings.TrimSuffix(path.Base(name), path.Ext(name)))
		network := eval.EmbeddedNetwork(v)
		require.NotNil(t, network, name)
		require.NoError(t, network.Suits(v))
		if path.Dir(name) == "." {
			require.Equal(t, "built-in networks/"+name, network.Name())
		}
		info, err := entry.Info()
		if err == nil {
			total += info.Size()
		}
		return err
	}))
	assert.Less(t, total, int64(32<<20))
}

// Its inputs differ from today's, which take a breakthrough piece for a pawn. The score is the first release's.
func TestFirstVersionOfNetworksScoresAsItDid(t *testing.T) {
	network, err := eval.LoadNetwork("testdata/version1.nn")
	require.NoError(t, err)
	pos := coretest.Position(t, "breakthrough", "", "a2b3 c7c6 b3b4 c6c5")
	require.NoError(t, network.Suits(pos.Variant()))
	assert.Equal(t, 62, eval.New(pos, network).Evaluate())
}

func TestARelativeBorrowsTheBestNetworkOfItsHead(t *testing.T) {
	for _, head := range []string{"chess", "shogi", "makruk"} {
		catalog, err := variants.Builtin().Load("cousin.ini", strings.NewReader("[cousin:"+head+"]\nstalemateValue = win"))
		require.NoError(t, err)
		cousin, err := catalog.Find("cousin")
		require.NoError(t, err)
		borrowed := eval.EmbeddedNetwork(cousin)
		assert.Contains(t, borrowed.Name(), "relative "+head)
		assert.Equal(t, eval.EmbeddedNetwork(coretest.Variant(t, head)).Weights().Output, borrowed.Weights().Output, head)
	}
}

func TestTheNetworkOfDifferentArmiesKnowsThemAll(t *testing.T) {
	armies := []string{"rnbqkbnr", "dwackawd", "gihokhig", "smfekfms"}
	for _, white := range armies {
		for _, black := range armies {
			pos := coretest.Position(t, "cwda", black+"/pppppppp/8/8/8/8/PPPPPPPP/"+strings.ToUpper(white)+" w - - 0 1", "")
			assert.InDelta(t, 0, eval.New(pos, eval.EmbeddedNetwork(pos.Variant())).Evaluate(), 350, "%s against %s", white, black)
		}
	}
}

func TestFamilies(t *testing.T) {
	for name, base := range map[string]string{
		"berolina": "chess", "wolf": "capablanca", "chessgi": "crazyhouse", "atomar": "atomic", "losers": "giveaway",
		"asean": "makruk", "shatranj": "makruk", "dobutsu": "shogi", "janggi": "xiangqi", "breakthrough": "chess", "ataxx": "",
	} {
		assert.Equal(t, base, eval.BaseOf(coretest.Variant(t, name)), name)
	}
}
