package search

import (
	"cmp"
	"runtime"
	"sync/atomic"

	"github.com/mce/mce/board"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/eval/threats"
	"github.com/mce/mce/internal/yield"
	"github.com/mce/mce/mailbox"
	"github.com/mce/mce/rules"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/piecevalue"
)

// A worker is one search thread with all the memory that it needs.
type worker struct {
	run     *run
	table   *table
	pos     variants.Position
	state   *board.State
	rules   *rules.Rules
	worth   *piecevalue.Table
	profile *profile
	eval    *eval.Evaluator
	// finder advises on the order of moves.
	finder *threats.Finder
	// pseudoLegal is pos, or a form of it that offers moves which only confirms can vouch for.
	pseudoLegal board.Core
	confirms    func(board.Move) bool
	// player is the side to move at the root.
	player board.Color
	// sides masks the bits in which a colour that is not the player or their partner differs.
	sides board.Color
	// faces holds what each face of the die names, if the variant has one.
	faces []board.Kind
	fault error

	isMain, stopped bool
	// yields is set when every processor searches, so that whoever wants to stop the search would wait for one.
	yields          bool
	nodes, nextPoll uint64
	probing         probing
	// The counts are published now and then, for the main worker to add up.
	sharedNodes, sharedHits atomic.Uint64

	// wornOut holds, in order, the keys of the game's positions that end it by standing once more.
	wornOut []uint64

	roots []rootMove
	// depth is the iteration in progress, and completed the last one finished.
	depth, completed, selectiveDepth int
	// nullBarredUntil is the ply up to which a null move is being verified.
	nullBarredUntil int

	frames  [framesBeforeRoot + maxPly + 3]frame
	history history
}

// A frame is a worker's memory for one ply.
type frame struct {
	// eval is the corrected static evaluation, or noScore in check. complexity is the size of its correction.
	eval, complexity int
	side             board.Color
	officers         officerKeys
	// cutoffs counts the nodes at this ply that have failed high, since their grandparent was entered.
	cutoffs int
	// These four belong to the move made from here. reduction is set only while it is searched at less than its depth.
	slot, reduction int
	following       *slotTable
	approach        bool

	killer, excluded board.Move
	doubleExtensions int

	// advice is for the position whose key is advisedKey.
	advisedKey uint64
	advice     threats.Advice

	moves      []board.Move
	keys       []int64
	tried      [32]board.Move
	triedCount int
	pv         [maxPly + 1]board.Move
	pvLength   int
}

// usualMoves is the room that each frame starts with. A longer list grows once and stays.
const usualMoves = 256

// workerSize is about what a worker holds, with its evaluator, in bytes.
const workerSize = 6 << 20

func newWorker() *worker {
	w := &worker{eval: &eval.Evaluator{}}
	for i := range w.frames {
		w.frames[i].moves, w.frames[i].keys = make([]board.Move, 0, usualMoves), make([]int64, 0, usualMoves)
	}
	return w
}

func (w *worker) prepare(r *run, pos variants.Position) {
	w.run, w.table, w.isMain = r, r.searcher.table, w == r.searcher.workers[0]
	w.yields = len(r.searcher.workers) >= runtime.GOMAXPROCS(0)
	w.player, w.faces, w.fault = pos.State().Side, nil, nil
	if w.sides = board.MaxColors - 1; pos.Variant().Teams {
		w.sides = 1
	}
	if !r.InPlace || !w.isMain {
		pos = pos.Clone()
	}
	w.follow(pos)
	w.eval.Follow(pos, r.Network)
	w.stopped, w.nodes, w.nextPoll, w.completed, w.selectiveDepth = false, 0, 0, 0, 0
	for ply := -framesBeforeRoot; ply < 3; ply++ {
		f := w.frame(ply)
		f.approach, f.reduction = false, 0
		f.eval, f.slot, f.following, f.killer, f.doubleExtensions = noScore, noSlot, &w.history.following[noSlot], board.NoMove, 0
	}
	w.findWornOut()
	w.findRootMoves()
	w.probeRoot(r.searcher.tablebases)
	if pos.Variant().Filters.Dice && len(w.roots) > 0 {
		w.throwAwayTheDie()
	}
	w.shareCounts()
}

