package search_test

import (
	"context"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/search"
	"github.com/mce/mce/variants"
)

func newSearcher(t *testing.T) *search.Searcher {
	t.Helper()
	s, err := search.New(2)
	require.NoError(t, err)
	return s
}

func text(pos variants.Position, line search.Line) []string {
	return core.Notation{}.Line(pos.Variant(), line.Steps)
}

// playOut checks that a line is legal and does not run past the end of the game.
func playOut(t *testing.T, pos variants.Position, line search.Line) board.Outcome {
	t.Helper()
	pos = pos.Clone()
	for i, m := range line.Steps {
		require.True(t, pos.IsLegal(m), "step %d of %v", i, text(pos, line))
		require.False(t, i > 0 && pos.Outcome().Over(), "step %d of %v", i, text(pos, line))
		pos.Make(m)
	}
	return pos.Outcome()
}

func TestFindsEachKindOfWin(t *testing.T) {
	for _, c := range []struct {
		variant, fen, first string
		moves               int
	}{
		{"chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8", 1},
		{"chess", "r1b3kr/ppp1Bp1p/1b6/n2P4/2p3q1/2Q2N2/P4PPP/RN2R1K1 w - - 1 1", "c3h8", 3},
		{"chess", "k7/8/1K6/8/8/8/8/7R b - - 0 1", "a8b8", -1},
		{"chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "a1a8", 1},
		{"crazyhouse", "6rk/6pp/8/8/8/8/8/4K3[N] w - - 0 1", "N@f7", 1},
		{"atomic", "rnbqkbnr/ppppp1pp/5p2/4N3/8/8/PPPPPPPP/RNBQKB1R w KQkq - 0 1", "e5d7", 1},
		{"kingofthehill", "k7/8/8/8/8/8/6K1/8 w - - 0 1", "g2f3", 2},
		{"3check", "4k3/8/8/8/8/8/8/K6R b - - 1+3 0 1", "", -1},
		{"antichess", "8/8/8/8/8/1p6/8/R7 w - - 0 1", "a1a2", 1},
		{"racingkings", "8/6K1/8/8/8/8/k7/8 w - - 0 1", "", 1},
		{"duck", "4k3/8/8/8/*7/8/8/K3R3 w - - 0 1", "e1e8", 1},
		{"capablanca", "9k/8pp/10/10/10/10/10/C3K5 w - - 0 1", "a1a8", 1},
	} {
		t.Run(c.variant, func(t *testing.T) {
			pos := coretest.Position(t, c.variant, c.fen, "")
			line := newSearcher(t).Search(t.Context(), pos, search.Request{Depth: 10}).Lines[0]
			moves, isMate := line.Score.Mate(pos.Variant())
			require.True(t, isMate, "score %d", line.Score)
			assert.Equal(t, c.moves, moves)
			assert.True(t, strings.HasPrefix(text(pos, line)[0], c.first), text(pos, line))
			assert.True(t, playOut(t, pos, line).Decisive)
		})
	}
}

func TestMateRequestProvesTheShortestMate(t *testing.T) {
	// Morphy's problem: a rook sacrifice that wins only by zugzwang.
	pos := coretest.Position(t, "chess", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "")
	line := newSearcher(t).Search(t.Context(), pos, search.Request{Mate: 4}).Lines[0]
	moves, _ := line.Score.Mate(pos.Variant())
	assert.Equal(t, 2, moves)
	assert.Equal(t, "a1a6", text(pos, line)[0])
	assert.Len(t, line.Steps, 3)
	assert.Equal(t, board.Win(board.White, board.Checkmate), playOut(t, pos, line))

	line = newSearcher(t).Search(t.Context(), coretest.Position(t, "chess", "", ""), search.Request{Mate: 2}).Lines[0]
	_, isMate := line.Score.Mate(pos.Variant())
	assert.False(t, isMate)
	assert.NotEmpty(t, line.Steps)
}

func TestDraws(t *testing.T) {
	for name, fen := range map[string]string{
		"perpetual check": "6k1/6p1/8/7Q/8/8/qr4PP/r4B1K w - - 0 1",
		"fifty moves":     "8/8/8/4k3/8/8/8/KQ6 w - - 99 90",
		"stalemate":       "k7/2Q5/1K6/8/8/8/8/8 b - - 0 1",
		"dead position":   "8/8/8/4k3/8/8/8/KN6 w - - 0 1",
	} {
		pos := coretest.Position(t, "chess", fen, "")
		line := newSearcher(t).Search(t.Context(), pos, search.Request{Depth: 12}).Lines[0]
		assert.Zero(t, line.Score, name)
		playOut(t, pos, line)
	}
}

func TestEveryVariantPlaysLegalLines(t *testing.T) {
	searcher := newSearcher(t)
	require.NoError(t, searcher.SetThreads(2))
	for _, v := range variants.Builtin().All() {
		t.Run(v.Name, func(t *testing.T) {
			pos := coretest.Position(t, v.Name, "", "")
			for ply := 0; ply < 24 && !pos.Outcome().Over(); ply++ {
				before := pos.State().Key
				req := search.Request{Network: eval.EmbeddedNetwork(v), Nodes: 700, Lines: 1 + ply%2}
				req.OnReport = func(report search.Report) {
					for _, line := range report.Lines {
						outcome := playOut(t, pos, line)
						// Among several, the game goes on when the side that searched is out.
						if _, isMate := line.Score.Mate(v); isMate && v.Players() == 2 {
							require.True(t, outcome.Decisive, "%v in %s", text(pos, line), core.FEN(pos, false))
						}
					}
				}
				best := text(pos, searcher.Search(t.Context(), pos, req).Lines[0])[0]
				require.Equal(t, before, pos.State().Key)
				_, err := core.Notation{}.Play(pos, best)
				require.NoError(t, err)
			}
		})
	}
}

func TestOneThreadWithANodeLimitIsDeterministic(t *testing.T) {
	pos, searcher := coretest.Position(t, "chess", "", "e2e4 c7c5"), newSearcher(t)
	first := searcher.Search(t.Context(), pos, search.Request{Nodes: 30_000})
	// Another variant in between must leave nothing behind.
	searcher.Search(t.Context(), coretest.Position(t, "kingofthehill", "", "e2e4 c7c5"), search.Request{Nodes: 10_000})
	second := searcher.Search(t.Context(), pos, search.Request{Nodes: 30_000})
	assert.Equal(t, first.Lines, second.Lines)
	assert.Equal(t, first.Nodes, second.Nodes)
	assert.InDelta(t, 30_000, first.Nodes, 20)
}

func TestSeveralLinesAndChosenMoves(t *testing.T) {
	pos := coretest.Position(t, "chess", "", "")
	var chosen [][]board.Move
	for _, move := range []string{"a2a3", "g2g4", "e2e4"} {
		steps, err := core.Notation{}.Read(pos, move)
		require.NoError(t, err)
		chosen = append(chosen, steps)
	}
	lines := newSearcher(t).Search(t.Context(), pos, search.Request{Depth: 7, Lines: 5, Moves: chosen}).Lines
	require.Len(t, lines, 3)
	assert.Equal(t, []string{"e2e4", "a2a3", "g2g4"}, []string{text(pos, lines[0])[0], text(pos, lines[1])[0], text(pos, lines[2])[0]})
	assert.GreaterOrEqual(t, lines[0].Score, lines[1].Score)

	duck := coretest.Position(t, "duck", "", "")
	steps, err := core.Notation{}.Read(duck, "a2a3,a3h3")
	require.NoError(t, err)
	line := newSearcher(t).Search(t.Context(), duck, search.Request{Depth: 4, Moves: [][]board.Move{steps}}).Lines[0]
	assert.Equal(t, "a2a3,a3h3", text(duck, line)[0])
}

func TestAStoppedSearchStillHasAMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for variant, fen := range map[string]string{
		"chess": "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w - - 0 1", "duck": "", "grand": "",
	} {
		pos := coretest.Position(t, variant, fen, "")
		report := newSearcher(t).Search(ctx, pos, search.Request{})
		assert.NotEmpty(t, text(pos, report.Lines[0]))
		assert.Less(t, report.Nodes, uint64(5000))
		playOut(t, pos, report.Lines[0])
	}
}

