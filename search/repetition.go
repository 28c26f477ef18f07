package search

import "slices"

// repeated scores a position that has stood before, if that settles it.
func (w *worker) repeated(ply int) (score int, over bool) {
	s, horizon := w.state, w.profile.repetitionHorizon
	if len(w.wornOut) > 0 {
		if _, found := slices.BinarySearch(w.wornOut, s.Key); found {
			horizon = len(s.History)
		}
	}
	before, latest := s.Repetitions(horizon)
	switch {
	case before == 0:
		return 0, false
	case before+1 >= w.profile.repetitions:
		return w.outcomeScore(w.rules.RepetitionClaim(w.pos, w.profile.repetitions), ply), true
	case latest < ply:
		// What can be repeated once inside the search can be repeated again. The side at fault can still vary, so this is no forced result.
		return max(-unforcedWin, min(unforcedWin, w.outcomeScore(w.rules.Repeated(w.pos, latest), ply))), true
	}
	return 0, false
}

// findWornOut looks through the whole game once, so that the nodes need not look past the horizon.
func (w *worker) findWornOut() {
	s, needed := w.state, max(1, w.profile.repetitions-1)
	window := min(int(s.Reversible), len(s.History))
	if w.wornOut = w.wornOut[:0]; w.profile.repetitions == 0 || window < needed {
		return
	}
	keys := w.wornOut
	keys = append(keys, s.Key)
	for i := len(s.History) - window; i < len(s.History); i++ {
		keys = append(keys, s.History[i].Key)
	}
	slices.Sort(keys)
	// The keys that are kept overwrite those that have been passed.
	w.wornOut = keys[:0]
	for i, key := range keys[:len(keys)-needed+1] {
		if key == keys[i+needed-1] {
			w.wornOut = append(w.wornOut, key)
		}
	}
}
