// Package uci speaks the Universal Chess Interface for an engine.
package uci

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mce/mce/engine"
	"github.com/mce/mce/internal/wire"
)

// mostWaiting is how many commands may wait for a search before reading pauses.
const mostWaiting = 1000

// Serve answers the commands read from in until "quit" or the end of input.
func Serve(e *engine.Engine, in io.Reader, out io.Writer) {
	s := &session{engine: e, out: wire.NewWriter(out)}
	done := make(chan struct{})
	defer close(done)
	lines := wire.NewReader(in).Lines(done)
	for {
		input := lines
		if len(s.waiting) >= mostWaiting {
			input = nil
		}
		select {
		case <-s.job.done:
			s.finishJob()
		case line, ok := <-input:
			if !ok || !s.receive(line) {
				s.quit()
				return
			}
		}
	}
}

type session struct {
	engine *engine.Engine
	out    *wire.Writer
	job    job
	// waiting holds the commands that came during a job and must follow it.
	waiting []command
	// refused is set while the engine holds an older position than the last one sent.
	refused bool
}

// A job is a search or a count in the background. Its zero value is none.
type job struct {
	done            <-chan struct{}
	stop, ponderHit func()
	// finish reports the result; leave says how the job ends when the client does.
	finish, leave func()
	// endless is set while only the client can end the job.
	endless bool
	stopped bool
}

type command struct {
	name, rest string
	err        error
}

var handlers = map[string]func(*session, string){
	"uci":        (*session).identify,
	"isready":    func(s *session, _ string) { s.out.Lines("readyok") },
	"setoption":  (*session).setOption,
	"ucinewgame": func(s *session, _ string) { s.engine.Forget() },
	"position":   (*session).position,
	"go":         (*session).goCommand,
	"stop":       (*session).stop,
	"ponderhit":  (*session).ponderHit,
	"d":          func(s *session, _ string) { s.out.Message("", s.engine.Describe()) },
	"eval":       func(s *session, _ string) { s.out.Message("", s.engine.ExplainEvaluation()) },
	"debug":      func(*session, string) {},
	"register":   func(*session, string) {},
	"quit":       func(*session, string) {},
}

// parse skips unknown words ahead of the command, as the protocol asks.
func parse(line wire.Line) (c command, known bool) {
	for c.rest, c.err = line.Text, line.Err; c.rest != ""; {
		if c.name, c.rest = wire.Cut(c.rest); handlers[strings.ToLower(c.name)] != nil {
			c.name = strings.ToLower(c.name)
			return c, true
		}
	}
	return c, false
}

// receive takes a line. It returns false for "quit".
func (s *session) receive(line wire.Line) bool {
	c, known := parse(line)
	switch {
	case !known:
		s.notef("unknown command %.60q", line.Text)
	case c.name == "quit":
		return false
	default:
		s.dispatch(c)
	}
	return true
}

// dispatch runs a command now, or keeps it for when the job has ended.
func (s *session) dispatch(c command) {
	// Behind a job that is about to end, "readyok" can vouch for the commands that wait.
	overtakes := c.name == "isready" && !s.job.stopped
	harmless := slices.Contains([]string{"stop", "ponderhit", "d", "eval", "uci", "debug"}, c.name)
	if s.job.done == nil || overtakes || harmless && len(s.waiting) == 0 {
		s.run(c)
		return
	}
	s.waiting = append(s.waiting, c)
	switch {
	case c.name == "ponderhit":
		s.ponderHit("")
	// Once reading pauses, nothing else could end an endless job.
	case c.name == "stop", s.job.endless && (c.name == "go" || len(s.waiting) >= mostWaiting):
		s.stop("")
	}
}

func (s *session) run(c command) {
	if c.err != nil {
		s.notef("%s: %v", c.name, c.err)
		if s.refused = s.refused || c.name == "position"; c.name != "go" {
			return
		}
		c.rest = "depth 1"
	}
	handlers[c.name](s, c.rest)
}

func (s *session) finishJob() {
	s.job.finish()
	waiting := s.waiting
	s.job, s.waiting = job{}, nil
	for _, c := range waiting {
		s.dispatch(c)
	}
}

// quit ends every job, so that each "go" still gets its answer.
func (s *session) quit() {
	for s.job.done != nil {
		s.job.leave()
		<-s.job.done
		s.finishJob()
	}
}

func (s *session) stop(string) {
	if s.job.done != nil {
		s.job.stop()
		s.job.stopped = true
	}
}

func (s *session) ponderHit(string) {
	if s.job.ponderHit != nil {
		s.job.ponderHit()
	}
}

func (s *session) notef(format string, args ...any) {
	s.out.Message("info string ", fmt.Sprintf(format, args...))
}
