package engine

import (
	"context"
	"strings"
	"sync"
	"time"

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
