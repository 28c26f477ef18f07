package variants

import (
	"fmt"
	"strings"

	"github.com/mce/mce/board"
)

var successorRule = rule{
	keys: [][]key{option("pieceSuccessors", readPairs(readKind))},
	uses: func(v *Variant) {
		v.useOption("pieceSuccessors", v.whereKindsChange()&^(TellingExchanges|Irreversible|BareKingsDraw)).
			claims(capturersKind)
	},
	finish: func(v *Variant) *keyError {
		for kind, next := range Option[[board.MaxKinds]board.Kind](v, "pieceSuccessors") {
			if next != board.NoKind && (board.Kind(kind) == board.King || next == board.King || !v.BaseKinds().Has(next)) {
				return blame("pieceSuccessors", "it may name only pieces that are in play, and no king: "+
					"use a commoner and royalPieces")
			}
		}
		return nil
	},
	describe: func(v *Variant) []string {
		var changes []string
		for _, kind := range v.kindsInOrder(everyKind) {
			if next := v.Successor(kind); next != board.NoKind {
				changes = append(changes, v.Pieces[kind].Letter+" to "+v.Pieces[next].Letter)
			}
		}
		return sentences{}.
			when(changes != nil, fmt.Sprintf("A piece that moves, and does not promote, changes its type: %s.",
				strings.Join(changes, ", "))).
			when(changes != nil && v.Promotion.Limit != [board.MaxKinds]int{},
				"It cannot move while its side has as many of the next type as promotion allows.")
	},
}

// Successor returns the kind that a kind becomes by moving, or NoKind.
func (v *Variant) Successor(kind board.Kind) board.Kind {
	return Option[[board.MaxKinds]board.Kind](v, "pieceSuccessors")[v.Pieces[kind].Base]
}
