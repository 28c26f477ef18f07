package threats

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/mailbox"
	"github.com/mce/mce/variants"
)

// wideCore reads the mailbox core.
type wideCore struct {
	pos       *mailbox.Position
	stride    uint
	firstFile wide
	// fills are the shifts that spread a square along its whole file.
	fills    []uint
	lines    [mostSquares]star
	patterns [256]*[mostSquares]pattern
	reached  []board.Square
	// A move changes the attacks of few pieces, so the last ones found on each square are kept, and so are each king's checks.
	lastAttacks [mostSquares]struct {
		memo
		attacks wide
	}
	lastChecks [2]memo
}

func (s *wideFinder) compile() {
	g := s.v.Board
	s.stride, s.firstFile = uint(g.Stride()), wideWhere(g, func(sq board.Square) bool { return g.File(sq) == 0 })
	for filled := 1; filled < g.Ranks-1; {
		ranks := min(filled, 63/g.Stride())
		s.fills, filled = append(s.fills, uint(ranks)*s.stride), filled+ranks
	}
	for sq := range g.Squares() {
		for i, way := range [4][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
			s.lines[sq][i] = line{ray(g, sq, -way[0], -way[1], board.MaxSide), ray(g, sq, way[0], way[1], board.MaxSide)}
		}
	}
	s.patterns = variants.Compiled(s.v, compilePatterns).of
}

func (s *wideFinder) follow(pos *mailbox.Position) {
	s.pos, s.state, s.occupied = pos, pos.State(), wide{}
	for c := range board.Color(board.MaxColors) {
		// Walls and unseen squares are filed under the other two colours.
		s.occupied = s.occupied.or(wide{pos.ByColor(c, 0), pos.ByColor(c, 1)})
	}
}

// enlist takes the first royal piece for the king. Any other is left out.
func (s *wideFinder) enlist(c board.Color) {
	a := &s.armies[c&1]
	a.pieces = wide{s.pos.ByColor(c, 0), s.pos.ByColor(c, 1)}
	a.pawns, a.royals = a.pieces.and(wide{s.pos.PawnWord(0), s.pos.PawnWord(1)}), wide{}
	a.officerCount, a.king, a.byKing = 0, board.NoSquare, wide{}
	for left := a.pieces.less(a.pawns); left.some() != 0; left = left.rest() {
		sq := left.first()
		piece := s.state.Board[sq]
		if int(s.class[piece]) != s.kingClass {
			a.posts[a.officerCount%mostSquares], a.reaches[a.officerCount%mostSquares] = sq, s.attacks(piece, sq)
			a.officerCount++
		} else if a.royals = a.royals.with(sq); a.king == board.NoSquare {
			a.king = sq
		}
	}
	if a.king != board.NoSquare && !s.v.Captures.Explode {
		a.byKing = s.attacks(s.state.Board[a.king], a.king)
	}
}

// findChecks looks out from c's king with the attacks of each of c's classes. That is near
// enough for the few pieces whose attacks are not the same both ways.
func (s *wideFinder) findChecks(c board.Color) {
	king, last := s.armies[c&1].king%mostSquares, &s.lastChecks[c&1]
	if last.holds(uint16(king)+1, s.occupied) {
		return
	}
	lines, checksFrom := &s.lines[king], &s.armies[c&1].checksFrom
	straight, diagonal := lines.straight(s.occupied), lines.diagonal(s.occupied)
	blockers, odd := straight.or(diagonal), false
	for class, kind := range s.kinds[:s.kingClass] {
		piece := board.NewPiece(c, kind)
		if p := &s.patterns[piece][king]; !p.isPlain() {
			attacks, more := s.attacksAnew(piece, king)
			checksFrom[class], blockers, odd = attacks, blockers.or(more), odd || p.odd
		} else {
			checksFrom[class] = p.leaps.or(p.straight.and(straight)).or(p.diagonal.and(diagonal))
		}
	}
	*last = newMemo(uint16(king)+1, blockers, s.occupied, odd)
}
