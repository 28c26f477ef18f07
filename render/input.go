package render

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"golang.org/x/image/colornames"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mce/mce/board"
)

// MaxFileSize is the most bytes in a theme, a piece style, a manifest or a piece's drawing.
const MaxFileSize = 1 << 20

func readText(r io.Reader) ([]byte, error) {
	raw, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > MaxFileSize {
		return nil, fmt.Errorf("larger than %d MiB", MaxFileSize>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw)
	return text, err
}

type keyPolicy bool

const refuseUnknownKeys, ignoreUnknownKeys keyPolicy = true, false

func readJSON(r io.Reader, into any, policy keyPolicy) error {
	text, err := readText(r)
	if err != nil {
		return err
	}
	if err = json.Unmarshal(text, into); err == nil && policy == refuseUnknownKeys {
		strict := json.NewDecoder(bytes.NewReader(text))
		strict.DisallowUnknownFields()
		return strict.Decode(into)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
	}
	return err
}

// colorPattern lets nothing through that could end an attribute or name a file.
var colorPattern = regexp.MustCompile(`^(#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|(rgb|hsl)a?\((deg|[-0-9.,%/ ]){5,60}\)|var\(--[a-z0-9-]{1,40}\)|transparent)$`)

func checkColor(key, color string) error {
	plain := strings.ToLower(strings.Trim(color, " "))
	if _, named := colornames.Map[plain]; named || colorPattern.MatchString(plain) {
		return nil
	}
	return fmt.Errorf("%s: %.80q is not a colour such as #b58863, rgba(0,0,0,0.2) or teal", key, color)
}

func find[T any](what, name string, all []T, nameOf func(T) string) (found T, err error) {
	var names []string
	for _, candidate := range all {
		if strings.EqualFold(nameOf(candidate), strings.TrimSpace(name)) {
			return candidate, nil
		}
		names = append(names, nameOf(candidate))
	}
	return found, fmt.Errorf("unknown %s %.80q: there are %s", what, name, strings.Join(names, ", "))
}

// ParseSquare reads a square's name as people type it, such as "e4" or "J10".
func ParseSquare(g board.Geometry, name string) (board.Square, error) {
	sq, rest := g.CutSquare(strings.ToLower(strings.TrimSpace(name)))
	if sq == board.NoSquare || rest != "" {
		return board.NoSquare, fmt.Errorf("%.20q is not a square from a1 to %s", name, g.Name(g.Square(g.Files-1, g.Ranks-1)))
	}
	return sq, nil
}
