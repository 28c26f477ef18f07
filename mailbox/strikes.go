package mailbox

import (
	"cmp"
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/piecevalue"
)

// strikes plays Ultima's ways to capture.
type strikes struct {
	methods [board.MaxKinds]variants.CaptureMethod
	king    board.Kind
}

var strikeRule = rule{keys: "captureMethods", compile: func(v *variants.Variant) rule {
	t, methods := &strikes{king: piecevalue.King(v)}, v.CaptureMethods()
	for kind := range v.Kinds.All() {
		t.methods[kind] = methods[v.Pieces[kind].Base]
	}
	return rule{moves: t.moves, before: t.strike, allow: func(p *Position, m board.Move) bool {
		return m.From() == m.To() || !t.isHeld(p, m.From())
	}}
}}

// A striker is a piece that looks for victims.
type striker struct {
	*Position
	*strikes
	// partner is the square of the king that it coordinates with, or NoSquare.
	from, partner board.Square
	us            board.Color
	method        variants.CaptureMethod
}

func (t *strikes) strikerOn(p *Position, from board.Square) striker {
	s := striker{p, t, from, board.NoSquare, p.at(from).Color(), t.methods[p.at(from).Kind()]}
	if s.uses(variants.Coordinator) {
		for sq := range p.pieces(s.us) {
			if p.at(sq).Kind() == t.king {
				s.partner = sq
			}
		}
	}
	return s
}

func (s *striker) uses(method variants.CaptureMethod) bool {
	return s.method == method || s.method == variants.Chameleon
}

// takes reports whether the piece can take what stands on a square, which may be NoSquare, by a method.
func (s *striker) takes(sq board.Square, method variants.CaptureMethod) bool {
	return s.isOwnedBy(sq, s.us.Other()) &&
		(s.method == method || s.method == variants.Chameleon && s.methods[s.at(sq).Kind()] == method)
}

// victims appends the squares of the pieces that a move to an empty square takes.
func (s *striker) victims(to board.Square, squares []board.Square) []board.Square {
	g := &s.t.v.Board
	file, rank, toFile, toRank := g.File(s.from), g.Rank(s.from), g.File(to), g.Rank(to)
	right, forward := cmp.Compare(toFile, file), cmp.Compare(toRank, rank)
	take := func(sq board.Square, method variants.CaptureMethod) {
		if s.takes(sq, method) && !slices.Contains(squares, sq) {
			squares = append(squares, sq)
		}
	}
	if distance := max((toFile-file)*right, (toRank-rank)*forward); g.Square(file+distance*right, rank+distance*forward) == to {
		take(g.Square(file-right, rank-forward), variants.Withdrawer)
		for n := 1; n < distance && s.uses(variants.LongLeaper); n++ {
			take(g.Square(file+n*right, rank+n*forward), variants.LongLeaper)
		}
	}
	if s.method == variants.Pincer || s.method == variants.Chameleon && right*forward == 0 {
		for _, ray := range s.t.rays[to][:len(variants.Orthogonal)] {
			if len(ray) > 1 && ray[1] != s.from && s.isOwnedBy(ray[1], s.us) {
				take(ray[0], variants.Pincer)
			}
		}
	}
	if s.partner != board.NoSquare {
		take(g.Square(toFile, g.Rank(s.partner)), variants.Coordinator)
		take(g.Square(g.File(s.partner), toRank), variants.Coordinator)
	}
	return squares
}

// leaps appends the moves over enemies.
func (s *striker) leaps(moves []board.Move) []board.Move {
	for _, ray := range &s.t.rays[s.from] {
		leapt := false
		for i, sq := range ray {
			if !s.t.ground.Has(sq) || s.t.v.Board.Distance(s.from, sq) != i+1 {
				break
			}
			if s.at(sq) == board.NoPiece {
				if leapt {
					moves = append(moves, board.NewMove(board.Normal, s.from, sq))
				}
			} else if leapt = s.takes(sq, variants.LongLeaper) && (i == 0 || s.at(ray[i-1]) == board.NoPiece); !leapt {
				break
			}
		}
	}
	return moves
}

// best returns the kind of the victim that is worth most, or NoKind if m is no plain move that strikes.
func (s *striker) best(m board.Move) (kind board.Kind) {
	if m != board.NewMove(board.Normal, s.from, m.To()) || s.at(m.To()) != board.NoPiece {
		return board.NoKind
	}
	var room [board.MaxSide]board.Square
	most := -1 << 30
	for _, sq := range s.victims(m.To(), room[:0]) {
		if value := s.t.values.AtStake(&s.state, s.at(sq)); value > most {
			kind, most = s.at(sq).Kind(), value
		}
	}
	return kind
}

// moves puts strikes in the place of a piece's plain moves that capture.
func (t *strikes) moves(p *Position, moves []board.Move, first int, from board.Square, want mode) []board.Move {
	if t.isHeld(p, from) {
		if moves = moves[:first]; want&quiets != 0 && p.at(from).Kind() != t.king {
			return append(moves, board.NewMove(board.Suicide, from, from))
		}
		return moves
	}
	s := t.strikerOn(p, from)
	if s.method == 0 || s.method == variants.Immobilizer {
		return moves
	}
	if moves = keep(moves, first, func(m board.Move) bool { return s.best(m) == board.NoKind }); want&captures == 0 {
		return moves
	}
	plain := p.addHandWritten(p.candidates(p.borrow(), from, quiets), 0, from, quiets)
	if s.uses(variants.LongLeaper) {
		plain = dropRepeats(s.leaps(plain), 0)
	}
	for _, m := range plain {
		if kind := s.best(m); kind != board.NoKind {
			moves = append(moves, board.NewMove(board.Strike, from, m.To()).Becoming(kind))
		}
	}
	p.giveBack(plain)
	own := len(moves)
	for enemy := range p.attackers(from, s.us.Other()) {
		if s.method == variants.Chameleon && s.takes(enemy, 0) {
			moves = append(moves, board.NewMove(board.Normal, from, enemy))
		}
	}
	return p.mergeExtra(moves, first, own, from, want)
}

func (t *strikes) isHeld(p *Position, sq board.Square) bool {
	piece := p.at(sq)
	return slices.ContainsFunc(p.t.rules.Neighbours(sq), func(near board.Square) bool {
		other := t.methods[p.at(near).Kind()]
		return (other == variants.Immobilizer ||
			other == variants.Chameleon && t.methods[piece.Kind()] == variants.Immobilizer) &&
			p.at(near).Color() != piece.Color()
	})
}

func (t *strikes) strike(p *Position, st step) bool {
	if st.Type() == board.Suicide {
		p.capture(st.From())
	}
	if st.Type() != board.Strike {
		return st.Type() == board.Suicide
	}
	var room [board.MaxSide]board.Square
	s := t.strikerOn(p, st.From())
	for _, sq := range s.victims(st.To(), room[:0]) {
		p.capture(sq)
	}
	p.state.Captured = board.NewPiece(s.us.Other(), st.Kind())
	p.state.Shift(st.From(), st.To())
	return true
}
