package match

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/mce/mce/eval"
	"github.com/mce/mce/game"
	"github.com/mce/mce/internal/analysis"
	"github.com/mce/mce/pgn"
	"github.com/mce/mce/search"
)

// WritePGN writes some of the match's games.
func (m *Match) WritePGN(w io.Writer, games []Game) error {
	out := pgn.NewWriter(w)
	for _, g := range games {
		record, err := m.tree(&g)
		if err == nil {
			err = out.Write(record)
		}
		if err != nil {
			return fmt.Errorf("game %d: %w", g.Number, err)
		}
	}
	return nil
}

func (m *Match) tree(g *Game) (*game.Game, error) {
	start, err := game.FromFEN(m.Variant, g.FEN)
	if err != nil {
		return nil, err
	}
	record := game.New(start, game.Options{})
	node := record.Root()
	for i, move := range g.Moves {
		mover, note := node.Position().Side(), g.notes[i]
		if node, err = node.Play(move); err != nil {
			return nil, err
		}
		if note.score != NoScore && max(note.score, -note.score) <= eval.Limit {
			if err := node.SetCommand("eval", analysis.Eval(m.Variant, mover, search.Score(note.score))); err != nil {
				return nil, err
			}
		}
		if m.Control.Base > 0 {
			node.SetClock(note.clock)
		}
	}
	if node.Comment != "" {
		node.Comment += " "
	}
	node.Comment += g.Ending
	for _, tag := range m.tags(g) {
		err = errors.Join(err, record.SetTag(tag[0], tag[1]))
	}
	return record, err
}

func (m *Match) tags(g *Game) [][2]string {
	names, control := g.Names, "-"
	// Rating tools would take two players of one name for the same.
	if first := (g.Number - 1) % 2; names[0] == names[1] {
		names[first] += " (first)"
		names[1-first] += " (second)"
	}
	if m.Control.Base > 0 {
		seconds := func(s float64) string { return strconv.FormatFloat(s, 'f', -1, 64) }
		if control = seconds(m.Control.Base.Seconds()); m.Control.Increment > 0 {
			control += "+" + seconds(m.Control.Increment.Seconds())
		}
	}
	tags := [][2]string{
		{"Event", "MCE match"}, {"Date", g.began.Format("2006.01.02")}, {"Round", strconv.Itoa(g.Number)},
		{"White", names[0]}, {"Black", names[1]}, {"Result", g.Result()},
		{"TimeControl", control}, {"Termination", g.termination}, {"PlyCount", strconv.Itoa(len(g.Moves))},
	}
	if m.Control.Nodes > 0 {
		tags = append(tags, [2]string{"Nodes", strconv.FormatUint(m.Control.Nodes, 10)})
	}
	return tags
}
