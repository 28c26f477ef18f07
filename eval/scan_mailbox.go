package eval

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/mailbox"
)

// zoneWeight counts attacks on a king's neighbourhood in the upper half of an
// activity, whose lower half counts moves.
const zoneWeight = 1 << 16

// mailboxScan is the front half for the mailbox core.
type mailboxScan struct {
	pos *mailbox.Position
	// weights values each square for a side's pieces, given the other king on kings.
	weights [2][board.NoSquare + 1]int32
	kings   [2]board.Square
}

func (m *mailboxScan) follow(pos *mailbox.Position) {
	m.pos, m.kings = pos, [2]board.Square{board.NoSquare, board.NoSquare}
	for sq := range pos.Variant().Board.Size() {
		m.weights[board.White][sq], m.weights[board.Black][sq] = 1, 1
	}
}

func (m *mailboxScan) moveZone(t *tables, owner board.Color, king board.Square) {
	for _, zone := range [2]struct {
		centre board.Square
		weight int32
	}{{m.kings[owner], 1}, {king, 1 + zoneWeight}} {
		if zone.centre != board.NoSquare {
			for _, sq := range t.rules.Neighbours(zone.centre) {
				m.weights[owner^1][sq] = zone.weight
			}
		}
	}
	m.kings[owner] = king
}

func (h *hand) scanMailbox() {
	m := &h.mailbox
	for c := board.White; c <= board.Black; c++ {
		if h.sides[c].king = m.pos.King(c); h.sides[c].king != m.kings[c] {
			m.moveZone(h.t, c, h.sides[c].king)
		}
	}
	for c := board.White; c <= board.Black; c++ {
		h.scanMailboxOfficers(c)
	}
}

func (h *hand) scanMailboxOfficers(c board.Color) {
	t, squares, side := h.t, &h.s.Board, &h.sides[c&1]
	pawn, king, weights := board.NewPiece(c^1, board.Pawn), h.sides[c&1^1].king, &h.mailbox.weights[c&1]
	fromOurs, fromTheirs := t.distances[side.king&board.NoSquare], t.distances[king&board.NoSquare]
	var placement, mobility, threats pair
	for sq := range h.mailbox.pos.Officers(c) {
		w := t.pieces[squares[sq]]
		if placement += w.square[sq]; w.material == 0 {
			continue
		}
		if side.material += w.material; t.mindsKings {
			placement += w.nearness(sq, fromOurs, fromTheirs)
		}
		if from := &t.pawnSources[c&1][sq]; squares[from[0]&board.NoSquare] == pawn || squares[from[1]&board.NoSquare] == pawn {
			threats -= t.tuned.threatByPawn
		}
		if int(fromTheirs[sq&board.NoSquare]) > w.scannedWithin {
			continue
		}
		activity := int(h.mailbox.pos.Activity(sq, weights))
		if activity >= zoneWeight {
			side.attackers++
			side.danger += w.menace.endgame() + t.tuned.zoneAttack.endgame()*(activity/zoneWeight)
		}
		if w.scannedWithin == board.MaxSide {
			mobility += at(w.mobility[:], activity&(zoneWeight-1))
		}
		if w.likesFile {
			mobility += h.fileBonus(c, sq)
		}
	}
	h.terms[placementTerm] += sign(c) * placement
	h.terms[mobilityTerm] += sign(c) * mobility
	h.terms[threatTerm] += sign(c) * threats
}
