package grow

import "sync"

// Spares keeps working storage from one use to the next: making it takes as long as compiling a small kernel.
type Spares[S any] struct{ pool sync.Pool }

// Take returns a state that has served before, or a zero one.
func (s *Spares[S]) Take() *S {
	if state, ok := s.pool.Get().(*S); ok {
		return state
	}
	return new(S)
}

// GiveBack keeps a state for a later Take.
func (s *Spares[S]) GiveBack(state *S) { s.pool.Put(state) }
