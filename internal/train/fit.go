package train

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/mce/mce/internal/nnue"
	"github.com/mce/mce/internal/vector"
	"github.com/mce/mce/variants"
)

// Recipe says how a network is fitted to samples.
type Recipe struct {
	Width, Epochs int
	// ResultWeight is the game result's share of the target; the rest is the search's score.
	ResultWeight float64
	// Rate is the highest learning rate. Decay pulls each feature's own weights towards those that it shares,
	// in full for up to scarceSamples, and in proportion less for more.
	Rate, Decay float64
	Threads     int
	Seed        uint64
	// Start, if set, is a network to go on from, and StartVariant the rules that it is for.
	Start        *nnue.Network
	StartVariant *variants.Variant
}

// Check returns an error for a recipe that cannot be followed.
func (r *Recipe) Check() error {
	switch {
	case r.Epochs < 1 || r.Threads < 1:
		return fmt.Errorf("%d epochs on %d threads: both must be at least 1", r.Epochs, r.Threads)
	case !(r.ResultWeight >= 0 && r.ResultWeight <= 1 && r.Rate > 0 && r.Rate <= 1 && r.Decay >= 0 && r.Decay*r.Rate < 1):
		return fmt.Errorf("a result weight of %g, rate of %g or decay of %g is out of range", r.ResultWeight, r.Rate, r.Decay)
	case r.Start != nil && int(r.Start.Width) > r.Width:
		return fmt.Errorf("the network to start from has width %d, more than %d", r.Start.Width, r.Width)
	}
	return nnue.Shape{Width: int32(min(r.Width, math.MaxInt32))}.Check()
}

// Loss is the mean squared error after one pass over the samples.
type Loss struct {
	Training, HeldOut float64
}

const (
	batchSize = 2048
	// fewestSamples is too few to learn from, but enough to run.
	fewestSamples = 100
	scarceSamples = 500_000
	// Adam's decay rates.
	momentumDecay, scaleDecay = 0.9, 0.995
	warmUpShare               = 0.03
)

type trainer struct {
	*Recipe
	model           *model
	learners        []*learner
	momentum, scale []float32
	steps           int
	decay           float64
}

// Fit trains a network by AdamW, and reports the loss after each epoch.
func Fit(ctx context.Context, samples *Samples, recipe *Recipe, report func(Loss)) (*nnue.Network, error) {
	if err := recipe.Check(); err != nil {
		return nil, err
	}
	if len(samples.training) < fewestSamples {
		return nil, fmt.Errorf("%d positions are too few to learn from", samples.Len())
	}
	random := rand.New(rand.NewPCG(recipe.Seed, 0))
	m := newModel(samples.v, recipe.Width, random)
	if recipe.Start != nil {
		m.startFrom(recipe.Start, recipe.StartVariant)
	}
	t := &trainer{Recipe: recipe, model: m, momentum: make([]float32, len(m.all)), scale: make([]float32, len(m.all))}
	t.decay = recipe.Decay * min(1, scarceSamples/float64(len(samples.training)))
	for range recipe.Threads {
		t.learners = append(t.learners, newLearner(m, samples, recipe.ResultWeight))
	}
	order := samples.training
	batches := recipe.Epochs * ((len(order) + batchSize - 1) / batchSize)
	for epoch := range recipe.Epochs {
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		for batch := range slices.Chunk(order, batchSize) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			// Each position is seen mirrored in every other epoch.
			t.share(batch, func(l *learner, s sample) { l.learn(s, m.layout.Mirror != nil && (s.first/7+uint32(epoch))%2 == 0) })
			t.update(float64(t.steps) / float64(batches))
		}
		loss := Loss{Training: t.takeLoss(len(order))}
		t.share(samples.heldOut, func(l *learner, s sample) { l.judge(s, false) })
		loss.HeldOut = t.takeLoss(len(samples.heldOut))
		report(loss)
	}
	net := m.quantised()
	net.Odds = FitOdds(samples)
	return net, nil
}

// inParallel gives each learner its part of n things.
func (t *trainer) inParallel(n int, work func(l *learner, from, to int)) {
	var threads sync.WaitGroup
	for i, l := range t.learners {
		threads.Go(func() { work(l, n*i/len(t.learners), n*(i+1)/len(t.learners)) })
	}
	threads.Wait()
}

func (t *trainer) share(samples []sample, work func(*learner, sample)) {
	t.inParallel(len(samples), func(l *learner, from, to int) {
		for _, s := range samples[from:to] {
			work(l, s)
		}
	})
}

func (t *trainer) takeLoss(samples int) (mean float64) {
	for _, l := range t.learners {
		mean, l.loss = mean+l.loss/float64(max(1, samples)), 0
	}
	return mean
}

// update takes one step. The rate warms up, and then falls along a cosine as progress goes to 1.
func (t *trainer) update(progress float64) {
	m := t.model
	t.steps++
	rate := t.Rate * min(1, (progress+1e-3)/warmUpShare) * (0.505 + 0.495*math.Cos(math.Pi*progress))
	stride := float32(rate * math.Sqrt(1-math.Pow(scaleDecay, float64(t.steps))) / (1 - math.Pow(momentumDecay, float64(t.steps))))
	kept := float32(1 - rate*t.decay)

	total := &t.learners[0].gradient
	for _, l := range t.learners[1:] {
		vector.Scatter(total.own, l.gradient.own, onlyRow)
		for i := len(m.own); i < len(m.all); i++ {
			total.all[i] += l.gradient.all[i]
		}
		clear(l.gradient.all)
	}
	for feature, groups := range m.groups {
		vector.Scatter(total.shared, m.row(total.own, int32(feature)), groups)
	}
	t.inParallel(len(m.all), func(_ *learner, from, to int) {
		values, momentum, scale := m.all[from:to], t.momentum[from:to], t.scale[from:to]
		for i, g := range total.all[from:to] {
			// The tiny terms keep unused weights from sinking into slow subnormal numbers.
			momentum[i] = momentumDecay*momentum[i] + (1-momentumDecay)*g + 1e-20
			scale[i] = scaleDecay*scale[i] + (1-scaleDecay)*g*g + 1e-12
			if from+i < len(m.own) {
				values[i] *= kept
			}
			values[i] -= stride * momentum[i] / float32(math.Sqrt(float64(scale[i])))
		}
	})
	const most = float32(nnue.MaxOutputWeight) / nnue.OutputScale
	for i, w := range m.output {
		m.output[i] = max(-most, min(most, w))
	}
	clear(total.all)
	m.sumRows()
}
