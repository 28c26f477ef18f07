package offheap

import (
	"math"
	"os"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"

	"github.com/mce/mce/internal/resident"
)

// programRoom is kept for everything but the block.
const programRoom = 48 << 20

// spareMemory is what the kernel could hand out now, within any limit of a container.
func spareMemory() uint64 {
	spare := uint64(math.MaxInt)
	if system, err := procfs.NewDefaultFS(); err == nil {
		if info, err := system.Meminfo(); err == nil && info.MemAvailableBytes != nil {
			spare = *info.MemAvailableBytes
		}
	}
	if limit, err := memlimit.FromCgroup(); err == nil {
		spare = min(spare, limit-min(limit, uint64(resident.Bytes(os.Getpid()))+programRoom))
	}
	return spare
}

// preferHugePages saves a TLB miss on nearly every random access. It is only advice.
func preferHugePages(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }
