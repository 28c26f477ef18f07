package eval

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

// The weights that all variants share, in centipawns: endgame << 32 + middlegame.
const (
	tempo = 14

	bishopPair   pair = 52<<32 + 28
	openFile     pair = 6<<32 + 26
	halfOpenFile pair = 8<<32 + 11

	isolatedPawn  pair = -11<<32 - 7
	doubledPawn   pair = -19<<32 - 8
	backwardPawn  pair = -7<<32 - 7
	defendedPawn  pair = 8<<32 + 9
	adjacentPawns pair = 3<<32 + 5

	threatByPawn   pair = 32<<32 + 52
	threatByLesser pair = 22<<32 + 36
	looseAttacked  pair = 18<<32 + 22
	outpost        pair = 14<<32 + 22

	// pieceInHand comes on top of the piece's value.
	pieceInHand       pair = 22<<32 + 22
	teleportInReserve pair = 120<<32 + 120
)

// Weights that go by distance.
var (
	// passedPawn and nearPromotion go by the steps left to promotion; advancedPhalanx
	// is for each of two pawns that stand side by side.
	passedPawn      = [...]pair{1: both(75, 135), both(42, 82), both(14, 44), both(0, 22), both(-3, 10), both(-3, 6), 0}
	nearPromotion   = [...]pair{1: both(30, 40), both(12, 16), both(4, 4), 0}
	advancedPhalanx = [...]pair{1: both(60, 90), both(28, 36), both(9, 10), both(3, 1), 0}
	// shieldGap goes by how far ahead of the king its pawn stands; the last is for none.
	shieldGap = [...]int{-4, 0, -9, -20, -28}
	// checksToGo goes by the checks that a side still needs.
	checksToGo = [...]int{1: 620, 230, 60, 15, 0}
	// stepsToGoal goes by the moves that a piece needs to reach its goal.
	stepsToGoal = [...]int{600, 260, 130, 65, 30, 12, 4, 0}
)

// at reads a table whose last entry holds for all that lies beyond it.
func at[T any](table []T, i int) T { return table[min(i, len(table)-1)] }

// King danger is counted in units, and costs their square.
const (
	dangerPerZoneAttack = 3
	dangerPerSafeCheck  = 11
	dangerPerWeakSquare = 3
	dangerPerHandPiece  = 4
	dangerDivisor       = 14
	mostDanger          = 1500
)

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
