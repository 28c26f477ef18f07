package eval

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/mailbox"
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
	if h.cache == nil { // Under a network it may never be needed.
		h.cache = new(pawnCache)
	}
	entry := &h.cache[h.s.PawnKey%uint64(len(h.cache))]
	if entry.key != h.s.PawnKey || !entry.known {
		*entry = pawnStructure{key: h.s.PawnKey, known: true, rearmost: noPawns}
		if h.bitboard != nil {
			entry.analyseSets(h.t, h.bitboard)
		} else {
			entry.analyse(h.t, h.mailbox.pos)
		}
	}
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

func (p *pawnStructure) analyse(t *tables, pos *mailbox.Position) {
	s := pos.State()
	var files [2]fileMasks
	for sq := range pos.Pawns() {
		piece := s.Board[sq]
		c, file, rank := piece.Color()&1, (t.file[sq]+1)&(paddedFiles-1), t.relative[piece&1][sq]
		files[c][file] |= 1 << (rank & 31)
		p.rearmost[c][file] = min(p.rearmost[c][file], rank)
		p.placement += sign(c) * t.pieces[piece].square[sq]
	}
	if t.sheds {
		return
	}
	for sq := range pos.Pawns() {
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
		score += t.tuned.isolatedPawn
	case neighbours&(2<<rank-1) == 0:
		score += t.tuned.backwardPawn
	}
	if doubled {
		score += t.tuned.doubledPawn
	}
	if neighbours>>rank&1 != 0 {
		score += t.tuned.adjacentPawns + at(t.tuned.advancedPhalanx[:], steps)
	}
	if neighbours<<1>>rank&1 != 0 {
		score += t.tuned.defendedPawn
	}
	theirs := &p.rearmost[c^1]
	if !doubled && int(min(theirs[file-1], theirs[file], theirs[file+1])) >= g.Ranks-1-rank {
		score += p.notePasser(t, c, sq)
	}
	return score
}

func (p *pawnStructure) notePasser(t *tables, c board.Color, sq board.Square) pair {
	steps := int(t.toPromotion[c][sq])
	if n := p.passerCount[c]; n < mostPassers && steps < 5 {
		p.passers[c][n], p.passerCount[c] = sq, n+1
	}
	return at(t.tuned.passedPawn[:], steps).scaled(t.passers, 16)
}
