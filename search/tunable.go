// Code generated from tuned.go. DO NOT EDIT.

//go:build tune

package search

var (
	aspirationWindow      = 24
	reverseFutilityMargin = 49
	reverseFutilityGrowth = 7
	nullReduction         = 4
	nullDepthDivisor      = 3
	nullLeadPerPly        = 170
	probCutMargin         = 190
	shallowCutMargin      = 390
	hindsightMargin       = 60
	hindsightGain         = 40
	iirDepth              = 4
	lateMovesBase         = 3
	futilityDepth         = 7
	futilityBase          = 52
	futilityPerPly        = 52
	historyPruneDepth     = 4
	historyPrunePerPly    = -6000
	trustedHistory        = 12000
	quietLossPerPly       = -22
	noisyLossPerPly       = -125
	checkAllowance        = 275
	noisyFutilityDepth    = 5
	noisyFutilityBase     = 120
	noisyFutilityPerPly   = 100
	captureAllowance      = 68
	captureHistoryDivisor = 48
	guessedSingularDepth  = 5
	guessedSingularMargin = 40
	singularDepth         = 6
	singularMarginPerPly  = 2
	doubleExtensionLead   = 16
	reductionBase         = 128
	reductionDivisor      = 215
	cutReduction          = 250
	complexityPerPly      = 50
	deeperMargin          = 62
	shallowerMargin       = 8
	quiescenceMargin      = 400
	historyBonusPerPly    = 620
	historyBonusBase      = -160
	mostHistoryBonus      = 3500
	clearCutMargin        = 90
	historyMalus          = 18
	dangerBonus           = 14500
	safeCheckBonus        = 14000
	offerBonus            = 6000
	correctionDivisor     = 11
)

var parameters = []Parameter{
	{"aspirationWindow", 24, 6, 50, &aspirationWindow},
	{"reverseFutilityMargin", 49, 20, 140, &reverseFutilityMargin},
	{"reverseFutilityGrowth", 7, 0, 15, &reverseFutilityGrowth},
	{"nullReduction", 4, 1, 6, &nullReduction},
	{"nullDepthDivisor", 3, 2, 7, &nullDepthDivisor},
	{"nullLeadPerPly", 170, 70, 400, &nullLeadPerPly},
	{"probCutMargin", 190, 80, 400, &probCutMargin},
	{"shallowCutMargin", 390, 150, 600, &shallowCutMargin},
	{"hindsightMargin", 60, 20, 200, &hindsightMargin},
	{"hindsightGain", 40, 10, 150, &hindsightGain},
	{"iirDepth", 4, 2, 8, &iirDepth},
	{"lateMovesBase", 3, 1, 8, &lateMovesBase},
	{"futilityDepth", 7, 3, 12, &futilityDepth},
	{"futilityBase", 52, 20, 220, &futilityBase},
	{"futilityPerPly", 52, 30, 170, &futilityPerPly},
	{"historyPruneDepth", 4, 1, 8, &historyPruneDepth},
	{"historyPrunePerPly", -6000, -9000, -1500, &historyPrunePerPly},
	{"trustedHistory", 12000, 0, 30000, &trustedHistory},
	{"quietLossPerPly", -22, -60, -5, &quietLossPerPly},
	{"noisyLossPerPly", -125, -200, -30, &noisyLossPerPly},
	{"checkAllowance", 275, 0, 700, &checkAllowance},
	{"noisyFutilityDepth", 5, 1, 8, &noisyFutilityDepth},
	{"noisyFutilityBase", 120, 30, 300, &noisyFutilityBase},
	{"noisyFutilityPerPly", 100, 40, 250, &noisyFutilityPerPly},
	{"captureAllowance", 68, 0, 200, &captureAllowance},
	{"captureHistoryDivisor", 48, 20, 150, &captureHistoryDivisor},
	{"guessedSingularDepth", 5, 2, 8, &guessedSingularDepth},
	{"guessedSingularMargin", 40, 0, 80, &guessedSingularMargin},
	{"singularDepth", 6, 3, 9, &singularDepth},
	{"singularMarginPerPly", 2, 1, 5, &singularMarginPerPly},
	{"doubleExtensionLead", 16, 5, 60, &doubleExtensionLead},
	{"reductionBase", 128, 20, 180, &reductionBase},
	{"reductionDivisor", 215, 150, 400, &reductionDivisor},
	{"cutReduction", 250, 0, 1500, &cutReduction},
	{"complexityPerPly", 50, 20, 200, &complexityPerPly},
	{"deeperMargin", 62, 15, 130, &deeperMargin},
	{"shallowerMargin", 8, 0, 25, &shallowerMargin},
	{"quiescenceMargin", 400, 150, 700, &quiescenceMargin},
	{"historyBonusPerPly", 620, 200, 1000, &historyBonusPerPly},
	{"historyBonusBase", -160, -300, 100, &historyBonusBase},
	{"mostHistoryBonus", 3500, 1500, 6000, &mostHistoryBonus},
	{"clearCutMargin", 90, 30, 250, &clearCutMargin},
	{"historyMalus", 18, 8, 32, &historyMalus},
	{"dangerBonus", 14500, 2000, 24000, &dangerBonus},
	{"safeCheckBonus", 14000, 2000, 28000, &safeCheckBonus},
	{"offerBonus", 6000, 0, 20000, &offerBonus},
	{"correctionDivisor", 11, 4, 32, &correctionDivisor},
}
