package board

// View is what a variant's hooks may ask about a position. It is valid only during the
// call, and so are the slices that it returns. A name that the variant does not have, or
// a square off the board, is the hook's fault; At alone takes NoSquare.
type View interface {
	// Geometry returns the board's shape.
	Geometry() Geometry
	// Side returns the player to move, or the one who is making the move in hand.
	Side() Color
	// MoveNumber returns the number of the move, as a FEN counts it.
	MoveNumber() int
	// At returns the piece on sq, or NoPiece.
	At(sq Square) Piece
	// Name returns the name of a piece's kind, or "" for NoPiece.
	Name(p Piece) string
	// Piece returns c's piece of the kind with a name.
	Piece(c Color, name string) Piece
	// Pieces returns the squares of c's pieces.
	Pieces(c Color) []Square
	// Neighbours returns the squares one king step from sq.
	Neighbours(sq Square) []Square
	// Terrain returns the name of the terrain on sq, or "" for plain floor.
	Terrain(sq Square) string
	// IsFree reports whether sq is on the board, empty, and of a terrain that pieces stand on.
	IsFree(sq Square) bool
	// Mark returns the value of a mark on sq or on the piece there; 0 is none.
	Mark(sq Square, name string) int
	// Counter returns the value of one of the variant's counters.
	Counter(name string) int
	// Action returns the name of the action that m is, or "" for any other move.
	Action(m Move) string
	// IsAttacked reports whether a piece of by could capture on sq, pins aside.
	IsAttacked(sq Square, by Color) bool
	// InCheck reports whether an enemy attacks a royal piece of c.
	InCheck(c Color) bool
	// IsOut reports whether c has been eliminated.
	IsOut(c Color) bool
}

// Editor is a View through which a hook changes the position. Every change is hashed,
// and is taken back with the move.
type Editor interface {
	View
	// Put sets a new piece on an empty square.
	Put(p Piece, sq Square)
	// Capture removes the piece on sq as a capture does, with its marks.
	Capture(sq Square)
	// Shift moves a piece, with its marks, to an empty square.
	Shift(from, to Square)
	// Transform changes the kind or owner of the piece on sq. It keeps its marks.
	Transform(sq Square, p Piece)
	// SetMark sets a mark to a value up to MaxMarkValue; 0 removes it.
	SetMark(sq Square, name string, value int)
	// SetCounter sets one of the variant's counters.
	SetCounter(name string, value int)
	// FollowUp makes the mover's piece on sq take a further step of the named sort, if it
	// has one. The mover's king must be safe only after that step.
	FollowUp(sq Square, name string)
	// Eliminate takes a player and their pieces out of the game.
	Eliminate(c Color)
	// ResetClock counts the move as progress for the move-count rule.
	ResetClock()
}
