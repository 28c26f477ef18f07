package threats

import (
	"math/bits"

	"github.com/mce/mce/board"
)

// wide is narrow for up to 128 squares.
type wide struct{ low, high uint64 }

func (s wide) and(t wide) wide  { return wide{s.low & t.low, s.high & t.high} }
func (s wide) or(t wide) wide   { return wide{s.low | t.low, s.high | t.high} }
func (s wide) less(t wide) wide { return wide{s.low &^ t.low, s.high &^ t.high} }
func (s wide) some() int        { return count(s.low|s.high != 0) }
func (s wide) len() int         { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }
func (s wide) asSet() squareSet { return squareSet{s.low, s.high} }

// up and down shift by 1 to 63 squares.
func (s wide) up(n uint) wide   { return wide{s.low << (n & 63), s.high<<(n&63) | s.low>>(-n&63)} }
func (s wide) down(n uint) wide { return wide{s.low>>(n&63) | s.high<<(-n&63), s.high >> (n & 63)} }

func (s wide) with(sq board.Square) wide {
	isHigh := uint64(sq >> 6 & 1)
	return wide{s.low | (isHigh^1)<<(sq&63), s.high | isHigh<<(sq&63)}
}

func (s wide) has(sq board.Square) int {
	word := s.low
	if sq&64 != 0 {
		word = s.high
	}
	return int(word >> (sq & 63) & 1)
}

func (s wide) first() board.Square {
	word, passed := s.low, 0
	if word == 0 {
		word, passed = s.high, 64
	}
	return board.Square(passed+bits.TrailingZeros64(word|1<<63)) % mostSquares
}

func (s wide) rest() wide {
	low, borrow := bits.Sub64(s.low, 1, 0)
	return wide{s.low & low, s.high & (s.high - borrow)}
}

func (s *wideFinder) forward(squares wide, c board.Color) wide {
	if c == board.White {
		return squares.up(s.stride).and(s.squares)
	}
	return squares.down(s.stride)
}

func (s *wideFinder) ahead(pawns wide, c board.Color) wide {
	if c == board.White {
		pawns = pawns.up(s.stride)
		for _, n := range s.fills {
			pawns = pawns.or(pawns.up(n))
		}
		return pawns
	}
	pawns = pawns.down(s.stride)
	for _, n := range s.fills {
		pawns = pawns.or(pawns.down(n))
	}
	return pawns
}

func (s *wideFinder) between(a, b board.Square) (squares wide) {
	lower, upper := &s.lines[min(a, b)%mostSquares], &s.lines[max(a, b)%mostSquares]
	for i := range lower {
		squares = squares.or(lower[i].above.and(upper[i].below))
	}
	return squares
}

func (s *wideFinder) files(squares wide) wide {
	onFirstRank := squares.or(s.ahead(squares, board.Black)).low & s.firstRank.low
	carried, low := bits.Mul64(onFirstRank, s.firstFile.low)
	return wide{low, carried + onFirstRank*s.firstFile.high}
}

// A line is the squares below and above one square on a rank, file or diagonal.
type line struct{ below, above wide }

// A star is the rank, the file and the two diagonals through a square.
type star [4]line

func (s *star) straight(occupied wide) wide { return s[0].slide(occupied).or(s[1].slide(occupied)) }
func (s *star) diagonal(occupied wide) wide { return s[2].slide(occupied).or(s[3].slide(occupied)) }

// slide returns the squares up to the nearest piece each way. Taking the highest piece below
// from those above sets just the bits between the two.
func (l *line) slide(occupied wide) wide {
	below, above := l.below.and(occupied), l.above.and(occupied)
	nearest := wide{1 << ((bits.Len64(below.low|1) - 1) & 63), 1 << ((bits.Len64(below.high|1) - 1) & 63)}
	isHigh := -uint64(count(below.high != 0))
	low, borrow := bits.Sub64(above.low, nearest.low&^isHigh, 0)
	return wide{above.low ^ low, above.high ^ (above.high - nearest.high&isHigh - borrow)}.and(l.below.or(l.above))
}
