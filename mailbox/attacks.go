package mailbox

import (
	"iter"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

func (p *Position) at(sq board.Square) board.Piece { return p.state.Board[sq&board.NoSquare] }

func isOneOf(piece board.Piece, c board.Color, kinds board.KindSet) bool {
	return kinds.Has(piece.Kind()) && piece.Color() == c
}

// firstPiece returns the index of the first occupied square, or len(squares).
func (p *Position) firstPiece(squares []board.Square) int {
	for i, sq := range squares {
		if p.at(sq) != board.NoPiece {
			return i
		}
	}
	return len(squares)
}

// attackers yields the squares of by's pieces that attack target. It reads only the
// board, so callers may shift pieces there to ask about a position that is not made.
func (p *Position) attackers(target board.Square, by board.Color) iter.Seq[board.Square] {
	return func(yield func(board.Square) bool) {
		a := &p.t.approaches[by&1][target]
		for _, l := range a.leaps {
			if isOneOf(p.at(l.from), by, l.kinds) && !yield(l.from) {
				return
			}
		}
		for i := range a.rays {
			r := &a.rays[i]
			if n := p.firstPiece(r.squares); n < len(r.squares) && isOneOf(p.at(r.squares[n]), by, r.kinds[n]) && !yield(r.squares[n]) {
				return
			}
		}
		for i := range a.odd {
			if from := p.oddSource(&a.odd[i]); isOneOf(p.at(from), by, a.odd[i].kinds) && !yield(from) {
				return
			}
		}
	}
}

// oddSource returns the one square from which an odd approach is open, or NoSquare.
func (p *Position) oddSource(a *oddApproach) board.Square {
	if a.hop == variants.NoHop {
		if p.firstPiece(a.via) < len(a.via) {
			return board.NoSquare
		}
		return a.squares[0]
	}
	screen := p.firstPiece(a.squares)
	if screen == len(a.squares) || a.hop == variants.GrasshopperHop && screen > 0 {
		return board.NoSquare
	}
	behind := a.squares[screen+1:]
	if n := p.firstPiece(behind); n < len(behind) {
		return behind[n]
	}
	return board.NoSquare
}

func (p *Position) attacked(target board.Square, by board.Color) bool {
	for range p.attackers(target, by) {
		return true
	}
	return false
}

// Attackers returns the kinds of by's pieces that attack sq.
func (p *Position) Attackers(sq board.Square, by board.Color) (kinds board.KindSet) {
	for from := range p.attackers(sq, by) {
		kinds |= board.Kinds(p.at(from).Kind())
	}
	return kinds
}

// Activity adds up weights over the squares that the piece on from reaches by its
// leaps and slides, own pieces' squares aside. Evaluations pack several counts into one weight.
func (p *Position) Activity(from board.Square, weights *[board.NoSquare + 1]int32) (sum int32) {
	piece := p.at(from)
	meets := &p.t.meets[piece.Color()&1]
	r := &p.t.pieces[piece].from[from]
	for _, l := range r.leaps {
		if meets[p.at(l.to)] != 0 {
			sum += weights[l.to&board.NoSquare]
		}
	}
	for i := range r.rays {
		for _, to := range r.rays[i].squares {
			met := meets[p.at(to)]
			if met != 0 {
				sum += weights[to&board.NoSquare]
			}
			if met != quiets {
				break
			}
		}
	}
	return sum
}
