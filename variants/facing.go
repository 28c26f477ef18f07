package variants

import "github.com/mce/mce/board"

// Facing holds the rules for kings that see each other along a file or rank.
type Facing struct {
	// Forbidden makes a move illegal that leaves them so, as in xiangqi.
	Forbidden bool
	// Bikjang makes the side to move part them, or else pass and so end the game.
	Bikjang bool
}

var facingMechanism = mechanism{
	keys: [][]key{
		field("flyingGeneral", readBool, func(v *Variant) *bool { return &v.Facing.Forbidden }),
		field("bikjangRule", readBool, func(v *Variant) *bool { return &v.Facing.Bikjang }),
	},
	speciality: func(v *Variant) string {
		return firstInUse(usedKey{"flyingGeneral", v.Facing.Forbidden}, usedKey{"bikjangRule", v.Facing.Bikjang})
	},
	finish: func(v *Variant) *keyError {
		return clash(usedKey{"bikjangRule", v.Facing.Bikjang}, "both say which move must be made",
			usedKey{"mustCapture", v.Captures.Forced}, usedKey{"mustDrop", v.Drops.Forced}, usedKey{"wallingRule", v.Walling.Rule != NoWalls})
	},
	describe: func(v *Variant) []string {
		return sentences{}.
			when(v.Facing.Forbidden, "No move may leave the kings facing each other on an open file or rank.").
			when(v.Facing.Bikjang, "When the kings face each other on an open line, the side to move must part them. A pass, allowed even in check, ends the game.")
	},
}

// KingsFace reports whether two kings' squares, either of which may be NoSquare, share
// a file or rank with nothing between them.
func (v *Variant) KingsFace(squares []board.Piece, a, b board.Square) bool {
	low, high, step := min(a, b), max(a, b), board.Square(v.Board.Stride())
	switch {
	case high == board.NoSquare:
		return false
	case low/step == high/step:
		step = 1
	case (high-low)%step != 0:
		return false
	}
	for sq := low + step; sq < high; sq += step {
		if squares[sq] != board.NoPiece {
			return false
		}
	}
	return true
}
