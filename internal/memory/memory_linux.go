package memory

import (
	"math"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/prometheus/procfs"
)

// programRoom is kept below any cap, for all the small things that nobody asks about.
const programRoom = 48 << 20

// spare is what the kernel could hand out now, within the caps of a container and of ulimit.
func spare() uint64 {
	room := uint64(math.MaxInt)
	if system, err := procfs.NewDefaultFS(); err == nil {
		if info, err := system.Meminfo(); err == nil && info.MemAvailableBytes != nil {
			room = *info.MemAvailableBytes
		}
	}
	self, err := procfs.Self()
	if err != nil {
		return room
	}
	used, _ := self.NewStatus() // If it is not known, the caps count in full.
	within := func(limit, used uint64) { room = min(room, limit-min(limit, used+programRoom)) }
	if limit, err := memlimit.FromCgroup(); err == nil {
		within(limit, used.VmRSS)
	}
	if limits, err := self.Limits(); err == nil {
		within(limits.DataSize, used.VmData)
		within(limits.AddressSpace, used.VmSize)
	}
	return room
}

// Resident returns the bytes that a process has in use, or 0 on a system other than Linux.
func Resident(pid int) int64 {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return 0
	}
	stat, _ := process.Stat() // A process that has ended holds nothing.
	return int64(stat.ResidentMemory())
}
