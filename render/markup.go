package render

import (
	"encoding/xml"
	"fmt"
	"strings"
)

// TileSize is the side of a square in drawing units. Tiles, pieces and marks are
// drawn in a box of that size, with its origin at the top left.
const TileSize = 100

// Markup is a run of SVG elements. It is trusted: put others' words through Text.
type Markup string

// Text escapes words for an element's content or an attribute's value.
func Text(words string) Markup {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(words)) // A Builder cannot fail.
	return Markup(escaped.String())
}

func markupf(format string, args ...any) Markup { return Markup(fmt.Sprintf(format, args...)) }

func square(fill string) Markup {
	return markupf(`<rect width="100" height="100" fill="%s" shape-rendering="crispEdges"/>`, fill)
}

// placed moves a drawing, and keeps an empty one empty.
func placed(x, y int, drawing Markup) Markup {
	if drawing == "" {
		return ""
	}
	return markupf(`<g transform="translate(%d %d)">%s</g>`, x, y, drawing)
}

// shrunk scales a tile's drawing and centres it on a point.
func shrunk(x, y, scale float64, drawing Markup) Markup {
	half := scale * TileSize / 2
	return markupf(`<g transform="translate(%.4g %.4g) scale(%g)">%s</g>`, x-half, y-half, scale, drawing)
}

// label centres words on a point. It finds the baseline itself, since not every
// viewer knows dominant-baseline.
func label(x, y, size int, fill, words string) Markup {
	const halfCapital = 36 // In hundredths of the size.
	return markupf(`<text x="%d" y="%d" font-size="%d" font-family="sans-serif" font-weight="700" text-anchor="middle" fill="%s" stroke="none">%s</text>`,
		x, y+size*halfCapital/100, size, fill, Text(words))
}
