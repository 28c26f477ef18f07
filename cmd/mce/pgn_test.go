package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func runPGN(t *testing.T, input string, args ...string) (stdout, stderr string, err error) {
	t.Helper()
	return runMCE(t, input, append([]string{"pgn"}, args...)...)
}

func TestPGNCheckGoesOnAfterABrokenGame(t *testing.T) {
	out, diagnostics, err := runPGN(t, "1. e5 *\n1. e4 *", "check", "-")
	require.ErrorContains(t, err, "broken games: 1 of 2")
	assert.Equal(t, "1\terror\t-\n2\t1\trnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n", out)
	assert.Contains(t, diagnostics, `-: game 1, line 1: move 1. "e5"`)
}

func TestPGNRewrites(t *testing.T) {
	for _, c := range []struct{ input, args, want string }{
		{"e2e4 e5 nf3", "tidy -", "\n1. e4 e5 2. Nf3 *\n\n"},
		{"e4 c5", "classify -", "[ECO \"B20\"]\n[Opening \"Sicilian Defense\"]\n"},
		{"Sf3 {\xe4}", "translate - --from german --to french --encoding latin1", "1. Cf3 {ä} *"},
		{"e5 * d4 *", "tidy - --skip-broken", "1. d4 *"},
	} {
		out, _, err := runPGN(t, c.input, strings.Fields(c.args)...)
		require.NoError(t, err)
		assert.Contains(t, out, c.want)
	}
}

func TestPGNNamesWhatIsWrong(t *testing.T) {
	for args, want := range map[string]string{
		"check -":                     "- holds no games",
		"check missing.pgn":           "missing.pgn",
		"check - --encoding morse":    `unknown encoding "morse"`,
		"translate - --to klingon":    `--to: unknown language "klingon"`,
		"tidy - --output .":           "not a regular file",
		"tidy - --output missing/out": "missing/out was not written",
		"polish":                      `unknown command "polish"`,
	} {
		_, _, err := runPGN(t, "", strings.Fields(args)...)
		require.ErrorContains(t, err, want)
	}
}

func TestPGNReplacesAFileOnlyIfNothingIsLost(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "games.pgn")
	tidyInPlace := func(text string) (string, error) {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		_, _, err := runPGN(t, "", "tidy", path, "-o", path)
		after, readErr := os.ReadFile(path)
		require.NoError(t, readErr)
		return string(after), err
	}
	for text, want := range map[string]string{"e4 * e5 *": "--skip-broken", "e4 {\xe4} *": "--encoding latin1"} {
		after, err := tidyInPlace(text)
		require.ErrorContains(t, err, want)
		assert.Equal(t, text, after)
	}
	after, err := tidyInPlace("e4")
	require.NoError(t, err)
	assert.Contains(t, after, "1. e4 *")
	left, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, left, 1)
}
