package train

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mce/mce/core"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/search"
	"github.com/mce/mce/tools/match"
	"github.com/mce/mce/variants"
)

// SelfPlay makes games to learn from.
type SelfPlay struct {
	Variant *variants.Variant
	// Network guides the search; nil means the hand evaluation.
	Network *eval.Network
	// Nodes is the least that a move is searched while the game is open.
	Nodes uint64
	// Shard seeds the games and names their files. Machines with different shards play
	// different games, and their files can be copied into one folder.
	Shard   uint64
	Dir     string
	Threads int
	// Budget, if set, ends play once so many nodes are searched.
	Budget uint64

	positions atomic.Int64
	searched  atomic.Uint64
	// playedOut counts the games that went on after they seemed won, and upsets those of them that were not.
	playedOut, upsets atomic.Int64
}

const (
	// saveEvery bounds what is lost when the program is killed.
	saveEvery = 15 * time.Second

	openingPlies   = 7
	openingBalance = 500
	// quickNodes are enough to weigh an opening, and to play on beyond lopsidedLead, where a deep search would teach little.
	quickNodes, lopsidedLead = 120, 800
	// decidedLead is high, so that the network sees won positions too.
	decidedLead = 1800
	// One game in playOutEvery is played to its end all the same. If more than one in mostUpsets of those ends otherwise, the
	// evaluation does not understand the game, and all are.
	playOutEvery, mostUpsets = 8, 8
)

// longGames leaves four players time to put each other out.
var longGames = match.Adjudication{MaxMoves: 600}

// RunFor plays for some time, and reports the positions searched every second. It saves
// what it has even if ctx ends first.
func (sp *SelfPlay) RunFor(ctx context.Context, length time.Duration, report func(positions int64)) error {
	if err := checkLearnable(sp.Variant); err != nil {
		return err
	}
	timed, cancel := context.WithTimeout(ctx, length)
	defer cancel()
	done := make(chan error)
	go func() { done <- sp.run(timed) }()
	for ticks := time.Tick(time.Second); ; {
		select {
		case <-ticks:
			report(sp.positions.Load())
		case err := <-done:
			report(sp.positions.Load())
			return cmp.Or(err, ctx.Err())
		}
	}
}

func (sp *SelfPlay) run(ctx context.Context) error {
	if err := os.MkdirAll(sp.Dir, 0o755); err != nil {
		return err
	}
	// Each file has a seed of its own. Going on from the highest number repeats none.
	var number atomic.Uint64
	paths, err := GameFiles(sp.Dir)
	for _, path := range paths {
		digits, ours := strings.CutPrefix(strings.TrimSuffix(filepath.Base(path), gamesSuffix), fmt.Sprintf("%d-", sp.Shard))
		if n, err := strconv.ParseUint(digits, 10, 64); ours && err == nil {
			number.Store(max(number.Load(), n))
		}
	}
	if err != nil {
		return err
	}
	threads, ctx := errgroup.WithContext(ctx)
	for range sp.Threads {
		threads.Go(func() error {
			searcher, err := search.New(2)
			for err == nil && sp.goesOn(ctx) {
				err = sp.playFile(ctx, searcher, number.Add(1))
			}
			return err
		})
	}
	return threads.Wait()
}

func (sp *SelfPlay) goesOn(ctx context.Context) bool {
	return ctx.Err() == nil && (sp.Budget == 0 || sp.searched.Load() < sp.Budget)
}

func (sp *SelfPlay) playFile(ctx context.Context, searcher *search.Searcher, number uint64) error {
	random := rand.New(rand.NewPCG(sp.Shard, number))
	dealer := match.Dealer{
		Variant: sp.Variant, Searcher: searcher, Network: sp.Network, Plies: openingPlies, Balance: openingBalance, Nodes: min(sp.Nodes/2+1, quickNodes),
	}
	var games []game
	for start := time.Now(); time.Since(start) < saveEvery && sp.goesOn(ctx); {
		fen, err := dealer.Deal(random)
		if err != nil {
			return err
		}
		g, err := sp.playGame(ctx, searcher, fen, random.IntN(playOutEvery) == 0 || sp.upsets.Load()*mostUpsets >= sp.playedOut.Load())
		if err != nil {
			return err
		}
		if ctx.Err() == nil {
			games = append(games, g)
		}
	}
	if games == nil {
		return nil
	}
	return writeGames(filepath.Join(sp.Dir, fmt.Sprintf("%d-%06d%s", sp.Shard, number, gamesSuffix)), sp.Variant, games)
}

// nodesAfter returns the nodes for the move that follows one with a score.
func (sp *SelfPlay) nodesAfter(score int) uint64 {
	if max(score, -score) > lopsidedLead {
		return min(sp.Nodes, max(sp.Nodes/8, quickNodes))
	}
	return sp.Nodes
}

func (sp *SelfPlay) playGame(ctx context.Context, searcher *search.Searcher, fen string, playOut bool) (game, error) {
	g := game{fen: fen}
	pos, err := core.New(sp.Variant, fen)
	if err != nil {
		return g, err
	}
	judge, s := match.Adjudicator{Decided: decidedLead}, pos.State()
	if !isTwoSided(sp.Variant) {
		judge.Rules = &longGames
	}
	const draw = 1
	foreseen, nodes := draw, sp.Nodes
	for over := false; !over && ctx.Err() == nil; {
		report := searcher.SearchOpenly(ctx, pos, search.Request{Network: sp.Network, SoftNodes: nodes, Nodes: 8 * nodes, InPlace: true})
		line := report.Lines[0]
		if len(line.Steps) == 0 || report.Faults != nil {
			return g, cmp.Or(report.Faults, fmt.Errorf("no move was found in %s", core.FEN(pos, false)))
		}
		sp.positions.Add(1)
		sp.searched.Add(report.Nodes)
		score := int(line.Score) * (1 - 2*int(s.Side&1))
		if nodes = sp.nodesAfter(score); !isTwoSided(sp.Variant) {
			score = match.NoScore
		}
		if g.points, over = judge.Judge(score); over && playOut && g.points != draw {
			foreseen, over, judge.Decided = g.points, false, 0
		}
		for i, score := 0, int16(line.Score); i == 0 || s.Partial; i, score = i+1, unscored {
			g.steps = append(g.steps, step{line.Steps[i], score})
			pos.Make(line.Steps[i])
		}
		if outcome := pos.Outcome(); outcome.Over() {
			g.points, over = match.Points(outcome), true
		}
	}
	if foreseen != draw {
		if sp.playedOut.Add(1); g.points != foreseen {
			sp.upsets.Add(1)
		}
	}
	return g, nil
}
