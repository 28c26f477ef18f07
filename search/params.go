package search

import "math"

// The search's margins and thresholds. Scores are in centipawns, depths in steps.
const (
	// A stored entry gives way to one this much shallower; a generation of age counts as ageWeight plies.
	replaceMargin = 3
	ageWeight     = 4

	// unforcedWin is the score of a repetition that would win if it went on.
	unforcedWin = 5000

	aspirationDepth  = 4
	aspirationWindow = 18

	// Up to this depth, a node far from the window makes do with an estimate of its evaluation.
	estimateDepth = 3

	reverseFutilityMargin = 75
	razorDepth            = 3
	razorMargin           = 260

	nullDepth         = 3
	nullReduction     = 3
	nullDepthDivisor  = 3
	nullLeadPerPly    = 190
	nullVerifiedDepth = 14

	probCutDepth     = 5
	probCutReduction = 4
	probCutMargin    = 190

	// A node this deep without a table move is searched a ply shallower.
	unsortedDepth = 4

	lateMovesBase      = 3
	futilityDepth      = 3
	futilityBase       = 110
	futilityPerPly     = 95
	keptChecksDepth    = 2
	historyPruneDepth  = 4
	historyPrunePerPly = -3000
	trustedHistory     = 0
	quietLossPerPly    = -22 // times the depth squared
	noisyLossPerPly    = -95

	singularDepth        = 7
	singularMarginPerPly = 2
	doubleExtensionLead  = 22
	mostDoubleExtensions = 6

	// Reductions are counted in fractions of a ply.
	onePly           = 1024
	reductionBase    = 0.80
	reductionDivisor = 2.35
	// A reduced move that beats the best by this much is searched again a ply deeper.
	deeperMargin = 55

	// A capture that cannot bring the score within this of alpha is not searched.
	quiescenceMargin  = 160
	forcedChoicePlies = 3

	historyLimit       = 16384
	historyBonusPerPly = 170
	historyBonusBase   = -70
	mostHistoryBonus   = 1700

	correctionLimit   = 1024
	correctionDivisor = 14
)

// reductions holds the base for late moves, by depth and move number.
var reductions = func() (r [64][64]int16) {
	for depth := 1; depth < len(r); depth++ {
		for number := 1; number < len(r[depth]); number++ {
			r[depth][number] = int16(onePly * (reductionBase + math.Log(float64(depth))*math.Log(float64(number))/reductionDivisor))
		}
	}
	return r
}()
