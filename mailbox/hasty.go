package mailbox

import "github.com/mce/mce/board"

// Hasty is a position of a variant with twists, as a search wants it. Every move's safety
// costs a trial there, and a search looks at few of the moves that it is offered.
type Hasty struct{ *Position }

// Hasten returns the hasty form of a position, or false if it would gain nothing.
func (p *Position) Hasten() (Hasty, bool) {
	return Hasty{p}, p.twists != nil && p.t.v.Hooks.Filter == nil && !p.state.Extras.ViewOnly
}

// Generate appends the legal moves of a stage, and others that Confirms refuses.
func (h Hasty) Generate(stage board.Stage, moves []board.Move) []board.Move {
	h.twists.hasty = true
	moves = h.Position.Generate(stage, moves)
	h.twists.hasty = false
	return moves
}

// Confirms reports whether a move from Generate is legal.
func (h Hasty) Confirms(m board.Move) bool {
	return m.Type() == board.Pass || m.Type() == board.Castle || m.Type() == board.Drop || h.isSafe(m)
}

// GivesCheck guesses, from the moving piece alone, whether a move checks.
func (h Hasty) GivesCheck(m board.Move) bool {
	us := h.state.Side
	if m.Type() > board.DoubleStep && m.Type() != board.Teleport {
		return false
	}
	for enemy := range board.Color(h.t.v.Players()) {
		if enemy == us {
			continue
		}
		if king := h.firstRoyal(enemy); king != board.NoSquare && h.concerns(m, king, us) && h.attackedAfter(m, king, us) {
			return true
		}
	}
	return false
}

// keepAllowed is keepSafe without the trials.
func (p *Position) keepAllowed(moves []board.Move, first int) []board.Move {
	return keep(moves, first, func(m board.Move) bool { return p.passesGates(m) && p.hookAllow(m) })
}
