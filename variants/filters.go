package variants

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/mce/mce/board"
)

// Filters narrow the list of legal moves.
type Filters struct {
	// ChecksMustMate allows a check only if it leaves the opponent no move.
	ChecksMustMate bool
	// Order lists every kind. Only the first that has a move may move.
	Order []board.Kind
	// Dice starts that search at the kind which a die names, and goes round.
	Dice bool
}

var filterRule = rule{
	keys: [][]key{
		field("checksMustMate", readBool, func(v *Variant) *bool { return &v.Filters.ChecksMustMate }),
		field("moverOrder", readKindList, func(v *Variant) *[]board.Kind { return &v.Filters.Order }),
		field("dice", readBool, func(v *Variant) *bool { return &v.Filters.Dice }),
	},
	uses: func(v *Variant) {
		f := &v.Filters
		v.use("checksMustMate", f.ChecksMustMate, dynamic&^(safeMoves|TellingExchanges|AnyPlayers)).claims(plainChecks).needs(endOfMove)
		v.use("moverOrder", f.Order != nil, dynamic).claims(choiceOfPiece)
		v.use("dice", f.Dice, dynamic&^AnyPlayers)
	},
	finish: finishFilters,
	describe: func(v *Variant) []string {
		f := &v.Filters
		order := v.letterRow(f.Order)
		return sentences{}.
			when(f.ChecksMustMate, "A move may give check only if it mates.").
			when(f.Order != nil && !f.Dice, fmt.Sprintf("Of the types %s, only the first that has a move may move.", order)).
			when(f.Dice, fmt.Sprintf("Before each move a die names one of %s. That type must move, or else the next "+
				"that can.", order))
	},
}

func finishFilters(v *Variant) *keyError {
	f := &v.Filters
	switch {
	case f.Dice && f.Order == nil:
		return blame("dice", "the die needs its faces: list the pieces in moverOrder")
	case f.Order != nil && board.Kinds(f.Order...) != v.BaseKinds():
		return blame("moverOrder", "it must list each of %s", v.letterList(everyKind))
	case f.Dice:
		v.addDiceFields()
	}
	return nil
}

// Throw returns the extras after one throw of the die.
func (f *Filters) Throw(e board.Extras) board.Extras {
	e.Seed = e.Seed*1664525 + 1013904223
	e.Roll = uint8(1 + uint64(e.Seed)*uint64(len(f.Order))>>32)
	return e
}

func (v *Variant) addDiceFields() {
	v.addField(board.Field{
		Key: "roll",
		Read: func(s *board.Setup, value string) error {
			roll, err := readNumber(1, len(v.Filters.Order))(v, value)
			s.Extras.Roll = uint8(roll)
			return err
		},
		Default: func(s *board.Setup) { s.Extras = v.Filters.Throw(s.Extras) },
		Write:   func(s *board.Setup) string { return unless(false, s.Extras.Roll) },
	})
	v.addField(board.Field{
		Key: "seed",
		Read: func(s *board.Setup, value string) error {
			seed, err := strconv.ParseUint(value, 10, 32)
			if s.Extras.Seed = uint32(seed); err != nil {
				return fmt.Errorf("%.40q is not a whole number below 2^32", value)
			}
			return nil
		},
		Write: func(s *board.Setup) string { return unless(s.Extras.Seed == 0, s.Extras.Seed) },
	})
}

// SeededStart returns the start position with the die, if there is one, thrown from a seed.
func (v *Variant) SeededStart(seed uint32) string {
	if !v.Filters.Dice {
		return v.StartFEN
	}
	start := *v.start
	start.Extras.Seed = seed
	start.Extras = v.Filters.Throw(start.Extras)
	return v.Dialect.FEN(&start, v.Castling.Shuffled)
}

type diceless *Variant

// WithoutDice returns the rules under which a side may make the moves of every roll.
func (v *Variant) WithoutDice() *Variant {
	return Compiled(v, func(v *Variant) diceless {
		start := *v.start
		start.Extras.Roll, start.Extras.Seed = 0, 0
		plain := *v
		plain.Filters.Dice, plain.Filters.Order, plain.Hooks.SetUp, plain.depth = false, nil, nil, 0
		plain.startText = strings.Replace(v.Dialect.FEN(&start, false), " roll=0", "", 1)
		twin, err := define(&section{name: v.Name}, &plain)
		if err != nil {
			panic("variants: taking the dice away made " + v.Name + " faulty: " + err.Error())
		}
		return twin
	})
}
