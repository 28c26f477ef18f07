package train

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/eval"
	"github.com/mce/mce/tools/match"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/fileformat"
)

func inventedRelatives(t testing.TB) []*variants.Variant {
	file, err := os.ReadFile("testdata/relatives.ini")
	require.NoError(t, err)
	catalog, err := variants.Builtin().Load("relatives.ini", bytes.NewReader(file))
	require.NoError(t, err)
	relatives := slices.DeleteFunc(slices.Clone(catalog.All()), func(v *variants.Variant) bool { return !strings.HasSuffix(v.Name, "-relative") })
	require.Len(t, relatives, 8)
	return relatives
}

func TestANewVariantBorrowsOnlyABaseThatKnowsItsGame(t *testing.T) {
	for _, v := range inventedRelatives(t) {
		network := eval.EmbeddedNetwork(v)
		require.NotNil(t, network, v.Name)
		assert.Equal(t, "the built-in network of its relative "+strings.TrimSuffix(v.Name, "-relative"), network.Name())
	}
	for _, rules := range []string{
		"chess]\nmustCapture = true", "chess]\nflagPiece = k\nflagRegion = a5", "chess]\nturnSteps = 3",
		"chess]\ngridCell = 4", "chess]\nchecksMustMate = true\nstalemateValue = loss",
		"chess]\nrook = -\nknight = -\ncustomPiece1 = r:gR\ncustomPiece2 = n:gB", "shogi]\ncapturesToHand = false",
	} {
		catalog, err := variants.Builtin().Load("stranger.ini", strings.NewReader("[stranger:"+rules))
		require.NoError(t, err)
		v, err := catalog.Find("stranger")
		require.NoError(t, err)
		assert.Nil(t, eval.EmbeddedNetwork(v), rules)
	}
}

// BenchmarkInvented plays variants that no network has seen, as the engine would, against the hand evaluation at equal time.
func BenchmarkInvented(b *testing.B) {
	var pooled match.Tally
	for _, v := range inventedRelatives(b) {
		gate := Gate{Variant: v, MoveTime: time.Millisecond, Pairs: fewestPairs, Threads: 1}
		tally, _, err := gate.Play(b.Context(), eval.EmbeddedNetwork(v), nil, func(match.Tally) {})
		require.NoError(b, err)
		b.Log(v.Name, &tally)
		for i := range pooled.Pairs {
			pooled.Pairs[i] += tally.Pairs[i]
		}
		for i := range pooled.Games {
			pooled.Games[i] += tally.Games[i]
		}
	}
	b.Log("pooled", &pooled)
}

// BenchmarkRelatives plays the network of each variant's head, untrained, against the hand evaluation at equal time. It is
// the evidence for which variants borrow it. -benchtime=10x plays ten pairs of games.
func BenchmarkRelatives(b *testing.B) {
	standings, err := (&Campaign{Variants: variants.Builtin().All(), Settings: Run{Dir: b.TempDir()}}).Standings()
	require.NoError(b, err)
	for _, s := range standings {
		v := s.Variant
		if head, err := variants.Builtin().Find(eval.BaseOf(v)); err == nil && fileformat.Fingerprint(head) != fileformat.Fingerprint(v) {
			b.Run(head.Name+"/"+v.Name, func(b *testing.B) {
				relative := eval.NewNetwork(head.Name, eval.EmbeddedNetwork(head).Weights().CarryTo(head, v))
				gate := Gate{Variant: v, MoveTime: time.Millisecond, Pairs: b.N, Threads: 1}
				tally, _, err := gate.Play(b.Context(), relative, nil, func(match.Tally) {})
				require.NoError(b, err)
				elo, _, _ := tally.Elo()
				b.ReportMetric(elo, "Elo")
			})
		}
	}
}
