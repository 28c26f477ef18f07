package threats

import (
	"github.com/mce/mce/board"
)

// This file is the part of the finder that only a detailed scheme needs. It is copied as sets.go is.
//go:generate go run ./widen details.go details_wide.go

// narrowLandmarks are the fixed sets that the details need.
type narrowLandmarks struct {
	// crosses are the rank and file through a square, and saltires its diagonals.
	crosses, saltires [mostSquares]narrow
	// within is what a king reaches from a square in one step, in two, and so on.
	within [mostSquares][walks - 1]narrow
	dark   narrow
	wings  [2]narrow
}

func (r *narrowLandmarks) survey(s *Scheme) {
	g := s.v.Board
	r.dark = narrowWhere(g, func(sq board.Square) bool { return (g.File(sq)+g.Rank(sq))%2 == 0 })
	r.wings[0] = narrowWhere(g, func(sq board.Square) bool { return g.File(sq) < g.Files/2-1 })
	r.wings[1] = narrowWhere(g, func(sq board.Square) bool { return g.Files-1-g.File(sq) < g.Files/2-1 })
	for from := range g.Squares() {
		file, rank := g.File(from), g.Rank(from)
		for i := range r.within[from] {
			r.within[from][i] = narrowWhere(g, func(sq board.Square) bool { return s.distance(sq, from) <= i+1 })
		}
		r.crosses[from] = narrowWhere(g, func(sq board.Square) bool { return g.File(sq) == file || g.Rank(sq) == rank })
		r.saltires[from] = narrowWhere(g, func(sq board.Square) bool {
			return g.File(sq)-file == g.Rank(sq)-rank || g.File(sq)-file == rank-g.Rank(sq)
		})
	}
}

func (s *narrowFinder) details() {
	s.posts(board.White)
	s.posts(board.Black)
	for c := board.White; c <= board.Black; c++ {
		s.material(c)
		s.tension(c)
		s.runs(c)
		s.pins(c)
		s.colours(c)
		s.weaknesses(c)
		if s.armies[c].king != board.NoSquare {
			s.neighbours(c)
			s.errands(c)
		}
	}
}

// posts also sorts the officers by class, for the families that follow.
func (s *narrowFinder) posts(c board.Color) {
	ours, theirs, side := &s.armies[c&1], &s.armies[c&1^1], &s.sides[c&1]
	clear(ours.placed[:s.kingClass])
	exposed := s.beside(s.ahead(theirs.pawns, c^1).and(s.squares))
	closed, found := ours.pieces.or(theirs.byClass[pawnClass]).or(theirs.all.less(ours.twice)), s.found[s.length:][:ours.officerCount]
	for i := range found {
		sq := ours.posts[i%mostSquares]
		class := int(s.class[s.state.Board[sq&board.NoSquare]] % maxClasses)
		ours.placed[class] = ours.placed[class].with(sq)
		backing := ours.all.has(sq) + ours.byClass[pawnClass].has(sq)
		found[i] = side.post(class, 1-exposed.has(sq), theirs.pawnFiles.has(sq), backing, ours.reaches[i%mostSquares].less(closed).len())
	}
	s.length += len(found)
}

func (s *narrowFinder) material(c board.Color) {
	ours, theirs, side := &s.armies[c&1], &s.armies[c&1^1], &s.sides[c&1]
	pawns := ours.pawns.len()
	s.add(side.force(ours.officerCount, pawns))
	for class := 1; class < s.kingClass; class++ {
		if more := ours.placed[class%maxClasses].len() - theirs.placed[class%maxClasses].len(); more > 0 {
			s.add(side.surplus(class, more, ours.officerCount-theirs.officerCount, pawns-theirs.pawns.len()))
		}
	}
}

func (s *narrowFinder) tension(c board.Color) {
	ours, theirs := &s.armies[c&1], &s.armies[c&1^1]
	pushed, lost := s.forward(ours.pawns, c).less(s.occupied), theirs.byClass[pawnClass].or(theirs.all.less(ours.all))
	forked := s.beside(s.forward(pushed.less(lost), c)).and(theirs.pieces).less(theirs.pawns)
	unguarded := ours.pieces.less(ours.pawns.or(ours.royals).or(ours.all))
	contested := ours.all.and(theirs.all).less(theirs.byClass[pawnClass].or(theirs.twice.less(ours.twice)))
	s.add(s.sides[c&1].tension(count(s.state.Side == c), unguarded.len(), contested.len(), forked.len(), pushed.and(theirs.byClass[pawnClass]).some()))
}

func (s *narrowFinder) runs(c board.Color) {
	ours, theirs := &s.armies[c&1], &s.armies[c&1^1]
	var none narrow
	for left := ours.passed; left.some() != 0; left = left.rest() {
		next := left.first()
		way := s.ahead(none.with(next), c).and(s.squares).with(next)
		help := ours.all.has(next) + 1 - way.less(ours.all).some()
		linked := max(ours.byClass[pawnClass].has(next), s.forward(ours.byClass[pawnClass], c).has(next))
		s.add(s.sides[c&1].run(int(s.toPromotion[c&1][next%mostSquares]), way.and(theirs.all.or(theirs.pieces)).len(), help, linked, 1-s.west.and(s.east).has(next)))
	}
}

