// Package nnue is a small, quantised network that is updated as pieces come and go.
//
// Each side sees the position as a set of features. Their rows are summed into one
// hidden layer; the two sides' units, mover first, are clipped, squared and weighed into
// one score. A linear term for each feature runs beside that, and carries material.
//
// The state that a variant's rules keep, and in most networks what the pieces attack, are found
// anew for each position. The threat features have no linear terms.
//
// This package may change in any release.
package nnue

import (
	"slices"
	"sync"

	"github.com/mce/mce/board"
	"github.com/mce/mce/eval/threats"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/piecevalue"
)

// Further pieces in hand, and further checks to go, share the last feature.
const (
	handFeatures  = 8
	checkFeatures = 4
)

// Layout numbers a variant's features. There is a plane for each kind of own and enemy
// piece, and for walls: its squares, then the first, second and later pieces in hand.
// After the planes come the checks that each side needs, and, where the sides differ, being Black.
// Then comes the state of the rules, and last the threat features, if any.
//
// Among four players there is a plane for each seat's pieces, and each player sees the board turned to their own seat.
type Layout struct {
	// Inputs is the number of features, and Linear the number before the threat features.
	Inputs, Linear int
	// Threats is nil in a plain layout.
	Threats *threats.Scheme
	Sight   Sight
	Edition int32
	// Opposite gives the same feature as the other side sees it; BlackOnly has none.
	// Mirror gives it with the files reversed, and is nil if the rules mind.
	Opposite, Mirror []int32
	// BlackOnly is the feature that only Black's view has, or -1.
	BlackOnly int32

	v      *variants.Variant
	planes [board.MaxColors][256]int32
	places [board.MaxColors][board.NoSquare + 1]int32
	checks int32
	gauges []gauge
	marks  int32
}

// Edition numbers the choice of inputs. The first has no state of the rules, knows only the orthodox pawn
// and king, and flips the board for Black where it should turn it.
const Edition = 2

// Sight is how much a network is told of a position. Each step makes it slower and wiser.
type Sight int

// Each sight has the features of the one before, and more.
const (
	// Plain is the pieces and the state of the rules.
	Plain Sight = iota
	// Threats adds what the pieces attack.
	Threats
	// Details adds pins, outposts, the kings' surroundings and the balance of material.
	Details
)

// layouts holds a variant's layouts by edition and sight.
type layouts [Edition][Details + 1]func() *Layout

// Covers reports whether v can have a network: every player must be able to see the board as White does.
func Covers(v *variants.Variant) bool {
	return v.Players() == 2 || v.Players() == board.MaxColors && v.Board.Files == v.Board.Ranks
}

// LayoutOf returns the features of v. They are plain where threat features do not cover v.
func LayoutOf(v *variants.Variant, sight Sight) *Layout { return layoutOf(v, Edition, sight) }

func layoutOf(v *variants.Variant, edition int32, sight Sight) *Layout {
	if !threats.Covers(v) {
		sight = Plain
	}
	return variants.Compiled(v, func(v *variants.Variant) *layouts {
		all := &layouts{}
		for i := range all {
			for sight := range Details + 1 {
				all[i][sight] = sync.OnceValue(func() *Layout { return newLayout(v, int32(i+1)).widenedTo(sight) })
			}
		}
		return all
	})[edition-1][sight]()
}

// widenedTo adds the threat features of a sight to a plain layout. The first edition has no details.
func (l *Layout) widenedTo(sight Sight) *Layout {
	switch {
	case sight == Plain:
		return l
	case l.Edition == 1:
		l.Sight, l.Threats = Threats, threats.Orthodox(l.v)
	case sight == Threats:
		l.Sight, l.Threats = Threats, threats.For(l.v)
	default:
		l.Sight, l.Threats = Details, threats.Detailed(l.v)
	}
	l.Inputs += l.Threats.Inputs
	for feature := range l.Threats.Inputs {
		if l.Opposite = append(l.Opposite, int32(l.Linear+l.Threats.Opposite(feature))); l.Mirror != nil {
			l.Mirror = append(l.Mirror, int32(l.Linear+feature))
		}
	}
	return l
}

func newLayout(v *variants.Variant, edition int32) *Layout {
	l := &Layout{v: v, BlackOnly: -1, Edition: edition}
	planeSize, next := l.numberPlaces(), int32(0)
	alike := !v.Goal.Reply && (edition == 1 ||
		v.Tiebreak.Rule == variants.TiesStand && !v.Endings.RepetitionForWhite && v.Turns.Steps[0] == v.Turns.Steps[1])
	players := board.Color(v.Players())
	for kind := range planeKinds(v).All() {
		for later := range players {
			for _, k := range []board.Kind{kind, v.Pieces[kind].Twin} {
				for c := board.White; c < players && k != board.NoKind; c++ {
					l.planes[c][board.NewPiece((c+later)%players, k)] = next
				}
			}
			next += planeSize
		}
		alike = alike && v.StartCount(board.NewPiece(board.White, kind)) == v.StartCount(board.NewPiece(board.Black, kind))
	}
	if v.Dialect.Walls {
		l.planes[board.White][board.Wall], l.planes[board.Black][board.Wall] = next, next
		next += planeSize
	}
	if l.checks = next; v.Royalty.CountsChecks {
		next += 2 * checkFeatures
	}
	if !alike && players == 2 {
		l.BlackOnly, next = next, next+1
	}
	if edition > 1 && players == 2 {
		next = l.numberState(next)
	}
	l.Inputs, l.Linear = int(next), int(next)
	l.findSymmetries()
	return l
}

