package eval

import (
	"github.com/mce/mce/board"
)

const (
	noPawn      = 127
	mostPassers = 4
	// paddedFiles has room for a blank file on each side of the widest board.
	paddedFiles = 32
)

// pawnStructure is all that depends on the pawns alone.
type pawnStructure struct {
	key                  uint64
	placement, structure pair
	// rearmost holds the relative rank of each side's last pawn on a file, or noPawn.
	// File a has index 1, so that every file has two neighbours.
	rearmost    [2][paddedFiles]int8
	passers     [2][mostPassers]board.Square
	passerCount [2]uint8
	known       bool
}

// pawnCache remembers structures, which change far less often than positions do.
type pawnCache [1 << 13]pawnStructure

func (h *hand) findPawns() *pawnStructure {
	entry := &h.cache[h.s.PawnKey%uint64(len(h.cache))]
	if entry.key == h.s.PawnKey && entry.known {
		return entry
	}
	h.pawnSquares = h.pawnSquares[:0]
	if h.bitboard != nil {
		for pawns := set(h.bitboard.ByRole(board.Pawn)); pawns != 0; pawns &= pawns - 1 {
			h.pawnSquares = append(h.pawnSquares, pawns.First())
		}
	} else {
		for c := board.White; c <= board.Black; c++ {
			for sq := range h.mailbox.pos.Pieces(c) {
				if h.s.Board[sq].Kind() == board.Pawn {
					h.pawnSquares = append(h.pawnSquares, sq)
				}
			}
		}
	}
	entry.analyse(h.t, h.s, h.pawnSquares)
	return entry
}

var noPawns = func() (rearmost [2][paddedFiles]int8) {
	for i := range rearmost[0] {
		rearmost[0][i], rearmost[1][i] = noPawn, noPawn
	}
	return rearmost
}()

// fileMasks holds one side's pawns on each file, a bit for each rank as that side counts them.
type fileMasks [paddedFiles]uint32

func (p *pawnStructure) analyse(t *tables, s *board.State, pawns []board.Square) {
	*p = pawnStructure{key: s.PawnKey, known: true, rearmost: noPawns}
	var files [2]fileMasks
	for _, sq := range pawns {
		sq &= board.NoSquare
		piece := s.Board[sq]
		c, file, rank := piece.Color()&1, (t.file[sq]+1)&(paddedFiles-1), t.relative[piece&1][sq]
		files[c][file] |= 1 << (rank & 31)
		p.rearmost[c][file] = min(p.rearmost[c][file], rank)
		p.placement += sign(c) * t.pieces[piece].square[sq]
	}
	if t.sheds {
		return
	}
	for _, sq := range pawns {
		c := s.Board[sq&board.NoSquare].Color() & 1
		p.structure += sign(c) * p.judge(t, c, &files[c], sq&board.NoSquare)
	}
}

// judge scores one pawn, and notes it if it is passed.
func (p *pawnStructure) judge(t *tables, c board.Color, ours *fileMasks, sq board.Square) (score pair) {
	g := t.v.Board
	file, rank := int(t.file[sq])+1, int(t.relative[c][sq])&31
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
