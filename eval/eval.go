// Package eval scores positions. Every variant has a hand evaluation that is derived
// from its rules, so a game invented a minute ago plays sensibly. A small network,
// where one has been trained, replaces it.
package eval

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/eval/halfka"
	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/variants"
)

// Limit bounds every score, so that none can be taken for a forced win.
const Limit = 20_000

// Evaluator scores one position as it changes. It keeps caches, so each thread needs its own.
type Evaluator struct {
	pos   variants.Position
	state *board.State
	hand  hand
	// stack or foreign runs network, unless that is nil.
	network *Network
	stack   *nnue.Stack
	foreign *halfka.Stack
	// unusual is set with an Evaluate hook, or more than two players, of whom player is the one to score for.
	unusual bool
	player  board.Color
}

// New returns an evaluator that follows pos, which must come from the bitboard or mailbox
// core. It uses the network if that suits the position's rules, and else the hand evaluation.
func New(pos variants.Position, network *Network) *Evaluator {
	e := &Evaluator{}
	e.Follow(pos, network)
	return e
}

// Follow turns the evaluator to another position and network, keeping the caches that still hold.
func (e *Evaluator) Follow(pos variants.Position, network *Network) {
	changed := network != e.network || e.foreign != nil && pos.Variant() != e.pos.Variant()
	e.pos, e.state = pos, pos.State()
	e.hand.follow(pos)
	e.unusual, e.player = pos.Variant().Players() > 2 || pos.Variant().Hooks.Evaluate != nil, e.state.Side
	switch v := pos.Variant(); {
	case network == nil || network.Suits(v) != nil:
		e.network, e.stack, e.foreign = nil, nil, nil
	case !changed:
	case network.foreign != nil:
		e.network, e.stack, e.foreign = network, nil, halfka.NewStack(network.foreign, v)
	default:
		e.network, e.stack, e.foreign = network, nnue.NewStack(network.pairedFor(v)), nil
	}
	if e.stack != nil && pos.Variant().Players() > 2 {
		e.stack.Face(e.player)
	}
}

// FollowTwin turns the evaluator to the same position under rules that differ only in having no die. It keeps its network.
func (e *Evaluator) FollowTwin(pos variants.Position) {
	e.pos, e.state = pos, pos.State()
	e.hand.follow(pos)
}

// Evaluate returns the position's worth to the side to move, in centipawns. Among three or
// four players it is the worth to the one who was to move when the evaluator turned to the
// position, and for any other side the opposite.
func (e *Evaluator) Evaluate() int {
	if e.unusual {
		return e.evaluateUnusual()
	}
	return e.evaluate()
}

func (e *Evaluator) evaluateUnusual() int {
	pos := e.hand.mailbox.pos
	if pos.Variant().Players() == 2 {
		return clamp(pos.Reevaluate(e.state.Side, e.evaluate()))
	}
	score := e.hand.amongSeveral(e.player)
	if e.stack != nil {
		score = e.stack.Evaluate(e.pos, e.state) + clamp(score)*int(e.network.net.Hand)/nnue.WholeHand
	}
	if score = clamp(pos.Reevaluate(e.player, score)); !pos.Variant().Allied(e.state.Side, e.player) {
		return -score
	}
	return score
}

// evaluate hunts a bare king, and shrinks a lead that the material cannot turn into a win.
func (e *Evaluator) evaluate() int {
	if e.hasBareKing() {
		if score, isHunt := e.huntBareKing(); isHunt {
			return clamp(score)
		}
	}
	score, s := e.evaluateLead(), e.state
	if endgames := e.hand.t.endgames; s.Total[board.White]+s.Total[board.Black] <= drawishPieces && endgames != nil {
		leader := s.Side
		if score < 0 {
			leader = leader.Other()
		}
		return score * endgames.prospects(s, leader) / winnable
	}
	return score
}

func (e *Evaluator) evaluateLead() int {
	if e.network == nil {
		return clamp(e.hand.evaluate())
	}
	if e.foreign != nil {
		return clamp(e.evaluateForeign())
	}
	score := e.stack.Evaluate(e.pos, e.state)
	if weight := int(e.network.net.Hand); weight != 0 {
		score += clamp(e.hand.evaluate()) * weight / nnue.WholeHand
	}
	return clamp(score)
}

// evaluateForeign makes up for what Fairy-Stockfish's networks cannot see, such as the checks given.
func (e *Evaluator) evaluateForeign() int {
	t, s := e.hand.t, e.state
	value, ok := e.foreign.Evaluate(s)
	if !ok {
		return e.hand.evaluate()
	}
	score := value * 100 / halfka.Pawn
	if checks := t.tuned.checksToGo[:]; t.v.Royalty.CountsChecks {
		score += (at(checks, int(s.ChecksLeft[s.Side&1])) - at(checks, int(s.ChecksLeft[s.Side&1^1]))).middlegame()
	}
	return score
}

func clamp(score int) int { return min(Limit, max(-Limit, score)) }

// How far an estimate is trusted. The mailbox core's scan costs more and sees less, so
// there it is skipped whenever the estimate lies outside the window at all.
const bitboardDoubt, mailboxDoubt = 100, 0

// Estimate guesses what Evaluate would return, far more cheaply, from the score of the
// position before the last step, which must have changed the side to move. It also
// returns how far off the guess may be: Limit where it is of no use.
func (e *Evaluator) Estimate(before int) (guess, doubt int) {
	h := &e.hand
	// With few pieces the evaluation is cheap, and a capture can change its whole scale.
	if e.network != nil || e.unusual || h.t.sort != armies || h.t.sheds || min(e.state.Total[board.White], e.state.Total[board.Black]) < 5 {
		return 0, Limit
	}
	if doubt = mailboxDoubt; h.bitboard != nil {
		doubt = bitboardDoubt
	}
	return clamp(h.estimate(before)), doubt * (usualDanger + max(usualDanger, h.t.danger)) / (2 * usualDanger)
}

// Term is one part of the hand evaluation, in centipawns for White.
type Term struct {
	Name  string
	Score int
}

// Terms breaks the hand evaluation of pos down, before drawish endings scale it.
func Terms(pos variants.Position) []Term {
	h := &New(pos, nil).hand
	h.evaluate()
	terms := make([]Term, termCount)
	for i, name := range termNames {
		terms[i] = Term{name, h.terms[i].taper(h.lastPhase)}
	}
	return terms
}
