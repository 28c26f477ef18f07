package mailbox

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// approaches are the ways in which one side can attack one square.
type approaches struct {
	// sources strings together every line that leads outward from the target.
	sources []source
	hops    []hopApproach
	// involved holds every square on which a piece can make or block such an attack.
	// distant holds those from which an attack could be blocked.
	involved, distant board.SquareSet
}

// A source is a square from which some pieces attack the target, unless a nearer one is occupied.
type source struct {
	pieces *pieceSet
	from   board.Square
	// behind is the number of sources that a piece on this one cuts off.
	behind uint8
}

type pieceSet [256]bool

type hopApproach struct {
	squares []board.Square
	kind    variants.Hop
	kinds   board.KindSet
}

// An attackLine is a capturing direction with all the kinds that use it.
type attackLine struct {
	variants.Step
	// byDistance holds the kinds that reach one, two and more steps along it.
	byDistance []board.KindSet
}

func attackLines(v *variants.Variant) (lines []attackLine) {
	for kind := range v.Kinds.All() {
		for _, step := range v.Pieces[kind].Steps {
			if !step.Captures {
				continue
			}
			reach := step.Range
			if step.Moves = false; step.Hop == variants.NoHop {
				step.Range = 0
			}
			i := slices.IndexFunc(lines, func(known attackLine) bool { return known.Step == step })
			if i < 0 {
				i, lines = len(lines), append(lines, attackLine{Step: step})
			}
			line := &lines[i]
			line.byDistance = append(line.byDistance, make([]board.KindSet, max(0, reach-len(line.byDistance)))...)
			for distance := range reach {
				line.byDistance[distance] |= board.Kinds(kind)
			}
		}
	}
	return lines
}

func (t *tables) compileApproaches(by board.Color) {
	t.approaches[by] = make([]approaches, t.v.Board.Size())
	for _, line := range attackLines(t.v) {
		t.pinsSuffice = t.pinsSuffice && line.Hop == variants.NoHop && !line.Lame
		for target := range t.v.Board.Squares() {
			squares := t.line(target, by, -line.Right, -line.Forward, len(line.byDistance))
			// An attacker may stand on a terrain that its line could not cross.
			squares = squares[:min(len(squares), 1+len(t.untilStopped(squares, line.Step)))]
			if len(squares) == 0 || t.v.TerrainRule(line.Step, target) != variants.Open {
				continue
			}
			if via := t.via(squares[0], by, line.Step); len(t.untilStopped(via, line.Step)) == len(via) {
				t.addApproach(target, by, &line, via, squares)
			}
		}
	}
}

func (t *tables) addApproach(target board.Square, by board.Color, line *attackLine, via, squares []board.Square) {
	a := &t.approaches[by][target]
	all := slices.Concat(via, squares)
	for _, sq := range all {
		a.involved.Add(sq)
	}
	if line.Hop != variants.NoHop {
		a.hops = append(a.hops, hopApproach{squares, line.Hop, line.byDistance[0]})
		return
	}
	for i, sq := range all {
		var kinds board.KindSet
		if i >= len(via) && t.mayEnd(line.Step, squares[:i-len(via)], target) {
			kinds = line.byDistance[i-len(via)]
		}
		if a.sources = append(a.sources, source{t.pieceSet(by, kinds), sq, uint8(len(all) - 1 - i)}); i > 0 {
			a.distant.Add(sq)
		}
	}
}

func (t *tables) pieceSet(c board.Color, kinds board.KindSet) *pieceSet {
	set := t.pieceSets[c][kinds]
	if set == nil {
		set = new(pieceSet)
		for kind := range kinds.All() {
			set[board.NewPiece(c, kind)] = true
		}
		t.pieceSets[c][kinds] = set
	}
	return set
}
