// Package coretest holds what the tests of several packages share.
package coretest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/internal/core"
	"github.com/mce/mce/variants"
)

// Variant returns a built-in variant.
func Variant(t testing.TB, name string) *variants.Variant {
	t.Helper()
	v, err := variants.Builtin().Find(name)
	require.NoError(t, err)
	return v
}

// Position sets up a built-in variant from a FEN, or from its start if that is
// empty, and plays some moves.
func Position(t testing.TB, variant, fen, moves string) variants.Position {
	t.Helper()
	v := Variant(t, variant)
	if fen == "" {
		fen = v.StartFEN
	}
	pos, err := core.New(v, fen)
	require.NoError(t, err)
	for move := range strings.FieldsSeq(moves) {
		_, err := core.Notation{}.Play(pos, move)
		require.NoError(t, err)
	}
	return pos
}

// Random returns a seeded source.
func Random(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// Pick chooses among legal moves with a taste for captures, so that games reach endings.
func Pick(random *rand.Rand, s *board.State, moves []board.Move) (m board.Move) {
	for range 3 {
		if m = moves[random.IntN(len(moves))]; s.Victim(m) != board.NoPiece {
			break
		}
	}
	return m
}
