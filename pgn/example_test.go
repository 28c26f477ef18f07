package pgn_test

import (
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"golang.org/x/text/encoding/charmap"

	"github.com/mce/mce/game"
	"github.com/mce/mce/pgn"
	"github.com/mce/mce/variants"
)

// A broken game is reported, and reading goes on.
func ExampleReader_Games() {
	file := strings.NewReader(`[White "Ann"]

1. e5 *

[White "Bob"]
[Variant "Crazyhouse"]

1. e4 d5 2. exd5 Qxd5 3. P@e4 *
`)
	for g, err := range pgn.NewReader(file).Games() {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(g.Tag("White"), g.Position().FEN())
	}
	// Output:
	// game 1, line 3: move 1. "e5" in rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1: illegal move
	// Bob rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR[p] b KQkq - 1 3
}

func ExampleReader_germanLatin1() {
	r := pgn.NewReader(strings.NewReader("1. Sf3 {R\xe9ti-Er\xf6ffnung} *"))
	r.Encoding, r.Language = charmap.ISO8859_1, game.German
	g, err := r.Read()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.End().SAN(game.English), g.End().Comment)
	// Output: Nf3 Réti-Eröffnung
}

func ExampleParse() {
	games, err := pgn.Parse("1. e4 {[%clk 0:04:58]} e5 {[%clk 0:04:51.3]} 1/2-1/2")
	if err != nil {
		log.Fatal(err)
	}
	for n := range games[0].MainLine() {
		left, _ := n.Clock()
		fmt.Println(n.Move(), left)
	}
	// Output:
	// e2e4 4m58s
	// e7e5 4m51.3s
}

func ExampleWriter() {
	g := game.New(game.Start(variants.Chess()), game.Options{})
	if err := g.Play("e4", "e5", "Nf3"); err != nil {
		log.Fatal(err)
	}
	g.End().SetClock(3 * time.Minute)
	gambit, err := g.End().Parent().Play("f4")
	if err != nil {
		log.Fatal(err)
	}
	gambit.NAGs, gambit.Comment = []game.NAG{game.Interesting}, "bolder"

	w := pgn.NewWriter(os.Stdout)
	w.Language = game.French
	if err := w.Write(g); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "?"]
	// [Black "?"]
	// [Result "*"]
	//
	// 1. e4 e5 2. Cf3 {[%clk 0:03:00]} (2. f4 $5 {bolder}) *
}
