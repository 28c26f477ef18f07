//go:build !unix && !windows

package match

import "syscall"

func ownGroup() *syscall.SysProcAttr { return nil }
