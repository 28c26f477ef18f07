package render

import (
	"fmt"

	"github.com/mce/mce/board"
)

// crossing returns the path of the lines that meet on a point of a xiangqi board.
func (p *Painter) crossing(sq board.Square) (path string) {
	g := p.variant.Board
	file, rank := g.File(sq), g.Rank(sq)
	for files := -1; files <= 1; files++ {
		for ranks := -1; ranks <= 1; ranks++ {
			if (files != 0 || ranks != 0) && p.joins(file, rank, file+files, rank+ranks) {
				dx, dy := p.onScreen(files, ranks)
				path += fmt.Sprintf("M50 50l%d %d", 50*dx, 50*dy)
			}
		}
	}
	return path
}

// joins reports whether a line runs between two neighbouring points.
func (p *Painter) joins(file, rank, toFile, toRank int) bool {
	g := p.variant.Board
	isPalaceCentre := func(file, rank int) bool { return file == g.Files/2 && (rank == 1 || rank == g.Ranks-2) }
	switch {
	case !g.Contains(toFile, toRank):
		return false
	case file != toFile && rank != toRank:
		return isPalaceCentre(file, rank) || isPalaceCentre(toFile, toRank)
	case p.cast.hasRiver && rank+toRank == g.Ranks-1 && rank != toRank:
		return file == 0 || file == g.Files-1
	}
	return true
}
