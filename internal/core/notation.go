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
// A written move is one step, or with a wall or a duck two: "e2e4,e4d5".
type Notation struct {
	// Chess960 castles as king takes rook, as shuffled variants always do.
	Chess960 bool
	// XBoard writes O-O where UCI has king takes rook, passes by @@@@, and counts ten ranks from 0.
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
	if m = m.Ungated(); m.Type() != board.Castle || n.Chess960 || v.Castling.Shuffled {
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

// Step writes one step. The step before it is needed only for a wall's.
func (n Notation) Step(v *variants.Variant, previous, m board.Move) string {
	g := v.Board
	if v.Walling.OrMove && m.Type() != board.PlaceWall && m.Type() != board.Pass {
		// Fairy-Stockfish's clients expect a wall's square after every move, even where none is placed.
		return n.step(v, previous, m) + "," + n.square(g, n.destination(v, m)) + n.square(g, 0)
	}
	return n.step(v, previous, m)
}

func (n Notation) step(v *variants.Variant, previous, m board.Move) string {
	g, letter := v.Board, strings.ToLower(v.Pieces[m.Kind()].Letter)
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
	case m.Type() == board.Pass && n.XBoard:
		return xboardPass
	case m.Type() == board.GateRook:
		return n.square(g, m.To()) + n.square(g, m.From()) + letter
	case m.Type() == board.TurnOver:
		return n.square(g, m.From()) + n.square(g, to) + turnSign(v, m.Kind())
	default:
		return n.square(g, m.From()) + n.square(g, to) + letter
	}
}

func turnSign(v *variants.Variant, face board.Kind) string {
	if v.Pieces[face].Promoted {
		return "+"
	}
	return "-"
}

const resignation, xboardPass = "resigns:", "@@@@"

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
		case !v.NeedsWall(m) || i+1 < len(steps):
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
		if complete && len(steps) == 1 && pos.Variant().Walling.OrMove {
			break
		}
		m := n.Find(pos, leg)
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

// Find returns the legal step that text names, or NoMove.
func (n Notation) Find(pos variants.Position, text string) board.Move {
	v := pos.Variant()
	text = strings.ToLower(text)
	if word := strings.ReplaceAll(text, "0", "o"); word == "o-o" || word == "o-o-o" {
		return findCastling(pos, func(m board.Move) bool { return strings.EqualFold(castlingWord(m), word) })
	}
	if text == xboardPass {
		quiets := pos.Generate(board.Quiet, nil)
		return firstLegal(pos, slices.DeleteFunc(quiets, func(m board.Move) bool { return m.Type() != board.Pass })...)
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
	if face := v.Pieces[pos.State().Board[from].Kind()].Reverse; face != board.NoKind && rest == turnSign(v, face) {
		return firstLegal(pos, board.NewMove(board.TurnOver, from, to).Becoming(face))
	}
	rest = strings.TrimSuffix(rest, "=")
	promotion := v.Dialect.KindOf(rest)
	if from == board.NoSquare || to == board.NoSquare || rest != "" && promotion == board.NoKind {
		return board.NoMove
	}
	candidates := []board.Move{board.NewMove(board.PlaceWall, to, to).Becoming(promotion)}
	for _, t := range []board.MoveType{board.Normal, board.DoubleStep, board.EnPassant, board.Castle} {
		candidates = append(candidates, board.NewMove(t, from, to).Becoming(promotion))
	}
	if rest == "" && (v.Twist() != "" || v.Speciality() != "") {
		candidates = append(candidates, board.NewMove(board.Swap, min(from, to), max(from, to)),
			board.NewMove(board.Teleport, from, to), board.NewMove(board.Pass, from, to))
	} else if v.Gating.Seirawan {
		candidates = append(candidates, board.NewMove(board.Gate, from, to).Becoming(promotion),
			board.NewMove(board.GateKing, from, to).Becoming(promotion), board.NewMove(board.GateRook, to, from).Becoming(promotion))
	}
	if m := firstLegal(pos, candidates...); m != board.NoMove {
		return m
	}
	castling := findCastling(pos, func(m board.Move) bool {
		kingTo, _ := v.CastlingTargets(m.From(), m.To())
		return m.From() == from && kingTo == to
	})
	if rest == "" {
		return castling
	}
	return firstLegal(pos, board.NewMove(board.GateKing, castling.From(), castling.To()).Becoming(promotion))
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
	s := pos.State()
	for wing := board.Kingside; wing <= board.Queenside; wing++ {
		right := board.Right(s.Side, wing)
		m := board.NewMove(board.Castle, s.Castlings[right].King, s.Castlings[right].Rook)
		if s.Rights>>right&1 != 0 && matches(m) && pos.IsLegal(m) {
			return m
		}
	}
	return board.NoMove
}
