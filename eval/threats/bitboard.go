package threats

import (
	"slices"

	"github.com/mce/mce/bitboard"
	"github.com/mce/mce/bitboard/attack"
	"github.com/mce/mce/board"
)

// narrowCore reads the bitboard core, or the mailbox core if pos is nil.
type narrowCore struct {
	pos *bitboard.Position
	narrowMailbox
	// roles gives the orthodox kind that a class moves as, or NoKind.
	roles [maxClasses]board.Kind
}

func (s *narrowFinder) compile() {
	for class, kind := range s.kinds {
		if i := slices.Index([]string{"N", "B", "R", "Q"}, s.v.Pieces[kind].Betza); i >= 0 {
			s.roles[class] = board.Knight + board.Kind(i)
		}
	}
	if s.kinds[pawnClass] <= board.Pawn {
		s.roles[pawnClass] = board.Pawn
	}
}

func (s *narrowFinder) follow(pos *bitboard.Position) {
	s.pos, s.state, s.occupied = pos, pos.State(), narrow(pos.ByColor(board.White)|pos.ByColor(board.Black))
}

// enlist takes one role after another, which keeps the branches easy to foresee.
func (s *narrowFinder) enlist(c board.Color) {
	if s.pos == nil {
		s.enlistFromMailbox(c)
		return
	}
	pos, a, occupied := s.pos, &s.armies[c&1], attack.Set(s.occupied)
	a.pieces = narrow(pos.ByColor(c))
	a.pawns, a.royals = a.pieces&narrow(pos.ByRole(board.Pawn)), a.pieces&narrow(pos.Royals())
	officers, n := a.pieces&^a.royals, uint(0)
	add := func(sq board.Square, attacks attack.Set) {
		a.posts[n%mostSquares], a.reaches[n%mostSquares] = sq, narrow(attacks)&s.squares
		n++
	}
	for left := officers & narrow(pos.ByRole(board.Knight)); left != 0; left = left.rest() {
		add(left.first(), attack.Knight(left.first()))
	}
	for left := officers & narrow(pos.ByRole(board.Bishop)); left != 0; left = left.rest() {
		add(left.first(), attack.Bishop(left.first(), occupied))
	}
	for left := officers & narrow(pos.ByRole(board.Rook)); left != 0; left = left.rest() {
		add(left.first(), attack.Rook(left.first(), occupied))
	}
	for left := officers & narrow(pos.ByRole(board.Queen)); left != 0; left = left.rest() {
		add(left.first(), attack.Rook(left.first(), occupied)|attack.Bishop(left.first(), occupied))
	}
	for left := officers & narrow(pos.ByRole(board.King)|pos.ByRole(board.FirstFairy)); left != 0; left = left.rest() {
		add(left.first(), attack.Set(pos.AttacksFrom(s.state.Board[left.first()], left.first())))
	}
	a.officerCount, a.king, a.byKing = int(n), board.NoSquare, 0
	if a.royals == 0 {
		return
	}
	switch a.king = a.royals.first(); {
	case s.v.Captures.Explode:
	case a.royals&narrow(pos.ByRole(board.King)) != 0:
		a.byKing = s.ring[a.king%mostSquares]
	default:
		a.byKing = narrow(pos.AttacksFrom(s.state.Board[a.king&63], a.king)) & s.squares
	}
}

// findChecks looks out from c's king with the attacks of each of c's classes.
func (s *narrowFinder) findChecks(c board.Color) {
	king := s.armies[c&1].king
	straight, diagonal := attack.Rook(king, attack.Set(s.occupied)), attack.Bishop(king, attack.Set(s.occupied))
	if s.pos == nil {
		s.findChecksByPattern(c, straight, diagonal)
		return
	}
	byRole := [8]attack.Set{
		board.Pawn: attack.Pawn(c, king), board.Knight: attack.Knight(king), board.Bishop: diagonal, board.Rook: straight, board.Queen: straight | diagonal,
	}
	for class, role := range s.roles[:s.kingClass] {
		from := narrow(byRole[role%8])
		if role == board.NoKind {
			from = narrow(s.pos.AttacksFrom(board.NewPiece(c, s.kinds[class]), king))
		}
		s.armies[c&1].checksFrom[class] = from & s.squares
	}
}
