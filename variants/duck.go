package variants

var duckMechanism = mechanism{
	keys: [][]key{
		action("wallingRule", readChoice[uint8]("none", "duck"), func(v *Variant, rule uint8) { v.Duck = rule == 1 }),
	},
	finish: func(v *Variant) *keyError {
		if v.Duck && v.RoyalKinds() != 0 {
			return blame("wallingRule", "the duck cannot be combined with check: make the king a commoner, as duck does")
		}
		return nil
	},
	describe: func(v *Variant) []string {
		return sentences{}.when(v.Duck, "Every move ends by taking the duck (*) to another empty square. It blocks and cannot be captured.")
	},
}
