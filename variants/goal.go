package variants

import (
	"fmt"

	"github.com/mce/mce/board"
)

// Goal wins the game for a side that brings pieces to a region.
type Goal struct {
	Region [2]Region
	// Kinds are the pieces that count, and Count how many must stand there.
	Kinds [2]board.KindSet
	Count int
	// Reply gives the opponent one move first.
	Reply bool
	// Safe counts only pieces that are not attacked. With Reply, those win at once.
	Safe bool
	// Blocked makes one piece enough if the region has no empty square.
	Blocked bool
}

var goalRule = rule{
	defaults: func(v *Variant) { v.Goal = Goal{Kinds: [2]board.KindSet{everyKind, everyKind}, Count: 1} },
	keys: [][]key{
		sided("flagRegion", readRegion, func(v *Variant) *[2]Region { return &v.Goal.Region }),
		sided("flagPiece", readKinds, func(v *Variant) *[2]board.KindSet { return &v.Goal.Kinds }),
		field("flagPieceCount", readNumber(1, board.MaxSquares), func(v *Variant) *int { return &v.Goal.Count }),
		field("flagMove", readBool, func(v *Variant) *bool { return &v.Goal.Reply }),
		field("flagPieceSafe", readBool, func(v *Variant) *bool { return &v.Goal.Safe }),
		field("flagPieceBlockedWin", readBool, func(v *Variant) *bool { return &v.Goal.Blocked }),
	},
	uses: func(v *Variant) {
		v.use("flagRegion", v.HasGoal(), forTwo&^BareKingsDraw)
		v.use("flagMove", v.Goal.Reply, everyTrait).needs(turnOrder)
	},
	describe: func(v *Variant) []string {
		return sentences{}.
			when(v.HasGoal(), fmt.Sprintf("Bringing %s wins.", v.goalWords())).
			when(v.HasGoal() && v.Goal.Safe && !v.Goal.Reply, "A piece there counts only while it is not attacked.").
			when(v.HasGoal() && v.Goal.Blocked, "One is enough if those squares are all occupied.").
			when(v.HasGoal() && v.Goal.Reply && !v.Goal.BlackCanTie(), "The opponent first gets one move to undo that.").
			when(v.HasGoal() && v.Goal.BlackCanTie(), "If Black arrives right after White, the game is drawn.")
	},
	wins: func(v *Variant) []string { return sentences{}.when(v.HasGoal(), "bring "+v.goalWords()) },
}

// BlackCanTie reports whether Black draws by arriving right after White, as only a king can.
func (g *Goal) BlackCanTie() bool { return g.Reply && g.Kinds[board.Black] == board.Kinds(board.King) }

// HasGoal reports whether either side can win by reaching a region.
func (v *Variant) HasGoal() bool {
	return !v.Goal.Region[board.White].emptyOn(v.Board) || !v.Goal.Region[board.Black].emptyOn(v.Board)
}

// HasObjective reports whether there is something to attack or defend: a royal piece, pieces that can die out, or a goal.
// Other games are won by the last move, by a row or by a count.
func (v *Variant) HasObjective() bool {
	return v.RoyalKinds() != 0 || v.EndsByExtinction() || v.HasGoal()
}

func (v *Variant) goalWords() string {
	var goals [2]string
	for c := range goals {
		if region := &v.Goal.Region[c]; !region.emptyOn(v.Board) {
			goals[c] = fmt.Sprintf("%d of its %ss to %s", v.Goal.Count, v.nameList(v.Goal.Kinds[c]), region.words(v.Board))
			if v.Goal.Count == 1 {
				goals[c] = fmt.Sprintf("one's %s to %s", v.nameList(v.Goal.Kinds[c]), region.words(v.Board))
			}
		}
	}
	return bySide(goals[board.White], goals[board.Black])
}
