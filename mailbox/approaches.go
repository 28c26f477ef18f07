package mailbox

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// approaches are the ways in which one side can attack one square.
type approaches struct {
	leaps []leapApproach
	rays  []rayApproach
	odd   []oddApproach
}

type leapApproach struct {
	from  board.Square
	kinds board.KindSet
}

// rayApproach looks outward from the target. kinds gives, for each distance, the
// riders that reach the target from there.
type rayApproach struct {
	squares []board.Square
	kinds   []board.KindSet
}

// oddApproach is a hopper's line, seen from the target, or a lame leaper's square.
type oddApproach struct {
	squares, via []board.Square
	hop          variants.Hop
	kinds        board.KindSet
}

// An attackStep is a capturing step with all the kinds that have it.
type attackStep struct {
	variants.Step
	kinds board.KindSet
	// byDistance replaces kinds for plain riders, whose ranges may differ.
	byDistance []board.KindSet
}

func attackSteps(v *variants.Variant) (steps []attackStep) {
	for kind := range v.Kinds.All() {
		for _, step := range v.Pieces[kind].Steps {
			if !step.Captures {
				continue
			}
			reach, rides := step.Range, step.Range > 1 && step.Hop == variants.NoHop
			if step.Moves = false; rides {
				step.Range = board.MaxSide
			}
			i := slices.IndexFunc(steps, func(known attackStep) bool { return known.Step == step })
			if i < 0 {
				i, steps = len(steps), append(steps, attackStep{Step: step, byDistance: make([]board.KindSet, board.MaxSide)})
			}
			steps[i].kinds |= board.Kinds(kind)
			for distance := range reach {
				steps[i].byDistance[distance] |= board.Kinds(kind)
			}
		}
	}
	return steps
}

func (t *tables) compileApproaches(by board.Color) {
	t.approaches[by] = make([]approaches, t.v.Board.Size())
	for _, step := range attackSteps(t.v) {
		odd := step.Hop != variants.NoHop || step.Lame
		t.pinsSuffice = t.pinsSuffice && !odd
		for target := range t.v.Board.Squares() {
			a := &t.approaches[by][target]
			switch squares := t.line(target, by, -step.Right, -step.Forward, step.Range); {
			case len(squares) == 0:
			case odd:
				a.odd = append(a.odd, oddApproach{squares, t.via(squares[0], by, step.Step), step.Hop, step.kinds})
			case step.Range == 1:
				a.leaps = append(a.leaps, leapApproach{squares[0], step.kinds})
			default:
				a.rays = append(a.rays, rayApproach{squares, step.byDistance[:len(squares)]})
			}
		}
	}
}
