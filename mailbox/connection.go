package mailbox

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

var connectionRule = rule{keys: "connectN collinearN connectNxN connectRegion1", outcome: (*Position).connection}

// connectingWays returns the directions of rays in which pieces connect. The second half are the opposites of the first.
func connectingWays(c *variants.Connection) []int {
	var onward, back []int
	for i, way := range variants.AllDirections {
		switch connects := way.Forward == 0 && c.Horizontal || way.Right == 0 && c.Vertical || way.Right*way.Forward != 0 && c.Diagonal; {
		case connects && 2*way.Forward+way.Right > 0:
			onward = append(onward, i)
		case connects:
			back = append(back, i)
		}
	}
	return append(onward, back...)
}

func (p *Position) connection(mover board.Color) board.Outcome {
	rules := &p.t.v.Connection
	var stones board.SquareSet
	for sq := range p.pieces(mover) {
		if rules.Verdict != variants.NoVerdict && rules.Kinds.Has(p.baseOf(p.at(sq))) {
			stones.Add(sq)
		}
	}
	unvisited, joinsRegions := stones, rules.From[mover] != variants.Region{}
	for sq := range p.squares(&stones, &noSquares) {
		if p.startsLine(&stones, sq) || rules.Block > 0 && p.startsBlock(&stones, sq) ||
			joinsRegions && rules.From[mover].Has(p.t.v.Board, sq) && p.leadsTo(&unvisited, sq, &rules.To[mover]) {
			return rules.Verdict.For(mover, board.Connection)
		}
	}
	return board.Outcome{}
}

func (p *Position) startsLine(stones *board.SquareSet, from board.Square) bool {
	rules := &p.t.v.Connection
	// A line is found from one of its ends.
	for _, way := range p.t.connectingWays[:len(p.t.connectingWays)/2] {
		inRow, inLine := 1, 1
		for i, sq := range p.t.rays[from][way] {
			if !stones.Has(sq) && rules.Collinear == 0 {
				break
			}
			if stones.Has(sq) {
				if inLine++; inRow == i+1 {
					inRow++
				}
			}
		}
		if rules.Exact && (inRow > rules.Row || inRow == rules.Row && p.hasStoneBehind(stones, from, way)) {
			inRow = 0
		}
		if rules.Row > 0 && inRow >= rules.Row || rules.Collinear > 0 && inLine >= rules.Collinear {
			return true
		}
	}
	return false
}

func (p *Position) hasStoneBehind(stones *board.SquareSet, sq board.Square, way int) bool {
	ahead := variants.AllDirections[way]
	behind := p.t.v.Board.Offset(sq, board.White, -ahead.Right, -ahead.Forward)
	return behind != board.NoSquare && stones.Has(behind)
}

func (p *Position) startsBlock(stones *board.SquareSet, corner board.Square) bool {
	side := p.t.v.Connection.Block
	for i := range side * side {
		if sq := p.t.v.Board.Offset(corner, board.White, i%side, i/side); sq == board.NoSquare || !stones.Has(sq) {
			return false
		}
	}
	return true
}

// leadsTo follows the chain from sq, and takes the stones that it visits out of the set.
func (p *Position) leadsTo(stones *board.SquareSet, sq board.Square, end *variants.Region) bool {
	if !stones.Has(sq) {
		return false
	}
	stones.Toggle(sq)
	return end.Has(p.t.v.Board, sq) || slices.ContainsFunc(p.t.connectingWays, func(way int) bool {
		ray := p.t.rays[sq][way]
		return len(ray) > 0 && p.leadsTo(stones, ray[0], end)
	})
}
