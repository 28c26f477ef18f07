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
	// lastMove is lost by whoever runs out of moves. In walledIn, walls see to that, and in clobbering every move captures.
	lastMove
	walledIn
	clobbering
	// inARow is won by a row of stones.
	inARow
)

func sortOf(v *variants.Variant) sort {
	switch {
	case v.Enclosing.Flip != variants.NoFlips && v.Enclosing.Drop == variants.DropToEnclose:
		return reversal
	case v.Enclosing.Flip != variants.NoFlips:
		return infection
	case v.HasObjective():
		return armies
	case v.Connection.InUse() && v.Connection.Row > 0 && v.Players() == 2 && !v.AnyStep(func(s variants.Step) bool { return s.Captures }):
		return inARow
	case v.Connection.InUse() || v.Drops.Allowed || v.Endings.Stalemate != variants.Loss:
		return armies
	case v.Board.Size() > gridSquares || !v.AnyStep(func(variants.Step) bool { return true }):
	case !v.AnyStep(func(s variants.Step) bool { return s.Moves || s.Range > 1 }):
		return clobbering
	case v.Walling.Rule != variants.NoWalls && !v.AnyStep(func(s variants.Step) bool { return s.Captures }):
		return walledIn
	}
	return lastMove
}

const (
	perStone = 100
	// A corner can never be turned, and a stone beside an empty one gives it away.
	perCorner, besideCorner = 400, -130
	perOpenMove             = 25
	// freedom is what drops without number would be worth.
	freedom, perFrontier = 480, 7
)

// withoutArmies returns the score for White.
func (h *hand) withoutArmies() int {
	s, g := h.s, h.t.v.Board
	lead := int(s.Total[board.White] - s.Total[board.Black])
	switch h.t.sort {
	case walledIn:
		return h.territory()
	case clobbering:
		return h.contact()
	case inARow:
		return h.rows()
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
	if h.t.grids != nil {
		score += h.enclosures()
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

// enclosures scores a reversal game's freedom, for White: the drops that each side has, and the empty squares beside the other's
// stones, where it may get more.
func (h *hand) enclosures() (score int) {
	around := h.t.grids.around
	sides, empty := h.stones()
	for c := board.White; c <= board.Black; c++ {
		var drops grid
		for i := range around {
			for run := around[i].take(sides[c]).and(sides[c^1]); run.some(); run = run.and(sides[c^1]) {
				run = around[i].take(run)
				drops = drops.or(run)
			}
		}
		n := drops.and(empty).len()
		score += int(sign(c)) * (freedom*n/(8+n) + perFrontier*around.once(sides[c^1]).and(empty).len())
	}
	return score
}
