package eval

import (
	"math/bits"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// windows lists, for each square, the stretches of the board through it that a winning row could fill.
type windows struct {
	through [][]int32
	// squares holds each window's own.
	squares [][]board.Square
}

func newWindows(v *variants.Variant) *windows {
	g, rules := v.Board, &v.Connection
	w := &windows{through: make([][]int32, g.Size())}
	for way, counts := range map[[2]int]bool{{1, 0}: rules.Horizontal, {0, 1}: rules.Vertical, {1, 1}: rules.Diagonal, {1, -1}: rules.Diagonal} {
		for first := range g.Squares() {
			file, rank := g.File(first), g.Rank(first)
			if !counts || !g.Contains(file+(rules.Row-1)*way[0], rank+(rules.Row-1)*way[1]) {
				continue
			}
			squares := make([]board.Square, rules.Row)
			for i := range squares {
				squares[i] = g.Square(file+i*way[0], rank+i*way[1])
				w.through[squares[i]] = append(w.through[squares[i]], int32(len(w.squares)))
			}
			w.squares = append(w.squares, squares)
		}
	}
	return w
}

// rowCounter counts the stones in each window. It catches up from the last position that it saw, which seldom differs by much.
type rowCounter struct {
	stones [2]board.SquareSet
	filled [][2]uint8
	// open counts a side's windows that hold no enemy stone, by their own.
	open [2][board.MaxSide + 1]int
	// urgency sums up a side's open windows through each square.
	urgency [2][]int32
}

func (r *rowCounter) change(w *windows, sq int, c board.Color, by int) {
	for _, window := range w.through[sq] {
		filled := &r.filled[window]
		r.tally(w.squares[window], filled, -1)
		filled[c] += uint8(by)
		r.tally(w.squares[window], filled, 1)
	}
}

// urgencies go by the stones that a window lacks, from one.
var urgencies = []int{1 << 16, 1 << 10, 1 << 6, 1 << 3, 1}

func (r *rowCounter) tally(squares []board.Square, filled *[2]uint8, by int) {
	owner := board.White
	if filled[board.White] == 0 {
		owner = board.Black
	}
	if filled[owner] == 0 || filled[owner^1] != 0 {
		return
	}
	r.open[owner][filled[owner]] += by
	urgency := int32(by * at(urgencies, max(0, len(squares)-int(filled[owner])-1)))
	for _, sq := range squares {
		r.urgency[owner][sq] += urgency
	}
}

// perOpenWindow goes by the stones that a window lacks, from one. The side to move fills its own first.
var perOpenWindow = [2][]int{{400, 90, 14, 2}, {130, 45, 10, 2}}

// countRows catches up with the position.
func (h *hand) countRows() *rowCounter {
	r, w := &h.rowCounter, h.t.windows
	if r.filled == nil {
		r.filled = make([][2]uint8, len(w.squares))
		r.urgency = [2][]int32{make([]int32, board.NoSquare+1), make([]int32, board.NoSquare+1)}
	}
	for c := board.White; c <= board.Black; c++ {
		for word := range (len(w.through) + 63) / 64 {
			now := h.mailbox.pos.ByColor(c, word)
			for changed := now ^ r.stones[c][word]; changed != 0; changed &= changed - 1 {
				bit := bits.TrailingZeros64(changed)
				r.change(w, 64*word+bit, c, 2*int(now>>bit&1)-1)
			}
			r.stones[c][word] = now
		}
	}
	return r
}

// rows scores a game that a row of stones wins, for White.
func (h *hand) rows() (score int) {
	r, length := h.countRows(), h.t.v.Connection.Row
	for c := board.White; c <= board.Black; c++ {
		for stones := 1; stones < length; stones++ {
			score += int(sign(c)) * r.open[c][stones] * at(perOpenWindow[c^h.s.Side], length-stones-1)
		}
	}
	if h.t.v.Connection.Verdict == variants.Loss {
		return -score
	}
	return score
}
