package mailbox

import (
	"fmt"
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// hookCalls is what hooks are handed, made once so that calling one allocates nothing.
type hookCalls struct {
	view   board.View
	editor board.Editor
	fault  error
	// nesting counts the calls within calls.
	nesting int
	// pieces backs View.Pieces.
	pieces [board.MaxColors][]board.Square

	offers   offers
	addMove  func(to board.Square, action string)
	addReach func(to board.Square)
}

// offers collects the moves that a hook or a generator names for one piece.
type offers struct {
	moves []board.Move
	from  board.Square
	want  mode
	// target, unless it is NoSquare, is the one square asked about, and hit is the answer.
	target board.Square
	hit    bool
}

func (h *hookCalls) bind(p *Position) {
	h.view, h.editor = view{p}, editor{view{p}}
	h.addReach = func(to board.Square) {
		o := &h.offers
		if p.checkSquare(to); o.target != board.NoSquare {
			o.hit = o.hit || to == o.target
		} else if p.t.meets[p.at(o.from).Color()][p.at(to)]&o.want != 0 {
			o.moves = append(o.moves, board.NewMove(board.Normal, o.from, to))
		}
	}
	h.addMove = func(to board.Square, action string) {
		o := &h.offers
		if p.checkSquare(to); action != "" {
			if number := indexOf(p.t.v.Actions, action, "action"); o.want&quiets != 0 {
				o.moves = append(o.moves, board.NewAction(number, o.from, to))
			}
			return
		}
		if p.t.meets[p.state.Side][p.at(to)] == 0 {
			panic(fmt.Errorf("the move %s%s is impossible: a friend or a wall stands there", p.t.v.Board.Name(o.from), p.t.v.Board.Name(to)))
		}
		o.moves = append(o.moves, board.NewMove(board.Normal, o.from, to))
	}
}

// Fault returns the first fault of one of the variant's hooks since it was last called, or nil.
func (p *Position) Fault() (err error) {
	if p.twists != nil {
		err, p.twists.hooks.fault = p.twists.hooks.fault, nil
	}
	return err
}

// contain, when deferred, turns a hook's panic into the position's fault. The hook's
// caller then returns its zero values.
func (p *Position) contain(hook string) {
	if panicked := recover(); panicked != nil && p.twists.hooks.fault == nil {
		p.twists.hooks.fault = p.t.v.Blame(hook, panicked)
	}
}

// handWritten appends the moves of some generators for the piece on from.
func (p *Position) handWritten(moves []board.Move, from board.Square, generators []variants.Generator, want mode) []board.Move {
	for _, g := range generators {
		if modes := want & modeOf(variants.Step{Moves: g.Moves, Captures: g.Captures}); modes != 0 {
			moves = p.runGenerator(g, offers{moves: moves, from: from, want: modes, target: board.NoSquare}).moves
		}
	}
	return moves
}

func (p *Position) reachesByHand(from, target board.Square) bool {
	for _, g := range p.t.v.Pieces[p.at(from).Kind()].Generators {
		if g.Captures && p.runGenerator(g, offers{from: from, target: target}).hit {
			return true
		}
	}
	return false
}

// deepestCall bounds hooks that ask about attacks which depend on those same hooks.
const deepestCall = 64

// nest guards a hook that may be called from within itself. unnest must be deferred first.
func (p *Position) nest() {
	if p.twists.hooks.nesting++; p.twists.hooks.nesting > deepestCall {
		panic(fmt.Errorf("it asks about attacks that depend on itself, more than %d calls deep", deepestCall))
	}
}

func (p *Position) unnest(outer offers) {
	p.twists.hooks.nesting--
	p.twists.hooks.offers = outer
}

func (p *Position) runGenerator(g variants.Generator, request offers) (result offers) {
	h := &p.twists.hooks
	if result = request; h.fault != nil {
		return result
	}
	defer p.contain("HandWritten")
	defer p.unnest(h.offers)
	p.nest()
	h.offers = request
	g.Reach(h.view, request.from, h.addReach)
	return h.offers
}

func (p *Position) hookMoves(moves []board.Move, from board.Square, want mode) (result []board.Move) {
	h := &p.twists.hooks
	result = moves
	defer p.contain("Moves")
	h.offers = offers{moves: moves, from: from, want: want}
	p.t.v.Hooks.Moves(h.view, from, h.addMove)
	return h.offers.moves
}

func (p *Position) hookAttacks(from, to board.Square) bool {
	hook, h := p.t.v.Hooks.Attacks, &p.twists.hooks
	if hook == nil || h.fault != nil {
		return true
	}
	defer p.contain("Attacks")
	defer p.unnest(h.offers)
	p.nest()
	return hook(h.view, from, to)
}

func (p *Position) hookAllow(m board.Move) bool {
	hook := p.t.v.Hooks.Allow
	if hook == nil {
		return true
	}
	defer p.contain("Allow")
	return hook(p.twists.hooks.view, m)
}

// hookFilter narrows the moves from first on.
func (p *Position) hookFilter(moves []board.Move, first int) []board.Move {
	legal := append(p.twists.borrow(), moves[first:]...)
	defer p.twists.giveBack(legal)
	chosen := p.callFilter(legal, moves[first:])
	return keep(moves, first, func(m board.Move) bool { return slices.Contains(chosen, m) })
}

func (p *Position) callFilter(offered, legal []board.Move) []board.Move {
	defer p.contain("Filter")
	chosen := p.t.v.Hooks.Filter(p.twists.hooks.view, offered)
	for _, m := range chosen {
		if !slices.Contains(legal, m) {
			panic(fmt.Errorf("it returned the move %s%s, which is not legal", p.t.v.Board.Name(m.From()), p.t.v.Board.Name(m.To())))
		}
	}
	return chosen
}

func (p *Position) hookBefore(m board.Move) (done bool) {
	hook, s := p.t.v.Hooks.Before, &p.state
	if hook == nil {
		return false
	}
	mover, target := s.Mover(m), p.at(m.To())
	done = true // After a fault, the move may no longer be possible.
	defer p.contain("Before")
	played := hook(p.twists.hooks.editor, m)
	if !played && (s.Mover(m) != mover || p.at(m.To()) != target || (m.Type() == board.Castle || m.Type() == board.EnPassant) && p.twists.followed > 0) {
		panic(fmt.Errorf("it changed the squares of %s%s, but left the move to be played", p.t.v.Board.Name(m.From()), p.t.v.Board.Name(m.To())))
	}
	return played
}

func (p *Position) hookAfter(m board.Move, mover board.Piece) {
	if hook := p.t.v.Hooks.After; hook != nil {
		defer p.contain("After")
		hook(p.twists.hooks.editor, m, mover, p.state.Captured)
	}
}

// hookNextPlayer returns the hook's choice, or else the side to move and false.
func (p *Position) hookNextPlayer() (next board.Color, chosen bool) {
	hook := p.t.v.Hooks.NextPlayer
	if next = p.state.Side; hook == nil || p.state.Extras.Survivors(p.t.v.Players()) < 2 {
		return next, false
	}
	defer p.contain("NextPlayer")
	c := hook(p.twists.hooks.view)
	if p.checkPlayer(c); p.state.Extras.Out[c] != 0 {
		panic(fmt.Errorf("%v is out of the game", c))
	}
	return c, true
}

func (p *Position) hookOutcome() board.Outcome {
	hook := p.t.v.Hooks.Outcome
	if hook == nil {
		return board.Outcome{}
	}
	defer p.contain("Outcome")
	outcome := hook(p.twists.hooks.view)
	if p.checkPlayer(outcome.Winner); outcome.Decisive || outcome.Over() {
		outcome.Reason = board.OwnRule
	}
	return outcome
}

// Status returns what the variant's Status hook says, or "" without one.
func (p *Position) Status(outcome board.Outcome) string {
	hook := p.t.v.Hooks.Status
	if hook == nil {
		return ""
	}
	defer p.contain("Status")
	return hook(p.twists.hooks.view, outcome)
}

// Reevaluate returns what the variant's Evaluate hook, if it has one, makes of a player's usual score.
func (p *Position) Reevaluate(player board.Color, usual int) int {
	hook := p.t.v.Hooks.Evaluate
	if hook == nil {
		return usual
	}
	defer p.contain("Evaluate")
	return hook(p.twists.hooks.view, player, usual)
}

func (p *Position) hookSees(player board.Color, sq board.Square) bool {
	defer p.contain("Sees")
	return p.t.v.Hooks.Sees(p.twists.hooks.view, player, sq)
}
