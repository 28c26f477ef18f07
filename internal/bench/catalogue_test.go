package bench_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/mce/mce/eval"
	"github.com/mce/mce/internal/core"
	"github.com/mce/mce/search"
	"github.com/mce/mce/variants"
)

func BenchmarkCatalogue(b *testing.B) {
	for _, v := range variants.Builtin().All() {
		b.Run(v.Name, func(b *testing.B) {
			searcher, err := search.New(16)
			require.NoError(b, err)
			pos, err := core.New(v, v.StartFEN)
			require.NoError(b, err)
			var nodes uint64
			for b.Loop() {
				searcher.Clear()
				nodes += searcher.Search(b.Context(), pos, search.Request{Network: eval.EmbeddedNetwork(v), Nodes: 100_000}).Nodes
			}
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
		})
	}
}
