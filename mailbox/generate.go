package mailbox

import (
	"math/bits"
	"slices"

	"github.com/mce/mce/board"
)

// Generate appends the legal moves of a stage.
func (p *Position) Generate(stage board.Stage, moves []board.Move) []board.Move {
	s := &p.state
	switch {
	case s.Decided.Over():
		return moves
	case s.Partial:
		return p.wallMoves(stage, moves)
	case p.twists != nil:
		return p.generateTwisted(stage, moves)
	case p.t.amendments != nil:
		return p.amend(stage, p.generate(stage, moves), len(moves))
	}
	return p.generate(stage, moves)
}

func (p *Position) generate(stage board.Stage, moves []board.Move) []board.Move {
	s := &p.state
	want := p.wanted(stage)
	if p.t.v.Drops.Allowed {
		if want&quiets != 0 {
			moves = p.drops(moves)
		}
		if p.mustDrop() {
			return moves
		}
	}
	moves = p.pieceMoves(moves, want)
	if want&quiets != 0 && s.Rights != 0 {
		moves = p.castling(moves)
	}
	return moves
}

// CountMoves returns the number of legal moves.
func (p *Position) CountMoves() int {
	p.scratch = p.Generate(board.AllMoves, p.scratch[:0])
	return len(p.scratch)
}

// IsLegal reports whether m, which may be any value, is a legal move.
func (p *Position) IsLegal(m board.Move) bool {
	switch s := &p.state; {
	case s.Decided.Over():
		return false
	case s.Partial:
		return p.isWallMove(m)
	case p.twists != nil:
		return p.isLegalTwisted(m)
	case p.t.amendments != nil:
		return p.isLegalAmended(m)
	}
	return p.isLegalPlain(m)
}

// isLegalPlain reports whether generate lists m.
func (p *Position) isLegalPlain(m board.Move) bool {
	s := &p.state
	want := p.wanted(board.AllMoves)
	switch piece := p.at(m.From()); {
	case m.Type() == board.Drop:
		return want&quiets != 0 && p.isLegalDrop(m)
	case piece == board.NoPiece || piece.Color() != s.Side || p.mustDrop():
		return false
	case m.Type() == board.Castle:
		p.scratch = p.castling(p.scratch[:0])
		return want&quiets != 0 && slices.Contains(p.scratch, m)
	}
	p.scratch = p.candidates(p.scratch[:0], m.From(), want)
	return slices.Contains(p.scratch, m) && p.isSafe(m)
}

func (p *Position) wanted(stage board.Stage) (want mode) {
	if stage&board.Noisy != 0 {
		want |= captures | promotions
	}
	if stage&board.Quiet != 0 {
		want |= quiets
	}
	if p.state.MustCapture {
		want &= captures
	}
	return want
}

// pieceMoves appends the legal moves of the pieces on the board, castling aside.
func (p *Position) pieceMoves(moves []board.Move, want mode) []board.Move {
	if p.twists != nil {
		return p.twistedPieceMoves(moves, want)
	}
	s := &p.state
	us, passing := s.Side&1, s.EnPassant != board.NoSquare
	var idle board.SquareSet
	if want&quiets == 0 && !passing {
		p.findIdlePawns(&idle)
	}
	guard, start := guard{all: s.InCheck || p.t.needsTrial || passing}, len(moves)
	// The body is too large for an iterator to be inlined round it.
	for i, word := range p.byColor[us][:p.t.words] {
		for word &^= idle[i]; word != 0; word &= word - 1 {
			from := board.Square(i<<6+bits.TrailingZeros64(word)) & board.NoSquare
			first := len(moves)
			switch r := &p.t.pieces[p.at(from)].from[from]; {
			case !r.quick || passing:
				if want&quiets != 0 || r.eager || passing || p.overlap(&r.prey, &p.byColor[us^1]) {
					moves = p.candidates(moves, from, want)
				}
			case want&quiets != 0:
				moves = walk(moves, r.stops, &s.Board, &p.t.meets[us], want)
			case want&captures != 0 && p.overlap(&r.prey, &p.byColor[us^1]):
				moves = walkToCaptures(moves, r.stops, &s.Board, &p.t.meets[us])
			}
			if len(moves) > first && p.isSuspect(&guard, from) {
				moves = p.keepSafe(moves, first)
			}
		}
	}
	if p.t.hasHoppers && !guard.all && len(moves) > start {
		return p.keepSafeFromHoppers(moves, start)
	}
	return moves
}

// findIdlePawns marks pawns that surely have no noisy move, a word at a time. It ignores
// the board's edges, which only leaves a few more to be looked at.
func (p *Position) findIdlePawns(idle *board.SquareSet) {
	us := p.state.Side & 1
	enemies, eager, stride := &p.byColor[us^1], &p.t.eagerPawns[us], uint(p.t.v.Board.Stride())
	for i := range p.t.words {
		var facing uint64
		if us == board.White {
			next := enemies[min(i+1, len(enemies)-1)]
			facing = enemies[i]>>((stride-1)&63) | next<<((65-stride)&63) | enemies[i]>>((stride+1)&63) | next<<((63-stride)&63)
		} else {
			previous := enemies[max(i-1, 0)]
			facing = enemies[i]<<((stride-1)&63) | previous>>((65-stride)&63) | enemies[i]<<((stride+1)&63) | previous>>((63-stride)&63)
		}
		idle[i] = p.pawns[i] &^ (facing | eager[i])
	}
}

// candidates appends the moves of the piece on from, whether or not they leave its king safe.
func (p *Position) candidates(moves []board.Move, from board.Square, want mode) []board.Move {
	s := &p.state
	piece := p.at(from)
	pt := p.t.pieces[piece]
	r, first, ends := &pt.from[from], len(moves), want
	if r.eager && r.special && want&promotions != 0 {
		ends |= quiets
	}
	moves = p.reach(moves, r, piece.Color(), from, ends)
	if s.EnPassant != board.NoSquare && want&captures != 0 {
		moves = p.enPassants(moves, from)
	}
	if r.overlaps {
		moves = dropRepeats(moves, first)
	}
	if r.special {
		moves = p.refine(moves, first, pt, want)
	}
	if p.t.v.Promotion.Sittuyin && want&promotions != 0 {
		moves = p.sittuyinPromotions(moves, from)
	}
	return moves
}

func (p *Position) overlap(a, b *board.SquareSet) bool {
	// Two words hold all but the largest boards.
	common := a[0]&b[0] | a[1]&b[1]
	for i := 2; i < p.t.words; i++ {
		common |= a[i] & b[i]
	}
	return common != 0
}
