package engine

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mce/mce/board"
	"github.com/mce/mce/book"
	"github.com/mce/mce/game"
	"github.com/mce/mce/internal/core"
	"github.com/mce/mce/variants"
)

// books holds the choice of opening book.
type books struct {
	on bool
	// loaded come from BookFile. Those that suit a variant replace its built-in book.
	loaded []*book.Book
}

// loadBooks sets BookFile. Some clients send options before the variant, so a book for
// another variant on offer is kept until that is played.
func (e *Engine) loadBooks(paths string) (note string, err error) {
	var loaded []*book.Book
	for _, path := range filepath.SplitList(paths) {
		b, err := book.Load(strings.TrimSpace(path))
		if err != nil {
			return "", err
		}
		if err := b.Suits(e.Variant()); err != nil {
			if !slices.ContainsFunc(e.catalog.All(), func(v *variants.Variant) bool { return b.Suits(v) == nil }) {
				return "", err
			}
			note += err.Error() + "; it is kept for the variants that it suits\n"
		}
		loaded = append(loaded, b)
	}
	e.books.loaded = loaded
	return note, nil
}

// entries returns the moves of the first book that knows a position.
func (b *books) entries(pos variants.Position) []book.Entry {
	v := pos.Variant()
	at, err := game.FromFEN(v, core.FEN(pos, false))
	if err != nil {
		return nil // No book can hold a position that cannot be set up.
	}
	replaced := false
	for _, loaded := range b.loaded {
		if entries := loaded.Entries(at); entries != nil {
			return entries
		}
		replaced = replaced || loaded.Suits(v) == nil
	}
	if replaced {
		return nil
	}
	return book.Embedded(v).Entries(at)
}

// line returns the steps of a book move and of the book's reply, or nil if pos is to be
// searched. If any moves are allowed, the others are not.
func (b *books) line(pos variants.Position, allowed [][]board.Move, random *rand.Rand) []board.Move {
	entries := slices.DeleteFunc(b.entries(pos), func(e book.Entry) bool {
		return allowed != nil && !slices.ContainsFunc(allowed, func(steps []board.Move) bool { return slices.Equal(steps, e.Move.Steps()) })
	})
	move, found := book.Pick(entries, random)
	if !found {
		return nil
	}
	after := pos.Clone()
	for _, step := range move.Steps() {
		after.Make(step)
	}
	reply, _ := book.Pick(b.entries(after), random)
	return slices.Concat(move.Steps(), reply.Steps())
}

// BookMove is a move of the opening book.
type BookMove struct {
	Move string
	// Weight is how often it is played, next to the others.
	Weight int
}

// BookMoves returns the book's moves for the current position, whether or not OwnBook is set.
func (e *Engine) BookMoves() (moves []BookMove) {
	for _, entry := range e.books.entries(e.pos) {
		moves = append(moves, BookMove{e.notation.Line(e.Variant(), entry.Move.Steps())[0], entry.Weight})
	}
	return moves
}
