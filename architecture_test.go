package mce_test

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/mce/mce/"

func goList(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("go", append([]string{"list"}, args...)...).Output()
	require.NoError(t, err)
	return string(out)
}

// layers gives each package its row in the table of docs/architecture.md.
func layers(t *testing.T) map[string]int {
	t.Helper()
	page, err := os.ReadFile("docs/architecture.md")
	require.NoError(t, err)
	rows := map[string]int{}
	for i, row := range regexp.MustCompile("(?m)^\\| `[^|]*").FindAllString(string(page), -1) {
		for _, name := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(row, -1) {
			rows[module+name[1]] = i
		}
	}
	return rows
}

func TestImportsPointDownTheTable(t *testing.T) {
	rows := layers(t)
	for line := range strings.Lines(goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")) {
		names := strings.Fields(line)
		for _, imported := range names[1:] {
			if !strings.HasPrefix(imported, module) {
				continue
			}
			require.Contains(t, rows, imported)
			assert.Less(t, rows[names[0]], rows[imported], "%s imports %s", names[0], imported)
		}
	}
}

func TestTheEngineLinksNoTools(t *testing.T) {
	linked := strings.Fields(goList(t, "-deps", "./cmd/mce-uci"))
	for _, name := range []string{"eco", "internal/train", "internal/match", "internal/mcp", "render", "web"} {
		assert.NotContains(t, linked, module+name)
	}
}
