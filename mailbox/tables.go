package mailbox

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/rules"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/piecevalue"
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
	v      *variants.Variant
	rules  *rules.Rules
	values *piecevalue.Table
	stages
	// static and needsTrial are the traits Static, and the lack of NoTrial.
	static, needsTrial bool
	// concludes is set if a move leaves more to do than to settle the new position.
	concludes bool
	// kingOnly is set if no piece but the king is royal.
	kingOnly bool
	// otherRoyals holds the kinds beside the king that may be royal. crowned has the king too, but is empty if he
	// alone is royal, and always.
	otherRoyals, crowned board.KindSet
	// handWritten holds the kinds that attack by more than their steps, and harmless those that give no check.
	handWritten, harmless board.KindSet
	// words is how much of a SquareSet this board uses.
	words int
	// meets gives what kind of move a side makes onto a piece: 0 for its own and walls.
	meets [board.MaxColors][256]mode
	// pieces holds each piece's moves, but for those in firstMoves.
	pieces, firstMoves [256]*pieceTable
	// eagerPawns is where a pawn may have a noisy move without an enemy to take.
	eagerPawns [2]board.SquareSet
	// approaches lists, for each attacking side and target, where attacks come from.
	approaches [board.MaxColors][]approaches
	// checks is approaches as a royal piece sees them, which under most rules is the same.
	checks [board.MaxColors][]approaches
	// hasHoppers is set if a piece can give check by arriving as a screen.
	hasHoppers bool
	// shy holds the pieces that a janggi cannon neither hops over nor captures.
	shy pieceSet
	// drops lists what each side may drop, in the order of the hand.
	// gates is the same for gating.
	drops, gates [2][]dropTable
	// dropSites holds the squares of all a side's drops.
	dropSites [2]board.SquareSet
	// files holds the squares of each file.
	files       []board.SquareSet
	wallRegions [2]board.SquareSet
	// firstStones must be filled before a stone may go elsewhere.
	firstStones board.SquareSet
	// dark holds the squares of a1's colour.
	dark board.SquareSet
	// squares holds the board's squares but the void, and ground those that any piece stands on.
	squares, ground board.SquareSet
	terrain         []string
	// rays holds the squares in each of variants.AllDirections, nearest first, and connectingWays indices into them.
	rays           [][8][]board.Square
	connectingWays []int
	followUps      []followUpTable
	effects        effectTables
	marks          markTables
	lifelines      [board.MaxColors]board.KindSet
	// lines, singles, pieceSets and barredSets let the tables share their parts while they are built.
	lines      map[line][]board.Square
	singles    []board.Square
	pieceSets  [board.MaxColors]map[board.KindSet]*pieceSet
	barredSets map[board.SquareSet]*board.SquareSet
}

type pieceTable struct {
	from            []routes
	promotes, stays board.SquareSet
	// turnsTo is the face that the piece may turn to, on a move that touches zone.
	turnsTo board.Kind
	zone    board.SquareSet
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
	// eager is set if a move to an empty square may be noisy.
	eager bool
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
	// barred, if not nil, holds the squares on which the piece may not land.
	barred *board.SquareSet
}

// A line is a square and a direction as White sees it. Routes share its squares.
type line struct {
	from           board.Square
	right, forward int
}

