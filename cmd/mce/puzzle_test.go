package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPuzzlesSolutionEndsTheGame(t *testing.T) {
	out := outputOf(t, "", "puzzle --variant losalamos --type mate-in-1 --seed 3")
	found := regexp.MustCompile(`to move and win in 1.\nFen: (.*)\nSeed: 3\nSolution: (\S+#) `).FindStringSubmatch(out)
	require.NotNil(t, found, out)
	verdict, _, err := runMCE(t, "", "analyze", "--variant", "losalamos", "--fen", found[1], "--moves", found[2])
	require.NoError(t, err)
	assert.True(t, strings.HasSuffix(verdict, "checkmate\n"), verdict)

	requireRefusals(t, "", "puzzle", map[string]string{
		"--type mate": `unknown type of puzzle "mate"`,
		"--time 0s":   "--time",
		"--time 1ns":  "no puzzle found",
	})
}
