package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/protocol"
	"github.com/mce/mce/variants"
)

func TestAUnicornWinsTheHuntOverUCI(t *testing.T) {
	catalog, err := variants.Builtin().Define(hunt)
	require.NoError(t, err)
	const position = "position fen 4k3/8/3p4/4p3/3U4/8/8/4K3 w - - 0 9 white=2"
	var out strings.Builder
	require.NoError(t, protocol.Serve(catalog, strings.NewReader("uci\nsetoption name UCI_Variant value hunt\n"+
		position+" moves d4e5\nd\n"+position+"\ngo depth 1\n"), &out))
	for _, want := range []string{"var hunt", "0 9 white=3", "Result: 1-0", "score mate 1", "bestmove d4e5"} {
		assert.Contains(t, out.String(), want)
	}
}
