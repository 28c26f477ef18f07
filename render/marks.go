package render

import (
	"cmp"
	"math"

	"github.com/mce/mce/board"
)

// Arrow points from one square to another. If they are the same, it is a circle.
type Arrow struct {
	From, To board.Square
	// Color is green if left empty.
	Color string
}

const arrowColor = "#15781b"

func (p *picture) drawTints() {
	theme := p.look.Theme
	if last, before := p.pos.LastMove(), p.pos.Previous(); !p.NoLastMove && before != nil && p.mayShow(before.Side()) {
		var tinted board.SquareSet
		for _, sq := range []board.Square{last.From(), last.To()} {
			if sq != board.NoSquare {
				tinted.Add(sq)
			}
		}
		for sq := range tinted.All() {
			p.add(p.at(sq, square(theme.LastMove)))
		}
	}
	for _, sq := range p.Highlights {
		p.add(p.at(sq, square(theme.Highlight)))
	}
	if p.pos.InCheck() && p.mayShow(p.pos.Side()) {
		p.drawCheck()
	}
}

// drawCheck lays a red glow under the attacked royal pieces of the side to move.
func (p *picture) drawCheck() {
	var glow Markup
	for radius := 50; radius > 20; radius -= 4 {
		glow += markupf(`<circle cx="50" cy="50" r="%d" fill="#f01414" fill-opacity=".2"/>`, radius)
	}
	side := p.pos.Side()
	for sq := range p.variant.Board.Squares() {
		piece := p.view.Board[sq]
		if piece.Color() != side || !p.variant.RoyalKinds().Has(piece.Kind()) {
			continue
		}
		for enemy := range board.Color(p.variant.Board.Players()) {
			if enemy != side && p.pos.IsAttacked(sq, enemy) {
				p.add(p.at(sq, glow))
				break
			}
		}
	}
}

func (p *picture) drawMoveMarks() {
	theme := p.look.Theme
	var marked board.SquareSet
	for _, m := range p.Moves {
		sq := m.To()
		if sq == board.NoSquare || marked.Has(sq) {
			continue
		}
		marked.Add(sq)
		captures := p.pos.Victim(m) != board.NoPiece && p.view.Board[sq] != board.Unseen
		mark := markupf(`<circle cx="50" cy="50" r="14" fill="%s"/>`, theme.Dot)
		if captures {
			mark = markupf(`<circle cx="50" cy="50" r="45" fill="none" stroke="%s" stroke-width="9"/>`, theme.Ring)
		}
		if p.Hooks.MoveMark != nil {
			mark = cmp.Or(p.Hooks.MoveMark(p.Cell(sq), m, captures), mark)
		}
		p.add(p.at(sq, mark))
	}
}

func (p *picture) drawArrows() {
	const tail, head = 22, 42 // Along the arrow: the gap before it, and the length of its point.
	for _, a := range p.Arrows {
		color := cmp.Or(a.Color, arrowColor)
		if a.From == a.To {
			p.add(p.at(a.To, markupf(`<circle cx="50" cy="50" r="45" fill="none" stroke="%s" stroke-width="7" opacity=".8"/>`, color)))
			continue
		}
		fromX, fromY := p.Corner(a.From)
		toX, toY := p.Corner(a.To)
		dx, dy := float64(toX-fromX), float64(toY-fromY)
		neck := math.Hypot(dx, dy) - head
		p.add(p.at(a.From, markupf(`<path transform="translate(50 50) rotate(%.2f)" d="M%d-8H%.1fv-17l%d 25-%[4]d 25V8H%[2]dz" fill="%[5]s" opacity=".75"/>`,
			math.Atan2(dy, dx)*180/math.Pi, tail, neck, head, color)))
	}
}
