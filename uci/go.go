package uci

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/mce/mce/engine"
)

func (s *session) goCommand(rest string) {
	words, err := readGo(rest)
	if err != nil {
		s.notef("%v", err)
	}
	if s.refused {
		s.notef("the last position was refused, so this is about the one before: %s", s.engine.FEN())
	}
	if depth, counts := words.numbers["perft"]; counts {
		s.perft(int(max(-1, min(depth, 1<<20))))
		return
	}
	for _, move := range words.moves {
		if _, err := s.engine.Normalize(move); err != nil {
			s.notef("searchmoves: %v", err)
		}
	}
	s.search(words.limits(s.engine.Turn()))
}

func (s *session) search(limits engine.Limits) {
	// report is the last iteration's lines. The search is done with it before finish runs.
	var report []string
	thinking := s.engine.Think(limits, engine.Listener{
		Note: func(note string) { s.notef("%s", note) },
		Info: func(info engine.Info) {
			report = append(report[:info.Rank-1], infoLine(info))
			s.out.Lines(report[info.Rank-1])
		},
		RootMove: func(depth, number int, move string) {
			s.out.Linef("info depth %d currmove %s currmovenumber %d", depth, move, number)
		},
	})
	unlimited := limits.Infinite || limits.Clock == nil && limits.MoveTime == 0 && limits.Depth == 0 && limits.Nodes == 0 && limits.Mate == 0
	s.job = job{
		done: thinking.Done(), stop: thinking.Stop, leave: thinking.Stop, endless: unlimited || limits.Ponder,
		ponderHit: func() {
			thinking.PonderHit()
			s.job.endless = unlimited
		},
		finish: func() {
			best, reply := thinking.Result()
			if limits.Ponder {
				// python-chess forgets what came before "ponderhit", which may be everything.
				s.out.Lines(report...)
			}
			if reply != "" {
				reply = " ponder " + reply
			}
			s.out.Lines("bestmove " + cmp.Or(best, "(none)") + reply)
		},
	}
}

func infoLine(info engine.Info) string {
	unit := "cp"
	if info.IsMate {
		unit = "mate"
	}
	line := fmt.Sprintf("info depth %d seldepth %d multipv %d score %s %d", info.Depth, info.SelectiveDepth, info.Rank, unit, info.Score)
	if c := info.Chances; c != nil {
		line += fmt.Sprintf(" wdl %d %d %d", c[0], c[1], c[2])
	}
	line += fmt.Sprintf(" nodes %d nps %.0f hashfull %d time %d",
		info.Nodes, float64(info.Nodes)/max(info.Elapsed, time.Microsecond).Seconds(), info.HashFull, info.Elapsed.Milliseconds())
	if info.TablebaseHits > 0 {
		line += fmt.Sprint(" tbhits ", info.TablebaseHits)
	}
	if info.Moves != nil {
		line += " pv " + strings.Join(info.Moves, " ")
	}
	return line
}

// perftGrace lets a count that was piped in finish after the input has ended, without
// leaving a process to spin behind a client that has gone.
const perftGrace = 3 * time.Second

func (s *session) perft(depth int) {
	ctx, cancel := context.WithCancel(context.Background())
	count, done := s.engine.Perft(depth), make(chan struct{})
	var branches []engine.Branch
	var err error
	go func() {
		defer close(done)
		defer cancel()
		branches, err = count(ctx)
	}()
	s.job = job{
		done: done, stop: cancel, leave: func() { time.AfterFunc(perftGrace, cancel) },
		finish: func() {
			if err != nil {
				s.notef("perft not finished: %v", err)
				return
			}
			var lines []string
			var total uint64
			for _, b := range branches {
				lines, total = append(lines, fmt.Sprintf("%s: %d", b.Move, b.Nodes)), total+b.Nodes
			}
			s.out.Lines(append(lines, "", fmt.Sprintf("Nodes searched: %d", total))...)
		},
	}
}
