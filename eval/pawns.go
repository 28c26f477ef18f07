package eval

import (
	"math/bits"

	"github.com/mce/mce/board"
)

const (
	noPawn      = 127
	mostPassers = 4
)

// pawnStructure is all that depends on the pawns alone.
type pawnStructure struct {
	key                  uint64
	placement, structure pair
	// rearmost holds the relative rank of each side's last pawn on a file, or noPawn.
	// File a has index 1, so that every file has two neighbours.
	rearmost    [2][board.MaxSide + 2]int8
	passers     [2][mostPassers]board.Square
	passerCount [2]uint8
	known       bool
}

// pawnCache remembers structures, which change far less often than positions do.
type pawnCache [1 << 13]pawnStructure

func (cache *pawnCache) find(t *tables, s *board.State) *pawnStructure {
	entry := &cache[s.PawnKey%uint64(len(cache))]
	if entry.key != s.PawnKey || !entry.known {
		entry.analyse(t, s)
	}
	return entry
}

var noPawns = func() (rearmost [2][board.MaxSide + 2]int8) {
	for i := range rearmost[0] {
		rearmost[0][i], rearmost[1][i] = noPawn, noPawn
	}
	return rearmost
}()

func (p *pawnStructure) analyse(t *tables, s *board.State) {
	*p = pawnStructure{key: s.PawnKey, known: true, rearmost: noPawns}
	// Each side's pawns on a file, one bit for each rank as that side counts them.
	var files [2][board.MaxSide + 2]uint32
	for sq, piece := range s.Board[:t.v.Board.Size()] {
		if piece.Kind() == board.Pawn {
			c, file := piece.Color()&1, t.file[sq]+1
			rank := t.relativeRank(c, board.Square(sq))
			files[c][file] |= 1 << rank
			p.rearmost[c][file] = min(p.rearmost[c][file], int8(rank))
			p.placement += sign(c) * t.pieces[piece].square[sq]
		}
	}
	if t.sheds {
		return
	}
	for c := board.White; c <= board.Black; c++ {
		for file := 1; file <= t.v.Board.Files; file++ {
			for ranks := files[c][file]; ranks != 0; ranks &= ranks - 1 {
				p.structure += sign(c) * p.judge(t, c, &files[c], file, bits.TrailingZeros32(ranks))
			}
		}
	}
}

// judge scores one pawn, and notes it if it is passed.
func (p *pawnStructure) judge(t *tables, c board.Color, ours *[board.MaxSide + 2]uint32, file, rank int) (score pair) {
	g := t.v.Board
	sq := g.Square(file-1, g.RelativeRank(c, rank))
	steps := int(t.toPromotion[c][sq])
	neighbours := ours[file-1] | ours[file+1]
	doubled := ours[file]>>rank > 1
	switch {
	case neighbours == 0:
		score += isolatedPawn
	case neighbours&(2<<rank-1) == 0:
		score += backwardPawn
	}
	if doubled {
		score += doubledPawn
	}
	if neighbours>>rank&1 != 0 {
		score += adjacentPawns + at(advancedPhalanx[:], steps)
	}
	if neighbours<<1>>rank&1 != 0 {
		score += defendedPawn
	}
	theirs := &p.rearmost[c^1]
	if !doubled && int(min(theirs[file-1], theirs[file], theirs[file+1])) >= g.Ranks-1-rank {
		bonus := at(passedPawn[:], steps)
		score += both(bonus.middlegame()*t.passers/16, bonus.endgame()*t.passers/16)
		if n := p.passerCount[c]; n < mostPassers && steps < 5 {
			p.passers[c][n], p.passerCount[c] = sq, n+1
		}
	}
	return score
}