func (s *narrowFinder) pins(c board.Color) {
	ours, theirs := &s.armies[c&1], &s.armies[c&1^1]
	var riders [2]narrow
	for diagonal, classes := range &s.riders {
		for _, class := range classes {
			riders[diagonal] = riders[diagonal].or(theirs.placed[class%maxClasses])
		}
	}
	strongest := (s.kingClass - 1) % maxClasses
	if ours.king != board.NoSquare {
		s.pinsTo(c, ours.king, 0, s.aimedAt(ours.king, riders[0], riders[1]))
	}
	// With more, none is a prize, and the lines to them all could outgrow the list of features.
	if ours.placed[strongest].len() > 2 {
		return
	}
	for left := ours.placed[strongest]; left.some() != 0; left = left.rest() {
		s.pinsTo(c, left.first(), 1, s.aimedAt(left.first(), riders[0], riders[1]).less(theirs.placed[strongest]))
	}
}

func (s *narrowFinder) aimedAt(sq board.Square, straight, diagonal narrow) narrow {
	return s.crosses[sq%mostSquares].and(straight).or(s.saltires[sq%mostSquares].and(diagonal))
}

// pinsTo looks along the riders' lines to c's king, or to one of c's strongest officers.
func (s *narrowFinder) pinsTo(c board.Color, sq board.Square, isOfficer int, riders narrow) {
	ours, theirs := &s.armies[c&1], &s.armies[c&1^1]
	for ; riders.some() != 0; riders = riders.rest() {
		rider := int(s.class[s.state.Board[riders.first()]])
		screens := s.between(sq, riders.first()).and(s.occupied)
		s.add(s.sides[c&1^1].aim(rider, screens.len(), isOfficer, count(s.file[sq%mostSquares] == s.file[riders.first()%mostSquares])))
		// A lance may face the other way.
		if screens.rest().some() == 0 && screens.and(theirs.byClass[rider%maxClasses]).less(ours.royals.or(theirs.royals)).some() != 0 {
			screen := screens.first()
			s.add(s.sides[c&1].pin(int(s.class[s.state.Board[screen]]), 2*isOfficer+count(rider == s.kingClass-1), ours.pieces.has(screen)))
		}
	}
}

// neighbours lists both sides' pieces around c's king, and sums up how he stands.
func (s *narrowFinder) neighbours(c board.Color) {
	ours, theirs := &s.armies[c&1], &s.armies[c&1^1]
	attacks := ours.near.and(theirs.all).len() + ours.near.and(theirs.twice).len()
	s.add(s.sides[c&1].exposure(attacks, ours.checksFrom[(s.kingClass-1)%maxClasses].len(), ours.near.and(ours.guarded).len()))
	s.around(ours.king, c, 0, ours.pieces.less(ours.royals).and(ours.near))
	s.around(ours.king, c^1, 1, theirs.pieces.less(theirs.royals).and(ours.near))
}

func (s *narrowFinder) around(king board.Square, owner board.Color, whose int, pieces narrow) {
	side, places, spot := &s.sides[owner&1], &places[owner&1], s.spot[king%mostSquares]
	found := s.found[s.length:][:pieces.len()]
	for i := range found {
		sq := pieces.first()
		found[i], pieces = side.neighbour(int(s.class[s.state.Board[sq]]), whose, int(places[s.spot[sq%mostSquares]-spot])), pieces.rest()
	}
	s.length += len(found)
}

func (s *narrowFinder) colours(c board.Color) {
	ours, theirs := &s.armies[c&1], &s.armies[c&1^1]
	own, rivals := ours.placed[s.bishopClass%maxClasses], theirs.placed[s.bishopClass%maxClasses]
	if own.len() != 1 {
		return
	}
	shade := s.dark
	if own.and(shade).some() == 0 {
		shade = s.squares.less(shade)
	}
	pawns := ours.pawns.and(shade)
	s.add(s.sides[c&1].colour(rivals.some()+rivals.and(shade).some(), pawns.len(), theirs.pawns.and(shade).len(), s.forward(pawns, c).and(s.occupied).len()))
}

func (s *narrowFinder) errands(c board.Color) {
	ours, theirs := &s.armies[c&1], &s.armies[c&1^1]
	pawns, loose, toPrey, toOwn := ours.pawns.or(theirs.pawns), theirs.pawns.less(theirs.byClass[pawnClass]), walks-1, walks-1
	for _, squares := range &s.within[ours.king%mostSquares] {
		toPrey, toOwn = toPrey-squares.and(loose).some(), toOwn-squares.and(ours.pawns).some()
	}
	s.add(s.sides[c&1].errand(pawns.and(s.wings[0]).some()+pawns.and(s.wings[1]).some(), toPrey, toOwn, s.distance(ours.king, theirs.king)))
}

func (s *narrowFinder) weaknesses(c board.Color) {
	ours, theirs := &s.armies[c&1], &s.armies[c&1^1]
	// No pawn can come to guard the others.
	helped := s.beside(s.ahead(ours.pawns, c).and(s.squares).or(ours.pawns))
	isolated := s.squares.less(s.beside(ours.pawnFiles))
	for left := s.forward(ours.pawns.less(helped), c); left.some() != 0; left = left.rest() {
		next := left.first()
		s.add(s.sides[c&1].weakness(isolated.has(next), int(s.toPromotion[c&1][next%mostSquares]), theirs.pawnFiles.has(next), max(theirs.byClass[pawnClass].has(next), 2*theirs.pieces.has(next))))
	}
}
