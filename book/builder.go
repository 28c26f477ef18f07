package book

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/mce/mce/game"
	"github.com/mce/mce/variants"
)

// Builder collects moves for a new book. It is not safe for concurrent use.
type Builder struct {
	name    string
	format  *format
	variant *variants.Variant
	pages   map[string]*page
}

// A page is one position's moves.
type page struct {
	key         string
	polyglotKey uint64
	entries     []Entry
}

// NewBuilder returns an empty book for a variant. The end of name gives the format.
// It fails if there is no such format, or if that cannot hold the variant.
func NewBuilder(name string, v *variants.Variant) (*Builder, error) {
	f, err := formatOf(name)
	if err == nil {
		err = f.holds(v)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be a book for %s: %w", name, v.Name, err)
	}
	return &Builder{name, f, v, map[string]*page{}}, nil
}

// Add adds weight to a legal move in a position.
func (b *Builder) Add(pos *game.Position, move game.Move, weight int) error {
	switch {
	case pos.Variant() != b.variant:
		return fmt.Errorf("the position is of %s, and the book of %s", pos.Variant().Name, b.variant.Name)
	case !pos.IsLegal(move):
		return fmt.Errorf("%q in %s: %w", move, pos.FEN(), game.ErrIllegal)
	case weight < 0:
		return fmt.Errorf("the weight of %v is %d, want at least 0", move, weight)
	}
	key := textKey(pos)
	p := b.pages[key]
	if p == nil {
		p = &page{key: key}
		p.polyglotKey, _ = PolyglotKey(pos) // A variant without one is never written as Polyglot.
		b.pages[key] = p
	}
	i := slices.IndexFunc(p.entries, func(e Entry) bool { return e.Move == move })
	if i < 0 {
		i, p.entries = len(p.entries), append(p.entries, Entry{Move: move})
	}
	p.entries[i].Weight += min(weight, math.MaxInt-p.entries[i].Weight)
	return nil
}

// Len returns the number of positions.
func (b *Builder) Len() int { return len(b.pages) }

// Encode returns the book's file, which does not depend on the order in which moves
// were added. A position's weights are scaled down if one is above 65535. JSON has no
// weights, and lists the moves whose weight is above 0.
func (b *Builder) Encode() ([]byte, error) {
	if b.Len() == 0 {
		return nil, errors.New(b.name + " would hold no position")
	}
	pages := slices.SortedFunc(maps.Values(b.pages), func(p, q *page) int { return cmp.Compare(p.key, q.key) })
	file, err := b.format.encode(b.variant, pages)
	if err = errors.Join(err, b.format.checkSize(int64(len(file)))); err != nil {
		return nil, fmt.Errorf("%s: %w", b.name, err)
	}
	return file, nil
}

// ranked returns the entries heaviest first, with weights that fit 16 bits.
func (p *page) ranked() []Entry {
	entries := slices.SortedFunc(slices.Values(p.entries), func(e, f Entry) int {
		return cmp.Or(cmp.Compare(f.Weight, e.Weight), cmp.Compare(e.Move.String(), f.Move.String()))
	})
	if heaviest := float64(entries[0].Weight); heaviest > math.MaxUint16 {
		for i, e := range entries {
			entries[i].Weight = int(math.Ceil(float64(e.Weight) / heaviest * math.MaxUint16))
		}
	}
	return entries
}

// byKey yields every entry with its position's key, in the order of the binary formats.
func byKey(pages []*page, keyOf func(*page) uint64) iter.Seq2[uint64, Entry] {
	return func(yield func(uint64, Entry) bool) {
		keyed := map[uint64][]Entry{}
		for _, p := range pages {
			key := keyOf(p)
			keyed[key] = append(keyed[key], p.ranked()...)
		}
		for _, key := range slices.Sorted(maps.Keys(keyed)) {
			for _, entry := range keyed[key] {
				if !yield(key, entry) {
					return
				}
			}
		}
	}
}
