package eval

import (
	"math"
)

// pair is a middlegame and an endgame score in one number, so that one addition serves both.
type pair int64

func both(middlegame, endgame int) pair { return pair(endgame)<<32 + pair(middlegame) }

func (p pair) middlegame() int { return int(int32(p)) }
func (p pair) endgame() int    { return int((p + 1<<31) >> 32) }

// fullPhase is the phase of the start position; it falls to 0 as pieces go.
const fullPhase = 256

func (p pair) taper(phase int) int {
	return (p.middlegame()*phase + p.endgame()*(fullPhase-phase)) / fullPhase
}

// A class is a family of pieces that are judged alike.
type class uint8

const (
	// A stepper goes one square, and a bound leaper, such as the alfil, sees little of the board.
	stepper class = iota
	boundLeaper
	leaper
	// Riders go by their worth, and by whether they move along a file.
	minorRider
	fileRider
	heavyRider
	classCount
)

type classWeights struct {
	// share is the piece's worth in 256ths of what its moves suggest, and offset comes on top.
	share, offset pair
	// The terms of placement. advance goes by the rank.
	centre, firstRank, advance, seventhRank pair
	// freedom multiplies the logarithm of the piece's moves over its usual number.
	freedom pair
	// nearEnemyKing and nearOwnKing are quarters for each step that the piece is nearer than 4.
	nearEnemyKing, nearOwnKing pair
	// menace is the danger units of an attack on the king, on the bitboard and on the mailbox core.
	menace pair
}

// weights are what the variants of a family share, in centipawns unless they say otherwise. They are
// fitted to self-play by TestTune, which writes tuned.go.
type weights struct {
	classes [classCount]classWeights
	// tempo is the same early and late. teleport is for each one in reserve.
	tempo, teleport pair

	bishopPair, openFile, halfOpenFile, outpost pair
	threatByPawn, threatByLesser, looseAttacked pair
	// pieceInHand comes on top of the piece's value.
	pieceInHand pair

	// A pawn is worth pawn, and up to promise more, by what it can become.
	pawn, promise                              pair
	pawnAdvance, pawnCentre, pawnCentreAdvance pair
	isolatedPawn, doubledPawn, backwardPawn    pair
	defendedPawn, adjacentPawns                pair
	// These go by the steps left to promotion. passedPawn is scaled by what the pawn can
	// become, and advancedPhalanx is for each of two pawns that stand side by side.
	passedPawn      [8]pair
	nearPromotion   [5]pair
	advancedPhalanx [6]pair
	// What a passed pawn gains by the kings' distances and loses by a blocker, in quarters for each degree of urgency.
	passerBase, passerFromEnemy, passerFromOwn, passerBlocked pair

	// The king's placement. kingOffWing goes by the distance from a castled king's file.
	kingOffWing, kingAdvance, kingCentreFile, kingCentreRank pair
	// shieldGap goes by how far ahead of the king its pawn stands; the last is for none.
	shieldGap [5]pair
	// King danger is counted in units, and costs their square. zoneAttack is by core, as menace is.
	zoneAttack, safeCheck, weakSquare, handPiece pair
	// dangerCost is in 256ths, and sharpDanger is king danger's scale where checks or drops count for more, in 64ths.
	dangerCost, sharpDanger pair

	// checksToGo goes by the checks that a side still needs, and stepsToGoal by the moves that a piece needs.
	checksToGo  [6]pair
	stepsToGoal [8]pair
}

// Danger units are eighths.
const (
	dangerDivisor = 14 * 64
	mostDanger    = 1500
)

func (p pair) scaled(numerator, denominator int) pair {
	return both(p.middlegame()*numerator/denominator, p.endgame()*numerator/denominator)
}

func (p pair) times(factor float64) pair {
	return both(int(math.Round(float64(p.middlegame())*factor)), int(math.Round(float64(p.endgame())*factor)))
}

// at reads a table whose last entry holds for all that lies beyond it.
func at[T any](table []T, i int) T { return table[min(i, len(table)-1)] }

type term int

const (
	placementTerm term = iota
	pawnTerm
	mobilityTerm
	threatTerm
	kingTerm
	variantTerm
	termCount
)

var termNames = [termCount]string{"Material, squares", "Pawn structure", "Mobility", "Threats", "King safety", "Hands, goals"}
