package train

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/mce/mce/eval"
	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/eval/vector"
	"github.com/mce/mce/variants"
)

// Recipe says how a network is fitted to samples.
type Recipe struct {
	Width, Epochs int
	// Plain leaves the threat features out, for a network that is quicker and needs far more games.
	Plain bool
	// Detailed adds the details, which a network that starts from one with them has anyway.
	Detailed bool
	// Residual makes a plain network that learns only what the hand evaluation misses, and is added to it. One that starts from such
	// a network is residual too.
	Residual bool
	// Window is how many of the newest positions are learned from.
	Window int
	// Hindsight is the share of a position's target that comes from the next one's, and not from its own search.
	Hindsight float64
	// Teacher, if set, gives the targets instead. They are free of the games' noise, and as good for old games as for new.
	Teacher *eval.Network
	// Variations is how many nearby positions a teacher scores for each one of a game.
	Variations int
	// Rate is the highest learning rate. Decay pulls each feature's own weights towards those that it shares or started with,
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
	case !(r.Hindsight >= 0 && r.Hindsight <= 1 && r.Rate > 0 && r.Rate <= 1 && r.Decay >= 0 && r.Decay*r.Rate*freshRate < 1):
		return fmt.Errorf("a hindsight of %g, rate of %g or decay of %g is out of range", r.Hindsight, r.Rate, r.Decay)
	case r.Variations < 0 || r.Variations > mostVariations || r.Variations > 0 && r.Teacher == nil:
		return fmt.Errorf("%d variations: there can be 0 to %d, and only with a teacher", r.Variations, mostVariations)
	case r.Plain && r.Detailed:
		return errors.New("a network cannot be both plain and detailed")
	case r.Start != nil && int(r.Start.Width) > r.Width:
		return fmt.Errorf("the network to start from has width %d, more than %d", r.Start.Width, r.Width)
	}
	return nnue.Shape{Width: int32(min(r.Width, math.MaxInt32))}.Check()
}

func (r *Recipe) residual() bool { return r.Residual || r.Start != nil && r.Start.Hand > 0 }

// layout leaves out the threat features where no piece captures, since they would say nothing.
func (r *Recipe) layout(v *variants.Variant) *nnue.Layout {
	switch {
	case r.Plain || r.residual() || !v.AnyStep(func(s variants.Step) bool { return s.Captures }):
		return nnue.LayoutOf(v, nnue.Plain)
	case r.Detailed || r.Start != nil && r.Start.Layout(r.StartVariant).Sight == nnue.Details:
		return nnue.LayoutOf(v, nnue.Details)
	}
	return nnue.LayoutOf(v, nnue.Threats)
}

// Loss is the mean squared error after one pass over the samples.
type Loss struct {
	Training, HeldOut float64
}

const (
	// Few samples need small batches, or there would be too few steps.
	leastBatch, mostBatch, batchesAnEpoch = 512, 2048, 400
	// Below plentifulSamples, rounding to coarseGrain is lost in the noise of the samples.
	plentifulSamples, coarseGrain = 5_000_000, 4
	// The output layer and the values of pieces learn quicker than the rest, as a change of rules moves them furthest.
	headPace, materialPace = 2, 6
	// fewestSamples is too few to learn from, but enough to run.
	fewestSamples  = 100
	scarceSamples  = 500_000
	mostVariations = 100
	// A random network has further to go than one that is started from.
	freshRate = 4
	// A residual network has little to add, and soon fits the noise instead.
	residualDecay = 4
	// Over an epoch of n batches, noise moves a weight at about 1/√n of Adam's full pace. The lasso takes off so many times that.
	lassoSigmas = 1.1
	// Adam's decay rates.
	momentumDecay, scaleDecay = 0.9, 0.995
	warmUpShare               = 0.03
	settlingFrom              = 0.9
)

