package board

import (
	"cmp"
	"fmt"
	"math/bits"
	"strings"
	"unicode"
)

// readCastling reads KQkq, X-FEN and Shredder-FEN rights. A variant without
// castling skips them, because some clients send KQkq for any game.
func (d *Dialect) readCastling(s *Setup, field string) error {
	if field == "-" {
		return nil
	}
	for _, letter := range field {
		if letter > unicode.MaxASCII || !unicode.IsLetter(letter) {
			return fmt.Errorf("%q is not a castling right", letter)
		}
		var err error
		switch c, small := colorOfLetter(byte(letter)), unicode.ToLower(letter); {
		case d.hasGates(s, c) && small != 'k' && small != 'q':
			err = d.openGate(s, c, int(small-'a'))
		case d.CastlingKing[c] != NoKind:
			err = d.grantRight(s, c, small)
		}
		if err != nil {
			return fmt.Errorf("right %q: %w", letter, err)
		}
	}
	d.matchGatesAndRights(s, White)
	d.matchGatesAndRights(s, Black)
	return nil
}

func (d *Dialect) grantRight(s *Setup, c Color, letter rune) error {
	rank := d.RelativeRank(c, d.CastlingRank)
	king := d.castlingKing(s, c, rank)
	if king == NoSquare {
		return fmt.Errorf("%v has no king on rank %d", c, rank+1)
	}
	var rook Square
	switch letter {
	case 'k':
		rook = d.outermostRook(s, king, Kingside)
	case 'q':
		rook = d.outermostRook(s, king, Queenside)
	default:
		rook = d.Square(int(letter-'a'), rank)
	}
	if rook == NoSquare || rook == king || !d.isCastlingRook(s.Board[rook], c) {
		return fmt.Errorf("%v has no rook there on rank %d", c, rank+1)
	}
	right := Right(c, WingOf(king, rook))
	if s.Rights>>right&1 != 0 && s.Castlings[right].Rook != rook {
		return fmt.Errorf("%v has two rights on one wing", c)
	}
	s.Rights |= 1 << right
	s.Castlings[right] = Castling{king, rook}
	return nil
}

// WingOf returns the wing on which a king castles with a rook of its rank.
func WingOf(king, rook Square) Wing {
	if rook < king {
		return Queenside
	}
	return Kingside
}

func (d *Dialect) castlingKing(s *Setup, c Color, rank int) Square {
	found := NoSquare
	for file := range d.Files {
		sq := d.Square(file, rank)
		if s.Board[sq] == NewPiece(c, d.CastlingKing[c]) && (found == NoSquare || file == d.CastlingKingFile) {
			found = sq
		}
	}
	return found
}

func (d *Dialect) isCastlingRook(p Piece, c Color) bool {
	return p.Color() == c && d.CastlingRooks[c].Has(p.Kind())
}

func (d *Dialect) outermostRook(s *Setup, king Square, w Wing) Square {
	outward := 1 - 2*int(w)
	found := NoSquare
	for file := d.File(king) + outward; d.Contains(file, 0) && file*outward <= d.CastlingRookFiles[w]*outward; file += outward {
		if sq := d.Square(file, d.Rank(king)); d.isCastlingRook(s.Board[sq], s.Board[king].Color()) {
			found = sq
		}
	}
	return found
}

// castlingField names a rook by its file if asked to, or if K or Q would mean another.
func (d *Dialect) castlingField(s *Setup, rookFiles bool) string {
	return cmp.Or(strings.ToUpper(d.rightsOf(s, White, rookFiles))+d.rightsOf(s, Black, rookFiles), "-")
}

func (d *Dialect) rightsOf(s *Setup, c Color, rookFiles bool) string {
	var letters []byte
	gates := s.Unmoved[c]
	for wing := Kingside; wing <= Queenside; wing++ {
		castling := s.Castlings[Right(c, wing)]
		if s.Rights>>Right(c, wing)&1 == 0 {
			continue
		}
		if gates &^= 1 << d.File(castling.Rook); rookFiles || d.outermostRook(s, castling.King, wing) != castling.Rook {
			letters = append(letters, byte('a'+d.File(castling.Rook)))
		} else {
			letters, gates = append(letters, "kq"[wing]), gates&^(1<<d.File(castling.King))
		}
	}
	for ; gates != 0; gates &= gates - 1 {
		letters = append(letters, byte('a'+bits.TrailingZeros16(gates)))
	}
	return string(letters)
}
