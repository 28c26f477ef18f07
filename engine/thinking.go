package engine

import (
	"cmp"
	"context"
	"strings"
	"sync"
	"time"

	"github.com/mce/mce/board"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/internal/core"
	"github.com/mce/mce/perft"
	"github.com/mce/mce/search"
	"github.com/mce/mce/variants"
)

// Limits says when a search ends. The limits that are set all hold at once.
type Limits struct {
	Depth, Mate int
	Nodes       uint64
	MoveTime    time.Duration
	Clock       *search.Clock
	// Infinite keeps the search from ending until it is stopped. Ponder does so until
	// PonderHit, from when the time limits count.
	Infinite, Ponder bool
	// Moves, if any, are the only ones considered. Illegal ones are skipped.
	Moves []string
	// After, if legal, is a move to assume first, for pondering.
	After string
}

// isAnalysis reports whether the client wants the truth more than a move to play.
func (l *Limits) isAnalysis() bool { return l.Infinite || l.Mate > 0 }

func (l *Limits) isUnlimited() bool {
	return l.Clock == nil && l.MoveTime == 0 && l.Depth == 0 && l.Nodes == 0 && !l.Ponder
}

// Info is one line of a search's progress.
type Info struct {
	Depth, SelectiveDepth int
	// Rank is 1 for the best line.
	Rank int
	// Score is in centipawns for the side to move. With IsMate it is the moves to a
	// win or, if not above 0, to a loss.
	Score  int
	IsMate bool
	// Chances, if UCI_ShowWDL is set, holds those of a win, draw and loss in thousandths.
	Chances       []int
	Nodes         uint64
	Elapsed       time.Duration
	HashFull      int
	TablebaseHits uint64
	Moves         []string
}

// Listener is told of a search's progress, on the search's goroutine. Any field may be nil.
type Listener struct {
	Info     func(Info)
	RootMove func(depth, number int, move string)
	// Note gets a message for the user, which may have several lines.
	Note func(string)
}

// Thinking is a search in the background.
type Thinking struct {
	// Stop ends the search. PonderHit tells it that the expected move was played.
	Stop, PonderHit func()

	done        chan struct{}
	best, reply string
}

// Done is closed when the search has ended.
func (t *Thinking) Done() <-chan struct{} { return t.done }

// Result waits for the search, and returns the best move and the expected reply.
// Either is empty if there is none. In XBoard's notation the best move is the whole turn.
func (t *Thinking) Result() (best, reply string) {
	<-t.done
	return t.best, t.reply
}

// halt ends the search that is running, if one is.
func (e *Engine) halt() {
	if e.thinking != nil {
		e.thinking.Stop()
		<-e.thinking.done
	}
}

// Think starts to search the current position, which may then be changed freely.
// It stops an earlier search first.
func (e *Engine) Think(limits Limits, listener Listener) *Thinking {
	began := time.Now()
	e.halt()
	d := e.decision(&limits, listener)
	v, notation := e.Variant(), e.notation

	ctx, cancel := context.WithCancel(context.Background())
	hit := make(chan struct{})
	t := &Thinking{Stop: cancel, PonderHit: sync.OnceFunc(func() { close(hit) }), done: make(chan struct{})}
	if limits.Ponder {
		d.req.PonderHit = hit
	}
	e.thinking = t
	go func() {
		defer close(t.done)
		defer cancel()
		best, reply := d.make(ctx, began)
		t.best, t.reply = strings.Join(notation.Line(v, best), ","), strings.Join(notation.Line(v, reply), ",")
		if limits.Infinite || limits.Ponder {
			release := hit
			if limits.Infinite {
				release = nil
			}
			select {
			case <-ctx.Done():
			case <-release:
			}
		}
	}()
	return t
}

