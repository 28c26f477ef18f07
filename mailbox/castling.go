package mailbox

import "github.com/mce/mce/board"

func (p *Position) castling(moves []board.Move) []board.Move {
	s := &p.state
	for wing := board.Kingside; wing <= board.Queenside && (!s.InCheck || p.t.v.Extinction.PseudoRoyal); wing++ {
		right := board.Right(s.Side, wing)
		if c := s.Castlings[right]; s.Rights>>right&1 != 0 && p.canCastle(c) {
			moves = append(moves, board.NewMove(board.Castle, c.King, c.Rook))
		}
	}
	return moves
}

func (p *Position) canCastle(c board.Castling) bool {
	kingTo, rookTo := p.t.v.CastlingTargets(c.King, c.Rook)
	for _, path := range [2][2]board.Square{{c.King, kingTo}, {c.Rook, rookTo}} {
		for sq := min(path[0], path[1]); sq <= max(path[0], path[1]); sq++ {
			if p.at(sq) != board.NoPiece && sq != c.King && sq != c.Rook {
				return false
			}
		}
	}
	m := board.NewMove(board.Castle, c.King, c.Rook)
	if p.t.v.Extinction.PseudoRoyal && p.t.v.NeedsWall(m) {
		return true // The wall may yet cover the king's way.
	}
	// Among several royal pieces, castling may shield another one.
	if p.state.InCheck && p.isRoyal(p.at(c.King)) && p.threatened(c.King, p.state.Side) {
		return false
	}
	if p.twists != nil {
		return p.t.isAllGround(min(c.King, kingTo, c.Rook), max(c.King, kingTo, c.Rook)) && !p.crossesCheck(c.King, kingTo) && p.permits(m)
	}
	return !p.crossesCheck(c.King, kingTo) && p.survivesTrial(m)
}

func (p *Position) crossesCheck(from, to board.Square) (crosses bool) {
	king := p.at(from)
	if !p.isRoyal(king) {
		return false
	}
	p.state.Board[from] = board.NoPiece
	for sq := min(from, to) + 1; sq < max(from, to) && !crosses; sq++ {
		// Under some rules, where the king stands changes what attacks it.
		occupant := p.at(sq)
		p.state.Board[sq] = king
		crosses = p.threatened(sq, king.Color())
		p.state.Board[sq] = occupant
	}
	p.state.Board[from] = king
	return crosses
}

// castledAcrossCheck reports whether the step just made was castling by a royal piece whose way is attacked.
func (p *Position) castledAcrossCheck() bool {
	m := p.state.Move
	if m.Type() != board.Castle || !p.t.v.Extinction.PseudoRoyal {
		return false
	}
	kingTo, _ := p.t.v.CastlingTargets(m.From(), m.To())
	for sq := min(m.From(), kingTo); sq <= max(m.From(), kingTo) && p.isRoyal(p.at(kingTo)); sq++ {
		if p.threatened(sq, p.state.Side) {
			return true
		}
	}
	return false
}
