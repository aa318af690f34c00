package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Summary counts verdicts over any number of modules. The zero value is empty.
type Summary struct {
	Agreed, Skipped, Disagreed int
	copies                     int
	reasons                    map[string]int
}

// Add counts one result.
func (s *Summary) Add(r Result) {
	if r.Copy != "" {
		s.copies++
	}
	switch r.Verdict {
	case Agreed:
		s.Agreed++
	case Disagreed:
		s.Disagreed++
	case Skipped:
		if s.reasons == nil {
			s.reasons = map[string]int{}
		}
		s.Skipped++
		s.reasons[r.Detail]++
	}
}

// String gives the counts, and the reasons for skipping with the commonest first.
func (s *Summary) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d checked (%d agree, %d disagree), %d skipped\n", s.Agreed+s.Disagreed, s.Agreed, s.Disagreed,
		s.Skipped)
	if s.copies > 0 {
		fmt.Fprintf(&text, "%7d  checked in a guarded copy, being undefined or endless as written\n", s.copies)
	}
	commonestFirst := func(a, b string) int { return cmp.Or(s.reasons[b]-s.reasons[a], strings.Compare(a, b)) }
	for _, reason := range slices.SortedFunc(maps.Keys(s.reasons), commonestFirst) {
		fmt.Fprintf(&text, "%7d  skipped: %s\n", s.reasons[reason], reason)
	}
	return text.String()
}
