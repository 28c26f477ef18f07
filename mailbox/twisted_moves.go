package mailbox

import (
	"slices"

	"github.com/mce/mce/board"
)

func (p *Position) generateTwisted(stage board.Stage, moves []board.Move) []board.Move {
	if p.state.Extras.ViewOnly {
		return p.viewMoves(stage, moves)
	}
	first := len(moves)
	if p.t.v.Hooks.Filter == nil {
		moves = p.unfiltered(stage, moves)
	} else {
		moves = p.hookFilter(p.unfiltered(board.AllMoves, moves), first)
	}
	if (len(moves) == first || p.twists.hasty) && stage&board.Quiet != 0 && p.mustPass() {
		moves = append(moves, p.pass())
	}
	if p.t.v.Hooks.Filter != nil {
		moves = p.keepStage(moves, first, stage)
	}
	return moves
}

func (p *Position) unfiltered(stage board.Stage, moves []board.Move) []board.Move {
	if p.state.Extras.FollowUp != 0 {
		return p.twistedPieceMoves(moves, p.wanted(stage))
	}
	return p.generate(stage, moves)
}

func (p *Position) keepStage(moves []board.Move, first int, stage board.Stage) []board.Move {
	return keep(moves, first, func(m board.Move) bool {
		if p.state.Victim(m) != board.NoPiece || m.IsPromotion() {
			return stage&board.Noisy != 0
		}
		return stage&board.Quiet != 0
	})
}

func (p *Position) twistedPieceMoves(moves []board.Move, want mode) []board.Move {
	for from := range p.pieces(p.state.Side) {
		switch first := len(moves); {
		case !p.mayMove(from):
		case p.twists.hasty:
			moves = p.keepAllowed(p.proposals(moves, from, want), first)
		default:
			moves = p.keepSafe(p.proposals(moves, from, want), first)
		}
	}
	return moves
}

// proposals appends what the piece on from could do, castling aside, before any rule forbids it.
func (p *Position) proposals(moves []board.Move, from board.Square, want mode) []board.Move {
	s, first := &p.state, len(moves)
	if s.Extras.FollowUp != 0 {
		return p.followUpMoves(moves, from, want)
	}
	moves = p.ownMoves(moves, from, want)
	if p.t.v.Hooks.Moves != nil {
		moves = p.mergeExtra(p.hookMoves(moves, from, want), first, len(moves), from, want)
	}
	if want&quiets != 0 {
		moves = p.teleports(p.swaps(moves, from), from)
	}
	return moves
}

// ownMoves is candidates with the hand-written moves added.
func (p *Position) ownMoves(moves []board.Move, from board.Square, want mode) []board.Move {
	first := len(moves)
	moves = p.candidates(moves, from, want)
	if generators := p.t.v.Pieces[p.at(from).Kind()].Generators; generators != nil {
		moves = p.mergeExtra(p.handWritten(moves, from, generators, quiets|captures), first, len(moves), from, want)
	}
	return moves
}

// mergeExtra takes a piece's moves from first on, of which those from extra on are hand-made.
// It adds their promotions, and drops what is not wanted or is there already.
func (p *Position) mergeExtra(moves []board.Move, first, extra int, from board.Square, want mode) []board.Move {
	actions := p.twists.borrow()
	kept := moves[:extra]
	for _, m := range moves[extra:] {
		switch capture := p.at(m.To()) != board.NoPiece; {
		case m.Type() == board.Action:
			if !slices.Contains(actions, m) {
				actions = append(actions, m)
			}
		case capture && want&captures == 0 || slices.ContainsFunc(kept[first:], func(other board.Move) bool { return other.To() == m.To() }):
		case capture || !p.isPatternMove(from, m.To()):
			kept = append(kept, m)
		}
	}
	moves = append(p.refine(kept, extra, p.t.pieces[p.at(from)], want), actions...)
	p.twists.giveBack(actions)
	return moves
}

// isPatternMove reports whether a piece's pattern takes it to an empty square, in either stage.
func (p *Position) isPatternMove(from, to board.Square) bool {
	moves := p.candidates(p.twists.borrow(), from, quiets|captures|promotions)
	defer p.twists.giveBack(moves)
	return slices.ContainsFunc(moves, func(m board.Move) bool { return m.To() == to })
}

