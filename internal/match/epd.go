package match

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mce/mce/internal/core"
	"github.com/mce/mce/variants"
)

// MaxOpenings is the most positions that a file of openings may hold.
const MaxOpenings = 5_000_000

// operations matches what an EPD line has after its position: an opcode is a word of
// letters and digits that is not a square.
var operations = regexp.MustCompile(`^((?:\S+\s+){4}(?:[\d+]+\s+)*)[A-Za-z].*`)

// ReadOpenings reads one FEN or EPD a line. It skips blank lines, comments, and a title
// above the first position; name is for errors.
func ReadOpenings(name string, r io.Reader, v *variants.Variant) (fens []string, err error) {
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	number := 1
	for ; lines.Scan(); number++ {
		line, _, _ := strings.Cut(strings.TrimSpace(lines.Text()), ";")
		first, _, _ := strings.Cut(line, " ")
		if line == "" || line[0] == '#' || fens == nil && strings.Count(first, "/") < min(3, v.Board.Ranks-1) {
			continue
		}
		pos, err := core.New(v, operations.ReplaceAllString(line, "$1"))
		switch {
		case err != nil:
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		case len(fens) == MaxOpenings:
			return nil, fmt.Errorf("%s: more than %d openings", name, MaxOpenings)
		}
		fens = append(fens, core.FEN(pos, false))
	}
	switch {
	case lines.Err() != nil:
		return nil, fmt.Errorf("%s:%d: %w", name, number, lines.Err())
	case fens == nil:
		return nil, fmt.Errorf("%s holds no position", name)
	}
	return fens, nil
}
