package train

import (
	"context"
	"encoding/xml"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/search"
	"github.com/mce/mce/tools/match"
	"github.com/mce/mce/variants"
)

func playGames(t *testing.T, v *variants.Variant, n int) (games []game) {
	t.Helper()
	searcher, err := search.New(1)
	require.NoError(t, err)
	sp, random := &SelfPlay{Variant: v, Nodes: 40}, coretest.Random(1)
	dealer := match.Dealer{Variant: v, Searcher: searcher, Plies: 6, Balance: openingBalance, Nodes: 20}
	for range n {
		fen, err := dealer.Deal(random)
		require.NoError(t, err)
		g, err := sp.playGame(t.Context(), searcher, fen, false)
		require.NoError(t, err)
		games = append(games, g)
	}
	return games
}

func samplesOf(t *testing.T, v *variants.Variant, games []game) *Samples {
	t.Helper()
	recipe := smallRecipe()
	samples := newSamples(v, &recipe)
	for i := range games {
		require.NoError(t, samples.addGame(&games[i]))
	}
	return samples
}

func smallRecipe() Recipe {
	return Recipe{Width: 64, Epochs: 4, Window: 1e6, Hindsight: 0.8, Rate: 0.002, Decay: 0.1, Threads: 2}
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	v := coretest.Variant(t, "gardner")
	samples := samplesOf(t, v, playGames(t, v, 2))
	m := newModel(v, &Recipe{Width: 64}, coretest.Random(1))
	l, s := newLearner(m, samples), samples.training[0]
	l.learn(s, false)
	feature := int(l.views[0][0])
	for _, p := range []struct{ values, gradient []float32 }{
		{m.rows[feature*64:][:64], l.gradient.own[feature*64:]}, {m.biases, l.gradient.biases},
		{m.output, l.gradient.output}, {m.terms[feature:][:1], l.gradient.linear[feature:]}, {m.bias, l.gradient.bias},
	} {
		for i := range p.values {
			lossAt := func(shift float32) float64 {
				was := p.values[i]
				p.values[i], l.loss = was+shift, 0
				l.judge(s, false)
				p.values[i] = was
				return l.loss
			}
			const h = 0.004
			require.InDelta(t, (lossAt(h)-lossAt(-h))/(2*h), p.gradient[i], 3e-4)
		}
	}
}

func TestEveryKindOfGameHasLessons(t *testing.T) {
	for _, name := range []string{"clobber", "dice", "fogofwar", "amazons", "flipello", "progressive"} {
		v := coretest.Variant(t, name)
		assert.Positive(t, samplesOf(t, v, playGames(t, v, 1)).Len(), name)
	}
}

func TestLessonsAreWhatTheSearchEvaluates(t *testing.T) {
	const mateInTwo = 31_997
	for _, c := range []struct {
		what, variant, fen, move string
		score                    int16
		kept                     bool
	}{
		{"a quiet move", "chess", "4k3/8/8/3p4/4P3/8/8/4K3 w - -", "e4e5", 0, true},
		{"a capture", "chess", "4k3/8/8/3p4/4P3/8/8/4K3 w - -", "e4d5", 0, false},
		{"an evasion", "chess", "4k3/4r3/8/8/8/8/8/4K3 w - -", "e1d1", 0, false},
		{"a step without a search", "chess", "4k3/8/8/3p4/4P3/8/8/4K3 w - -", "e4e5", unscored, false},
		{"a quiet way to mate", "chess", "7k/8/5K2/8/8/8/8/R7 w - -", "f6g6", mateInTwo, true},
		{"the right bishop", "chess", "7k/8/8/7P/8/4K3/8/2B5 w - -", "e3e4", 0, true},
		{"the wrong bishop", "chess", "7k/8/8/7P/8/4K3/8/3B4 w - -", "e3e4", 0, false},
		{"a drop with check", "crazyhouse", "7k/8/5K2/8/8/8/8/8[R] w - -", "R@h1", 0, true},
		{"the only capture", "antichess", "8/8/8/3p4/4P3/8/8/8 w - -", "e4d5", 0, false},
		{"a choice of captures", "antichess", "8/8/8/3p1p2/4P3/8/8/8 w - -", "e4d5", 0, true},
	} {
		pos := coretest.Position(t, c.variant, c.fen, "")
		m := core.Notation{}.Find(pos, c.move)
		require.NotEqual(t, board.NoMove, m, c.what)
		assert.Equal(t, c.kept, isLesson(pos, step{m, c.score}), c.what)
	}
}

