package book

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/mce/mce/variants"
)

var withKeys = strings.NewReplacer(
	"START", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
	"KINGS_PAWN", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3",
).Replace

func TestJSONForms(t *testing.T) {
	plain := withKeys(`{"START": ["e2e4", "d2d4", "e2e4"], "KINGS_PAWN": ["c7c5"]}`)
	for _, text := range []string{
		plain, "\ufeff" + plain, `{"openingBook": ` + plain + `}`,
		must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)),
		withKeys(`{"START": ["E2E4"], "KINGS_PAWN 0 1": [" c7c5"], "START 4 3": ["d2d4"], "START": ["e2e4"], "START": []}`),
	} {
		b := must(Read("a.json", strings.NewReader(text)))
		assert.Equal(t, "e2e4:2 d2d4:1", listed(b, start))
		assert.Equal(t, "c7c5:1", listed(b, must(start.Play("e4"))))
		assert.Empty(t, listed(b, must(start.Play("d4"))))
	}
}

func TestJSONFaultsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		`[]`:                                   "line 1: want an object",
		"{}\n{}":                               "line 2: it is truncated or is not JSON",
		"{\n\"START\": [\"e2e4\",]}":           "line 2: it is truncated or is not JSON",
		"{\n\"START\": \"e2e4\"}":              `line 2: "START" wants a list of moves`,
		`{"START": null}`:                      "wants a list of moves",
		`{"START": [1]}`:                       "wants a list of moves",
		`{"openingBook": []}`:                  "want an object",
		"{\"START\": [],\n\"Start\": []}":      `is no book for chess: line 2: "Start": FEN`,
		"{\r\n\r\n\"KINGS_PAWN\": [\"e2e4\"]}": `is no book for chess: line 3: "e2e4" in`,
	} {
		b, err := Read("a.json", strings.NewReader(withKeys(text)))
		if err == nil {
			err = b.Suits(variants.Chess())
			assert.Empty(t, b.Entries(start))
		}
		require.ErrorContains(t, err, withKeys(want))
		require.ErrorContains(t, err, "a.json")
	}
}
