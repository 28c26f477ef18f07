package train

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/variants"
)

// WritePositions writes one in every so many of the positions that a recipe would learn from,
// newest first. A line is variant;FEN;target, which is the mover's expected share of the point.
func WritePositions(w io.Writer, v *variants.Variant, dir string, recipe *Recipe, every int) error {
	paths, err := GameFiles(dir)
	p := &positionWriter{out: bufio.NewWriter(w), samples: newSamples(v, recipe), left: recipe.Window * every, every: every}
	for i := 0; i < len(paths) && err == nil && p.left > 0; i++ {
		err = eachGame(paths[i], v, p.write)
	}
	return cmp.Or(err, p.out.Flush())
}

type positionWriter struct {
	out         *bufio.Writer
	samples     *Samples
	left, every int
}

func (p *positionWriter) write(g *game) error {
	tellings, err := g.tellings(p.samples.v)
	for i := 0; i < len(tellings) && err == nil; i++ {
		err = p.writeTelling(g, tellings[i])
	}
	return err
}

func (p *positionWriter) writeTelling(g *game, t telling) error {
	v := p.samples.v
	lessons, err := p.samples.appendLessons(nil, g, t)
	if p.samples.features = p.samples.features[:0]; err != nil {
		return err
	}
	return g.replay(v, func(pos variants.Position, st step) {
		if _, told := t.tells(pos); !told || !isLesson(pos, st) {
			return
		}
		if p.left--; p.left >= 0 && p.left%p.every == 0 {
			fmt.Fprintf(p.out, "%s;%s;%.4f\n", v.Name, core.FEN(pos, false), lessons[0].target)
		}
		lessons = lessons[1:]
	})
}

// replay visits each step with the position in which it was played.
func (g *game) replay(v *variants.Variant, visit func(variants.Position, step)) error {
	pos, err := core.New(v, g.fen)
	if err != nil {
		return err
	}
	return g.replayOn(pos, visit)
}

func (g *game) replayOn(pos variants.Position, visit func(variants.Position, step)) error {
	for i, st := range g.steps {
		if !pos.IsLegal(st.Move) {
			return fmt.Errorf("step %d is illegal", i+1)
		}
		visit(pos, st)
		pos.Make(st.Move)
	}
	return nil
}

// isLesson reports whether the search would trust a static evaluation where a step was played. That it found a
// forced win there is no reason to leave the position out: at its horizon only the evaluation can foresee one.
func isLesson(pos variants.Position, st step) bool {
	noisy := pos.State().Victim(st.Move) != board.NoPiece || st.Move.IsPromotion()
	// The evaluator knows the drawish endings itself. A network cannot tell them from their won twins, and would doubt both.
	return st.Score != unscored && mayRest(pos, noisy) && !eval.IsDrawish(pos)
}

// mayRest reports whether the search can end a line in a position, given whether its best move captures or promotes.
func mayRest(pos variants.Position, noisy bool) bool {
	switch s := pos.State(); {
	case s.InCheck:
		return false
	case s.MustCapture: // Far past the horizon, only a line without choices is followed.
		return pos.CountMoves() > 1
	default: // In a game such as clobber, no capture is followed there.
		return !noisy || !pos.Variant().HasObjective()
	}
}

// pointsFor turns White's half points into a side's.
func pointsFor(side board.Color, points int) int {
	if side == board.Black {
		return 2 - points
	}
	return points
}
