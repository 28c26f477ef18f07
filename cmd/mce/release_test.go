package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/core"
	"github.com/mce/mce/perft"
	"github.com/mce/mce/protocol/clienttest"
	"github.com/mce/mce/uci"
	"github.com/mce/mce/variants"
)

// released holds files that the first release wrote, and what it printed for them.
const released = "testdata/release/"

// ownOrda is a user's variant whose name a built-in one has since got.
const ownOrda = " --variant orda --variants-file " + released + "variants.ini"

func TestTheReleasesVariantFilesPlayAsTheyDid(t *testing.T) {
	catalog, err := variants.Builtin().LoadFiles(released + "variants.ini")
	require.NoError(t, err)
	rows := strings.Split(strings.TrimSpace(contentOf(t, released+"perft.txt")), "\n")
	require.Len(t, catalog.Added(variants.Builtin()), len(rows))
	for _, row := range rows {
		fields := strings.Fields(row)
		v, err := catalog.Find(fields[0])
		require.NoError(t, err)
		pos, err := core.New(v, v.StartFEN)
		require.NoError(t, err)
		depth, err := strconv.Atoi(fields[1])
		require.NoError(t, err)
		count, err := perft.Count(t.Context(), pos, depth)
		require.NoError(t, err)
		assert.Equal(t, fields[2], strconv.FormatUint(count, 10), v.Name)
	}
}

func TestTheReleasesGamesAndBooksOpenWhole(t *testing.T) {
	for printed, command := range map[string]string{
		"games.txt":      "pgn check " + released + "games.pgn",
		"crazyhouse.txt": "book show --tree --variant crazyhouse " + released + "crazyhouse.book",
		"bin.txt":        "book show --tree " + released + "chess.bin",
		"json.txt":       "book show --tree " + released + "chess.json",
	} {
		assert.Equal(t, contentOf(t, released+printed), outputOf(t, "", command), command)
	}
}

func TestTheReleasesNetworkScoresAsItDid(t *testing.T) {
	c := clienttest.Start(t, uci.Serve).Send("setoption name VariantPath value "+released+"variants.ini",
		"setoption name UCI_Variant value orda", "setoption name EvalFile value "+released+"run/candidate.nn")
	for fen, want := range map[string]string{
		"rnbqk/ppppp/5/PPPPP/RNBQK w": "+0.21", "4k/ppppp/5/PPPPP/RNBQK w": "+29.14", "rnbqk/ppppp/5/PPPPP/R3K w": "-21.58",
	} {
		assert.Regexp(t, `^\s*\`+want+` .*candidate\.nn`, c.Send("position fen "+fen, "eval").Next("Final evaluation"))
	}
}

func TestTheReleasesTrainingRunGoesOn(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "run")
	require.NoError(t, os.CopyFS(dir, os.DirFS(released+"run")))
	// The release counted 827, since it left out the positions with a forced result.
	assert.Equal(t, 957, strings.Count(outputOf(t, "", "train positions --dir "+dir+ownOrda), "\n"))
	assert.Contains(t, outputOf(t, "", "train --for 100ms --threads 1 --pairs 1 --dir "+dir+ownOrda), "Round 2: ")
	assert.Contains(t, contentOf(t, filepath.Join(dir, "state.json")), `"HeldOut": 0.027139425209344255`, "the first round is kept")
}
