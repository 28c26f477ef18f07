package memory

import (
	"os"
	"testing"

	"github.com/prometheus/procfs"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

func TestRoomEndsAtACap(t *testing.T) {
	self, err := procfs.Self()
	require.NoError(t, err)
	used, err := self.NewStatus()
	require.NoError(t, err)
	var before unix.Rlimit
	require.NoError(t, unix.Getrlimit(unix.RLIMIT_DATA, &before))
	require.NoError(t, unix.Setrlimit(unix.RLIMIT_DATA, &unix.Rlimit{Cur: used.VmData + 256<<20, Max: before.Max}))
	defer func() { assert.NoError(t, unix.Setrlimit(unix.RLIMIT_DATA, &before)) }()

	require.NoError(t, CheckRoom(32<<20, 0))
	require.ErrorContains(t, CheckRoom(256<<20, 0), "the machine can spare")
	assert.NoError(t, CheckRoom(256<<20, 224<<20))
}

func TestResident(t *testing.T) {
	assert.Greater(t, Resident(os.Getpid()), int64(1<<20))
	assert.Zero(t, Resident(-1))
}
