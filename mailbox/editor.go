package mailbox

import (
	"fmt"
	"math"
	"slices"

	"github.com/mce/mce/board"
)

// view and editor are a position as hooks get it. They panic at what is impossible, before
// they change anything, and whoever called the hook turns that into a fault.
type (
	view   struct{ p *Position }
	editor struct{ view }
)

func (p *Position) checkOnBoard(sq board.Square) {
	if g := p.t.v.Board; !g.Contains(g.File(sq), g.Rank(sq)) {
		panic(fmt.Errorf("square %d is not on the board", sq))
	}
}

// checkSquare lets through a square that a piece could be on.
func (p *Position) checkSquare(sq board.Square) {
	if sq >= board.MaxSquares || !p.t.squares.Has(sq) {
		p.checkOnBoard(sq)
		panic(fmt.Errorf("%s is void", p.t.v.Board.Name(sq)))
	}
}

func (p *Position) checkOccupied(sq board.Square, occupied bool) {
	switch p.checkSquare(sq); {
	case occupied && (p.at(sq) == board.NoPiece || p.at(sq) == board.Wall):
		panic(fmt.Errorf("there is no piece on %s", p.t.v.Board.Name(sq)))
	case !occupied && p.at(sq) != board.NoPiece:
		panic(fmt.Errorf("%s is not empty", p.t.v.Board.Name(sq)))
	}
}

func (p *Position) checkPlayer(c board.Color) {
	if int(c) >= p.t.v.Players() {
		panic(fmt.Errorf("there is no player %d", c+1))
	}
}

func (p *Position) checkNewPiece(piece board.Piece) {
	switch p.checkPlayer(piece.Color()); {
	case !p.t.v.Kinds.Has(piece.Kind()):
		panic(fmt.Errorf("there is no piece of kind %d", piece.Kind()))
	case p.state.Extras.Out[piece.Color()] != 0:
		panic(fmt.Errorf("%v is out of the game", piece.Color()))
	case piece.Kind() == board.King && int(p.state.Count[piece]) >= p.t.v.StartCount(piece):
		panic(fmt.Errorf("%v cannot have a further king", piece.Color()))
	}
}

func found(i int, name, what string) int {
	if i < 0 {
		panic(fmt.Errorf("the variant has no %s named %q", what, name))
	}
	return i
}

func indexOf(names []string, name, what string) int {
	return found(slices.Index(names, name), name, what)
}

func (v view) Geometry() board.Geometry       { return v.p.t.v.Board }
func (v view) Side() board.Color              { return v.p.state.Side }
func (v view) MoveNumber() int                { return int(v.p.state.MoveNumber) }
func (v view) At(sq board.Square) board.Piece { return v.p.state.Board[min(sq, board.NoSquare)] }
func (v view) IsOut(c board.Color) bool       { return v.p.state.Extras.Out[c] != 0 }

func (v view) Name(piece board.Piece) string {
	kinds := &v.p.t.v.Pieces
	return kinds[kinds[piece.Kind()].Base].Name
}

func (v view) Piece(c board.Color, name string) board.Piece {
	piece := v.p.t.v.Piece(c, name)
	found(int(piece.Kind())-1, name, "piece")
	v.p.checkPlayer(c)
	return piece
}

func (v view) Pieces(c board.Color) []board.Square {
	v.p.checkPlayer(c)
	squares := v.p.hooks.pieces[c][:0]
	for sq := range v.p.pieces(c) {
		squares = append(squares, sq)
	}
	v.p.hooks.pieces[c] = squares
	return squares
}

func (v view) Neighbours(sq board.Square) []board.Square { return v.p.t.rules.Neighbours(sq) }
func (v view) Terrain(sq board.Square) string            { return v.p.t.terrain[sq] }

func (v view) IsFree(sq board.Square) bool {
	return sq < board.MaxSquares && v.p.t.ground.Has(sq) && v.p.at(sq) == board.NoPiece
}

func (v view) Mark(sq board.Square, name string) int {
	i := found(v.p.t.v.MarkIndex(name), name, "mark")
	return int(v.p.state.Marks[sq][i] &^ fresh)
}

func (v view) Counter(name string) int {
	return int(v.p.state.Extras.Counters[indexOf(v.p.t.v.Counters, name, "counter")])
}

func (v view) Action(m board.Move) string {
	if m.Type() != board.Action {
		return ""
	}
	return v.p.t.v.Actions[m.Kind()]
}

func (v view) IsAttacked(sq board.Square, by board.Color) bool {
	v.p.checkPlayer(by)
	return v.p.isThreatenedBy(sq, by)
}

func (v view) InCheck(c board.Color) bool {
	v.p.checkPlayer(c)
	return v.p.inCheck(c)
}

func (e editor) Put(piece board.Piece, sq board.Square) {
	e.p.checkOccupied(sq, false)
	e.p.checkNewPiece(piece)
	e.p.state.Put(piece, sq)
	e.p.catchUp()
}

func (e editor) Capture(sq board.Square) {
	e.p.checkOccupied(sq, true)
	e.p.capture(sq)
}

func (e editor) Shift(from, to board.Square) {
	e.p.checkOccupied(from, true)
	e.p.checkOccupied(to, false)
	e.p.state.Shift(from, to)
	e.p.catchUp()
}

func (e editor) Transform(sq board.Square, piece board.Piece) {
	if e.p.checkOccupied(sq, true); piece != e.p.at(sq) {
		e.p.checkNewPiece(piece)
		e.p.transform(sq, piece)
	}
}

func (e editor) SetMark(sq board.Square, name string, value int) {
	i := found(e.p.t.v.MarkIndex(name), name, "mark")
	mark := &e.p.t.v.Marks[i]
	if e.p.checkSquare(sq); mark.OnPiece {
		e.p.checkOccupied(sq, true)
	}
	if value < 0 || value > mark.Max {
		panic(fmt.Errorf("the mark %s runs from 0 to %d, not %d", name, mark.Max, value))
	}
	e.p.setMark(sq, i, value)
}

func (e editor) SetCounter(name string, value int) {
	if value < math.MinInt16 || value > math.MaxInt16 {
		panic(fmt.Errorf("the counter %s runs from %d to %d, not %d", name, math.MinInt16, math.MaxInt16, value))
	}
	extras := e.p.state.Extras
	extras.Counters[indexOf(e.p.t.v.Counters, name, "counter")] = int16(value)
	e.p.state.SetExtras(extras)
}

func (e editor) FollowUp(sq board.Square, name string) {
	if e.p.checkOccupied(sq, true); e.p.at(sq).Color() != e.p.state.Side {
		panic(fmt.Errorf("the piece on %s is not the mover's", e.p.t.v.Board.Name(sq)))
	}
	extras := e.p.state.Extras
	extras.Pending, extras.FollowUp = sq, uint8(1+found(e.p.t.v.FollowUpIndex(name), name, "follow-up"))
	e.p.state.SetExtras(extras)
}

func (e editor) Eliminate(c board.Color) {
	e.p.checkPlayer(c)
	e.p.eliminateOne(c)
}

func (e editor) ResetClock() { e.p.t.rules.ResetClock(&e.p.state) }