func TestFitLearns(t *testing.T) {
	v, recipe := coretest.Variant(t, "losalamos"), smallRecipe()
	var losses []Loss
	net, err := Fit(t.Context(), samplesOf(t, v, playGames(t, v, 250)), &recipe, func(l Loss) { losses = append(losses, l) })
	require.NoError(t, err)
	require.Len(t, losses, recipe.Epochs)
	assert.Less(t, losses[recipe.Epochs-1].Training, losses[0].Training*0.8)
	pos := coretest.Position(t, v.Name, "rn1knr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1", "")
	assert.Greater(t, nnue.NewStack(nnue.Pair(net, net.Layout(v))).Evaluate(pos, pos.State()), 400, "a queen up")
}

func TestOnlyAYoungNetworksScoresGrow(t *testing.T) {
	v, recipe := coretest.Variant(t, "losalamos"), smallRecipe()
	samples := samplesOf(t, v, playGames(t, v, 100))
	modelOf := func(net *nnue.Network) *model {
		m := newModel(v, &recipe, coretest.Random(1))
		m.startFrom(net, v)
		return m
	}
	first, err := Fit(t.Context(), samples, &recipe, func(Loss) {})
	require.NoError(t, err)
	timid := modelOf(first)
	timid.scaleScores(0.5)
	before := newYardstick(newLearner(modelOf(timid.quantised()), samples))
	growth := func(lessons int64) float64 {
		recipe.Start, recipe.StartVariant = timid.quantised(), v
		recipe.Start.Lessons = lessons
		net, err := Fit(t.Context(), samples, &recipe, func(Loss) {})
		require.NoError(t, err)
		return before.growth(newLearner(modelOf(net), samples))
	}
	assert.Greater(t, growth(matureLessons-1), 1.15)
	assert.InDelta(t, 1, growth(matureLessons), 0.03)
}

func TestDetailsAreAskedForOrInherited(t *testing.T) {
	chess, hill := variants.Chess(), coretest.Variant(t, "kingofthehill")
	detailed := newModel(chess, &Recipe{Width: 64, Detailed: true}, coretest.Random(1)).quantised()
	assert.Equal(t, nnue.Threats, (&Recipe{}).layout(hill).Sight)
	assert.Equal(t, nnue.Details, (&Recipe{Start: detailed, StartVariant: chess}).layout(hill).Sight)
	assert.Equal(t, nnue.Plain, (&Recipe{Start: detailed, StartVariant: chess, Plain: true}).layout(hill).Sight)
}

func TestTheEngineScoresAsTheModelDoes(t *testing.T) {
	for i, name := range []string{"crazyhouse", "horde", "3check", "duck", "capablanca", "seirawan", "poison", "marseillais", "kinglet", "legan"} {
		v, recipe := coretest.Variant(t, name), &Recipe{Width: 128, Detailed: i%2 == 0}
		m, pos := newModel(v, recipe, coretest.Random(1)), coretest.Position(t, name, "", "")
		m.startFrom(m.quantised(), v) // Rounding is not what is tested.
		stack, random := nnue.NewStack(nnue.Pair(m.quantised(), m.layout)), coretest.Random(2)
		l := newLearner(m, newSamples(v, recipe))
		for s := pos.State(); len(s.History) < 40 && pos.CountMoves() > 0; pos.Make(coretest.Pick(random, s, pos.Generate(board.AllMoves, nil))) {
			logits := l.predict(l.samples.sample(pos, 0, telling{points: 1}), false)
			require.InDelta(t, logits*nnue.CentipawnsPerLogit, stack.Evaluate(pos, s), 3, core.FEN(pos, false))
		}
	}
}

func TestStartsFromAnotherVariantsNetwork(t *testing.T) {
	chess, hill := variants.Chess(), coretest.Variant(t, "kingofthehill")
	source := newModel(chess, &Recipe{Width: 64}, coretest.Random(1)).quantised()
	m := newModel(hill, &Recipe{Width: 64}, coretest.Random(2))
	m.startFrom(source, chess)
	assert.Equal(t, source.Rows, m.quantised().Rows)
}

