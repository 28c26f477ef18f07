package variants

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestChess960NumbersEveryLegalArrayOnce(t *testing.T) {
	kingBetweenRooks, bishopsOnBothColours := regexp.MustCompile(`r.*k.*r`), regexp.MustCompile(`b(..)*b`)
	numbers := map[string]int{}
	for number := range Chess960Positions {
		fen, err := Chess960FEN(number)
		require.NoError(t, err)
		rank := fen[:8]
		require.Regexp(t, kingBetweenRooks, rank)
		require.Regexp(t, bishopsOnBothColours, rank)
		require.Equal(t, "bbknnqrr", string(slices.Sorted(slices.Values([]byte(rank)))))
		numbers[rank] = number
	}
	assert.Len(t, numbers, 960)
	assert.Subset(t, numbers, map[string]int{"bbqnnrkr": 0, "bqnbnrkr": 1, "rnbqkbnr": 518, "rnbkqbnr": 534, "rkrnnqbb": 959})
	assert.Contains(t, numbers, RandomChess960FEN(rand.New(rand.NewPCG(1, 0)))[:8])
	for _, number := range []int{-1, 960} {
		_, err := Chess960FEN(number)
		require.ErrorContains(t, err, "they run from 0 to 959")
	}
}
