package game

import "github.com/mce/mce/board"

// Square returns the square with a name such as "e4", or board.NoSquare if this
// board has none. The variant's Board turns squares back into names, files and ranks.
func (p *Position) Square(name string) board.Square {
	if sq, rest := p.Variant().Board.CutSquare(name); rest == "" {
		return sq
	}
	return board.NoSquare
}

// PieceAt returns the piece on sq: board.NoPiece if there is none, and board.Wall
// for a wall or the duck. The variant's Dialect gives a piece's letter.
func (p *Position) PieceAt(sq board.Square) board.Piece {
	c := p.borrow()
	defer c.release()
	return p.playsAs(c.Pos.State().Board[min(sq, board.NoSquare)])
}

// playsAs hides that a core keeps promoted pieces apart where captures go to the hand.
func (p *Position) playsAs(piece board.Piece) board.Piece {
	if piece == board.NoPiece || piece >= board.Unseen || p.Variant().Pieces[piece.Kind()].Promoted {
		return piece
	}
	return board.NewPiece(piece.Color(), p.Variant().Pieces[piece.Kind()].Base)
}

// InHand returns how many of a piece its owner holds, ready to drop.
func (p *Position) InHand(piece board.Piece) int {
	c := p.borrow()
	defer c.release()
	return int(c.Pos.State().Hand[piece])
}

// Pieces returns the squares on which a piece stands.
func (p *Position) Pieces(piece board.Piece) Bitboard {
	return p.where(func(on board.Piece) bool { return p.playsAs(on) == piece })
}

// Occupied returns the squares of c's pieces.
func (p *Position) Occupied(c board.Color) Bitboard {
	return p.where(func(on board.Piece) bool { return on != board.NoPiece && on < board.Unseen && on.Color() == c })
}

func (p *Position) where(wanted func(board.Piece) bool) Bitboard {
	c := p.borrow()
	defer c.release()
	squares := &c.Pos.State().Board
	return collect(p.Variant().Board, func(sq board.Square) bool { return wanted(squares[sq]) })
}

// Visible returns the squares that a piece would attack from a square, up to and
// including the first piece of either side in its way. The piece need not stand there.
func (p *Position) Visible(piece board.Piece, from board.Square) Bitboard {
	v := p.Variant()
	if !v.Kinds.Has(piece.Kind()) || int(piece.Color()) >= v.Players() || !onBoard(v.Board, from) {
		return Bitboard{geometry: v.Board}
	}
	c, general := p.borrowMailbox()
	defer c.release()
	return Bitboard{v.Board, general.Sight(piece, from)}
}

// IsAttacked reports whether a piece of by attacks sq.
func (p *Position) IsAttacked(sq board.Square, by board.Color) bool {
	c := p.borrow()
	defer c.release()
	return onBoard(p.Variant().Board, sq) && int(by) < p.Variant().Players() && c.Pos.Attackers(sq, by) != 0
}

func onBoard(g board.Geometry, sq board.Square) bool { return g.Contains(g.File(sq), g.Rank(sq)) }
