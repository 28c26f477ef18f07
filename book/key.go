package book

import (
	"hash/fnv"
	"slices"
	"strings"

	"github.com/mce/mce/game"
)

// textKey returns a position's FEN without the counters and the die's seed.
func textKey(pos *game.Position) string {
	setup := pos.Setup()
	setup.CountLimit, setup.Clock, setup.Extras.Seed = 0, 0, 0
	fields := strings.Fields(pos.Variant().Dialect.FEN(setup, false))
	if pos.Variant().Turns.AreLong() {
		return strings.Join(fields, " ") // The length of a turn may depend on the move number.
	}
	standard := len(fields)
	for strings.Contains(fields[standard-1], "=") {
		standard--
	}
	return strings.Join(slices.Delete(fields, standard-2, standard), " ")
}

// nativeKey hashes a textKey. Stored books depend on it, which is why it is not the
// Zobrist key: that one is free to change.
func nativeKey(text string) uint64 {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(text))
	return sum.Sum64()
}
