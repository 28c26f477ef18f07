package rules

import (
	"slices"

	"github.com/mce/mce/board"
)

// Neighbours returns the squares one king step from sq, in order. The caller must not change them.
func (r *Rules) Neighbours(sq board.Square) []board.Square { return r.neighbours[sq] }

func findNeighbours(g board.Geometry) [][]board.Square {
	neighbours := make([][]board.Square, g.Size())
	for centre := range g.Squares() {
		var near []board.Square
		for i := range 9 {
			if sq := g.Offset(centre, board.White, i%3-1, i/3-1); sq != board.NoSquare && sq != centre {
				near = append(near, sq)
			}
		}
		// On a narrow board that wraps, two steps can reach one square.
		slices.Sort(near)
		neighbours[centre] = slices.Compact(near)
	}
	return neighbours
}
