package pgn

import (
	"strconv"
	"strings"

	"github.com/mce/mce/game"
)

// resultNamed reads a result as people and word processors write it.
func resultNamed(text string) (r game.Result, ok bool) {
	switch text {
	case "*":
		return game.Unfinished, true
	case "1-0", "1–0", "1—0", "1:0":
		return game.WhiteWins, true
	case "0-1", "0–1", "0—1", "0:1":
		return game.BlackWins, true
	case "1/2-1/2", "1/2–1/2", "1/2—1/2", "1/2", "½-½", "½–½", "½—½", "½:½", "0.5-0.5":
		return game.Drawn, true
	}
	return "", false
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
