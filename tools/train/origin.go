package train

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/mce/mce/eval"
	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/variants"
)

// LoadNetwork reads a network that must suit the rules of v.
func LoadNetwork(path string, v *variants.Variant) (*eval.Network, error) {
	network, err := eval.LoadNetwork(path)
	if err != nil {
		return nil, err
	}
	if network.Weights() == nil {
		return nil, fmt.Errorf("network %s refused: it is Fairy-Stockfish's, and MCE learns only from its own", path)
	}
	return network, network.Suits(v)
}

// recipe goes on from the run's own best network. Before there is one it starts from the
// network that was asked for, or else from the built-in one for these rules or for their family. Where
// there is none, or the family's has lost to the hand evaluation, it builds on that evaluation instead.
func (r *Run) recipe() (*Recipe, error) {
	recipe := r.Recipe
	if _, err := os.Stat(r.path(BestFile)); err != nil && recipe.Start != nil {
		return &recipe, nil
	}
	network, err := r.best()
	if err != nil {
		return nil, err
	}
	lost := func(round Round) bool { return round.Tally.Games[0] > round.Tally.Games[2] }
	recipe.Start, recipe.StartVariant = nil, r.Variant
	if network != nil {
		recipe.Start = network.Weights()
	} else if !slices.ContainsFunc(r.state.Rounds, lost) {
		// What the head has learned since its base does not pay in a game so unlike its own. A variant without a family has no base.
		recipe.Start, _ = eval.Base(eval.BaseOf(r.Variant), r.Variant)
	}
	if recipe.Residual = recipe.Start == nil; !recipe.Residual {
		recipe.Width = max(recipe.Width, int(recipe.Start.Width))
	}
	return &recipe, nil
}

// best returns the run's best network, or else the built-in one, or else nil.
func (r *Run) best() (*eval.Network, error) {
	network, err := LoadNetwork(r.path(BestFile), r.Variant)
	if errors.Is(err, fs.ErrNotExist) {
		return eval.EmbeddedNetwork(r.Variant), nil
	}
	return network, err
}

// Save writes a network's file, whole or not at all.
func Save(path string, net *nnue.Network) error { return writeWhole(path, net.Encode()) }
