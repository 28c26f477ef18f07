package book

import (
	"hash/fnv"
	"strings"

	"github.com/mce/mce/game"
)

// textKey returns a position's FEN without the counters.
func textKey(pos *game.Position) string {
	setup := pos.Setup()
	setup.CountLimit = 0
	fields := strings.Fields(pos.Variant().Dialect.FEN(setup, false))
	return strings.Join(fields[:len(fields)-2], " ")
}

// nativeKey hashes a textKey. Stored books depend on it, which is why it is not the
// Zobrist key: that one is free to change.
func nativeKey(text string) uint64 {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(text))
	return sum.Sum64()
}
