package engine

import (
	"math"
	"math/rand/v2"
	"time"
)

// The ranges of UCI_Elo and Skill Level are Fairy-Stockfish's.
const (
	minElo, defaultElo, maxElo = 500, 1350, 2850
	maxSkill                   = 20
)

// ladder gives the handicap at some ratings. docs/performance.md has the matches behind it.
var ladder = []struct {
	elo int
	handicap
}{
	{minElo, levels[Beginner].handicap},
	{900, handicap{nodes: 200, candidates: 5, slack: 50, lapses: 0.16, blindness: 0.35}},
	{defaultElo, handicap{nodes: 600, candidates: 4, slack: 40, lapses: 0.06, blindness: 0.2}},
	{1750, handicap{nodes: 1500, candidates: 3, slack: 25, lapses: 0.01, blindness: 0.07}},
	{2100, handicap{nodes: 11_000, candidates: 1}},
	{maxElo, handicap{nodes: 2_000_000, candidates: 1}},
}

func handicapAt(elo int) handicap {
	i := 1
	for i < len(ladder)-1 && elo > ladder[i].elo {
		i++
	}
	low, high := ladder[i-1], ladder[i]
	share := float64(elo-low.elo) / float64(high.elo-low.elo)
	between := func(a, b float64) float64 { return a + share*(b-a) }
	return handicap{
		// Strength grows with the logarithm of the nodes.
		nodes:      uint64(math.Round(math.Exp(between(math.Log(float64(low.nodes)), math.Log(float64(high.nodes)))))),
		candidates: int(math.Round(between(float64(low.candidates), float64(high.candidates)))),
		slack:      between(low.slack, high.slack),
		lapses:     between(low.lapses, high.lapses),
		blindness:  between(low.blindness, high.blindness),
	}
}

// eloOfSkill puts Skill Level 0 at the default rating, and the ends at the ends.
func eloOfSkill(skill int) int {
	if skill < 0 {
		return defaultElo + skill*(defaultElo-minElo)/maxSkill
	}
	return defaultElo + skill*(maxElo-defaultElo)/(maxSkill-1)
}

// strength holds the options that weaken the engine.
type strength struct {
	level      Level
	limited    bool
	elo, skill int
	// seed is 0 for other choices in every game.
	seed uint64
}

// handicap returns that of Level, or else of UCI_Elo, or else of Skill Level.
func (s *strength) handicap() handicap {
	switch {
	case s.level != 0:
		return levels[s.level].handicap
	case s.limited:
		return handicapAt(s.elo)
	case s.skill < maxSkill:
		return handicapAt(eloOfSkill(s.skill))
	}
	return handicap{}
}

// shorten keeps a move time, which may be 0 for none, within the level's.
func (s *strength) shorten(moveTime time.Duration) time.Duration {
	if limit := s.level.Time(); limit > 0 && (moveTime == 0 || moveTime > limit) {
		return limit
	}
	return moveTime
}

// chance returns the random numbers for one move. They depend on how far the game has
// come and not on the position, which may hold what the mover must not know.
func chance(seed uint64, steps int) *rand.Rand {
	if seed == 0 {
		seed = rand.Uint64()
	}
	return rand.New(rand.NewPCG(seed, uint64(steps)))
}

func (e *Engine) setLevel(name string) (_ string, err error) {
	level, err := ParseLevel(name)
	if err == nil {
		e.strength.level = level
	}
	return "", err
}
