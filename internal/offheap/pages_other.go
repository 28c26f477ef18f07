//go:build !linux

package offheap

import (
	"cmp"
	"math"

	"github.com/pbnjay/memory"
)

// spareMemory is all that is installed, since these systems page the rest out.
func spareMemory() uint64 { return cmp.Or(memory.TotalMemory(), math.MaxInt) }

func preferHugePages([]byte) {}
