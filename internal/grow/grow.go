// Package grow extends slices whose final length is not known and may be great.
package grow

import "slices"

// Append is append, but doubles a full slice. Go grows a long one by only a quarter, which
// copies each element about five times, each time into pages that have yet to be touched.
func Append[T any](s []T, element T) []T {
	if len(s) == cap(s) {
		s = slices.Grow(s, len(s))
	}
	return append(s, element)
}
