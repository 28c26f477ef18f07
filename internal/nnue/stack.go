package nnue

import (
	"github.com/mce/mce/board"
	"github.com/mce/mce/internal/vector"
)

const (
	stackSize = 256
	// longestReplay is the most steps that are replayed; further back, starting afresh is quicker.
	longestReplay = 10
)

// Stack evaluates a position as it changes. It keeps the hidden layer for each step of
// the current line, and catches up only when asked, so moves that are never evaluated cost nothing.
type Stack struct {
	net    *Network
	layout *Layout
	layers [stackSize]layer
	// added and removed are room for the features of one step.
	added, removed []int32
}

// A layer is valid for whatever position has its key.
type layer struct {
	key uint64
	// linear is White's linear sum less Black's.
	linear int32
	units  [2][]int16
}

// NewStack returns a stack for a network that suits the layout.
func NewStack(net *Network, layout *Layout) *Stack {
	s := &Stack{net: net, layout: layout, added: make([]int32, 0, 256), removed: make([]int32, 0, 32)}
	width := int(net.Width)
	units := make([]int16, stackSize*2*width)
	for i := range s.layers {
		s.layers[i].units = [2][]int16{units[2*i*width:][:width], units[(2*i+1)*width:][:width]}
	}
	return s
}

func (s *Stack) layer(steps int) *layer { return &s.layers[steps&(stackSize-1)] }

// Evaluate returns the score for the side to move, in centipawns.
func (s *Stack) Evaluate(state *board.State) int {
	steps := len(state.History)
	known := steps
	for known >= 0 && steps-known <= longestReplay && s.layer(known).key != state.FrameAt(known).Key {
		known--
	}
	if known < 0 || steps-known > longestReplay {
		s.refresh(state, s.layer(steps))
		// Its sisters will want the layers above, so those are worked out backwards.
		for step := steps; step > max(0, steps-longestReplay); step-- {
			s.replay(state, step, step-1)
		}
		known = steps
	}
	for ; known < steps; known++ {
		s.replay(state, known, known+1)
	}

	net, top, us := s.net, s.layer(steps), state.Side&1
	sum := int(vector.Activate(top.units[us], net.Output)) + int(vector.Activate(top.units[us^1], net.Output[net.Width:]))
	return sum/HiddenScale*CentipawnsPerLogit/(HiddenScale*OutputScale) + int(top.linear)*(1-2*int(us))/2 + int(net.Bias)
}

func (s *Stack) refresh(state *board.State, to *layer) {
	to.key, to.linear = state.Key, 0
	for view := board.White; view <= board.Black; view++ {
		s.added = s.layout.Features(s.added[:0], state, view)
		s.apply(to, view, s.net.Biases, s.added, nil)
	}
}

// replay works out the layer of one step from that of the step before or after it.
func (s *Stack) replay(state *board.State, fromStep, toStep int) {
	from, to := s.layer(fromStep), s.layer(toStep)
	before, after := state.FrameAt(fromStep), state.FrameAt(toStep)
	to.key, to.linear = after.Key, from.linear
	changes := state.Changes(max(fromStep, toStep))
	for view := board.White; view <= board.Black; view++ {
		added, removed := s.added[:0], s.removed[:0]
		for _, c := range changes {
			if feature := s.layout.Feature(view, c.Piece, c.Square); int(c.Delta) == toStep-fromStep {
				added = append(added, feature)
			} else {
				removed = append(removed, feature)
			}
		}
		for c := board.White; c <= board.Black && before.ChecksLeft != after.ChecksLeft; c++ {
			added = append(added, s.layout.checkFeature(view, c, after.ChecksLeft[c]))
			removed = append(removed, s.layout.checkFeature(view, c, before.ChecksLeft[c]))
		}
		s.apply(to, view, from.units[view], added, removed)
	}
}

func (s *Stack) apply(to *layer, view board.Color, from []int16, added, removed []int32) {
	var linear int32
	for _, feature := range added {
		linear += int32(s.net.Linear[feature])
	}
	for _, feature := range removed {
		linear -= int32(s.net.Linear[feature])
	}
	to.linear += linear * (1 - 2*int32(view))
	vector.Combine(to.units[view&1], from, s.net.Rows, added, removed)
}
