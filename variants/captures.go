package variants

// Captures holds the rules that change what capturing means.
type Captures struct {
	// Forced makes a capture compulsory whenever one is legal.
	Forced bool
	// Explode removes the capturer too, and every piece but pawns next to it.
	Explode bool
}

var captureMechanism = mechanism{
	keys: [][]key{
		field("mustCapture", readBool, func(v *Variant) *bool { return &v.Captures.Forced }),
		field("blastOnCapture", readBool, func(v *Variant) *bool { return &v.Captures.Explode }),
	},
	finish: func(v *Variant) *keyError {
		if v.Captures.Explode && v.RoyalKinds()&^v.PseudoRoyalKinds() != 0 {
			return blame("blastOnCapture", "a royal king cannot explode: inherit from atomic, or make it a commoner with extinction keys")
		}
		return nil
	},
	describe: func(v *Variant) []string {
		return sentences{}.
			when(v.Captures.Forced, "Capturing is compulsory.").
			when(v.Captures.Explode, "A capture explodes: the capturer goes too, with every neighbouring piece but pawns. "+
				"Blowing up the enemy king outranks check, and kings that touch are not in check.")
	},
}