// planeKinds returns the kinds with planes of their own. The promoted face of a shogi piece
// has one, since its captor gets less than it moves as.
func planeKinds(v *variants.Variant) board.KindSet {
	kinds := v.BaseKinds()
	for kind := range v.Kinds.All() {
		if v.Pieces[kind].Promoted {
			kinds |= board.Kinds(kind)
		}
	}
	return kinds
}

func (l *Layout) numberPlaces() (planeSize int32) {
	g := l.v.Board
	if l.v.Players() > 2 {
		for sq := range g.Squares() {
			file, rank := g.File(sq), g.Rank(sq)
			for c := range l.places {
				l.places[c][sq] = int32(rank*g.Files + file)
				file, rank = g.Ranks-1-rank, file
			}
		}
		return int32(g.Files * g.Ranks)
	}
	// In a race to the same rank, Black looks at the board from White's side.
	sameWay := !l.v.Kinds.Has(board.Pawn) && l.v.HasGoal() && l.v.Goal.Region[board.White] == l.v.Goal.Region[board.Black]
	turns := l.Edition > 1 && !sameWay && !movesMirror(l.v)
	for sq := range g.Squares() {
		for c := board.White; c <= board.Black; c++ {
			file, rank := g.File(sq), g.Rank(sq)
			if !sameWay {
				rank = g.RelativeRank(c, rank)
			}
			if turns && c == board.Black {
				file = g.Files - 1 - file
			}
			l.places[c][sq] = int32(rank*g.Files + file)
		}
	}
	if planeSize = int32(g.Files * g.Ranks); l.v.Dialect.HandOrder == nil {
		return planeSize
	}
	for slot := board.FirstHandSlot; slot < board.NoSquare; slot++ {
		place := planeSize + min(int32(slot-board.FirstHandSlot), handFeatures-1)
		l.places[board.White][slot], l.places[board.Black][slot] = place, place
	}
	return planeSize + handFeatures
}

// Feature returns how a side sees a piece on a square or in a hand slot.
func (l *Layout) Feature(view board.Color, p board.Piece, sq board.Square) int32 {
	return l.planes[view%board.MaxColors][p] + l.places[view%board.MaxColors][sq&board.NoSquare]
}

func (l *Layout) checkFeature(view, c board.Color, left uint8) int32 {
	return l.checks + int32(view^c)*checkFeatures + int32(min(max(left, 1), checkFeatures)-1)
}

// Each calls visit for every piece on every square and in every hand slot that has a feature.
func (l *Layout) Each(visit func(board.Piece, board.Square)) {
	var pieces []board.Piece
	for kind := range planeKinds(l.v).All() {
		for c := range board.Color(l.v.Players()) {
			pieces = append(pieces, board.NewPiece(c, kind))
		}
	}
	if l.v.Dialect.Walls {
		pieces = append(pieces, board.Wall)
	}
	squares := slices.Collect(l.v.Board.Squares())
	for i := board.Square(0); i < handFeatures && l.v.Dialect.HandOrder != nil; i++ {
		squares = append(squares, board.FirstHandSlot+i)
	}
	for _, p := range pieces {
		for _, sq := range squares {
			visit(p, sq)
		}
	}
}

// Features appends the features of a position as one side sees it, but for the threat features.
func (l *Layout) Features(features []int32, s *board.State, view board.Color) []int32 {
	if features = l.placedFeatures(features, s, view); l.v.Players() == 2 {
		features = l.stateFeatures(features, s, view)
	}
	if view == board.Black && l.BlackOnly >= 0 {
		features = append(features, l.BlackOnly)
	}
	return features
}

// placedFeatures appends the features that are kept up as moves are made.
func (l *Layout) placedFeatures(features []int32, s *board.State, view board.Color) []int32 {
	for sq, p := range s.Board[:l.v.Board.Size()] {
		if p != board.NoPiece && (p != board.Wall || l.v.Dialect.Walls) {
			features = append(features, l.Feature(view, p, board.Square(sq)))
		}
	}
	for c := board.White; c <= board.Black; c++ {
		for _, kind := range l.v.Dialect.HandOrder {
			p := board.NewPiece(c, kind)
			for n := range board.Square(s.Hand[p]) {
				features = append(features, l.Feature(view, p, board.FirstHandSlot+n))
			}
		}
		if l.v.Royalty.CountsChecks {
			features = append(features, l.checkFeature(view, c, s.ChecksLeft[c]))
		}
	}
	return features
}

// Priors returns what each feature with a linear term is worth before any training, in centipawns.
func (l *Layout) Priors() []int {
	priors, values := make([]int, l.Linear), piecevalue.For(l.v)
	set := func(feature int32, worth int) { priors[feature], priors[l.Opposite[feature]] = worth, -worth }
	king, sheds := piecevalue.King(l.v), l.v.Extinction.Verdict == variants.Win
	l.Each(func(p board.Piece, sq board.Square) {
		if p != board.Wall && p.Color() == board.White && p.Kind() != king && !sheds {
			set(l.Feature(board.White, p, sq), int(values.Exchange[p]))
		}
	})
	for i, worth := range [checkFeatures]int{450, 200, 80, 0} {
		if l.v.Royalty.CountsChecks {
			set(l.checks+int32(i), worth)
		}
	}
	for _, g := range l.gauges {
		for level, worth := range g.priors {
			set(g.first+int32(level), worth)
		}
	}
	return priors
}
