package render_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/mce/mce/board"
	"github.com/mce/mce/game"
	"github.com/mce/mce/render"
	"github.com/mce/mce/variants"
)

func ExampleSVG() {
	pos := game.Start(variants.Chess())
	opts := render.Options{Size: 400, Title: "The knight's moves", Moves: pos.MovesFrom(pos.Square("g1"))}
	opts.Hooks.Piece = func(p *render.Painter, piece board.Piece) render.Markup {
		if piece.Kind() == board.Knight {
			return p.Figure("unicorn", piece.Color())
		}
		return ""
	}
	svg, err := render.SVG(pos, opts)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Split(svg, "\n")[1])
	// Output: <title>The knight&#39;s moves</title>
}
