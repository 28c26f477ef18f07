package eval

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/internal/attack"
)

type set = attack.Set

// coverage is what one side attacks.
type coverage struct {
	// byRole is indexed as the core's ByRole is.
	byRole     [8]set
	all, twice set
}

func (c *coverage) add(role board.Kind, squares set) {
	c.byRole[role&7] |= squares
	c.twice |= c.all & squares
	c.all |= squares
}

// surveyBitboards is the front half for the bitboard core, which can afford to look
// at safe squares, threats and checks.
func (h *hand) surveyBitboards() {
	pos := h.bitboard
	var covers [2]coverage
	var zones [2]set
	for c := board.White; c <= board.Black; c++ {
		ours := set(pos.ByColor(c))
		ahead := (ours & set(pos.ByRole(board.Pawn)) &^ lastRank[c]).Forward(c)
		covers[c].add(board.Pawn, ahead.West())
		covers[c].add(board.Pawn, ahead.East())
		if king := ours & set(pos.Royals()); king != 0 {
			sq := king.First()
			h.sides[c].king, zones[c] = sq, attack.King(sq)
			h.terms[placementTerm] += sign(c) * h.t.pieces[h.s.Board[sq]].square[sq]
			covers[c].add(board.King, zones[c])
		}
	}
	for c := board.White; c <= board.Black; c++ {
		h.surveyOfficers(c, &covers[c], covers[c^1].byRole[board.Pawn], zones[c^1])
	}
	if h.t.sheds {
		return
	}
	for c := board.White; c <= board.Black; c++ {
		h.terms[threatTerm] += sign(c) * h.threats(c, &covers[c], &covers[c^1])
		if zones[c^1] != 0 {
			h.surveyKingAttack(c, &covers[c], &covers[c^1], zones[c^1])
		}
	}
}

var (
	lastRank = [2]set{0xff << 56, 0xff}
	// outposts are the three ranks around the far side of the centre.
	outposts = [2]set{0x7e7e7e << 24, 0x7e7e7e << 16}
)

func (h *hand) surveyOfficers(c board.Color, cover *coverage, unsafe, zone set) {
	pos, side := h.bitboard, &h.sides[c&1]
	ours := set(pos.ByColor(c))
	occupied := ours | set(pos.ByColor(c^1))
	officers := ours &^ set(pos.ByRole(board.Pawn)|pos.Royals())
	// Other officers can step aside, so their squares count as room.
	room := ^(ours&^officers | unsafe)
	var placement, mobility pair
	for role := board.Knight; role <= board.FirstFairy; role++ {
		for pieces := officers & set(pos.ByRole(role)); pieces != 0; pieces &= pieces - 1 {
			sq := pieces.First()
			var attacks set
			switch role {
			case board.Knight:
				attacks = attack.Knight(sq)
			case board.Bishop:
				attacks = attack.Bishop(sq, occupied)
			case board.Rook:
				attacks = attack.Rook(sq, occupied)
				mobility += h.fileBonus(c, sq)
			default:
				attacks = set(pos.AttacksFrom(sq))
			}
			w := h.t.pieces[h.s.Board[sq]]
			cover.add(role, attacks)
			placement += w.square[sq]
			mobility += w.perMove * pair((attacks&room).Len()-w.usualMoves)
			side.material += w.material
			if hits := attacks & zone; hits != 0 {
				side.attackers++
				side.danger += w.menace + dangerPerZoneAttack*hits.Len()
			}
		}
	}
	posts := officers & set(pos.ByRole(board.Knight)) & outposts[c&1] & cover.byRole[board.Pawn] &^ unsafe
	h.terms[placementTerm] += sign(c) * (placement + outpost*pair(posts.Len()))
	h.terms[mobilityTerm] += sign(c) * mobility
}

func (h *hand) threats(c board.Color, ours, theirs *coverage) pair {
	pos := h.bitboard
	targets := set(pos.ByColor(c^1) &^ pos.Royals())
	officers := targets &^ set(pos.ByRole(board.Pawn))
	queens := officers & set(pos.ByRole(board.Queen))
	majors := queens | officers&set(pos.ByRole(board.Rook))
	byLesser := majors&(ours.byRole[board.Knight]|ours.byRole[board.Bishop]) | queens&ours.byRole[board.Rook]
	return threatByPawn*pair((officers&ours.byRole[board.Pawn]).Len()) +
		threatByLesser*pair(byLesser.Len()) +
		looseAttacked*pair((targets&ours.all&^theirs.all).Len())
}

// surveyKingAttack counts weak squares around the other king, and safe checks by role.
func (h *hand) surveyKingAttack(c board.Color, ours, theirs *coverage, zone set) {
	pos, side, king := h.bitboard, &h.sides[c&1], h.sides[c&1^1].king
	weak := zone & ours.all &^ theirs.twice
	safe := (^theirs.all | weak&ours.twice) &^ set(pos.ByColor(c))
	occupied := set(pos.ByColor(board.White) | pos.ByColor(board.Black))
	straight, diagonal := attack.Rook(king, occupied)&safe, attack.Bishop(king, occupied)&safe
	reach := ours.byRole
	if h.t.v.Drops.FromCaptures {
		for role := board.Knight; role <= board.Queen; role++ {
			if h.s.Hand[board.NewPiece(c, role)] > 0 {
				reach[role] |= ^occupied
			}
		}
	}
	for _, checks := range [...]set{
		reach[board.Knight] & attack.Knight(king) & safe, reach[board.Bishop] & diagonal,
		reach[board.Rook] & straight, reach[board.Queen] & (straight | diagonal),
	} {
		if checks != 0 {
			side.danger += dangerPerSafeCheck
			side.attackers = max(1, side.attackers)
		}
	}
	side.danger += dangerPerWeakSquare * weak.Len()
}
