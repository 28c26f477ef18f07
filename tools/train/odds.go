package train

import (
	"math"

	"github.com/mce/mce/eval/nnue"
)

// Scores beyond mostScore are forced results, or none.
const mostScore = 4000

// fitOdds finds the curves that best explain how the samples' games ended, given their scores.
func fitOdds(samples *Samples) nnue.Odds {
	const bucket = 20
	var results [2*mostScore/bucket + 1][3]float64
	for _, s := range samples.training {
		if -mostScore < s.score && s.score < mostScore {
			results[(int(s.score)+mostScore+bucket/2)/bucket][s.points]++
		}
	}
	best, bestLikelihood := nnue.Odds{Spread: 1}, math.Inf(-1)
	for even := int32(0); even <= 1000; even += 5 + even/20 {
		for spread := int32(20); spread <= 1500; spread += 2 + spread/20 {
			odds, likelihood := nnue.Odds{Even: even, Spread: spread}, 0.0
			for i, seen := range &results {
				win, draw, loss := odds.Chances(i*bucket - mostScore)
				for points, chance := range [3]float64{loss, draw, win} {
					if seen[points] > 0 {
						likelihood += seen[points] * math.Log(chance+1e-4)
					}
				}
			}
			if likelihood > bestLikelihood {
				best, bestLikelihood = odds, likelihood
			}
		}
	}
	return best
}