type trainer struct {
	*Recipe
	model              *model
	learners           []*learner
	momentum, scale    []float32
	steps              int
	rate, decay, lasso float64
	// grain is what the rows are rounded to, and settled is set once they are.
	grain   float32
	settled bool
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
	m := newModel(samples.v, recipe, random)
	if recipe.Start != nil {
		m.startFrom(recipe.Start, recipe.StartVariant)
	}
	t := &trainer{Recipe: recipe, model: m, momentum: make([]float32, len(m.all)), scale: make([]float32, len(m.all))}
	t.rate, t.decay = recipe.Rate, recipe.Decay*min(1, scarceSamples/float64(len(samples.training)))
	if recipe.residual() {
		t.decay *= residualDecay
	} else if recipe.Start == nil {
		t.rate *= freshRate
	}
	if t.grain = 1; recipe.Start != nil && len(samples.training) < plentifulSamples {
		t.grain = coarseGrain
	}
	for range recipe.Threads {
		t.learners = append(t.learners, newLearner(m, samples))
	}
	var before yardstick
	if m.lessons >= matureLessons && recipe.Teacher == nil {
		before = newYardstick(t.learners[0])
	}
	order := slices.Clone(samples.training)
	batchSize := max(leastBatch, min(mostBatch, len(order)/batchesAnEpoch))
	m.lessons = max(m.lessons, int64(samples.Len()))
	batches := recipe.Epochs * ((len(order) + batchSize - 1) / batchSize)
	t.lasso = lassoSigmas / math.Sqrt(float64(batches/recipe.Epochs))
	for epoch := range recipe.Epochs {
		if epoch > 0 && recipe.Teacher == nil {
			copy(order, samples.training)
			t.retarget(order)
		}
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
	m.scaleScores(float32(1 / before.growth(t.learners[0])))
	net := m.quantised()
	net.Odds = fitOdds(samples)
	return net, nil
}

// share gives each learner its part of some samples.
func (t *trainer) share(samples []sample, work func(*learner, sample)) {
	var threads sync.WaitGroup
	for i, l := range t.learners {
		part := samples[len(samples)*i/len(t.learners) : len(samples)*(i+1)/len(t.learners)]
		threads.Go(func() {
			for j, s := range part {
				l.samples.prefetch(part[min(j+1, len(part)-1)])
				work(l, s)
			}
		})
	}
	threads.Wait()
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
	rate := t.rate * min(1, (progress+1e-3)/warmUpShare) * (0.505 + 0.495*math.Cos(math.Pi*progress))
	stride := float32(rate * math.Sqrt(1-math.Pow(scaleDecay, float64(t.steps))) / (1 - math.Pow(momentumDecay, float64(t.steps))))
	step := vector.AdamStep{
		MomentumKept: momentumDecay, MomentumTaken: 1 - momentumDecay, ScaleKept: scaleDecay, ScaleTaken: 1 - scaleDecay,
		Tiny: 1e-12, Kept: float32(1 - rate*t.decay), Stride: stride,
	}

	total := &t.learners[0].gradient
	for _, l := range t.learners[1:] {
		vector.Scatter(total.all, l.gradient.all, onlyRow)
		clear(l.gradient.all)
	}
	for feature, groups := range m.groups[:m.layout.Linear] {
		total.sharedLinear[groups[0]] += total.linear[feature]
	}
	adam := func(from, to int, pace float32) {
		step.Stride = stride * pace
		vector.Adam(m.all[from:to], total.all[from:to], t.momentum[from:], t.scale[from:], &step)
	}
	own, rows, sharedLinear := len(m.own), len(m.own)+len(m.shared), len(m.all)-len(m.sharedLinear)
	if !t.settled {
		for feature, groups := range m.groups {
			vector.Scatter(total.shared, m.row(total.own, int32(feature)), groups)
		}
		adam(0, own, 1)
		step.Kept = 1
		adam(own, rows, 1)
		if t.Start != nil {
			m.shrinkShared(int(t.Start.Width), float32(rate*t.lasso))
		}
		m.sumRows()
		// The last steps move only the other weights, which make up for the rounding.
		if t.settled = progress >= settlingFrom; t.settled {
			m.roundRows(t.grain)
		}
	}
	step.Kept = 1
	adam(rows, sharedLinear, headPace)
	adam(sharedLinear, len(m.all), materialPace)
	const most = float32(nnue.MaxOutputWeight) / nnue.OutputScale
	for i, w := range m.output {
		m.output[i] = max(-most, min(most, w))
	}
	m.sumTerms()
}
