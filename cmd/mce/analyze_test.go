package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnalyzeAPosition(t *testing.T) {
	for moves, want := range map[string]string{
		"f2f3 e7e5 g2g4": `\nDepth 4, \d+ nodes\n   #-1  2\.\.\. Qh4#\n +-?\d+\.\d\d  2\.\.\. \S+ 3\. .*\n$`,
		"f3 e5 g4 Qh4":   `^Fen: .*\nResult: 0-1, checkmate\n$`,
	} {
		out, _, err := runMCE(t, "", "analyze", "--depth", "4", "--lines", "2", "--moves", moves)
		require.NoError(t, err)
		assert.Regexp(t, want, out)
	}
	assert.Contains(t, outputOf(t, "", "analyze --chess960 0 --nodes 100"), "Fen: bbqnnrkr/")
}

func TestAnalyzeGames(t *testing.T) {
	t.Chdir(t.TempDir())
	outputOf(t, `[Variant "Atomic"] 1. Nf3 a6 2. Ne5 a5 *`, "analyze - --depth 4 -o out.pgn")
	assert.Regexp(t, `a5[^(]*\[%eval\s#1,4\]`, contentOf(t, "out.pgn"))
	assert.Regexp(t, "^1\t4\t", outputOf(t, "", "pgn check out.pgn"))
}

func TestAnalyzeNamesWhatIsWrong(t *testing.T) {
	requireRefusals(t, "1. e5 *", "analyze", map[string]string{
		"-":                  "broken games",
		"- --variant atomic": "--variant gives a position",
		"-o out.pgn":         "--output needs a PGN file",
		"--depth 1000":       "--depth is 1000",
		"--lines 0":          "--lines",
		"--threads 0":        "--threads",
		"--hash 0":           "--hash",
		"--fen x":            "FEN",
	})
}
