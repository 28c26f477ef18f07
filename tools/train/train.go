// Package train teaches a network a variant from the engine's own games.
//
// This package may change in any release.
package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/variants"
)

// The files in a run's folder.
const (
	BestFile      = "best.nn"
	GamesDir      = "games"
	PlotFile      = "loss.svg"
	candidateFile = "candidate.nn"
	stateFile     = "state.json"
)

// Run is rounds of self-play, training and a match against the best network so far.
// Everything that it makes is kept in Dir, from where it goes on if it is run again.
type Run struct {
	Variant *variants.Variant
	Dir     string
	// For is how long it runs, counting the time of a run that was cut short.
	For    time.Duration
	Recipe Recipe
	// Nodes limits the searches of self-play, and Shard seeds them.
	Nodes, Shard uint64
	// Pairs is the longest match, and MoveTime each side's for a move in it.
	Pairs    int
	MoveTime time.Duration

	// OnProgress is called about once a second. OnRound gets each finished round, and
	// OnSkip each file of games that is refused.
	OnProgress func(spent time.Duration, activity string)
	OnRound    func(number int, r Round)
	OnSkip     func(error)

	state           *state
	ticked, savedAt time.Time
}

// A round's self-play is half as long as all before it, so each network has half as much
// again to learn from. The first takes firstShare of the run.
const (
	firstShare   = 25
	shortestPlay = time.Second
)

func (r *Run) path(name string) string { return filepath.Join(r.Dir, name) }

// Go runs until the time is spent or ctx ends.
func (r *Run) Go(ctx context.Context) error {
	err := r.open()
	if err != nil {
		return err
	}
	s := r.state
	if s.Finished {
		s.Began, s.Finished = s.Spent, false
	}
	for !s.Finished && err == nil {
		if s.Stage == "" {
			r.plan()
		}
		err = r.advance(ctx)
	}
	return err
}

// round finishes the round that is under way, or else plays a new one with so many nodes of self-play.
func (r *Run) round(ctx context.Context, nodes uint64) error {
	err := r.open()
	if err != nil {
		return err
	}
	s, before := r.state, len(r.state.Rounds)
	if s.Stage == "" {
		s.Stage, s.Current, s.Legs = Playing, Round{}, []uint64{s.Nodes + nodes}
		// The first games are poor, and a network soon plays better ones.
		if s.Nodes == 0 {
			s.Legs = []uint64{nodes / 8, nodes * 3 / 8, nodes}
		}
	}
	for s.Stage != "" && err == nil {
		err = r.advance(ctx)
	}
	if err == nil && len(s.Rounds) == before {
		return errNoLessons
	}
	return err
}

var errNoLessons = errors.New("its games hold too few quiet positions to learn from")

func (r *Run) open() (err error) {
	if err := r.Check(); err != nil {
		return err
	}
	if err := os.MkdirAll(r.Dir, 0o755); err != nil {
		return err
	}
	r.state, err = loadState(r.path(stateFile), r.Variant)
	r.ticked = time.Now()
	return err
}

// advance works through one stage, and saves the state.
func (r *Run) advance(ctx context.Context) (err error) {
	switch r.state.Stage {
	case Playing:
		err = r.play(ctx)
	case Fitting:
		err = r.fit(ctx)
	case Matching:
		err = r.match(ctx)
	}
	r.tick("")
	return errors.Join(err, r.state.save(r.path(stateFile)))
}

// plan starts a round if one fits in the time left. A remainder too short for another is added to it.
func (r *Run) plan() {
	s := r.state
	closing := max(s.Closing*3/2, r.For/50)
	left, length := s.Began+r.For-s.Spent-closing, max(r.For/firstShare, s.PlayedTime/2, shortestPlay)
	if s.Finished = left < length/4 && s.Spent > s.Began+shortestPlay; s.Finished {
		return
	}
	if left < length*2+closing {
		length = max(left, shortestPlay)
	}
	s.Stage, s.Current, s.PlayUntil, s.Closing = Playing, Round{}, s.Spent+length, 0
}

// tick books the time since the last one, shows progress, and now and then saves the state.
func (r *Run) tick(activity string) {
	s, now := r.state, time.Now()
	passed := now.Sub(r.ticked)
	if s.Spent, r.ticked = s.Spent+passed, now; s.Stage == Playing {
		s.PlayedTime += passed
	} else if s.Stage != "" {
		s.Closing += passed
	}
	if activity == "" {
		return
	}
	r.OnProgress(s.Spent-s.Began, fmt.Sprintf("round %d, %s: %s", len(s.Rounds)+1, s.Stage, activity))
	if now.Sub(r.savedAt) > saveEvery && s.save(r.path(stateFile)) == nil { // The end of the stage reports a failure.
		r.savedAt = now
	}
}

// Check returns an error if the variant cannot be learned, or the recipe cannot be followed.
func (r *Run) Check() error { return cmp.Or(checkLearnable(r.Variant), r.Recipe.Check()) }

func checkLearnable(v *variants.Variant) error {
	switch {
	case !nnue.Covers(v):
		return fmt.Errorf("%s has %d players, and a network knows two, or four on a square board", v.Name, v.Players())
	case nnue.LayoutOf(v, nnue.Details).Inputs > math.MaxUint16:
		return fmt.Errorf("%s has too many squares and kinds of piece: a network takes %d inputs at most", v.Name, math.MaxUint16)
	}
	return nil
}
