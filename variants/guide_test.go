package variants_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheGuidesCodeIsThatOfExamplesWhichRun(t *testing.T) {
	squeezed := func(path string) string {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		return strings.Join(strings.Fields(string(text)), " ")
	}
	examples := squeezed("example_test.go") + squeezed("../examples/hunt/main.go")
	blocks := regexp.MustCompile("```go (.*?) ```").FindAllStringSubmatch(squeezed("../docs/modding.md"), -1)
	require.NotEmpty(t, blocks)
	for _, block := range blocks {
		assert.Contains(t, examples, block[1])
	}
}
