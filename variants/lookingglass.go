package variants

import "fmt"

var lookingGlassRule = rule{
	keys: [][]key{optionField("lookingGlass", readBool, func(v *Variant) *bool { return &v.Board.Split })},
	uses: func(v *Variant) {
		v.useOption("lookingGlass", dynamic&^(safeMoves|PlainExchanges|TellingExchanges|BareKingsDraw|AnyPlayers)).
			claims(theEdges).needs(secondLeg, endOfMove, waysToCastle)
	},
	finish: func(v *Variant) *keyError {
		for rank := 0; v.Board.Split && rank < v.Board.Ranks; rank++ {
			if v.Board.Files%2 == 0 || v.TerrainAt(v.Board.Square(v.Board.Files/2, rank)) != Void {
				return blame("lookingGlass", "it needs two boards side by side, with one file of voidRegion between them")
			}
		}
		return nil
	},
	describe: func(v *Variant) []string {
		return sentences{}.when(v.Board.Split, fmt.Sprintf("The %c-file parts two boards. A piece that moves passes to the "+
			"same square of the other board, which must be empty. The move must be legal on its own board too.",
			'a'+v.Board.Files/2))
	},
}
