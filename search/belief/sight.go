package belief

import (
	"cmp"
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
	"github.com/mce/mce/mailbox"
	"github.com/mce/mce/variants"
)

// A Sight is what one side knows at one moment.
type Sight struct {
	View *board.Setup
	// empty and occupied are unseen squares that the list of legal moves has given away.
	empty, occupied board.SquareSet
}

// listsRecalled is for how many steps back the legal moves are studied, so that a long game leaves time to search.
const listsRecalled = 64

// Sights returns what the side to move has seen of a game, at the set-up and after each step.
// The last has yet to learn from its legal moves.
func Sights(pos variants.Position) ([]Sight, error) {
	v, viewer, steps := pos.Variant(), pos.State().Side, len(pos.State().History)
	var sights []Sight
	general, err := core.Replay(pos, v,
		func(v *variants.Variant, fen string) (variants.Position, error) { return mailbox.New(v, fen) },
		func(at variants.Position) {
			sight := Sight{View: at.(*mailbox.Position).View(viewer)}
			// Whoever sees where their pieces can move learns nothing more from a list.
			if ago := steps - len(sights); ago > 0 && ago <= listsRecalled && at.State().Side == viewer && v.Fog != variants.SeesMoves {
				sight.LearnFrom(v, at.Generate(board.AllMoves, nil))
			}
			sights = append(sights, sight)
		})
	if err != nil {
		return nil, err
	}
	return sights, general.Fault()
}

// Written is a move as far as its text tells: whether it captures en passant may be hidden.
func Written(m board.Move) board.Move {
	if m.Type() == board.DoubleStep || m.Type() == board.EnPassant {
		return board.NewMove(board.Normal, m.From(), m.To()).Becoming(m.Kind())
	}
	return m
}

// Sorted puts moves in an order that owes nothing to what is hidden.
func Sorted(moves []board.Move) []board.Move {
	return slices.SortedFunc(slices.Values(moves), func(a, b board.Move) int { return cmp.Compare(Written(a), Written(b)) })
}

// LearnFrom notes what the whole list of legal moves gives away: lines that are open, pieces
// that pawns can capture, and pieces that end a line early.
func (s *Sight) LearnFrom(v *variants.Variant, legal []board.Move) {
	g := v.Board
	var listed []board.Move
	for _, m := range legal {
		listed = append(listed, Written(m))
	}
	unhindered := s.unhinderedMoves(v)
	for _, m := range listed {
		if m.Type() == board.Drop {
			s.empty.Add(m.To())
		}
		if m.Type() != board.Normal {
			continue
		}
		if !slices.Contains(unhindered, m) {
			s.occupied.Add(m.To())
		} else if s.isPawnPush(g, m) {
			s.empty.Add(m.To())
		}
		if before := stepBefore(g, m.From(), m.To()); before != m.From() && before != board.NoSquare {
			s.empty.Add(before)
		}
	}
	for _, m := range unhindered {
		before := stepBefore(g, m.From(), m.To())
		nearer := before == m.From() || slices.Contains(listed, board.NewMove(board.Normal, m.From(), before))
		switch {
		case m.Type() != board.Normal || before == board.NoSquare || !nearer || slices.Contains(listed, m):
		case s.isPawnPush(g, m):
			s.occupied.Add(m.To())
		case before != m.From():
			s.occupied.Add(before)
		}
	}
}

func (s *Sight) isPawnPush(g board.Geometry, m board.Move) bool {
	return s.View.Board[m.From()].Kind() == board.Pawn &&
		(g.File(m.From()) == g.File(m.To()) || g.Rank(m.From()) == g.Rank(m.To()))
}

// unhinderedMoves returns the moves that there would be if the fog hid nothing.
func (s *Sight) unhinderedMoves(v *variants.Variant) (moves []board.Move) {
	open := worldWith(s.View, make([]board.Piece, len(s.View.Board)))
	// As a view, the position is not over for want of an enemy king.
	open.Extras = s.View.Extras
	pos, err := mailbox.New(v, v.Dialect.FEN(open, true))
	if err != nil {
		return nil
	}
	for _, m := range pos.PseudoLegal(nil) {
		moves = append(moves, Written(m))
	}
	return moves
}

// stepBefore returns the square before the end of a move along a rank, file or diagonal, or else NoSquare.
func stepBefore(g board.Geometry, from, to board.Square) board.Square {
	files, ranks := g.File(to)-g.File(from), g.Rank(to)-g.Rank(from)
	if files != 0 && ranks != 0 && files != ranks && files != -ranks {
		return board.NoSquare
	}
	return g.Square(g.File(to)-cmp.Compare(files, 0), g.Rank(to)-cmp.Compare(ranks, 0))
}
