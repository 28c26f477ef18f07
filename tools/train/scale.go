package train

import "math"

// Deep games end as expected more often than quick ones, so they make every score larger. The search's margins do not grow
// with them. So a network that has learned from matureLessons positions keeps the size of its scores.
const matureLessons = 800_000

const (
	yardstickSamples = 20_000
	// Beyond openLogits a position is decided, and the loss says little about its score.
	openLogits = 2
)

// A yardstick remembers how a model scored some positions.
type yardstick struct {
	samples []sample
	logits  []float64
}

func newYardstick(l *learner) (y yardstick) {
	all := l.samples.training
	for i := 0; i < len(all); i += 1 + len(all)/yardstickSamples {
		if logits := l.predict(all[i], false); math.Abs(logits) < openLogits {
			y.samples, y.logits = append(y.samples, all[i]), append(y.logits, logits)
		}
	}
	return y
}

// growth returns how many times larger the scores now are, or 1 if they are not. It is the slope of the
// new ones against the old, which what has been learned in between leaves alone.
func (y yardstick) growth(l *learner) float64 {
	var products, squares float64
	for i, before := range y.logits {
		products += before * l.predict(y.samples[i], false)
		squares += before * before
	}
	if products <= squares {
		return 1
	}
	return products / squares
}
