package train

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/mce/mce/core"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/search"
	"github.com/mce/mce/tools/match"
	"github.com/mce/mce/variants"
)

// Gate is the match that a network must win to replace another. Both think equally long, so
// a slower one has to make up for the nodes that it loses.
type Gate struct {
	Variant  *variants.Variant
	MoveTime time.Duration
	// Pairs is the longest match. A longer one can prove a smaller gain.
	Pairs, Threads int
	Seed           uint64
}

const (
	// passBound is the log-likelihood ratio that an equal network reaches less than once in two hundred matches, and
	// lastBound the same for one look at the end, at the gain that was measured.
	passBound, lastBound = 5.8, 4.3
	// fewestPairs is how many pairs the normal approximation needs.
	fewestPairs = 16
	// provableGain over the root of the number of pairs is a gain in Elo that so many usually prove.
	provableGain = 700
	// In fog a move is searched in many worlds, which takes this many times as long.
	fogPatience = 8
)

// verdict is a sequential test of a gain against none.
func (g *Gate) verdict(t *match.Tally) (decided, passed bool) {
	llr := (&match.SPRT{Elo1: provableGain / math.Sqrt(float64(g.Pairs))}).LLR(t)
	enough := t.Played() >= 2*fewestPairs
	return enough && (llr >= passBound || llr <= -match.Bound), enough && llr >= passBound
}

// passesAtLast judges a match that has run out of openings undecided.
func passesAtLast(t *match.Tally) bool {
	elo, _, _ := t.Elo()
	return t.Played() >= 2*fewestPairs && elo > 0 && (&match.SPRT{Elo1: elo}).LLR(t) >= lastBound
}

// Play plays the match, and reports the tally after each pair. A nil network stands for the hand evaluation.
func (g *Gate) Play(ctx context.Context, challenger, holder *eval.Network, report func(match.Tally)) (tally match.Tally, passed bool, err error) {
	openings, err := g.deal(holder)
	if err != nil {
		return tally, false, err
	}
	playing, stop := context.WithCancel(ctx)
	defer stop()
	decided := false
	m := match.Match{Variant: g.Variant, Openings: openings, Pairs: len(openings), Concurrency: g.Threads, Alternately: true}
	if !isTwoSided(g.Variant) {
		m.Adjudicator = &match.Adjudicator{Rules: &longGames}
	}
	m.OnPair = func(_ [2]match.Game, sofar match.Tally) {
		if !decided {
			tally = sofar
			report(tally)
			if decided, passed = g.verdict(&tally); decided {
				stop()
			}
		}
	}
	moveTime := g.MoveTime
	if g.Variant.HidesBoard() {
		moveTime *= fogPatience
	}
	for i, network := range []*eval.Network{challenger, holder} {
		m.Players[i] = func(context.Context) (match.Player, error) {
			searcher, err := search.New(1)
			return &pacedPlayer{network: network, searcher: searcher, moveTime: moveTime}, err
		}
	}
	if _, err = m.Run(playing); decided && errors.Is(err, context.Canceled) {
		err = nil
	}
	return tally, passed || !decided && err == nil && passesAtLast(&tally), err
}

// deal returns an opening for each pair. None comes twice, so a tiny game has fewer.
func (g *Gate) deal(network *eval.Network) (openings []match.Opening, err error) {
	searcher, err := search.New(1)
	dealer := match.Dealer{Variant: g.Variant, Searcher: searcher, Network: network, Plies: 6, Balance: 250, Nodes: 60}
	random, seen := rand.New(rand.NewPCG(g.Seed, 2)), map[string]bool{}
	for i := 0; i < g.Pairs && err == nil; i++ {
		var fen string
		if fen, err = dealer.Deal(random); !seen[fen] {
			seen[fen], openings = true, append(openings, match.Opening{FEN: fen})
		}
	}
	return openings, err
}

// A pacedPlayer searches as many nodes as fit into its time at its own pace. Unlike a
// clock, that is fair on a busy machine, where a move may have to wait many times its length.
type pacedPlayer struct {
	network  *eval.Network
	searcher *search.Searcher
	moveTime time.Duration
	// paces holds the nanoseconds that a node took in the latest moves.
	paces []float64
}

const (
	pacesKept = 24
	firstPace = 1500
)

func (p *pacedPlayer) Name() string { return "" }
func (p *pacedPlayer) Close()       {}

func (p *pacedPlayer) NewGame(context.Context) error {
	p.searcher.Clear()
	return nil
}

func (p *pacedPlayer) Move(ctx context.Context, turn *match.Turn) (move string, score int, err error) {
	// The lower quartile leaves out the moves that had to wait.
	pace := float64(firstPace)
	if p.paces != nil {
		pace = slices.Sorted(slices.Values(p.paces))[len(p.paces)/4]
	}
	nodes := uint64(float64(p.moveTime)/pace) + 1
	report := p.searcher.Search(ctx, turn.Position, search.Request{Network: p.network, Nodes: nodes, InPlace: true})
	if report.Nodes >= nodes && report.Elapsed > 0 {
		p.paces = append(p.paces[max(0, len(p.paces)+1-pacesKept):], float64(report.Elapsed)/float64(report.Nodes))
	}
	line := report.Lines[0]
	if len(line.Steps) == 0 {
		return "", 0, errors.Join(errors.New("it found no move"), report.Faults)
	}
	return core.Notation{}.Line(turn.Position.Variant(), line.Steps)[0], int(line.Score), nil
}
