package pgn

import (
	"strconv"
	"strings"

	"github.com/mce/mce/game"
)

// beginsWithLetter tells most moves from results and glyphs at a glance.
func (t *token) beginsWithLetter() bool {
	small := t.text[0] | ' '
	return 'a' <= small && small <= 'z'
}

// result returns the result that the token is, or "".
func (t *token) result() game.Result {
	if t.kind != word || t.beginsWithLetter() {
		return ""
	}
	return resultNamed(t.text)
}

// resultNamed reads a result as people and word processors write it, or returns "".
func resultNamed(text string) game.Result {
	switch text {
	case "*":
		return game.Unfinished
	case "1-0", "1–0", "1—0", "1:0":
		return game.WhiteWins
	case "0-1", "0–1", "0—1", "0:1":
		return game.BlackWins
	case "0-0-1", "0-0-0-1":
		return game.Result(text)
	case "1/2-1/2", "1/2–1/2", "1/2—1/2", "1/2", "½-½", "½–½", "½—½", "½:½", "0.5-0.5":
		return game.Drawn
	}
	return ""
}

// glyphSigns holds the signs that annotators write for a NAG.
var glyphSigns = map[string]game.NAG{
	"!": game.Good, "?": game.Mistake, "!!": game.Brilliant, "??": game.Blunder, "!?": game.Interesting, "?!": game.Dubious,
	"□": 7, "=": 10, "∞": 13, "+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15,
	"+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "+−": 18, "-+": 19, "−+": 19, "N": 146,
}

func glyphNamed(text string) (glyph game.NAG, ok bool) {
	if number, isNumber := strings.CutPrefix(text, "$"); isNumber {
		n, err := strconv.ParseUint(number, 10, 8)
		return game.NAG(n), err == nil
	}
	glyph, ok = glyphSigns[text]
	return glyph, ok
}

func isNullMove(text string) bool {
	return text == "--" || text == "Z0" || text == "0000" || text == "@@@@"
}

// isStrayMark reports whether a word only repeats what the move before it shows.
func isStrayMark(text string) bool {
	return text == "e.p." || text == "ep" || strings.Trim(text, "+#") == ""
}
