package balance

import (
	"context"
	"encoding/json"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

const testVariants = `
# No game reaches either limit, however it is played.
[patient:gardner]
nMoveRule = 4000

[small:patient]
about = <script>alert(1)</script>
nMoveRule = 5000
stalemateValue = loss
mustCapture = true

[three]
maxFile = e
maxRank = 5
players = 3
king = k
rook = r
nMoveRule = 5
startFen = 2rrrk1/bk4/br4/5/2wrwk1 w
`

func measure(t *testing.T, name string, req Request) *Report {
	t.Helper()
	catalog, err := variants.Builtin().Load("test.ini", strings.NewReader(testVariants))
	require.NoError(t, err)
	v, err := catalog.Find(name)
	require.NoError(t, err)
	req.Catalog = catalog
	report, err := Measure(t.Context(), v, req)
	require.NoError(t, err)
	_, err = json.Marshal(report)
	require.NoError(t, err, "a figure is not a number")
	return report
}

func TestQueenOddsAreLopsided(t *testing.T) {
	r := measure(t, "chess", Request{Games: 32, Nodes: 150, FEN: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"})
	assert.Equal(t, Lopsided, r.Verdict)
	assert.Contains(t, r.Summary, "Black scores")
	assert.InDelta(t, 1, r.Score[0]+r.Score[1], 1e-9)
}

func TestHalfChessIsWonAtOnce(t *testing.T) {
	r := measure(t, "half", Request{Games: 16})
	require.NotEmpty(t, r.FirstMoves.Win)
	assert.Equal(t, 1, r.FirstMoves.Win[0].In)
	assert.Contains(t, r.Summary, "White wins by force with "+r.FirstMoves.Win[0].Move)
	assert.Equal(t, []float64{1, 0}, r.Score)
	assert.Equal(t, Estimate{1, 1, 1}, r.Plies)
	assert.Equal(t, "checkmate", r.Endings[0].Name)
}

func TestALineThatChangesNoGameIsNamed(t *testing.T) {
	r := measure(t, "small", Request{Games: 80, Nodes: 30})
	assert.Contains(t, r.Rare, "nMoveRule = 5000")
	assert.NotContains(t, r.Rare, "mustCapture = true")
	assert.Contains(t, r.Rules, Share{"mustCapture = true", proportion(50, 50)})
	for _, rule := range r.Rules {
		assert.NotContains(t, rule.Name, "about")
	}
}

func TestTheSeedDecidesOnAnyNumberOfThreads(t *testing.T) {
	run := func(seed uint64, threads int) *Report {
		r := measure(t, "gardner", Request{Games: 16, Nodes: 50, Seed: seed, Threads: threads})
		r.Seconds, r.Seed = 0, 0
		return r
	}
	first := run(1, 1)
	assert.Equal(t, first, run(1, 3))
	assert.NotEqual(t, first, run(2, 1))
}

func TestOddGamesAreMeasured(t *testing.T) {
	for _, name := range []string{"three", "dice", "snailtrail", "dobutsu"} {
		r := measure(t, name, Request{Games: 4, Nodes: 20})
		total := 0.0
		for _, share := range r.Score {
			total += share
		}
		assert.InDelta(t, 1, total, 1e-9, name)
		assert.Equal(t, 4, r.Games, name)
	}
}

func TestAnInterruptedRunReportsItsGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	req := Request{For: time.Hour, Nodes: 20, OnProgress: func(p Progress) {
		if p.Games == 3 {
			cancel()
		}
	}}
	r, err := Measure(ctx, variants.Chess(), req)
	require.NoError(t, err)
	assert.Equal(t, 3, r.Games)

	_, err = Measure(ctx, variants.Chess(), req)
	require.ErrorIs(t, err, context.Canceled)
	_, err = Measure(t.Context(), variants.Chess(), Request{For: time.Nanosecond})
	require.ErrorContains(t, err, "no game was finished")
	_, err = Measure(t.Context(), variants.Chess(), Request{Games: 1, FEN: "k7/8/8/8/8/8/8/K7 w"})
	require.ErrorContains(t, err, "over before it starts")
}

// Each game repeats its sample, which an interval that took samples for independent would be fooled by.
func TestTheFitsIntervalsCoverTheTruth(t *testing.T) {
	random, truth := rand.New(rand.NewPCG(1, 1)), []float64{0.4, 1.2}
	const trials = 100
	covered := 0
	for range trials {
		records := make([]*record, 150)
		for i := range records {
			s := sample{[]int16{int16(random.IntN(5)), int16(random.IntN(3)), 2, 1}, fullPlies}
			lead := truth[0]*float64(s.counts[0]-2) + truth[1]*float64(s.counts[1]-1)
			winner := board.Color(count(random.Float64() > 1/(1+math.Exp(-lead))))
			records[i] = &record{outcome: board.Win(winner, board.Checkmate), samples: []sample{s, s, s, s}}
		}
		f := newFit(records, 2, 2)
		e := f.estimate(f.weights[1], func(d []float64) float64 { return d[1] })
		covered += int(count(e.Low < truth[1] && truth[1] < e.High))
	}
	assert.InDelta(t, 94, covered, 5)
}

func TestWilsonsInterval(t *testing.T) {
	// With no hit in n tries, the upper end is z² / (n + z²).
	assert.InDelta(t, z95*z95/(20+z95*z95), proportion(0, 20).High, 1e-12)
	assert.InDelta(t, 1, proportion(7, 20).Low+proportion(13, 20).High, 1e-12)
}

func TestTwoReportsStandSideBySide(t *testing.T) {
	first, second := measure(t, "half", Request{Games: 4}), measure(t, "three", Request{Games: 4, Nodes: 20})
	second.Variant, second.Rules = "<b>", []Share{{Name: `"><script>`}}
	rows := Rows(first, second)
	assert.Contains(t, rows, Row{"Score", "Red", []string{"-", percent(second.ScoreIntervals[2])}})
	var table, page strings.Builder
	require.NoError(t, WriteTable(&table, first, second))
	for _, section := range []string{"Score", "Play", "Endings"} {
		assert.Equal(t, 1, strings.Count(table.String(), "\n"+section+" "), section)
	}
	require.NoError(t, WriteHTML(&page, first, second))
	assert.Contains(t, page.String(), "<svg")
	assert.NotRegexp(t, `<script|<b>|NaN|ZgotmplZ|https?:`, page.String())
}

func TestPartnersShareAWin(t *testing.T) {
	won := &record{outcome: board.Win(board.Black, board.Checkmate), teams: true}
	for c, want := range []float64{0, 0.5, 0, 0.5} {
		assert.InDelta(t, want, won.share(board.Color(c), board.MaxColors), 1e-9)
	}
}
