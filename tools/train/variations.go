package train

import (
	"math/rand/v2"
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// A wanderer finds positions near those of a game. A search meets many that no game
// would, and a teacher scores them for far less than a game's position costs.
type wanderer struct {
	random *rand.Rand
	moves  []board.Move
}

// A variation has up to mostDetours random steps, and then up to mostCaptures to become quiet.
const mostDetours, mostCaptures = 4, 6

// wander visits one quiet position near pos, if it finds any, and leaves pos as it was.
func (w *wanderer) wander(pos variants.Position, visit func()) {
	s := pos.State()
	start := len(s.History)
	for range 1 + w.random.IntN(mostDetours) {
		if w.moves = pos.Generate(board.AllMoves, w.moves[:0]); len(w.moves) > 0 {
			pos.Make(w.moves[w.random.IntN(len(w.moves))])
		}
	}
	for range mostCaptures {
		w.moves = pos.Generate(board.Noisy, w.moves[:0])
		gain := slices.IndexFunc(w.moves, func(m board.Move) bool { return s.MustCapture || pos.ExchangeAtLeast(m, 1) })
		if !s.Partial && !s.Decided.Over() && mayRest(pos, gain >= 0) {
			visit()
			break
		}
		if gain < 0 {
			break
		}
		pos.Make(w.moves[gain])
	}
	for len(s.History) > start {
		pos.Unmake()
	}
}
