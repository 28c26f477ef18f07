package play

import (
	"context"

	"github.com/mce/mce/engine"
	"github.com/mce/mce/game"
)

// Run lets the computers move until it is a person's turn or the game is over.
func (c *Controller) Run(ctx context.Context) error {
	for {
		if moved, err := c.Step(ctx); !moved {
			return err
		}
	}
}

// Step lets the computer whose turn it is make one move, and reports whether one did.
// If the game is changed while it thinks, it thinks again about the game as it then is.
func (c *Controller) Step(ctx context.Context) (moved bool, err error) {
	select {
	case c.thinker <- struct{}{}:
	case <-ctx.Done():
		return false, ctx.Err()
	}
	events, err := c.think(ctx)
	c.send(events)
	return events != nil, err
}

func (c *Controller) think(ctx context.Context) ([]Event, error) {
	defer func() { <-c.thinker }()
	c.mu.Lock()
	defer c.mu.Unlock()
	for ctx.Err() == nil && !c.ending.Over && !c.seatToMove(c.at).IsHuman() {
		thinking, interrupt := context.WithCancel(ctx)
		c.interrupt = interrupt
		m, err := c.chooseUnlocked(thinking, c.line[c.at], c.seatToMove(c.at).Level)
		interrupted := thinking.Err() != nil
		interrupt()
		switch c.interrupt = nil; {
		case interrupted:
		case err != nil:
			return nil, err
		default:
			return c.advance(c.line[c.at].Apply(m))
		}
	}
	return nil, ctx.Err()
}

func (c *Controller) chooseUnlocked(ctx context.Context, pos *game.Position, level engine.Level) (game.Move, error) {
	c.mu.Unlock()
	defer c.mu.Lock()
	return c.config.Pool.Choose(ctx, pos, level, c.config.Seed)
}

// Thinking reports whether a computer is choosing a move.
func (c *Controller) Thinking() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.interrupt != nil
}