func (w *worker) follow(pos variants.Position) {
	v := pos.Variant()
	changed := w.pos == nil || w.pos.Variant() != v
	w.frame(0).officers = officersOf(pos.State())
	w.pos, w.state, w.rules, w.worth, w.profile = pos, pos.State(), rules.For(v), piecevalue.For(v), variants.Compiled(v, newProfile)
	for i := 0; changed && i < len(w.frames); i++ {
		w.frames[i].advisedKey, w.frames[i].advice = 0, threats.NoAdvice()
	}
	if changed && w.profile.takesAdvice {
		w.finder = threats.New(threats.For(v))
	}
	w.pseudoLegal, w.confirms = pos, nil
	if general, ok := pos.(*mailbox.Position); ok {
		if lazy, gains := general.AsPseudoLegal(); gains {
			w.pseudoLegal, w.confirms = lazy, lazy.Confirms
		}
	}
}

// make plays m, or passes if that is NoMove, and reports whether the turn went from the
// root's player to another, or back.
func (w *worker) make(ply int, m board.Move) (handedOver bool) {
	f, side, officers := w.frame(ply), w.state.Side, &w.frame(ply+1).officers
	*officers = f.officers
	if m == board.NoMove {
		f.slot, f.approach = noSlot, false
		w.pos.MakeNull()
		w.table.prefetch(w.state.Key)
	} else {
		w.table.prefetch(w.state.KeyAfter(m))
		f.slot, f.approach = w.slot(w.state.Mover(m), m), w.approaches(m)
		w.pos.Make(m)
		for _, c := range w.state.LastChanges() {
			officers[c.Piece.Color()&1] ^= w.state.OfficerKey(c.Piece, c.Square)
		}
		w.nodes++
	}
	f.following = &w.history.following[f.slot&(historySlots-1)]
	if w.nodes >= w.nextPoll {
		w.poll()
	}
	return w.isOurs(w.state.Side) != w.isOurs(side)
}

func (w *worker) isOurs(c board.Color) bool { return (c^w.player)&w.sides == 0 }

const (
	pollInterval = 512
	// firstIterationNodes is what depth 1 may use however little time there is. It nearly
	// always suffices, so that a move comes with a real score.
	firstIterationNodes = 4 * pollInterval
)

func (w *worker) shareCounts() {
	w.sharedNodes.Store(w.nodes)
	w.sharedHits.Store(w.probing.hits)
}

func (w *worker) poll() {
	r := w.run
	w.shareCounts()
	w.nextPoll = w.nodes + pollInterval
	if w.yields && w.nodes%(8*pollInterval) < pollInterval {
		yield.Now()
	}
	if w.fault = cmp.Or(w.fault, w.pos.Fault()); w.fault != nil {
		w.stopped = true
		return
	}
	if !w.isMain {
		w.stopped = r.searcher.stopped.Load()
		return
	}
	if w.completed == 0 && w.nodes < firstIterationNodes {
		return
	}
	if r.Nodes > 0 {
		used := r.nodes()
		w.stopped = w.stopped || used >= r.Nodes
		w.nextPoll = w.nodes + min(pollInterval, r.Nodes-used)
	}
	w.stopped = w.stopped || r.ctx.Err() != nil || r.timer.pastHardLimit()
}

// ended returns the score of a position in which the game is over, or as good as.
// It does not find mate and stalemate, which show when no move is found.
func (w *worker) ended(ply int) (score int, over bool) {
	s := w.state
	switch {
	case s.Decided.Over():
		return w.outcomeScore(s.Decided, ply), true
	case s.Extras.Out[w.player%board.MaxColors] != 0:
		return w.outcomeScore(board.Win(s.Side, board.Elimination), ply), true
	case ply >= maxPly:
		return w.eval.Evaluate(), true
	case s.Partial:
		return 0, false
	case w.profile.shuttles && w.rules.Shuttled(s), w.run.Impasse != nil && w.run.Impasse.Verdict(s) == variants.Win:
		return win - ply, true
	case w.rules.OutOfMoves(s) != board.Ongoing:
		if w.pos.CountMoves() == 0 {
			return w.noMovesScore(ply), true
		}
		return w.outcomeScore(w.rules.Drawn(s, board.MoveLimit), ply), true
	}
	if s.Reversible >= 4 && w.profile.repetitions > 0 {
		if score, over := w.repeated(ply); over {
			return score, true
		}
	}
	if s.Total[board.White]+s.Total[board.Black] <= 4 && w.rules.IsDead(s) {
		return w.outcomeScore(w.rules.Drawn(s, board.DeadPosition), ply), true
	}
	return 0, false
}

func (w *worker) noMovesScore(ply int) int {
	return w.outcomeScore(w.rules.NoMoves(w.pos), ply)
}

// extendPV makes m, followed by the next ply's line, the line at ply.
func (w *worker) extendPV(ply int, m board.Move) {
	f, next := w.frame(ply), w.frame(ply+1)
	f.pv[0] = m
	f.pvLength = 1 + copy(f.pv[1:], next.pv[:next.pvLength])
}
