package play

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/game"
)

// EventKind says what has happened.
type EventKind uint8

// The kinds of event. A move sends Moved, then Captured if it removed anything, and
// then TurnChanged, StepPending or Ended. A forfeit sends Forfeited in place of the first two.
const (
	// Moved: Side has played Position.LastMove(), or had it redone.
	Moved EventKind = iota + 1
	// Captured: Side's move has removed Pieces.
	Captured
	// TurnChanged: it is Side's turn, after another's move or an undo.
	TurnChanged
	// StepPending: Side moves again, since its turn has another step. If one piece must
	// make it, Position.Pending says which.
	StepPending
	// Ended: the game is over, as Ending says.
	Ended
	// Forfeited: Side has given up.
	Forfeited
)

// Event is something that has happened in a game. It tells the whole truth: in fog,
// pass on only what a player's view shows.
type Event struct {
	Kind EventKind
	Side board.Color
	// Position is the game after the event.
	Position *game.Position
	// Pieces is set for Captured.
	Pieces []board.Piece
	// Ending is set for Ended.
	Ending Ending
}

func (c *Controller) send(events []Event) {
	if c.config.OnEvent != nil {
		for _, event := range events {
			c.config.OnEvent(event)
		}
	}
}

func eventsOfStep(pos *game.Position, ending Ending) []Event {
	mover := pos.Previous().Side()
	events := []Event{{Kind: Moved, Side: mover, Position: pos}}
	leaver, resigned := resigner(pos)
	if resigned {
		events[0].Kind, events[0].Side = Forfeited, leaver
	} else if casualties := pos.Casualties(); len(casualties) > 0 {
		events = append(events, Event{Kind: Captured, Side: mover, Position: pos, Pieces: casualties})
	}
	next := Event{Kind: TurnChanged, Side: pos.Side(), Position: pos}
	switch {
	case ending.Over:
		next.Kind, next.Ending = Ended, ending
	case pos.Side() == mover && resigned:
		return events
	case pos.Side() == mover:
		next.Kind = StepPending
	}
	return append(events, next)
}
