package mailbox

import (
	"iter"

	"github.com/mce/mce/board"
)

var (
	truceRule = rule{keys: "mutuallyImmuneTypes", allow: func(p *Position, m board.Move) bool {
		base := p.baseOf(p.state.Mover(m))
		return !p.t.v.Captures.Truce.Has(base) || base != p.baseOf(p.state.Victim(m))
	}}
	petrifyRule = rule{
		keys: "petrifyOnCaptureTypes petrifyBlastPieces", after: (*Position).petrify,
		allow: func(p *Position, m board.Move) bool {
			mover := p.state.Mover(m)
			return p.state.Victim(m) == board.NoPiece || !p.t.v.Captures.Petrified.Has(p.baseOf(mover)) || !p.isRoyal(mover)
		},
	}
)

// petrify leaves walls where a capture has left stone.
func (p *Position) petrify(st step) {
	s, r, stone := &p.state, p.t.rules, &p.t.v.Captures
	if s.Captured == board.NoPiece {
		return
	}
	for _, c := range s.LastChanges() {
		if stone.PetrifyBlast && c.Delta < 0 && c.Square != st.From() && c.Square != st.victimSquare &&
			c.Square < board.FirstHandSlot && p.at(c.Square) == board.NoPiece {
			s.Put(board.Wall, c.Square)
		}
	}
	if stone.Petrified.Has(p.baseOf(st.mover)) && (!stone.Explode || !r.IsBlastProof(st.mover)) {
		at := p.moverSquare(st.Move)
		if at != board.NoSquare {
			r.Destroy(s, at)
		} else {
			at = st.To()
		}
		s.Put(board.Wall, at)
	}
}

// blast yields every piece that an exploding capture removes.
func (p *Position) blast(m board.Move) iter.Seq[board.Piece] {
	return func(yield func(board.Piece) bool) {
		if mover := p.state.Mover(m); !p.t.rules.IsBlastProof(mover) && !yield(mover) || !yield(p.state.Victim(m)) {
			return
		}
		for _, sq := range p.t.rules.Neighbours(m.To()) {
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
		if value := p.t.values.AtStake(s, piece); piece.Color() == s.Side {
			gain -= value
		} else {
			gain += value
		}
	}
	return gain
}

// isShieldedByRubble reports whether c would be in check but for the walls that the blast
// just made has left. As in Fairy-Stockfish, those are no defence.
func (p *Position) isShieldedByRubble(c board.Color) bool {
	setWalls := func(to board.Piece) {
		for _, change := range p.state.LastChanges() {
			if change.Piece == board.Wall {
				p.state.Board[change.Square] = to
			}
		}
	}
	setWalls(board.NoPiece)
	defer setWalls(board.Wall)
	return p.inCheck(c)
}
