package mailbox

import "github.com/mce/mce/board"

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
	s := &p.state
	for _, kind := range p.t.v.Dialect.HandOrder {
		piece, m := board.NewPiece(s.Side, kind), gate.Becoming(kind)
		if s.Hand[piece] > 0 && p.t.v.GatesOn(piece, m.GateSquare()) && (!p.t.needsTrial && !p.t.hasHoppers || p.survivesTrial(m)) {
			moves = append(moves, m)
		}
	}
	return moves
}

// addFirstLeaps appends the Cambodian leaps of an unmoved king and fers.
func (p *Position) addFirstLeaps(stage board.Stage, moves []board.Move, _ int) []board.Move {
	s, v := &p.state, p.t.v
	if s.Unmoved[s.Side&1] == 0 || !p.mayBeIdle(stage) {
		return moves
	}
	for file := range v.Board.Files {
		from := v.Board.Square(file, v.Board.RelativeRank(s.Side, 0))
		switch kind := p.at(from).Kind(); {
		case !p.t.rules.IsUnmoved(s, s.Side, from):
		case kind == board.King && !s.InCheck:
			moves = p.firstLeap(p.firstLeap(moves, from, -2, 1), from, 2, 1)
		case v.Pieces[kind].Name == "fers":
			moves = p.firstLeap(moves, from, 0, 2)
		}
	}
	return moves
}

func (p *Position) firstLeap(moves []board.Move, from board.Square, right, forward int) []board.Move {
	to := p.t.v.Board.Offset(from, p.state.Side, right, forward)
	if m := board.NewMove(board.Normal, from, to); to != board.NoSquare && p.at(to) == board.NoPiece && !p.movesQuietly(from, to) && p.isSafe(m) {
		return append(moves, m)
	}
	return moves
}
