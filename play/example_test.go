package play_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mce/mce/engine"
	"github.com/mce/mce/game"
	"github.com/mce/mce/play"
	"github.com/mce/mce/variants"
)

func Example() {
	start, err := game.Start(variants.Chess()).Play("f3", "e5")
	if err != nil {
		log.Fatal(err)
	}
	c, err := play.New(start, play.Config{
		Seats: []play.Seat{{Name: "You"}, {Level: engine.Hard}},
		OnEvent: func(e play.Event) {
			switch e.Kind {
			case play.Moved:
				fmt.Println(e.Side, "plays", e.Position.LastMove())
			case play.Ended:
				fmt.Println(e.Ending)
			}
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := c.Play("g4"); err != nil {
		log.Fatal(err)
	}
	if err := c.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// White plays g2g4
	// Black plays d8h4
	// Black wins by checkmate
}
