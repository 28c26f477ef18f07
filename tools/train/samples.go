package train

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unsafe"

	"github.com/mce/mce/board"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/eval/threats"
	"github.com/mce/mce/search/prefetch"
	"github.com/mce/mce/variants"
)

// GameFiles returns the files of games in a folder, newest first.
func GameFiles(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var paths []string
	written := map[string]time.Time{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(entry.Name(), gamesSuffix) {
			path := filepath.Join(dir, entry.Name())
			paths, written[path] = append(paths, path), info.ModTime()
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return cmp.Or(written[b].Compare(written[a]), strings.Compare(b, a)) })
	return paths, nil
}

// A sample is one position to learn from.
type sample struct {
	// first and count locate its features, as White sees them. The first linear of them are not threat features.
	first         uint32
	count, linear uint16
	// target is the share of a point that the side to move should expect.
	target float32
	// score and points, in half points, are for the side to move. A variation is unscored.
	score  int16
	points uint8
	side   board.Color
	// hand is the hand evaluation, if the network is a residual one.
	hand int16
	// gap is the plies to its game's next sample, or 0 for the last.
	gap uint8
}

// Samples are the quiet positions of some games. Those of every heldOutEvery-th game are
// kept from training, to tell learning from learning by heart.
type Samples struct {
	v          *variants.Variant
	layout     *nnue.Layout
	finder     *threats.Finder
	hindsight  float64
	teacher    *eval.Network
	variations int
	wanderer   wanderer
	examiner   *eval.Evaluator
	// byHand is nil unless the network is a residual one.
	byHand *eval.Evaluator

	features          []uint16
	training, heldOut []sample
	games             int
	scratch           []int32
}

const (
	heldOutEvery = 50
	// mostFeatures keeps the samples within about 4 GiB: some 30 million positions of chess.
	mostFeatures = 1_700_000_000
)

func newSamples(v *variants.Variant, recipe *Recipe) *Samples {
	d := &Samples{v: v, layout: recipe.layout(v), hindsight: recipe.Hindsight, teacher: recipe.Teacher, examiner: &eval.Evaluator{}}
	if d.teacher != nil {
		d.variations, d.wanderer.random = recipe.Variations, rand.New(rand.NewPCG(recipe.Seed, 1))
	}
	if recipe.residual() {
		d.byHand = &eval.Evaluator{}
	}
	if d.layout.Threats != nil {
		d.finder = threats.New(d.layout.Threats)
	}
	return d
}

// Len returns the number of positions.
func (d *Samples) Len() int { return len(d.training) + len(d.heldOut) }

// LoadSamples reads files of games in order, until it has the positions of a recipe's window.
// A file that is refused goes to skip, and the rest are still read.
func LoadSamples(v *variants.Variant, paths []string, recipe *Recipe, skip func(error)) *Samples {
	d := newSamples(v, recipe)
	for _, path := range paths {
		if d.Len() >= recipe.Window || len(d.features) >= mostFeatures {
			break
		}
		before := *d
		if err := eachGame(path, v, d.addGame); err != nil {
			*d = before
			skip(err)
		}
	}
	return d
}

// eachGame visits the games of a file, and names the file and the game in an error.
func eachGame(path string, v *variants.Variant, visit func(*game) error) error {
	games, err := readGames(path, v)
	for i := 0; err == nil && i < len(games); i++ {
		if err = visit(&games[i]); err != nil {
			err = fmt.Errorf("%s refused: game %d: %w", path, i+1, err)
		}
	}
	return err
}

func (d *Samples) addGame(g *game) error {
	into := &d.training
	if d.games++; d.games%heldOutEvery == 1 {
		into = &d.heldOut
	}
	tellings, err := g.tellings(d.v)
	for i := 0; i < len(tellings) && err == nil; i++ {
		*into, err = d.appendLessons(*into, g, tellings[i])
	}
	return err
}

func (d *Samples) appendLessons(samples []sample, g *game, t telling) ([]sample, error) {
	first := len(samples)
	var plies, scores []int
	err := g.replay(d.v, func(pos variants.Position, st step) {
		side, told := t.tells(pos)
		if !told {
			return
		}
		if isLesson(pos, st) {
			plies, samples = append(plies, len(scores)), append(samples, d.sample(pos, st.Score, t))
		}
		for range d.variations {
			d.wanderer.wander(pos, func() { samples = append(samples, d.sample(pos, unscored, t)) })
		}
		if st.Score != unscored {
			scores = append(scores, int(st.Score)*(1-2*int(side)))
		}
	})
	if d.teacher != nil {
		return samples, err
	}
	targets := withHindsight(scores, t.points, d.hindsight)
	for i, ply := range plies {
		s := &samples[first+i]
		if s.target = float32(forWhite(s.side, float64(targets[ply]))); i+1 < len(plies) {
			s.gap = uint8(min(plies[i+1]-ply, math.MaxUint8))
		}
	}
	return samples, err
}

// withHindsight turns a game's scores for White into its expected share of the point. Each
// is blended with the next, that with the one after it, and the last with the result: TD(λ).
// So a label sees further than its search did, with less noise than the result alone has.
func withHindsight(scores []int, points int, hindsight float64) []float32 {
	targets, later := make([]float32, len(scores)), float64(points)/2
	for ply, score := range slices.Backward(scores) {
		later = hindsight*later + (1-hindsight)*sigmoid(float64(score)/nnue.CentipawnsPerLogit)
		targets[ply] = float32(later)
	}
	return targets
}

// sample stores the features of a position.
func (d *Samples) sample(pos variants.Position, score int16, t telling) sample {
	side, _ := t.tells(pos)
	if t.alone { // A variation may have another player to move.
		t.seat = pos.State().Side
	}
	d.scratch = d.layout.Features(d.scratch[:0], pos.State(), t.seat)
	s := sample{first: uint32(len(d.features)), linear: uint16(len(d.scratch)), score: score, points: uint8(pointsFor(side, t.points)), side: side}
	if d.teacher != nil {
		d.examiner.Follow(pos, d.teacher)
		s.target = float32(sigmoid(float64(d.examiner.Evaluate()) / nnue.CentipawnsPerLogit))
	}
	if d.byHand != nil {
		d.byHand.Follow(pos, nil)
		s.hand = int16(d.byHand.Evaluate())
	}
	if d.finder != nil {
		d.scratch = append(d.scratch, d.finder.Features(pos)...)
	}
	for i, feature := range d.scratch {
		if i >= int(s.linear) {
			feature += int32(d.layout.Linear)
		}
		d.features = append(d.features, uint16(feature))
	}
	s.count = uint16(len(d.scratch))
	return s
}

// views writes a sample's features as the mover and the other side see them.
func (d *Samples) views(s sample, mirrored bool, views *[2][]int32) {
	layout, n := d.layout, int(s.count)
	white, black := slices.Grow(views[s.side][:0], n)[:n], slices.Grow(views[s.side^1][:0], n)[:n]
	for i, stored := range d.features[s.first:][:n] {
		feature := int32(stored)
		if mirrored {
			feature = layout.Mirror[feature]
		}
		white[i], black[i] = feature, layout.Opposite[feature]
	}
	if layout.BlackOnly >= 0 {
		black = append(black, layout.BlackOnly)
	}
	views[s.side], views[s.side^1] = white, black
}

// prefetch asks for a sample's features, which lie anywhere in a large block.
func (d *Samples) prefetch(s sample) {
	const perLine = 32
	for i := 0; i < int(s.count); i += perLine {
		prefetch.Line(unsafe.Pointer(&d.features[int(s.first)+i]))
	}
}
