package uci

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/game"
	"github.com/mce/mce/protocol/clienttest"
)

func playAll(t *testing.T, pos *game.Position, moves []string) *game.Position {
	t.Helper()
	for _, text := range moves {
		m, err := pos.ParseUCI(text)
		require.NoError(t, err, pos.Variant().Name)
		pos, err = pos.Apply(m)
		require.NoError(t, err)
	}
	return pos
}

func TestEveryLineAndPonderMoveIsLegal(t *testing.T) {
	catalog := coretest.Catalog(t)
	c := client{clienttest.StartWith(t, Serve, catalog)}
	offered := clienttest.With("option name UCI_Variant", c.say("uci"))[0] + " "
	for _, v := range catalog.All() {
		notes := c.say(set("UCI_Variant", v.Name))
		if v.Players() > 2 {
			assert.NotContains(t, offered, " "+v.Name+" ")
			assert.Regexp(t, v.Name+` is for \d players`, notes[0])
			continue
		}
		assert.Contains(t, offered, " "+v.Name+" ")
		pos, position := game.Start(v), "position startpos moves"
		for i := 0; i < 3 && !pos.Outcome().Over(); i++ {
			lines := c.Send(position, "go nodes 300").Until("bestmove ")
			for _, line := range lines {
				_, pv, _ := strings.Cut(line, " pv ")
				playAll(t, pos, strings.Fields(pv))
			}
			answer := strings.Fields(lines[len(lines)-1])
			if len(answer) == 4 {
				assert.Equal(t, pos.Side(), playAll(t, pos, []string{answer[1], answer[3]}).Side(), v.Name)
				assert.NotEqual(t, pos.Side(), playAll(t, pos, answer[1:2]).Side(), v.Name)
			}
			pos, position = playAll(t, pos, answer[1:2]), position+" "+answer[1]
		}
	}
}

func TestAMateWithinOneTurnIsAMateInOne(t *testing.T) {
	for network, search := range map[string]string{"false": "go depth 5", "true": "go depth 8"} {
		c := start(t).Send(set("UCI_Variant", "progressive"), set("Use NNUE", network))
		lines := c.Send("position fen 6k1/5ppp/8/8/8/8/P7/RN2K3 w - - 0 2", search).Until("bestmove ")
		assert.Contains(t, lines[len(lines)-2], "score mate 1 ", search)
		assert.Len(t, strings.Fields(lines[len(lines)-1]), 2, search)
	}
}

func TestDiceSeed(t *testing.T) {
	c := start(t)
	c.say(set("UCI_Variant", "dice"))
	assert.Contains(t, c.fen(), " 0 1 roll=2 seed=1013904223")
	c.say(set("DiceSeed", "1000"), "position startpos")
	assert.Contains(t, c.fen(), " 0 1 roll=4 seed=2678429223")
}

func TestViews(t *testing.T) {
	c := start(t)
	fog := game.Start(coretest.Variant(t, "fogofwar"))
	view := "position fen " + fog.ViewFEN(board.White)
	assert.Empty(t, c.say(set("UCI_Variant", "fogofwar"), view))
	assert.Equal(t, c.best("ucinewgame", view, "go nodes 2000"), c.best("ucinewgame", "position startpos", "go nodes 2000"))
	for _, refused := range []string{view + " moves e2e4", "position fen " + fog.ViewFEN(board.Black)} {
		assert.Contains(t, c.say(refused)[0], "a view must be that of the side to move")
	}

	c.say(set("UCI_Variant", "dark"), "position fen ????????/????????/????????/????????/????????/????????/????P???/R???K??? w - - 0 9 view=w")
	for _, level := range []string{"none", "beginner"} {
		c.say(set("Level", level))
		for _, move := range []string{"a1a8", "e2d3"} {
			assert.Equal(t, move, c.best("go nodes 500 searchmoves "+move))
		}
		assert.Regexp(t, "^(a1[ab][12]|e1[def][12])$", c.best("go nodes 500"))
	}
}

func TestHooks(t *testing.T) {
	c := client{clienttest.StartWith(t, Serve, clienttest.Hooked(t))}
	c.say(set("UCI_Variant", "brittle"))
	assert.Contains(t, c.say("position startpos moves g1f3")[0], "variant brittle: hook After")
	for _, variant := range []string{"brittle", "broken"} {
		c.say(set("UCI_Variant", variant), "position startpos")
		assert.Len(t, clienttest.With("info string variant "+variant+": hook ", c.Send("go depth 3").Until("bestmove ")), 1, variant)
	}

	assert.Equal(t, "h2h4", c.best(set("UCI_Variant", "bookish"), set("OwnBook", "true"), "go depth 1"))
	lines := c.Send("position startpos moves h2h4", "go depth 1").Until("bestmove ")
	assert.Contains(t, lines[0], "variant bookish: hook Book")
	assert.Regexp(t, `^bestmove \w[78]`, lines[len(lines)-1])
}
