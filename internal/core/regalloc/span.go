package regalloc

import "minillc/internal/core/grow"

// span is a half-open stretch of time for which a place holds something.
// Spans are kept in lists that are sorted and free of overlap.
type span struct {
	from, to position
	// content is the value held. Spans with the same content may share a place.
	content int32
	// owner is the node to evict to be rid of the span, or noNode if it cannot go.
	owner nodeID
}

// firstEndingAfter returns the index of the first span that ends after pos.
func firstEndingAfter(spans []span, pos position) int {
	low, high := 0, len(spans)
	for low < high {
		if mid := (low + high) / 2; spans[mid].to > pos {
			high = mid
		} else {
			low = mid + 1
		}
	}
	return low
}

// clashes reports whether one of spans overlaps s with another content.
func clashes(spans []span, s span) bool {
	for _, other := range spans[firstEndingAfter(spans, s.from):] {
		if other.from >= s.to {
			break
		}
		if other.content != s.content {
			return true
		}
	}
	return false
}

// compatible reports whether two lists can share a place.
func compatible(x, y []span) bool {
	if len(x) < len(y) {
		x, y = y, x
	}
	for _, s := range y {
		if clashes(x, s) {
			return false
		}
	}
	return true
}

// spanArena hands out the storage of many small lists.
type spanArena struct {
	lists  grow.Slab[span]
	merged []span
}

// grow returns the list with room for extra more spans.
func (m *spanArena) grow(spans []span, extra int) []span {
	if len(spans)+extra <= cap(spans) {
		return spans
	}
	return append(m.lists.Take(2*len(spans) + extra)[:0], spans...)
}

// add puts s at the end of a list whose spans all start no later.
func (m *spanArena) add(spans []span, s span) []span {
	if n := len(spans) - 1; n >= 0 && spans[n].absorb(s) {
		return spans
	}
	return append(m.grow(spans, 1), s)
}

// absorb extends s over next, which starts no earlier, if the two can be one span.
func (s *span) absorb(next span) bool {
	if next.from > s.to || next.content != s.content {
		return false
	}
	s.to = max(s.to, next.to)
	if s.owner == noNode {
		s.owner = next.owner
	}
	return true
}

// union merges two compatible lists, and may reuse the storage of either.
// It works only on the stretch of the longer list that the shorter one touches.
func (m *spanArena) union(x, y []span) []span {
	if len(x) < len(y) {
		x, y = y, x
	}
	if len(y) == 0 {
		return x
	}
	low := firstEndingAfter(x, y[0].from-1)
	high, end := low, y[len(y)-1].to
	merged := m.merged[:0]
	for {
		var next span
		if high < len(x) && x[high].from <= end && (len(y) == 0 || x[high].from <= y[0].from) {
			next = x[high]
			high++
		} else if len(y) > 0 {
			next, y = y[0], y[1:]
		} else {
			break
		}
		if n := len(merged) - 1; n < 0 || !merged[n].absorb(next) {
			merged = append(merged, next)
		}
	}
	m.merged = merged
	return splice(m.grow(x, max(len(merged)-(high-low), 0)), low, high, merged)
}

// splice replaces spans[low:high] by with. The list must have room.
func splice(spans []span, low, high int, with []span) []span {
	rest := spans[high:]
	spans = spans[:low+len(with)+len(rest)]
	if low+len(with) != high {
		copy(spans[low+len(with):], rest)
	}
	copy(spans[low:], with)
	return spans
}
