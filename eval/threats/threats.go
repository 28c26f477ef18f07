// Package threats describes what the pieces attack, as features for a network.
//
// A network that sees only where the pieces stand needs a great many games to work out
// mobility, threats and king safety. Told of them, it learns from a few. Each feature is one
// cell of a family's grid, for one side, and none depends on left and right.
//
// Stored networks depend on every number here, so nothing may be taken from the hand
// evaluation, which is free to change.
//
// This package may change in any release.
package threats

import (
	"github.com/mce/mce/bitboard"
	"github.com/mce/mce/mailbox"
	"github.com/mce/mce/variants"
)

// mostSquares is the size of the largest board that has threat features.
const mostSquares = 128

// Covers reports whether the positions of v have threat features.
func Covers(v *variants.Variant) bool { return v.Board.Size() <= mostSquares && v.Players() == 2 }

// Finder finds the features of positions. Each thread needs its own.
type Finder struct {
	scheme *Scheme
	narrow *narrowFinder
	wide   *wideFinder
	// patterns is nil until a position of the mailbox core is met.
	patterns *patterns
}

// New returns a finder for a scheme's variant.
func New(scheme *Scheme) *Finder { return &Finder{scheme: scheme} }

// Features returns the features of pos, which must come from the bitboard or mailbox core.
// They are valid until the next call.
func (s *Finder) Features(pos variants.Position) []int32 {
	if s.follow(pos) {
		return s.narrow.features()
	}
	return s.wide.features()
}

func (s *Finder) follow(pos variants.Position) (isNarrow bool) {
	general, isGeneral := pos.(*mailbox.Position)
	if isGeneral && s.patterns == nil {
		s.patterns = variants.Compiled(s.scheme.v, compilePatterns)
	}
	if isGeneral && !s.patterns.narrow {
		if s.wide == nil {
			s.wide = newWideFinder(s.scheme)
		}
		s.wide.follow(general)
		return false
	}
	if s.narrow == nil {
		s.narrow = newNarrowFinder(s.scheme)
	}
	if isGeneral {
		s.narrow.followMailbox(general, s.patterns)
	} else {
		s.narrow.follow(pos.(*bitboard.Position))
	}
	return true
}

// mostFeatures is more than any position has: six for a piece, and some for each side.
const mostFeatures = 8 * mostSquares

type findings struct {
	found  [mostFeatures]int32
	length int
}

func (f *findings) add(feature int32) { f.addIf(1, feature) }

// addIf writes the feature either way, since a branch could not be foreseen.
func (f *findings) addIf(wanted int, feature int32) {
	f.found[uint(f.length)%mostFeatures] = feature
	f.length += wanted
}
