//go:build !js

package eval

import (
	"embed"
	"io/fs"
	"path"
	"sync"

	"github.com/mce/mce/eval/nnue"
)

// The built-in networks are whole (.nn) or differences from a base (.nnd). A base plays its own
// variant unless that has another network.
//
//go:embed networks/*.nn* networks/bases/*.nn networks/bases/detailed/*.nn
var embedded embed.FS

var readEmbedded = embedded.ReadFile

// embeddedPaths gives the file for each fingerprint of rules.
var embeddedPaths = sync.OnceValue(func() map[uint64]string {
	paths := map[uint64]string{}
	for _, pattern := range []string{"networks/bases/*.nn", "networks/*.nnd", "networks/*.nn"} {
		for _, name := range must(fs.Glob(embedded, pattern)) {
			file := must(embedded.Open(name))
			if path.Ext(name) == ".nn" {
				paths[must(nnue.ReadLabel(file)).Fingerprint] = name
			} else if label, _, err := nnue.DifferenceFormat.ReadLabel(file); err == nil {
				paths[label.Fingerprint] = name
			}
		}
	}
	return paths
})

// EmbeddedFiles returns the built-in networks, and the file for each fingerprint, for a site to hold them.
func EmbeddedFiles() (fs.FS, map[uint64]string) { return embedded, embeddedPaths() }

// must is for the built-in files, all of which a test reads.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
