package pgn

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endOfInput tokenKind = iota
	tagPair
	// brokenTag and brokenText stand for what could not be read, and have a fault.
	brokenTag
	brokenText
	moveNumber
	// word is a move, a result or a glyph.
	word
	comment
	lineComment
	openVariation
	closeVariation
)

type token struct {
	kind tokenKind
	// afterBlank is set if an empty line comes before the token.
	afterBlank bool
	line       int
	// text is a tag's value, with name its name.
	name, text string
	fault      error
}

// A lexer holds one token of the input, and reads the next when that has been used.
type lexer struct {
	lines
	token token
	held  bool
}

func (l *lexer) peek() *token {
	if !l.held {
		l.scan()
		l.held = true
	}
	return &l.token
}

func (l *lexer) use() { l.held = false }

func (l *lexer) scan() {
	t := &l.token
	*t = token{}
	if !l.skipSpace() {
		t.line = l.number
		return
	}
	t.line = l.number
	switch l.rest[0] {
	case '[':
		l.scanTag()
	case '{':
		l.scanComment()
	case ';':
		l.scanLineComment()
	case '(':
		t.kind, l.rest = openVariation, l.rest[1:]
	case ')':
		t.kind, l.rest = closeVariation, l.rest[1:]
	default:
		l.scanWord()
	}
}

// skipSpace reports whether a token follows.
func (l *lexer) skipSpace() bool {
	for fresh := false; ; {
		l.topUp()
		if l.rest != "" {
			size := spaceAt(l.rest)
			if size == 0 {
				return true
			}
			l.rest = l.rest[size:]
			continue
		}
		l.token.afterBlank = l.token.afterBlank || fresh
		for more := true; more; more = strings.HasPrefix(l.rest, "%") { // The standard's escape for whole lines.
			if !l.nextLine() {
				return false
			}
		}
		fresh = true
	}
}

// endOfDOSFile is the mark with which old programs end a file.
const endOfDOSFile = 0x1a

// spaceAt returns the length of the white space character that begins text, or 0.
func spaceAt(text string) int {
	if b := text[0]; b < utf8.RuneSelf {
		if b == ' ' || '\t' <= b && b <= '\r' || b == endOfDOSFile {
			return 1
		}
		return 0
	}
	// Files that were joined together keep their byte order marks.
	if r, size := utf8.DecodeRuneInString(text); unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' {
		return size
	}
	return 0
}

// endsWord marks the bytes that cannot go on a word, white space aside.
var endsWord = [256]bool{'{': true, '}': true, '(': true, ')': true, '[': true, ';': true, '$': true, '!': true, '?': true, '*': true}

func (l *lexer) scanWord() {
	t, text := &l.token, l.rest
	digits := 0
	for digits < len(text) && isDigit(text[digits]) {
		digits++
	}
	end := digits
	for end < len(text) && text[end] == '.' {
		end++
	}
	if strings.HasPrefix(text[end:], "…") {
		end += len("…")
	}
	t.kind = moveNumber
	if end == digits {
		// Digits alone are a number too, but for UCI's null move.
		if end = wordLength(text); end > digits || text[:end] == "0000" {
			t.kind, digits = word, end
		}
	}
	t.text, l.rest = text[:digits], text[end:]
	if end > MaxTokenLength {
		t.kind, t.fault = brokenText, errLongToken
	}
}

func wordLength(text string) int {
	switch text[0] {
	case '*':
		return 1
	case '!', '?':
		return len(text) - len(strings.TrimLeft(text, "!?"))
	}
	end := 1
	for end < len(text) && !endsWord[text[end]] && spaceAt(text[end:]) == 0 {
		end++
	}
	return end
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func (l *lexer) scanTag() {
	t := &l.token
	name, value, length := cutTag(l.rest)
	switch {
	case length > MaxTagLength || length == 0 && len(l.rest) > MaxTagLength:
		t.kind, t.fault = brokenTag, errLongTag
		l.dropLine()
	case length == 0:
		t.kind, t.fault = brokenTag, fmt.Errorf(`%.60q is not a tag: want [Name "value"] on one line`, l.rest)
		l.rest = ""
	default:
		t.kind, t.name, t.text, l.rest = tagPair, name, unescapeTag(value), l.rest[length:]
	}
}

// cutTag reads the tag that begins text. Its length is 0 if there is none. Many
// programs escape nothing, so a quote ends the value only where a bracket follows.
func cutTag(text string) (name, value string, length int) {
	head, body, _ := strings.Cut(text, `"`)
	name, bracketed := strings.CutPrefix(head, "[")
	if name = strings.TrimSpace(name); !bracketed || name == "" || strings.ContainsAny(name, " ]") {
		return "", "", 0
	}
	escaped := false
	for i := range len(body) {
		if body[i] == '"' {
			if after, closed := strings.CutPrefix(strings.TrimLeft(body[i+1:], " \t"), "]"); closed {
				// An escaped quote serves if no other does, as in "C:\".
				if value, length = body[:i], len(text)-len(after); !escaped {
					break
				}
			}
		}
		escaped = !escaped && body[i] == '\\'
	}
	return name, value, length
}

// isTagLine reports whether a line is one tag, and not a command such as [%clk "1"].
func isTagLine(line string) bool {
	_, _, length := cutTag(line)
	return length > 0 && line[1] != '%' && strings.TrimSpace(line[length:]) == ""
}

var errOpenComment = errors.New("a comment lacks its closing }")

// scanComment gives up at a line that is a tag, so that a lost brace costs one game.
func (l *lexer) scanComment() {
	var earlier strings.Builder
	l.rest = l.rest[1:]
	for {
		text, rest, closed := strings.Cut(l.rest, "}")
		if l.rest = rest; closed && earlier.Len() == 0 {
			l.setComment(comment, text)
			return
		}
		if earlier.Len() <= MaxCommentLength {
			earlier.WriteString(text)
		}
		switch {
		case closed:
			l.setComment(comment, earlier.String())
			return
		case l.unfinished:
			l.extend()
		case !l.nextLine() || isTagLine(l.rest):
			l.token.kind, l.token.fault = brokenText, errOpenComment
			return
		case earlier.Len() <= MaxCommentLength:
			earlier.WriteByte('\n')
		}
	}
}

func (l *lexer) scanLineComment() {
	for l.unfinished && len(l.rest) <= MaxCommentLength+len("; ") {
		l.extend()
	}
	text := strings.TrimPrefix(l.rest[1:], " ")
	l.dropLine()
	l.setComment(lineComment, text)
}

func (l *lexer) setComment(kind tokenKind, text string) {
	if len(text) > MaxCommentLength {
		l.token.kind, l.token.fault = brokenText, errLongComment
		return
	}
	l.token.kind, l.token.text = kind, unescapeText(strings.Trim(text, edgeSpace))
}