func (p *Position) isLegalTwisted(m board.Move) (legal bool) {
	s := &p.state
	piece, moves := p.at(m.From()), p.twists.borrow()
	switch {
	case s.Extras.ViewOnly && p.mightBeLegal(m):
		legal = true
	case m.Type() == board.Drop && p.t.v.Hooks.Filter == nil:
		legal = s.Extras.FollowUp == 0 && !s.MustCapture && p.isLegalDrop(m)
	case m.Type() == board.Castle || m.Type() == board.Pass || p.t.v.Hooks.Filter != nil || s.Extras.ViewOnly:
		moves = p.generateTwisted(board.AllMoves, moves)
		legal = slices.Contains(moves, m)
	case piece != board.NoPiece && piece < board.Unseen && piece.Color() == s.Side && p.mayMove(m.From()):
		moves = p.proposals(moves, m.From(), p.wanted(board.AllMoves))
		legal = slices.Contains(moves, m) && (s.Extras.FollowUp != 0 || !p.mustDrop()) && p.isSafe(m)
	}
	p.twists.giveBack(moves)
	return legal
}

// deepestTrial bounds how far the legality of one move may depend on that of later ones.
const deepestTrial = 32

// hasMove reports whether the side to move has a legal move other than a pass. It leaves
// out the Filter hook.
func (p *Position) hasMove() (found bool) {
	if p.twists.depth > deepestTrial {
		return false
	}
	s, moves := &p.state, p.twists.borrow()
	want := p.wanted(board.AllMoves)
	for from := range p.pieces(s.Side) {
		if p.mayMove(from) {
			moves = p.proposals(moves[:0], from, want)
			if found = slices.ContainsFunc(moves, p.isSafe); found {
				break
			}
		}
	}
	if !found && want&quiets != 0 && s.Extras.FollowUp == 0 {
		moves = p.castling(p.drops(moves[:0]))
		found = len(moves) > 0
	}
	p.twists.giveBack(moves)
	return found
}

// permits reports whether the rules allow a move that a piece could make.
func (p *Position) permits(m board.Move) bool {
	return p.passesGates(m) && p.hookAllow(m) && (p.isPlainlySafe(m) || p.survivesTrial(m))
}

// isPlainlySafe spares most moves their trial: gates only ever take attacks away.
func (p *Position) isPlainlySafe(m board.Move) bool {
	s, x := &p.state, &p.t.twists
	plain := x.plainQuiets
	if p.at(m.To()) != board.NoPiece {
		plain = x.plainCaptures
	}
	if !plain || m.Type() > board.DoubleStep && m.Type() != board.Teleport || s.Marked.Has(m.To()) {
		return false
	}
	king := p.firstRoyal(s.Side)
	switch {
	case king == board.NoSquare:
		return true
	case king == m.From():
		king = m.To()
	}
	return !p.attackedAfter(m, king, s.Side.Other())
}

// twistedTrialHolds judges the step that has just been applied.
func (p *Position) twistedTrialHolds() bool {
	s, v := &p.state, p.t.v
	us := s.Side
	switch {
	case s.Extras.Out[us] != 0:
		return false
	case s.Extras.FollowUp != 0:
		s.MustCapture, s.OnlyKind = false, board.NoKind
		return p.hasMove()
	case p.inCheck(us):
		return false
	case v.Royalty.ChecksAllowed && !v.Filters.ChecksMustMate || !p.inCheck(us.Other()):
		return true
	}
	return v.Royalty.ChecksAllowed && p.checkIsMate()
}

// checkIsMate reports whether the opponent, whom the step in hand has checked, could not reply.
func (p *Position) checkIsMate() bool {
	s := &p.state
	frame, extras := s.Frame, s.Extras
	s.Side, s.InCheck, s.MustCapture, s.OnlyKind, s.Extras.Bonus = s.Side.Other(), true, false, board.NoKind, false
	mate := !p.hasMove()
	s.Frame, s.Extras = frame, extras
	return mate
}

// chooseKind finds the one kind that may move.
func (p *Position) chooseKind() {
	s, order := &p.state, p.t.v.Filters.Order
	start := max(0, int(s.Extras.Roll)-1)
	for i := 0; i < len(order) && s.Extras.FollowUp == 0; i++ {
		if s.OnlyKind = order[(start+i)%len(order)]; p.hasMove() {
			return
		}
	}
	s.OnlyKind = board.NoKind
}
