package variants

import (
	"fmt"
	"strconv"

	"github.com/mce/mce/board"
)

// Turns says how many steps a side makes before the other moves. A check ends a turn early.
type Turns struct {
	// Steps is the length of each side's turn at move 1, and Growth what every later move adds.
	Steps  [2]int
	Growth int
	// First is the length of White's very first turn, or 0 if it is like the others.
	First int
	// CheckBonus gives one more step for a check that is not mate.
	CheckBonus bool
	// ChecksWait judges check only once a turn is over, and counts an attack that takes a whole turn.
	ChecksWait bool
}

const maxTurnSteps = 100

var turnRule = rule{
	defaults: func(v *Variant) { v.Turns.Steps = [2]int{1, 1} },
	keys: [][]key{
		sided("turnSteps", readNumber(1, maxTurnSteps), func(v *Variant) *[2]int { return &v.Turns.Steps }),
		field("turnGrowth", readNumber(0, maxTurnSteps), func(v *Variant) *int { return &v.Turns.Growth }),
		field("firstTurnSteps", readNumber(0, maxTurnSteps), func(v *Variant) *int { return &v.Turns.First }),
		field("checkBonus", readBool, func(v *Variant) *bool { return &v.Turns.CheckBonus }),
		optionField("checkAtTurnEnd", readBool, func(v *Variant) *bool { return &v.Turns.ChecksWait }),
	},
	uses: func(v *Variant) {
		t, traits := &v.Turns, dynamic&^(Alternating|AnyPlayers)
		v.use("turnSteps", t.AreLong() && t.Growth == 0, traits&^TellingExchanges).claims(turnOrder)
		v.use("turnGrowth", t.Growth > 0, traits).claims(turnOrder)
		v.use("checkAtTurnEnd", t.ChecksWait, traits&^(safeMoves|BareKingsDraw)).
			claims(plainChecks).needs(endOfMove, capturingPiece, secondLeg)
		bonus := v.use("checkBonus", t.CheckBonus, traits)
		if bonus.needs(plainChecks, thePass); !t.AreLong() {
			bonus.claims(turnOrder)
		}
	},
	finish: finishTurns,
	describe: func(v *Variant) []string {
		t := &v.Turns
		steps := bySide(strconv.Itoa(t.Steps[board.White]), strconv.Itoa(t.Steps[board.Black]))
		return sentences{}.
			when(t.AreLong() && t.Growth == 0, fmt.Sprintf("A turn has %s moves.", steps)).
			when(t.Growth > 0, fmt.Sprintf("The first turn has %s moves, and each later one %d more than that side's last.",
				steps, t.Growth)).
			when(t.First > 0, fmt.Sprintf("White's very first turn has %d.", t.First)).
			when(t.AreLong() && v.RoyalKinds() != 0 && !t.ChecksWait, "A check ends the turn.").
			when(t.ChecksWait, "A king must be safe only once its side's turn is over. It is in check if the opponent "+
				"could take it within a whole turn.").
			when(t.CheckBonus, "A check that is not mate earns one more move, which may not take the king.")
	},
}

// AreLong reports whether the schedule gives any turn more than one step.
func (t *Turns) AreLong() bool { return t.Steps != [2]int{1, 1} || t.Growth > 0 || t.First > 1 }

// Start returns the extras with which a side begins its turn at a move number.
func (t *Turns) Start(e board.Extras, c board.Color, moveNumber int) board.Extras {
	e.Bonus = false
	if !t.AreLong() {
		return e
	}
	if e.Left = uint32(t.Steps[c&1] + t.Growth*(moveNumber-1)); t.First > 0 && c == board.White && moveNumber == 1 {
		e.Left = uint32(t.First)
	}
	if t.Growth > 0 {
		e.Length = e.Left
	}
	return e
}

// Alternates reports whether two sides always take turns at making one written move.
func (v *Variant) Alternates() bool { return v.Has(Alternating) }

func finishTurns(v *Variant) *keyError {
	t := v.Turns
	if t.ChecksWait && (max(t.Steps[board.White], t.Steps[board.Black], t.First) > 2 || t.Growth > 0) {
		return blame("checkAtTurnEnd", "it needs turns of one or two moves")
	}
	whole := func(s *board.Setup) board.Extras { return t.Start(s.Extras, s.Side, s.MoveNumber) }
	if t.AreLong() {
		v.addField(board.Field{
			Key: "left",
			Read: func(s *board.Setup, value string) error {
				left, err := readNumber(1, int(whole(s).Left))(v, value)
				s.Extras.Left, s.Extras.Length = uint32(left), whole(s).Length
				return err
			},
			Default: func(s *board.Setup) { s.Extras.Left, s.Extras.Length = whole(s).Left, whole(s).Length },
			Write:   func(s *board.Setup) string { return unless(s.Extras.Left == whole(s).Left, s.Extras.Left) },
		})
	}
	if t.CheckBonus {
		v.addField(board.Field{
			Key: "bonus",
			Read: func(s *board.Setup, value string) error {
				n, err := readNumber(0, 1)(v, value)
				s.Extras.Bonus = n == 1
				return err
			},
			Write: func(s *board.Setup) string { return unless(!s.Extras.Bonus, 1) },
		})
	}
	return nil
}

func (v *Variant) addField(f board.Field) { v.Dialect.Fields = append(v.Dialect.Fields, f) }

// unless writes a field's value, but not its default.
func unless(isDefault bool, value ...any) string {
	if isDefault {
		return ""
	}
	return fmt.Sprint(value...)
}
