package threats

import (
	"cmp"
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/piecevalue"
)

// Pieces are known by class. The pawn is 0, the officers follow in the order of their reach,
// and the king is last. In a game of very many kinds, the strongest share a class.
const (
	pawnClass  = 0
	maxClasses = 16
)

// Scheme numbers the features of one variant: White's, and then the same for Black.
type Scheme struct {
	// Inputs is the number of features.
	Inputs int

	v     *variants.Variant
	grids [][]axis
	sides [2]side

	class     [256]uint8
	kingClass int
	// hasStandIns is set if some pawn or king is not one to the cores.
	hasStandIns bool
	// kinds has one kind for each class, or NoKind.
	kinds [maxClasses]board.Kind
	// dropped is 1 for the classes that can be dropped, and drops set if there are any.
	dropped [maxClasses]uint8
	drops   bool
	// riders holds the classes that ride along ranks and files, and along diagonals.
	riders [2][]int
	// bishopClass is the strongest that is bound to one colour, or pawnClass.
	bishopClass int

	file, rank [mostSquares]int8
	spot       [mostSquares]uint8
	// toPromotion is the steps that a pawn needs, by the square ahead of it.
	toPromotion [2][mostSquares]int8
}

// For returns the scheme of a variant that is covered.
func For(v *variants.Variant) *Scheme {
	return variants.Compiled(v, func(v *variants.Variant) *Scheme { return newScheme(v, piecevalue.Pawns(v), piecevalue.King(v), false) })
}

// Detailed returns a scheme that has further families. They take longer to find, and many more games to learn.
func Detailed(v *variants.Variant) *Scheme {
	return newScheme(v, piecevalue.Pawns(v), piecevalue.King(v), true)
}

// Orthodox returns the scheme of the first edition's networks, to which no piece stands in for a pawn or king.
func Orthodox(v *variants.Variant) *Scheme {
	king := board.NoKind
	if royals := v.RoyalKinds(); royals != 0 {
		king = royals.First()
	}
	return newScheme(v, v.Kinds&board.Kinds(board.Pawn), king, false)
}

func newScheme(v *variants.Variant, pawns board.KindSet, king board.Kind, detailed bool) *Scheme {
	s := &Scheme{v: v, hasStandIns: pawns&^board.Kinds(board.Pawn) != 0 || king != board.NoKind && !v.RoyalKinds().Has(king)}
	s.classify(pawns, king)
	for sq := range v.Board.Squares() {
		s.file[sq], s.rank[sq] = int8(v.Board.File(sq)), int8(v.Board.Rank(sq))
		s.spot[sq] = uint8(v.Board.Rank(sq)*spotStride + v.Board.File(sq))
		s.toPromotion[board.White][sq], s.toPromotion[board.Black][sq] = s.stepsToPromote(board.White, sq), s.stepsToPromote(board.Black, sq)
	}
	if s.grids = s.findGrids(); detailed {
		s.grids = append(s.grids, s.detailGrids()...)
		s.findRoles()
	}
	for c := range s.sides {
		s.sides[c].attackerClasses = s.kingClass + 1
		for family, axes := range s.grids {
			s.sides[c].first[family] = s.Inputs
			s.Inputs += cells(axes)
		}
	}
	return s
}

func cells(axes []axis) int {
	n := 1
	for _, a := range axes {
		n *= a.size
	}
	return n
}

func (s *Scheme) classify(pawns board.KindSet, king board.Kind) {
	v := s.v
	var kinds []board.Kind
	for kind := range v.Kinds.All() {
		if p := &v.Pieces[kind]; !pawns.Has(kind) && kind != king && (p.Base == kind || p.Promoted) {
			kinds = append(kinds, kind)
		}
	}
	slices.SortStableFunc(kinds, func(a, b board.Kind) int { return cmp.Compare(s.reach(a), s.reach(b)) })
	// There is a class of officers even without any, so that no axis is empty.
	s.kingClass = min(1+max(1, len(kinds)), maxClasses-1)
	for i, kind := range kinds {
		s.enrol(kind, min(1+i, s.kingClass-1))
	}
	if king != board.NoKind {
		s.enrol(king, s.kingClass)
	}
	for _, kind := range slices.Backward(slices.Collect(pawns.All())) {
		s.enrol(kind, pawnClass)
	}
}

func (s *Scheme) enrol(kind board.Kind, class int) {
	s.kinds[class] = kind
	if s.v.Drops.Allowed && slices.Contains(s.v.Dialect.HandOrder, kind) {
		s.dropped[class], s.drops = 1, true
	}
	for _, k := range []board.Kind{kind, s.v.Pieces[kind].Twin} {
		for c := board.White; c <= board.Black && k != board.NoKind; c++ {
			s.class[board.NewPiece(c, k)] = uint8(class)
		}
	}
}

