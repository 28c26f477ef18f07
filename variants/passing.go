package variants

import "github.com/mce/mce/board"

// Passing says which side may pass. Two passes in a row end the game.
type Passing struct {
	// AtWill allows it whenever the side is not in check, and WhenStuck only for want of another move.
	AtWill, WhenStuck [2]bool
}

// Allowed reports whether either side can ever pass.
func (p *Passing) Allowed() bool { return *p != Passing{} }

var passMechanism = mechanism{
	keys: [][]key{
		sided("pass", readBool, func(v *Variant) *[2]bool { return &v.Passing.AtWill }),
		sided("passOnStalemate", readBool, func(v *Variant) *[2]bool { return &v.Passing.WhenStuck }),
	},
	speciality: passKey,
	finish: func(v *Variant) *keyError {
		return clash(usedKey{passKey(v), v.Passing.Allowed()}, "a pass places no wall; see wallOrMove", usedKey{"wallingRule", v.Walling.Rule != NoWalls})
	},
	describe: func(v *Variant) []string {
		rules := &v.Passing
		return sentences{}.
			when(rules.AtWill != [2]bool{}, whichSide(rules.AtWill)+" may pass, unless it is in check.").
			when(rules.WhenStuck != [2]bool{}, whichSide(rules.WhenStuck)+" passes when it has pieces but no move.").
			when(rules.Allowed(), "Two passes in a row draw.")
	},
}

func passKey(v *Variant) string {
	return firstInUse(usedKey{"pass", v.Passing.AtWill != [2]bool{}}, usedKey{"passOnStalemate", v.Passing.Allowed()})
}

func whichSide(sides [2]bool) string {
	switch {
	case !sides[board.Black]:
		return "White"
	case !sides[board.White]:
		return "Black"
	}
	return "A side"
}
