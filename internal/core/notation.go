package core

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// Notation is a way of writing moves by their squares. Its zero value is UCI's.
// A written move is one step, or in duck chess two: "e2e4,e4d5".
type Notation struct {
	// Chess960 castles as king takes rook, as shuffled variants always do.
	Chess960 bool
	// XBoard writes O-O where UCI has king takes rook, and counts ten ranks from 0.
	XBoard bool
}

func (n Notation) square(g board.Geometry, sq board.Square) string {
	if n.XBoard && g.Ranks == 10 {
		return string(rune('a'+g.File(sq))) + strconv.Itoa(g.Rank(sq))
	}
	return g.Name(sq)
}

// destination returns the square that a move's text ends on.
func (n Notation) destination(v *variants.Variant, m board.Move) board.Square {
	if m.Type() != board.Castle || n.Chess960 || v.Castling.Shuffled {
		return m.To()
	}
	kingTo, _ := v.CastlingTargets(m.From(), m.To())
	// The king's own move must not read as an ordinary one.
	for _, c := range []board.Color{board.White, board.Black} {
		for _, step := range v.Pieces[v.Castling.King[c]].Steps {
			if step.Forward == 0 && step.Right != 0 && v.Board.Distance(m.From(), kingTo) <= step.Range*max(step.Right, -step.Right) {
				return m.To()
			}
		}
	}
	if kingTo == m.From() {
		return m.To()
	}
	return kingTo
}

// Step writes one step. The step before it is needed only for the duck's.
func (n Notation) Step(v *variants.Variant, previous, m board.Move) string {
	g := v.Board
	switch to := n.destination(v, m); {
	case m.Type() == board.Drop:
		return v.Pieces[m.Kind()].Letter + "@" + n.square(g, to)
	case m.Type() == board.PlaceWall:
		return "," + n.square(g, n.destination(v, previous)) + n.square(g, to)
	case m.Type() == board.Action:
		return n.square(g, m.From()) + n.square(g, to) + ":" + v.Actions[m.Kind()]
	case m.Type() == board.Resignation:
		return resignation + board.Color(m.Kind()).Key()
	case m.Type() == board.Castle && to == m.To() && n.XBoard:
		return castlingWord(m)
	default:
		return n.square(g, m.From()) + n.square(g, to) + strings.ToLower(v.Pieces[m.Kind()].Letter)
	}
}

const resignation = "resigns:"

func castlingWord(m board.Move) string {
	return [2]string{"O-O", "O-O-O"}[board.WingOf(m.From(), m.To())]
}

// Line writes a series of steps as moves. It leaves out a move that lacks its last step.
func (n Notation) Line(v *variants.Variant, steps []board.Move) (moves []string) {
	previous := board.NoMove
	for i, m := range steps {
		switch text := n.Step(v, previous, m); {
		case m.Type() == board.PlaceWall && moves != nil:
			moves[len(moves)-1] += text
		case !HasSecondSteps(v) || i+1 < len(steps):
			moves = append(moves, text)
		}
		previous = m
	}
	return moves
}

// Play reads a move and makes it, returning its steps. On an error the position is
// as it was. Letter case is free, and castling may be written in any client's way.
func (n Notation) Play(pos variants.Position, text string) ([]board.Move, error) {
	var steps []board.Move
	complete := false
	for leg := range strings.SplitSeq(text, ",") {
		m := n.find(pos, leg)
		if m == board.NoMove || complete {
			complete = false
			break
		}
		pos.Make(m)
		steps, complete = append(steps, m), !pos.State().Partial
	}
	fault := pos.Fault()
	if complete && fault == nil {
		return steps, nil
	}
	for range steps {
		pos.Unmake()
	}
	if fault != nil {
		return nil, fault
	}
	return nil, fmt.Errorf("illegal move %.40q in %s", text, FEN(pos, n.Chess960))
}

// Read is Play without making the move.
func (n Notation) Read(pos variants.Position, text string) ([]board.Move, error) {
	steps, err := n.Play(pos, text)
	for range steps {
		pos.Unmake()
	}
	return steps, err
}

func (n Notation) find(pos variants.Position, text string) board.Move {
	v := pos.Variant()
	text = strings.ToLower(text)
	if word := strings.ReplaceAll(text, "0", "o"); word == "o-o" || word == "o-o-o" {
		return findCastling(pos, func(m board.Move) bool { return strings.EqualFold(castlingWord(m), word) })
	}
	if letter, square, isDrop := strings.Cut(text, "@"); isDrop {
		to, rest := n.cutSquare(v.Board, square)
		if to == board.NoSquare || rest != "" {
			return board.NoMove
		}
		return firstLegal(pos, board.NewDrop(v.Dialect.KindOf(letter), to))
	}
	from, rest := n.cutSquare(v.Board, text)
	to, rest := n.cutSquare(v.Board, rest)
	if action, isAction := strings.CutPrefix(rest, ":"); isAction && slices.Contains(v.Actions, action) {
		return firstLegal(pos, board.NewAction(slices.Index(v.Actions, action), from, to))
	}
	promotion := v.Dialect.KindOf(rest)
	if from == board.NoSquare || to == board.NoSquare || rest != "" && promotion == board.NoKind {
		return board.NoMove
	}
	candidates := []board.Move{board.NewMove(board.PlaceWall, to, to).Becoming(promotion)}
	for _, t := range []board.MoveType{board.Normal, board.DoubleStep, board.EnPassant, board.Castle} {
		candidates = append(candidates, board.NewMove(t, from, to).Becoming(promotion))
	}
	if rest == "" && v.Twist() != "" {
		candidates = append(candidates, board.NewMove(board.Swap, min(from, to), max(from, to)),
			board.NewMove(board.Teleport, from, to), board.NewMove(board.Pass, from, to))
	}
	if m := firstLegal(pos, candidates...); m != board.NoMove || rest != "" {
		return m
	}
	return findCastling(pos, func(m board.Move) bool {
		kingTo, _ := v.CastlingTargets(m.From(), m.To())
		return m.From() == from && kingTo == to
	})
}

func (n Notation) cutSquare(g board.Geometry, text string) (board.Square, string) {
	if n.XBoard && g.Ranks == 10 && len(text) >= 2 {
		return g.Square(int(text[0])-'a', int(text[1])-'0'), text[2:]
	}
	return g.CutSquare(text)
}

func firstLegal(pos variants.Position, candidates ...board.Move) board.Move {
	if i := slices.IndexFunc(candidates, pos.IsLegal); i >= 0 {
		return candidates[i]
	}
	return board.NoMove
}

func findCastling(pos variants.Position, matches func(board.Move) bool) board.Move {
	for _, m := range pos.Generate(board.Quiet, nil) {
		if m.Type() == board.Castle && matches(m) {
			return m
		}
	}
	return board.NoMove
}
