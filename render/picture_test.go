package render

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/game"
	"github.com/mce/mce/variants"
)

func variant(t testing.TB, name string) *variants.Variant {
	t.Helper()
	v, err := variants.Builtin().Find(name)
	require.NoError(t, err)
	return v
}

func invented(t *testing.T, keys string) *variants.Variant {
	t.Helper()
	catalog, err := variants.Builtin().Load("test.ini", strings.NewReader("[test:chess]\n"+keys))
	require.NoError(t, err)
	v, err := catalog.Find("test")
	require.NoError(t, err)
	return v
}

func after(t *testing.T, name, moves string) *game.Position {
	t.Helper()
	pos, err := game.Start(variant(t, name)).Play(strings.Fields(moves)...)
	require.NoError(t, err)
	return pos
}

func painter(t *testing.T, v *variants.Variant, look Look) *Painter {
	t.Helper()
	p, err := NewPainter(v, look)
	require.NoError(t, err)
	return p
}

// draw also requires that the picture is well-formed and refers only to itself.
func draw(t *testing.T, pos *game.Position, opts Options) string {
	t.Helper()
	svg, err := SVG(pos, opts)
	require.NoError(t, err)
	requireSelfContained(t, svg)
	for _, use := range regexp.MustCompile(`href="#(.*?)"`).FindAllStringSubmatch(svg, -1) {
		require.Equal(t, 1, strings.Count(svg, ` id="`+use[1]+`"`))
	}
	require.NotContains(t, svg, "%!", "a faulty format")
	return svg
}

func requireSelfContained(t *testing.T, svg string) {
	t.Helper()
	for d := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return
		}
		require.NoError(t, err)
		element, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		require.Equal(t, svgSpace, element.Name.Space)
		require.NotContains(t, []string{"script", "foreignObject", "a"}, element.Name.Local)
		seen := map[xml.Name]bool{}
		for _, a := range element.Attr {
			require.False(t, seen[a.Name] || strings.HasPrefix(a.Name.Local, "on"), a.Name)
			seen[a.Name] = true
			if a.Name.Local == "href" {
				require.Regexp(t, `^\s*(#|data:image/)`, a.Value)
			}
		}
	}
}

// drawnAt returns what the picture places at a square's corner, bottom first, with shared drawings written out.
func drawnAt(svg string, x, y int) string {
	var drawn string
	for _, part := range strings.Split(svg, fmt.Sprintf(`<g transform="translate(%d %d)">`, x, y))[1:] {
		part, _, _ = strings.Cut(part, `</g><g transform="translate(`)
		drawn += regexp.MustCompile(`<use xlink:href="#.*?"/>`).ReplaceAllStringFunc(part, func(use string) string {
			return regexp.MustCompile(`<g id="` + use[18:len(use)-3] + `">.*`).FindString(svg)
		})
	}
	return drawn
}

func TestEveryVariantsStartIsWellFormed(t *testing.T) {
	for _, v := range variants.Builtin().All() {
		t.Run(v.Name, func(t *testing.T) {
			pos, p := game.Start(v), painter(t, v, Look{})
			svg := draw(t, pos, Options{})
			for sq, piece := range pos.Setup().Board {
				if x, y := p.Corner(board.Square(sq)); piece != board.NoPiece {
					require.Equal(t, 2, strings.Count(svg, fmt.Sprintf(`<g transform="translate(%d %d)"><use`, x, y)), "a tile and a piece")
					require.Contains(t, svg, string(p.Piece(piece)))
				}
			}
		})
	}
}

func TestTheLargestBoard(t *testing.T) {
	v := invented(t, "maxFile = 26\nmaxRank = 26\ncastling = false\nstartFen = k25/"+strings.Repeat("26/", 24)+"25K w - - 0 1")
	svg := draw(t, game.Start(v), Options{Size: 1000})
	assert.Contains(t, svg, `width="1000" height="1000" viewBox="-36 -36 2672 2672"`)
	assert.Contains(t, svg, ">z</text>")
	assert.Contains(t, svg, ">26</text>")
	assert.Contains(t, drawnAt(svg, 2500, 2500), drawings()["king"])
}

