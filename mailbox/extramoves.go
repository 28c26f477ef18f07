package mailbox

import "github.com/mce/mce/board"

var (
	swapRule = rule{keys: "swapAdjacent", moves: (*Position).swaps, before: (*Position).swap}
	// teleportRule comes after every other rule that has moves.
	teleportRule = rule{keys: "teleports", moves: (*Position).teleports, before: (*Position).teleport}
)

// swaps appends a piece's swaps with its later neighbours, so that each pair comes once.
func (p *Position) swaps(moves []board.Move, _ int, from board.Square, want mode) []board.Move {
	if want&quiets == 0 {
		return moves
	}
	piece, kinds := p.at(from), &p.t.v.Pieces
	for _, to := range p.t.rules.Neighbours(from) {
		other := p.at(to)
		if to > from && other != board.NoPiece && other.Color() == piece.Color() &&
			kinds[other.Kind()].Base != kinds[piece.Kind()].Base &&
			p.mayStand(piece, to) && p.mayStand(other, from) {
			moves = append(moves, board.NewMove(board.Swap, from, to))
		}
	}
	return moves
}

// teleports appends a piece's teleports: to every empty square that no ordinary move of its is written as going to.
func (p *Position) teleports(moves []board.Move, _ int, from board.Square, want mode) []board.Move {
	s := &p.state
	if s.Extras.Teleports[s.Side&1] == 0 || want&quiets == 0 {
		return moves
	}
	var ordinary board.SquareSet
	const every = quiets | captures | promotions
	usual := p.addHandWritten(p.candidates(p.borrow(), from, every), 0, from, every)
	for _, r := range p.t.moves[:len(p.t.moves)-1] {
		usual = r.moves(p, usual, 0, from, every)
	}
	usual = keep(usual, 0, func(m board.Move) bool { return isByPattern(m) && p.isSafe(m) })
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
	p.giveBack(usual)
	for to := range p.squares(&p.t.ground, &ordinary) {
		if p.at(to) == board.NoPiece && p.mayStand(p.at(from), to) {
			moves = append(moves, board.NewMove(board.Teleport, from, to))
		}
	}
	return moves
}

// mayStand keeps a piece within its mobility region.
func (p *Position) mayStand(piece board.Piece, sq board.Square) bool {
	region := p.t.v.Range(piece)
	return region == nil || region.Has(p.t.v.Board, sq)
}

func (p *Position) swap(st step) bool {
	if st.Type() != board.Swap {
		return false
	}
	s := &p.state
	first, second := s.Remove(st.From()), s.Remove(st.To())
	s.Put(first, st.To())
	s.Put(second, st.From())
	return true
}

func (p *Position) teleport(st step) bool {
	if st.Type() != board.Teleport {
		return false
	}
	s := &p.state
	extras := s.Extras
	extras.Teleports[s.Side&1]--
	s.SetExtras(extras)
	s.Shift(st.From(), st.To())
	return true
}
