package play

import (
	"fmt"

	"github.com/mce/mce/board"
	"github.com/mce/mce/game"
)

// Ending says how a game has ended. Its zero value is a game that goes on.
type Ending struct {
	Over bool
	// Decisive is set if Winner has won; otherwise a game that is over is drawn.
	Decisive bool
	Winner   board.Color
	// Reason is in words, such as "checkmate" or "forfeit".
	Reason string
}

const byForfeit = "forfeit"

// String returns the ending as in "White wins by checkmate", or "" if there is none.
func (e Ending) String() string {
	switch {
	case !e.Over:
		return ""
	case e.Decisive:
		return fmt.Sprintf("%v wins by %s", e.Winner, e.Reason)
	}
	return "Draw by " + e.Reason
}

func (e Ending) result() game.Result {
	switch {
	case !e.Over:
		return game.Unfinished
	case !e.Decisive:
		return game.Drawn
	}
	return [...]game.Result{game.WhiteWins, game.BlackWins, game.RedWins, game.GreenWins}[e.Winner]
}

// endingOf makes every claim, so that two computers cannot play for ever.
func endingOf(pos *game.Position) Ending {
	outcome := pos.Core().Outcome()
	if !outcome.Over() {
		return Ending{}
	}
	return Ending{Over: true, Decisive: outcome.Decisive, Winner: outcome.Winner, Reason: outcome.Reason.String()}
}

// Ending returns how the game has ended. Repetition and the move-count rule end it
// without a claim.
func (c *Controller) Ending() Ending {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.ending
}

// Forfeit gives the game up for a side, whether or not it is that side's turn. Among
// three or four players the side leaves with its pieces, and the others play on.
func (c *Controller) Forfeit(side board.Color) error {
	return c.change(func() ([]Event, error) {
		if err := c.checkSeat(side); err != nil {
			return nil, err
		}
		if c.ending.Over {
			return nil, game.ErrFinished
		}
		pos := c.line[c.at]
		if len(c.config.Seats) > 2 {
			return c.advance(pos.Resign(side))
		}
		c.line = c.line[:c.at+1]
		c.ending = Ending{Over: true, Decisive: true, Winner: side.Other(), Reason: byForfeit}
		return []Event{{Kind: Forfeited, Side: side, Position: pos}, {Kind: Ended, Side: side, Position: pos, Ending: c.ending}}, nil
	})
}

// resigner returns the player whose leaving a game of three or four led to a position.
func resigner(pos *game.Position) (side board.Color, resigned bool) {
	if pos.LastMove().Type() != board.Resignation {
		return 0, false
	}
	return board.Color(pos.LastMove().Steps()[0].Kind()), true
}
