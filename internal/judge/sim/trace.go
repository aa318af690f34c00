package sim

import (
	"fmt"
	"strings"
)

// DescribeLanes lists the lanes' values for a trace. It leaves out the empty ones, and writes a run of equal ones once.
func DescribeLanes(values []string) string {
	var text strings.Builder
	for first, last := 0, 0; first < len(values); first = last + 1 {
		for last = first; last+1 < len(values) && values[last+1] == values[first]; last++ {
		}
		switch {
		case values[first] == "":
		case first == last:
			fmt.Fprintf(&text, " [%d]=%s", first, values[first])
		default:
			fmt.Fprintf(&text, " [%d-%d]=%s", first, last, values[first])
		}
	}
	return text.String()
}