func TestRowsAreRoundedFromTheBaseThatTheyAreStoredAgainst(t *testing.T) {
	v := coretest.Variant(t, "losalamos")
	base, err := eval.Base("chess", v)
	require.NoError(t, err)
	m := newModel(v, &Recipe{Width: 64}, coretest.Random(1))
	m.startFrom(m.quantised(), v)
	m.roundRows(coarseGrain)
	for i, w := range m.quantised().Rows {
		require.Zero(t, (w-base.Rows[i])%coarseGrain, "weight %d", i)
	}
}

func TestTheLassoClearsOnlySmallChangesToTheFirstUnits(t *testing.T) {
	m := newModel(variants.Chess(), &Recipe{Width: 128}, coretest.Random(1))
	row := m.row(m.shared, 3)
	row[0], row[1], row[2], row[64] = 0.125, -0.125, -1, 0.125
	m.shrinkShared(64, 0.25)
	assert.Equal(t, []float32{0, 0, -0.75, 0.125}, []float32{row[0], row[1], row[2], row[64]})
}

func TestHindsightBlendsEachScoreWithWhatFollowed(t *testing.T) {
	assert.InDeltaSlice(t, []float32{0.5625, 0.625, 0.75}, withHindsight([]int{0, 0, 0}, 2, 0.5), 1e-6)
	assert.InDeltaSlice(t, []float32{0.7311, 0.5}, withHindsight([]int{400, 0}, 0, 0), 1e-4)
}

func TestATeacherGivesTheTargets(t *testing.T) {
	v, teacher := variants.Chess(), eval.EmbeddedNetwork(variants.Chess())
	games, samples := playGames(t, v, 1), newSamples(v, &Recipe{Plain: true, Teacher: teacher, Hindsight: 0.9})
	require.NoError(t, samples.addGame(&games[0]))
	var want, got []float64
	require.NoError(t, games[0].replay(v, func(pos variants.Position, st step) {
		if isLesson(pos, st) {
			want = append(want, sigmoid(float64(eval.New(pos, teacher).Evaluate())/nnue.CentipawnsPerLogit))
		}
	}))
	for _, s := range samples.heldOut {
		got = append(got, float64(s.target))
	}
	require.NotEmpty(t, want)
	assert.InDeltaSlice(t, want, got, 1e-6)
}

func TestVariationsAreQuietAndLeaveTheGameAlone(t *testing.T) {
	pos, w := coretest.Position(t, "chess", "", "e2e4 d7d5 g1f3 c8g4"), wanderer{random: coretest.Random(1)}
	start, seen := core.FEN(pos, false), map[string]bool{}
	for range 200 {
		w.wander(pos, func() {
			seen[core.FEN(pos, false)] = true
			require.False(t, pos.State().InCheck)
			for _, capture := range pos.Generate(board.Noisy, nil) {
				require.False(t, pos.ExchangeAtLeast(capture, 1))
			}
		})
		require.Equal(t, start, core.FEN(pos, false))
	}
	assert.Greater(t, len(seen), 100)
}

func TestVariationsStopAtAChoiceOfCompulsoryCaptures(t *testing.T) {
	pos, w := coretest.Position(t, "antichess", "", "e2e3 b7b5 f1b5 c8b7"), wanderer{random: coretest.Random(1)}
	choices := 0
	for range 200 {
		w.wander(pos, func() {
			if pos.State().MustCapture {
				require.Greater(t, pos.CountMoves(), 1)
				choices++
			}
		})
	}
	assert.Positive(t, choices)
}

func TestFitOddsRecoversKnownCurves(t *testing.T) {
	truth, samples, random := nnue.Odds{Even: 150, Spread: 110}, &Samples{}, rand.New(rand.NewPCG(1, 1))
	for range 50_000 {
		s := sample{score: int16(random.IntN(1200) - 600), points: 1}
		if win, _, loss := truth.Chances(int(s.score)); random.Float64() < win {
			s.points = 2
		} else if random.Float64() < loss/(1-win) {
			s.points = 0
		}
		samples.training = append(samples.training, s)
	}
	fitted := fitOdds(samples)
	assert.InDelta(t, truth.Even, fitted.Even, 12)
	assert.InDelta(t, truth.Spread, fitted.Spread, 10)
}

