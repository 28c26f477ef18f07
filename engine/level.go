package engine

import (
	"fmt"
	"strings"
	"time"
)

// Level is how well the computer plays. The zero Level is none: a seat without one is
// a person's, and an engine without one plays as well as its limits allow.
type Level uint8

// The levels. All of them play from the opening book.
const (
	// Beginner blunders at three moves in ten.
	Beginner Level = iota + 1
	// Easy blunders half as often, and otherwise picks from its five best moves.
	Easy
	// Medium picks from its three best moves.
	Medium
	// Hard plays the best move of a short search.
	Hard
	// Expert plays the best move that it can find in its time.
	Expert
)

var levels = [...]struct {
	name string
	time time.Duration
	handicap
}{
	{name: "none"},
	Beginner: {"beginner", 200 * time.Millisecond, handicap{nodes: 60, candidates: 6, slack: 70, lapses: 0.30, blindness: 0.5}},
	Easy:     {"easy", 400 * time.Millisecond, handicap{nodes: 300, candidates: 5, slack: 45, lapses: 0.15, blindness: 0.3}},
	Medium:   {"medium", 800 * time.Millisecond, handicap{nodes: 2000, candidates: 3, slack: 25, blindness: 0.1}},
	Hard:     {"hard", 1500 * time.Millisecond, handicap{nodes: 20_000, candidates: 1}},
	Expert:   {name: "expert", time: 3 * time.Second},
}

// Levels returns the five levels, weakest first.
func Levels() []Level { return []Level{Beginner, Easy, Medium, Hard, Expert} }

func levelNames() (names []string) {
	for _, level := range levels {
		names = append(names, level.name)
	}
	return names
}

// ParseLevel returns the level with a name, in any letter case. "none" is the zero Level.
func ParseLevel(name string) (Level, error) {
	for l, level := range levels {
		if strings.EqualFold(strings.TrimSpace(name), level.name) {
			return Level(l), nil
		}
	}
	return 0, fmt.Errorf("%.40q is no level: want one of %s", name, strings.Join(levelNames()[1:], ", "))
}

// String returns the level's name in lower case.
func (l Level) String() string {
	if l > Expert {
		return fmt.Sprintf("level %d", uint8(l))
	}
	return levels[l].name
}

// Time returns the longest that the level thinks about a move. Below Expert a count
// of nodes usually ends the search sooner, which is what lets a seed repeat a game.
func (l Level) Time() time.Duration { return levels[min(l, Expert)].time }
