package train

import (
	"math"
	"math/rand/v2"

	"github.com/mce/mce/board"
	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/eval/vector"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/fileformat"
)

// weights is one number for each parameter of a model, in one block with named parts.
type weights struct {
	all []float32
	// own has a row for each feature, and shared one for each group of features.
	own, shared          []float32
	biases, output, bias []float32
	// hand is the weight of the hand evaluation.
	hand []float32
	// linear and sharedLinear are the same for the linear terms.
	linear, sharedLinear []float32
}

// A model is a network in floating point. A feature's row is its own plus those that it
// shares with the same piece anywhere, on the same rank and on the same file, so that a
// rare square borrows from its neighbours; threat features share by their traits.
// So do the linear terms. That costs nothing once they are summed.
type model struct {
	v      *variants.Variant
	layout *nnue.Layout
	width  int
	// groups lists each feature's shared rows.
	groups [][]int32
	// linearGroups is how many of the groups are not those of threats.
	groupCount, linearGroups int
	weights
	// base holds the rows of the network that it started from, which decay leaves alone, and rows the sums.
	base, rows []float32
	// terms holds the sums of the linear terms.
	terms   []float32
	lessons int64
}

func newModel(v *variants.Variant, recipe *Recipe, random *rand.Rand) *model {
	width := recipe.Width
	m := &model{v: v, layout: recipe.layout(v), width: width}
	m.findGroups()
	m.weights, m.base, m.rows = m.newWeights(), make([]float32, m.layout.Inputs*width), make([]float32, m.layout.Inputs*width)
	for _, part := range []struct {
		values []float32
		spread float64
	}{{m.own, 0.01}, {m.shared, 0.04}, {m.output, 0.1}} {
		for i := range part.values {
			part.values[i] = float32(part.spread * random.NormFloat64())
		}
	}
	// There are many threat features and traits for each piece, whose noise would add up.
	clear(m.own[m.layout.Linear*width:])
	for i := m.linearGroups * width; i < len(m.shared); i++ {
		m.shared[i] /= 4
	}
	for i := range m.biases {
		m.biases[i] = 0.3
	}
	m.terms = make([]float32, m.layout.Inputs)
	if recipe.Residual {
		// It starts as the hand evaluation, which counts the material.
		m.hand[0] = 1
		clear(m.output)
	} else {
		for feature, prior := range m.layout.Priors() {
			m.linear[feature] = float32(prior) / nnue.CentipawnsPerLogit
		}
	}
	m.sumRows()
	m.sumTerms()
	return m
}

func (m *model) findGroups() {
	type group struct {
		piece      board.Piece
		file, rank int
	}
	numbers := map[any]int32{}
	m.groups = make([][]int32, m.layout.Inputs)
	join := func(feature int, group any) {
		if _, known := numbers[group]; !known {
			numbers[group] = int32(len(numbers))
		}
		m.groups[feature] = append(m.groups[feature], numbers[group])
	}
	m.layout.Each(func(p board.Piece, sq board.Square) {
		groups := []group{{p, -1, -1}, {p, -2, -2}}
		if g := m.v.Board; sq < board.FirstHandSlot {
			groups = []group{{p, -1, -1}, {p, g.File(sq), -1}, {p, -1, g.Rank(sq)}}
		}
		for _, g := range groups {
			join(int(m.layout.Feature(board.White, p, sq)), g)
		}
	})
	// What is no piece, such as the checks left, matters too much to be left to decay.
	for feature := range m.layout.Linear {
		if m.groups[feature] == nil {
			join(feature, feature)
		}
	}
	m.linearGroups = len(numbers)
	for feature := m.layout.Linear; feature < m.layout.Inputs; feature++ {
		for _, trait := range m.layout.Threats.Traits(feature - m.layout.Linear) {
			join(feature, trait)
		}
	}
	m.groupCount = len(numbers)
}

func (m *model) newWeights() weights {
	inputs := m.layout.Inputs
	// Every part is padded for the kernels.
	padded := func(n int) int { return (n + vector.Lanes - 1) / vector.Lanes * vector.Lanes }
	w := weights{all: make([]float32, (inputs+m.groupCount+3)*m.width+2*padded(1)+padded(inputs)+padded(m.linearGroups))}
	rest := w.all
	take := func(n int) (part []float32) {
		part, rest = rest[:n:n], rest[padded(n):]
		return part
	}
	w.own, w.shared, w.biases = take(inputs*m.width), take(m.groupCount*m.width), take(m.width)
	w.output, w.bias, w.hand = take(2*m.width), take(1), take(1)
	w.linear, w.sharedLinear = take(inputs), take(padded(m.linearGroups))
	return w
}