func TestBadFilesOfGamesAreSkippedByName(t *testing.T) {
	v, dir := coretest.Variant(t, "gardner"), t.TempDir()
	games := playGames(t, v, 3)
	path := func(name string) string { return filepath.Join(dir, name+gamesSuffix) }
	require.NoError(t, writeGames(path("good"), v, games))
	read, err := readGames(path("good"), v)
	require.NoError(t, err)
	require.Equal(t, games, read)

	file, err := os.ReadFile(path("good"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path("cut"), file[:len(file)-9], 0o600))
	require.NoError(t, writeGames(path("foreign"), variants.Chess(), games))
	illegal := game{fen: v.StartFEN, steps: []step{{Move: board.NewMove(board.Normal, 0, 32)}}}
	require.NoError(t, writeGames(path("illegal"), v, append(slices.Clone(games), illegal)))

	paths, err := GameFiles(dir)
	require.NoError(t, err)
	var skipped []string
	samples := LoadSamples(v, paths, &Recipe{Window: 1e6}, func(err error) { skipped = append(skipped, strings.TrimPrefix(err.Error(), dir)[1:]) })
	assert.Equal(t, samplesOf(t, v, games).Len(), samples.Len())
	assert.ElementsMatch(t, []string{
		"cut.games refused: it is truncated",
		`foreign.games refused: it was made for "chess", whose rules are not those of gardner`,
		"illegal.games refused: game 4: step 1 is illegal",
	}, skipped)
}

func TestFirstVersionOfGamesStillReads(t *testing.T) {
	samples := LoadSamples(variants.Chess(), []string{"testdata/version1.games"}, &Recipe{Window: 1e6}, func(err error) { require.NoError(t, err) })
	assert.Positive(t, samples.Len())
}

func TestARunGoesOnFromEachStage(t *testing.T) {
	catalog, err := variants.Builtin().Load("mine.ini", strings.NewReader("[mine:gardner]\ncustomPiece1 = n:NW"))
	require.NoError(t, err)
	v, err := catalog.Find("mine")
	require.NoError(t, err)
	dir := t.TempDir()
	var rounds []Round
	for _, stopIn := range []Stage{Playing, Fitting, Matching, ""} {
		ctx, cancel := context.WithCancel(t.Context())
		r := &Run{Variant: v, Dir: dir, For: 15 * time.Second, Recipe: smallRecipe(), Nodes: 20, Pairs: 10, MoveTime: 50 * time.Microsecond}
		r.OnSkip = func(err error) { require.NoError(t, err) }
		r.OnProgress = func(time.Duration, string) {
			if r.state.Stage == stopIn {
				cancel()
			}
		}
		r.OnRound = func(_ int, round Round) {
			rounds = append(rounds, round)
			cancel()
		}
		require.ErrorIs(t, r.Go(ctx), context.Canceled)
		if saved, err := loadState(r.path(stateFile), v); assert.NoError(t, err) && stopIn != "" {
			require.Equal(t, stopIn, saved.Stage)
		}
	}
	require.Len(t, rounds, 1)
	assert.Equal(t, 20, rounds[0].Tally.Games[0]+rounds[0].Tally.Games[1]+rounds[0].Tally.Games[2])
	candidate, err := eval.LoadNetwork(filepath.Join(dir, candidateFile))
	require.NoError(t, err)
	require.NoError(t, candidate.Suits(v))
	plot, err := os.ReadFile(filepath.Join(dir, PlotFile))
	require.NoError(t, err)
	require.NoError(t, xml.Unmarshal(plot, new(struct{})))

	other := &Run{Variant: variants.Chess(), Dir: dir, Recipe: smallRecipe()}
	require.ErrorContains(t, other.Go(t.Context()), `state.json refused: it was made for "mine"`)
}

func FuzzGames(f *testing.F) {
	file, err := os.Open("testdata/version1.games")
	require.NoError(f, err)
	_, payload, err := gamesFormat.Open(file)
	require.NoError(f, errors.Join(err, file.Close()))
	f.Add(payload)
	f.Fuzz(func(t *testing.T, payload []byte) {
		games, _ := decodeGames(payload)
		samples := newSamples(variants.Chess(), &Recipe{})
		for i := range games {
			if samples.addGame(&games[i]) == nil {
				require.LessOrEqual(t, samples.Len(), len(payload))
			}
		}
	})
}
