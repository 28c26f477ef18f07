package mailbox

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

var (
	gateRule = rule{keys: "seirawanGating", amend: (*Position).addGates, after: func(p *Position, _ step) {
		if m := p.state.Move; m.IsGating() && p.at(m.GateSquare()) == board.NoPiece {
			p.t.rules.BringIn(&p.state, m.Kind(), m.GateSquare())
		}
	}}
	firstLeapRule = rule{
		keys: "cambodianMoves", moves: (*Position).addFirstLeaps,
		movers: func(v *variants.Variant, piece board.Piece, from board.Square) bool {
			return v.Board.RelativeRank(piece.Color(), v.Board.Rank(from)) == 0
		},
	}
	unmovedRule = rule{keys: "gating", upkeep: (*Position).noteMovedPieces}
)

// addGates repeats each first move of a piece with every piece in hand that may follow it.
func (p *Position) addGates(_ board.Stage, moves []board.Move, first int) []board.Move {
	s := &p.state
	if s.Unmoved[s.Side&1] == 0 {
		return moves
	}
	for _, m := range moves[first:] {
		switch from, to := m.From(), m.To(); {
		case !p.t.rules.IsUnmoved(s, s.Side, from):
		case m.Type() == board.Normal && m.Kind() == board.NoKind:
			moves = p.gates(moves, board.NewMove(board.Gate, from, to))
		case m.Type() == board.Castle:
			kingTo, rookTo := p.t.v.CastlingTargets(from, to)
			if from != kingTo && from != rookTo {
				moves = p.gates(moves, board.NewMove(board.GateKing, from, to))
			}
			if to != kingTo && to != rookTo {
				moves = p.gates(moves, board.NewMove(board.GateRook, from, to))
			}
		}
	}
	return moves
}

func (p *Position) gates(moves []board.Move, gate board.Move) []board.Move {
	s, t := &p.state, p.t
	for i := range t.gates[s.Side&1] {
		d := &t.gates[s.Side&1][i]
		if m := gate.Becoming(d.kind); s.Hand[d.held] > 0 && d.squares.Has(gate.GateSquare()) &&
			(!t.needsTrial && !t.hasHoppers || p.allows(m) && p.survivesTrial(m)) {
			moves = append(moves, m)
		}
	}
	return moves
}

// addFirstLeaps appends the Cambodian leaps of an unmoved king or fers.
func (p *Position) addFirstLeaps(moves []board.Move, first int, from board.Square, want mode) []board.Move {
	s := &p.state
	leap := func(right, forward int) {
		to := p.t.v.Board.Offset(from, s.Side, right, forward)
		if to != board.NoSquare && p.at(to) == board.NoPiece && p.t.ground.Has(to) &&
			!slices.ContainsFunc(moves[first:], func(m board.Move) bool { return m.To() == to }) {
			moves = append(moves, board.NewMove(board.Normal, from, to))
		}
	}
	switch kind := p.at(from).Kind(); {
	case want&quiets == 0 || !p.t.rules.IsUnmoved(s, s.Side, from):
	case kind == board.King && !s.InCheck:
		leap(-2, 1)
		leap(2, 1)
	case p.t.v.Pieces[kind].Name == "fers":
		leap(0, 2)
	}
	return moves
}

// noteMovedPieces ends the first-move rights that the step has used up.
func (p *Position) noteMovedPieces(st step) {
	s, v := &p.state, p.t.v
	unmoved, g, them := s.Unmoved, v.Board, s.Side.Other()
	if unmoved == [2]uint16{} {
		return
	}
	lose := func(c board.Color, sq board.Square) { unmoved[c&1] &^= p.t.rules.UnmovedBit(c, sq) }
	for _, change := range s.LastChanges() {
		if change.Delta < 0 {
			lose(change.Piece.Color(), change.Square)
		}
	}
	if v.Dialect.GatesNeedHand && !v.HoldsPieces(s, s.Side) {
		unmoved[s.Side] = 0
	}
	if v.Gating.Cambodian && st.mover.Kind() == board.Rook && st.Type() != board.Pass {
		if king := p.King(them); g.File(king) == g.File(st.To()) || g.Rank(king) == g.Rank(st.To()) {
			lose(them, king)
		}
	}
	if unmoved != s.Unmoved {
		s.SetUnmoved(unmoved)
	}
}
