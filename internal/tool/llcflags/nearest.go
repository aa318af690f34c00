package llcflags

import (
	"cmp"
	"slices"
)

// Nearest returns the name that is most like what was typed, and whether a slip could explain the difference.
func Nearest(typed string, names []string) (nearest string, isClose bool) {
	nearest = slices.MinFunc(names, func(a, b string) int {
		return cmp.Compare(editDistance(typed, a), editDistance(typed, b))
	})
	return nearest, editDistance(typed, nearest) <= 2
}

// editDistance counts the insertions, deletions and changes of a byte that turn a into b.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
