package mailbox

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/rules"
)

var timerRule = rule{
	keys: "poisonPlies stonePlies immunityPlies", after: (*Position).setTimers,
	frozen: func(p *Position, sq board.Square) bool { return p.hasMark(sq, p.t.marks.stone) },
	allow: func(p *Position, m board.Move) bool {
		return p.state.Victim(m) == board.NoPiece || !p.hasMark(rules.VictimSquare(&p.state, m), p.t.marks.immune)
	},
}

// setTimers judges what a move that has just been carried out sets off. The old timers
// have not been worn down yet.
func (p *Position) setTimers(st step) {
	s, timers, t := &p.state, &p.t.v.Timers, &p.t.marks
	first, second := p.arrivals(st.Move)
	for _, sq := range [2]board.Square{first, second} {
		if sq != board.NoSquare && p.hasMark(sq, t.poison) && !p.isRoyal(p.at(sq)) {
			p.capture(sq)
		}
	}
	if timers.Stone > 0 && first != board.NoSquare && p.isGorgon(p.at(first)) {
		reached := p.reached(first)
		for _, capture := range reached {
			p.startTimer(capture.To(), t.stone, timers.Stone)
		}
		p.giveBack(reached)
	}
	if s.Captured == board.NoPiece {
		return
	}
	if timers.Poison > 0 {
		p.setMark(st.victimSquare, t.poison, timers.Poison)
	}
	if timers.Immunity == 0 {
		return
	}
	for _, sq := range p.t.rules.Neighbours(st.victimSquare) {
		if piece := p.at(sq); piece != board.NoPiece && piece.Color() == s.Captured.Color() {
			p.startTimer(sq, t.immune, timers.Immunity)
		}
	}
}

func (p *Position) isGorgon(piece board.Piece) bool {
	return piece != board.NoPiece && piece.Color() == p.state.Side && p.t.v.Timers.Gorgons.Has(p.baseOf(piece))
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
