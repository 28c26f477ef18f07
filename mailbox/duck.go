package mailbox

import (
	"slices"

	"github.com/mce/mce/board"
)

// duckMoves appends the second step of a move. Placements that block a capture count as noisy.
func (p *Position) duckMoves(stage board.Stage, moves []board.Move) []board.Move {
	var blocks board.SquareSet
	if stage != board.AllMoves {
		p.findBlocks(&blocks)
	}
	for sq := range p.t.v.Board.Squares() {
		belongs := board.Quiet
		if blocks.Has(sq) {
			belongs = board.Noisy
		}
		if p.at(sq) == board.NoPiece && stage&belongs != 0 {
			moves = append(moves, board.NewMove(board.PlaceWall, sq, sq))
		}
	}
	return moves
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

func (p *Position) isDuckMove(m board.Move) bool {
	g, sq := p.t.v.Board, m.To()
	return m == board.NewMove(board.PlaceWall, sq, sq) && g.Contains(g.File(sq), g.Rank(sq)) && p.at(sq) == board.NoPiece
}
