package mailbox

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// longestExchange bounds the captures that are played out on one square.
const longestExchange = 32

// ExchangeAtLeast reports whether a legal move gains at least threshold centipawns
// once both sides have done capturing on its to-square, cheapest piece first.
// It ignores pins.
func (p *Position) ExchangeAtLeast(m board.Move, threshold int) bool {
	s := &p.state
	const trading uint32 = 1<<board.Normal | 1<<board.DoubleStep | 1<<board.EnPassant | 1<<board.Drop |
		1<<board.Teleport | 1<<board.TurnOver | 1<<board.Strike
	if m = m.Ungated(); trading>>m.Type()&1 == 0 {
		return threshold <= 0
	}
	// The piece has yet to choose where it ends, or may leave again in the same turn.
	if m.Continues() || s.Extras.Left > 1 && !p.GivesCheck(m) {
		return p.t.values.AtStake(s, s.Victim(m)) >= threshold
	}
	if !p.t.v.Has(variants.PlainExchanges) {
		return p.trialGain(m) >= threshold
	}
	if p.t.v.Captures.Explode {
		return p.blastGain(m) >= threshold
	}
	gain, atStake := p.t.values.FirstCapture(s, m)
	// lead is how far the side that captured last is ahead of what it needs.
	lead := gain - threshold
	if lead < 0 || lead >= atStake {
		return lead >= 0
	}
	if !p.overlap(&p.t.approaches[s.Side&1^1][m.To()].involved, &p.byColor[s.Side&1^1]) {
		return true
	}
	var lifted liftedPieces
	lifted.lift(s, m.From())
	if m.Type() == board.EnPassant {
		lifted.lift(s, s.Passer)
	}
	last := s.Side
	for lead < atStake && lifted.n < longestExchange {
		taker, value := p.cheapestAttacker(m.To(), last.Other())
		if taker == board.NoSquare {
			break
		}
		lifted.lift(s, taker)
		last, lead, atStake = last.Other(), atStake-lead-1, value
	}
	lifted.restore(s)
	return last == s.Side
}

func (p *Position) cheapestAttacker(target board.Square, by board.Color) (cheapest board.Square, value int) {
	cheapest, value = board.NoSquare, 1<<30
	for from := range p.attackers(target, by) {
		if v := p.t.values.AtStake(&p.state, p.at(from)); v < value {
			cheapest, value = from, v
		}
		// Nothing is cheaper than a pawn, whose lines come first.
		if p.at(from).Kind() == board.Pawn {
			break
		}
	}
	return cheapest, value
}

// liftedPieces are taken off the board for a moment, so that those behind them attack.
type liftedPieces struct {
	squares [longestExchange]board.Square
	pieces  [longestExchange]board.Piece
	n       int
}

func (l *liftedPieces) lift(s *board.State, sq board.Square) {
	l.squares[l.n], l.pieces[l.n] = sq, s.Board[sq]
	s.Board[sq] = board.NoPiece
	l.n++
}

func (l *liftedPieces) restore(s *board.State) {
	for i, sq := range l.squares[:l.n] {
		s.Board[sq] = l.pieces[i]
	}
}

// trialGain is what a move wins at once, less the piece if the opponents can then take it.
func (p *Position) trialGain(m board.Move) (gain int) {
	s, us := &p.state, p.state.Side
	p.apply(m)
	for _, c := range s.LastChanges() {
		value := int(c.Delta) * int(p.t.values.Exchange[c.Piece])
		if c.Piece.Color() != us {
			value = -value
		}
		gain += value
	}
	if to := p.t.v.Board.Across(m.To()); p.isOwnedBy(to, us) && s.Extras.FollowUp == 0 && p.menaced(to, us) {
		gain -= p.lossIfTaken(to, us)
	}
	p.Unmake()
	return gain
}

// lossIfTaken is the value of the piece on sq, less that of its cheapest attacker if a friend could take back.
func (p *Position) lossIfTaken(sq board.Square, us board.Color) int {
	value := func(at board.Square) int { return p.t.values.AtStake(&p.state, p.at(at)) }
	if p.t.v.Effects.Rifle || !p.isThreatenedBy(sq, us) {
		return value(sq)
	}
	cheapest := value(sq)
	for enemy := range board.Color(p.t.v.Players()) {
		if !p.t.v.Allied(enemy, us) {
			for from := range p.threats(sq, enemy) {
				cheapest = min(cheapest, value(from))
			}
		}
	}
	return value(sq) - cheapest
}
