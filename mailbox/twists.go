package mailbox

// A twist is a rule under which a move must be played with all its effects before it can
// be judged: see variants.Variant.Twist. This file makes such moves, twisted_moves.go finds
// them, and each mechanism has a file of its own.

import (
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/internal/rules"
	"github.com/mce/mce/variants"
)

// twistTables is what the twists need of a variant, worked out once.
type twistTables struct {
	// squares holds the board's squares but the void, and ground those that any piece stands on.
	squares, ground board.SquareSet
	barred          map[[variants.MaxTerrains]variants.TerrainRule]*board.SquareSet
	neighbours      [][]board.Square
	terrain         []string
	followUps       []followUpTable
	effects         effectTables
	marks           markTables
	lifelines       [board.MaxColors]board.KindSet
	// handWritten holds the kinds that have generators.
	handWritten board.KindSet
	// kingOnly is set if no piece but the king is royal.
	kingOnly bool
	// plainQuiets and plainCaptures are set if such a move is safe whenever it would be without the twists.
	plainQuiets, plainCaptures bool
	// oddExchanges is set if a series of captures on one square says little.
	oddExchanges bool
}

func (t *tables) compileTwists() {
	v, x := t.v, &t.twists
	if v.Twist() == "" && !v.HidesBoard() {
		return
	}
	x.neighbours, x.terrain = make([][]board.Square, v.Board.Size()), make([]string, v.Board.Size())
	for sq := range v.Board.Squares() {
		x.neighbours[sq] = slices.Compact(slices.Sorted(rules.Neighbours(v.Board, sq)))
		if x.terrain[sq] = v.TerrainAt(sq); x.terrain[sq] != variants.Void {
			x.squares.Add(sq)
		}
		if v.IsGround(sq) {
			x.ground.Add(sq)
		}
	}
	for kind := range v.Kinds.All() {
		if v.Pieces[kind].Generators != nil {
			x.handWritten |= board.Kinds(kind)
		}
	}
	for c := range board.Color(v.Players()) {
		x.lifelines[c] = v.Lifeline(c)
	}
	e := &v.Effects
	x.kingOnly = v.RoyalKinds()&^board.Kinds(board.King) == 0
	x.plainQuiets = x.kingOnly && x.handWritten == 0 && !v.Eliminates() && v.Royalty.ChecksAllowed && !v.Filters.ChecksMustMate
	x.plainCaptures = x.plainQuiets && !e.Rifle && !e.Recruit && e.Turncoats == 0 && !v.Captures.Explode
	x.oddExchanges = e.Rifle || e.Recruit || e.Turncoats != 0 || e.Absorbers != 0 || e.Ladder != nil || e.Convert || v.Eliminates() ||
		v.Timers.Poison > 0 || v.Gates.Cell > 0 || v.Gates.NoRetreat || v.Gates.Patrol || v.Gates.Paralysis || v.Hooks.Attacks != nil
	x.effects, x.marks = compileEffects(v), compileMarks(v)
	t.compileFollowUps()
}

// twists is a position's working memory for them.
type twists struct {
	// followed is how many of the step's changes the piece lists know of.
	followed int
	// lifted holds the marks of the pieces that the step has taken off the board.
	lifted []liftedMarks
	// buffers are move lists for calls within calls, of which depth are in use.
	buffers [][]board.Move
	depth   int
	hooks   hookCalls
	// hasty is set while Hasty generates.
	hasty bool
	// royals remembers where each side's royal piece was last found.
	royals [board.MaxColors]board.Square
}

func newTwists(p *Position) *twists {
	x := &twists{}
	x.hooks.bind(p)
	return x
}

// borrow returns an empty list, which must be given back before any that was borrowed earlier.
func (x *twists) borrow() []board.Move {
	if x.depth++; x.depth > len(x.buffers) {
		x.buffers = append(x.buffers, make([]board.Move, 0, 64))
	}
	return x.buffers[x.depth-1][:0]
}

func (x *twists) giveBack(moves []board.Move) {
	x.depth--
	x.buffers[x.depth] = moves
}

