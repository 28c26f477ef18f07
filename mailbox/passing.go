package mailbox

import "github.com/mce/mce/board"

func (p *Position) inBikjang() bool {
	return p.t.v.Facing.Bikjang && p.t.v.KingsFace(p.state.Board[:], p.kings[board.White], p.kings[board.Black])
}

// partKings keeps, while the kings face each other, the moves after which they do not.
func (p *Position) partKings(_ board.Stage, moves []board.Move, first int) []board.Move {
	if !p.inBikjang() {
		return moves
	}
	return keep(moves, first, func(m board.Move) bool {
		p.apply(m)
		defer p.Unmake()
		return !p.inBikjang()
	})
}

func (p *Position) addPass(stage board.Stage, moves []board.Move, first int) []board.Move {
	s, v := &p.state, p.t.v
	switch {
	case !p.mayBeIdle(stage) || s.Total[s.Side] == 0:
		return moves
	case p.inBikjang():
	case s.InCheck:
		return moves
	case v.Walling.OrMove: // Fairy-Stockfish writes this pass on the side's first piece, even if there is a king.
		for sq := range p.pieces(s.Side) {
			return append(moves, board.NewMove(board.Pass, sq, sq))
		}
	case v.Passing.AtWill[s.Side]:
	case !v.Passing.WhenStuck[s.Side] || len(moves) > first || len(p.generate(board.AllMoves, moves)) > first:
		return moves
	}
	return append(moves, p.pass())
}
