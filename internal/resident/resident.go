// Package resident tells how much memory a process has in use.
package resident

import "github.com/prometheus/procfs"

// Bytes returns the resident memory of a process, or 0 on a system other than Linux.
func Bytes(pid int) int64 {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return 0
	}
	stat, _ := process.Stat() // A process that has ended holds nothing.
	return int64(stat.ResidentMemory())
}
