package match

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/engine"
	"github.com/mce/mce/pgn"
	"github.com/mce/mce/tools/match/mockengine"
	"github.com/mce/mce/uci"
	"github.com/mce/mce/variants"
)

// realEngine is the argument that makes the test binary MCE itself.
const realEngine = "serve-uci"

func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == realEngine {
		if e, err := engine.New(variants.Builtin()); err == nil {
			uci.Serve(e, os.Stdin, os.Stdout)
		}
		return
	}
	mockengine.ServeIfChild()
	os.Exit(m.Run())
}

// mockMatch is one pair from the start position, between mock engines with options separated by semicolons.
func mockMatch(t *testing.T, first, second string) *Match {
	m := &Match{Variant: variants.Chess(), Openings: []Opening{{FEN: variants.Chess().StartFEN}}, Pairs: 1, Control: Control{Nodes: 1}}
	for i, option := range []string{first, second} {
		program := Program{Path: mockengine.Path(t), Options: strings.Split(option, ";")}
		m.Players[i] = func(ctx context.Context) (Player, error) { return program.Start(ctx, m.Variant, false) }
	}
	return m
}

func TestAFaultLosesTheGameAndTheMatchGoesOn(t *testing.T) {
	for fault, want := range map[string]struct{ ending, termination string }{
		"illegal": {`illegal move "a1a1"`, "rules infraction"},
		"pass":    {`illegal move ""`, "rules infraction"},
		"crash":   {"it exited before bestmove", "abandoned"},
	} {
		m := mockMatch(t, "Fault=none", "Fault = "+fault)
		m.Pairs, m.Openings = 2, firstMoves()
		games, tally := playAll(t, m)
		assert.Equal(t, Tally{Games: [3]int{2: 4}, Pairs: [5]int{4: 2}, Faults: [2]int{0, 4}}, tally)
		assert.Contains(t, games[0].Ending, "Black forfeits: "+want.ending)
		assert.Contains(t, games[1].Ending, "White forfeits: "+want.ending)
		assert.Equal(t, want.termination, games[0].termination)
	}
}

func TestAnEngineThatHangsLosesOnTime(t *testing.T) {
	m := mockMatch(t, "Fault=hang", "Fault=hang")
	m.Control = Control{Base: time.Millisecond}
	games, tally := playAll(t, m)
	assert.Equal(t, [2]int{1, 1}, tally.Faults)
	assert.Equal(t, "White forfeits: its time ran out", games[0].Ending)
	assert.Equal(t, "time forfeit", games[0].termination)
}

func TestAgreedScoresEndAGameAndAreRecorded(t *testing.T) {
	m := mockMatch(t, "Score=cp 1500", "Score=cp -1200")
	m.Control = Control{Base: time.Hour, Increment: 50 * time.Millisecond}
	m.Adjudicator = &Adjudicator{Decided: 1000}
	games, tally := playAll(t, m)
	assert.Equal(t, [3]int{2: 2}, tally.Games)

	read, err := pgn.Parse(pgnOf(t, m, games...))
	require.NoError(t, err)
	require.Len(t, read, 2)
	for tag, want := range map[string]string{
		"White": `Mock "1" (second)`, "Black": `Mock "1" (first)`, "Result": "0-1", "Round": "2",
		"TimeControl": "3600+0.05", "Termination": "adjudication", "PlyCount": "6",
	} {
		assert.Equal(t, want, read[1].Tag(tag))
	}
	assert.Regexp(t, `^\d{4}\.\d\d\.\d\d$`, read[1].Tag("Date"))
	assert.Regexp(t, `^\[%eval -15.00\] \[%clk [\d:.]+\] adjudication$`, read[1].End().Comment)
}

func TestStartRefusesAnEngineThatWillNotDo(t *testing.T) {
	path := mockengine.Path(t)
	for _, c := range []struct {
		program       Program
		variant, want string
		chess960      bool
	}{
		{Program{Path: "./missing"}, "chess", "missing", false},
		{Program{Path: path, Options: []string{"Hash=1"}}, "chess", `it has no option "Hash"`, false},
		{Program{Path: path}, "atomic", "it does not offer atomic", false},
		{Program{Path: path}, "fischerandom", "it does not offer fischerandom", true},
		{Program{Path: path}, "chess", "it does not offer Chess960", true},
	} {
		_, err := c.program.Start(t.Context(), variant(t, c.variant), c.chess960)
		require.ErrorContains(t, err, c.want)
	}
}

func TestReadScore(t *testing.T) {
	const previous = 7
	for line, want := range map[string]int{
		"info depth 3 multipv 1 score cp -20 pv e2e4": -20,
		"info\tscore  cp 31 lowerbound":               31,
		"info score mate 2":                           mateScore,
		"info score mate -2":                          -mateScore,
		"info score mate 0":                           -mateScore,
		"info score cp -999999999":                    -mateScore,
		"info multipv 2 score cp -900":                previous,
		"info string the score cp 900 is text":        previous,
		"debug score cp 900":                          previous,
		"info score cp":                               previous,
		"string":                                      previous,
	} {
		assert.Equal(t, want, ReadScore(line, previous), line)
	}
}

func FuzzReadScore(f *testing.F) {
	f.Add("info depth 3 multipv 1 score cp -20 pv e2e4")
	f.Fuzz(func(t *testing.T, line string) { assert.InDelta(t, 0, ReadScore(line, 0), mateScore) })
}
