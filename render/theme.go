package render

import (
	"cmp"
	"errors"
	"io"
)

// Theme holds a board's colours, each as CSS writes one. Those after Dark may be
// left empty, and are then the classic theme's.
type Theme struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// Light and Dark fill the squares.
	Light string `json:"light"`
	Dark  string `json:"dark"`
	// Highlight and LastMove are laid over squares.
	Highlight string `json:"highlight"`
	LastMove  string `json:"lastMove"`
	// Dot marks a legal move, and Ring a capture.
	Dot  string `json:"dot"`
	Ring string `json:"ring"`
	// Border fills the frame, which holds the coordinates, written in Text.
	Border string `json:"border"`
	Text   string `json:"text"`
	// DarkBoard gives pieces lighter outlines, and turns pure black ones blue-grey.
	DarkBoard bool `json:"darkBoard"`
}

// Themes returns the built-in themes. The first is the default.
func Themes() []Theme {
	const shadow, glow = "rgba(20,70,30,0.45)", "rgba(255,255,255,0.45)"
	return []Theme{
		{"classic", "Classic", "#f0d9b5", "#b58863", "rgba(255,226,40,0.55)", "rgba(160,200,20,0.42)", shadow, shadow, "#3d2c1f", "#f0e2cb", false},
		{"cosmic", "Cosmic", "#2d3760", "#141c37", "rgba(140,170,255,0.5)", "rgba(130,110,255,0.35)", glow, glow, "#0a0f22", "#a9b6e8", true},
		{"wood", "Wood", "#deb887", "#8b5e3c", "rgba(255,220,60,0.55)", "rgba(190,210,60,0.42)", shadow, shadow, "#43291a", "#ecd3ae", false},
		{"marble", "Marble", "#f2f0ec", "#b8b5af", "rgba(70,150,230,0.45)", "rgba(110,170,220,0.35)", "rgba(30,50,80,0.35)", "rgba(30,50,80,0.35)", "#55534f", "#f2f0ec", false},
		{"neon", "Neon", "#1a1a2e", "#0f0f1a", "rgba(0,255,200,0.35)", "rgba(255,0,200,0.28)", "rgba(0,255,200,0.8)", "rgba(255,60,200,0.85)", "#05050b", "#00e6c3", true},
		{"minimal", "Minimal", "#fafafa", "#e8e8e8", "rgba(60,130,240,0.3)", "rgba(255,200,60,0.3)", "rgba(0,0,0,0.22)", "rgba(0,0,0,0.22)", "#d6d6d6", "#4a4a4a", false},
		{"transparent", "Transparent", "rgba(255,255,255,0.12)", "rgba(255,255,255,0.22)", "rgba(255,220,80,0.4)", "rgba(120,190,255,0.3)", "rgba(150,150,150,0.7)", "rgba(150,150,150,0.7)", "transparent", "#909090", true},
	}
}

// FindTheme returns the built-in theme with a name, in any letter case.
func FindTheme(name string) (Theme, error) {
	return find("theme", name, Themes(), func(t Theme) string { return t.Name })
}

// ReadTheme reads a theme from a JSON object with the keys of Theme.
func ReadTheme(r io.Reader) (Theme, error) {
	var t Theme
	if err := readJSON(r, &t, refuseUnknownKeys); err != nil {
		return Theme{}, err
	}
	return t.completed()
}

// completed fills in the colours that were left out, and checks all.
func (t Theme) completed() (Theme, error) {
	classic := Themes()[0]
	t.Highlight, t.LastMove = cmp.Or(t.Highlight, classic.Highlight), cmp.Or(t.LastMove, classic.LastMove)
	t.Dot, t.Ring = cmp.Or(t.Dot, classic.Dot), cmp.Or(t.Ring, classic.Ring)
	t.Border, t.Text = cmp.Or(t.Border, classic.Border), cmp.Or(t.Text, classic.Text)
	return t, errors.Join(
		checkColor("light", t.Light), checkColor("dark", t.Dark),
		checkColor("highlight", t.Highlight), checkColor("lastMove", t.LastMove),
		checkColor("dot", t.Dot), checkColor("ring", t.Ring),
		checkColor("border", t.Border), checkColor("text", t.Text))
}
