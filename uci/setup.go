package uci

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/mce/mce/engine"
)

func (s *session) identify(string) {
	lines := []string{"id name " + engine.Name(), "id author " + engine.Author}
	for _, o := range s.engine.Options() {
		lines = append(lines, "option name "+o.Name+" type "+optionType(&o))
	}
	s.out.Lines(append(lines, "uciok")...)
}

// keywords are where clients cut an option's line, so none can be listed as a value.
var keywords = []string{"name", "type", "default", "min", "max", "var"}

func optionType(o *engine.Option) string {
	switch o.Type {
	case engine.Check:
		return "check default " + o.Default
	case engine.Spin:
		return fmt.Sprintf("spin default %s min %d max %d", o.Default, o.Min, o.Max)
	case engine.Combo:
		choices := slices.DeleteFunc(slices.Clone(o.Choices), func(choice string) bool { return slices.Contains(keywords, choice) })
		return "combo default " + o.Default + " var " + strings.Join(choices, " var ")
	case engine.Button:
		return "button"
	default:
		return "string default " + cmp.Or(o.Default, "<empty>")
	}
}

// optionSyntax leaves the value as it came, since a path may hold runs of spaces.
var optionSyntax = regexp.MustCompile(`(?is)^name\s+(.+?)(?:\s+value(?:\s+(.*))?)?$`)

func (s *session) setOption(rest string) {
	parts := optionSyntax.FindStringSubmatch(rest)
	if parts == nil {
		s.notef("setoption: want setoption name NAME value VALUE")
		return
	}
	variant := s.engine.Variant()
	note, err := s.engine.SetOption(parts[1], parts[2])
	s.refused = s.refused && s.engine.Variant() == variant
	if err != nil {
		note = err.Error()
	}
	s.notef("%s", note)
}

func (s *session) position(rest string) {
	words := strings.Fields(rest)
	var moves []string
	if i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "moves") }); i >= 0 {
		words, moves = words[:i], words[i+1:]
	}
	err := errors.New("want startpos or fen FEN, and then perhaps moves MOVES")
	switch {
	case len(words) == 1 && strings.EqualFold(words[0], "startpos"):
		err = s.engine.SetPosition("", moves)
	case len(words) > 1 && strings.EqualFold(words[0], "fen"):
		err = s.engine.SetPosition(strings.Join(words[1:], " "), moves)
	}
	if s.refused = err != nil; s.refused {
		s.notef("position refused: %v", err)
	}
}
