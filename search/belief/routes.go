package belief

import (
	"iter"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// An ending says whether the last move of a route captures.
type ending int

const (
	quietly ending = iota
	byCapture
)

// routes holds how likely each piece is to have gone so many files and ranks, were the board empty.
type routes struct {
	board board.Geometry
	odds  map[board.Piece][2][]float64
}

// Each move that a route needs makes it so much less likely, and so does a way that seems blocked.
// Nothing is ruled out, since what was guessed before may be wrong.
const perMove, blocked, leastOdds = 0.07, 0.03, 1e-7

func newRoutes(v *variants.Variant) *routes {
	r := &routes{board: v.Board, odds: map[board.Piece][2][]float64{}}
	for c := range board.Color(v.Players()) {
		for kind := range v.Kinds.All() {
			r.odds[board.NewPiece(c, kind)] = r.spread(c, v.Pieces[kind].Steps)
		}
	}
	return r
}

type offset struct{ files, ranks int }

func (r *routes) index(o offset) int {
	return (o.ranks+r.board.Ranks)*2*r.board.Files + o.files + r.board.Files
}

// spread is a breadth-first search over offsets.
func (r *routes) spread(c board.Color, steps []variants.Step) (odds [2][]float64) {
	size := r.index(offset{r.board.Files, r.board.Ranks})
	quiet, capturing := make([]float64, size), make([]float64, size)
	quiet[r.index(offset{})] = 1
	for queue := []offset{{}}; len(queue) > 0; queue = queue[1:] {
		next := quiet[r.index(queue[0])] * perMove
		for _, step := range steps {
			for to := range r.ray(queue[0], c, step) {
				i := r.index(to)
				if step.Captures {
					capturing[i] = max(capturing[i], next)
				}
				if step.Moves && next > max(quiet[i], leastOdds) {
					quiet[i], queue = next, append(queue, to)
				}
			}
		}
	}
	return [2][]float64{quietly: quiet, byCapture: capturing}
}

func (r *routes) ray(at offset, c board.Color, step variants.Step) iter.Seq[offset] {
	g := r.board
	files, ranks := g.Turn(c, step.Right, step.Forward)
	return func(yield func(offset) bool) {
		for range min(step.Range, max(g.Files, g.Ranks)) {
			at = offset{at.files + files, at.ranks + ranks}
			if max(at.files, -at.files) >= g.Files || max(at.ranks, -at.ranks) >= g.Ranks || !yield(at) {
				return
			}
		}
	}
}

// ease is how likely a piece is to have gone from one square to another. A dropped one comes from NoSquare.
func (g *guess) ease(p board.Piece, from, to board.Square, end ending) float64 {
	b := g.v.Board
	if from == board.NoSquare || end == quietly && g.stepsTwice(p, from) && to == b.Offset(from, p.Color(), 0, 2) {
		return perMove
	}
	odds := max(leastOdds, g.routes.odds[p][end][g.routes.index(offset{b.File(to) - b.File(from), b.Rank(to) - b.Rank(from)})])
	if odds != perMove {
		return odds
	}
	for sq := stepBefore(b, from, to); sq != from && sq != board.NoSquare; sq = stepBefore(b, from, sq) {
		if seen := g.now.View.Board[sq]; g.squares[sq] != board.NoPiece || seen != board.NoPiece && seen != board.Unseen {
			return odds * blocked
		}
	}
	return odds
}

func (g *guess) stepsTwice(p board.Piece, from board.Square) bool {
	return p.Kind() == board.Pawn && g.v.Players() == 2 && g.v.Pawns.DoubleStep[p.Color()].Has(g.v.Board, from)
}
