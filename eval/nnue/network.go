package nnue

import (
	"fmt"

	"github.com/mce/mce/eval/vector"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/fileformat"
)

// The fixed point of a network.
const (
	// HiddenScale and OutputScale are what 1.0 is in each layer's weights.
	HiddenScale = vector.One
	OutputScale = 64
	// MaxOutputWeight keeps a unit times its weight within 16 bits.
	MaxOutputWeight = 127
	// CentipawnsPerLogit turns the output into a score.
	CentipawnsPerLogit = 400
	// MaxWidth is the most hidden units a side. Widths go in steps of vector.Lanes.
	MaxWidth = 1024
	// WholeHand is the Hand of a network that is added to the hand evaluation as that stands.
	WholeHand = 256
)

// Shape is the size of a network.
type Shape struct {
	Inputs, Width int32
}

// Check returns an error unless the kernels can run this shape.
func (s Shape) Check() error {
	if s.Width < vector.Lanes || s.Width > MaxWidth || s.Width%vector.Lanes != 0 {
		return fmt.Errorf("a width of %d is not a multiple of %d up to %d", s.Width, vector.Lanes, MaxWidth)
	}
	return nil
}

// Network is a trained network. It is only read, so threads share it.
type Network struct {
	fileformat.Label
	Shape
	// Edition is that of its inputs.
	Edition int32
	// Lessons is the most positions that any of its fits for these rules had, or 0 if none is known.
	Lessons int64
	Odds    Odds
	// Hand is the weight with which the hand evaluation is added. Above 0 the network is a residual one.
	Hand int16
	// Bias is in centipawns.
	Bias int32
	// Rows has Width weights for each input. Output has the mover's weights, then the other side's.
	Rows, Biases, Output []int16
	// Linear is each input's worth in centipawns.
	Linear []int16
}

// New returns a network of zeros.
func New(label fileformat.Label, shape Shape) *Network {
	width, inputs := int(shape.Width), int(shape.Inputs)
	return &Network{
		Label: label, Shape: shape, Edition: Edition,
		Rows: make([]int16, inputs*width), Biases: make([]int16, width), Output: make([]int16, 2*width), Linear: make([]int16, inputs),
	}
}

// Suits returns an error unless the network was trained for the rules of v.
func (n *Network) Suits(v *variants.Variant) error {
	if err := n.Label.Check(v); err != nil {
		return err
	}
	if want := n.Layout(v).Inputs; int(n.Inputs) != want {
		return fmt.Errorf("it has %d inputs, and %s needs %d", n.Inputs, v.Name, want)
	}
	return nil
}

// Layout returns the features that the network sees in v. Their number tells its sight.
func (n *Network) Layout(v *variants.Variant) *Layout {
	sight := Plain
	for sight < Details && int(n.Inputs) > layoutOf(v, n.Edition, sight).Inputs {
		sight++
	}
	return layoutOf(v, n.Edition, sight)
}
