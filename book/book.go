package book

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/mce/mce/game"
	"github.com/mce/mce/variants"
)

// Book holds moves for positions. It never changes, so goroutines may share it.
type Book struct {
	name string
	contents
}

// contents is a file of some format, once it is read.
type contents interface {
	suits(v *variants.Variant) error
	// lookUp need not check the moves. It is called only for a variant that suits.
	lookUp(pos *game.Position) []listing
}

// A listing is a move as a file has it, in coordinates.
type listing struct {
	move   string
	weight int
}

// Entry is a move that a book has for a position.
type Entry struct {
	Move game.Move
	// Weight is how often the move is to be played, next to the position's other
	// moves. At 0 it is known but never played.
	Weight int
}

// Load reads a book from a file, as Read does.
func Load(path string) (*Book, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil {
		return read(path, file, info.Size())
	}
	return Read(path, file)
}

// Read reads a book. The end of name gives the format, and errors begin with name.
func Read(name string, r io.Reader) (*Book, error) { return read(name, r, 0) }

func read(name string, r io.Reader, knownSize int64) (*Book, error) {
	var c contents
	f, err := formatOf(name)
	if err == nil {
		c, err = f.read(r, knownSize)
	}
	if err != nil {
		return nil, fmt.Errorf("%s refused: %w", name, err)
	}
	return &Book{name, c}, nil
}

// Suits returns an error unless the book is for the rules of v. A JSON book names no
// rules: it suits those under which all its positions and moves are legal.
func (b *Book) Suits(v *variants.Variant) error {
	if err := b.suits(v); err != nil {
		return fmt.Errorf("%s is no book for %s: %w", b.name, v.Name, err)
	}
	return nil
}

// Entries returns the book's legal moves for a position, in the file's order. A book
// that is nil, or does not suit the position's variant, has none.
func (b *Book) Entries(pos *game.Position) (entries []Entry) {
	if b == nil || b.suits(pos.Variant()) != nil {
		return nil
	}
	for _, l := range b.lookUp(pos) {
		move, err := pos.ParseUCI(l.move)
		if err != nil {
			continue // Another position has the same key.
		}
		if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Move == move }); i >= 0 {
			entries[i].Weight += l.weight
		} else {
			entries = append(entries, Entry{move, l.weight})
		}
	}
	return entries
}

// Pick chooses a move at random, in proportion to the weights. It reports false if no
// weight is above 0.
func Pick(entries []Entry, random *rand.Rand) (move game.Move, ok bool) {
	var total int64
	for _, e := range entries {
		if e.Weight <= 0 {
			continue
		}
		if total += int64(e.Weight); random.Int64N(total) < int64(e.Weight) {
			move = e.Move
		}
	}
	return move, total > 0
}
