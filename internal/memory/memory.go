// Package memory tells how much memory is in use and how much more can be had.
package memory

import "fmt"

// CheckRoom returns an error unless the process can take so many more bytes, once it has
// given back some. Go cannot go on from an allocation that fails, and a system may promise
// more than it has, and kill the process when the pages are touched.
func CheckRoom(wanted, givenBack uint64) error {
	if room := spare() + givenBack; wanted > room {
		return fmt.Errorf("the machine can spare %d MiB", room>>20)
	}
	return nil
}
