package engine

import (
	"context"

	"github.com/mce/mce/perft"
)

// Branch is a first move with the number of sequences that begin with it.
type Branch struct {
	Move  string
	Nodes uint64
}

// Perft returns a function that counts the move sequences from the current position, on
// one thread. It may run on any goroutine while the engine goes on.
func (e *Engine) Perft(depth int) func(context.Context) ([]Branch, error) {
	pos, notation := e.pos.Clone(), e.notation
	return func(ctx context.Context) (branches []Branch, err error) {
		counted, err := perft.Divide(ctx, pos, depth, 1)
		for _, b := range counted {
			branches = append(branches, Branch{notation.Line(pos.Variant(), b.Steps)[0], b.Nodes})
		}
		return branches, err
	}
}
