package xboard

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/engine"
	"github.com/mce/mce/variants"
)

func TestBookListing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "book.json")
	require.NoError(t, os.WriteFile(path, []byte(`{"4k3/8/8/8/8/8/8/4K2R w K -": ["e1h1", "h1h7", "h1h7", "h1h7"]}`), 0o600))
	const known = "setboard 4k3/8/8/8/8/8/8/4K2R w K - 0 1\n"
	for commands, want := range map[string]string{
		known:                         `^ e1g1 25.0%\n h1h7 75.0%\n\n$`,
		known + "usermove h1h2\n":     `^ No book moves\n\n$`,
		known + "setboard nonsense\n": `\n No book moves\n\n$`,
		"variant grand\n":             `(^|\n)( [a-j]\d[a-j]\d [\d.]+%\n)+\n$`,
	} {
		e, err := engine.New(variants.Builtin())
		require.NoError(t, err)
		var out strings.Builder
		Serve(e, strings.NewReader("option BookFile="+path+"\nforce\n"+commands+"bk\n"), &out)
		assert.Regexp(t, want, out.String())
	}
}
