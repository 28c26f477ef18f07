package threats

import (
	"github.com/mce/mce/bitboard/attack"
	"github.com/mce/mce/board"
	"github.com/mce/mce/mailbox"
)

// narrowMailbox reads the mailbox core where its patterns are narrow. It finds what wideCore would, more quickly.
type narrowMailbox struct {
	general  *mailbox.Position
	patterns *[256]*[mostSquares]pattern
}

func (s *narrowFinder) followMailbox(pos *mailbox.Position, patterns *patterns) {
	s.pos, s.general, s.patterns, s.state, s.occupied = nil, pos, &patterns.of, pos.State(), 0
	for c := range board.Color(board.MaxColors) {
		s.occupied |= narrow(pos.ByColor(c, 0))
	}
}

func (s *narrowFinder) enlistFromMailbox(c board.Color) {
	a, n := &s.armies[c&1], uint(0)
	a.pieces = narrow(s.general.ByColor(c, 0))
	a.pawns, a.royals = a.pieces&narrow(s.general.PawnWord(0)), 0
	for left := a.pieces &^ a.pawns; left != 0; left = left.rest() {
		sq := left.first()
		// The king is written too, and then overwritten, which spares a branch.
		isKing := count(int(s.class[s.state.Board[sq]]) == s.kingClass)
		a.posts[n%mostSquares], a.reaches[n%mostSquares] = sq, s.attacksOf(s.state.Board[sq], sq)
		a.royals, n = a.royals|narrow(isKing)<<sq, n+uint(1-isKing)
	}
	if a.officerCount, a.king, a.byKing = int(n), board.NoSquare, 0; a.royals != 0 {
		if a.king = a.royals.first(); !s.v.Captures.Explode {
			a.byKing = s.attacksOf(s.state.Board[a.king], a.king)
		}
	}
}

func (s *narrowFinder) attacksOf(piece board.Piece, sq board.Square) narrow {
	occupied := attack.Set(s.occupied)
	return s.patterns[piece][sq%mostSquares].among(attack.Rook(sq, occupied), attack.Bishop(sq, occupied))
}

func (s *narrowFinder) findChecksByPattern(c board.Color, straight, diagonal attack.Set) {
	a := &s.armies[c&1]
	for class, kind := range s.kinds[:s.kingClass] {
		a.checksFrom[class] = s.patterns[board.NewPiece(c, kind)][a.king%mostSquares].among(straight, diagonal)
	}
}

// among returns a plain pattern's attacks, given those of a rook and of a bishop on its square.
func (p *pattern) among(straight, diagonal attack.Set) narrow {
	return narrow(p.leaps.low | p.straight.low&uint64(straight) | p.diagonal.low&uint64(diagonal))
}
