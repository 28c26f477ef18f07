package eval

import (
	"cmp"
	"math"

	"github.com/mce/mce/board"
)

// distances holds the steps from one square to each other.
type distances [board.NoSquare + 1]uint8

// A distanceTable has those of every square. One off the board, such as an absent king's, counts as the first.
type distanceTable [board.NoSquare + 1]*distances

func (d *distanceTable) between(a, b board.Square) int {
	return int(d[b&board.NoSquare][a&board.NoSquare])
}

// findDistances counts a king's steps, of which a diagonal one is so long. They go round terrain, if there is a way,
// but count for no more than the way across the largest board.
func (t *tables) findDistances(diagonal int) (table distanceTable) {
	g := t.v.Board
	straight := func(from, to board.Square) int {
		files, ranks := int(t.file[from]-t.file[to]), int(t.rank[from]-t.rank[to])
		files, ranks = max(files, -files), max(ranks, -ranks)
		return max(files, ranks) + (diagonal-1)*min(files, ranks)
	}
	for from := range g.Squares() {
		var walk, row distances
		if t.v.Terrain != nil {
			walk = t.walk(from, straight)
		}
		for to := range g.Squares() {
			row[to] = min(cmp.Or(walk[to], uint8(straight(from, to))), uint8(diagonal*(board.MaxSide-1)))
		}
		table[from] = &row
	}
	for from, row := range &table {
		table[from] = cmp.Or(row, table[0])
	}
	return table
}

// walk returns the length of the shortest way over the ground to each square, or 0 where there is none.
func (t *tables) walk(from board.Square, length func(from, to board.Square) int) (shortest distances) {
	for queue := []board.Square{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range t.rules.Neighbours(queue[0]) {
			steps := uint8(min(int(shortest[queue[0]])+length(queue[0], next), math.MaxUint8))
			if next != from && t.ground.Has(next) && (shortest[next] == 0 || steps < shortest[next]) {
				shortest[next], queue = steps, append(queue, next)
			}
		}
	}
	return shortest
}

// isCorner reports whether the ground ends next to a square both on its rank and on its file.
func (t *tables) isCorner(sq board.Square) bool {
	ends := func(right, up int) bool {
		next := t.v.Board.Square(int(t.file[sq])+right, int(t.rank[sq])+up)
		return next == board.NoSquare || !t.ground.Has(next)
	}
	return t.ground.Has(sq) && (ends(-1, 0) || ends(1, 0)) && (ends(0, -1) || ends(0, 1))
}
