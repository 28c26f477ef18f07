//go:build !linux

package memory

import (
	"cmp"
	"math"

	installed "github.com/pbnjay/memory"
)

// spare is all that is installed, since these systems page the rest out.
func spare() uint64 { return cmp.Or(installed.TotalMemory(), math.MaxInt) }

// Resident returns the bytes that a process has in use, or 0 on a system other than Linux.
func Resident(int) int64 { return 0 }
