package eval

import (
	"bytes"
	"fmt"
	"path"
	"sync"

	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/fileformat"
)

// shipped is a variant's default network, once that has been read.
type shipped struct {
	sync.Mutex
	network *Network
	loaded  bool
}

// EmbeddedNetwork returns the network that plays v by default: the one that MCE ships for its rules, or else a relative's where
// that can be trusted to beat the hand evaluation, or else nil. It is loaded on first use. The WebAssembly build
// fetches it then, and returns nil for as long as that fails.
func EmbeddedNetwork(v *variants.Variant) *Network {
	s := variants.Compiled(v, func(*variants.Variant) *shipped { return new(shipped) })
	s.Lock()
	defer s.Unlock()
	if !s.loaded {
		var err error
		s.network, err = findEmbedded(v)
		s.loaded = err == nil
	}
	return s.network
}

func findEmbedded(v *variants.Variant) (*Network, error) {
	name, ships := embeddedPaths()[fileformat.Fingerprint(v)]
	switch {
	case !ships && borrows(v):
		return relative(v)
	case !ships:
		return nil, nil
	}
	return readShipped(name, v)
}

func readShipped(name string, v *variants.Variant) (*Network, error) {
	file, err := readEmbedded(name)
	if err != nil {
		return nil, err
	}
	if path.Ext(name) == ".nn" {
		return ReadNetwork("built-in "+name, bytes.NewReader(file))
	}
	net, err := nnue.DecodeDifference(file, func(base string) (*nnue.Network, error) { return Base(base, v) })
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return NewNetwork("built-in "+name, net), nil
}

// relative returns the network of the head of v's family, carried over to its rules with no training.
func relative(v *variants.Variant) (*Network, error) {
	net, err := carried(BaseOf(v), v, func(head *variants.Variant) string { return embeddedPaths()[fileformat.Fingerprint(head)] })
	if err != nil {
		return nil, err
	}
	return NewNetwork("the built-in network of its relative "+BaseOf(v), net), nil
}

// Base returns the built-in base of a name, carried over to the rules of v. Networks are stored as differences
// from it, so it stays as it is while the head of its family gets better.
func Base(name string, v *variants.Variant) (*nnue.Network, error) {
	return carried(path.Base(name), v, func(*variants.Variant) string { return "networks/bases/" + name + ".nn" })
}

// DetailedBase names the second base that a family may have, for networks that see details.
func DetailedBase(family string) string { return "detailed/" + family }

// carried reads one of a head's networks, and carries it over to the rules of v.
func carried(headName string, v *variants.Variant, fileOf func(head *variants.Variant) string) (*nnue.Network, error) {
	head, err := variants.Builtin().Find(headName)
	if err != nil {
		return nil, err
	}
	network, err := readShipped(fileOf(head), head)
	if err != nil {
		return nil, err
	}
	return network.net.CarryTo(head, v), nil
}
