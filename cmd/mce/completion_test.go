package main

import (
	"os"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheShellIsOfferedVariants(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("mine.ini", []byte("[crazier:crazyhouse]\n"), 0o600))
	for _, command := range []string{"perft --variant", "train fit --variant", "soak --variants", "variants"} {
		assert.Contains(t, outputOf(t, "", "__complete --variants-file mine.ini "+command+" cra"), "\ncrazier\n", command)
	}
	assert.Contains(t, outputOf(t, "", "completion bash"), "__start_mce")
}

func TestEveryCommandTeachesByExample(t *testing.T) {
	var check func(*cobra.Command)
	check = func(cmd *cobra.Command) {
		assert.Contains(t, cmd.Example, cmd.CommandPath())
		for _, child := range cmd.Commands() {
			check(child)
		}
	}
	check(newRoot())
}
