package board

import (
	"fmt"
	"slices"
	"strings"
)

// Field is a part of a FEN, written key=value, that follows the standard ones.
type Field struct {
	Key string
	// Read sets what a value says. The board and the counters are read by then.
	Read func(s *Setup, value string) error
	// Default, if not nil, runs for a field that is left out, once the others are read.
	Default func(s *Setup)
	// Write returns the value, or "" where that is the default.
	Write func(s *Setup) string
}

func isKeyed(field string) bool { return strings.Contains(field, "=") }

func (d *Dialect) readFields(s *Setup, fields []string) error {
	given := make([]bool, len(d.Fields))
	for _, field := range fields {
		key, value, keyed := strings.Cut(strings.ToLower(field), "=")
		i := slices.IndexFunc(d.Fields, func(f Field) bool { return f.Key == key })
		switch {
		case !keyed:
			return fmt.Errorf("field %.40q: only key=value may follow such a field", field)
		case i < 0:
			return fmt.Errorf("field %.40q: this variant has no such key", key)
		case given[i]:
			return fmt.Errorf("field %q: it is given twice", key)
		}
		if err := d.Fields[i].Read(s, value); err != nil {
			return fmt.Errorf("field %q: %w", key, err)
		}
		given[i] = true
	}
	for i, f := range d.Fields {
		if !given[i] && f.Default != nil {
			f.Default(s)
		}
	}
	return nil
}

func (d *Dialect) writeFields(b *strings.Builder, s *Setup) {
	for _, f := range d.Fields {
		if value := f.Write(s); value != "" {
			b.WriteString(" " + f.Key + "=" + value)
		}
	}
}
