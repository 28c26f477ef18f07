package pgn

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/mce/mce/board"
	"github.com/mce/mce/game"
)

// A variation is a line of moves that is being read, the main line included.
type variation struct {
	// node is where the next move goes.
	node *game.Node
	// started is set once the line has a move.
	started bool
	// introducing is set where a comment leads up to the next move: after its number,
	// and at the start of a variation. Such comments wait in introduction.
	introducing  bool
	introduction string
	// opened is the line of the opening parenthesis.
	opened int
}

func (p *parser) parseMoves() {
	for !p.terminated {
		t := p.peek()
		if p.beginsNextGame(t) {
			break
		}
		p.use()
		switch result := t.result(); {
		case result != "":
			// Some programs end variations with a result too.
			if p.terminated = p.depth == 0; p.terminated {
				p.setResult(result, t.line)
			}
		case t.kind == openVariation:
			p.depth++
			p.enter(t.line)
		case t.kind == closeVariation:
			p.leave(t.line)
			p.depth = max(0, p.depth-1)
		case p.fault == nil:
			p.take(t)
		}
	}
	if p.depth > 0 {
		p.fail(p.opened, errors.New("a variation lacks its closing )"))
	}
	p.keepIntroduction(p.node)
}

func (p *parser) beginsNextGame(t *token) bool {
	broken := p.fault != nil
	switch t.kind {
	case endOfInput:
		return true
	case brokenTag:
		return t.afterBlank
	case tagPair:
		// What follows a fault among the tags must not pass for a game of its own.
		return !broken || !p.tagged || p.started || t.afterBlank || p.findTag(t.name) != nil
	case moveNumber:
		// Games without tags or results are told apart by their numbering.
		return t.afterBlank && t.text == "1" && p.depth == 0 &&
			(p.started && (broken || p.node.Position().MoveNumber() > 1) || broken && !p.tagged)
	default:
		return false
	}
}

func (p *parser) take(t *token) {
	switch {
	case t.kind == brokenText || t.kind == brokenTag:
		p.fail(t.line, t.fault)
	case t.kind == moveNumber:
		p.introducing = true
	case t.kind == word:
		p.takeWord(t)
	case p.introducing:
		p.appendComment(&p.introduction, " ", t)
	case t.kind == comment:
		p.appendComment(&p.node.Comment, " ", t)
	default:
		p.appendComment(&p.node.LineComment, "\n", t)
	}
}

func (p *parser) takeWord(t *token) {
	if !t.beginsWithLetter() || t.text == "N" || t.text == "ep" || t.text == "e.p." {
		if glyph, ok := glyphNamed(t.text); ok {
			p.annotate(glyph)
			return
		}
		if isStrayMark(t.text) {
			return
		}
	}
	if p.moves++; p.moves > MaxMoves {
		p.fail(t.line, errManyMoves)
		return
	}
	next, err := p.play(t.text)
	if err != nil {
		p.fail(t.line, err)
		p.fault.Move = numberOf(p.node.Position())
		return
	}
	if p.introduction != "" {
		next.CommentBefore, p.introduction = p.introduction, ""
	}
	p.node, p.started, p.introducing = next, true, false
}

func (p *parser) play(text string) (*game.Node, error) {
	if isNullMove(text) {
		return p.node.Pass()
	}
	return p.node.PlayIn(p.language, text)
}

// numberOf returns "12." or "12..." for the move that is to be played.
func numberOf(pos *game.Position) string {
	if pos.Side() == board.White {
		return strconv.Itoa(pos.MoveNumber()) + "."
	}
	return strconv.Itoa(pos.MoveNumber()) + "..."
}

// annotate gives a glyph to the last move read. One that opens a variation is on the move that it replaces.
func (p *parser) annotate(glyph game.NAG) {
	n := p.node
	if !p.started && p.depth > 0 {
		n = p.outer[p.depth-1].node
	}
	if !slices.Contains(n.NAGs, glyph) {
		n.NAGs = append(n.NAGs, glyph)
	}
}

func (p *parser) enter(line int) {
	switch {
	case p.fault != nil:
	case p.depth > MaxDepth:
		p.fail(line, errTooDeep)
	case !p.started:
		p.fail(line, errors.New("a variation must follow the move that it replaces"))
	default:
		p.outer = append(p.outer, p.variation)
		p.variation = variation{node: p.node.Parent(), introducing: true, opened: line}
	}
}

func (p *parser) leave(line int) {
	if p.depth == 0 {
		p.fail(line, errors.New("a ) closes no variation"))
	}
	if p.fault != nil {
		return
	}
	outer := p.outer[p.depth-1]
	if p.started {
		p.keepIntroduction(p.node)
	} else {
		p.keepIntroduction(outer.node)
	}
	p.variation, p.outer = outer, p.outer[:p.depth-1]
}

// keepIntroduction saves comments that turned out to introduce no move.
func (p *parser) keepIntroduction(n *game.Node) {
	if p.fault == nil && p.introduction != "" {
		p.appendComment(&n.Comment, " ", &token{text: p.introduction, line: p.token.line})
	}
}

// setResult takes a result from whichever of the tag and the last word has one.
func (p *parser) setResult(result game.Result, line int) {
	if p.fault != nil || result == game.Unfinished {
		return
	}
	if tagged := p.game.Result(); tagged != game.Unfinished && tagged != result {
		p.fail(line, fmt.Errorf("the moves end with %s, but the Result tag says %s", result, tagged))
	} else if err := p.game.SetResult(result); err != nil {
		p.fail(line, err)
	}
}
