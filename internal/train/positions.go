package train

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"github.com/mce/mce/board"
	"github.com/mce/mce/internal/core"
	"github.com/mce/mce/variants"
)

// WritePositions writes one in every so many of the positions that a network would learn
// from, newest first, as lines of variant;FEN;score;points.
func WritePositions(w io.Writer, v *variants.Variant, dir string, most, every int) error {
	paths, err := GameFiles(dir)
	p := &positionWriter{out: bufio.NewWriter(w), v: v, left: most * every, every: every}
	for i := 0; i < len(paths) && err == nil && p.left > 0; i++ {
		err = eachGame(paths[i], v, p.write)
	}
	return cmp.Or(err, p.out.Flush())
}

type positionWriter struct {
	out         *bufio.Writer
	v           *variants.Variant
	left, every int
}

func (p *positionWriter) write(g *game) error {
	return g.eachLesson(p.v, func(pos variants.Position, score int16, points int) {
		if p.left--; p.left >= 0 && p.left%p.every == 0 {
			fmt.Fprintf(p.out, "%s;%s;%d;%d\n", p.v.Name, core.FEN(pos, false), score, points)
		}
	})
}

// eachLesson visits the positions in which the search would trust a static evaluation,
// with the score and the half points of the side to move.
func (g *game) eachLesson(v *variants.Variant, visit func(pos variants.Position, score int16, points int)) error {
	pos, err := core.New(v, g.fen)
	if err != nil {
		return err
	}
	s := pos.State()
	for i, st := range g.steps {
		if !pos.IsLegal(st.Move) {
			return fmt.Errorf("step %d is illegal", i+1)
		}
		calm := !s.InCheck && s.Victim(st.Move) == board.NoPiece && !st.Move.IsPromotion()
		if points := g.points; calm && -mostScore < st.Score && st.Score < mostScore {
			if s.Side == board.Black {
				points = 2 - points
			}
			visit(pos, st.Score, points)
		}
		pos.Make(st.Move)
	}
	return nil
}
