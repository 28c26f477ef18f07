package eval

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/piecevalue"
)

// A mover is what a kind can do towards mating a bare king. Its worth says little about that: a silver and a fers
// mate, and two knights do not.
type mover struct {
	// A colourbound piece never changes the colour of its square. A switcher always does, in one leap, so it can never lose a move.
	colourbound, switcher bool
	// A major piece mates with its king's help alone, since it attacks two squares side by side, on a rank and on a file.
	major bool
	// A feeble piece attacks no more than four squares, unless it finds a screen.
	feeble bool
}

func moverOf(steps []variants.Step) mover {
	all := func(holds func(variants.Step) bool) bool {
		return steps != nil && !slices.ContainsFunc(steps, func(s variants.Step) bool { return !holds(s) })
	}
	attacked := map[[2]int]bool{}
	for _, s := range steps {
		for n := 1; n <= min(s.Range, 2) && s.Captures && s.Hop == variants.NoHop; n++ {
			attacked[[2]int{n * s.Right, n * s.Forward}] = true
		}
	}
	var onRank, onFile bool
	for at := range attacked {
		onRank, onFile = onRank || attacked[[2]int{at[0] + 1, at[1]}], onFile || attacked[[2]int{at[0], at[1] + 1}]
	}
	m := mover{
		colourbound: all(func(s variants.Step) bool { return (s.Right+s.Forward)%2 == 0 }),
		switcher:    all(func(s variants.Step) bool { return (s.Right+s.Forward)%2 != 0 && s.Range == 1 }) && len(steps) <= 8,
		feeble:      len(attacked) <= 4,
	}
	m.major = onRank && onFile && !m.colourbound
	return m
}

// An army is the part that each kind plays in an ending.
type army struct {
	v            *variants.Variant
	values       *piecevalue.Table
	kings, pawns board.KindSet
	movers       [board.MaxKinds]mover
}

func armyOf(v *variants.Variant) army {
	a := army{v: v, values: piecevalue.For(v), kings: v.RoyalKinds(), pawns: piecevalue.Pawns(v)}
	for kind := range v.Kinds.All() {
		a.movers[kind] = moverOf(v.Pieces[kind].Steps)
	}
	return a
}

// A force is one side's men in an ending.
type force struct {
	king               board.Square
	material, officers int
	kinds              board.KindSet
	// switchers counts those of one kind.
	switchers int
	// A nimble officer is neither feeble nor tied to the squares' colours.
	major, nimble, feeble bool
	// colours has a bit for each colour of square that its officers can reach, and pawnFiles one for each file with a pawn.
	colours, pawnFiles uint
}

const bothColours = 3

// colourOf returns the bit of a square's colour.
func colourOf(g board.Geometry, sq board.Square) uint { return 1 << ((g.File(sq) + g.Rank(sq)) % 2) }

func (a *army) forces(s *board.State) [2]force {
	g := a.v.Board
	forces := [2]force{{king: board.NoSquare}, {king: board.NoSquare}}
	for i, p := range s.Board[:g.Size()] {
		sq, f, kind := board.Square(i), &forces[p.Color()&1], p.Kind()
		switch m := a.movers[kind]; {
		case p == board.NoPiece || p == board.Wall:
		case a.kings.Has(kind):
			f.king = sq
		case a.pawns.Has(kind):
			f.pawnFiles |= 1 << g.File(sq)
		default:
			f.material, f.officers, f.kinds = f.material+a.values.Middlegame[kind], f.officers+1, f.kinds|board.Kinds(kind)
			f.major, f.feeble, f.nimble = f.major || m.major, f.feeble || m.feeble, f.nimble || m == mover{}
			if f.colours |= colourOf(g, sq); !m.colourbound {
				f.colours = bothColours
			}
			if m.switcher {
				f.switchers = int(s.Count[p])
			}
		}
	}
	return forces
}

// mates reports whether the officers can as a rule force mate on a bare king.
func (f *force) mates() bool {
	pair := f.officers == 2 && f.switchers < 2 && (f.nimble || !f.feeble)
	return f.major || f.colours == bothColours && (pair || f.officers > 2)
}
