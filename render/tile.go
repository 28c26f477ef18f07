package render

import "github.com/mce/mce/board"

func (p *Painter) cell(sq board.Square) Cell {
	g := p.variant.Board
	return Cell{Painter: p, Square: sq, Light: (g.File(sq)+g.Rank(sq))%2 == 1}
}

// Tile draws a square with whatever the rules fix on it.
func (p *Painter) Tile(sq board.Square) Markup {
	cell := p.cell(sq)
	if hook := p.look.Hooks.Tile; hook != nil {
		if own := hook(cell); own != "" {
			return own
		}
	}
	if cell.Light {
		return square(p.look.Theme.Light)
	}
	return square(p.look.Theme.Dark)
}
