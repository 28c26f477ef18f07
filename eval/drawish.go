package eval

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// Where only mate wins, some material cannot force it. Self-play seldom gets that far, so no network learns which.
const (
	// drawishPieces is the most pieces on the board with which an ending is looked into.
	drawishPieces = 7
	// The shares of a lead, in sixteenths, that count where it can win, where it seldom does, and where it cannot by force.
	winnable, seldomWon, unforceable = 16, 2, 0
)

// endgames is what the rules say about who can win with little material.
type endgames struct {
	*army
	// matingLead is more than any piece is worth that cannot mate alone.
	matingLead int
}

// endgamesOf returns nil where the orthodox reasoning does not hold.
func endgamesOf(t *tables) *endgames {
	v := t.v
	if !t.rules.MatesAsChessDoes() || min(v.Board.Files, v.Board.Ranks) < 8 {
		return nil
	}
	e := &endgames{army: &t.hunt.army}
	for kind := range v.Kinds.All() {
		if !e.movers[kind].major {
			e.matingLead = max(e.matingLead, min(matingLead, e.values.Middlegame[kind]+1))
		}
	}
	return e
}

// IsDrawish reports whether neither side has the material to expect a win, so that any lead is scaled down.
func IsDrawish(pos variants.Position) bool {
	e, s := variants.Compiled(pos.Variant(), compile).endgames, pos.State()
	return e != nil && e.prospects(s, board.White) < winnable && e.prospects(s, board.Black) < winnable
}

// prospects returns the share of c's lead that counts.
func (e *endgames) prospects(s *board.State, c board.Color) int {
	if s.Total[board.White]+s.Total[board.Black] > drawishPieces ||
		min(s.Count[board.NewPiece(board.White, board.Pawn)], s.Count[board.NewPiece(board.Black, board.Pawn)]) > 0 {
		return winnable
	}
	forces := e.forces(s)
	strong, weak := &forces[c&1], &forces[c&1^1]
	switch {
	case weak.king == board.NoSquare || e.v.HoldsPieces(s, c):
		return winnable
	case strong.pawnFiles != 0:
		if e.holdsCorner(c, strong, weak) {
			return unforceable
		}
		return winnable
	case strong.colours != bothColours || strong.switchers == strong.officers && strong.officers <= 2:
		// Only the other side's own men can get in its king's way.
		if weak.pawnFiles == 0 {
			return unforceable
		}
		return seldomWon
	case !strong.mates(), weak.officers > 0 && strong.material-weak.material < e.matingLead && strong.officers <= 3:
		return seldomWon
	}
	return winnable
}

// holdsCorner reports whether the weak king sits where c's only pawns promote, on an edge file, and no officer can drive him out.
func (e *endgames) holdsCorner(c board.Color, strong, weak *force) bool {
	g := e.v.Board
	for _, file := range [2]int{0, g.Files - 1} {
		corner := g.Square(file, g.RelativeRank(c, g.Ranks-1))
		if strong.pawnFiles == 1<<file && strong.colours&colourOf(g, corner) == 0 && g.Distance(weak.king, corner) <= 1 {
			return e.pawns == board.Kinds(board.Pawn) && weak.pawnFiles == 0 && !e.v.Promotion.Zone[c].Has(g, g.Offset(corner, c, 0, -1))
		}
	}
	return false
}
