package variants

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mce/mce/board"
)

// Effects are what a move does beyond moving and capturing.
type Effects struct {
	// Rifle leaves a capturer where it is.
	Rifle bool
	// Turncoats change sides when they capture, and QuietTurncoats on any other move.
	Turncoats, QuietTurncoats board.KindSet
	// Recruit brings a victim back, on the capturer's side, on the square that it left.
	Recruit bool
	// Absorbers gain the moves of those among them that they capture. A pawn becomes its victim.
	Absorbers board.KindSet
	// Ladder lists the kinds that go one rung up on capturing, and one down on any other move.
	Ladder []board.Kind
	// Convert turns the enemies that a moved piece reaches to its side.
	Convert bool
}

var effectRule = rule{
	keys: [][]key{
		field("rifleCapture", readBool, func(v *Variant) *bool { return &v.Effects.Rifle }),
		field("turncoatPieces", readKinds, func(v *Variant) *board.KindSet { return &v.Effects.Turncoats }),
		optionField("quietTurncoatPieces", readKinds, func(v *Variant) *board.KindSet { return &v.Effects.QuietTurncoats }),
		field("recruitCaptured", readBool, func(v *Variant) *bool { return &v.Effects.Recruit }),
		field("absorbingPieces", readKinds, func(v *Variant) *board.KindSet { return &v.Effects.Absorbers }),
		field("pieceLadder", readKindList, func(v *Variant) *[]board.Kind { return &v.Effects.Ladder }),
		field("convertAttacked", readBool, func(v *Variant) *bool { return &v.Effects.Convert }),
	},
	uses: func(v *Variant) {
		e, odd, changing := &v.Effects, dynamic&^PlainExchanges, v.whereKindsChange()
		v.use("rifleCapture", e.Rifle, odd&^SafeCaptures).claims(vacatedSquare).needs(capturingPiece, anyCapture)
		v.use("turncoatPieces", e.Turncoats != 0, odd&^(SafeCaptures|AnyPlayers)).needs(capturingPiece, anyCapture)
		v.use("quietTurncoatPieces", e.QuietTurncoats != 0, odd&^(SafeQuiets|Irreversible|AnyPlayers))
		v.use("recruitCaptured", e.Recruit, changing&^(SafeCaptures|Irreversible)).
			claims(capturedPiece, vacatedSquare).needs(capturingPiece, anyCapture)
		v.use("absorbingPieces", e.Absorbers != 0, changing).claims(capturersKind).needs(capturingPiece, anyCapture)
		v.use("pieceLadder", e.Ladder != nil, changing&^(TellingExchanges|Irreversible)).claims(capturersKind)
		v.use("convertAttacked", e.Convert, odd&^(TellingExchanges|Irreversible)).needs(kingsSide)
	},
	finish: finishEffects,
	describe: func(v *Variant) []string {
		e := &v.Effects
		return sentences{}.
			when(e.Rifle, "A capturing piece stays where it is.").
			when(e.Turncoats != 0, fmt.Sprintf("A capturing %s changes sides.", v.letterList(e.Turncoats))).
			when(e.QuietTurncoats != 0,
				fmt.Sprintf("A %s that moves without capturing changes sides.", v.letterList(e.QuietTurncoats))).
			when(e.Recruit, "A captured piece reappears on the capturer's side, on the square that the capturer left.").
			when(e.Absorbers != 0, fmt.Sprintf("A capturing %s gains its victim's moves, and a pawn becomes its victim.",
				v.letterList(e.Absorbers))).
			when(e.Ladder != nil, fmt.Sprintf("A piece goes one rung up the ladder %s when it captures, and one down on "+
				"any other move.", v.letterRow(e.Ladder))).
			when(e.Convert, "Every enemy piece that the moved piece attacks changes sides.")
	},
}

// whereKindsChange returns the traits of a rule that changes the moving piece's kind.
func (v *Variant) whereKindsChange() Trait {
	traits := dynamic &^ (PlainExchanges | PlainGains)
	if v.Named("janggiCannon") != 0 { // The piece may become its screen.
		return traits &^ safeMoves
	}
	return traits
}

func finishEffects(v *Variant) *keyError {
	e := &v.Effects
	e.Turncoats, e.Absorbers = e.Turncoats&v.Kinds, e.Absorbers&v.BaseKinds()
	for _, key := range []struct {
		name  string
		kinds board.KindSet
	}{
		{"turncoatPieces", e.Turncoats}, {"quietTurncoatPieces", e.QuietTurncoats & v.Kinds},
		{"absorbingPieces", e.Absorbers}, {"pieceLadder", board.Kinds(e.Ladder...)},
	} {
		if key.kinds&(v.RoyalKinds()|^v.Kinds) != 0 {
			return blame(key.name, "it may name only pieces that are in play and not royal")
		}
	}
	for a := range e.Absorbers.All() {
		for b := range e.Absorbers.All() {
			if v.Absorbed(a, b) == board.NoKind {
				return blame("absorbingPieces", "none of them has the moves of %s and %s together", v.Pieces[a].Letter,
					v.Pieces[b].Letter)
			}
		}
	}
	return nil
}

// Absorbed returns the absorbing kind that has the moves of two of them, or NoKind.
func (v *Variant) Absorbed(a, b board.Kind) board.Kind {
	both := slices.Concat(v.Pieces[a].Steps, v.Pieces[b].Steps)
	within := func(some, all []Step) bool {
		return !slices.ContainsFunc(some, func(s Step) bool { return !slices.Contains(all, s) })
	}
	for kind := range v.Effects.Absorbers.All() {
		if steps := v.Pieces[kind].Steps; within(steps, both) && within(both, steps) {
			return kind
		}
	}
	return board.NoKind
}

// letterRow lists kinds in the order given.
func (v *Variant) letterRow(kinds []board.Kind) string {
	var letters []string
	for _, kind := range kinds {
		letters = append(letters, v.Pieces[kind].Letter)
	}
	return strings.Join(letters, ", ")
}
