package web

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/render"
	"github.com/mce/mce/variants"
)

// Games that differ only where White cannot see must give White the same answers, byte for byte.
func TestFogSendsNothingThatDependsOnTheUnseen(t *testing.T) {
	overlay := func(p *render.Painter, view *board.Setup) render.Markup {
		return render.Text(p.Variant().Dialect.Diagram(view))
	}
	s := newSite(t, Options{Look: render.Look{Hooks: render.Hooks{Overlay: overlay}}})
	answers := func(variant, fen, moves string) (all []string) {
		g := s.start(object{"variant": variant, "fen": fen, "moves": strings.Fields(moves), "seats": object{"b": "easy"}})
		for _, r := range []struct {
			method, path string
			body         any
		}{
			{"GET", "", nil}, {"GET", "?ply=0", nil}, {"GET", "?ply=1", nil}, {"GET", "?ply=2", nil}, {"GET", "/pgn", nil},
			{"POST", "/analysis", nil}, {"POST", "/analysis?ply=0", nil},
			{"POST", "/move", object{"move": "Qh8"}}, {"POST", "/move", object{"move": "?"}}, {"POST", "/move", object{"move": "e4", "ply": 0}},
			{"POST", "/seats", object{"w": "easy", "b": "human"}}, {"POST", "/seats", object{"w": "easy"}}, {"POST", "/handover", nil},
			{"POST", "/undo", nil}, {"POST", "/seats", object{"b": "human"}}, {"POST", "/redo", nil},
		} {
			_, text := s.call(r.method, "games/"+g.ID+r.path, r.body)
			all = append(all, strings.ReplaceAll(text, g.ID, "ID"))
		}
		return all
	}
	const white = "/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ"
	for _, variant := range []string{"fogofwar", "dark"} {
		assert.Equal(t,
			answers(variant, "rnbqkbnr/pppppppp"+white+"kq - 0 1", "Nf3 h6"),
			answers(variant, "k6r/p7"+white+" - 7 1", "Nf3 Rh7"), variant)
	}
	// In the dark, a side does not even learn what it has captured, or that it has.
	assert.Equal(t,
		answers("dark", "k7/8/8/8/8/8/8/K6N w - - 0 1", "h1g3 Kb8"),
		answers("dark", "k7/8/8/8/8/6q1/8/K6N w - - 0 1", "h1g3 Ka7"))
}

func TestFogShowsWhatThePlayerSawAndLiftsAtTheEnd(t *testing.T) {
	s := newSite(t, Options{})
	g := s.start(object{"variant": "fogofwar", "moves": strings.Fields("e4 d5 exd5 Qxd5"), "seats": object{"b": "easy"}})
	assert.Nil(t, g.LastMove)
	assert.Equal(t, "p", g.Players[0].Captured[0].Char)
	assert.Equal(t, "P", g.Players[1].Captured[0].Char)

	g = s.act(g, "resign", nil)
	assert.Empty(t, g.Unseen)
	assert.Equal(t, "Qxd5", g.History[3].SAN)
	s.requireRefusal("POST", "games/"+g.ID+"/undo", nil, http.StatusConflict, "the fog has lifted")
	_, text := s.call("GET", "games/"+g.ID+"/pgn", nil)
	assert.Contains(t, text, "2. exd5 Qxd5 0-1")
}

func TestAScreenIsHandedOverBlank(t *testing.T) {
	s := newSite(t, Options{})
	for _, v := range variants.Builtin().All() {
		if !v.HidesBoard() {
			continue
		}
		g := s.start(object{"variant": v.Name})
		g = s.play(g, g.LegalMoves[0].Text)
		require.Equal(t, leave, g.Handover)
		assert.Empty(t, g.LegalMoves)
		s.requireRefusal("POST", "games/"+g.ID+"/move", object{"move": "e5"}, http.StatusConflict, "hand the screen over")
		g = s.act(g, "handover", nil)
		assert.Len(t, g.Unseen, len(g.Board))
		assert.Equal(t, "?", g.History[0].SAN)
		g = s.act(g, "handover", nil)
		assert.Contains(t, g.FEN, "view=b")
		assert.NotEmpty(t, g.LegalMoves)
	}
}
