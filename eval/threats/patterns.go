package threats

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// A pattern is what a piece attacks from one square of an empty board.
type pattern struct {
	leaps, straight, diagonal wide
	// hops are reached along a rank or file over one screen.
	hops wide
	lame []lameLeaps
	// odd is set if the piece has other attacks too, for which the core is asked.
	odd bool
}

// lameLeaps are the targets that a piece on any of the legs cuts off.
type lameLeaps struct{ legs, targets wide }

// behind returns the leaps that pass some legs.
func (p *pattern) behind(legs wide) *wide {
	i := slices.IndexFunc(p.lame, func(l lameLeaps) bool { return l.legs == legs })
	if i < 0 {
		i, p.lame = len(p.lame), append(p.lame, lameLeaps{legs: legs})
	}
	return &p.lame[i].targets
}

// patterns holds every piece's. Threads share them.
type patterns struct {
	of [256]*[mostSquares]pattern
	// narrow is set if the board fits one word, and pieces only leap and slide.
	narrow bool
}

func compilePatterns(v *variants.Variant) *patterns {
	all := &patterns{narrow: v.Board.Files <= 8 && v.Board.Ranks <= 8}
	for c := board.White; c <= board.Black; c++ {
		all.of[board.NewPiece(c, board.NoKind)] = new([mostSquares]pattern)
		for kind := range v.Kinds.All() {
			piece := board.NewPiece(c, kind)
			all.of[piece] = new([mostSquares]pattern)
			for sq := range v.Board.Squares() {
				p := &all.of[piece][sq]
				for _, step := range v.Pieces[kind].Steps {
					p.addStep(v, piece, sq, step)
				}
				all.narrow = all.narrow && p.isPlain()
			}
		}
	}
	return all
}

// isPlain reports whether the piece only leaps and slides.
func (p *pattern) isPlain() bool { return !p.odd && p.hops.some() == 0 && p.lame == nil }

func ray(g board.Geometry, from board.Square, files, ranks, reach int) (squares wide) {
	for n := 1; n <= reach && g.Contains(g.File(from)+n*files, g.Rank(from)+n*ranks); n++ {
		squares = squares.with(g.Square(g.File(from)+n*files, g.Rank(from)+n*ranks))
	}
	return squares
}

func (p *pattern) addStep(v *variants.Variant, piece board.Piece, from board.Square, step variants.Step) {
	if !step.Captures || !v.MayStart(piece, step, from) {
		return
	}
	g := v.Board
	files, ranks := g.Turn(piece.Color(), step.Right, step.Forward)
	into := &p.leaps
	simple := !step.Initial && step.Gap == 0 && !step.IsBent() && !g.WrapFiles && !g.WrapRanks && v.Terrain == nil
	switch {
	case simple && step.Hop == variants.CannonHop && files*files+ranks*ranks == 1 && step.Range >= max(g.Files, g.Ranks)-1:
		into = &p.hops
	case simple && step.Hop == variants.NoHop && step.Lame && step.Range == 1:
		var legs wide
		for _, leg := range step.Path() {
			sq := g.Offset(from, piece.Color(), leg[0], leg[1])
			if sq == board.NoSquare {
				return
			}
			legs = legs.with(sq)
		}
		into = p.behind(legs)
	case step.Hop != variants.NoHop || step.Lame || step.Initial || step.Gap > 0 || g.WrapFiles || g.WrapRanks,
		step.Range > 1 && max(files, -files, ranks, -ranks) > 1:
		p.odd = true
	case step.Range > 1 && files*ranks == 0:
		into = &p.straight
	case step.Range > 1:
		into = &p.diagonal
	}
	for left := ray(g, from, files, ranks, step.Range); left.some() != 0; left = left.rest() {
		if v.MayEnd(piece, step, left.first()) {
			*into = into.with(left.first())
		}
	}
}

// A memo says when a result still stands: for the same subject, while the squares that could block it are filled as they were.
type memo struct {
	blockers, filled wide
	// subject is 0 if the result must always be found anew.
	subject uint16
}

func newMemo(subject uint16, blockers, occupied wide, odd bool) memo {
	return memo{blockers, blockers.and(occupied), subject * uint16(count(!odd))}
}

func (m *memo) holds(subject uint16, occupied wide) bool {
	now := m.blockers.and(occupied)
	return (now.low^m.filled.low)|(now.high^m.filled.high)|uint64(m.subject^subject) == 0
}

func (s *wideFinder) attacks(piece board.Piece, sq board.Square) wide {
	last := &s.lastAttacks[sq%mostSquares]
	if !last.holds(uint16(piece), s.occupied) {
		var blockers wide
		last.attacks, blockers = s.attacksAnew(piece, sq)
		last.memo = newMemo(uint16(piece), blockers, s.occupied, s.patterns[piece][sq%mostSquares].odd)
	}
	return last.attacks
}

// attacksAnew also returns the squares whose filling or emptying could change the attacks, unless those are odd.
func (s *wideFinder) attacksAnew(piece board.Piece, sq board.Square) (attacks, blockers wide) {
	p, lines := &s.patterns[piece][sq%mostSquares], &s.lines[sq%mostSquares]
	if p.odd {
		return s.oddAttacks(piece, sq), blockers
	}
	if p.straight.some() != 0 {
		blockers = p.straight.and(lines.straight(s.occupied))
	}
	if p.diagonal.some() != 0 {
		blockers = blockers.or(p.diagonal.and(lines.diagonal(s.occupied)))
	}
	attacks = p.leaps.or(blockers)
	if p.hops.some() != 0 {
		near := lines.straight(s.occupied)
		far := lines.straight(s.occupied.less(near))
		attacks, blockers = attacks.or(p.hops.and(far).less(near)), blockers.or(far)
	}
	for _, l := range p.lame {
		free := uint64(l.legs.and(s.occupied).some()) - 1
		attacks, blockers = attacks.or(l.targets.and(wide{free, free})), blockers.or(l.legs)
	}
	return attacks, blockers
}

func (s *wideFinder) oddAttacks(piece board.Piece, sq board.Square) (attacks wide) {
	s.reached = s.pos.AttacksFrom(piece, sq, s.reached[:0])
	for _, to := range s.reached {
		attacks = attacks.with(to)
	}
	return attacks
}