func (e *Engine) decision(limits *Limits, listener Listener) *decision {
	pos := e.pos.Clone()
	if limits.After != "" {
		_ = e.play(pos, limits.After) // Without it, the opponent's choice is searched instead.
	}
	d := &decision{
		pos: pos, req: e.request(pos, limits), onFault: listener.faults(), wholeTurn: e.joinsTurns() && !limits.Infinite,
		player: weakPlayer{searcher: e.searcher, random: chance(e.strength.seed, len(pos.State().History))},
	}
	if !limits.isAnalysis() {
		d.player.handicap, d.req.MoveTime = e.strength.handicap(), e.strength.shorten(d.req.MoveTime)
		if e.strength.level != 0 || e.books.on && !limits.isUnlimited() {
			d.books = &e.books
		}
	}
	e.listen(d, listener)
	return d
}

// faults returns a function that passes each fault on once.
func (l Listener) faults() func(error) {
	told := map[string]bool{}
	return func(fault error) {
		if fault != nil && l.Note != nil && !told[fault.Error()] {
			told[fault.Error()] = true
			l.Note(fault.Error())
		}
	}
}

func (e *Engine) request(pos variants.Position, limits *Limits) search.Request {
	req := search.Request{
		Network: e.networks.find(pos.Variant()), Overhead: e.overhead, Lines: e.lines,
		Depth: limits.Depth, Mate: limits.Mate, Nodes: limits.Nodes,
	}
	if !limits.Infinite {
		req.MoveTime, req.Clock = limits.MoveTime, limits.Clock
	}
	for _, move := range limits.Moves {
		if steps, err := e.notation.Read(pos, move); err == nil {
			req.Moves = append(req.Moves, steps)
		}
	}
	return req
}

func (e *Engine) listen(d *decision, listener Listener) {
	req, v := &d.req, e.Variant()
	notation, showWDL, network := e.notation, e.showWDL, d.player.evaluation(req.Network)
	if listener.RootMove != nil && !core.HasSecondSteps(v) {
		req.OnRootMove = func(depth, number int, m board.Move) {
			listener.RootMove(depth, number, notation.Step(v, board.NoMove, m))
		}
	}
	req.OnReport = func(report search.Report) {
		if d.onFault(report.Faults); listener.Info == nil {
			return
		}
		for i, line := range report.Lines {
			info := d.describe(notation, &report, i, line)
			if showWDL {
				info.Chances = chances(network, line)
			}
			listener.Info(info)
		}
	}
}

func chances(network *eval.Network, line search.Line) []int {
	if isOver := len(line.Steps) == 0; isOver && line.Score == 0 {
		return []int{0, 1000, 0}
	}
	win, draw, loss := network.Chances(int(line.Score))
	return []int{win, draw, loss}
}

func (d *decision) describe(notation core.Notation, report *search.Report, i int, line search.Line) Info {
	pos, v := d.pos, d.pos.Variant()
	info := Info{
		Depth: report.Depth, SelectiveDepth: report.SelectiveDepth, Rank: i + 1, Score: int(line.Score),
		Nodes: report.Nodes, Elapsed: report.Elapsed, HashFull: report.HashFull, TablebaseHits: report.TablebaseHits,
		Moves: notation.Line(v, line.Steps),
	}
	if notation.XBoard && !v.Alternates() && isOpen(v) {
		info.Moves = d.turns(notation, line.Steps)
	}
	if !isOpen(v) {
		// The rest of the line stands on a guess at the die or at what is hidden.
		info.Moves = info.Moves[:min(1, len(info.Moves))]
	}
	if moves, isMate := line.Score.Mate(v); isMate {
		info.Score, info.IsMate = moves, true
		if !v.Alternates() && moves != 0 {
			info.Score = max(1, winnersTurns(pos, line.Steps, moves > 0)) * cmp.Compare(moves, 0)
		}
	}
	return info
}

// Branch is a first move with the number of sequences that begin with it.
type Branch struct {
	Move  string
	Nodes uint64
}

// Perft returns a function that counts the move sequences from the current position, on
// one thread. It may run on any goroutine while the engine goes on.
func (e *Engine) Perft(depth int) func(context.Context) ([]Branch, error) {
	pos, notation := e.pos.Clone(), e.notation
	return func(ctx context.Context) (branches []Branch, err error) {
		counted, err := perft.Divide(ctx, pos, depth, 1)
		for _, b := range counted {
			branches = append(branches, Branch{notation.Line(pos.Variant(), b.Steps)[0], b.Nodes})
		}
		return branches, err
	}
}
