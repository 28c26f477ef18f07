package threats

import (
	"math/bits"

	"github.com/mce/mce/bitboard/attack"
	"github.com/mce/mce/board"
)

// narrow is a set of up to 64 squares. Its methods give 1 for true, since their answers are added up.
type narrow uint64

func (s narrow) and(t narrow) narrow         { return s & t }
func (s narrow) or(t narrow) narrow          { return s | t }
func (s narrow) less(t narrow) narrow        { return s &^ t }
func (s narrow) with(sq board.Square) narrow { return s | 1<<(sq&63) }
func (s narrow) up(n uint) narrow            { return s << n }
func (s narrow) down(n uint) narrow          { return s >> n }
func (s narrow) rest() narrow                { return s & (s - 1) }
func (s narrow) first() board.Square         { return board.Square(bits.TrailingZeros64(uint64(s|1<<63))) & 63 }
func (s narrow) has(sq board.Square) int     { return int(s >> (sq & 63) & 1) }
func (s narrow) some() int                   { return count(s != 0) }
func (s narrow) len() int                    { return bits.OnesCount64(uint64(s)) }
func (s narrow) asSet() squareSet            { return squareSet{uint64(s)} }

func (s *narrowFinder) forward(squares narrow, c board.Color) narrow {
	if c == board.White {
		return squares << 8 & s.squares
	}
	return squares >> 8
}

// ahead returns every square in front of some pawns of c, and maybe some beyond the board.
func (*narrowFinder) ahead(pawns narrow, c board.Color) narrow {
	return narrow(attack.Set(pawns).Ahead(c))
}

// between returns the squares between two on one line.
func (*narrowFinder) between(a, b board.Square) narrow { return narrow(attack.Between(a, b)) }

// files returns the whole files on which some squares lie.
func (*narrowFinder) files(squares narrow) narrow {
	squares |= squares >> 32
	squares |= squares >> 16
	return (squares | squares>>8) & 0xff * 0x0101010101010101
}
