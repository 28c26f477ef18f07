// Command gryphon is an engine that also plays the two games of gryphon.ini: one with a bent
// rider, and one on fourteen files and ranks. Load it into a GUI as you would mce-uci.
package main

import (
	_ "embed"
	"log"
	"os"
	"strings"

	"github.com/mce/mce/protocol"
	"github.com/mce/mce/variants"
)

//go:embed gryphon.ini
var definitions string

func load() (*variants.Catalog, error) {
	return variants.Builtin().Load("gryphon.ini", strings.NewReader(definitions))
}

func main() {
	catalog, err := load()
	if err == nil {
		err = protocol.Serve(catalog, os.Stdin, os.Stdout)
	}
	if err != nil {
		log.Fatal(err)
	}
}
