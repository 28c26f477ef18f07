package mailbox

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// duckAlwaysFits reports whether a first step needs no look at the second.
func duckAlwaysFits(v *variants.Variant) bool {
	for sq := range v.Board.Squares() {
		if !v.Walling.Region[board.White].Has(v.Board, sq) || !v.Walling.Region[board.Black].Has(v.Board, sq) {
			return false
		}
	}
	return v.Walling.IsDuck() && v.RoyalKinds() == 0 && !v.Drops.Allowed && !v.Walling.OrMove
}

// wallMoves appends the second step of a move. A duck that blocks a capture counts as noisy.
func (p *Position) wallMoves(stage board.Stage, moves []board.Move) []board.Move {
	var blocks, sites board.SquareSet
	if stage != board.AllMoves && p.t.v.Walling.IsDuck() {
		p.findBlocks(&blocks)
	}
	p.findSites(&sites)
	for sq := range p.squares(&sites, &noSquares) {
		belongs := board.Quiet
		if blocks.Has(sq) {
			belongs = board.Noisy
		}
		if stage&belongs != 0 && p.isSafeWall(sq) {
			moves = append(moves, board.NewMove(board.PlaceWall, sq, sq))
		}
	}
	return moves
}

// findSites marks where the wall may go after the step just made, check aside.
func (p *Position) findSites(sites *board.SquareSet) {
	s, v, m := &p.state, p.t.v, p.state.Move
	p.findOpenGround(sites)
	var allowed board.SquareSet
	switch v.Walling.Rule {
	case variants.PastWall:
		allowed.Add(m.From())
	case variants.ArrowWall:
		var room [128]board.Move
		if piece := p.at(m.To()); piece != board.NoPiece && piece != board.Wall {
			for _, shot := range p.reach(room[:0], &p.t.pieces[piece].from[m.To()], s.Side, m.To(), quiets) {
				allowed.Add(shot.To())
			}
		}
	case variants.EdgeWall:
		for sq := range p.squares(sites, &noSquares) {
			if p.isAtEdge(sq) {
				allowed.Add(sq)
			}
		}
	default:
		return
	}
	for w := range p.t.words {
		sites[w] &= allowed[w]
	}
}

// findOpenGround marks the empty squares of the side's region for walls. As in
// Fairy-Stockfish, those that a blast has just cleared are none.
func (p *Position) findOpenGround(ground *board.SquareSet) {
	s := &p.state
	for w := range p.t.words {
		ground[w] = p.t.wallRegions[s.Side&1][w] &^ (p.byColor[board.White][w] | p.byColor[board.Black][w] | p.byColor[board.Wall.Color()][w])
	}
	if !p.t.v.Captures.Explode || s.Captured == board.NoPiece {
		return
	}
	// The first change removed the victim.
	for _, c := range s.LastChanges()[1:] {
		if c.Square < board.FirstHandSlot && c.Square != s.Move.From() && ground.Has(c.Square) {
			ground.Toggle(c.Square)
		}
	}
	if ground.Has(s.Move.To()) {
		ground.Toggle(s.Move.To())
	}
}

func (p *Position) isAtEdge(sq board.Square) bool {
	return slices.ContainsFunc(variants.Orthogonal, func(way variants.Offset) bool {
		next := p.t.v.Board.Offset(sq, board.White, way.Right, way.Forward)
		return next == board.NoSquare || p.at(next) == board.Wall
	})
}

// isSafeWall reports whether the side is out of check once the wall stands on sq.
func (p *Position) isSafeWall(sq board.Square) bool {
	s := &p.state
	if p.t.v.RoyalKinds() == 0 || p.hasBlownUpRoyal() {
		return true
	}
	duck := p.t.rules.Duck(s)
	s.Board[duck], s.Board[sq] = board.NoPiece, board.Wall
	safe := !p.inCheck(s.Side) && !p.castledAcrossCheck()
	// As in Fairy-Stockfish, a wall within the blast is no defence.
	if s.Board[sq] = board.NoPiece; safe && p.isInBlast(sq) {
		safe = !p.inCheck(s.Side)
	}
	if duck != board.NoSquare {
		s.Board[duck] = board.Wall
	}
	return safe
}

// hasBlownUpRoyal reports whether the step just made has removed an enemy that obeyed check.
func (p *Position) hasBlownUpRoyal() bool {
	s, v := &p.state, p.t.v
	for _, c := range s.LastChanges() {
		if base := v.Pieces[c.Piece.Kind()].Base; v.Captures.Explode && c.Delta < 0 && c.Piece.Color() == s.Side.Other() &&
			v.PseudoRoyalKinds().Has(base) && v.OnBoard(s, c.Piece.Color(), base) <= v.Extinction.Count {
			return true
		}
	}
	return false
}

// keepCompletable drops the first steps that no wall can follow.
func (p *Position) keepCompletable(_ board.Stage, moves []board.Move, first int) []board.Move {
	return keep(moves, first, func(m board.Move) bool {
		if !p.t.v.NeedsWall(m) {
			return true
		}
		p.apply(m)
		defer p.Unmake()
		var sites board.SquareSet
		p.findSites(&sites)
		for sq := range p.squares(&sites, &noSquares) {
			if p.isSafeWall(sq) {
				return true
			}
		}
		return false
	})
}

// findBlocks marks the squares between the opponent's sliders and their victims.
func (p *Position) findBlocks(blocks *board.SquareSet) {
	us := p.state.Side
	for from := range p.pieces(us.Other()) {
		stops := p.t.pieces[p.at(from)].from[from].stops
		for start := 0; start < len(stops); start += 1 + int(stops[start].behind) {
			route := stops[start : start+1+int(stops[start].behind)]
			// The duck is about to leave, so it is no obstacle.
			n := slices.IndexFunc(route, func(s stop) bool { return p.at(s.to) != board.NoPiece && p.at(s.to) != board.Wall })
			if n > 0 && p.at(route[n].to).Color() == us && route[n].mode&captures != 0 {
				for _, s := range route[:n] {
					blocks.Add(s.to)
				}
			}
		}
	}
}

func (p *Position) isWallMove(m board.Move) bool {
	var sites board.SquareSet
	p.findSites(&sites)
	sq := m.To()
	return m == board.NewMove(board.PlaceWall, sq, sq) && sq < board.MaxSquares && sites.Has(sq) && p.isSafeWall(sq)
}
