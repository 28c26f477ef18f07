package threats

import (
	"github.com/mce/mce/board"
)

// This file finds the features, on sets of one word. "go generate" copies it to sets_wide.go
// for sets of two, because a type parameter would keep the sets' methods from being inlined.
//go:generate go run ./widen sets.go sets_wide.go

// A narrowArmy is one side's pieces and what they attack. The core's enlist fills in the first two groups.
type narrowArmy struct {
	pieces, pawns, royals narrow
	king                  board.Square
	byKing                narrow

	// posts lists the squares of the officers, and reaches what each attacks.
	officerCount int
	posts        [mostSquares]board.Square
	reaches      [mostSquares]narrow

	// ring is the king's neighbours, and near the squares near him.
	ring, near narrow
	pawnFiles  narrow
	byClass    [maxClasses]narrow
	// guarded and wellGuarded are attacked once and twice without the king; all and twice count him too.
	guarded, wellGuarded, all, twice narrow
	// checksFrom is where each class would check this side's king.
	checksFrom [maxClasses]narrow
	// passed is the squares ahead of the passed pawns, and placed where the officers of each class stand.
	passed narrow
	placed [maxClasses]narrow
}

// narrowRegions are the fixed sets of a board.
type narrowRegions struct {
	squares, firstRank narrow
	// west and east are the squares with another file on that side.
	west, east      narrow
	farHalf, centre [2]narrow
	// ring and near go by the king's square, and so does front, which is his files on the first rank.
	ring, near, front [mostSquares]narrow
}

func (r *narrowRegions) find(s *Scheme) {
	g := s.v.Board
	r.squares = narrowWhere(g, func(board.Square) bool { return true })
	r.firstRank = narrowWhere(g, func(sq board.Square) bool { return g.Rank(sq) == 0 })
	r.west = narrowWhere(g, func(sq board.Square) bool { return g.File(sq) > 0 })
	r.east = narrowWhere(g, func(sq board.Square) bool { return g.File(sq) < g.Files-1 })
	for c := board.White; c <= board.Black; c++ {
		r.farHalf[c] = narrowWhere(g, func(sq board.Square) bool { return 2*g.RelativeRank(c, g.Rank(sq)) >= g.Ranks })
		r.centre[c] = narrowWhere(g, func(sq board.Square) bool { return s.isCentre(c, sq) })
	}
	for king := range g.Squares() {
		r.ring[king] = narrowWhere(g, func(sq board.Square) bool { return s.distance(sq, king) == 1 })
		r.near[king] = narrowWhere(g, func(sq board.Square) bool { return s.distance(sq, king) <= nearKing })
		r.front[king] = narrowWhere(g, func(sq board.Square) bool { return s.distance(sq, board.Square(s.file[king])) <= 1 }).and(r.firstRank)
	}
}

func narrowWhere(g board.Geometry, holds func(board.Square) bool) (squares narrow) {
	for sq := range g.Squares() {
		if holds(sq) {
			squares = squares.with(sq)
		}
	}
	return squares
}

// A narrowFinder holds one position's features while they are found.
type narrowFinder struct {
	Scheme
	narrowRegions
	narrowCore
	narrowLandmarks
	findings
	state    *board.State
	occupied narrow
	armies   [2]narrowArmy
}

func newNarrowFinder(scheme *Scheme) *narrowFinder {
	s := &narrowFinder{Scheme: *scheme}
	s.find(scheme)
	if s.compile(); s.isDetailed() {
		s.survey(scheme)
	}
	return s
}

func (s *narrowFinder) features() []int32 {
	s.length = 0
	s.muster(board.White)
	s.muster(board.Black)
	s.officers(board.White)
	s.officers(board.Black)
	for c := board.White; c <= board.Black; c++ {
		s.targets(c)
		s.pawns(c)
		if s.armies[c].king != board.NoSquare {
			s.king(c)
			s.findChecks(c)
			s.checks(c.Other())
		}
	}
	if s.isDetailed() {
		s.details()
	}
	return s.found[:s.length]
}

