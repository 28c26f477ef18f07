//go:build !linux

package offheap

import "math"

// installedMemory leaves it to the mapping to fail.
func installedMemory() uint64 { return math.MaxUint64 }

func preferHugePages([]byte) {}
