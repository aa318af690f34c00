package reader

// numberTable holds an entry for each of %N or !N. The numbers are nearly always dense,
// but may skip ahead, so those beyond denseLimit go into a map.
type numberTable[T any] struct {
	dense      []T
	sparse     map[uint64]*T
	denseLimit uint64
}

// at returns n's entry, which is valid until the next call.
func (t *numberTable[T]) at(n uint64) *T {
	if n < uint64(len(t.dense)) {
		return &t.dense[n]
	}
	if n < t.denseLimit {
		size := min(2*n+64, t.denseLimit)
		t.dense = append(t.dense, make([]T, size-uint64(len(t.dense)))...)
		return &t.dense[n]
	}
	if t.sparse[n] == nil {
		if t.sparse == nil {
			t.sparse = map[uint64]*T{}
		}
		t.sparse[n] = new(T)
	}
	return t.sparse[n]
}