func (p *Position) loadTwisted() error {
	s := &p.state
	p.twists = newTwists(p)
	if s.Extras.ViewOnly {
		p.loadView()
		return nil
	}
	p.settleTwisted()
	// Within a turn, or among several enemies, another side may well be in check.
	inTurn := s.Extras.Bonus || s.Extras.FollowUp != 0 || p.t.v.Players() > 2 || p.t.v.Hooks.NextPlayer != nil
	if err := p.t.rules.AfterLoad(p, !inTurn && p.inCheck(s.Side.Other())); err != nil {
		return err
	}
	if !s.Decided.Over() && s.Extras != p.t.v.Turns.Start(s.Extras, s.Side, int(s.MoveNumber)) {
		p.judgeAsIfHandedOver()
	}
	p.judgeTwists()
	if p.t.v.Players() > 2 && p.isMated() {
		// The verdict is part of the set-up, so there is nothing to take it back to.
		p.begin(board.NoMove)
		p.eliminateTheMated()
		s.Reset(s.Setup(p.t.v.Board))
		p.settleTwisted()
		p.judgeTwists()
	}
	return p.Fault()
}

func (p *Position) begin(m board.Move) {
	p.state.Begin(m)
	p.state.BeginExtras()
	p.twists.followed, p.twists.lifted = 0, p.twists.lifted[:0]
}

// makeTwisted plays a move, or the null move, and settles who moves next.
func (p *Position) makeTwisted(m board.Move) {
	s, v := &p.state, p.t.v
	mover := s.Side
	switch {
	case m == board.NoMove:
		p.begin(m)
		p.dropFollowUp()
		number := s.MoveNumber
		p.handOver()
		s.Reversible, s.MoveNumber = 0, number
	case m.Type() == board.Resignation:
		p.resign(board.Color(m.Kind()))
	default:
		p.applyTwisted(m)
		p.endStep()
	}
	if v.Filters.Dice {
		s.SetExtras(v.Filters.Throw(s.Extras))
	}
	if s.Extras.ViewOnly {
		return
	}
	p.settleTwisted()
	if p.t.rules.Judges && s.Side == mover {
		p.judgeAsIfHandedOver()
	} else if p.t.rules.Judges {
		p.t.rules.AfterMove(p, s)
	}
	p.judgeTwists()
	if v.Players() > 2 {
		p.eliminateTheMated()
	}
}

// applyTwisted plays a move with all its effects. The mover is still to move afterwards.
func (p *Position) applyTwisted(m board.Move) {
	s := &p.state
	mover, victimSquare := s.Mover(m), rules.VictimSquare(s, m)
	p.begin(m)
	if s.Extras.FollowUp != 0 {
		s.Clock--
		p.dropFollowUp()
	}
	if !p.hookBefore(m) {
		p.carry(m, victimSquare)
		p.applyEffects(m)
		p.setTimers(m, victimSquare)
	}
	p.hookAfter(m, mover)
	p.tick(variants.EveryStep)
	if p.t.v.Eliminates() {
		p.eliminateTheFallen()
	}
	if s.EnPassant != board.NoSquare && p.at(s.Passer) != mover {
		s.EnPassant, s.Passer = board.NoSquare, board.NoSquare
	}
	if s.Extras.FollowUp != 0 && !p.canFollowUp() {
		p.dropFollowUp()
	}
}

func (p *Position) carry(m board.Move, victimSquare board.Square) {
	s := &p.state
	switch from, to := m.From(), m.To(); {
	case m.Type() == board.Swap:
		first, second := s.Remove(from), s.Remove(to)
		s.Put(first, to)
		s.Put(second, from)
	case m.Type() == board.Teleport:
		p.teleport(from, to)
	case m.Type() == board.Pass || m.Type() == board.Action:
	case p.t.v.Effects.Rifle && m.Type() < board.Castle && from != victimSquare && p.at(victimSquare) != board.NoPiece:
		s.Captured = p.t.rules.Destroy(s, victimSquare)
		s.LoseRights(from)
		p.t.rules.ResetClock(s)
	default:
		p.t.rules.Carry(s, m, victimSquare)
	}
	p.catchUp()
}