func compile(v *variants.Variant) *tables {
	t := &tables{
		v: v, rules: rules.For(v), values: piecevalue.For(v), words: (v.Board.Size() + 63) / 64, stages: compileStages(v),
		static: v.Has(variants.Static), needsTrial: !v.Has(variants.NoTrial),
		kingOnly: v.RoyalKinds()&^board.Kinds(board.King) == 0,
		// A royal piece that would turn into a wall cannot capture, and so gives no check.
		harmless: v.Captures.Petrified & v.PseudoRoyalKinds(),
		effects:  compileEffects(v), marks: compileMarks(v), connectingWays: connectingWays(&v.Connection),
		lines: map[line][]board.Square{}, barredSets: map[board.SquareSet]*board.SquareSet{},
	}
	t.concludes = !t.static || t.rules.Judges || t.outcome != nil
	t.compileSquares()
	for _, r := range t.reaches {
		t.handWritten |= r.reachers
	}
	for c := range board.Color(v.Players()) {
		t.meets[c][board.NoPiece], t.pieceSets[c] = quiets, map[board.KindSet]*pieceSet{}
		for kind := range v.Kinds.All() {
			piece := board.NewPiece(c, kind)
			for enemy := range t.meets {
				if !v.Allied(board.Color(enemy), c) {
					t.meets[enemy][piece] = captures
				}
			}
			if t.rules.MayBeRoyal(piece) {
				t.crowned |= board.Kinds(kind)
			}
			t.shy[piece] = v.Pieces[v.Pieces[kind].Base].Name == "janggiCannon"
			t.pieces[piece] = t.compilePiece(piece, t.splitFirstMoves(piece))
			if v.Pieces[kind].Generators != nil {
				t.handWritten |= board.Kinds(kind)
			}
		}
		t.lifelines[c] = v.Lifeline(c)
		t.compileApproaches(c)
	}
	if t.otherRoyals = t.crowned &^ board.Kinds(board.King); t.otherRoyals|v.PseudoRoyalKinds() == 0 {
		t.crowned = 0
	}
	t.compileDrops()
	t.compileFollowUps()
	t.lines, t.barredSets = nil, nil
	return t
}

func (t *tables) compileSquares() {
	v, g := t.v, t.v.Board
	t.terrain, t.rays = make([]string, g.Size()), make([][8][]board.Square, g.Size())
	t.files, t.singles = make([]board.SquareSet, g.Files), make([]board.Square, g.Size())
	t.firstStones = v.Enclosing.Start.On(g)
	for sq := range t.singles {
		t.singles[sq] = board.Square(sq)
	}
	for sq := range g.Squares() {
		t.terrain[sq] = v.TerrainAt(sq)
		for i, way := range variants.AllDirections {
			t.rays[sq][i] = t.line(sq, board.White, way.Right, way.Forward, board.MaxSide)
		}
		for set, holds := range map[*board.SquareSet]bool{
			&t.files[g.File(sq)]: true, &t.dark: (g.File(sq)+g.Rank(sq))%2 == 0,
			&t.squares: t.terrain[sq] != variants.Void, &t.ground: v.IsGround(sq),
			&t.wallRegions[board.White]: v.IsGround(sq) && v.Walling.Region[board.White].Has(g, sq),
			&t.wallRegions[board.Black]: v.IsGround(sq) && v.Walling.Region[board.Black].Has(g, sq),
		} {
			if holds {
				set.Add(sq)
			}
		}
	}
}