func (s *narrowFinder) beside(squares narrow) narrow {
	return squares.and(s.west).down(1).or(squares.and(s.east).up(1))
}

func (s *narrowFinder) muster(c board.Color) {
	s.enlist(c)
	a := &s.armies[c&1]
	var none narrow
	for class := range s.kingClass {
		a.byClass[class%maxClasses] = none
	}
	pushed := s.forward(a.pawns, c)
	west, east := pushed.and(s.west).down(1), pushed.and(s.east).up(1)
	a.byClass[pawnClass], a.guarded, a.wellGuarded = west.or(east), west.or(east), west.and(east)
	if s.hasStandIns {
		s.regroup(a)
	}
	a.pawnFiles, a.ring, a.near = s.files(a.pawns), none, none
	if a.king != board.NoSquare {
		a.ring, a.near = s.ring[a.king%mostSquares], s.near[a.king%mostSquares]
	}
}

// regroup takes the pieces that stand in for pawns or the king out of the officers, where the core has put them.
func (s *narrowFinder) regroup(a *narrowArmy) {
	officers := 0
	for i, sq := range a.posts[:a.officerCount] {
		switch attacks := a.reaches[i%mostSquares]; int(s.class[s.state.Board[sq&board.NoSquare]]) {
		case pawnClass:
			a.pawns, a.wellGuarded = a.pawns.with(sq), a.wellGuarded.or(a.guarded.and(attacks))
			a.guarded = a.guarded.or(attacks)
		case s.kingClass:
			if a.royals = a.royals.with(sq); a.king == board.NoSquare {
				if a.king = sq; !s.v.Captures.Explode {
					a.byKing = attacks
				}
			}
		default:
			a.posts[officers%mostSquares], a.reaches[officers%mostSquares] = sq, attacks
			officers++
		}
	}
	a.officerCount, a.byClass[pawnClass] = officers, a.guarded
}

func (s *narrowFinder) officers(c board.Color) {
	ours, theirs, side := &s.armies[c&1], &s.armies[c&1^1], &s.sides[c&1]
	closed, found := ours.pieces.or(theirs.byClass[pawnClass]), s.found[s.length:][:ours.officerCount]
	for i := range found {
		sq, attacks := ours.posts[i%mostSquares], ours.reaches[i%mostSquares]
		class := int(s.class[s.state.Board[sq&board.NoSquare]] % maxClasses)
		ours.byClass[class] = ours.byClass[class].or(attacks)
		ours.wellGuarded = ours.wellGuarded.or(ours.guarded.and(attacks))
		ours.guarded = ours.guarded.or(attacks)
		found[i] = side.officer(class, attacks.less(closed).len(), attacks.and(theirs.ring).len(), theirs.near.has(sq), ours.pawnFiles.has(sq))
	}
	s.length += len(found)
	ours.all, ours.twice = ours.guarded.or(ours.byKing), ours.wellGuarded.or(ours.guarded.and(ours.byKing))
}

func (s *narrowFinder) targets(c board.Color) {
	ours, theirs := &s.armies[c&1], &s.armies[c&1^1]
	for left := ours.pieces.and(theirs.all).less(ours.royals); left.some() != 0; left = left.rest() {
		sq, attacker, unseen := left.first(), 0, 1
		for _, attacked := range theirs.byClass[:s.kingClass] {
			unseen &^= attacked.has(sq)
			attacker += unseen
		}
		s.add(s.sides[c&1].target(int(s.class[s.state.Board[sq]]), attacker, theirs.twice.has(sq), ours.all.has(sq)+ours.twice.has(sq)))
	}
}