// reach adds up the squares that a kind attacks from each square of an empty board.
func (s *Scheme) reach(kind board.Kind) (total int) {
	g := s.v.Board
	for sq := range g.Squares() {
		for _, step := range s.v.Pieces[kind].Steps {
			for n := 1; step.Captures && n <= step.Range && g.Contains(g.File(sq)+n*step.Right, g.Rank(sq)+n*step.Forward); n++ {
				total++
			}
		}
	}
	return total
}

func (s *Scheme) stepsToPromote(c board.Color, next board.Square) (steps int8) {
	g := s.v.Board
	// A stand-in that cannot promote is bound for the far edge.
	hasZone := !s.hasStandIns || s.v.Promotion.Choices[c]|s.v.TurningKinds() != 0
	for steps = 1; steps < stepsLeft && next != board.NoSquare && (!hasZone || !s.v.Promotion.Zone[c].Has(g, next)); steps++ {
		next = g.Offset(next, c, 0, 1)
	}
	return steps
}

// isCentre reports whether c should control sq: the other side's goal if it has one, and else the middle.
func (s *Scheme) isCentre(c board.Color, sq board.Square) bool {
	g := s.v.Board
	if s.v.HasGoal() {
		return s.v.Goal.Region[c^1].Has(g, sq)
	}
	isMiddle := func(i, of int) bool { return i == of/2 || i == (of-1)/2 }
	return isMiddle(g.File(sq), g.Files) && isMiddle(g.Rank(sq), g.Ranks)
}

// distance counts king steps. It is far to a king that is not there.
func (s *Scheme) distance(sq, king board.Square) int {
	if king == board.NoSquare {
		return board.MaxSide
	}
	files, ranks := s.file[sq%mostSquares]-s.file[king%mostSquares], s.rank[sq%mostSquares]-s.rank[king%mostSquares]
	return int(max(files, -files, ranks, -ranks))
}

// Opposite returns the same feature for the other side.
func (s *Scheme) Opposite(feature int) int { return (feature + s.Inputs/2) % s.Inputs }

// A cell is a feature taken apart.
type cell struct {
	side, family int
	places       []int
}

func (s *Scheme) cell(feature int) cell {
	c := cell{side: 2 * feature / s.Inputs, family: len(s.grids) - 1}
	for s.sides[c.side].first[c.family] > feature {
		c.family--
	}
	axes, rest := s.grids[c.family], feature-s.sides[c.side].first[c.family]
	c.places = make([]int, len(axes))
	for i, a := range slices.Backward(axes) {
		c.places[i], rest = rest%a.size, rest/a.size
	}
	return c
}

// A Trait is something that several features have in common.
type Trait struct {
	side, family int
	// lead is the place on the first axis, and place that on another. Either may be anyPlace.
	lead, axis, place int
}

const anyPlace = -1

// Traits returns what a feature has in common with others, so that a rare one can learn from them.
func (s *Scheme) Traits(feature int) []Trait {
	c := s.cell(feature)
	traits := []Trait{{c.side, c.family, c.places[0], 0, anyPlace}}
	for i, place := range c.places[1:] {
		traits = append(traits, Trait{c.side, c.family, c.places[0], 1 + i, place}, Trait{c.side, c.family, anyPlace, 1 + i, place})
	}
	return traits
}

// Counterparts returns, for each feature, the one of another scheme that is most like it, or -1 for a detail that it lacks.
// likest gives the other variant's kind for one of this.
func (s *Scheme) Counterparts(other *Scheme, likest func(board.Kind) board.Kind) []int32 {
	var classes [maxClasses]int
	for class, kind := range s.kinds[:s.kingClass] {
		if class != pawnClass {
			classes[class] = max(1, min(int(other.class[board.NewPiece(board.White, likest(kind))]), other.kingClass-1))
		}
	}
	classes[s.kingClass] = other.kingClass
	counterparts := make([]int32, s.Inputs)
	for feature := range counterparts {
		c, index := s.cell(feature), 0
		if c.family >= len(other.grids) {
			counterparts[feature] = -1
			continue
		}
		for i, a := range other.grids[c.family] {
			place := c.places[i]
			if a.first != notClasses {
				place = classes[place+a.first] - a.first
			}
			index = index*a.size + place
		}
		counterparts[feature] = int32(other.sides[c.side].first[c.family] + index)
	}
	return counterparts
}
