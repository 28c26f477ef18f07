package eval

import (
	"math"

	"github.com/mce/mce/board"
	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/variants"
)

// handOdds was fitted by "mce train fit" to self-play games of chess with the hand evaluation.
var handOdds = nnue.Odds{Even: 118, Spread: 160}

// Chances returns the chances of a win, a draw and a loss at a score, in thousandths, as
// fitted to the network's own games. A nil network stands for the hand evaluation.
func (n *Network) Chances(score int) (win, draw, loss int) { return n.chances(score, 1, 1) }

// sureLead is a score that drawish material never gets, so it must come from winning more.
const sureLead = 300

// ChancesIn is Chances for the side to move in pos, less what the material rules out.
func (n *Network) ChancesIn(pos variants.Position, score int) (win, draw, loss int) {
	v, s := pos.Variant(), pos.State()
	t := variants.Compiled(v, compile)
	share := func(c board.Color, lead int) float64 {
		switch endgames := t.endgames; {
		case v.Players() > 2 || v.HidesBoard():
		case t.rules.LacksMaterial(s, c):
			return 0
		case endgames != nil:
			// Even what cannot be forced is sometimes blundered into.
			const blunders = 0.01
			return min(1, max(blunders, float64(endgames.prospects(s, c))/winnable, float64(lead)/sureLead))
		}
		return 1
	}
	return n.chances(score, share(s.Side, score), share(s.Side.Other(), -score))
}

func (n *Network) chances(score int, winShare, lossShare float64) (win, draw, loss int) {
	odds := handOdds
	if n != nil && n.net != nil {
		odds = n.net.Odds
	}
	w, _, l := odds.Chances(score)
	win = int(math.Round(1000 * w * winShare))
	loss = min(1000-win, int(math.Round(1000*l*lossShare)))
	return win, 1000 - win - loss, loss
}
