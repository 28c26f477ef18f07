// Package search finds the best move, for every variant and on either core.
//
// It is an iteratively deepened principal-variation search. It allocates nothing and
// takes no lock while it runs; threads share only the hash table. With one thread and
// no clock it is deterministic. A node is one step made.
//
// It is honest: every later throw of a die is a fair chance, and in fog it uses only what
// its side has seen. Among three or four players it takes all the others for allies.
package search

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/internal/memory"
	"github.com/mce/mce/rules/impasse"
	"github.com/mce/mce/search/proof"
	"github.com/mce/mce/tablebase"
	"github.com/mce/mce/tablebase/syzygy"
	"github.com/mce/mce/variants"
)

// Limits on what a Searcher may be asked for.
const (
	MaxDepth   = maxPly - 8
	MaxThreads = 512
	// MaxHash is in MiB.
	MaxHash = 1 << 20
)

// Request says how to search. With no limit set, a search runs until its context ends
// or it reaches MaxDepth.
type Request struct {
	// Network evaluates the positions; nil means the hand evaluation.
	Network *eval.Network

	Depth int
	// Nodes stops the search at once; SoftNodes only when an iteration is complete.
	Nodes, SoftNodes uint64
	// Mate stops the search when it finds a win in so many moves.
	Mate int
	// ByChecks asks only whether Attacker mates with a check at every move, in a variant that
	// proof.Suits. Depth and Mate then bound the mate's length.
	ByChecks bool
	Attacker board.Color
	// MoveTime is the time for this move, and Clock the mover's clock if there is one.
	MoveTime time.Duration
	Clock    *Clock
	// Byoyomi is the time that each move has once Clock has run out.
	Byoyomi time.Duration
	// Pace, unless 0, is the percentage of its usual share of Clock that a move gets.
	Pace int
	// NodesPerMillisecond, unless 0, makes the time limits count nodes at that rate instead of time.
	NodesPerMillisecond int
	// Overhead is kept in reserve for the move to reach the client.
	Overhead time.Duration
	// PonderHit, if not nil, holds the time limits back until it is closed.
	PonderHit <-chan struct{}

	// Impasse, if set, is the rule by which the client lets a side declare itself the winner.
	Impasse *impasse.Rule

	// InPlace has the search make its moves on the position itself, which spares very short
	// searches a copy. Nothing else may then look at the position until Search returns.
	InPlace bool

	// Moves, if any, are the only ones considered, each as its steps.
	Moves [][]board.Move
	// Lines is how many best moves get an exact score; at least one does.
	Lines int

	// OnReport gets each finished iteration, and the final state if that differs.
	// OnRootMove announces the move being searched, once a search has run a while.
	// Both are called on the goroutine that called Search.
	OnReport   func(Report)
	OnRootMove func(depth, number int, m board.Move)
}

// Line is a move with its score and the play expected to follow.
type Line struct {
	Score Score
	Steps []board.Move
}

// Report is the state of a search.
type Report struct {
	Depth, SelectiveDepth int
	// Lines is best first. If the game is over, it is one line without steps.
	Lines   []Line
	Nodes   uint64
	Elapsed time.Duration
	// HashFull is the share of the table that this search has filled, in thousandths.
	HashFull      int
	TablebaseHits uint64
	// Verdict is that of the proof-number search, where it has given the lines.
	Verdict proof.Verdict
	// Faults names the tablebase files that were found damaged since the last report, and
	// any fault of a hook, which ends the search.
	Faults error
}

// Searcher holds what lasts from one search to the next. It runs one at a time.
type Searcher struct {
	table *table
	// proofs borrows the memory of table.
	proofs     proof.Table
	workers    []*worker
	tablebases *syzygy.Tables
	distances  *tablebase.Tables
	probing    Probing
	// prepared is what the last search set the workers up for, and earlierNodes what those before it counted.
	prepared     setUp
	earlierNodes uint64
	// variant, network and, among several, player are what the table and the histories hold for.
	player  board.Color
	variant *variants.Variant
	network *eval.Network
	// stopped is polled by every thread, so it gets a cache line of its own.
	_       [64]byte
	stopped atomic.Bool
	_       [64]byte
}

// New returns a searcher with one thread and a hash table of so many MiB.
func New(hash int) (*Searcher, error) {
	s := &Searcher{workers: []*worker{newWorker()}, tablebases: &syzygy.Tables{}, distances: &tablebase.Tables{}, probing: UsualProbing()}
	if err := s.SetHash(hash); err != nil {
		return nil, err
	}
	return s, nil
}

// SetHash replaces the hash table. On an error the old one stays.
func (s *Searcher) SetHash(mebibytes int) error {
	if mebibytes < 1 || mebibytes > MaxHash {
		return fmt.Errorf("a hash table of %d MiB is not from 1 to %d", mebibytes, MaxHash)
	}
	t, err := newTable(mebibytes, s.table)
	if err != nil {
		return fmt.Errorf("no room for a hash table of %d MiB: %w", mebibytes, err)
	}
	s.table = t
	return nil
}

