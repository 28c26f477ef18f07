package engine

import "fmt"

// loadTablebases sets SyzygyPath. Clients name folders that do not exist by default, so
// nothing about it is an error.
func (e *Engine) loadTablebases(paths string) (note string, _ error) {
	files, pieces, faults := e.searcher.SetTablebases(paths)
	if faults != nil {
		note = faults.Error() + "\n"
	}
	switch {
	case files > 0:
		note += fmt.Sprintf("SyzygyPath: %d files, for up to %d pieces", files, pieces)
	case paths != "":
		note += "SyzygyPath: playing without tablebases"
	}
	return note, nil
}
