package book_test

import (
	"bytes"
	"fmt"
	"log"
	"math/rand/v2"
	"strings"

	"github.com/mce/mce/book"
	"github.com/mce/mce/game"
	"github.com/mce/mce/variants"
)

func ExampleRead() {
	b, err := book.Read("openings.json", strings.NewReader(`{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -": ["e2e4", "g1f3"]
	}`))
	if err != nil {
		log.Fatal(err)
	}
	if err := b.Suits(variants.Chess()); err != nil {
		log.Fatal(err)
	}
	pos := game.Start(variants.Chess())
	for _, entry := range b.Entries(pos) {
		fmt.Println(pos.SAN(entry.Move), entry.Weight)
	}
	// Output:
	// e4 1
	// Nf3 1
}

func ExampleEmbedded() {
	atomic, err := variants.Builtin().Find("atomic")
	if err != nil {
		log.Fatal(err)
	}
	pos := game.Start(atomic)
	move, found := book.Pick(book.Embedded(atomic).Entries(pos), rand.New(rand.NewPCG(1, 2)))
	fmt.Println(found, pos.IsLegal(move))
	// Output: true true
}

func ExampleBuilder() {
	builder, err := book.NewBuilder("mine.bin", variants.Chess())
	if err != nil {
		log.Fatal(err)
	}
	start := game.Start(variants.Chess())
	for text, weight := range map[string]int{"d4": 1, "e4": 3} {
		move, err := start.Parse(text)
		if err == nil {
			err = builder.Add(start, move, weight)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	file, err := builder.Encode()
	if err != nil {
		log.Fatal(err)
	}
	b, err := book.Read("mine.bin", bytes.NewReader(file))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(file), "bytes:", b.Entries(start))
	// Output: 32 bytes: [{e2e4 3} {d2d4 1}]
}

func ExamplePolyglotKey() {
	key, err := book.PolyglotKey(game.Start(variants.Chess()))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%016x\n", key)
	// Output: 463b96181691fc9c
}
