package rules

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// Apply plays a move on s; s.Undo takes it back. It leaves check and the
// consequences of check for the core to settle.
func (r *Rules) Apply(s *board.State, m board.Move) {
	victimSquare := VictimSquare(s, m)
	s.Begin(m)
	if m.Type() == board.PlaceWall {
		r.moveDuck(s, m.To())
		return
	}
	r.Carry(s, m, victimSquare)
	if r.v.Duck {
		s.SetPartial(true)
		return
	}
	s.EndTurn()
}

// VictimSquare returns where the piece that m captures stands, if there is one.
func VictimSquare(s *board.State, m board.Move) board.Square {
	if m.Type() == board.EnPassant {
		return s.Passer
	}
	return m.To()
}

// Carry is the part of Apply that moves the pieces, in a step that has begun.
func (r *Rules) Carry(s *board.State, m board.Move, victimSquare board.Square) {
	switch m.Type() {
	case board.Castle:
		r.castle(s, m)
	case board.Drop:
		p := board.NewPiece(s.Side, m.Kind())
		s.TakeFromHand(p)
		s.Put(p, m.To())
		r.ResetClock(s)
	default:
		r.movePiece(s, m, victimSquare)
	}
}

// ApplyNull hands the turn over. No repetition reaches across it.
func ApplyNull(s *board.State) {
	s.Begin(board.NoMove)
	s.Reversible = 0
	s.SetSide(s.Side.Other())
}

func (r *Rules) movePiece(s *board.State, m board.Move, victimSquare board.Square) {
	from, to := m.From(), m.To()
	p := s.Board[from]
	traits := r.traits[p]
	if traits&castles != 0 && s.Rights != 0 {
		s.LoseRights(from)
	}
	if traits&resetsClock != 0 && (traits&retraces == 0 || !r.canRetrace(p, from, to)) {
		r.ResetClock(s)
	}
	if s.Board[victimSquare&board.NoSquare] != board.NoPiece && victimSquare != from {
		s.Captured = r.Destroy(s, victimSquare)
		r.ResetClock(s)
		if r.v.Captures.Explode {
			r.Destroy(s, from)
			r.explode(s, to)
			return
		}
	}
	if m.Kind() == board.NoKind {
		s.Shift(from, to)
	} else {
		s.Remove(from)
		s.Put(r.v.Promoted(s.Side, m.Kind()), to)
		r.ResetClock(s)
	}
	if m.Type() == board.DoubleStep && m.Kind() == board.NoKind {
		if passed := (from + to) / 2; r.allowsEnPassant(s, passed, to) {
			s.EnPassant, s.Passer = passed, to
		}
	}
}

// Destroy removes a piece that is captured or blown up. Either way its opponent may get to hold it.
func (r *Rules) Destroy(s *board.State, sq board.Square) board.Piece {
	p := s.Remove(sq)
	if r.traits[p]&castles != 0 && s.Rights != 0 {
		s.LoseRights(sq)
	}
	if r.v.Drops.FromCaptures {
		s.AddToHand(r.v.InHand(p.Color().Other(), p))
	}
	return p
}

// ResetClock counts the step as progress.
func (r *Rules) ResetClock(s *board.State) {
	s.Clock = 0
	// Where captured pieces come back, no move is beyond undoing.
	if !r.v.Drops.FromCaptures {
		s.Reversible = 0
	}
}

func (r *Rules) canRetrace(p board.Piece, from, to board.Square) bool {
	for _, step := range r.v.Pieces[p.Kind()].Steps {
		for n := 1; n <= step.Range && isPlainMove(step); n++ {
			if r.v.Board.Offset(to, p.Color(), n*step.Right, n*step.Forward) == from {
				return true
			}
		}
	}
	return false
}

func isPlainMove(s variants.Step) bool { return s.Moves && !s.Initial }

func (r *Rules) castle(s *board.State, m board.Move) {
	kingTo, rookTo := r.v.CastlingTargets(m.From(), m.To())
	king, rook := s.Remove(m.From()), s.Remove(m.To())
	s.Put(king, kingTo)
	s.Put(rook, rookTo)
	s.LoseRights(m.From())
}
