package dungeon

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
)

// Budget is the most points that an army may cost.
const Budget = 80

// Army gives, for each unit's name, the squares that it is deployed on: {"Kobold": "c2 d2"}.
type Army map[string]string

// The ready armies, in turn order.
var (
	CompactArmies = []Army{
		{"Salamander": "c1", "Demonics": "d1", "Red Dragon": "e1", "Kobold": "c2 d2 e2 h2"},
		{"Warlord": "f10", "Shaman": "g10", "Troll": "h10", "Ogre": "i10", "Goblin": "b9 f9 g9"},
	}
	TwoPlayerArmies = []Army{
		{"Knight": "b1", "Princess": "c1", "Stronghold": "d1", "Wizard": "e1", "Archer": "f1", "Hero": "c2 d2"},
		{"Wraith": "c20", "Tomb": "d20", "Vampire": "e20", "Warlock": "f20", "Skeleton": "a19 b19 c19 d19 e19 f19 g19 h19"},
	}
	FourPlayerArmies = []Army{
		{"Knight": "h1", "Princess": "i1", "Stronghold": "j1", "Wizard": "k1", "Archer": "l1", "Hero": "i2 j2"},
		{"Wraith": "a9", "Tomb": "a10", "Vampire": "a11", "Warlock": "a12", "Skeleton": "b7 b8 b9 b10 b11 b12 b13 b14"},
		{"Fire Elemental": "i20", "Iron Golem": "j20", "Demonics": "k20", "Red Dragon": "l20", "Kobold": "j19"},
		{"Warlord": "t9", "Shaman": "t10", "Orc": "t11", "Troll": "t12", "Goblin": "s9 s10 s11"},
	}
)

// faction returns the army's faction, or the rule of drafting that it breaks.
func (a Army) faction() (faction string, err error) {
	var cost int
	var counts [King + 1]int
	for _, name := range slices.Sorted(maps.Keys(a)) {
		unit, known := FindUnit(name)
		switch {
		case !known:
			return "", fmt.Errorf("there is no unit %q", name)
		case faction != "" && faction != unit.Faction:
			return "", fmt.Errorf("it mixes %s and %s", faction, unit.Faction)
		}
		number := len(strings.Fields(a[name]))
		faction, cost, counts[unit.Role] = unit.Faction, cost+number*unit.Cost, counts[unit.Role]+number
	}
	switch {
	case cost > Budget:
		return "", fmt.Errorf("it costs %d points, more than %d", cost, Budget)
	case counts[King] != 1:
		return "", fmt.Errorf("it has %d kings, not one", counts[King])
	case counts[Pawn] == 0:
		return "", errors.New("it has no pawn")
	}
	return faction, nil
}

// place checks the armies and puts them on an empty board.
func (m *Map) place(v *variants.Variant, start *board.Setup, armies []Army) error {
	if len(armies) != len(m.Zones) {
		return fmt.Errorf("the map is for %d armies, not %d", len(m.Zones), len(armies))
	}
	clear(start.Board)
	var factions []string
	for i, army := range armies {
		faction, err := army.faction()
		if err == nil && slices.Contains(factions, faction) {
			err = fmt.Errorf("another player has the %s", faction)
		}
		if factions = append(factions, faction); err == nil {
			err = army.deploy(v, start, board.Color(i), m.Zones[i])
		}
		if err != nil {
			return fmt.Errorf("%v's army: %w", board.Color(i), err)
		}
	}
	return nil
}

func (a Army) deploy(v *variants.Variant, start *board.Setup, owner board.Color, zoneText string) error {
	zone, err := variants.ParseRegion(zoneText)
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(a)) {
		for square := range strings.FieldsSeq(a[name]) {
			switch sq, rest := v.Board.CutSquare(square); {
			case sq == board.NoSquare || rest != "" || !zone.Has(v.Board, sq) || !v.IsGround(sq):
				return fmt.Errorf("%s is not floor in the zone %s", square, zoneText)
			case start.Board[sq] != board.NoPiece:
				return fmt.Errorf("two units stand on %s", square)
			default:
				start.Board[sq] = v.Piece(owner, name)
			}
		}
	}
	return nil
}
