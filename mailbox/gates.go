package mailbox

import (
	"iter"

	"github.com/mce/mce/board"
)

// mayMove reports whether the side to move's piece on from may move at all.
func (p *Position) mayMove(from board.Square) bool {
	s := &p.state
	if s.Extras.FollowUp != 0 && from != s.Extras.Pending {
		return false
	}
	return p.isChosen(p.at(from)) && !p.isFrozen(from)
}

func (p *Position) isChosen(piece board.Piece) bool {
	only := p.state.OnlyKind
	return only == board.NoKind || only == p.t.v.Pieces[piece.Kind()].Base
}

func (p *Position) isFrozen(sq board.Square) bool {
	return p.hasMark(sq, p.t.twists.marks.stone) || p.t.v.Gates.Paralysis && p.isParalysed(sq)
}

func (p *Position) isParalysed(sq board.Square) bool {
	piece, pieces := p.at(sq), &p.t.v.Pieces
	for enemy := range board.Color(p.t.v.Players()) {
		if enemy == piece.Color() || p.isRoyal(piece) {
			continue
		}
		for from := range p.attackers(sq, enemy) {
			if pieces[p.at(from).Kind()].Base == pieces[piece.Kind()].Base {
				return true
			}
		}
	}
	return false
}

// passesGates judges a move of a piece that may move, or a castling or a drop.
func (p *Position) passesGates(m board.Move) bool {
	s := &p.state
	from, to := m.From(), m.To()
	switch m.Type() {
	case board.Drop:
		return p.isChosen(s.Mover(m))
	case board.Castle:
		kingTo, _ := p.t.v.CastlingTargets(from, to)
		return p.mayMove(from) && !p.isFrozen(to) && p.mayHead(from, kingTo)
	case board.Swap:
		return !p.isFrozen(to)
	case board.Teleport, board.Action:
		return true
	}
	victim := s.Victim(m)
	switch {
	case victim == board.NoPiece:
		return p.mayHead(from, to)
	case p.t.v.Gates.NoCaptures || p.t.v.Players() == 2 && p.t.v.TrueRoyalKinds().Has(victim.Kind()):
		return false
	case m.Type() == board.EnPassant:
		return !p.hasMark(s.Passer, p.t.twists.marks.immune) && p.mayAttack(from, to)
	}
	return !p.hasMark(to, p.t.twists.marks.immune) && p.mayAttack(from, to)
}

// mayHead applies the gates that look only at the two squares.
func (p *Position) mayHead(from, to board.Square) bool {
	gates, g := &p.t.v.Gates, p.t.v.Board
	if cell := gates.Cell; cell > 0 && g.File(from)/cell == g.File(to)/cell && g.Rank(from)/cell == g.Rank(to)/cell {
		return false
	}
	if gates.NoRetreat {
		files, ranks := g.Turn(p.at(from).Color(), 0, 1)
		return files*(g.File(to)-g.File(from))+ranks*(g.Rank(to)-g.Rank(from)) >= 0
	}
	return true
}

// mayAttack reports whether the piece on from attacks a square that it reaches.
func (p *Position) mayAttack(from, to board.Square) bool {
	gates := &p.t.v.Gates
	return p.mayHead(from, to) &&
		(!gates.Patrol || p.attacked(from, p.at(from).Color())) &&
		(!gates.Paralysis || !p.isParalysed(from)) &&
		p.hookAttacks(from, to)
}

// threats is attackers with the gates applied and the hand-written pieces added.
func (p *Position) threats(target board.Square, by board.Color) iter.Seq[board.Square] {
	return func(yield func(board.Square) bool) {
		for from := range p.attackers(target, by) {
			if p.mayAttack(from, target) && !yield(from) {
				return
			}
		}
		if p.t.twists.handWritten == 0 {
			return
		}
		for from := range p.pieces(by) {
			if p.reachesByHand(from, target) && p.mayAttack(from, target) && !yield(from) {
				return
			}
		}
	}
}

func (p *Position) isThreatenedBy(target board.Square, by board.Color) bool {
	for range p.threats(target, by) {
		return true
	}
	return false
}

// menaced reports whether any enemy of c attacks a square.
func (p *Position) menaced(sq board.Square, c board.Color) bool {
	for enemy := range board.Color(p.t.v.Players()) {
		if enemy != c && p.isNear(sq, enemy) && p.isThreatenedBy(sq, enemy) {
			return true
		}
	}
	return false
}

// isNear reports whether a side has any piece where it could matter to an attack on sq.
func (p *Position) isNear(sq board.Square, by board.Color) bool {
	return p.t.twists.handWritten != 0 || p.overlap(&p.t.approaches[by][sq].involved, &p.byColor[by])
}
