package match

import (
	"cmp"

	"github.com/mce/mce/board"
	"github.com/mce/mce/tablebase/syzygy"
	"github.com/mce/mce/variants"
)

// Adjudicator ends games whose result the players' scores agree on. Each game needs a new copy.
type Adjudicator struct {
	// Decided is the lead, in centipawns, that wins when it has stood for some plies. At 0 none does.
	Decided int
	// Rules, if set, replace those of DefaultAdjudicator.
	Rules *Adjudication

	plies, leading, level int
}

// Adjudication says how long scores must stand. A move is one of each side, counted from the end
// of the opening. A count of 0 turns its rule off.
type Adjudication struct {
	// ResignMoves of a deciding lead win. With OneSided, the loser's scores are enough.
	ResignMoves int
	OneSided    bool
	// DrawMoves of scores within DrawScore draw, if they come from move DrawFrom on.
	DrawMoves, DrawScore, DrawFrom int
	// MaxMoves draw.
	MaxMoves int
}

// DefaultAdjudicator returns the adjudicator of a match that sets none. It lets no lead win: players' centipawns
// differ, and the one with the larger scores would give up games that the other plays on and may save.
func DefaultAdjudicator() Adjudicator {
	rules := defaultRules
	return Adjudicator{Rules: &rules}
}

var defaultRules = Adjudication{ResignMoves: 3, DrawMoves: 8, DrawScore: 8, DrawFrom: 40, MaxMoves: 300}

func (a *Adjudicator) rules() *Adjudication { return cmp.Or(a.Rules, &defaultRules) }

// Judge takes each ply's score for White, or NoScore, and says if the game need go no further.
func (a *Adjudicator) Judge(score int) (points int, over bool) {
	rules := a.rules()
	a.plies++
	switch {
	case score == NoScore || a.Decided == 0:
		a.leading = 0
	case score >= a.Decided:
		a.leading = max(0, a.leading) + 1
	case score <= -a.Decided:
		a.leading = min(0, a.leading) - 1
	default:
		a.leading = 0
	}
	if a.level++; score == NoScore || max(score, -score) > rules.DrawScore || a.plies/2 < rules.DrawFrom {
		a.level = 0
	}
	switch {
	case reaches(a.leading/2, rules.ResignMoves):
		return 2, true
	case reaches(-a.leading/2, rules.ResignMoves):
		return 0, true
	}
	return 1, reaches(a.level/2, rules.DrawMoves) || reaches(a.plies/2, rules.MaxMoves)
}

func reaches(moves, limit int) bool { return limit > 0 && moves >= limit }

// A referee watches one game of a match.
type referee struct {
	Adjudicator
	// prober is nil without tables.
	prober *syzygy.Prober
	pieces int
	// lost counts the moves in a row at which each side has found itself lost.
	lost [2]int
}

func (m *Match) referee() *referee {
	r := &referee{Adjudicator: DefaultAdjudicator()}
	if m.Adjudicator != nil {
		r.Adjudicator = *m.Adjudicator
	}
	if m.Tables != nil {
		r.prober, r.pieces = m.Tables.NewProber(), m.Tables.MaxPieces()
	}
	return r
}

// afterMove takes the mover's own score. It returns White's points and the reason, if the game is to end.
func (r *referee) afterMove(pos variants.Position, mover board.Color, score int) (points int, ending string) {
	if points, known := r.probe(pos); known {
		return points, "adjudication by tablebase"
	}
	if r.lost[mover]++; score == NoScore || r.Decided == 0 || score > -r.Decided {
		r.lost[mover] = 0
	}
	if r.rules().OneSided && reaches(r.lost[mover], r.rules().ResignMoves) {
		return 2 * int(mover), byAdjudication
	}
	if mover == board.Black && score != NoScore {
		score = -score
	}
	if points, over := r.Judge(score); over {
		return points, byAdjudication
	}
	return 0, ""
}

// probe asks the tables only after a capture or a pawn move, since their values hold for a clock of 0.
func (r *referee) probe(pos variants.Position) (points int, known bool) {
	s := pos.State()
	if r.prober == nil || s.Clock != 0 || int(s.Total[board.White]+s.Total[board.Black]) > r.pieces {
		return 0, false
	}
	switch value, known := r.prober.WDL(pos); value {
	case syzygy.Win:
		return 2 * int(s.Side.Other()), known
	case syzygy.Loss:
		return 2 * int(s.Side), known
	default:
		return 1, known
	}
}
