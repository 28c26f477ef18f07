package rules

import "github.com/mce/mce/board"

func (r *Rules) goal(pos board.Core, s *board.State) board.Outcome {
	us, them := s.Side, s.Side.Other()
	switch {
	case !r.v.Goal.Reply:
		if r.arrived(s, them) {
			return board.Win(them, board.GoalReached)
		}
	case r.arrived(s, us):
		if us == board.White && r.v.Goal.BlackCanTie() && r.arrived(s, them) {
			return board.Draw(board.GoalReached)
		}
		return board.Win(us, board.GoalReached)
	case r.v.Goal.Kinds[us] == board.Kinds(board.King) && r.arrived(s, them):
		// In a race of kings the reply is played only if it can draw.
		if us == board.White || !r.kingCanArrive(pos, s) {
			return board.Win(them, board.GoalReached)
		}
	}
	return board.Outcome{}
}

func (r *Rules) arrived(s *board.State, c board.Color) bool {
	missing := r.v.Goal.Count
	for _, sq := range r.goals[c&1] {
		p := s.Board[sq&board.NoSquare]
		if p != board.NoPiece && p.Color() == c && r.v.Goal.Kinds[c&1].Has(r.v.Pieces[p.Kind()].Base) {
			missing--
		}
	}
	return missing <= 0
}

func (r *Rules) kingCanArrive(pos board.Core, s *board.State) bool {
	king := r.kingSquare(s, s.Side)
	for _, sq := range r.goals[s.Side] {
		if king != board.NoSquare && pos.IsLegal(board.NewMove(board.Normal, king, sq)) {
			return true
		}
	}
	return false
}

func (r *Rules) kingSquare(s *board.State, c board.Color) board.Square {
	for sq, p := range s.Board[:r.v.Board.Size()] {
		if p == board.NewPiece(c, board.King) {
			return board.Square(sq)
		}
	}
	return board.NoSquare
}
