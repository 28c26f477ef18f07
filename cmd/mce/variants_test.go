package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/variants"
)

func variantsFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my.ini")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestVariantsAreListedByGroup(t *testing.T) {
	out, _, err := runMCE(t, "", "variants")
	require.NoError(t, err)
	assert.Regexp(t, `(?s)^Classic\n.*\nTactical\n.*  3check +8x8  give 3 checks; checkmate\n.*\nLarge Boards\n.*  grand +10x10 `, out)
}

func TestEveryPrintedDefinitionPlaysAsItsOriginal(t *testing.T) {
	for _, v := range variants.Builtin().All() {
		out, _, err := runMCE(t, "", "variants", v.Name)
		require.NoError(t, err)
		assert.Contains(t, out, "\nRules\n- The board has")
		_, definition, _ := strings.Cut(out, v.StartFEN+"\n\nDefinition, to copy into a variants file\n")
		copied, _, err := runMCE(t, "", "perft", "2", "--variant", "my-"+v.Name, "--variants-file", variantsFile(t, definition))
		require.NoError(t, err)
		original, _, err := runMCE(t, "", "perft", "2", "--variant", v.Name)
		require.NoError(t, err)
		assert.Equal(t, original, copied)
	}
}

func TestFaultyDefinitionsStopTheCommandOnlyIfNoneLoads(t *testing.T) {
	const faulty = "[bad:chess]\nstartFen = k6R/8/8/8/8/8/8/K7 w\n"
	const fault = "my.ini:2: [bad] startFen: Black cannot start in check from h8"
	out, diagnostics, err := runMCE(t, "", "variants", "--variants-file", variantsFile(t, faulty+"[good:gardner]"))
	require.NoError(t, err)
	assert.Contains(t, diagnostics, fault)
	assert.Regexp(t, `\nCustom\n  good +5x5  checkmate\n$`, out)

	_, _, err = runMCE(t, "", "variants", "--variants-file", variantsFile(t, faulty))
	require.ErrorContains(t, err, fault)
	_, _, err = runMCE(t, "", "variants", "atomik")
	require.ErrorContains(t, err, "did you mean atomic")
}

func TestTheManualsListOfVariantsIsCurrent(t *testing.T) {
	page, err := os.ReadFile("../../docs/variants.md")
	require.NoError(t, err)
	out, _, err := runMCE(t, "", "variants", "--markdown")
	require.NoError(t, err)
	assert.Equal(t, out, string(page), "run: go run ./cmd/mce variants --markdown > docs/variants.md")
}