// line returns up to reach squares from sq in a direction as c sees it. On a board
// that wraps, it ends before it comes back to sq.
func (t *tables) line(sq board.Square, c board.Color, right, forward, reach int) []board.Square {
	right, forward = t.v.Board.Turn(c, right, forward)
	if reach == 1 {
		// Leaps are many, and need no line of their own.
		if to := t.v.Board.Offset(sq, board.White, right, forward); to != board.NoSquare && to != sq {
			return t.singles[to : to+1 : to+1]
		}
		return nil
	}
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

var (
	doubleStep = variants.Step{Forward: 2, Range: 1, Moves: true, Lame: true, Initial: true}
	tripleStep = variants.Step{Forward: 3, Range: 1, Moves: true, Lame: true}
)

func (t *tables) compilePiece(piece board.Piece, steps []variants.Step) *pieceTable {
	v := t.v
	if piece.Kind() == board.Pawn {
		steps = append(slices.Clone(steps), doubleStep)
	}
	pt := &pieceTable{from: make([]routes, v.Board.Size()), turnsTo: v.TurnsTo(piece.Kind())}
	if pt.turnsTo != board.NoKind {
		pt.zone = v.Promotion.Zone[piece.Color()&1].On(v.Board)
	}
	for sq := range v.Board.Squares() {
		if v.PromotesOn(piece, sq) {
			pt.promotes.Add(sq)
		}
		if v.StaysOn(piece, sq) {
			pt.stays.Add(sq)
		}
	}
	reached := make([]mode, v.Board.Size())
	for sq := range v.Board.Squares() {
		r := &pt.from[sq]
		clear(reached)
		steps := steps
		if piece.Kind() == board.Pawn && v.Pawns.TripleStep[piece.Color()&1].Has(v.Board, sq) {
			steps = append(slices.Clip(steps), tripleStep)
		}
		for _, step := range steps {
			for _, to := range t.addRoute(r, piece, sq, step) {
				r.overlaps = r.overlaps || reached[to]&modeOf(step) != 0
				r.eager = r.eager || pt.promotes.Has(to)
				r.special = r.special || r.overlaps || r.eager || !pt.stays.Has(to) || pt.zone.Has(sq) || pt.zone.Has(to)
				if reached[to] |= modeOf(step); step.Captures {
					r.prey.Add(to)
				}
			}
		}
		r.eager = r.eager || v.Promotion.Sittuyin
		r.quick = !r.special && r.hops == nil && !r.eager &&
			!slices.ContainsFunc(t.moves, func(extra *rule) bool { return extra.movers == nil || extra.movers(v, piece, sq) })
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
func (t *tables) addRoute(r *routes, piece board.Piece, sq board.Square, step variants.Step) []board.Square {
	c := piece.Color()
	squares := t.untilStopped(t.line(sq, c, step.Right, step.Forward, step.Range), step)
	for len(squares) > 0 && !t.v.MayEnd(piece, step, squares[len(squares)-1]) {
		squares = squares[:len(squares)-1]
	}
	if len(squares) == 0 || !t.v.MayStart(piece, step, sq) || step.Initial && !t.v.InRegion(&t.v.Pawns.DoubleStep, c, sq) {
		return nil
	}
	if step.Hop != variants.NoHop {
		r.hops = append(r.hops, hop{squares, modeOf(step), step.Hop, t.barredFor(piece, step, squares)})
		return squares
	}
	via, moveType := t.via(sq, c, step), board.Normal
	if !t.isPassable(via, step) {
		return nil
	}
	if step.Initial && len(via) == 1 && 2*via[0] == sq+squares[0] && !step.IsBent() && t.v.Players() == 2 {
		moveType = board.DoubleStep
	}
	known := 0
	if step.IsBent() {
		known = r.extend(via)
	}
	for i, to := range slices.Concat(via, squares) {
		s := stop{board.NewMove(moveType, sq, to), to, modeOf(step), uint8(len(via) + len(squares) - 1 - i)}
		if i < len(via) || !t.mayEnd(step, squares[:i-len(via)], to) || !t.v.MayEnd(piece, step, to) {
			s.mode = 0
		}
		if i >= known {
			r.stops = append(r.stops, s)
		}
	}
	return squares
}

// extend makes room for one more stop behind the last route, if that runs over just the
// squares of via, and returns their number. So a bent rider's slide is walked only once.
func (r *routes) extend(via []board.Square) int {
	start := max(0, len(r.stops)-len(via))
	last := r.stops[start:]
	if start > 0 && r.stops[start-1].behind > 0 {
		return 0
	}
	if !slices.EqualFunc(last, via, func(s stop, sq board.Square) bool { return s.to == sq }) ||
		int(last[0].behind) != len(via)-1 {
		return 0
	}
	for i := range last {
		last[i].behind++
	}
	return len(via)
}

// barredFor returns the squares of a hopper's line on which it may not land, or nil.
func (t *tables) barredFor(piece board.Piece, step variants.Step, squares []board.Square) *board.SquareSet {
	var barred board.SquareSet
	for _, sq := range squares {
		if !t.v.MayEnd(piece, step, sq) || t.v.TerrainRule(step, sq) != variants.Open {
			barred.Add(sq)
		}
	}
	if barred != noSquares && t.barredSets[barred] == nil {
		t.barredSets[barred] = new(barred)
	}
	return t.barredSets[barred]
}
