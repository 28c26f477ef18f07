package main

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/internal/clienttest"
)

func output(t *testing.T, input string, args ...string) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, run(args, strings.NewReader(input), &out, io.Discard))
	return out.String()
}

func TestFirstLinePicksTheProtocol(t *testing.T) {
	for input, want := range map[string]string{
		"":                        "^$",
		"uci":                     "(?s)^id name .*\nuciok\n$",
		"isready\n":               "^readyok\n$",
		"\r\n xboard\r\nping 1\n": "^pong 1\n$",
		"protover 2\n":            "done=1\n$",
	} {
		assert.Regexp(t, want, output(t, input))
	}
}

func TestAnswersComeWhileTheInputIsOpen(t *testing.T) {
	assert.Equal(t, "1", clienttest.Start(t, serve).Send("xboard").Send("ping 1").Next("pong "))
	assert.Contains(t, clienttest.Start(t, serve).Send("uci").Until("uciok"), "uciok")
}

func TestArguments(t *testing.T) {
	path := clienttest.VariantsFile(t, "[slow:chess]\ndoubleStep = false\n")
	assert.Contains(t, output(t, "go perft 1", "--VariantPath="+path, "--UCI_Variant=slow"), "Nodes searched: 12\n")
	assert.Equal(t, usage, output(t, "", "--help"))
	for arg, want := range map[string]string{"--Hash=0": "Hash", "--Nothing=1": "unknown option", "play": "unknown argument"} {
		assert.ErrorContains(t, run([]string{arg}, nil, io.Discard, io.Discard), want)
	}
}
