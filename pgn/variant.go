package pgn

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mce/mce/variants"
)

// otherSpellings holds what servers and GUIs call variants that have no such alias here.
var otherSpellings = map[string]string{
	"fromposition": "chess", "fischerrandom": "fischerandom", "fischerrandomchess": "fischerandom",
	"wild/fr": "fischerandom", "frc": "fischerandom", "960": "fischerandom",
	"zh": "crazyhouse", "koth": "kingofthehill",
}

var dropSeparators = strings.NewReplacer(" ", "", "-", "", "_", "")

// plainSpelling turns a tag such as "King of the Hill" into a variant's name.
func plainSpelling(tag string) string {
	name := strings.ToLower(dropSeparators.Replace(tag))
	return cmp.Or(otherSpellings[name], name)
}

// findVariant returns the variant that a Variant tag names.
func findVariant(catalog *variants.Catalog, tag string) (*variants.Variant, error) {
	if tag = strings.TrimSpace(tag); tag == "" || tag == "?" {
		return variants.Chess(), nil
	}
	v, err := catalog.Find(tag)
	if err != nil {
		if respelt, err := catalog.Find(plainSpelling(tag)); err == nil {
			return respelt, nil
		}
	}
	return v, err
}

// variantTag returns what to write for v: the game's own tag if that names it, and
// nothing for chess.
func variantTag(v *variants.Variant, own string) string {
	// A built-in wins over a user's variant of much the same name.
	named, err := findVariant(variants.Builtin(), own)
	isOwn := func(name string) bool { return strings.EqualFold(name, own) }
	switch {
	case named == v, err != nil && (isOwn(v.Name) || slices.ContainsFunc(v.Aliases, isOwn)):
		return own
	case v == variants.Chess():
		return ""
	}
	return v.Name
}
