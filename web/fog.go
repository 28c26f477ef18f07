package web

import (
	"errors"

	"github.com/mce/mce/board"
	"github.com/mce/mce/game"
)

// A sight is what may be shown. Every part of an answer is drawn up through one. The zero
// sight sees everything.
type sight struct {
	fog bool
	of  board.Color
	// blind sees nothing at all, while a screen goes from one person to the next.
	blind bool
}

// knows reports whether c's moves and losses may be told.
func (s sight) knows(c board.Color) bool { return !s.fog || !s.blind && s.of == c }

func (s sight) view(pos *game.Position) *board.Setup {
	switch {
	case !s.fog:
		return pos.Setup()
	case !s.blind:
		return pos.View(s.of)
	}
	g := pos.Variant().Board
	nothing := &board.Setup{Board: make([]board.Piece, g.Size()), Side: pos.Side()}
	for sq := range g.Squares() {
		nothing.Board[sq] = board.Unseen
	}
	return nothing
}

func (s sight) fen(pos *game.Position) string {
	switch {
	case !s.fog:
		return pos.FEN()
	case s.blind:
		return ""
	}
	return pos.ViewFEN(s.of)
}

// hasFog reports whether someone at the screen plays in fog, or did until the game ended.
func (t *table) hasFog() bool {
	return t.game.Position().Variant().HidesBoard() && !t.open && t.people() != nil
}

func (t *table) isRevealed() bool { return t.hasFog() && t.game.Ending().Over }

func (t *table) sight() sight {
	switch people := t.people(); {
	case !t.hasFog() || t.isRevealed():
		return sight{}
	case len(people) == 1:
		return sight{fog: true, of: people[0]}
	}
	return t.screen
}

// The steps by which a screen is passed on: one person leaves it, and the next arrives.
const (
	leave  = "leave"
	arrive = "arrive"
)

// handover returns the step that is due, if any.
func (t *table) handover() string {
	switch seen := t.sight(); {
	case len(t.people()) < 2 || seen.knows(t.game.Position().Side()):
		return ""
	case seen.blind:
		return arrive
	}
	return leave
}

func (t *table) handOver() error {
	step := t.handover()
	if step == "" {
		return errors.New("there is nobody to hand the screen to")
	}
	t.screen = sight{fog: true, of: t.game.Position().Side(), blind: step == leave}
	return nil
}