// SetThreads sets how many threads search. On an error the old number stays.
func (s *Searcher) SetThreads(n int) error {
	if n < 1 || n > MaxThreads {
		return fmt.Errorf("%d threads is not from 1 to %d", n, MaxThreads)
	}
	if more := n - len(s.workers); more > 0 {
		if err := memory.CheckRoom(uint64(more)*workerSize, 0); err != nil {
			return fmt.Errorf("no room for %d threads of %d MiB each: %w", n, workerSize>>20, err)
		}
	}
	for len(s.workers) < n {
		s.workers = append(s.workers, newWorker())
	}
	s.workers = slices.Clone(s.workers[:n])
	return nil
}

// Clear forgets all that earlier searches learned. A change of variant or network does so by itself.
func (s *Searcher) Clear() {
	if s.variant == nil {
		return
	}
	s.variant = nil
	s.table.clear()
	for _, w := range s.workers {
		w.history = history{}
	}
}

// A setUp is what the workers' tables and evaluators depend on.
type setUp struct {
	variant *variants.Variant
	network *eval.Network
	threads int
}

// Prepare does what the first search with these rules, this network and these threads would do
// on the clock: it compiles tables and touches memory. If there is such work, it also does a Clear.
func (s *Searcher) Prepare(v *variants.Variant, network *eval.Network) {
	if s.prepared == (setUp{v, network, len(s.workers)}) {
		return
	}
	start, err := core.New(v, v.StartFEN)
	if err != nil {
		return
	}
	// One Clear will do, after the search.
	s.variant, s.network, s.player = v, network, start.State().Side
	s.Search(context.Background(), start, Request{Network: network, Depth: 1, Nodes: 1})
	s.Clear()
	// Otherwise the collector would see to the set-up's garbage during the first move.
	runtime.GC()
}

// Search searches pos, which it leaves as it is, until a limit is met or ctx ends.
// If there is a legal move, the report's first line starts with one.
func (s *Searcher) Search(ctx context.Context, pos variants.Position, req Request) Report {
	run := s.newRun(ctx, pos, req)
	if req.NodesPerMillisecond > 0 {
		before := s.earlierNodes + run.nodes()
		run.timer.read = func() time.Duration { return NodeTime(s.earlierNodes+run.nodes()-before, req.NodesPerMillisecond) }
	}
	if pos.Variant().HidesBoard() && !pos.State().Decided.Over() {
		return run.searchFog(pos)
	}
	return run.search(pos)
}

func (r *run) search(pos variants.Position) Report {
	s, v := r.searcher, pos.Variant()
	if s.variant != v || s.network != r.Network || v.Players() > 2 && s.player != pos.State().Side {
		s.Clear()
	}
	s.variant, s.network, s.player = v, r.Network, pos.State().Side
	s.prepared, s.earlierNodes = setUp{v, r.Network, len(s.workers)}, s.earlierNodes+r.nodes()
	s.table.age()
	s.stopped.Store(false)
	for _, w := range s.workers {
		w.prepare(r, pos)
	}
	main := s.workers[0]
	if len(main.roots) == 0 {
		return r.publish(Report{Lines: []Line{{Score: main.rootScore()}}, Faults: main.pos.Fault()})
	}
	if r.ByChecks {
		return main.solveByChecks()
	}
	if report, found := main.answerByDistances(); found {
		return report
	}
	if report, found := main.tryChecksFirst(); found {
		return report
	}
	var helpers sync.WaitGroup
	for _, w := range s.workers[1:] {
		if !r.scoresAll || r.Depth >= helpedDepth {
			helpers.Go(w.deepen)
		}
	}
	main.deepen()
	s.stopped.Store(true)
	helpers.Wait()
	if report := main.report(); report.Nodes != r.latest.Nodes || r.latest.Lines == nil || report.Faults != nil {
		r.publish(report)
	}
	return r.latest
}

// A run is one call of Search.
type run struct {
	Request
	searcher *Searcher
	ctx      context.Context
	timer    timer
	latest   Report
	// scoresAll is set if every move has a line. Each is then searched alone, since none has to be compared with the rest.
	scoresAll bool
}

func (s *Searcher) newRun(ctx context.Context, pos variants.Position, req Request) *run {
	moves := variants.Compiled(pos.Variant(), newProfile).movesLeft(pos.State())
	return &run{Request: req, searcher: s, ctx: ctx, timer: newTimer(&req, moves)}
}

func (r *run) nodes() (total uint64) {
	for _, w := range r.searcher.workers {
		total += w.sharedNodes.Load()
	}
	return total
}

func (r *run) publish(report Report) Report {
	r.latest = report
	if r.OnReport != nil {
		r.OnReport(report)
	}
	return report
}
