package eval

import (
	"github.com/mce/mce/bitboard"
	"github.com/mce/mce/board"
)

func beside(s set) set { return s.West() | s.East() }

// analyseSets gives what analyse does, a whole side at a time.
func (p *pawnStructure) analyseSets(t *tables, pos *bitboard.Position) {
	for c := board.White; c <= board.Black; c++ {
		ours := set(pos.ByRole(board.Pawn) & pos.ByColor(c))
		squares := t.pieces[board.NewPiece(c, board.Pawn)]
		var placement pair
		for pawns := ours; pawns != 0; pawns &= pawns - 1 {
			placement += squares.square[pawns.First()]
		}
		p.placement += sign(c) * placement
		for last := ours &^ ours.Ahead(c); last != 0; last &= last - 1 {
			p.rearmost[c][last.First()&7+1] = t.relative[c][last.First()]
		}
		if !t.sheds {
			p.structure += sign(c) * p.judgeSet(t, c, ours, set(pos.ByRole(board.Pawn))&^ours)
		}
	}
}

func (p *pawnStructure) judgeSet(t *tables, c board.Color, ours, theirs set) pair {
	front, back := ours.Ahead(c), ours.Ahead(c^1)
	accompanied := ours & beside(ours|front|back)
	phalanx := ours & beside(ours)
	score := t.tuned.isolatedPawn*pair((ours&^accompanied).Len()) +
		t.tuned.backwardPawn*pair((accompanied&^beside(ours|front)).Len()) +
		t.tuned.doubledPawn*pair((ours&back).Len()) +
		t.tuned.defendedPawn*pair((ours&beside(pawnPushes(ours, c))).Len())
	for ; phalanx != 0; phalanx &= phalanx - 1 {
		score += t.tuned.adjacentPawns + at(t.tuned.advancedPhalanx[:], int(t.toPromotion[c][phalanx.First()]))
	}
	guarded := theirs.Ahead(c ^ 1)
	for passed := ours &^ (back | guarded | beside(guarded)); passed != 0; passed &= passed - 1 {
		score += p.notePasser(t, c, passed.First())
	}
	return score
}

var lastRank = [2]set{0xff << 56, 0xff}

func pawnPushes(pawns set, c board.Color) set { return (pawns &^ lastRank[c&1]).Forward(c) }
