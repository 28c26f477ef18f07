package mailbox

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// Generate appends the legal moves of a stage.
func (p *Position) Generate(stage board.Stage, moves []board.Move) []board.Move {
	s := &p.state
	switch {
	case s.Decided.Over():
		return moves
	case s.Partial:
		return p.duckMoves(stage, moves)
	}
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
	s := &p.state
	want := p.wanted(board.AllMoves)
	switch piece := p.at(m.From()); {
	case s.Decided.Over():
		return false
	case s.Partial:
		return p.isDuckMove(m)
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
	s := &p.state
	var suspects board.SquareSet
	p.findSuspects(&suspects)
	for from := range p.pieces(s.Side) {
		switch r := &p.t.pieces[p.at(from)].from[from]; {
		case suspects.Has(from):
			moves = p.keepSafe(p.candidates(moves, from, want), len(moves))
		case !r.quick:
			moves = p.candidates(moves, from, want)
		case want&quiets != 0:
			moves = p.walk(moves, r.stops, s.Side, want)
		case want&captures != 0 && p.overlap(&r.prey, &p.byColor[s.Side&1^1]):
			moves = p.walkToCaptures(moves, r.stops, s.Side)
		}
	}
	return moves
}

// candidates appends the moves of the piece on from, whether or not they leave its king safe.
func (p *Position) candidates(moves []board.Move, from board.Square, want mode) []board.Move {
	s := &p.state
	piece := p.at(from)
	pt := p.t.pieces[piece]
	r, first, ends := &pt.from[from], len(moves), want
	if r.special && want&promotions != 0 {
		ends |= quiets
	}
	moves = p.reach(moves, r, piece.Color(), from, ends)
	if s.EnPassant != board.NoSquare && want&captures != 0 && p.takesEnPassant(from) {
		moves = append(moves, board.NewMove(board.EnPassant, from, s.EnPassant))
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

// walk appends a move to each stop that c's piece gets to in a wanted mode.
func (p *Position) walk(moves []board.Move, stops []stop, c board.Color, want mode) []board.Move {
	meets := &p.t.meets[c&1]
	for i := uint(0); i < uint(len(stops)); i++ {
		s := stops[i]
		met := meets[p.at(s.to)]
		if met&s.mode&want != 0 {
			moves = append(moves, s.move)
		}
		if met != quiets {
			i += uint(s.behind)
		}
	}
	return moves
}

// walkToCaptures is walk for captures alone, which passes empty squares more quickly.
func (p *Position) walkToCaptures(moves []board.Move, stops []stop, c board.Color) []board.Move {
	meets := &p.t.meets[c&1]
	for i := uint(0); i < uint(len(stops)); i++ {
		if piece := p.at(stops[i].to); piece != board.NoPiece {
			if meets[piece]&stops[i].mode != 0 {
				moves = append(moves, stops[i].move)
			}
			i += uint(stops[i].behind)
		}
	}
	return moves
}

// reach is walk with the hops added.
func (p *Position) reach(moves []board.Move, r *routes, c board.Color, from board.Square, want mode) []board.Move {
	meets := &p.t.meets[c&1]
	moves = p.walk(moves, r.stops, c, want)
	for i := range r.hops {
		for _, to := range p.landings(&r.hops[i]) {
			if meets[p.at(to)]&r.hops[i].mode&want != 0 {
				moves = append(moves, board.NewMove(board.Normal, from, to))
			}
		}
	}
	return moves
}

// landings returns the squares behind the first piece on a hopper's line that it can get to.
func (p *Position) landings(h *hop) []board.Square {
	squares := h.squares[min(len(h.squares), p.firstPiece(h.squares)+1):]
	if h.kind == variants.GrasshopperHop {
		return squares[:min(len(squares), 1)]
	}
	return squares[:min(len(squares), p.firstPiece(squares)+1)]
}

// takesEnPassant reports whether the piece on from attacks the en passant square and may use it.
func (p *Position) takesEnPassant(from board.Square) bool {
	s := &p.state
	if !p.t.v.Pawns.Takers[s.Side&1].Has(p.at(from).Kind()) {
		return false
	}
	for attacker := range p.attackers(s.EnPassant, s.Side) {
		if attacker == from {
			return p.at(from).Kind() == board.Pawn || !p.movesQuietly(from, s.EnPassant)
		}
	}
	return false
}

// movesQuietly finds a plain move that would be written just as the capture en
// passant is. As in Fairy-Stockfish, the text then means the plain move.
func (p *Position) movesQuietly(from, to board.Square) bool {
	var room [64]board.Move
	piece := p.at(from)
	moves := p.reach(room[:0], &p.t.pieces[piece].from[from], piece.Color(), from, quiets)
	return slices.ContainsFunc(moves, func(m board.Move) bool { return m.To() == to })
}

func (p *Position) canTakeEnPassant() bool {
	s := &p.state
	for from := range p.attackers(s.EnPassant, s.Side) {
		if p.takesEnPassant(from) && p.isSafe(board.NewMove(board.EnPassant, from, s.EnPassant)) {
			return true
		}
	}
	return false
}
