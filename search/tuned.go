//go:build !tune

package search

//go:generate go run ./tunable tuned.go tunable.go

// The search's margins and thresholds, each with the range in which it may be tuned. Scores are in centipawns, depths in steps.
const (
	aspirationWindow = 24 // 6 to 50

	// The second is for the square of the depth.
	reverseFutilityMargin = 49 // 20 to 140
	reverseFutilityGrowth = 7  // 0 to 15

	nullReduction    = 4   // 1 to 6
	nullDepthDivisor = 3   // 2 to 7
	nullLeadPerPly   = 170 // 70 to 400

	probCutMargin = 190 // 80 to 400
	// A stored score this far above the window cuts off, though its search was a little too shallow.
	shallowCutMargin = 390 // 150 to 600

	// A reduced move that has cost this much of the evaluation is searched another ply shallower.
	hindsightMargin = 60 // 20 to 200
	// One that has gained this much is searched a ply deeper.
	hindsightGain = 40 // 10 to 150

	// Internal iterative reduction: a node this deep without a table move is searched a ply shallower.
	iirDepth = 4 // 2 to 8

	lateMovesBase      = 3     // 1 to 8
	futilityDepth      = 7     // 3 to 12
	futilityBase       = 52    // 20 to 220
	futilityPerPly     = 52    // 30 to 170
	historyPruneDepth  = 4     // 1 to 8
	historyPrunePerPly = -6000 // -9000 to -1500
	trustedHistory     = 12000 // 0 to 30000
	// A quiet move may lose this times the depth squared.
	quietLossPerPly = -22  // -60 to -5
	noisyLossPerPly = -125 // -200 to -30
	// Where checks abound, one may lose only this much more than another move.
	checkAllowance = 275 // 0 to 700

	noisyFutilityDepth  = 5   // 1 to 8
	noisyFutilityBase   = 120 // 30 to 300
	noisyFutilityPerPly = 100 // 40 to 250
	// A capture counts as good if it loses no more than the first, and its history over the second.
	captureAllowance      = 68 // 0 to 200
	captureHistoryDivisor = 48 // 20 to 150

	guessedSingularDepth  = 5  // 2 to 8
	guessedSingularMargin = 40 // 0 to 80
	singularDepth         = 6  // 3 to 9
	singularMarginPerPly  = 2  // 1 to 5
	doubleExtensionLead   = 16 // 5 to 60

	// These two are in hundredths.
	reductionBase    = 128 // 20 to 180
	reductionDivisor = 215 // 150 to 400
	// This is added at a node that should fail high, in 1024ths of a ply.
	cutReduction = 250 // 0 to 1500
	// A correction of the evaluation by this much takes a whole ply off the reduction.
	complexityPerPly = 50 // 20 to 200
	// A reduced move that beats the best by more than the first is searched again a ply deeper, and by less than the second a ply shallower.
	deeperMargin    = 62 // 15 to 130
	shallowerMargin = 8  // 0 to 25

	// A capture that cannot bring the score within this of alpha is not searched.
	quiescenceMargin = 400 // 150 to 700

	historyBonusPerPly = 620  // 200 to 1000
	historyBonusBase   = -160 // -300 to 100
	mostHistoryBonus   = 3500 // 1500 to 6000
	// A move that beats the window by this much is rewarded as if it had been searched a ply deeper.
	clearCutMargin = 90 // 30 to 250
	// The moves tried before the best lose so many sixteenths of its bonus.
	historyMalus = 18 // 8 to 32

	// These are added to a quiet move's history, for its order alone.
	dangerBonus    = 14500 // 2000 to 24000
	safeCheckBonus = 14000 // 2000 to 28000
	offerBonus     = 6000  // 0 to 20000

	correctionDivisor = 11 // 4 to 32
)

var parameters []Parameter
