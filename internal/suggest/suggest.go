// Package suggest finds what a mistyped name may have meant.
package suggest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	mostSuggestions = 3
	longestName     = 80
)

// Nearest returns the tail of an error message, such as "; did you mean atomic?",
// or nothing if no known name comes close.
func Nearest(name string, known []string) string {
	if len(name) > longestName {
		return ""
	}
	name = strings.ToLower(name)
	tolerance := max(2, len(name)/3)
	distance := map[string]int{}
	var near []string
	for _, candidate := range known {
		lower := strings.ToLower(candidate)
		d := levenshtein.ComputeDistance(name, lower)
		if len(name) >= 3 && strings.Contains(lower, name) {
			d = min(d, tolerance)
		}
		if d <= tolerance && !slices.ContainsFunc(near, func(n string) bool { return strings.EqualFold(n, candidate) }) {
			distance[candidate], near = d, append(near, candidate)
		}
	}
	if near == nil {
		return ""
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distance[a], distance[b]) })
	return "; did you mean " + strings.Join(near[:min(len(near), mostSuggestions)], ", ") + "?"
}
