package wholefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func modeOf(t *testing.T, path string) fs.FileMode {
	t.Helper()
	info, err := os.Stat(path)
	require.NoError(t, err)
	return info.Mode()
}

func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		require.NoError(t, err)
		files[entry.Name()] = string(content)
	}
	return files
}

func TestModes(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("usual", nil, 0o666))
	require.NoError(t, Write("new", nil))
	assert.Equal(t, modeOf(t, "usual"), modeOf(t, "new"))

	for _, mode := range []fs.FileMode{0o600, 0o666} {
		require.NoError(t, os.Chmod("new", mode))
		before := modeOf(t, "new")
		require.NoError(t, Write("new", nil))
		assert.Equal(t, before, modeOf(t, "new"))
	}
}

func TestAFailureOrACheckLeavesNoTrace(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, Write("kept", []byte("old")))
	for _, path := range []string{"kept", "new"} {
		require.NoError(t, Check(path))
		require.EqualError(t, Stream(path, func(w io.Writer) error {
			_, err := io.WriteString(w, "half")
			return errors.Join(err, errors.New("no more"))
		}), path+" was not written: no more")
	}
	assert.Equal(t, map[string]string{"kept": "old"}, contents(t, "."))
}

func TestRefusals(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("locked", nil, 0o444))
	require.EqualError(t, Check("locked"), "locked cannot be written: it is read-only")
	require.EqualError(t, Check("."), ". cannot be written: it is not a regular file")
	require.ErrorIs(t, Check("missing/file"), fs.ErrNotExist)
}

func TestALinkIsFollowed(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, Write("target", []byte("old")))
	if err := os.Symlink("target", "link"); err != nil {
		t.Skip(err)
	}
	require.NoError(t, Write("link", []byte("new")))
	assert.Equal(t, map[string]string{"link": "new", "target": "new"}, contents(t, "."))
}
