package bench_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/examples/dungeon"
	"github.com/mce/mce/search"
	"github.com/mce/mce/variants"
)

var nodesPerMove = flag.Uint64("nodes", 20_000, "the nodes a move against the random mover")

// longestGame is where a game that no rule ends counts as drawn, in steps.
const longestGame = 1500

// BenchmarkAgainstRandom plays one game an iteration, taking each seat in turn, and reports the score and the mean length.
func BenchmarkAgainstRandom(b *testing.B) {
	catalog, err := dungeon.Catalog()
	require.NoError(b, err)
	for _, v := range catalog.All() {
		b.Run(v.Name, func(b *testing.B) {
			searcher, err := search.New(2)
			require.NoError(b, err)
			var games, points, losses, steps float64
			for ; b.Loop(); games++ {
				player := board.Color(int(games) % v.Players())
				outcome := playRandomMover(b, searcher, v, player, uint64(games))
				switch steps += float64(outcome.steps); {
				case !outcome.Decisive && !outcome.playerOut:
					points += 0.5
				case outcome.Decisive && v.Allied(outcome.Winner, player):
					points++
				default:
					losses++
				}
			}
			b.ReportMetric(100*points/games, "%")
			b.ReportMetric(losses, "losses")
			b.ReportMetric(steps/games, "steps")
		})
	}
}

type result struct {
	board.Outcome
	playerOut bool
	steps     int
}

func playRandomMover(b *testing.B, searcher *search.Searcher, v *variants.Variant, player board.Color, seed uint64) result {
	pos, err := core.New(v, v.SeededStart(uint32(seed)))
	require.NoError(b, err)
	random, s := rand.New(rand.NewPCG(seed, 0)), pos.State()
	searcher.Clear()
	for len(s.History) < longestGame && !pos.Outcome().Over() && s.Extras.Out[player] == 0 {
		moves := pos.Generate(board.AllMoves, nil)
		m := moves[random.IntN(len(moves))]
		if s.Side == player {
			report := searcher.Search(b.Context(), pos, search.Request{Network: eval.EmbeddedNetwork(v), Nodes: *nodesPerMove})
			require.NoError(b, report.Faults)
			m = report.Lines[0].Steps[0]
			require.Contains(b, moves, m, core.FEN(pos, false))
		}
		pos.Make(m)
	}
	outcome := pos.Outcome()
	if !outcome.Decisive || !v.Allied(outcome.Winner, player) {
		b.Log(player, outcome.Reason, core.FEN(pos, false))
	}
	return result{outcome, s.Extras.Out[player] != 0, len(s.History)}
}
