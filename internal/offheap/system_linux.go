package offheap

import (
	"math"

	"golang.org/x/sys/unix"
)

// installedMemory matters because Linux may promise more than it has, and kill the
// process when the pages are touched.
func installedMemory() uint64 {
	var info unix.Sysinfo_t
	if unix.Sysinfo(&info) != nil {
		return math.MaxUint64
	}
	return uint64(info.Totalram) * uint64(info.Unit) //nolint:unconvert // The field has 32 bits on some architectures.
}

// preferHugePages saves a TLB miss on nearly every random access. It is only advice.
func preferHugePages(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }
