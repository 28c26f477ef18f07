package mailbox

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// endStep decides, after a move has been applied, whether its side moves again.
func (p *Position) endStep() {
	s, turns := &p.state, &p.t.v.Turns
	extras := s.Extras
	checks := (extras.Left > 1 || turns.CheckBonus) && p.inCheck(s.Side.Other())
	switch {
	case extras.FollowUp != 0:
	case extras.Bonus:
		p.endTurn()
		return
	case checks && turns.CheckBonus && !p.checkIsMate():
		extras.Bonus = true
	case extras.Left > 1 && !checks:
		extras.Left--
	default:
		p.endTurn()
		return
	}
	s.SetExtras(extras)
	s.EnPassant, s.Passer = board.NoSquare, board.NoSquare
}

func (p *Position) endTurn() {
	p.tick(variants.OwnersTurns)
	p.handOver()
}

// handOver gives the next player a whole turn.
func (p *Position) handOver() {
	s, v := &p.state, p.t.v
	if s.Extras.Survivors(v.Players()) == 0 {
		return
	}
	next, chosen := p.hookNextPlayer()
	for !chosen {
		next = (next + 1) % board.Color(v.Players())
		chosen = s.Extras.Out[next] == 0
	}
	if next < s.Side {
		s.MoveNumber++
	} else if next == s.Side {
		s.EnPassant, s.Passer = board.NoSquare, board.NoSquare
	}
	s.SetSide(next)
	if extras := v.Turns.Start(s.Extras, next, int(s.MoveNumber)); extras != s.Extras {
		s.SetExtras(extras)
	}
}

// followUpTable holds the moves of one follow-up, unless they are the piece's own.
type followUpTable struct {
	own        bool
	routes     [board.MaxColors][]routes
	generators []variants.Generator
}

func (t *tables) compileFollowUps() {
	for _, f := range t.v.FollowUps {
		steps, generators, own := f.Compile(t.v)
		table := followUpTable{own: own, generators: generators}
		for c := range board.Color(t.v.Players()) {
			table.routes[c] = t.compilePiece(board.NewPiece(c, board.NoKind), steps).from
		}
		t.twists.followUps = append(t.twists.followUps, table)
	}
}

func (p *Position) followUpMoves(moves []board.Move, from board.Square, want mode) []board.Move {
	s, first := &p.state, len(moves)
	table := &p.t.twists.followUps[s.Extras.FollowUp-1]
	switch {
	case from != s.Extras.Pending:
		return moves
	case table.own:
		return p.ownMoves(moves, from, want)
	}
	moves = p.reach(moves, &table.routes[s.Side][from], s.Side, from, quiets|captures)
	moves = dropRepeats(p.handWritten(moves, from, table.generators, quiets|captures), first)
	moves = keep(moves, first, func(m board.Move) bool { return want&captures != 0 || p.at(m.To()) == board.NoPiece })
	return p.refine(moves, first, p.t.pieces[p.at(from)], want)
}

// canFollowUp reports whether the follow-up that a hook demanded has any step, safe or not.
func (p *Position) canFollowUp() bool {
	s := &p.state
	from := s.Extras.Pending
	if piece := p.at(from); piece == board.NoPiece || piece.Color() != s.Side || p.isFrozen(from) ||
		s.Extras.Survivors(p.t.v.Players()) < 2 || p.hookOutcome().Over() {
		return false
	}
	// En passant is for the opponent, not for the piece that has just moved.
	passed := s.EnPassant
	s.EnPassant = board.NoSquare
	moves := p.followUpMoves(p.twists.borrow(), from, quiets|captures|promotions)
	can := slices.ContainsFunc(moves, func(m board.Move) bool { return p.passesGates(m) && p.hookAllow(m) })
	p.twists.giveBack(moves)
	if !can {
		s.EnPassant = passed
	}
	return can
}

func (p *Position) dropFollowUp() {
	extras := p.state.Extras
	extras.FollowUp, extras.Pending = 0, 0
	p.state.SetExtras(extras)
}
