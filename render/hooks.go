package render

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/game"
)

// Hooks put a program's own drawings in a picture. Any may be nil, and one that
// returns nothing leaves its part to the usual drawing.
type Hooks struct {
	// Tile draws a square, in a box of TileSize.
	Tile func(Cell) Markup
	// Piece draws a piece, on the board or in hand, in a box of TileSize. It is
	// also asked for board.Wall and board.Unseen.
	Piece func(p *Painter, piece board.Piece) Markup
	// Effect draws one of a square's marks, such as "poison", over its piece.
	Effect func(cell Cell, name string, value int) Markup
	// MoveMark draws the sign of a legal move on the square where it ends.
	MoveMark func(cell Cell, move game.Move, captures bool) Markup

	// Overlay draws over the whole board, with the origin at its top left corner.
	// In fog, view holds only what the viewer sees.
	Overlay func(p *Painter, view *board.Setup) Markup
	// Surround draws under the board and its coordinates, with the same origin, in
	// place of the frame. It has Margin units more room on every side.
	Surround func(p *Painter) Markup
	Margin   int
}

// Cell is the square that a hook is to draw.
type Cell struct {
	Painter *Painter
	Square  board.Square
	Light   bool
	// Terrain is empty for plain floor.
	Terrain string
}
