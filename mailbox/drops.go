package mailbox

import (
	"slices"

	"github.com/mce/mce/board"
)

func (p *Position) drops(moves []board.Move) []board.Move {
	s := &p.state
	first := len(moves)
	for _, kind := range p.t.v.Dialect.HandOrder {
		piece := board.NewPiece(s.Side, kind)
		if s.Hand[piece] == 0 {
			continue
		}
		for _, sq := range p.t.pieces[piece].drops {
			if p.at(sq) == board.NoPiece {
				moves = append(moves, board.NewDrop(kind, sq))
			}
		}
	}
	if s.InCheck || !p.t.pinsSuffice || p.t.needsTrial || s.Hand[board.NewPiece(s.Side, board.King)] > 0 {
		return p.keepSafe(moves, first)
	}
	return moves
}

func (p *Position) isLegalDrop(m board.Move) bool {
	piece := board.NewPiece(p.state.Side, m.Kind())
	return m == board.NewDrop(m.Kind(), m.To()) && p.state.Hand[piece] > 0 && p.at(m.To()) == board.NoPiece &&
		slices.Contains(p.t.pieces[piece].drops, m.To()) && p.isSafe(m)
}

// mustDrop reports whether drops are compulsory now: a side that holds a piece with
// room to drop it makes no other move.
func (p *Position) mustDrop() bool {
	if !p.t.v.Drops.Forced || p.state.MustCapture {
		return false
	}
	for _, kind := range p.t.v.Dialect.HandOrder {
		if piece := board.NewPiece(p.state.Side, kind); p.state.Hand[piece] > 0 {
			for _, sq := range p.t.pieces[piece].drops {
				if p.at(sq) == board.NoPiece && p.isSafe(board.NewDrop(kind, sq)) {
					return true
				}
			}
		}
	}
	return false
}
