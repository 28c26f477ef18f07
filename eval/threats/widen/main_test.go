package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheCopiesAreCurrent(t *testing.T) {
	for _, name := range []string{"../sets", "../details"} {
		source, err := os.ReadFile(name + ".go")
		require.NoError(t, err)
		want, err := widen(source)
		require.NoError(t, err)
		got, err := os.ReadFile(name + "_wide.go")
		require.NoError(t, err)
		require.Equal(t, string(want), string(got), "run go generate ./eval/threats")
	}
}
