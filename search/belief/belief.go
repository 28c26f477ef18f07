// Package belief guesses what the fog hides, from nothing but what one side has seen.
//
// This package may change in any release.
package belief

import (
	"math/rand/v2"
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// Belief is what one side knows of a game in fog, from which worlds are drawn.
type Belief struct {
	v      *variants.Variant
	routes *routes
	// army is the other players' pieces at the start, and missed how many moves they made before the first sight.
	army   []figure
	missed int
	sights []Sight
}

// A figure is an enemy piece in one world: where it is taken to be, and where it was last known to be.
type figure struct {
	piece    board.Piece
	at, seen board.Square
}

// mostMissed bounds the random moves before the first sight. More would only scatter the army.
const mostMissed = 16

// New takes one side's sights, oldest first. It takes the enemy to have begun with the variant's usual army.
func New(v *variants.Variant, sights []Sight) *Belief {
	first := sights[0].View
	b := &Belief{v: v, routes: variants.Compiled(v, newRoutes), sights: sights, missed: min(first.MoveNumber-1, mostMissed)}
	if start, err := v.ParseFEN(v.StartFEN); err == nil {
		for sq, p := range start.Board {
			if isOthers(p, first.Extras.Viewer) {
				b.army = append(b.army, figure{p, board.Square(sq), board.Square(sq)})
			}
		}
	}
	return b
}

func isOf(p board.Piece, c board.Color) bool {
	return p != board.NoPiece && p < board.Unseen && p.Color() == c
}

func isOthers(p board.Piece, viewer board.Color) bool {
	return p != board.NoPiece && p < board.Unseen && p.Color() != viewer
}

// World draws a whole position that agrees with all that is known. It plays the game through,
// with a random move for each that was hidden, and mends its guess wherever a sight refutes it.
func (b *Belief) World(random *rand.Rand) *board.Setup {
	g := &guess{Belief: b, random: random, army: slices.Clone(b.army), squares: make([]board.Piece, b.v.Board.Size())}
	for _, f := range g.army {
		g.squares[f.at] = f.piece
	}
	g.now = &b.sights[0]
	for range b.missed {
		g.wander()
	}
	g.see(g.now)
	for i := range b.sights[1:] {
		g.now = &b.sights[i+1]
		g.see(&b.sights[i])
	}
	return worldWith(g.now.View, g.squares)
}

func worldWith(view *board.Setup, enemies []board.Piece) *board.Setup {
	world := *view
	world.Board, world.Extras.ViewOnly, world.Extras.Viewer = slices.Clone(world.Board), false, 0
	for sq, p := range world.Board {
		if p == board.Unseen {
			world.Board[sq] = enemies[sq]
		}
	}
	return &world
}
