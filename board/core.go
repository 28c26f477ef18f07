package board

// Stage selects some of the legal moves.
type Stage uint8

const (
	// Noisy moves are captures and promotions.
	Noisy Stage = 1 << iota
	// Quiet moves are all the others.
	Quiet
	// AllMoves is both stages.
	AllMoves = Noisy | Quiet
)

// Core is a mutable position that knows its rules. The calls are coarse, so that
// going through an interface costs little; what is read often is in State.
// A Core is not safe for concurrent use.
type Core interface {
	// State returns the live state. The pointer never changes; only the core writes to it.
	State() *State
	// Generate appends the legal moves of a stage. A won or lost game has none;
	// a draw that must be claimed leaves them alone.
	Generate(stage Stage, moves []Move) []Move
	// CountMoves returns the number of legal moves.
	CountMoves() int
	// IsLegal reports whether m, which may be any value, is a legal move.
	IsLegal(m Move) bool
	// Make plays a legal move. It does not check it.
	Make(m Move)
	// MakeNull hands the turn over. The side to move must not be in check.
	MakeNull()
	// Unmake takes back the last Make or MakeNull.
	Unmake()
	// GivesCheck reports whether a legal move checks the opponent.
	GivesCheck(m Move) bool
	// ExchangeAtLeast reports whether a legal move gains at least threshold
	// centipawns once both sides have done capturing on its to-square.
	ExchangeAtLeast(m Move, threshold int) bool
	// Attackers returns the kinds of by's pieces that attack sq.
	Attackers(sq Square, by Color) KindSet
	// Outcome returns the verdict on the position, with every claim made.
	Outcome() Outcome
	// Fault returns the first fault of one of the variant's hooks since it was last called,
	// or nil. After one, the position is whole but the last answers may be wrong, and a move
	// that was made should be taken back.
	Fault() error
}
