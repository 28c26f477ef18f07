package variants

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// usersGroup holds the variants that name no group.
const usersGroup = "Custom"

var labelMechanism = mechanism{
	keys: [][]key{
		field("alias", readNames, func(v *Variant) *[]string { return &v.Aliases }),
		field("group", readText, func(v *Variant) *string { return &v.Group }),
		field("about", readText, func(v *Variant) *string { return &v.About }),
		// Fairy-Stockfish's hints for GUIs have no effect on play. We work out our own.
		action("pieceToCharTable", readText, func(*Variant, string) {}),
		action("pocketSize", readText, func(*Variant, string) {}),
		action("variantTemplate", readText, func(*Variant, string) {}),
	},
}

var namePattern = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.+-]*$`)

const (
	maxNameLength = 64
	maxAliases    = 8
)

// checkName keeps names to what both protocols can carry as one word.
func checkName(name string) error {
	if len(name) > maxNameLength || !namePattern.MatchString(name) {
		return fmt.Errorf("%.80q is not a name: use up to %d letters, digits and _ . + -", name, maxNameLength)
	}
	if slices.Contains([]string{"name", "type", "default", "min", "max", "var", "value"}, name) {
		return fmt.Errorf("%q cannot be a name: UCI clients cut option lines at that word", name)
	}
	return nil
}

func readNames(_ *Variant, value string) ([]string, error) {
	names := strings.Fields(value)
	if len(names) > maxAliases {
		return nil, fmt.Errorf("more than %d aliases", maxAliases)
	}
	for _, name := range names {
		if err := checkName(name); err != nil {
			return nil, err
		}
	}
	return names, nil
}
