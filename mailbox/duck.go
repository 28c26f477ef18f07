package mailbox

import "github.com/mce/mce/board"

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
	for from := range p.Pieces(us.Other()) {
		for _, r := range p.t.pieces[p.at(from)].from[from].rays {
			n := p.firstPiece(r.squares)
			if n < len(r.squares) && p.at(r.squares[n]) == board.Wall {
				n += 1 + p.firstPiece(r.squares[n+1:]) // The duck is about to leave.
			}
			if n < len(r.squares) && p.at(r.squares[n]).Color() == us && r.mode&captures != 0 {
				for _, sq := range r.squares[:n] {
					blocks.Add(sq)
				}
			}
		}
	}
}

func (p *Position) isDuckMove(m board.Move) bool {
	g, sq := p.t.v.Board, m.To()
	return m == board.NewMove(board.PlaceWall, sq, sq) && g.Contains(g.File(sq), g.Rank(sq)) && p.at(sq) == board.NoPiece
}
