package board

import (
	"iter"
	"math/bits"
)

// Color names a player.
type Color uint8

// The two players of most games. A Piece has room for MaxColors.
const (
	White Color = iota
	Black
)

// MaxColors is the largest number of players that the encodings allow.
const MaxColors = 4

// Other returns the opponent in a game of two.
func (c Color) Other() Color { return c ^ 1 }

// String returns "White", "Black", "Red" or "Green".
func (c Color) String() string {
	return [MaxColors]string{"White", "Black", "Red", "Green"}[c%MaxColors]
}

// playerKeys name the players in a FEN.
const playerKeys = "wbrg"

// Key returns the letter that names c in a FEN: w, b, r or g.
func (c Color) Key() string { return playerKeys[c%MaxColors : c%MaxColors+1] }

// Kind is a type of piece. The orthodox types keep their numbers in every
// variant; a variant numbers its other types from FirstFairy.
type Kind uint8

// The kinds with fixed numbers. King is the royal piece, however it moves.
const (
	NoKind Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
	FirstFairy
)

// MaxKinds bounds the kind numbers. The highest belongs to Wall.
const MaxKinds = 64

// Piece is a kind with its owner.
type Piece uint8

const (
	// NoPiece is an empty square.
	NoPiece Piece = 0
	// Wall blocks its square, belongs to nobody and cannot be captured.
	Wall Piece = 255
	// Unseen stands, in one side's view, on a square that it cannot see.
	Unseen Piece = 254
)

// NewPiece returns c's piece of kind k.
func NewPiece(c Color, k Kind) Piece { return Piece(k)<<2 | Piece(c) }

// Kind returns the type of p.
func (p Piece) Kind() Kind { return Kind(p >> 2) }

// Color returns the owner of p.
func (p Piece) Color() Color { return Color(p & 3) }

// KindSet is a set of kinds.
type KindSet uint64

// Kinds returns the set of the given kinds.
func Kinds(kinds ...Kind) KindSet {
	var s KindSet
	for _, k := range kinds {
		s |= 1 << k
	}
	return s
}

// Has reports whether k is in the set.
func (s KindSet) Has(k Kind) bool { return s>>(k%MaxKinds)&1 != 0 }

// Len returns the number of kinds in the set.
func (s KindSet) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest kind of a set that is not empty.
func (s KindSet) First() Kind { return Kind(bits.TrailingZeros64(uint64(s))) }

// All yields the kinds in rising order.
func (s KindSet) All() iter.Seq[Kind] {
	return func(yield func(Kind) bool) {
		for rest := s; rest != 0 && yield(rest.First()); rest &= rest - 1 {
		}
	}
}
