// Package grow manages storage that is reused from one function to the next, or whose final size is not known.
//
// Touching a new page costs as much as compiling an instruction, so everything here leaves spare room
// untouched, which append and slices.Grow do not.
package grow

// Append is append, but doubles a full slice. Go grows a long one by only a quarter, which
// copies each element about five times.
func Append[T any](s []T, element T) []T {
	if len(s) == cap(s) {
		s = Room(s, 8)
	}
	return append(s, element)
}

// Room returns s with room for n more elements.
func Room[T any](s []T, n int) []T {
	if len(s)+n <= cap(s) {
		return s
	}
	return append(make([]T, 0, max(2*cap(s), len(s)+n)), s...)
}

// Zeroed returns n zero elements, in s's storage if that is large enough.
func Zeroed[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, 2*n)
	}
	clear(s[:n])
	return s[:n]
}
