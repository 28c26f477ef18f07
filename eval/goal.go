package eval

import (
	"slices"

	"github.com/mce/mce/board"
)

// goalDistances returns the moves that a piece needs from each square to its goal on
// an empty board, or nil if it has none.
func (t *tables) goalDistances(piece board.Piece) []int {
	v, c := t.v, piece.Color()
	if !v.HasGoal() || !v.Goal.Kinds[c].Has(piece.Kind()) {
		return nil
	}
	distance := slices.Repeat([]int{board.MaxSquares}, v.Board.Size())
	goal := v.Goal.Region[c].On(v.Board)
	queue := slices.Collect(goal.All())
	for _, sq := range queue {
		distance[sq] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, s := range v.Pieces[piece.Kind()].Steps {
			for n := 1; n <= s.Range; n++ {
				from := v.Board.Offset(queue[0], c, -n*s.Right, -n*s.Forward)
				if from != board.NoSquare && distance[from] == board.MaxSquares {
					distance[from], queue = distance[queue[0]]+1, append(queue, from)
				}
			}
		}
	}
	return distance
}

func (t *tables) goalBonus(piece board.Piece, distance int) pair {
	bonus := at(t.tuned.stepsToGoal[:], distance)
	switch {
	case t.danger == 0:
		// In a pure race every step counts, not only the last few.
		return bonus + both(97, 130)*pair(max(0, t.v.Board.Ranks-distance))
	case t.v.StartCount(piece) > 1:
		return bonus.scaled(1, 3)
	}
	return bonus
}