func TestFlippingTurnsTheBoardRound(t *testing.T) {
	pos := after(t, "capablanca", "")
	whiteKing := whitePaint.on(drawings()["king"])
	upright, flipped := draw(t, pos, Options{}), draw(t, pos, Options{Look: Look{Flipped: true}})
	assert.Contains(t, drawnAt(upright, 500, 700), whiteKing)
	assert.Contains(t, drawnAt(flipped, 400, 0), whiteKing)
	assert.Regexp(t, `<text x="50" [^>]*>a<`, upright)
	assert.Regexp(t, `<text x="950" [^>]*>a<`, flipped)
	assert.Contains(t, drawnAt(upright, 0, 700), "#b58863", "a1 is dark")
}

func TestMarks(t *testing.T) {
	pos, theme := after(t, "chess", "e4 d5"), Themes()[0]
	e4 := pos.Square("e4")
	svg := draw(t, pos, Options{
		Highlights: []board.Square{e4}, Moves: pos.MovesFrom(e4), Omit: []board.Square{pos.Square("a1")},
		Arrows: []Arrow{{From: pos.Square("g1"), To: pos.Square("g3"), Color: "red"}},
	})
	assert.Contains(t, drawnAt(svg, 400, 400), theme.Highlight)
	assert.Contains(t, drawnAt(svg, 300, 100), theme.LastMove)
	assert.Contains(t, drawnAt(svg, 400, 300), `r="14"`, "a dot on e5")
	assert.Contains(t, drawnAt(svg, 300, 300), `r="45"`, "a ring on d5")
	assert.Regexp(t, `rotate\(-90.00\)" d="M22-8H158.0.*fill="red"`, drawnAt(svg, 600, 700))
	assert.NotContains(t, drawnAt(svg, 0, 700), "<path")

	bare := draw(t, pos, Options{NoCoordinates: true, NoLastMove: true})
	assert.NotContains(t, bare, "<text")
	assert.NotContains(t, bare, theme.LastMove)
	assert.Contains(t, bare, `width="480" height="480" viewBox="0 0 800 800"`)
}

func TestCheckGlowsUnderTheKing(t *testing.T) {
	svg := draw(t, after(t, "chess", "e4 f5 Qh5"), Options{})
	assert.Contains(t, drawnAt(svg, 400, 0), "#f01414")
	assert.NotContains(t, drawnAt(svg, 400, 700), "#f01414")
}

func TestHandsShowWhatIsHeld(t *testing.T) {
	v := variant(t, "crazyhouse")
	pos, err := game.FromFEN(v, "4k3/8/8/8/8/8/8/4K3[PPPPPPPPPPPq] w - - 0 1")
	require.NoError(t, err)
	svg := draw(t, pos, Options{})
	assert.Contains(t, svg, ">11</text>")
	assert.Contains(t, svg, string(whitePaint.on(drawings()["pawn"])))
	assert.Contains(t, svg, string(blackPaint.on(drawings()["queen"])))
}

func TestTheDuck(t *testing.T) {
	assert.Contains(t, drawnAt(draw(t, after(t, "duck", "e2e4,e4d5"), Options{}), 300, 300), drawings()["Duck"])
}

func TestHooksReplaceOnlyWhatTheyDraw(t *testing.T) {
	pos := after(t, "chess", "")
	svg := draw(t, pos, Options{Moves: pos.MovesFrom(pos.Square("g1")), Look: Look{Hooks: Hooks{
		Tile: func(c Cell) Markup { return when(c.Light, Markup(`<rect class="tile"/>`)) },
		Piece: func(p *Painter, piece board.Piece) Markup {
			return when(piece.Kind() == board.Rook, p.Figure("lion", piece.Color()))
		},
		MoveMark: func(_ Cell, m game.Move, _ bool) Markup {
			return when(m.String() == "g1f3", Markup(`<g class="move"/>`))
		},
		Overlay:  func(*Painter, *board.Setup) Markup { return `<g class="overlay"/>` },
		Surround: func(*Painter) Markup { return `<g class="surround"/>` },
		Margin:   64,
	}}})
	assert.Contains(t, drawnAt(svg, 0, 400), `class="tile"`)
	assert.Contains(t, drawnAt(svg, 100, 400), "#b58863")
	assert.Contains(t, drawnAt(svg, 0, 0), drawings()["lion"])
	assert.Contains(t, drawnAt(svg, 100, 0), drawings()["knight"])
	assert.Contains(t, drawnAt(svg, 500, 500), `class="move"`)
	assert.Contains(t, drawnAt(svg, 700, 500), `r="14"`)
	assert.Regexp(t, `(?s)viewBox="-100 -100 1000 1000".*class="surround".*<use.*class="overlay"/>\s</svg>`, svg)
}

func TestATitleStaysText(t *testing.T) {
	svg := draw(t, after(t, "chess", ""), Options{Title: "</title><script>&\x00"})
	assert.Contains(t, svg, "&lt;/title&gt;&lt;script&gt;&amp;")
}

func TestBadOptionsAreRefused(t *testing.T) {
	pos := after(t, "gardner", "")
	for want, opts := range map[string]Options{
		"31 pixels":          {Size: 31},
		"8193 pixels":        {Size: 8193},
		"square number 5":    {Highlights: []board.Square{5}},
		"square number 1023": {Arrows: []Arrow{{To: board.NoSquare}}},
		"arrow: ":            {Arrows: []Arrow{{Color: `red"/>`}}},
		"not legal":          {Moves: after(t, "chess", "").Moves()},
		"theme: dark":        {Look: Look{Theme: Theme{Light: "red"}}},
		"dark.fill":          {Look: Look{Style: PieceStyle{Light: whitePaint}}},
		"margin":             {Look: Look{Hooks: Hooks{Margin: -1}}},
	} {
		_, err := SVG(pos, opts)
		assert.ErrorContains(t, err, want)
	}
}

func TestFogHidesAllThatTheViewerCannotSee(t *testing.T) {
	for _, name := range []string{"fogofwar", "dark"} {
		white := Options{Viewer: new(board.White)}
		one, other := after(t, name, "a3 Nf6"), after(t, name, "a3 h5")
		svg := draw(t, one, white)
		assert.Equal(t, svg, draw(t, other, white))
		assert.Contains(t, drawnAt(svg, 400, 0), fog(Theme{}))
		assert.NotContains(t, svg, string(blackPaint.on(drawings()["king"])))
		assert.NotContains(t, draw(t, one, Options{}), fog(Theme{}))
	}
}

func TestEffects(t *testing.T) {
	pos := after(t, "poison", "e4 d5 exd5")
	assert.Regexp(t, `#5fd11e.*>6</text>`, drawnAt(draw(t, pos, Options{}), 300, 300))

	hooks := Hooks{Effect: func(c Cell, name string, value int) Markup {
		return markupf(`<g class="%s %s %d"/>`, pos.Variant().Board.Name(c.Square), name, value)
	}}
	svg := draw(t, pos, Options{Look: Look{Hooks: hooks}})
	assert.Contains(t, svg, `class="d5 poison 6"`)
	assert.NotContains(t, svg, "#5fd11e")
}

func TestTilesShowTheRules(t *testing.T) {
	for _, c := range []struct{ variant, with, without, sign string }{
		{"kingofthehill", "e4", "e3", "#d98200"},
		{"cylinder", "a4", "d1", "stroke-dasharray"},
		{"toroidal", "d1", "d2", "stroke-dasharray"},
		{"grid", "b1", "a1", "M98 0v100"},
	} {
		pos := after(t, c.variant, "")
		p := painter(t, pos.Variant(), Look{})
		assert.Contains(t, p.Tile(pos.Square(c.with)), c.sign, c.variant)
		assert.NotContains(t, p.Tile(pos.Square(c.without)), c.sign, c.variant)
	}
}
