package render

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/internal/wholefile"
	"github.com/mce/mce/variants"
)

var update = flag.Bool("update", false, "write the manual's picture of the figures anew")

func TestTheManualShowsEveryFigure(t *testing.T) {
	const path, columns, width, height = "../docs/figures.svg", 6, 200, 130
	p, names := painter(t, variants.Chess(), Look{}), Figures()
	rows := (len(names) + columns - 1) / columns
	gallery := markupf(`<svg xmlns=%q width="840" viewBox="0 0 %[2]d %[3]d"><rect width="%[2]d" height="%[3]d" fill=%[4]q/>`,
		svgSpace, columns*width, rows*height, p.Theme().Light)
	for i, name := range names {
		pair := placed(8, 0, p.Figure(name, board.White)) + placed(92, 0, p.Figure(name, board.Black))
		gallery += "\n" + placed(i%columns*width, i/columns*height, pair+label(width/2, 108, 18, p.Theme().Border, name))
	}
	gallery += "\n</svg>\n"
	if *update {
		require.NoError(t, wholefile.Write(path, []byte(gallery)))
	}
	shown, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, string(gallery), string(shown), "run go test ./render -update")
}
