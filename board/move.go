package board

// Move is one step of play. It means something only in its own position.
//
//	bits  0-9   from-square
//	bits 10-19  to-square
//	bits 20-25  the kind that arrives: a promotion or a drop; or the number of an action
//	bits 26-29  MoveType
type Move uint32

// NoMove stands for an absent move, and for the search's null move.
const NoMove Move = 0

// MoveType tells apart moves that their squares alone do not describe.
type MoveType uint8

const (
	// Normal moves a piece, capturing what stands on the to-square.
	Normal MoveType = iota
	// DoubleStep may be answered en passant.
	DoubleStep
	// EnPassant captures the piece that has just passed the to-square.
	EnPassant
	// Castle goes from the king's square to the rook's.
	Castle
	// Drop takes a piece from the hand. Both squares are its destination.
	Drop
	// PlaceWall completes a move by placing the duck. Both squares are the duck's.
	PlaceWall
	// Swap makes two pieces of one side change places.
	Swap
	// Teleport takes a piece to an empty square that it could not move to.
	Teleport
	// Pass moves nothing. Both squares are the king's.
	Pass
	// Action moves nothing by itself: a variant's hooks give it its effect.
	Action
	// Resignation takes a player out of a game that others may go on with. It is never generated.
	Resignation
)

// NewMove returns a move of the given type.
func NewMove(t MoveType, from, to Square) Move {
	return Move(from) | Move(to)<<10 | Move(t)<<26
}

// NewDrop returns the drop of a k on sq.
func NewDrop(k Kind, sq Square) Move { return NewMove(Drop, sq, sq).Becoming(k) }

// NewAction returns the action with a number, from 0, by the piece on from.
func NewAction(number int, from, to Square) Move {
	return NewMove(Action, from, to).Becoming(Kind(number))
}

// NewResignation returns the step by which c resigns, whoever is to move.
func NewResignation(c Color) Move { return NewMove(Resignation, 0, 0).Becoming(Kind(c)) }

// Becoming returns m with a promotion to k.
func (m Move) Becoming(k Kind) Move { return m | Move(k)<<20 }

// From returns the square that the piece leaves.
func (m Move) From() Square { return Square(m & squareMask) }

// To returns the square that the move aims at.
func (m Move) To() Square { return Square(m >> 10 & squareMask) }

// Kind returns the kind that is dropped or promoted to, or NoKind. For an Action it is
// its number, and for a Resignation the player.
func (m Move) Kind() Kind { return Kind(m >> 20 & (MaxKinds - 1)) }

// Type returns the type of the move.
func (m Move) Type() MoveType { return MoveType(m >> 26 & 15) }

// IsPromotion reports whether the moving piece changes its kind.
func (m Move) IsPromotion() bool { return m.Kind() != NoKind && m.Type() < Drop }
