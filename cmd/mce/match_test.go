package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/game"
	"github.com/mce/mce/pgn"
	"github.com/mce/mce/tools/match/mockengine"
	"github.com/mce/mce/variants"
)

// mockMatch returns the arguments for a match in a new folder, which the second engine forfeits.
func mockMatch(t *testing.T, more string) []string {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("one.epd", []byte("4k3/pp6/8/8/8/8/PP6/4K3 w - - bm a4;\n"), 0o600))
	var games strings.Builder
	for _, move := range game.Start(variants.Chess()).Moves() {
		fmt.Fprintf(&games, "[Event \"Book\"]\n\n1. %s e6 *\n\n", game.Start(variants.Chess()).SAN(move))
	}
	require.NoError(t, os.WriteFile("twenty.pgn", []byte(games.String()), 0o600))
	engine := mockengine.Path(t)
	flags := "--second Fault=illegal --openings twenty.pgn --nodes 1 --pgn games.pgn " + more
	return append([]string{"match", engine, engine}, strings.Fields(flags)...)
}

func matchGames(t *testing.T, path string) []*game.Game {
	t.Helper()
	games, err := pgn.Parse(contentOf(t, path))
	require.NoError(t, err)
	return games
}

func matchRounds(t *testing.T) (rounds []string) {
	t.Helper()
	for _, g := range matchGames(t, "games.pgn") {
		rounds = append(rounds, g.Tag("Round")+":"+string(g.Result()))
	}
	return rounds
}

func TestMatchWritesEveryGame(t *testing.T) {
	out, _, err := runMCE(t, "", mockMatch(t, "--pairs 3 --concurrency 3")...)
	require.NoError(t, err)
	assert.Regexp(t, `Result of 6 games: \+6 =0 -0, Elo \+.*, faults 0 and 6\n$`, out)
	assert.ElementsMatch(t, strings.Fields("1:1-0 2:0-1 3:1-0 4:0-1 5:1-0 6:0-1"), matchRounds(t))
	assert.Equal(t, "rules infraction", matchGames(t, "games.pgn")[0].Tag("Termination"))
}

func TestMatchCountsARepeatedGameOnce(t *testing.T) {
	out, _, err := runMCE(t, "", mockMatch(t, "--openings one.epd")...)
	require.NoError(t, err)
	assert.Regexp(t, `repeats of earlier games: 99 pairs.*\nResult of 2 games: `, out)
	games := matchGames(t, "games.pgn")
	require.Len(t, games, 2)
	assert.Equal(t, "4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1", games[0].Root().Position().FEN())
}

func TestMatchKeepsWhatItsFileHeld(t *testing.T) {
	args := mockMatch(t, "--pairs 1 --pgn twenty.pgn")
	games, positions := contentOf(t, "twenty.pgn"), contentOf(t, "one.epd")
	_, _, err := runMCE(t, "", args...)
	require.NoError(t, err)
	assert.True(t, strings.HasPrefix(contentOf(t, "twenty.pgn"), games))
	assert.Len(t, matchGames(t, "twenty.pgn"), 22)

	_, _, err = runMCE(t, "", append(args, "--resume")...)
	require.ErrorContains(t, err, "give --pgn its own file")
	_, _, err = runMCE(t, "", append(args, "--openings", "one.epd", "--pgn", "./one.epd")...)
	require.ErrorContains(t, err, "holds the openings")
	assert.Equal(t, positions, contentOf(t, "one.epd"))
}

// interrupter interrupts as soon as anything is printed.
type interrupter context.CancelFunc

func (i interrupter) Write(p []byte) (int, error) {
	i()
	return len(p), nil
}

func TestAnInterruptedMatchKeepsItsGamesAndResumes(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	args := mockMatch(t, "--concurrency 1 --pairs 2 --resume --first EvalFile=best.nn")
	require.NoError(t, os.WriteFile("best.nn", []byte("one"), 0o600))
	root := newRoot()
	root.SetArgs(args)
	root.SetOut(interrupter(interrupt))
	root.SetErr(io.Discard)
	require.EqualError(t, root.ExecuteContext(ctx), "the match was interrupted")
	assert.Equal(t, []string{"1:1-0"}, matchRounds(t))

	out, _, err := runMCE(t, "", append(args, "--pairs", "3")...)
	require.NoError(t, err)
	assert.Regexp(t, `(?s)^Resuming after 1 games\n.*Result of 6 games: \+6 =0 -0.*faults 0 and 6`, out)
	assert.Equal(t, strings.Fields("1:1-0 2:0-1 3:1-0 4:0-1 5:1-0 6:0-1"), matchRounds(t))

	for _, change := range []string{"--nodes=2", "--seed=2", "--opening-plies=1", "--first-arg=x", "--max-moves=9", "--option=Threads=2"} {
		_, _, err = runMCE(t, "", append(args, change)...)
		require.ErrorContains(t, err, "no game of a match with these engines, files and settings", change)
	}
	require.NoError(t, os.WriteFile("best.nn", []byte("two"), 0o600))
	_, _, err = runMCE(t, "", args...)
	require.ErrorContains(t, err, "no game of a match with these")
}

