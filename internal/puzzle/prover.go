package puzzle

import (
	"context"
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// proofSteps bounds the steps tried for one position. One that needs more is passed over.
const proofSteps = 1_000_000

// A prover decides whether the attacker can force a goal against all the others. It
// prunes nothing that could change the answer.
type prover struct {
	ctx      context.Context
	pos      variants.Position
	state    *board.State
	attacker board.Color
	// spent judges a position that goes on after the attacker's turns are used up.
	spent func(ply int) bool

	steps  int
	gaveUp bool
	plies  []*plyMemory
}

type plyMemory struct {
	moves []board.Move
	// decisive settled a sister position, and so is tried first.
	decisive board.Move
}

// newProver returns a prover whose goal is to win the game.
func newProver(ctx context.Context, pos variants.Position) *prover {
	p := &prover{ctx: ctx, pos: pos, state: pos.State(), attacker: pos.State().Side}
	// A win may need the reply, as when the defender must take the last piece.
	p.spent = func(ply int) bool { return !p.attacks() && p.choose(ply, board.AllMoves, 0) }
	return p
}

func (p *prover) attacks() bool { return p.state.Side == p.attacker }

// forces reports whether the attacker reaches the goal in so many turns.
func (p *prover) forces(ply, turns int) bool {
	if outcome := p.pos.Outcome(); outcome.Over() {
		return outcome.Decisive && outcome.Winner == p.attacker
	}
	if turns == 0 {
		return p.spent(ply)
	}
	return p.choose(ply, board.AllMoves, turns)
}

// choose is forces for a choice of moves: the attacker needs one that works, a defender one that foils.
func (p *prover) choose(ply int, stage board.Stage, turns int) bool {
	for len(p.plies) <= ply {
		p.plies = append(p.plies, &plyMemory{})
	}
	here, attacks := p.plies[ply], p.attacks()
	here.moves = p.pos.Generate(stage, here.moves[:0])
	if i := slices.Index(here.moves, here.decisive); i > 0 {
		here.moves[0], here.moves[i] = here.moves[i], here.moves[0]
	}
	for _, m := range here.moves {
		if p.forcesAfter(ply, m, turns) == attacks || p.gaveUp {
			here.decisive = m
			return attacks
		}
	}
	return !attacks
}

func (p *prover) forcesAfter(ply int, m board.Move, turns int) bool {
	const pollEvery = 1024
	if p.steps++; p.steps > proofSteps || p.steps%pollEvery == 0 && p.ctx.Err() != nil {
		p.gaveUp = true
	}
	if p.gaveUp {
		return false
	}
	turns = p.make(m, turns)
	defer p.pos.Unmake()
	return p.forces(ply+1, turns)
}

// make plays a step and returns the attacker's turns that are then left.
func (p *prover) make(m board.Move, turns int) int {
	attacked := p.attacks()
	if p.pos.Make(m); attacked && !p.attacks() {
		return max(0, turns-1)
	}
	return turns
}

// soleKey returns the only step that forces the goal in so many turns, if there is
// exactly one and it is not the only legal step.
func (p *prover) soleKey(turns int) (key board.Move, ok bool) {
	moves := p.pos.Generate(board.AllMoves, nil)
	for _, m := range moves {
		if !p.forcesAfter(0, m, turns) {
			continue
		}
		if key != board.NoMove {
			return board.NoMove, false
		}
		key = m
	}
	return key, key != board.NoMove && len(moves) > 1 && !p.gaveUp
}