func (s *narrowFinder) pawns(c board.Color) {
	ours, theirs, side := &s.armies[c&1], &s.armies[c&1^1], &s.sides[c&1]
	pushed := s.forward(ours.pawns, c)
	s.add(side.control(ours.all.and(s.farHalf[c&1]).len(), ours.all.and(s.centre[c&1]).len(), pushed.less(s.occupied).len()))
	if ours.passed = ours.pawns; ours.pawns.some() == 0 {
		return
	}
	behind, barred := s.ahead(ours.pawns, c^1), s.ahead(theirs.pawns, c^1)
	linked := ours.pawns.and(s.beside(ours.pawns).or(ours.byClass[pawnClass]))
	s.add(side.structure(ours.pawns.less(s.beside(ours.pawnFiles)).len(), ours.pawns.and(behind).len(), linked.len()))
	ours.passed = s.forward(ours.pawns.less(behind.or(barred).or(s.beside(barred))), c)
	for left := ours.passed; left.some() != 0; left = left.rest() {
		next := left.first()
		stop := max(theirs.all.has(next), 2*s.occupied.has(next))
		s.add(side.passer(int(s.toPromotion[c&1][next%mostSquares]), stop, s.distance(next, theirs.king), s.distance(next, ours.king)))
	}
}

func (s *narrowFinder) king(c board.Color) {
	ours, theirs, side := &s.armies[c&1], &s.armies[c&1^1], &s.sides[c&1]
	free, shield := ours.ring.less(ours.pieces.or(theirs.all)).len(), ours.ring.and(ours.pawns).len()
	s.add(side.king(free, shield, ours.ring.and(ours.pieces).len()-shield, s.front[ours.king%mostSquares].less(ours.pawnFiles).len()))
	for left := ours.ring.and(theirs.all); left.some() != 0; left = left.rest() {
		sq := left.first()
		defenders, occupant := ours.guarded.has(sq)+ours.wellGuarded.has(sq), 2*s.occupied.has(sq)-ours.pieces.has(sq)
		s.add(side.ringSquare(s.bearing(c, ours.king, sq), theirs.twice.has(sq), defenders, occupant))
	}
}

func (s *narrowFinder) checks(c board.Color) {
	ours, theirs, side := &s.armies[c&1], &s.armies[c&1^1], &s.sides[c&1]
	// A square that only the king defends is safe for a piece that has a helper.
	riskyMoves := theirs.all.less(ours.twice.less(theirs.guarded))
	if !s.drops {
		for class := 1; class < s.kingClass; class++ {
			moves := theirs.checksFrom[class%maxClasses].and(ours.byClass[class%maxClasses]).less(ours.pieces)
			s.addIf(moves.some(), side.check(class, 1+moves.less(riskyMoves).some(), 0, 0))
		}
		return
	}
	riskyDrops := theirs.all.less(ours.all.less(theirs.guarded)).or(s.occupied)
	for class := range s.kingClass {
		from, dropped := theirs.checksFrom[class%maxClasses], int(s.dropped[class%maxClasses])
		moves, drops := from.and(ours.byClass[class%maxClasses]).less(ours.pieces), from.less(riskyDrops)
		byMove := (moves.some() + moves.less(riskyMoves).some()) * min(class, 1)
		byDrop := (drops.some() + drops.and(theirs.ring).some()) * dropped
		held := min(int(s.state.Hand[board.NewPiece(c, s.kinds[class%maxClasses])]), dropped)
		s.addIf(min(byMove|byDrop, 1), side.check(class, byMove, byDrop, held))
	}
}

func (s *narrowFinder) advise(advice *Advice) {
	c := s.state.Side&1 ^ 1
	theirs := &s.armies[c]
	s.muster(c)
	for i, attacks := range theirs.reaches[:theirs.officerCount] {
		class := s.class[s.state.Board[theirs.posts[i%mostSquares]&board.NoSquare]] % maxClasses
		theirs.byClass[class] = theirs.byClass[class].or(attacks)
	}
	var none, lower narrow
	if theirs.king != board.NoSquare {
		s.findChecks(c)
	}
	for class := range s.kingClass {
		checks := theirs.checksFrom[class%maxClasses]
		if theirs.king == board.NoSquare {
			checks = none
		}
		advice.classes[class%maxClasses] = classAdvice{lower.asSet(), checks.asSet()}
		lower = lower.or(theirs.byClass[class%maxClasses])
	}
	advice.guarded = lower.asSet()
}
