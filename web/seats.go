package web

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/mce/mce/board"
	"github.com/mce/mce/engine"
	"github.com/mce/mce/play"
	"github.com/mce/mce/variants"
)

const human = "human"

// A seating gives colours, by their keys, to "human" or to one of the engine's levels.
type seating map[string]string

func (s seating) applyTo(seats []play.Seat) ([]play.Seat, error) {
	var keys []string
	for c := range seats {
		keys = append(keys, board.Color(c).Key())
	}
	for _, key := range slices.Sorted(maps.Keys(s)) {
		c := slices.Index(keys, key)
		if c < 0 {
			return nil, fmt.Errorf("%.40q is no seat: want one of %s", key, strings.Join(keys, ", "))
		}
		level, err := engine.ParseLevel(s[key])
		if err != nil && s[key] != human {
			return nil, fmt.Errorf("the seat %s: %w, or %s", key, err, human)
		}
		seats[c].Level = level
	}
	return seats, nil
}

func setLevels(c *play.Controller, seats []play.Seat) (err error) {
	for side, seat := range seats {
		err = errors.Join(err, c.SetLevel(board.Color(side), seat.Level))
	}
	return err
}

func (t *table) reseat(request seating) error {
	seats, err := request.applyTo(t.game.Seats())
	if err != nil {
		return err
	}
	begun := t.game.Position().Ply() > 0 || t.game.CanRedo()
	sameKind := func(a, b play.Seat) bool { return a.IsHuman() == b.IsHuman() }
	if t.sight().fog && begun && !slices.EqualFunc(seats, t.game.Seats(), sameKind) {
		return refuse(http.StatusConflict, "in fog, people cannot change seats once the game has begun")
	}
	return setLevels(t.game, seats)
}

func (t *table) people() (colors []board.Color) {
	for c, seat := range t.game.Seats() {
		if seat.IsHuman() {
			colors = append(colors, board.Color(c))
		}
	}
	return colors
}

func seatName(seat play.Seat) string {
	if seat.IsHuman() {
		return human
	}
	return seat.Level.String()
}

func sitsNorth(v *variants.Variant, c board.Color) bool {
	_, ranks := v.Board.Turn(c, 0, 1)
	return ranks < 0
}
