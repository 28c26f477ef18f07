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
	river := p.variant.Confinement.River
	switch {
	case !g.Contains(toFile, toRank):
		return false
	case file != toFile && rank != toRank:
		return p.isPalaceCentre(file, rank) || p.isPalaceCentre(toFile, toRank)
	case 2*river == g.Ranks && max(rank, toRank) == river && rank != toRank:
		return file == 0 || file == g.Files-1
	}
	return true
}

// isPalaceCentre reports whether a confined king may stand on all four corners round a point.
func (p *Painter) isPalaceCentre(file, rank int) bool {
	g := p.variant.Board
	for _, c := range []board.Color{board.White, board.Black} {
		palace := p.variant.Range(board.NewPiece(c, board.King))
		has := func(files, ranks int) bool {
			return palace != nil && g.Contains(file+files, rank+ranks) && palace.Has(g, g.Square(file+files, rank+ranks))
		}
		if has(-1, -1) && has(-1, 1) && has(1, -1) && has(1, 1) {
			return true
		}
	}
	return false
}