func TestASearchWithADieStopsAtOnceFromAnyDepth(t *testing.T) {
	// One of two replies mates, so an iteration costs three nodes until a stop hides that one.
	pos := coretest.Position(t, "dice", "8/1b6/8/5npp/4N1pk/7p/4n1P1/6bK w - - 0 1 roll=1", "")
	check := [][]board.Move{{board.NewMove(board.Normal, pos.Variant().Board.Square(6, 1), pos.Variant().Board.Square(6, 2))}}
	for nodes := uint64(24); nodes < 27; nodes++ {
		report := newSearcher(t).Search(t.Context(), pos, search.Request{Moves: check, Nodes: nodes})
		assert.InDelta(t, nodes, report.Nodes, 2)
		assert.Equal(t, []string{"g2g3"}, text(pos, report.Lines[0]))
	}
}

func TestNodesAllocateNothing(t *testing.T) {
	for _, name := range []string{"chess", "crazyhouse", "atomic", "antichess", "racingkings", "makruk", "duck", "sittuyin", "capablanca", "grand"} {
		pos, searcher := coretest.Position(t, name, "", ""), newSearcher(t)
		allocations := func(nodes uint64) float64 {
			return testing.AllocsPerRun(1, func() {
				searcher.Clear()
				searcher.Search(t.Context(), pos, search.Request{Network: eval.EmbeddedNetwork(pos.Variant()), Nodes: nodes})
			})
		}
		assert.InDelta(t, allocations(5000), allocations(60_000), 3, name)
	}
}

func TestALaterSearchBuildsNoTablesAnew(t *testing.T) {
	for _, name := range []string{"chess", "capablanca", "duck", "dice", "fourplayer"} {
		pos, searcher := coretest.Position(t, name, "", ""), newSearcher(t)
		request := search.Request{Network: eval.EmbeddedNetwork(pos.Variant()), Nodes: 300}
		searcher.Search(t.Context(), pos, request)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		searcher.Search(t.Context(), pos, request)
		runtime.ReadMemStats(&after)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(128<<10), name)
	}
}

func TestRefusedSizesLeaveTheSearcherWorking(t *testing.T) {
	searcher := newSearcher(t)
	require.ErrorContains(t, searcher.SetHash(0), "not from 1")
	require.ErrorContains(t, searcher.SetThreads(search.MaxThreads+1), "not from 1")
	assert.NotEmpty(t, searcher.Search(t.Context(), coretest.Position(t, "chess", "", ""), search.Request{Depth: 3}).Lines[0].Steps)
}
