package render

import (
	"embed"
	"maps"
	"slices"
	"strings"
	"sync"
	"text/template"
	"unicode"
)

//go:embed figures/*.tmpl
var figureFiles embed.FS

// drawings holds the figures, and under capitalised names their parts.
var drawings = sync.OnceValue(func() map[string]Markup {
	all := map[string]Markup{}
	for _, t := range template.Must(template.ParseFS(figureFiles, "figures/*.tmpl")).Templates() {
		var text strings.Builder
		if err := t.Execute(&text, nil); err != nil {
			panic("render: faulty built-in figure: " + err.Error())
		}
		if drawing := strings.ReplaceAll(text.String(), "\n", ""); drawing != "" {
			all[t.Name()] = Markup(drawing)
		}
	}
	return all
})

func isFigure(name string) bool { return drawings()[name] != "" && unicode.IsLower(rune(name[0])) }

// Figures returns the names of the built-in drawings of pieces, sorted.
func Figures() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(drawings())), func(name string) bool { return !isFigure(name) })
}
