package mailbox

import "github.com/mce/mce/board"

// swaps appends a piece's swaps with its later neighbours, so that each pair comes once.
func (p *Position) swaps(moves []board.Move, from board.Square) []board.Move {
	if !p.t.v.ExtraMoves.Swaps {
		return moves
	}
	piece, kinds := p.at(from), &p.t.v.Pieces
	for _, to := range p.t.twists.neighbours[from] {
		other := p.at(to)
		if to > from && other != board.NoPiece && other.Color() == piece.Color() && kinds[other.Kind()].Base != kinds[piece.Kind()].Base {
			moves = append(moves, board.NewMove(board.Swap, from, to))
		}
	}
	return moves
}

// teleports appends a piece's teleports: to every empty square that no ordinary move of its is written as going to.
func (p *Position) teleports(moves []board.Move, from board.Square) []board.Move {
	s := &p.state
	if s.Extras.Teleports[s.Side&1] == 0 {
		return moves
	}
	var ordinary board.SquareSet
	usual := p.keepSafe(p.ownMoves(p.twists.borrow(), from, quiets|captures|promotions), 0)
	if s.Rights != 0 && p.at(from).Kind() == p.t.v.Castling.King[s.Side&1] {
		usual = p.castling(usual)
	}
	for _, m := range usual {
		if to := m.To(); m.Type() != board.Castle {
			ordinary.Add(to)
		} else if to, _ = p.t.v.CastlingTargets(m.From(), to); m.From() == from {
			ordinary.Add(to)
		}
	}
	p.twists.giveBack(usual)
	for to := range p.squares(&p.t.twists.ground, &ordinary) {
		if p.at(to) == board.NoPiece {
			moves = append(moves, board.NewMove(board.Teleport, from, to))
		}
	}
	return moves
}

func (p *Position) teleport(from, to board.Square) {
	s := &p.state
	extras := s.Extras
	extras.Teleports[s.Side&1]--
	s.SetExtras(extras)
	s.Shift(from, to)
}

// mustPass reports whether the side to move, which has no quiet move, has to pass.
func (p *Position) mustPass() bool {
	s := &p.state
	return (s.Extras.Bonus || p.t.v.Endings.StalematePasses && !s.InCheck) && (p.t.v.Hooks.Filter != nil || !p.hasMove())
}

// pass is written on the king's square, or else on that of the side's first piece.
func (p *Position) pass() board.Move {
	sq := p.firstRoyal(p.state.Side)
	for first := range p.pieces(p.state.Side) {
		if sq == board.NoSquare {
			sq = first
		}
	}
	sq %= board.NoSquare
	return board.NewMove(board.Pass, sq, sq)
}
