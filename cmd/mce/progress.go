package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress shows how far a timed job is: as a bar on a terminal, and in a log as a line now and then.
type progress struct {
	out    io.Writer
	total  time.Duration
	bar    *progressbar.ProgressBar
	logged time.Time
}

const logEvery = time.Minute

func newProgress(out io.Writer, total time.Duration) *progress {
	p := &progress{out: out, total: total, logged: time.Now()}
	if f, isFile := out.(*os.File); isFile && term.IsTerminal(int(f.Fd())) {
		p.bar = progressbar.NewOptions64(int64(total/time.Second)+1, progressbar.OptionSetWriter(out), progressbar.OptionSetWidth(15),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false), progressbar.OptionShowDescriptionAtLineEnd())
	}
	return p
}

func (p *progress) show(spent time.Duration, activity string) {
	text := fmt.Sprintf("%v left, %s", max(0, p.total-spent).Round(time.Second), activity)
	switch {
	case p.bar != nil:
		p.bar.Describe(text)
		_ = p.bar.Set64(int64(min(spent, p.total) / time.Second))
	case time.Since(p.logged) >= logEvery:
		p.logged = time.Now()
		fmt.Fprintln(p.out, text)
	}
}

// clear makes room for a line of output.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
