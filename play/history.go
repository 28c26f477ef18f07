package play

import (
	"errors"
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/game"
)

// Undo takes back the last move that a person made, with the computers' moves after it.
// Where only computers play, it takes back one move. A forfeit that ended the game is
// taken back by itself.
func (c *Controller) Undo() error {
	return c.change(func() ([]Event, error) {
		target := c.undoTarget()
		if target < 0 {
			return nil, errors.New("there is no move to undo")
		}
		c.at, c.ending = target, endingOf(c.line[target])
		return []Event{{Kind: TurnChanged, Side: c.line[target].Side(), Position: c.line[target]}}, nil
	})
}

// undoTarget returns -1 if there is nothing to undo.
func (c *Controller) undoTarget() int {
	if c.ending.Reason == byForfeit {
		return c.at
	}
	target := c.at - 1
	for target >= 0 && !c.stopsAt(target) {
		target--
	}
	return target
}

// stopsAt reports whether undo and redo come to rest at a position of the line.
func (c *Controller) stopsAt(at int) bool {
	return c.seatToMove(at).IsHuman() || !slices.ContainsFunc(c.config.Seats, Seat.IsHuman)
}

// Redo plays again the moves that the last Undo took back, with their events.
func (c *Controller) Redo() error {
	return c.change(func() ([]Event, error) {
		if c.at == len(c.line)-1 {
			return nil, errors.New("there is no move to redo")
		}
		events := c.stepForward()
		for c.at < len(c.line)-1 && !c.stopsAt(c.at) {
			events = append(events, c.stepForward()...)
		}
		return events, nil
	})
}

// CanUndo reports whether Undo would succeed.
func (c *Controller) CanUndo() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.undoTarget() >= 0
}

// CanRedo reports whether Redo would succeed.
func (c *Controller) CanRedo() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.at < len(c.line)-1
}

// Replay returns a replay of the game so far, at its first position.
func (c *Controller) Replay() *Replay { return NewReplay(c.Position()) }

// Record returns the game so far from its set-up, with the players' names and the
// result, as package pgn writes it.
func (c *Controller) Record() (*game.Game, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	line := NewReplay(c.line[c.at]).line
	record := game.New(line[0], game.Options{Repetition: game.Ignore, MoveLimit: game.Ignore})
	end := record.Root()
	for _, pos := range line[1:] {
		var err error
		if side, resigned := resigner(pos); resigned {
			end, err = end.Resign(side)
		} else {
			end, err = end.Apply(pos.LastMove())
		}
		if err != nil {
			return nil, err
		}
	}
	for side, seat := range c.config.Seats {
		if seat.Name == "" {
			continue
		}
		if err := record.SetTag(board.Color(side).String(), seat.Name); err != nil {
			return nil, err
		}
	}
	return record, record.SetResult(c.ending.result())
}
