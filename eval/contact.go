package eval

import "github.com/mce/mce/board"

// The weights of a game in which every move captures. They come from a logistic fit to solved positions of clobber.
const (
	// A stone is firm with two friends, or with one friend and one enemy.
	perFirmStone, perFrailStone = 112, 30
	// A stone that touches one enemy and nothing else is prey, and that enemy its hunter. Two prey of one hunter cancel out.
	perPrey, perHunter = 137, 275
	contactTempo       = 250
)

// contact scores such a game for White, by the neighbours of the stones that still hang together with an enemy.
func (h *hand) contact() int {
	sides, _ := h.stones()
	steps := &h.t.grids.steps
	// near holds the squares that one of a side's stones reaches, and crowded those that several do.
	var near, crowded [2]grid
	for c := range sides {
		near[c], crowded[c] = steps[c].onceAndTwice(sides[c])
	}
	live := sides[0].and(near[1]).or(sides[1].and(near[0]))
	for front := live; front.some(); live = live.or(front) {
		front = steps[0].once(front).and(sides[0].or(sides[1])).less(live)
	}
	var prey [2]grid
	for c := range sides {
		prey[c] = sides[c].and(near[c^1]).less(crowded[c^1]).less(near[c])
	}
	score := int(sign(h.s.Side)) * contactTempo
	for c := board.White; c <= board.Black; c++ {
		others := sides[c].and(live).less(prey[c])
		firm := others.and(crowded[c].or(near[c].and(near[c^1]).less(crowded[c^1])))
		hunters := others.and(steps[c^1].once(prey[c^1]))
		score += int(sign(c)) * (perFirmStone*firm.len() + perFrailStone*others.less(firm).len() + perPrey*prey[c].len() + perHunter*hunters.len())
	}
	return score
}
