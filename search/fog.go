package search

import (
	"cmp"
	"context"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core"
	"github.com/mce/mce/search/belief"
	"github.com/mce/mce/variants"
)

// In fog the true position is first reduced to the mover's views and list of legal moves.
// The search then draws worlds that agree with those, scores every move in each, and
// plays the move that does best on average.
const (
	// worldsPerDepth is how many worlds are searched before the depth grows, up to deepestWorld.
	worldsPerDepth = 20
	deepestWorld   = 8
	// Below helpedDepth a world is searched before other threads are under way.
	helpedDepth = 4
	// One world's verdict counts no more than worldCap, and a win at once twice that.
	worldCap = 1500
	// shufflePenalty is taken off a move each time that the mover's pieces have stood so before.
	shufflePenalty = 40
)

// A fogSearch is one call of Search in a variant that hides part of the board.
type fogSearch struct {
	*run
	v      *variants.Variant
	sights []belief.Sight
	belief *belief.Belief
	random *rand.Rand
	moves  []fogMove
	nodes  uint64
	fault  error
}

type fogMove struct {
	move               board.Move
	sum, worlds, stale int
	// walls lists the second steps that may complete it, with the latest world's choice first.
	walls []board.Move
}

func (m *fogMove) score() int {
	if m.worlds == 0 {
		return -worldCap
	}
	return m.sum/m.worlds - m.stale*shufflePenalty
}

// SearchOpenly is Search with any fog lifted. It makes the games that networks learn from, since they only ever score whole worlds.
func (s *Searcher) SearchOpenly(ctx context.Context, pos variants.Position, req Request) Report {
	return s.newRun(ctx, pos, req).search(pos)
}

func (r *run) searchFog(pos variants.Position) Report {
	f := &fogSearch{run: r, v: pos.Variant()}
	if f.sights, f.fault = belief.Sights(pos); f.fault == nil {
		f.prepare(pos.Clone())
	}
	if f.moves == nil {
		return r.publish(Report{Lines: []Line{{}}, Faults: f.fault})
	}
	for depth := 1; depth <= MaxDepth; depth++ {
		stopped := false
		for i := 0; i < worldsPerDepth && !stopped; i++ {
			stopped = !f.searchWorld(min(depth, deepestWorld))
		}
		report := r.publish(f.report(depth))
		best := report.Lines[0]
		if stopped || r.Depth > 0 && depth >= r.Depth || r.SoftNodes > 0 && f.nodes >= r.SoftNodes || r.Mate > 0 && depth >= 2*r.Mate ||
			r.timer.pastSoftLimit(best.Steps[0], int(best.Score), 0.5, len(f.moves) == 1) {
			break
		}
	}
	return r.latest
}

func (f *fogSearch) prepare(pos variants.Position) {
	legal, now := pos.Generate(board.AllMoves, nil), &f.sights[len(f.sights)-1]
	// From a view in the dark, only the arbiter's list tells which moves there are.
	wholeList := !pos.State().Extras.ViewOnly || f.v.Fog == variants.SeesMoves
	if !wholeList && f.Moves != nil {
		legal, wholeList = nil, true
		for _, steps := range f.Moves {
			if pos.IsLegal(steps[0]) && !slices.Contains(legal, steps[0]) {
				legal = append(legal, steps[0])
			}
		}
	}
	legal = belief.Sorted(legal)
	if wholeList {
		now.LearnFrom(f.v, legal)
	}
	f.belief = belief.New(f.v, f.sights)
	for _, m := range legal {
		if f.allows(m) {
			f.moves = append(f.moves, fogMove{move: m, stale: f.timesSeenBefore(m), walls: f.wallsAfter(pos, m)})
		}
	}
	seed := fnv.New64a()
	seed.Write([]byte(f.v.Dialect.FEN(now.View, true)))
	f.random = rand.New(rand.NewPCG(seed.Sum64(), 0))
}

