package soak

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/mce/mce/board"
	"github.com/mce/mce/engine"
	"github.com/mce/mce/search"
	"github.com/mce/mce/tools/match"
	"github.com/mce/mce/tools/process"
)

// patience is how long an engine may take over anything but a move.
const patience = 30 * time.Second

// A client speaks one protocol to one engine.
type client interface {
	begin(ctx context.Context, g *game) error
	// move returns the engine's move, and its score or match.NoScore.
	move(ctx context.Context, g *game) (move string, score int, err error)
	// moved follows the engine's own move, unless that ended the game.
	moved(g *game)
	end(ctx context.Context) error
}

// A table plays one game at a time. It has a venue for each protocol.
type table struct {
	*Soak
	venues [UCCI + 1]*venue
	dealer *search.Searcher
}

type venue struct {
	// referee never searches. It knows the rules, in the protocol's notation.
	referee   *engine.Engine
	processes []*process.Process
	clients   []client
}

func (t *table) venue(protocol Protocol) (*venue, error) {
	seat := &t.venues[protocol]
	if *seat != nil {
		return *seat, nil
	}
	referee, err := engine.New(t.Catalog)
	if err != nil {
		return nil, err
	}
	v := &venue{referee: referee}
	if *seat = v; protocol == XBoard {
		referee.UseXBoardNotation()
	}
	if err := referee.UseSixtyMoveRule(protocol == UCCI); err != nil {
		return nil, err
	}
	for range 2 {
		p, err := process.Start(t.Program)
		if err != nil {
			return nil, err
		}
		if v.processes = append(v.processes, p); protocol == XBoard {
			v.clients = append(v.clients, newXBoardClient(p))
		} else {
			v.clients = append(v.clients, newUCIClient(p, dialects[protocol]))
		}
	}
	return v, nil
}

func (t *table) close() {
	for i, v := range t.venues {
		if t.venues[i] = nil; v != nil {
			for _, p := range v.processes {
				p.Close()
			}
		}
	}
}

func (t *table) run(ctx context.Context, number int) (err error) {
	random := rand.New(rand.NewPCG(t.Seed, uint64(number)))
	g := &game{Conditions: t.conditions(number, random), increment: t.Increment, clocks: [2]time.Duration{t.Base, t.Base}}
	if g.SuddenDeath {
		g.increment, g.clocks = 0, [2]time.Duration{2 * t.Base, 2 * t.Base}
	}
	if g.venue, err = t.venue(g.Protocol); err != nil {
		return err
	}
	if err := t.deal(g, random); err != nil {
		return fmt.Errorf("%v: %w", g.Conditions, err)
	}
	fault := g.play(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	resident := max(g.processes[0].Resident(), g.processes[1].Resident())
	if fault != nil {
		fault = fmt.Errorf("%w, in %s after: %s", fault, g.fen, strings.Join(g.moves, " "))
		t.close()
	}
	t.record(g.Conditions, fault, resident)
	return nil
}

func (t *table) deal(g *game, random *rand.Rand) (err error) {
	if t.dealer == nil {
		if t.dealer, err = search.New(1); err != nil {
			return err
		}
	}
	t.dealer.Clear()
	dealer := match.Dealer{Variant: g.Variant, Searcher: t.dealer, Plies: 2, Balance: 600, Nodes: 50}
	if g.fen, err = dealer.Deal(random); err != nil {
		return err
	}
	if g.Protocol == USI {
		g.fen = sfenOf(g.fen)
	}
	if err := g.referee.SetVariant(g.Variant.Name); err != nil {
		return err
	}
	return g.referee.SetPosition(g.fen, nil)
}

// A game is one in progress.
type game struct {
	Conditions
	*venue
	fen       string
	moves     []string
	clocks    [2]time.Duration
	increment time.Duration
	// declared is set once a side has claimed its win by impasse.
	declared bool
}

// declaration is USI's move for that.
const declaration = "win"

func (g *game) threads() int {
	if g.TwoThreads {
		return 2
	}
	return 1
}

// play returns the first fault.
func (g *game) play(ctx context.Context) error {
	ctx, done := context.WithCancel(ctx)
	defer done()
	if g.Loaded {
		load(ctx)
	}
	if err := g.withBoth(ctx, func(ctx context.Context, c client) error { return c.begin(ctx, g) }); err != nil {
		return err
	}
	// Won games are played out, since that is where mates, and their faults, are found.
	judge := match.DefaultAdjudicator()
	for over := false; !over && !g.referee.Outcome().Over(); {
		score, err := g.turn(ctx, g.referee.Turn())
		if err != nil {
			return err
		}
		_, over = judge.Judge(score)
		over = over || g.declared
	}
	return g.withBoth(ctx, func(ctx context.Context, c client) error { return c.end(ctx) })
}

func (g *game) withBoth(ctx context.Context, do func(context.Context, client) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for _, c := range g.clients {
		if err := do(ctx, c); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) turn(ctx context.Context, side board.Color) (score int, err error) {
	start, clock := time.Now(), &g.clocks[side]
	ctx, cancel := context.WithTimeout(ctx, *clock+patience)
	defer cancel()
	move, score, err := g.clients[side].move(ctx, g)
	took := time.Since(start)
	switch {
	case err != nil:
		return 0, err
	case took > *clock+match.FlagMargin:
		return 0, fmt.Errorf("lost on time: %v took %v of %v", side, took.Round(time.Millisecond), clock.Round(time.Millisecond))
	case move == declaration && g.referee.MayDeclareWin():
		g.declared = true
		return score, nil
	}
	if err := g.referee.Play(move); err != nil {
		return 0, err
	}
	if g.moves, *clock = append(g.moves, move), max(0, *clock-took)+g.increment; !g.referee.Outcome().Over() {
		g.clients[side].moved(g)
	}
	return score, nil
}
