package game

import (
	"iter"
	"math/bits"
	"strings"

	"github.com/mce/mce/board"
)

// Bitboard is an immutable set of squares on a board of any size. Bitboards of one
// board can be compared with ==.
type Bitboard struct {
	geometry board.Geometry
	set      board.SquareSet
}

func collect(g board.Geometry, has func(board.Square) bool) Bitboard {
	b := Bitboard{geometry: g}
	for sq := range g.Squares() {
		if has(sq) {
			b.set.Add(sq)
		}
	}
	return b
}

// Has reports whether sq is in the set.
func (b Bitboard) Has(sq board.Square) bool { return sq < board.MaxSquares && b.set.Has(sq) }

// Len returns the number of squares.
func (b Bitboard) Len() (n int) {
	for _, word := range b.set {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the squares in the order a1, b1, and so on.
func (b Bitboard) All() iter.Seq[board.Square] { return b.set.All() }

// First returns the lowest square, or board.NoSquare if the set is empty.
func (b Bitboard) First() board.Square {
	for sq := range b.All() {
		return sq
	}
	return board.NoSquare
}

// Last returns the highest square, or board.NoSquare if the set is empty.
func (b Bitboard) Last() board.Square {
	last := board.NoSquare
	for sq := range b.All() {
		last = sq
	}
	return last
}

// And returns the squares that are in both sets.
func (b Bitboard) And(other Bitboard) Bitboard {
	return b.combine(other, func(x, y uint64) uint64 { return x & y })
}

// Or returns the squares that are in either set.
func (b Bitboard) Or(other Bitboard) Bitboard {
	return b.combine(other, func(x, y uint64) uint64 { return x | y })
}

// Xor returns the squares that are in just one of the sets.
func (b Bitboard) Xor(other Bitboard) Bitboard {
	return b.combine(other, func(x, y uint64) uint64 { return x ^ y })
}

func (b Bitboard) combine(other Bitboard, op func(x, y uint64) uint64) Bitboard {
	if b.geometry == (board.Geometry{}) { // The zero value is an empty set of any board.
		b.geometry = other.geometry
	}
	for i := range b.set {
		b.set[i] = op(b.set[i], other.set[i])
	}
	return b
}

// Not returns the other squares of the board.
func (b Bitboard) Not() Bitboard {
	return collect(b.geometry, func(sq board.Square) bool { return !b.set.Has(sq) })
}

// Shift moves every square right and up as White sees the board, or left and down
// for negative numbers. Squares that leave the board are lost.
func (b Bitboard) Shift(right, up int) Bitboard {
	return collect(b.geometry, func(sq board.Square) bool { return b.Has(b.geometry.Offset(sq, board.White, -right, -up)) })
}

// Uint64 returns the classic form, with a1 as bit 0 and h8 as bit 63, for use with
// math/bits. It reports false if the board is larger than 8 x 8.
func (b Bitboard) Uint64() (uint64, bool) {
	if b.geometry.Files > 8 || b.geometry.Ranks > 8 {
		return 0, false
	}
	return b.set[0], true
}

// String draws the set with an x for each square, White at the bottom.
func (b Bitboard) String() string {
	var rows []string
	for rank := b.geometry.Ranks - 1; rank >= 0; rank-- {
		row := make([]string, b.geometry.Files)
		for file := range row {
			if row[file] = "."; b.Has(b.geometry.Square(file, rank)) {
				row[file] = "x"
			}
		}
		rows = append(rows, strings.Join(row, " "))
	}
	return strings.Join(rows, "\n")
}