func (f *fogSearch) wallsAfter(pos variants.Position, m board.Move) (walls []board.Move) {
	for _, whole := range core.Completions(pos, m, nil) {
		if whole[1] != board.NoMove && f.allows(whole[:]...) {
			walls = append(walls, whole[1])
		}
	}
	return walls
}

// timesSeenBefore counts the turns at which the mover's pieces stood as m would leave them.
func (f *fogSearch) timesSeenBefore(m board.Move) (times int) {
	now := f.sights[len(f.sights)-1].View
	after := slices.Clone(now.Board)
	after[m.To()], after[m.From()] = after[m.From()], board.NoPiece
	own := func(p board.Piece) bool { return p != board.NoPiece && p < board.Unseen && p.Color() == now.Side }
	for i := range f.sights {
		view := f.sights[i].View
		same := slices.EqualFunc(view.Board, after, func(a, b board.Piece) bool { return a == b || !own(a) && !own(b) })
		times += count(same && view.Side == now.Side)
	}
	return times
}

// searchWorld adds one world's verdict, and reports whether the search may go on.
func (f *fogSearch) searchWorld(depth int) bool {
	world, err := core.New(f.v, f.v.Dialect.FEN(f.belief.World(f.random), true))
	if err != nil {
		return f.ctx.Err() == nil
	}
	req := Request{Network: f.Network, Depth: depth}
	for _, m := range world.Generate(board.AllMoves, nil) {
		if f.find(m) != nil {
			req.Lines++
			for _, whole := range core.Completions(world, m, nil) {
				req.Moves = append(req.Moves, whole.Steps())
			}
		}
	}
	if req.Lines == 0 {
		return f.ctx.Err() == nil
	}
	if f.Nodes > 0 {
		req.Nodes = f.Nodes - f.nodes
	}
	inner := &run{Request: req, searcher: f.searcher, ctx: f.ctx, timer: f.timer, scoresAll: true}
	inner.timer.soft = unlimited
	report := inner.search(world)
	f.timer.ponderHit, f.timer.started = inner.timer.ponderHit, inner.timer.started
	f.nodes, f.fault = f.nodes+report.Nodes, cmp.Or(f.fault, report.Faults)
	goesOn := f.fault == nil && f.ctx.Err() == nil && !f.timer.pastHardLimit() && (f.Nodes == 0 || f.nodes < f.Nodes)
	// A world that was cut short is used only if there is no other.
	if goesOn || !slices.ContainsFunc(f.moves, func(m fogMove) bool { return m.worlds > 0 }) {
		for _, line := range report.Lines {
			m := f.find(line.Steps[0])
			if i := slices.Index(m.walls, line.Steps[min(1, len(line.Steps)-1)]); i > 0 {
				m.walls[0], m.walls[i] = m.walls[i], m.walls[0]
			}
			m.sum, m.worlds = m.sum+max(-worldCap, min(worldCap, int(line.Score)))+worldCap*count(line.Score == win-1), m.worlds+1
		}
	}
	return goesOn
}

func (f *fogSearch) find(m board.Move) *fogMove {
	if i := slices.IndexFunc(f.moves, func(ours fogMove) bool { return belief.Written(ours.move) == belief.Written(m) }); i >= 0 {
		return &f.moves[i]
	}
	return nil
}

func (f *fogSearch) report(depth int) Report {
	report := Report{Depth: depth, SelectiveDepth: depth, Nodes: f.nodes, Elapsed: f.timer.elapsed(), Faults: f.fault}
	ranked := slices.SortedStableFunc(slices.Values(f.moves), func(a, b fogMove) int { return cmp.Compare(b.score(), a.score()) })
	for _, m := range ranked[:max(1, min(f.Lines, len(ranked)))] {
		report.Lines = append(report.Lines, Line{Score(m.score()), append([]board.Move{m.move}, m.walls[:min(1, len(m.walls))]...)})
	}
	return report
}
