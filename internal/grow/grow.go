// Package grow extends slices whose final length is not known and may be great.
package grow

// Append is append, but doubles a full slice. Go grows a long one by only a quarter, which
// copies each element about five times, each time into pages that have yet to be touched.
func Append[T any](s []T, element T) []T {
	if len(s) == cap(s) {
		s = append(make([]T, 0, max(2*len(s), 8)), s...) // unlike slices.Grow, it leaves new pages untouched
	}
	return append(s, element)
}
