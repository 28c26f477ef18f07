package pgn

import (
	"fmt"
	"io"
	"strings"

	"github.com/mce/mce/game"
	"github.com/mce/mce/variants"
)

// A parser builds games from tokens. After a fault it builds nothing, but follows the
// tokens to the end of the game, so that the next begins in the right place.
type parser struct {
	lexer
	language game.Language
	catalog  *variants.Catalog
	games    int

	tags []token
	// outer holds the lines that the current variation interrupts.
	outer []variation
	draft
}

// A draft is what is known of the game being read.
type draft struct {
	game  *game.Game
	fault *GameError
	variation
	// preface holds the comments before the tags.
	preface      string
	depth, moves int
	// tagged is set if the game begins with a tag, and terminated once its result has been read.
	tagged, terminated bool
}

func (p *parser) fail(line int, cause error) {
	if p.fault == nil {
		p.fault = &GameError{Game: p.games, Line: line, Cause: cause}
	}
}

func (p *parser) parseGame() (*game.Game, error) {
	p.draft, p.tags, p.outer = draft{}, p.tags[:0], p.outer[:0]
	p.games++
	for t := p.peek(); t.kind == comment || t.kind == lineComment; t = p.peek() {
		p.appendComment(&p.preface, " ", t)
		p.use()
	}
	if p.peek().kind == endOfInput {
		return nil, io.EOF
	}
	p.tagged = p.peek().kind == tagPair || p.peek().kind == brokenTag
	p.parseTags()
	if p.fault == nil {
		p.beginGame()
	}
	p.parseMoves()
	if p.terminated {
		p.parseFinalComments()
	}
	if p.fault != nil {
		return nil, p.fault
	}
	return p.game, nil
}

func (p *parser) parseTags() {
	for t := p.peek(); ; t = p.peek() {
		switch {
		case t.kind == brokenTag:
			p.fail(t.line, t.fault)
		case (t.kind == comment || t.kind == lineComment) && !t.afterBlank:
			p.appendComment(&p.preface, " ", t)
		case t.kind != tagPair:
			return
		case t.afterBlank && p.findTag(t.name) != nil:
			return // A game of tags alone, and this is the next.
		case len(p.tags) == MaxTags:
			p.fail(t.line, errManyTags)
		default:
			p.addTag(t)
		}
		p.use()
	}
}

// addTag refuses two values for one tag, which is how a game cut off within its tags shows.
func (p *parser) addTag(t *token) {
	switch earlier := p.findTag(t.name); {
	case earlier == nil:
		p.tags = append(p.tags, *t)
	case earlier.text != t.text:
		p.fail(t.line, fmt.Errorf("the tag %.40s has another value on line %d", t.name, earlier.line))
	}
}

func (p *parser) findTag(name string) *token {
	for i := range p.tags {
		if sameName(p.tags[i].name, name) {
			return &p.tags[i]
		}
	}
	return nil
}

// sameName compares two tags' names, which are never empty.
func sameName(a, b string) bool {
	return len(a) == len(b) && a[0]|' ' == b[0]|' ' && strings.EqualFold(a, b)
}

// describesSetUp reports whether a tag is one that a game's first position stands in for.
func describesSetUp(name string) bool { return sameName(name, "FEN") || sameName(name, "SetUp") }

func (p *parser) beginGame() {
	start := p.startPosition()
	if p.fault != nil {
		return
	}
	p.game = game.New(start, game.Options{})
	p.variation = variation{node: p.game.Root()}
	p.node.Comment = p.preface
	for i := range p.tags {
		t := &p.tags[i]
		if sameName(t.name, "Result") {
			t.text = plainResult(t.text)
		}
		if describesSetUp(t.name) {
			continue
		}
		if err := p.game.SetTag(t.name, t.text); err != nil {
			p.fail(t.line, err)
		}
	}
}

func plainResult(tag string) string {
	text := strings.ReplaceAll(tag, " ", "")
	if result := resultNamed(text); result != "" {
		return string(result)
	}
	if text == "" || text == "?" {
		return string(game.Unfinished)
	}
	return tag
}

func (p *parser) startPosition() (start *game.Position) {
	v, line := variants.Chess(), p.token.line
	var err error
	if t := p.findTag("Variant"); t != nil {
		line = t.line
		if v, err = findVariant(p.catalog, t.text); err != nil {
			p.fail(line, err)
			return nil
		}
	}
	fen := v.StartFEN
	if t := p.findTag("FEN"); t != nil && strings.TrimSpace(t.text) != "" {
		fen, line = t.text, t.line
	} else if v == variants.Chess() {
		return game.Start(v)
	}
	if start, err = game.FromFEN(v, fen); err != nil {
		p.fail(line, err)
	}
	return start
}

// parseFinalComments reads the comments between the result and an empty line.
func (p *parser) parseFinalComments() {
	for t := p.peek(); !t.afterBlank && (t.kind == comment || t.kind == lineComment); t = p.peek() {
		switch {
		case p.fault != nil:
		case t.kind == comment:
			p.appendComment(&p.game.FinalComment, " ", t)
		default:
			p.appendComment(&p.game.FinalLineComment, "\n", t)
		}
		p.use()
	}
}

func (p *parser) appendComment(to *string, separator string, t *token) {
	switch {
	case *to == "":
		*to = t.text
	case t.text == "" && separator == " ":
	case len(*to)+len(separator)+len(t.text) > MaxCommentLength:
		p.fail(t.line, errLongComment)
	default:
		*to += separator + t.text
	}
}
