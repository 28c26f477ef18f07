package mailbox

import (
	"iter"

	"github.com/mce/mce/board"
	"github.com/mce/mce/internal/rules"
)

// blast yields every piece that an exploding capture removes.
func (p *Position) blast(m board.Move) iter.Seq[board.Piece] {
	return func(yield func(board.Piece) bool) {
		if mover := p.state.Mover(m); !p.t.rules.IsBlastProof(mover) && !yield(mover) || !yield(p.state.Victim(m)) {
			return
		}
		for sq := range rules.Neighbours(p.t.v.Board, m.To()) {
			if sq != m.From() && p.t.rules.Explodes(p.at(sq)) && !yield(p.at(sq)) {
				return
			}
		}
	}
}

// blastGain returns what an exploding capture wins. A quiet move counts as even.
func (p *Position) blastGain(m board.Move) (gain int) {
	s := &p.state
	if s.Victim(m) == board.NoPiece {
		return 0
	}
	for piece := range p.blast(m) {
		if value := p.t.worth.AtStake(s, piece); piece.Color() == s.Side {
			gain -= value
		} else {
			gain += value
		}
	}
	return gain
}