func (m *model) row(matrix []float32, feature int32) []float32 {
	return matrix[int(feature)*m.width:][:m.width]
}

func (m *model) sumRows() {
	for feature, groups := range m.groups {
		vector.Gather(m.row(m.rows, int32(feature)), m.row(m.own, int32(feature)), m.shared, groups)
	}
	vector.Scatter(m.rows, m.base, onlyRow)
}

func (m *model) sumTerms() {
	for feature, groups := range m.groups[:m.layout.Linear] {
		m.terms[feature] = m.linear[feature] + m.sharedLinear[groups[0]]
	}
}

// shrinkShared moves the first units of every shared row a fixed step towards 0: an L1 penalty. What the network started
// with then stays as it is, unless the games speak clearly against it.
func (m *model) shrinkShared(units int, step float32) {
	for group := range int32(m.groupCount) {
		row := m.row(m.shared, group)[:units]
		for i, w := range row {
			row[i] = w - max(-step, min(step, w))
		}
	}
}

// roundRows makes the rows small to store. They are put a whole number of grains from their family's base, whatever network
// they started from, or else from 0.
func (m *model) roundRows(grain float32) {
	origin := make([]float32, len(m.rows))
	if _, base := baseOfShape(m.v, m.shape(), nil); base != nil {
		dequantise(origin, base.Rows, nnue.HiddenScale)
	}
	grain /= nnue.HiddenScale
	for i, w := range m.rows {
		m.rows[i] = origin[i] + grain*float32(math.Round(float64((w-origin[i])/grain)))
	}
}

func (m *model) shape() nnue.Shape {
	return nnue.Shape{Inputs: int32(m.layout.Inputs), Width: int32(m.width)}
}

// startFrom takes over a network that is no wider. Further units stay random, and are silent at first.
func (m *model) startFrom(net *nnue.Network, from *variants.Variant) {
	net, width := net.Carry(net.Layout(from), m.layout), int(net.Width)
	for group := range int32(m.groupCount) {
		clear(m.row(m.shared, group)[:width])
	}
	for feature := range int32(m.layout.Inputs) {
		clear(m.row(m.own, feature)[:width])
		dequantise(m.row(m.base, feature)[:width], net.Rows[int(feature)*width:], nnue.HiddenScale)
	}
	clear(m.output)
	dequantise(m.biases[:width], net.Biases, nnue.HiddenScale)
	dequantise(m.output[:width], net.Output, nnue.OutputScale)
	dequantise(m.output[m.width:][:width], net.Output[width:], nnue.OutputScale)
	dequantise(m.linear, net.Linear, nnue.CentipawnsPerLogit)
	m.bias[0], m.lessons = float32(net.Bias)/nnue.CentipawnsPerLogit, net.Lessons
	m.hand[0] = float32(net.Hand) / nnue.WholeHand
	m.sumRows()
	m.sumTerms()
}

func (m *model) scaleScores(factor float32) {
	for _, part := range [][]float32{m.output, m.terms, m.bias, m.hand} {
		for i := range part {
			part[i] *= factor
		}
	}
}

// mostRowWeight keeps the sum of a position's rows within 16 bits.
const mostRowWeight = 3 * nnue.HiddenScale

func (m *model) quantised() *nnue.Network {
	net := nnue.New(fileformat.LabelFor(m.v), m.shape())
	quantise(net.Rows, m.rows, nnue.HiddenScale, mostRowWeight)
	quantise(net.Biases, m.biases, nnue.HiddenScale, mostRowWeight)
	quantise(net.Output, m.output, nnue.OutputScale, nnue.MaxOutputWeight)
	quantise(net.Linear, m.terms, nnue.CentipawnsPerLogit, math.MaxInt16)
	net.Bias, net.Lessons = int32(math.Round(float64(m.bias[0])*nnue.CentipawnsPerLogit)), m.lessons
	net.Hand = int16(max(0, min(math.MaxInt16, math.Round(float64(m.hand[0])*nnue.WholeHand))))
	return net
}

func quantise(dst []int16, src []float32, scale, limit float64) {
	for i, x := range src {
		dst[i] = int16(max(-limit, min(limit, math.Round(float64(x)*scale))))
	}
}

func dequantise(dst []float32, src []int16, scale float32) {
	for i := range dst {
		dst[i] = float32(src[i]) / scale
	}
}