func TestMatchStopsAtARefusedOption(t *testing.T) {
	out, _, err := runMCE(t, "", mockMatch(t, "--first Threads=banana")...)
	require.ErrorContains(t, err, `Threads: "banana" is not a number from 1 to 8`)
	assert.Empty(t, out)
	assert.NoFileExists(t, "games.pgn")
}

func TestMatchPassesArgumentsAndLimitsToEachEngine(t *testing.T) {
	_, notes, err := runMCE(t, "", mockMatch(t, "--pairs 2 --concurrency 1 --first-arg Log=1.log --second-arg Log=2.log --first Reply=Hello "+
		"--depth 3 --movetime 1m --second-depth 0 --second-nodes 7 --in-order --opening-plies 1")...)
	require.NoError(t, err)
	assert.Equal(t, 1, strings.Count(notes, ": Hello\n"))
	opening := "position fen " + variants.Chess().StartFEN + " moves " + game.Start(variants.Chess()).Moves()[0].String() + "\n"
	assert.Contains(t, contentOf(t, "1.log"), opening+"go movetime 60000 depth 3 nodes 1\n")
	assert.Contains(t, contentOf(t, "2.log"), opening+"go movetime 60000 nodes 7\n")
}

func TestMatchAdjudicatesAsItIsTold(t *testing.T) {
	const scores = "--pairs 1 --second Fault=none --resign-one-sided --resign-score 500 --max-moves 4 "
	for flags, want := range map[string]string{
		"--resign-moves 2": "1-0 6", "--resign-moves 0": "1/2-1/2 10",
		"--draw-from 1 --draw-moves 1 --draw-score 600": "1/2-1/2 5",
	} {
		_, _, err := runMCE(t, "", append(mockMatch(t, scores+flags), "--first", "Score=cp 0", "--second", "Score=cp -600")...)
		require.NoError(t, err)
		g := matchGames(t, "games.pgn")[0]
		assert.Equal(t, want, string(g.Result())+" "+g.Tag("PlyCount"), flags)
	}
}

func TestMatchLetsNoLeadWinUnlessTold(t *testing.T) {
	for flags, want := range map[string]string{"": "1/2-1/2", "--resign-score 1000": "1-0"} {
		args := mockMatch(t, "--pairs 1 --second Fault=none --max-moves 4 "+flags)
		_, _, err := runMCE(t, "", append(args, "--first", "Score=cp 2000", "--second", "Score=cp -2000")...)
		require.NoError(t, err)
		assert.Equal(t, want, string(matchGames(t, "games.pgn")[0].Result()), flags)
	}
	_, _, err := runMCE(t, "", mockMatch(t, "--resign-one-sided")...)
	assert.ErrorContains(t, err, "need a --resign-score")
}

func TestMatchReportsItsSPRT(t *testing.T) {
	out, _, err := runMCE(t, "", mockMatch(t, "--sprt 0,5")...)
	require.NoError(t, err)
	assert.Regexp(t, "Result of 32 games: .*SPRT passed", out)
}

func TestMatchFailsBeforeItStarts(t *testing.T) {
	t.Chdir(t.TempDir())
	refusals := map[string]string{
		"--pgn missing/games.pgn":     "missing/games.pgn cannot be written",
		"--pgn games.pgn":             "no-engine",
		"--openings missing.epd":      "missing.epd",
		"--variant chss":              "chess",
		"--pairs 0":                   "--pairs",
		"--sprt 5,0":                  "--sprt",
		"--resume":                    "--resume needs --pgn",
		"--resume --pgn games.kif":    "needs the tags of PGN",
		"--pgn games.kif":             "games.kif",
		"--tc inf":                    "without a limit",
		"--depth -1":                  "--depth",
		"--movetime 5us":              "--movetime",
		"--max-moves -1":              "--max-moves",
		"--opening-plies 4":           "needs a .pgn file",
		"--in-order":                  "needs --openings",
		"--syzygy missing":            "--syzygy",
		"--syzygy . --variant atomic": "do not hold for atomic",
		"--sprt 5":                    "--sprt",
	}
	for _, control := range []string{"1m", "5+1m", "0", "5+-1", "0/60", "1,5", "NaN", "1e30"} {
		refusals["--tc "+control] = "--tc"
		refusals["--second-tc "+control] = "--second-tc"
	}
	requireRefusals(t, "", "match ./no-engine ./no-engine", refusals)
	assert.NoFileExists(t, "games.pgn")
}

func TestTheSecondEngineKeepsItsOwnClockWithEitherColour(t *testing.T) {
	_, _, err := runMCE(t, "", mockMatch(t, "--pairs 1 --tc 600 --second-tc 1800+3")...)
	require.NoError(t, err)
	games, err := pgn.Parse(contentOf(t, "games.pgn"))
	require.NoError(t, err)
	require.Len(t, games, 2)
	for i, want := range [][]string{{"600", "1800+3", ""}, {"1800+3", "600", ""}} {
		assert.Equal(t, want, []string{games[i].Tag("WhiteTimeControl"), games[i].Tag("BlackTimeControl"), games[i].Tag("TimeControl")})
	}
}
