package eval

import (
	"math/bits"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// A grid is a set of up to gridSquares squares, which all take a step at once.
type grid struct{ low, high uint64 }

const gridSquares = 128

func (g grid) and(o grid) grid  { return grid{g.low & o.low, g.high & o.high} }
func (g grid) or(o grid) grid   { return grid{g.low | o.low, g.high | o.high} }
func (g grid) less(o grid) grid { return grid{g.low &^ o.low, g.high &^ o.high} }
func (g grid) some() bool       { return g.low|g.high != 0 }
func (g grid) len() int         { return bits.OnesCount64(g.low) + bits.OnesCount64(g.high) }

func gridOf(sq board.Square) grid { return grid{1 << sq, 1 << (sq - 64)} }

func gridWhere(b board.Geometry, holds func(board.Square) bool) (g grid) {
	for sq := range b.Squares() {
		if holds(sq) {
			g = g.or(gridOf(sq))
		}
	}
	return g
}

// A gridStep moves the squares that it does not take off the board, by rotating the grid.
type gridStep struct {
	from   grid
	by     uint
	slides bool
}

func newGridStep(b board.Geometry, c board.Color, step variants.Step) gridStep {
	files, ranks := b.Turn(c, step.Right, step.Forward)
	return gridStep{
		from: gridWhere(b, func(sq board.Square) bool { return b.Contains(b.File(sq)+files, b.Rank(sq)+ranks) }),
		by:   uint(ranks*b.Stride()+files) % gridSquares, slides: step.Range > 1,
	}
}

func (s *gridStep) take(g grid) grid {
	if g = g.and(s.from); s.by >= 64 {
		g.low, g.high = g.high, g.low
	}
	by := s.by & 63
	return grid{g.low<<by | g.high>>1>>(63-by), g.high<<by | g.low>>1>>(63-by)}
}

type gridSteps []gridStep

// once returns the squares one step away.
func (steps gridSteps) once(from grid) (reached grid) {
	for i := range steps {
		reached = reached.or(steps[i].take(from))
	}
	return reached
}

// onceAndTwice returns the squares one step away, and those of them that several steps lead to.
func (steps gridSteps) onceAndTwice(from grid) (once, twice grid) {
	for i := range steps {
		reached := steps[i].take(from)
		once, twice = once.or(reached), twice.or(once.and(reached))
	}
	return once, twice
}

// move returns the empty squares one move away.
func (steps gridSteps) move(from, empty grid) (reached grid) {
	for i := range steps {
		step := &steps[i]
		front := step.take(from).and(empty)
		for reached = reached.or(front); step.slides && front.some(); reached = reached.or(front) {
			front = step.take(front).and(empty)
		}
	}
	return reached
}

// grids is what the evaluations without armies need of a board that fits a grid.
type grids struct {
	squares grid
	// around leads to a square's neighbours, and steps holds those of all a side's pieces.
	around gridSteps
	steps  [2]gridSteps
	// neighbours is what around reaches from each square.
	neighbours [gridSquares]grid
}

func newGrids(v *variants.Variant) *grids {
	g := &grids{squares: gridWhere(v.Board, func(board.Square) bool { return true })}
	for _, way := range variants.AllDirections {
		g.around = append(g.around, newGridStep(v.Board, board.White, variants.Step{Right: way.Right, Forward: way.Forward}))
	}
	for sq := range v.Board.Squares() {
		g.neighbours[sq] = g.around.once(gridOf(sq))
	}
	for c := board.White; c <= board.Black; c++ {
		for kind := range v.Kinds.All() {
			for _, step := range v.Pieces[kind].Steps {
				g.steps[c] = append(g.steps[c], newGridStep(v.Board, c, step))
			}
		}
	}
	return g
}

// stones returns each side's pieces, and the empty squares.
func (h *hand) stones() (sides [2]grid, empty grid) {
	empty = h.t.grids.squares
	if h.bitboard != nil {
		sides = [2]grid{{low: h.bitboard.ByColor(board.White)}, {low: h.bitboard.ByColor(board.Black)}}
		return sides, empty.less(sides[0].or(sides[1]))
	}
	// Walls are filed under the other colours.
	for c := range board.Color(board.MaxColors) {
		pieces := grid{h.mailbox.pos.ByColor(c, 0), h.mailbox.pos.ByColor(c, 1)}
		if empty = empty.less(pieces); c <= board.Black {
			sides[c] = pieces
		}
	}
	return sides, empty
}