// catchUp brings piece lists, castling rights and marks in line with the step's newest changes.
func (p *Position) catchUp() {
	s, x := &p.state, p.twists
	changes := s.LastChanges()
	for _, c := range changes[x.followed:] {
		if p.follow(c, 1); c.Square >= board.FirstHandSlot {
			continue
		}
		if s.Rights != 0 && c.Delta < 0 {
			s.LoseRights(c.Square)
		}
		if p.t.twists.marks.onPieces != (board.Marks{}) {
			p.carryMarks(c)
		}
	}
	x.followed, x.lifted = len(changes), x.lifted[:0]
}

func (p *Position) unmakeTwisted() {
	// A king may have moved twice, so order matters here.
	changes := p.state.LastChanges()
	for i := len(changes) - 1; i >= 0; i-- {
		p.follow(changes[i], -1)
	}
	p.state.UndoExtras()
	p.state.Undo()
	p.twists.followed = len(p.state.LastChanges())
}

func (p *Position) settleTwisted() {
	s := &p.state
	s.OnlyKind = board.NoKind
	p.settle(true)
	if p.t.v.Filters.Order != nil {
		p.chooseKind()
	}
}

// judgeAsIfHandedOver applies the endings, which take it that the other side has just
// moved, in the middle of a turn.
func (p *Position) judgeAsIfHandedOver() {
	s := &p.state
	side, inCheck := s.Side, s.InCheck
	s.Side, s.InCheck = side.Other(), false
	p.t.rules.AfterMove(p, s)
	s.Side, s.InCheck = side, inCheck
}

func (p *Position) judgeTwists() {
	s := &p.state
	if !s.Decided.Over() && p.t.v.Eliminates() {
		s.Decided = p.lastStanding()
	}
	if !s.Decided.Over() {
		s.Decided = p.hookOutcome()
	}
}

// firstRoyal returns the square of one of c's true royal pieces, or NoSquare.
func (p *Position) firstRoyal(c board.Color) board.Square {
	if king := p.kings[c%board.MaxColors]; p.at(king) == board.NewPiece(c, board.King) {
		return king
	}
	if royals := p.t.v.Royalty.Kinds; royals != 0 {
		last := &p.twists.royals[c%board.MaxColors]
		if piece := p.at(*last); isOneOf(piece, c, royals) && p.isOnlyRoyal(piece) {
			return *last
		}
		for sq := range p.pieces(c) {
			if royals.Has(p.at(sq).Kind()) {
				*last = sq
				return sq
			}
		}
	}
	return board.NoSquare
}

func (p *Position) isOnlyRoyal(piece board.Piece) bool {
	var count int16
	for kinds := p.t.v.Royalty.Kinds; kinds != 0; kinds &= kinds - 1 {
		count += p.state.Count[board.NewPiece(piece.Color(), kinds.First())]
	}
	return count == 1
}

// trialGain is what a move wins at once, less the piece if the opponents can then take it.
func (p *Position) trialGain(m board.Move) (gain int) {
	s, us := &p.state, p.state.Side
	p.applyTwisted(m)
	for _, c := range s.LastChanges() {
		value := int(c.Delta) * int(p.t.worth.Exchange[c.Piece])
		if c.Piece.Color() != us {
			value = -value
		}
		gain += value
	}
	if piece := p.at(m.To()); piece != board.NoPiece && piece.Color() == us && s.Extras.FollowUp == 0 && p.menaced(m.To(), us) {
		gain -= p.lossIfTaken(m.To(), us)
	}
	p.unmakeTwisted()
	return gain
}

// lossIfTaken is the worth of the piece on sq, less that of its cheapest attacker if a friend could take back.
func (p *Position) lossIfTaken(sq board.Square, us board.Color) int {
	value := func(at board.Square) int { return p.t.worth.AtStake(&p.state, p.at(at)) }
	if p.t.v.Effects.Rifle || !p.isThreatenedBy(sq, us) {
		return value(sq)
	}
	cheapest := value(sq)
	for enemy := range board.Color(p.t.v.Players()) {
		if enemy != us {
			for from := range p.threats(sq, enemy) {
				cheapest = min(cheapest, value(from))
			}
		}
	}
	return value(sq) - cheapest
}
