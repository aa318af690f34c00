package grow

// Slab hands out zeroed elements from chunks, which start small so that little use stays cheap.
// The zero Slab is ready.
type Slab[T any] struct {
	chunks [][]T
	begun  int // how many chunks have been taken from since Reset
	free   []T // what is left of the last of those
}

// Take returns n elements, with no room beyond them.
func (s *Slab[T]) Take(n int) []T {
	if n > len(s.free) {
		s.beginChunk(n)
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

// One returns a single element.
func (s *Slab[T]) One() *T { return &s.Take(1)[0] }

// Clone returns a copy of a list.
func (s *Slab[T]) Clone(list []T) []T {
	kept := s.Take(len(list))
	copy(kept, list)
	return kept
}

// Reset takes back all that was handed out.
func (s *Slab[T]) Reset() { s.begun, s.free = 0, nil }

func (s *Slab[T]) beginChunk(n int) {
	const smallest, doublings = 16, 6
	if s.begun == len(s.chunks) {
		s.chunks = append(s.chunks, nil)
	}
	size, chunk := max(n, smallest<<min(s.begun, doublings)), &s.chunks[s.begun]
	if size > cap(*chunk) {
		// A large request is apt to come again, and a little larger.
		*chunk = make([]T, size, max(size, n+n/2))
	} else {
		*chunk = (*chunk)[:size]
		clear(*chunk)
	}
	s.begun, s.free = s.begun+1, *chunk
}
