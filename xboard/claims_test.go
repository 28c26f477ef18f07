package xboard

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestClaims(t *testing.T) {
	const (
		backRank = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
		nearHill = "7k/8/8/8/8/2K5/8/8 w - - 0 1"
		hillWin  = "1-0 {White wins by goal reached}"
		lastMan  = "8/8/8/8/8/8/p7/R7 w - - 0 1"
		deadHeat = "7K/k7/8/8/8/8/8/8 b - - 0 1"
		shuffle  = "g1f3,g8f6,f3g1,f6g8,g1f3,g8f6,f3g1,playother,f6g8"
	)
	for _, test := range []struct{ name, variant, fen, commands, want string }{
		{"mate follows its move", "normal", backRank, "computer,hard,go", "move a1a8,1-0 {White wins by checkmate}"},
		{"mated", "normal", backRank, "playother,a1a8", "1-0 {White wins by checkmate}"},
		{"force mode is silent", "normal", backRank, "a1a8", ""},
		{"go in a lost game", "normal", backRank, "a1a8,go", "1-0 {White wins by checkmate}"},
		{"stalemate", "normal", "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "computer,playother,f1f7", "1/2-1/2 {stalemate}"},
		{"repetition", "normal", "", "computer," + shuffle, "1/2-1/2 {repetition}"},
		{"fifty moves", "normal", "7k/8/8/8/8/8/8/R3K3 w - - 99 80", "playother,a1a2", "1/2-1/2 {move limit}"},
		{"bare kings", "normal", "k7/8/8/8/8/8/7q/7K w - - 0 1", "go", "move h1h2,1/2-1/2 {insufficient material}"},
		{"a person is told of a win", "kingofthehill", nearHill, "go", "move c3d4," + hillWin},
		{"an engine is left to concede", "kingofthehill", nearHill, "computer,go", "move c3d4"},
		{"the loser to move concedes", "kingofthehill", nearHill, "computer,playother,c3d4", hillWin},
		{"the loser concedes after its move", "antichess", lastMan, "computer,go", "move a1a2,0-1 {Black wins by extinction}"},
		{"the winner to move claims", "antichess", lastMan, "computer,playother,a1a2", "0-1 {Black wins by extinction}"},
		{"XBoard sees no atomic mate", "atomic", backRank, "computer,go", "move a1a8"},
		{"an unknown draw is offered", "racingkings", deadHeat, "computer,playother,a7a8", "offer draw"},
		{"a person is told of that draw", "racingkings", deadHeat, "playother,a7a8", "1/2-1/2 {goal reached}"},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := start(t)
			c.setUp(test.variant, test.fen)
			assert.Equal(t, test.want, strings.Join(c.say(strings.Split(test.commands, ",")...), ","))
		})
	}
}
