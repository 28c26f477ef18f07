package mailbox

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/internal/rules"
	"github.com/mce/mce/internal/worth"
	"github.com/mce/mce/variants"
)

// mode says what may stand where a move ends.
type mode uint8

const (
	quiets mode = 1 << iota
	captures
	// promotions asks the generator for promotions on empty squares, which count as noisy.
	promotions
)

// tables is a variant compiled for this core.
type tables struct {
	v     *variants.Variant
	rules *rules.Rules
	worth *worth.Table
	// words is how much of a SquareSet this board uses.
	words int
	// meets gives what kind of move a side makes onto a piece: 0 for its own and walls.
	meets  [board.MaxColors][256]mode
	pieces [256]*pieceTable
	// eagerPawns is where a pawn may have a noisy move without an enemy to take.
	eagerPawns [2]board.SquareSet
	// approaches lists, for each attacking side and target, where attacks come from.
	approaches [board.MaxColors][]approaches
	// pinsSuffice is set if only sliders can uncover a check.
	pinsSuffice bool
	// needsTrial is set if a move must be played in full to see whether it is legal.
	needsTrial bool
	twists     twistTables
	// lines and pieceSets let the tables share their parts while they are built.
	lines     map[line][]board.Square
	pieceSets [board.MaxColors]map[board.KindSet]*pieceSet
}

type pieceTable struct {
	from            []routes
	promotes, stays board.SquareSet
	drops           []board.Square
}

// routes are one piece's moves from one square of an empty board.
type routes struct {
	// stops strings all leaps and rays together, so that one loop walks them.
	stops []stop
	hops  []hop
	// prey holds the squares on which the piece could capture, and quick is set if stops tell all.
	prey  board.SquareSet
	quick bool
	// special is set if promotion, dead squares or overlapping steps affect the moves.
	special, overlaps bool
}

// A stop is one square of a route. Those that are only passed have no mode.
type stop struct {
	move board.Move
	to   board.Square
	mode mode
	// behind is the number of stops that a piece on this one cuts off.
	behind uint8
}

type hop struct {
	squares []board.Square
	mode    mode
	kind    variants.Hop
	// barred, if not nil, holds the squares whose terrain allows no landing.
	barred *board.SquareSet
}

// A line is a square and a direction as White sees it. Routes share its squares.
type line struct {
	from           board.Square
	right, forward int
}

func compile(v *variants.Variant) *tables {
	t := &tables{
		v: v, rules: rules.For(v), worth: worth.For(v), words: (v.Board.Size() + 63) / 64,
		needsTrial: v.PseudoRoyalKinds() != 0 || !v.Royalty.ChecksAllowed || v.Twist() != "",
		lines:      map[line][]board.Square{}, pinsSuffice: true,
	}
	for c := range board.Color(v.Players()) {
		t.meets[c][board.NoPiece], t.pieceSets[c] = quiets, map[board.KindSet]*pieceSet{}
		for kind := range v.Kinds.All() {
			piece := board.NewPiece(c, kind)
			for enemy := range t.meets {
				t.meets[enemy][piece] = captures
			}
			t.meets[c][piece] = 0
			t.pieces[piece] = t.compilePiece(piece, v.Pieces[kind].Steps)
		}
		t.compileApproaches(c)
	}
	t.compileTwists()
	t.lines = nil
	return t
}

// line returns up to reach squares from sq in a direction as c sees it. On a board
// that wraps, it ends before it comes back to sq.
func (t *tables) line(sq board.Square, c board.Color, right, forward, reach int) []board.Square {
	right, forward = t.v.Board.Turn(c, right, forward)
	key := line{sq, right, forward}
	squares, known := t.lines[key]
	if !known {
		for len(squares) < board.MaxSide {
			if sq = t.v.Board.Offset(sq, board.White, right, forward); sq == board.NoSquare || sq == key.from {
				break
			}
			squares = append(squares, sq)
		}
		t.lines[key] = squares
	}
	return squares[:min(reach, len(squares))]
}

// via returns the squares that a lame leap from sq passes.
func (t *tables) via(sq board.Square, c board.Color, step variants.Step) (squares []board.Square) {
	if step.Lame {
		for _, offset := range step.Path() {
			squares = append(squares, t.v.Board.Offset(sq, c, offset[0], offset[1]))
		}
	}
	return squares
}

var doubleStep = variants.Step{Forward: 2, Range: 1, Moves: true, Lame: true, Initial: true}

func (t *tables) compilePiece(piece board.Piece, steps []variants.Step) *pieceTable {
	v := t.v
	if piece.Kind() == board.Pawn {
		steps = append(slices.Clone(steps), doubleStep)
	}
	pt := &pieceTable{from: make([]routes, v.Board.Size())}
	for sq := range v.Board.Squares() {
		if v.PromotesOn(piece, sq) {
			pt.promotes.Add(sq)
		}
		if v.StaysOn(piece, sq) {
			pt.stays.Add(sq)
		}
		if v.DropsOn(piece, sq) {
			pt.drops = append(pt.drops, sq)
		}
	}
	for sq := range v.Board.Squares() {
		r := &pt.from[sq]
		reached := map[board.Square]mode{}
		for _, step := range steps {
			for _, to := range t.addRoute(r, piece.Color(), sq, step) {
				r.overlaps = r.overlaps || reached[to]&modeOf(step) != 0
				r.special = r.special || r.overlaps || pt.promotes.Has(to) || !pt.stays.Has(to)
				if reached[to] |= modeOf(step); step.Captures {
					r.prey.Add(to)
				}
			}
		}
		r.quick = !r.special && r.hops == nil && !v.Promotion.Sittuyin
		if piece.Kind() == board.Pawn && !r.quick {
			t.eagerPawns[piece.Color()&1].Add(sq)
		}
	}
	return pt
}

func modeOf(step variants.Step) (m mode) {
	if step.Moves {
		m |= quiets
	}
	if step.Captures {
		m |= captures
	}
	return m
}

// addRoute files one step from sq and returns the squares on which it may end.
func (t *tables) addRoute(r *routes, c board.Color, sq board.Square, step variants.Step) []board.Square {
	squares := t.untilStopped(t.line(sq, c, step.Right, step.Forward, step.Range), step)
	if len(squares) == 0 || step.Initial && !t.v.Pawns.DoubleStep[c&1].Has(t.v.Board, sq) {
		return nil
	}
	if step.Hop != variants.NoHop {
		r.hops = append(r.hops, hop{squares, modeOf(step), step.Hop, t.barred(step)})
		return squares
	}
	via, moveType := t.via(sq, c, step), board.Normal
	if len(t.untilStopped(via, step)) < len(via) {
		return nil
	}
	if step.Initial && len(via) == 1 && 2*via[0] == sq+squares[0] {
		moveType = board.DoubleStep
	}
	for i, to := range slices.Concat(via, squares) {
		s := stop{board.NewMove(moveType, sq, to), to, modeOf(step), uint8(len(via) + len(squares) - 1 - i)}
		if i < len(via) || !t.mayEnd(step, squares[:i-len(via)], to) {
			s.mode = 0
		}
		r.stops = append(r.stops, s)
	}
	return squares
}
