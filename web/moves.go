package web

import (
	"cmp"

	"github.com/mce/mce/board"
	"github.com/mce/mce/game"
	"github.com/mce/mce/render"
)

// moveView is the type Move of assets/board/types.js.
type moveView struct {
	Text   string     `json:"text"`
	From   *int       `json:"from,omitempty"`
	To     *int       `json:"to,omitempty"`
	Flag   string     `json:"flag,omitempty"`
	Piece  *pieceView `json:"piece,omitempty"`
	Victim *int       `json:"victim,omitempty"`
	Rook   *rookView  `json:"rook,omitempty"`
	Wall   *int       `json:"wall,omitempty"`
	Gate   *pieceView `json:"gate,omitempty"`
	Mark   drawing    `json:"mark,omitzero"`
	Label  string     `json:"label,omitempty"`
}

type rookView struct {
	From int `json:"from"`
	To   int `json:"to"`
}

var flags = map[board.MoveType]string{
	board.Castle: "castle", board.Drop: "drop", board.Swap: "swap", board.Teleport: "teleport", board.Action: "action", board.Pass: "pass",
}

// victimSquare returns where a move captures, if a view shows a piece there.
func victimSquare(pos *game.Position, m game.Move, view *board.Setup) board.Square {
	if m.To() == board.NoSquare || flags[m.Type()] != "" {
		return board.NoSquare
	}
	sq := m.To()
	if m.Type() == board.EnPassant {
		sq = pos.Setup().Passer
	}
	if sq == board.NoSquare || sq == m.From() || view.Board[sq] == board.NoPiece || view.Board[sq] == board.Unseen {
		return board.NoSquare
	}
	return sq
}

// squaresOf describes a move without saying what it does.
func squaresOf(g board.Geometry, m game.Move) moveView {
	view := moveView{Text: m.String(), Flag: flags[m.Type()]}
	for _, step := range m.Steps() {
		if step.Type() == board.PlaceWall {
			view.Wall = new(index(g, step.To()))
		}
	}
	if m.To() == board.NoSquare || m.Type() == board.Pass {
		return view
	}
	view.To = new(index(g, m.To()))
	if m.From() != board.NoSquare {
		view.From = new(index(g, m.From()))
	}
	return view
}

func (a *art) move(pos *game.Position, m game.Move, seen *board.Setup) moveView {
	v := pos.Variant()
	view := squaresOf(v.Board, m)
	if view.To == nil {
		return view
	}
	if sq := victimSquare(pos, m, seen); sq != board.NoSquare {
		view.Flag, view.Victim = "capture", new(index(v.Board, sq))
	}
	if kind, sq := m.Gated(); kind != board.NoKind {
		view.Gate = a.piece(board.NewPiece(pos.Side(), kind))
		view.Label = view.Gate.Name + " on " + v.Board.Name(sq)
	}
	switch first := m.Steps()[0].Ungated(); {
	case m.Type() == board.Castle:
		_, rookTo := v.CastlingTargets(first.From(), first.To())
		view.Rook = &rookView{index(v.Board, first.To()), index(v.Board, rookTo)}
	case m.Type() == board.Action:
		view.Label = m.Action()
	case m.Type() == board.Drop:
		view.Piece = a.piece(pos.Mover(m))
	case m.Promotion() != board.NoKind:
		view.Piece = a.piece(board.NewPiece(pos.Side(), m.Promotion()))
	}
	return view
}

func (a *art) legalMoves(pos *game.Position, seen sight) []moveView {
	setup, moves := seen.view(pos), pos.Moves()
	// A plain move needs a label too where it shares its squares with an action or a gating.
	shared := map[[2]board.Square]bool{}
	for _, m := range moves {
		if gated, _ := m.Gated(); m.Type() == board.Action || gated != board.NoKind {
			shared[[2]board.Square{m.From(), m.To()}] = true
		}
	}
	views := make([]moveView, len(moves))
	for i, m := range moves {
		view := a.move(pos, m, setup)
		if shared[[2]board.Square{m.From(), m.To()}] && view.Piece == nil {
			view.Label = cmp.Or(view.Label, view.Flag, "move")
		}
		if hook := a.hooks.MoveMark; hook != nil && view.To != nil {
			view.Mark = a.draw(func(p *render.Painter) render.Markup { return hook(p.Cell(m.To()), m, view.Victim != nil) })
		}
		views[i] = view
	}
	return views
}
