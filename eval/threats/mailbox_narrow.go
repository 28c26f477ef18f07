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

// attacksOf looks at the sliders' tables only for a slider, since they are large and often miss the cache.
func (s *narrowFinder) attacksOf(piece board.Piece, sq board.Square) narrow {
	p := &s.patterns[piece][sq%mostSquares]
	attacks := p.leaps.low
	if p.straight.low != 0 {
		attacks |= p.straight.low & uint64(attack.Rook(sq, attack.Set(s.occupied)))
	}
	if p.diagonal.low != 0 {
		attacks |= p.diagonal.low & uint64(attack.Bishop(sq, attack.Set(s.occupied)))
	}
	return narrow(attacks)
}

func (s *narrowFinder) findChecksByPattern(c board.Color, straight, diagonal attack.Set) {
	a := &s.armies[c&1]
	for class, kind := range s.kinds[:s.kingClass] {
		p := &s.patterns[board.NewPiece(c, kind)][a.king%mostSquares]
		a.checksFrom[class] = narrow(p.leaps.low | p.straight.low&uint64(straight) | p.diagonal.low&uint64(diagonal))
	}
}
