package eval

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// Some games have no army to speak of. Each sort gets an evaluation of its own.
type sort uint8

const (
	// armies is chess and all its kin.
	armies sort = iota
	// infection turns neighbouring stones, and reversal enclosed ones.
	infection
	reversal
	// lastMove is lost by whoever runs out of moves.
	lastMove
)

func sortOf(v *variants.Variant) sort {
	switch {
	case v.Enclosing.Flip != variants.NoFlips && v.Enclosing.Drop == variants.DropToEnclose:
		return reversal
	case v.Enclosing.Flip != variants.NoFlips:
		return infection
	case v.RoyalKinds() == 0 && !v.HasGoal() && !v.EndsByExtinction() && !v.Connection.InUse() && !v.Drops.Allowed && v.Endings.Stalemate == variants.Loss:
		return lastMove
	}
	return armies
}

const (
	perStone = 100
	// A corner can never be turned, and a stone beside an empty one gives it away.
	perCorner, besideCorner = 400, -130
	perOpenMove             = 25
)

// withoutArmies returns the score for White.
func (h *hand) withoutArmies() int {
	s, g := h.s, h.t.v.Board
	lead := int(s.Total[board.White] - s.Total[board.Black])
	switch h.t.sort {
	case infection:
		return perStone * lead
	case lastMove:
		return perOpenMove * (h.openMoves(board.White) - h.openMoves(board.Black))
	}
	// Stones are a burden until the board is nearly full.
	score := -3 * lead
	if int(s.Total[board.White]+s.Total[board.Black])*6 >= g.Files*g.Ranks*5 {
		score = perStone / 4 * lead
	}
	for _, corner := range [4][4]int{{0, 0, 1, 1}, {g.Files - 1, 0, -1, 1}, {0, g.Ranks - 1, 1, -1}, {g.Files - 1, g.Ranks - 1, -1, -1}} {
		owner := func(files, ranks int) int {
			if p := s.Board[g.Square(corner[0]+files*corner[2], corner[1]+ranks*corner[3])]; p != board.NoPiece && p != board.Wall {
				return int(sign(p.Color()))
			}
			return 0
		}
		if score += perCorner * owner(0, 0); owner(0, 0) == 0 {
			score += besideCorner * (3*owner(1, 1) + owner(0, 1) + owner(1, 0)) / 3
		}
	}
	return score
}

func (h *hand) openMoves(c board.Color) (moves int) {
	if h.bitboard != nil {
		for pieces := set(h.bitboard.ByColor(c)); pieces != 0; pieces &= pieces - 1 {
			moves += (set(h.bitboard.AttacksFrom(h.s.Board[pieces.First()], pieces.First())) &^ set(h.bitboard.ByColor(c))).Len()
		}
		return moves
	}
	for sq := range h.mailbox.pos.Officers(c) {
		moves += int(h.mailbox.pos.Activity(sq, &ones))
	}
	return moves
}
