package eval

import "github.com/mce/mce/board"

// Below a minor piece's lead, a side without pawns seldom mates.
const matingLead = 400

// scaleEnding shrinks a lead that is unlikely to win, and drives a bare king to the edge.
func (h *hand) scaleEnding(score int) int {
	leader := board.White
	if score < 0 {
		leader = board.Black
	}
	t, strong, weak := h.t, &h.sides[leader], &h.sides[leader^1]
	if t.sheds || weak.king == board.NoSquare || strong.king == board.NoSquare {
		return score
	}
	pawns := int(h.s.Count[board.NewPiece(leader, board.Pawn)])
	if t.matesOnly && t.endgames == nil && pawns == 0 && strong.material-weak.material < matingLead && h.s.Total[leader] <= 4 {
		return score / 8
	}
	if h.s.Total[leader^1] <= 2 && strong.material-weak.material >= matingLead {
		return score + int(sign(leader))*t.cornering(weak.king, strong.king)
	}
	if t.matesOnly && pawns < 3 {
		return score * (10 + 2*pawns) / 16
	}
	return score
}

// cornering rewards a king that is to be mated for being near a corner, and near the other king.
func (t *tables) cornering(king, other board.Square) int {
	g := t.v.Board
	file, rank := int(t.file[king]), int(t.rank[king])
	toCorner := min(file, g.Files-1-file) + min(rank, g.Ranks-1-rank)
	return 50*max(g.Files, g.Ranks) - 14*toCorner - 16*t.distance(other, king)
}

// A lead counts for less and less beyond selfmateLead, and in full only while the other side has selfmateTools pieces to mate with.
const selfmateLead, selfmateTools = 3000, 4

// selfmate scores a game that is won by being mated, for White. Only a much stronger side can force that, and it must leave the other some pieces.
func (h *hand) selfmate(score int) int {
	leader := board.White
	if score < 0 {
		leader, score = board.Black, -score
	}
	// Even trades leave too little to do it with.
	score += min(score, matingLead) * h.sides[leader].material / selfmateLead
	score = score * selfmateLead / (selfmateLead + score)
	if strong, weak := h.sides[leader].king, h.sides[leader^1].king; strong != board.NoSquare && weak != board.NoSquare {
		score += h.t.cornering(strong, weak) * score / selfmateLead
	}
	return int(sign(leader)) * score * min(int(h.s.Total[leader^1])-1, selfmateTools) / selfmateTools
}
