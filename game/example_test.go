package game_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/mce/mce/board"
	"github.com/mce/mce/game"
	"github.com/mce/mce/variants"
)

func Example() {
	pos, err := game.Start(variants.Chess()).Play("e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pos)
	fmt.Println(pos.Outcome(), "by", pos.Outcome().Reason)
	// Output:
	//  8  r . b q k b . r
	//  7  p p p p . Q p p
	//  6  . . n . . n . .
	//  5  . . . . p . . .
	//  4  . . B . P . . .
	//  3  . . . . . . . .
	//  2  P P P P . P P P
	//  1  R N B . K . N R
	//     a b c d e f g h
	// 1-0 by checkmate
}

func ExampleStart() {
	duck, err := variants.Builtin().Find("duck")
	if err != nil {
		log.Fatal(err)
	}
	pos, err := game.Start(duck).Play("e4,e6")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pos.LastMove(), pos.FEN())
	// Output: e2e4,e4e6 rnbqkbnr/pppppppp/4*3/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
}

// Children makes a search for a mate in one a plain loop.
func ExamplePosition_Children() {
	pos, err := game.FromFEN(variants.Chess(), "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	for move, child := range pos.Children() {
		if child.Outcome().Decisive {
			fmt.Println(move, pos.SAN(move))
		}
	}
	// Output: a1a8 Ra8#
}

func ExamplePosition_Parse() {
	pos := game.Start(variants.Chess())
	for _, text := range []string{"nf3", "Ng1-f3+", "g1f3", "Nf4"} {
		move, err := pos.Parse(text)
		if errors.Is(err, game.ErrIllegal) {
			fmt.Println(text, "is illegal")
			continue
		}
		fmt.Println(text, "is", pos.SAN(move))
	}
	// Output:
	// nf3 is Nf3
	// Ng1-f3+ is Nf3
	// g1f3 is Nf3
	// Nf4 is illegal
}

func ExamplePosition_Visible() {
	pos := game.Start(variants.Chess())
	queen := board.NewPiece(board.White, board.Queen)
	fmt.Println(pos.Visible(queen, pos.Square("d4")).And(pos.Occupied(board.Black)))
	// Output:
	// . . . . . . . .
	// x . . x . . x .
	// . . . . . . . .
	// . . . . . . . .
	// . . . . . . . .
	// . . . . . . . .
	// . . . . . . . .
	// . . . . . . . .
}

func ExampleLanguage() {
	polish, err := game.ParseLanguage("P S G W H K")
	if err != nil {
		log.Fatal(err)
	}
	pos := game.Start(variants.Chess())
	move, err := game.Spanish.Parse(pos, "Cf3")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Dutch.SAN(pos, move), game.Figurine.SAN(pos, move), polish.SAN(pos, move))
	// Output: Pf3 ♘f3 Sf3
}

func ExampleNode_Play() {
	g := game.New(game.Start(variants.Chess()), game.Options{})
	if err := g.Play("e4", "e5", "Nf3"); err != nil {
		log.Fatal(err)
	}
	variation, err := g.Root().Next().Play("c5", "c3")
	if err != nil {
		log.Fatal(err)
	}
	variation.PromoteToMainLine()
	for n := range g.MainLine() {
		fmt.Println(n.SAN(game.English), "of", len(n.Parent().Children()))
	}
	// Output:
	// e4 of 1
	// c5 of 2
	// c3 of 1
}

func ExampleGame_ClaimDraw() {
	g := game.New(game.Start(variants.Chess()), game.Options{Match: true})
	if err := g.Play("Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.ClaimDraw())
	fmt.Println(g.End().ClaimingMoves())
	if err := errors.Join(g.Play("Ng8"), g.ClaimDraw()); err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Result(), "by", g.End().Claim().Reason)
	fmt.Println(g.Play("e4"))
	// Output:
	// there is no draw to claim
	// [f6g8]
	// 1/2-1/2 by repetition
	// the game is over
}
