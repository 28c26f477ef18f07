package render

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

func TestEveryThemeGoesWithEveryStyle(t *testing.T) {
	pos, pictures := after(t, "gardner", ""), map[string]bool{}
	for _, theme := range Themes() {
		for _, style := range PieceStyles() {
			pictures[draw(t, pos, Options{Look: Look{Theme: theme, Style: style}})] = true
		}
	}
	assert.Len(t, pictures, 7*5)
}

func TestBlackIsLightenedOnADarkBoard(t *testing.T) {
	for name, dark := range map[string]bool{"Classic": false, "minimal": false, "cosmic": true, "NEON": true, "transparent": true} {
		theme, err := FindTheme(name)
		require.NoError(t, err)
		assert.Equal(t, dark, painter(t, variants.Chess(), Look{Theme: theme}).Paint(board.Black).Fill != "#000", name)
	}
}

const (
	forestTheme = `{"label": "Forest", "light": "#4a7c59", "dark": "DarkGreen", "dot": "rgba(255, 255, 255, 0.2)"}`
	forestStyle = `{"light": {"fill": "#fff", "stroke": "#000"}, "dark": {"fill": "#2d5a3a", "stroke": "#1a3d2a"}}`
)

func TestOwnThemeAndStyle(t *testing.T) {
	theme, err := ReadTheme(strings.NewReader("\ufeff" + forestTheme + "\r\n"))
	require.NoError(t, err)
	style, err := ReadPieceStyle(strings.NewReader(forestStyle))
	require.NoError(t, err)
	svg := draw(t, after(t, "chess", "e4"), Options{Look: Look{Theme: theme, Style: style}})
	assert.Contains(t, svg, `fill="DarkGreen"`)
	assert.Contains(t, svg, Themes()[0].LastMove)
	assert.Contains(t, svg, `fill="#2d5a3a" stroke="#1a3d2a" color="#1a3d2a"`)
}

func TestFaultyThemesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		`{"light": "red"}`:                           `dark: "" is not a colour`,
		`{"light": "red", "dark": "grean"}`:          `dark: "grean"`,
		`{"light": "red\"/><a b=\"", "dark": "red"}`: "light: ",
		`{"light": "url(board.png)", "dark": "red"}`: "light: ",
		`{"ligth": "red"}`:                           `"ligth"`,
		"{\n\"light\": red}":                         "line 2",
		forestTheme + "{}":                           "after top-level value",
		strings.Repeat(" ", MaxFileSize+1):           "larger than 1 MiB",
	} {
		_, err := ReadTheme(strings.NewReader(text))
		assert.ErrorContains(t, err, want)
	}
}

func FuzzLook(f *testing.F) {
	f.Add(forestTheme, forestStyle)
	f.Fuzz(func(t *testing.T, themeText, styleText string) {
		theme, themeErr := ReadTheme(strings.NewReader(themeText))
		style, styleErr := ReadPieceStyle(strings.NewReader(styleText))
		if themeErr == nil && styleErr == nil {
			draw(t, after(t, "gardner", "a3"), Options{Look: Look{Theme: theme, Style: style}})
		}
	})
}
