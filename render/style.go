package render

import (
	"cmp"
	"errors"
	"io"

	"github.com/mce/mce/board"
)

// Paint holds the colours of one player's pieces.
type Paint struct {
	Fill   string `json:"fill"`
	Stroke string `json:"stroke"`
	// Detail is for the lines inside a piece. If it is empty, they are as Stroke.
	Detail string `json:"detail,omitempty"`
}

// PieceStyle holds the colours of every player's pieces.
type PieceStyle struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// Light is White's and Dark is Black's.
	Light Paint `json:"light"`
	Dark  Paint `json:"dark"`
	// Third and Fourth are red and green if left empty.
	Third  Paint `json:"third"`
	Fourth Paint `json:"fourth"`
}

var (
	whitePaint = Paint{"#fff", "#000", "#000"}
	blackPaint = Paint{"#000", "#000", "#ececec"}
	redPaint   = Paint{"#d9382e", "#3d0906", "#ffe3dc"}
	greenPaint = Paint{"#2f9e4f", "#08300f", "#e2f8df"}
	frostPaint = Paint{"#fff", "#7d86a3", "#3a4260"}
	slatePaint = Paint{"#414e78", "#9fadd8", "#c9d3f2"}
)

// PieceStyles returns the built-in piece styles. The first is the default.
func PieceStyles() []PieceStyle {
	return []PieceStyle{
		{"auto", "Auto", whitePaint, blackPaint, redPaint, greenPaint},
		{"gold", "White & Gold", whitePaint, Paint{"#b58863", "#33200e", "#fff0d0"}, redPaint, greenPaint},
		{"charcoal", "Cream & Charcoal", Paint{"#f7f0dd", "#26231e", "#26231e"}, Paint{"#3a3a3a", "#111", "#d9d9d9"}, redPaint, greenPaint},
		{"burgundy", "White & Burgundy", whitePaint, Paint{"#6b1a2a", "#24060c", "#f3c4cc"}, Paint{"#f0782a", "#3d1703", "#fff0e0"}, greenPaint},
		{"navy", "White & Navy", whitePaint, Paint{"#1a3a5c", "#07131f", "#b5d6f5"}, redPaint, greenPaint},
	}
}

// FindPieceStyle returns the built-in piece style with a name, in any letter case.
func FindPieceStyle(name string) (PieceStyle, error) {
	return find("piece style", name, PieceStyles(), func(s PieceStyle) string { return s.Name })
}

// ReadPieceStyle reads a piece style from a JSON object with the keys of PieceStyle.
func ReadPieceStyle(r io.Reader) (PieceStyle, error) {
	var s PieceStyle
	if err := readJSON(r, &s, refuseUnknownKeys); err != nil {
		return PieceStyle{}, err
	}
	_, err := s.paints(false)
	return s, err
}

// paints returns each player's checked colours, for a light ground or a dark one.
func (s PieceStyle) paints(onDark bool) (paints [board.MaxColors]Paint, err error) {
	paints = [...]Paint{s.Light, s.Dark, cmp.Or(s.Third, redPaint), cmp.Or(s.Fourth, greenPaint)}
	// A black outline is lost on a dark board, and a dark piece with it.
	if onDark && s.Light == whitePaint {
		paints[board.White] = frostPaint
	}
	if onDark && s.Dark == blackPaint {
		paints[board.Black] = slatePaint
	} else if onDark {
		paints[board.Black].Stroke = cmp.Or(s.Dark.Detail, s.Dark.Stroke)
	}
	for c, key := range []string{"light", "dark", "third", "fourth"} {
		p := &paints[c]
		p.Detail = cmp.Or(p.Detail, p.Stroke)
		err = errors.Join(err, cmp.Or(checkColor(key+".fill", p.Fill), checkColor(key+".stroke", p.Stroke), checkColor(key+".detail", p.Detail)))
	}
	return paints, err
}

// on paints a figure.
func (p Paint) on(figure Markup) Markup {
	return markupf(`<g fill="%s" stroke="%s" color="%s" stroke-width="3.1" stroke-linejoin="round" stroke-linecap="round">%s</g>`,
		p.Fill, p.Stroke, p.Detail, figure)
}
