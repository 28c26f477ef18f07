package mailbox

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

var (
	headingRule = rule{keys: "gridCell noRetreat", compile: func(v *variants.Variant) rule {
		h := compileHeadings(v)
		return rule{allow: h.isWellHeaded, attacks: h.mayHead}
	}}
	patrolRule = rule{keys: "patrol", attacks: func(p *Position, from, _ board.Square) bool {
		return p.attacked(from, p.at(from).Color())
	}}
	paralysisRule = rule{
		keys: "paralysis", frozen: (*Position).isParalysed,
		attacks: func(p *Position, from, _ board.Square) bool { return !p.isParalysed(from) },
	}
	noCaptureRule = rule{keys: "noCaptures",
		allow: func(p *Position, m board.Move) bool { return p.state.Victim(m) == board.NoPiece }}
)

// headings serves the restrictions that look only at a move's two squares.
type headings struct {
	// cells numbers the grid's cells from 1. It is 0 throughout without a grid.
	cells [board.NoSquare + 1]int16
	// advance says how far forward a square lies for each side. It is 0 throughout if pieces may retreat.
	advance [board.MaxColors][board.NoSquare + 1]int8
}

func compileHeadings(v *variants.Variant) *headings {
	h, r, g := &headings{}, &v.Restrictions, v.Board
	for sq := range g.Squares() {
		if r.Cell > 0 {
			h.cells[sq] = int16(1 + (g.Rank(sq)+r.RankShift)/r.Cell*board.MaxSide + (g.File(sq)+r.FileShift)/r.Cell)
		}
		for c := board.White; int(c) < v.Players() && r.NoRetreat; c++ {
			files, ranks := g.Turn(c, 0, 1)
			h.advance[c][sq] = int8(files*g.File(sq) + ranks*g.Rank(sq))
		}
	}
	return h
}

func (h *headings) isWellHeaded(p *Position, m board.Move) bool {
	to := m.To()
	if m = m.Ungated(); m.Type() == board.Castle {
		to, _ = p.t.v.CastlingTargets(m.From(), to)
	} else if !isByPattern(m) {
		return true
	}
	return h.mayHead(p, m.From(), to)
}

func (h *headings) mayHead(p *Position, from, to board.Square) bool {
	advance := &h.advance[p.at(from).Color()%board.MaxColors]
	return (h.cells[from] != h.cells[to] || h.cells[from] == 0) && advance[to] >= advance[from]
}

func (p *Position) isParalysed(sq board.Square) bool {
	piece, pieces := p.at(sq), &p.t.v.Pieces
	for enemy := range board.Color(p.t.v.Players()) {
		if p.t.v.Allied(enemy, piece.Color()) || p.isRoyal(piece) {
			continue
		}
		for from := range p.attackers(sq, enemy) {
			if pieces[p.at(from).Kind()].Base == pieces[piece.Kind()].Base {
				return true
			}
		}
	}
	return false
}
