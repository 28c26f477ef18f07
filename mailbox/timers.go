package mailbox

import "github.com/mce/mce/board"

// setTimers judges what a move that has just been carried out sets off. The old timers
// have not been worn down yet.
func (p *Position) setTimers(m board.Move, victimSquare board.Square) {
	s, rules, t := &p.state, &p.t.v.Timers, &p.t.twists.marks
	if s.Marks == nil {
		return
	}
	first, second := p.arrivals(m)
	for _, sq := range [2]board.Square{first, second} {
		if sq != board.NoSquare && p.hasMark(sq, t.poison) && !p.isRoyal(p.at(sq)) {
			p.capture(sq)
		}
	}
	if rules.Stone > 0 && first != board.NoSquare && p.isGorgon(p.at(first)) {
		reached := p.reached(first)
		for _, capture := range reached {
			p.startTimer(capture.To(), t.stone, rules.Stone)
		}
		p.twists.giveBack(reached)
	}
	if s.Captured == board.NoPiece {
		return
	}
	if rules.Poison > 0 {
		p.setMark(victimSquare, t.poison, rules.Poison)
	}
	if rules.Immunity == 0 {
		return
	}
	for _, sq := range p.t.twists.neighbours[victimSquare] {
		if piece := p.at(sq); piece != board.NoPiece && piece.Color() == s.Captured.Color() {
			p.startTimer(sq, t.immune, rules.Immunity)
		}
	}
}

func (p *Position) isGorgon(piece board.Piece) bool {
	return piece != board.NoPiece && piece.Color() == p.state.Side && p.t.v.Timers.Gorgons.Has(p.t.v.Pieces[piece.Kind()].Base)
}

// startTimer spares royal pieces, and renews no timer.
func (p *Position) startTimer(sq board.Square, mark, plies int) {
	if !p.hasMark(sq, mark) && !p.isRoyal(p.at(sq)) {
		p.setMark(sq, mark, plies)
	}
}

// capture removes a piece as an effect of the move in hand.
func (p *Position) capture(sq board.Square) {
	p.t.rules.Destroy(&p.state, sq)
	p.t.rules.ResetClock(&p.state)
	p.catchUp()
}
