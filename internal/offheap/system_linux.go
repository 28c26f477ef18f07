package offheap

import (
	"fmt"
	"math"
	"os"
	"strings"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"golang.org/x/sys/unix"
)

// programRoom is kept for everything but the block.
const programRoom = 48 << 20

// spareMemory is what the kernel could hand out now, within any limit of a container.
func spareMemory() uint64 {
	spare := uint64(math.MaxInt)
	info, _ := os.ReadFile("/proc/meminfo")
	_, figure, _ := strings.Cut(string(info), "MemAvailable:")
	var kibibytes uint64
	if _, err := fmt.Sscan(figure, &kibibytes); err == nil {
		spare = kibibytes << 10
	}
	if limit, err := memlimit.FromCgroup(); err == nil {
		var size, resident uint64
		usage, _ := os.ReadFile("/proc/self/statm")
		_, _ = fmt.Sscan(string(usage), &size, &resident)
		spare = min(spare, limit-min(limit, resident*uint64(os.Getpagesize())+programRoom))
	}
	return spare
}

// preferHugePages saves a TLB miss on nearly every random access. It is only advice.
func preferHugePages(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }
