package render

import (
	"encoding/base64"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
)

func svgOf(content string) string {
	return `<svg xmlns="` + svgSpace + `" xmlns:xlink="` + xlinkSpace + `" width="45" height="45">` + content + `</svg>`
}

// loadSet offers drawings that name their own files.
func loadSet(manifest string) (*PieceSet, error) {
	files := fstest.MapFS{"sets/set.json": {Data: []byte(manifest)}}
	for _, name := range []string{"a/k", "a/n", "b/k", "b/n", "b/q"} {
		files["sets/"+name+".svg"] = &fstest.MapFile{Data: []byte(svgOf(`<path class="` + name + `" style="fill:#FFF; stroke: black"/>`))}
	}
	return LoadPieceSet(files, "sets/set.json")
}

func mustLoadSet(t *testing.T, manifest string) *PieceSet {
	t.Helper()
	set, err := loadSet(manifest)
	require.NoError(t, err)
	return set
}

// unpacked returns the drawing inside an image, or any other markup as it is.
func unpacked(t *testing.T, drawing Markup) string {
	t.Helper()
	found := regexp.MustCompile(`base64,(.*?)"`).FindStringSubmatch(string(drawing))
	if found == nil {
		return string(drawing)
	}
	text, err := base64.StdEncoding.DecodeString(found[1])
	require.NoError(t, err)
	return string(text)
}

const (
	simpleSet    = `{"id": "a", "author": "x", "recolorable": true, "path": "a/", "pieces": {"wK": "k.svg", "wN": "n.svg", "bN": "n.svg"}}`
	compositeSet = `{"id": "mix", "name": "Mix", "composite": true, "sources": {"x": "a", "y": "./b/"}, "pieces": {
		"wK": {"source": "y", "file": "k.svg"}, "wN": {"source": "y", "file": "n.svg"}, "wQ": {"source": "y", "file": "q.svg"},
		"wArchbishop": {"source": "x", "file": "k.svg"}}}`
)

func TestSetsResolveInOrder(t *testing.T) {
	simple, composite := mustLoadSet(t, simpleSet), mustLoadSet(t, compositeSet)
	v := variant(t, "janus")
	look := Look{Sets: PieceSets{Primary: simple, Fallback: composite, Overrides: map[string]*PieceSet{"N": composite}}}
	p := painter(t, v, look)
	for letter, want := range map[string]string{"N": "b/n", "K": "a/k", "Q": "b/q", "J": "a/k", "R": string(drawings()["rook"])} {
		assert.Contains(t, unpacked(t, p.Piece(board.NewPiece(board.White, v.Dialect.KindOf(letter)))), want, letter)
	}
	assert.Contains(t, unpacked(t, p.Piece(board.NewPiece(board.Black, board.Knight))), "a/n", "the override has no black knight")
	draw(t, after(t, "janus", ""), Options{Look: look})
}

func TestCovers(t *testing.T) {
	set := mustLoadSet(t, `{"path": "a", "pieces": {"wP": "k.svg", "bP": "k.svg"}}`)
	assert.True(t, set.Covers(variant(t, "breakthrough")))
	assert.False(t, set.Covers(variant(t, "chess")))
}

func TestOnlyARecolorableSetTakesTheStyle(t *testing.T) {
	style := PieceStyle{Light: Paint{"ivory", "gray", ""}, Dark: Paint{"navy", "blue", "cyan"}}
	knight := func(manifest string, c board.Color) string {
		p := painter(t, variant(t, "chess"), Look{Style: style, Sets: PieceSets{Primary: mustLoadSet(t, manifest)}})
		return unpacked(t, p.Piece(board.NewPiece(c, board.Knight)))
	}
	assert.Contains(t, knight(simpleSet, board.White), "fill:ivory; stroke: gray")
	assert.Regexp(t, `fill="navy".*fill:cyan; stroke: blue`, knight(simpleSet, board.Black))
	assert.Contains(t, knight(simpleSet, 2), redPaint.Fill)
	assert.Contains(t, knight(compositeSet, board.White), "fill:#FFF; stroke: black")
}

func TestFaultyManifestsAreRefused(t *testing.T) {
	for pieces, want := range map[string]string{
		``:                                       "lists 0 pieces",
		`"K": "a/k.svg"`:                         `piece "K": a key is`,
		`"wK": "a/k.svg", "wk": "a/k.svg"`:       "listed twice",
		`"wK": "z.svg"`:                          "sets/z.svg",
		`"wK": "../../k.svg"`:                    "outside",
		`"wK": "set.json"`:                       "not an SVG",
		`"wK": {"source": "z", "file": "k.svg"}`: `"sources" lacks "z"`,
		`"wK": {}`:                               "no file",
	} {
		_, err := loadSet(`{"pieces": {` + pieces + `}}`)
		require.ErrorContains(t, err, want)
		require.ErrorContains(t, err, "sets/set.json: ")
	}
}

func TestADrawingMayNotRunOrFetch(t *testing.T) {
	for content, want := range map[string]string{
		`<script>1</script>`:                                 "script",
		`<metadata><script/></metadata>`:                     "script",
		`<g onload="f()"/>`:                                  "onload",
		`<use xlink:href="other.svg#a"/>`:                    "other.svg",
		`<image href="data:image/svg+xml;base64,AAAA"/>`:     "outside",
		`<path fill="URL(other.svg#a)"/>`:                    "outside",
		`<path style="fill:\75rl(other.svg)"/>`:              "outside",
		`<style>@im<!-- -->port "other.css";</style>`:        "@import",
		`<style>@im<title/>port "other.css";</style>`:        "@import",
		"\n<style><![CDATA[g{fill:url( 'x.png')}]]></style>": "line 2",
		`<g>&outer;</g>`:                                     "entity",
	} {
		_, err := readForeignSVG(strings.NewReader(svgOf(content)))
		assert.ErrorContains(t, err, want, content)
	}
}

const editorsDrawing = "\ufeff" + `<?xml version="1.0" encoding="iso-8859-1"?><?xml-stylesheet href="other.css"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">
<svg xmlns="http://www.w3.org/2000/svg" xmlns:e="urn:editor" width="45px" height="45" e:file="C:\k.svg">
<e:view zoom="2"/><foreignObject><p/></foreignObject><set attributeName="href" to="other.svg"/>
<style>g > path { fill: url(#a) }</style><use href="#b"/></svg>`

func TestOnlyWhatDrawsIsKept(t *testing.T) {
	drawing, err := readForeignSVG(strings.NewReader(editorsDrawing))
	require.NoError(t, err)
	assert.Equal(t, &foreignSVG{
		` width="45px" height="45" viewBox="0 0 45 45"`,
		`<style>g &gt; path { fill: url(#a) }</style><use xlink:href="#b"></use>`,
	}, drawing)
}

func FuzzForeignSVG(f *testing.F) {
	f.Add(editorsDrawing)
	f.Add(svgOf(`<g fill="#000"><text>a</text></g>`))
	f.Fuzz(func(t *testing.T, text string) {
		if drawing, err := readForeignSVG(strings.NewReader(text)); err == nil {
			requireSelfContained(t, drawing.recolored(redPaint, false).document())
		}
	})
}

func FuzzManifest(f *testing.F) {
	f.Add(simpleSet)
	f.Add(compositeSet)
	f.Fuzz(func(t *testing.T, manifest string) {
		if set, err := loadSet(manifest); err == nil {
			draw(t, after(t, "gardner", ""), Options{Look: Look{Sets: PieceSets{Primary: set}}})
		}
	})
}
