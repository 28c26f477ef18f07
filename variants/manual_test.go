package variants

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func manualPage(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../docs/writing-variants.md")
	require.NoError(t, err)
	return string(page)
}

func TestTheManualsExamplesLoad(t *testing.T) {
	examples := regexp.MustCompile("(?s)```ini\n(.*?)```").FindAllStringSubmatch(manualPage(t), -1)
	require.NotEmpty(t, examples)
	for _, example := range examples {
		loadLast(t, example[1])
	}
}

func TestTheManualNamesEveryKey(t *testing.T) {
	page := manualPage(t)
	side := regexp.MustCompile(`(White|Black)$`)
	for _, name := range keyNames() {
		if !strings.HasPrefix(name, "customPiece") && !strings.HasPrefix(name, "mobilityRegion") {
			assert.True(t, strings.Contains(page, "`"+name+"`") || strings.Contains(page, "`"+side.ReplaceAllString(name, "")+"`±"), name)
		}
	}
	for _, named := range namedTypes {
		if named.betza != "" {
			require.Contains(t, page, "`"+named.name+"` "+named.betza+" ")
		}
	}
	assert.Contains(t, page, "`customPiece1` to `"+namedTypes[len(namedTypes)-2].name+"`")
}
