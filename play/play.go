// Package play seats people and computers at one game.
//
// A [Controller] keeps the game, and says through events what happens in it. It draws
// nothing and starts no goroutine: its caller hands it people's moves with
// [Controller.Play], and lets the computers move with [Controller.Run].
package play

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"github.com/mce/mce/board"
	"github.com/mce/mce/engine"
	"github.com/mce/mce/game"
)

// Seat is one player.
type Seat struct {
	Name string
	// Level is how well the computer plays this seat. Without one, a person does.
	Level engine.Level
}

// IsHuman reports whether a person plays the seat.
func (s Seat) IsHuman() bool { return s.Level == 0 }

// Config is what a game is played with. Its zero value seats people all round.
type Config struct {
	// Seats is indexed by colour. People take the seats that it leaves out.
	Seats []Seat
	// Seed, unless 0, makes the levels below Expert play the same moves every time.
	Seed uint64
	// Pool finds the computers' moves. Games without one share a pool with a searcher
	// for each processor.
	Pool *engine.Pool
	// OnEvent is called on the goroutine that changed the game, once the change is
	// complete. It may call the controller.
	OnEvent func(Event)
}

var sharedPool = sync.OnceValue(func() *engine.Pool { return engine.NewPool(runtime.NumCPU()) })

// ErrComputersTurn is the cause when a move is offered for a computer's seat.
var ErrComputersTurn = errors.New("it is the computer's turn")

// Controller runs one game. It is safe for concurrent use, and a method that returns
// an error leaves the game as it was. That goes for the fault of a variant's hook too,
// which is a *variants.HookError.
type Controller struct {
	config Config

	mu sync.Mutex
	// line holds every position from the first on. Those after line[at] can be redone.
	line   []*game.Position
	at     int
	ending Ending
	// interrupt is set while a computer thinks.
	interrupt context.CancelFunc
	// thinker is held by the one call that may think.
	thinker chan struct{}
}

// New starts a game at a position. The moves that led to it count for repetition, but
// cannot be undone.
func New(start *game.Position, config Config) (*Controller, error) {
	if err := start.Err(); err != nil {
		return nil, err
	}
	players := start.Variant().Players()
	if len(config.Seats) > players {
		return nil, fmt.Errorf("%d seats for %s, which has %d players", len(config.Seats), start.Variant().Name, players)
	}
	config.Seats = append(slices.Clone(config.Seats), make([]Seat, players-len(config.Seats))...)
	for side, seat := range config.Seats {
		if err := checkLevel(board.Color(side), seat.Level); err != nil {
			return nil, err
		}
	}
	if config.Pool == nil {
		config.Pool = sharedPool()
	}
	return &Controller{config: config, line: []*game.Position{start}, ending: endingOf(start), thinker: make(chan struct{}, 1)}, nil
}

func checkLevel(side board.Color, level engine.Level) error {
	if level > engine.Expert {
		return fmt.Errorf("the seat of %v: there is no %v", side, level)
	}
	return nil
}

// change edits the game under the lock. If that succeeds, it stops a computer that
// thinks about the game as it was, and sends the events.
func (c *Controller) change(edit func() ([]Event, error)) error {
	events, err := func() ([]Event, error) {
		c.mu.Lock()
		defer c.mu.Unlock()
		events, err := edit()
		if err == nil && c.interrupt != nil {
			c.interrupt()
		}
		return events, err
	}()
	c.send(events)
	return err
}

// Position returns the whole current position. In fog, show a player only its View.
func (c *Controller) Position() *game.Position {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.line[c.at]
}

// Seats returns the players, indexed by colour.
func (c *Controller) Seats() []Seat {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.config.Seats)
}

// SetLevel changes a computer's level, hands a person's seat to a computer or, with
// the zero Level, a computer's seat to a person. A search under way starts again.
func (c *Controller) SetLevel(side board.Color, level engine.Level) error {
	return c.change(func() ([]Event, error) {
		if err := errors.Join(c.checkSeat(side), checkLevel(side, level)); err != nil {
			return nil, err
		}
		c.config.Seats[side].Level = level
		return nil, nil
	})
}

func (c *Controller) checkSeat(side board.Color) error {
	if int(side) >= len(c.config.Seats) {
		return fmt.Errorf("there is no seat %d in a game of %d", side+1, len(c.config.Seats))
	}
	return nil
}

func (c *Controller) seatToMove(at int) Seat { return c.config.Seats[c.line[at].Side()] }

// Play makes a move for the person whose turn it is, read as by game.Position.Parse.
// What could have been redone is forgotten.
func (c *Controller) Play(text string) error {
	return c.playFor(func(pos *game.Position) (game.Move, error) { return pos.Parse(text) })
}

// Apply is Play for a move that came from the position.
func (c *Controller) Apply(m game.Move) error {
	return c.playFor(func(*game.Position) (game.Move, error) { return m, nil })
}

func (c *Controller) playFor(read func(*game.Position) (game.Move, error)) error {
	return c.change(func() ([]Event, error) {
		switch {
		case c.ending.Over:
			return nil, game.ErrFinished
		case !c.seatToMove(c.at).IsHuman():
			return nil, ErrComputersTurn
		}
		m, err := read(c.line[c.at])
		if err != nil {
			return nil, err
		}
		return c.advance(c.line[c.at].Apply(m))
	})
}

// advance goes on to a position, unless making it has failed or a hook fails in it.
func (c *Controller) advance(next *game.Position, err error) ([]Event, error) {
	if err == nil {
		err = next.Err()
	}
	if err != nil {
		return nil, err
	}
	c.line = append(c.line[:c.at+1], next)
	return c.stepForward(), nil
}

func (c *Controller) stepForward() []Event {
	c.at++
	c.ending = endingOf(c.line[c.at])
	return eventsOfStep(c.line[c.at], c.ending)
}
