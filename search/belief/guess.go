package belief

import (
	"math/rand/v2"
	"slices"

	"github.com/mce/mce/board"
)

const (
	// strayOdds is how much sooner a piece that has gone missing turns up than one that may still be in its place.
	strayOdds = 100
	// pawnRestlessness is how often a pawn moves in the fog, beside an officer.
	pawnRestlessness = 0.4
)

// A guess is one world while it is being drawn.
type guess struct {
	*Belief
	random *rand.Rand
	now    *Sight
	// army holds strays too, which are at NoSquare until they are given a new place. squares has the others.
	army    []figure
	squares []board.Piece
}

// see brings the guess from one sight to the next.
func (g *guess) see(before *Sight) {
	view, viewer := g.now.View, g.now.View.Extras.Viewer
	theirMove := before.View.Side != viewer && before != g.now
	if theirMove && slices.Equal(before.View.Board, view.Board) {
		g.wander()
	}
	g.dislodge()
	for _, kind := range g.v.Dialect.HandOrder {
		// Hands are in plain sight, so a piece that has left one is somewhere on the board.
		if p := board.NewPiece(viewer.Other(), kind); view.Hand[p] < before.View.Hand[p] {
			g.army = append(g.army, figure{p, board.NoSquare, board.NoSquare})
		}
	}
	for i, p := range view.Board {
		switch sq := board.Square(i); {
		case p == g.squares[sq]:
		case theirMove && isOf(before.View.Board[sq], viewer) && (p == board.Unseen || isOthers(p, viewer)):
			g.bring(p, sq, byCapture)
		case isOthers(p, viewer):
			g.bring(p, sq, quietly)
		}
	}
	for sq := range g.now.occupied.All() {
		if view.Board[sq] == board.Unseen && g.squares[sq] == board.NoPiece {
			g.bring(board.Unseen, sq, quietly)
		}
	}
	for i := range g.army {
		if f := &g.army[i]; f.at == board.NoSquare {
			g.hide(f)
		} else if view.Board[f.at] == f.piece {
			f.seen = f.at
		}
	}
}

// dislodge takes off the pieces that were captured or are out, and makes strays of those that are not where they were taken to be.
func (g *guess) dislodge() {
	view, left := g.now.View, g.army[:0]
	for _, f := range g.army {
		gone := view.Extras.Out[f.piece.Color()] != 0
		if f.at != board.NoSquare {
			seen := view.Board[f.at]
			// Had a vital piece been captured, the game would be over.
			gone = gone || isOf(seen, view.Extras.Viewer) && !(g.v.Extinction.Kinds|g.v.RoyalKinds()).Has(f.piece.Kind())
			if gone || seen != f.piece && (seen != board.Unseen || g.now.empty.Has(f.at)) {
				g.move(&f, board.NoSquare)
			}
		}
		if !gone {
			left = append(left, f)
		}
	}
	g.army = left
}

func (g *guess) move(f *figure, to board.Square) {
	if f.at != board.NoSquare {
		g.squares[f.at] = board.NoPiece
	}
	if f.at = to; to != board.NoSquare {
		g.squares[to] = f.piece
	}
}

// bring moves a piece to a square that is known to hold it, or to hold some piece if that is Unseen.
// The fewer moves one needs to get there, the likelier it is chosen.
func (g *guess) bring(p board.Piece, sq board.Square, end ending) {
	chosen, draw := -1, lottery{random: g.random}
	for i, f := range g.army {
		fits, stray := p == f.piece || p == board.Unseen && g.mayHold(f.piece, sq), f.at == board.NoSquare
		if !fits || !stray && (g.now.View.Board[f.at] != board.Unseen || g.now.occupied.Has(f.at)) {
			continue
		}
		weight := g.ease(f.piece, f.seen, sq, end)
		if stray {
			weight *= strayOdds
		} else if f.at != f.seen {
			weight = max(weight, g.ease(f.piece, f.at, sq, end))
		}
		if draw.wins(weight) {
			chosen = i
		}
	}
	if chosen < 0 && p != board.Unseen {
		chosen, g.army = len(g.army), append(g.army, figure{p, board.NoSquare, sq})
	}
	if chosen >= 0 {
		g.move(&g.army[chosen], sq)
		g.army[chosen].seen = sq
	}
}

// hide gives a stray a place in the fog, mostly one within a move of where it was last seen.
func (g *guess) hide(f *figure) {
	to, draw := board.NoSquare, lottery{random: g.random}
	for sq := range g.v.Board.Squares() {
		if g.mayHold(f.piece, sq) && draw.wins(g.ease(f.piece, f.seen, sq, quietly)) {
			to = sq
		}
	}
	g.move(f, to)
}

func (g *guess) mayHold(p board.Piece, sq board.Square) bool {
	if g.now.View.Board[sq] != board.Unseen || g.squares[sq] != board.NoPiece || g.now.empty.Has(sq) || !g.v.IsGround(sq) {
		return false
	}
	rank := g.v.Board.Rank(sq)
	return p.Kind() != board.Pawn || rank > 0 && rank < g.v.Board.Ranks-1 && g.v.StaysOn(p, sq)
}

// wander makes one quiet move in the fog, if it finds one in a few tries.
func (g *guess) wander() {
	for tries := 0; tries < 16 && len(g.army) > 0; tries++ {
		f := &g.army[g.random.IntN(len(g.army))]
		steps := g.v.Pieces[f.piece.Kind()].Steps
		if f.at == board.NoSquare || g.now.View.Board[f.at] != board.Unseen || steps == nil {
			continue
		}
		step, to := steps[g.random.IntN(len(steps))], f.at
		if f.piece.Kind() == board.Pawn && g.random.Float64() > pawnRestlessness {
			continue
		}
		if g.stepsTwice(f.piece, f.at) {
			step.Range = 2
		}
		for left := 1 + g.random.IntN(min(step.Range, 4)); left > 0 && step.Moves; left-- {
			next := g.v.Board.Offset(to, f.piece.Color(), step.Right, step.Forward)
			if next == board.NoSquare || !g.mayHold(f.piece, next) {
				break
			}
			to = next
		}
		if to != f.at {
			g.move(f, to)
			return
		}
	}
}

// A lottery picks one of a stream of entries, each with a chance in proportion to its weight.
type lottery struct {
	random *rand.Rand
	total  float64
}

// wins reports whether the next entry replaces the winner so far.
func (l *lottery) wins(weight float64) bool {
	l.total += weight
	return l.random.Float64()*l.total < weight
}
