package pgn

import (
	"fmt"
	"regexp"
	"strings"
)

// referenced holds the characters that may be written as references. Any other
// reference in a file is left as it stands.
const referenced = "\t\n\r &}"

func reference(c byte) string { return fmt.Sprintf("&#%d;", c) }

var (
	resolveReferences = eachReference(func(c byte) string { return string(rune(c)) })
	// shieldReferences keeps text that looks like a reference from being read as one.
	shieldReferences = eachReference(func(c byte) string { return reference('&') + reference(c)[1:] })

	quoteTag     = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", reference('\n'), "\r", reference('\r'), "\t", reference('\t'))
	unquoteTag   = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
	quoteComment = strings.NewReplacer("}", reference('}'), "\r", reference('\r'))
)

func eachReference(replacement func(c byte) string) *strings.Replacer {
	var pairs []string
	for _, c := range []byte(referenced) {
		pairs = append(pairs, reference(c), replacement(c))
	}
	return strings.NewReplacer(pairs...)
}

func unescapeText(text string) string {
	if strings.IndexByte(text, '&') < 0 {
		return text
	}
	return resolveReferences.Replace(text)
}

func escapeTag(value string) string { return quoteTag.Replace(shieldReferences.Replace(value)) }

func unescapeTag(value string) string {
	if strings.IndexByte(value, '\\') >= 0 {
		value = unquoteTag.Replace(value)
	}
	return unescapeText(value)
}

// tagStart matches a line of a comment that might pass for the next game's first tag.
var tagStart = regexp.MustCompile(`\n\[([^%]|$)`)

// escapeComment keeps line breaks as they are, except before such a line.
func escapeComment(text string) string {
	text = shieldEdges(quoteComment.Replace(shieldReferences.Replace(text)))
	for tagStart.MatchString(text) {
		text = tagStart.ReplaceAllString(text, reference('\n')+"[$1")
	}
	return text
}

// escapeLineComment returns the lines that follow each semicolon.
func escapeLineComment(text string) []string {
	text = strings.ReplaceAll(shieldReferences.Replace(text), "\r", reference('\r'))
	lines := strings.Split(shieldEdges(text), "\n")
	for i, line := range lines {
		lines[i] = shieldEdges(line)
	}
	return lines
}

// isEdgeSpace reports whether reading trims c from either end of a comment.
func isEdgeSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }

func trimStart(text string) string {
	for text != "" && isEdgeSpace(text[0]) {
		text = text[1:]
	}
	return text
}

func trimEdges(text string) string {
	text = trimStart(text)
	for text != "" && isEdgeSpace(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

func shieldEdges(text string) string {
	if text != "" && isEdgeSpace(text[0]) {
		text = reference(text[0]) + text[1:]
	}
	if last := len(text) - 1; last >= 0 && isEdgeSpace(text[last]) {
		text = text[:last] + reference(text[last])
	}
	return text
}
