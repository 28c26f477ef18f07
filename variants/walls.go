package variants

import (
	"fmt"

	"github.com/mce/mce/board"
)

// WallRule says where the wall goes that ends a move.
type WallRule uint8

const (
	// NoWalls places none.
	NoWalls WallRule = iota
	// DuckWall takes the one wall to another empty square.
	DuckWall
	// ArrowWall goes where the piece that moved could move next.
	ArrowWall
	// PastWall goes on the square that was left.
	PastWall
	// StaticWall goes on any empty square.
	StaticWall
	// EdgeWall goes on the board's rim, or orthogonally next to a wall.
	EdgeWall
)

// Walling makes placing a wall the second step of a move.
type Walling struct {
	Rule WallRule
	// Region is where each side may place one.
	Region [2]Region
	// OrMove places a wall only after a pass, so that a side does one or the other.
	OrMove bool
}

// IsDuck reports whether there is one wall, which moves.
func (w *Walling) IsDuck() bool { return w.Rule == DuckWall }

var wallMechanism = mechanism{
	defaults: func(v *Variant) { v.Walling.Region = [2]Region{everywhere(), everywhere()} },
	keys: [][]key{
		field("wallingRule", readChoice[WallRule]("none", "duck", "arrow", "past", "static", "edge"), func(v *Variant) *WallRule { return &v.Walling.Rule }),
		// Here alone, Fairy-Stockfish lets the key for both sides win.
		field("wallingRegionWhite", readRegion, func(v *Variant) *Region { return &v.Walling.Region[board.White] }),
		field("wallingRegionBlack", readRegion, func(v *Variant) *Region { return &v.Walling.Region[board.Black] }),
		action("wallingRegion", readRegion, func(v *Variant, r Region) { v.Walling.Region = [2]Region{r, r} }),
		field("wallOrMove", readBool, func(v *Variant) *bool { return &v.Walling.OrMove }),
	},
	speciality: func(v *Variant) string { return firstInUse(usedKey{"wallingRule", v.Walling.Rule != NoWalls}) },
	finish:     finishWalls,
	describe:   describeWalls,
}

func finishWalls(v *Variant) *keyError {
	rule := v.Walling.Rule
	if v.Walling.OrMove && rule != DuckWall && rule != StaticWall && rule != EdgeWall {
		return blame("wallOrMove", "it needs a wall that goes without a move: wallingRule = duck, static or edge")
	}
	if err := clash(usedKey{"wallingRule", v.Walling.IsDuck() && v.Captures.Petrifies()}, "there would be several ducks", usedKey{"petrifyOnCaptureTypes", true}); err != nil {
		return err
	}
	return clash(usedKey{"wallingRule", rule != NoWalls}, "a move's first step would have to know its second",
		usedKey{"checking", !v.Royalty.ChecksAllowed}, usedKey{"sittuyinPromotion", v.Promotion.Sittuyin},
		usedKey{"countingRule", v.Endings.Counting != NoCounting}, usedKey{"shatarMateRule", v.Endings.ShatarMate})
}

// NeedsWall reports whether a wall must follow the step m.
func (v *Variant) NeedsWall(m board.Move) bool {
	return v.Walling.Rule != NoWalls && m.Type() != board.PlaceWall && (!v.Walling.OrMove || m.Type() == board.Pass)
}

func describeWalls(v *Variant) []string {
	rules := &v.Walling
	if rules.Rule == NoWalls {
		return nil
	}
	when := "Every move ends by"
	if rules.OrMove {
		when = "In place of a move, a side may spend its turn"
	}
	what := [...]string{
		DuckWall:   "taking the duck (*) to another empty square",
		ArrowWall:  "placing a wall (*) where the piece could move next",
		PastWall:   "placing a wall (*) on the square that was left",
		StaticWall: "placing a wall (*) on an empty square",
		EdgeWall:   "placing a wall (*) on the rim or orthogonally next to a wall",
	}
	return sentences{fmt.Sprintf("%s %s. It blocks and cannot be captured.", when, what[rules.Rule])}.
		when(rules.Region != [2]Region{everywhere(), everywhere()}, fmt.Sprintf("It goes only on %s.", v.regionWords(&rules.Region)))
}
