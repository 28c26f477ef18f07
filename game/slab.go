package game

// A slab allocates a game's nodes or positions several at a time, which reading a
// file of games would otherwise spend much of its time on.
type slab[T any] struct {
	block *[slabSize]T
	used  int
}

const slabSize = 16

func (s *slab[T]) next() *T {
	if s.block == nil || s.used == slabSize {
		s.block, s.used = new([slabSize]T), 0
	}
	s.used++
	return &s.block[s.used-1]
}
