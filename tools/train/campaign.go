package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mce/mce/eval"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/fileformat"
)

// Campaign trains many variants, one round at a time, and gives each round to the variant that it should gain most.
// Each has a Run in a folder of its name, and nothing else is stored. So a campaign goes on after a kill, and the
// folders of several machines can be copied into one.
type Campaign struct {
	Variants []*variants.Variant
	// Shard, from 0, is which of so many Shards of the variants are this machine's.
	Shard, Shards int
	// Settings holds what the runs share. Its Dir holds their folders, and it has a thread for each run that goes on at once.
	Settings Run
	// FirstRound is how many nodes of self-play a variant starts with.
	FirstRound uint64
	// OnRound gets each finished round. Calls do not overlap.
	OnRound func(v *variants.Variant, number int, r Round)

	mutex   sync.Mutex
	waiting []*Standing
}

// Standing is how far one variant of a campaign has come.
type Standing struct {
	Variant *variants.Variant
	Rounds  []Round
	Spent   time.Duration
	// Plays names the evaluation that it now has, and Lessons is how many of its own positions that learned from.
	Plays   string
	Lessons int64

	run *Run
}

// Standings returns this shard's variants that can be learned, one for each set of rules.
func (c *Campaign) Standings() ([]*Standing, error) {
	var standings []*Standing
	seen := map[uint64]bool{}
	for _, v := range c.Variants {
		if checkLearnable(v) != nil || seen[fileformat.Fingerprint(v)] {
			continue
		}
		if seen[fileformat.Fingerprint(v)] = true; (len(seen)-1)%max(1, c.Shards) != c.Shard {
			continue
		}
		v = firstWithSameRules(v)
		run := c.Settings
		run.Variant, run.Dir, run.For, run.Recipe.Threads = v, filepath.Join(run.Dir, v.Name), 0, 1
		run.OnProgress, run.OnRound = func(time.Duration, string) {}, func(int, Round) {}
		s := &Standing{Variant: v, run: &run}
		if err := s.update(); err != nil {
			return nil, err
		}
		standings = append(standings, s)
	}
	return standings, nil
}

// firstWithSameRules gives built-in variants that share a network one folder and one file, whichever of them is named.
func firstWithSameRules(v *variants.Variant) *variants.Variant {
	all, rules := variants.Builtin().All(), fileformat.Fingerprint(v)
	if !slices.Contains(all, v) {
		return v
	}
	return all[slices.IndexFunc(all, func(other *variants.Variant) bool { return fileformat.Fingerprint(other) == rules })]
}

func (s *Standing) update() (err error) {
	r := s.run
	if r.state, err = loadState(r.path(stateFile), r.Variant); err != nil {
		return err
	}
	network, err := r.best()
	if err != nil {
		return err
	}
	if s.Rounds, s.Spent, s.Plays = r.state.Rounds, r.state.Spent, describe(nil); network != nil {
		s.Plays, s.Lessons = network.Name(), network.Weights().Lessons
	}
	return nil
}

// What a round is expected to gain, in Elo: over the hand evaluation, over a relative's network, and otherwise at least.
const gainOverHand, gainOverRelative, leastGain = 400, 150, 30

// plan returns the nodes of the next round, and its gain for each node. Strength grows with the logarithm of the games, so a round
// plays as much as all before it, and gains the more, the more the last one did.
func (s *Standing) plan(firstRound uint64) (nodes uint64, promise float64) {
	const nodesPerLesson = 200
	state, gain := s.run.state, float64(leastGain)
	played := max(state.Nodes, uint64(s.Lessons)*nodesPerLesson)
	nodes = max(firstRound, played)
	switch last := len(s.Rounds) - 1; {
	case state.Stage != "":
		return nodes, 1
	case s.Lessons == 0 && eval.EmbeddedNetwork(s.Variant) == nil:
		// Each round that the hand evaluation survives makes the next less likely to beat it.
		gain = gainOverHand / float64(1+3*len(s.Rounds))
	case s.Lessons == 0 && last < 0:
		gain = gainOverRelative
	case last >= 0:
		elo, _, _ := s.Rounds[last].Tally.Elo()
		gain += min(gainOverHand, max(0, elo)) / 8
	default: // A built-in network may have learned from far less than a first round.
		gain *= math.Log2(1 + float64(nodes)/float64(played))
	}
	return nodes, gain / float64(nodes)
}

// Go trains until ctx ends, or a run fails. A variant with nothing to learn from goes to OnSkip, and is left out.
func (c *Campaign) Go(ctx context.Context) (err error) {
	if c.waiting, err = c.Standings(); err != nil {
		return err
	}
	threads, ctx := errgroup.WithContext(ctx)
	for range min(c.Settings.Recipe.Threads, len(c.waiting)) {
		threads.Go(func() error {
			for s := c.next(); s != nil; s = c.next() {
				if err := c.round(ctx, s); errors.Is(err, errNoLessons) {
					c.Settings.OnSkip(err)
				} else if err != nil {
					return err
				}
			}
			return nil
		})
	}
	return threads.Wait()
}

// next takes the most promising variant off the waiting list, if there is any.
func (c *Campaign) next() *Standing {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.waiting) == 0 {
		return nil
	}
	best := slices.MaxFunc(c.waiting, func(a, b *Standing) int {
		_, first := a.plan(c.FirstRound)
		_, second := b.plan(c.FirstRound)
		return cmp.Compare(first, second)
	})
	c.waiting = slices.DeleteFunc(c.waiting, func(s *Standing) bool { return s == best })
	return best
}

func (c *Campaign) round(ctx context.Context, s *Standing) error {
	nodes, _ := s.plan(c.FirstRound)
	// The match costs about as much as the self-play at most, and mostly far less.
	s.run.Pairs = max(3*fewestPairs, min(mostPairs, int(nodes/nodesPerPair)))
	if err := cmp.Or(s.run.round(ctx, nodes), s.update()); err != nil {
		return fmt.Errorf("%s: %w", s.Variant.Name, err)
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.waiting = append(c.waiting, s)
	c.OnRound(s.Variant, len(s.Rounds), s.Rounds[len(s.Rounds)-1])
	return nil
}

// mostPairs can prove a gain of about 20 Elo.
const nodesPerPair, mostPairs = 100_000, 1200
