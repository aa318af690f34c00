package check

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/judge/interp"
)

var errMissing = errors.New("the assembly does not define it")

// shownBytes is how much of each buffer a disagreement lists.
const shownBytes = 32

func (t *trial) resultDisagreement(lane, index int, allowed, actual interp.Scalar) error {
	leaves, what := t.machine.Leaves(t.Type.Elem), "the result"
	if len(leaves) > 1 {
		what = fmt.Sprintf("element %d of the result", index)
	}
	return t.disagreement(lane, "%s is %s, but the IR gives %s", what, showScalar(leaves[index].Type, actual), allowed)
}

func (t *trial) memoryDisagreement(b *buffer, m *interp.Mismatch) error {
	// The whole word is easier to recognise than one byte of it.
	start := max(m.Offset-b.from-int64((b.Address+uint64(m.Offset))%4), 0)
	window := func(data []byte) []byte { return data[start:min(int(start)+8, len(data))] }
	return t.disagreementAt(b.lane, m.Offset,
		fmt.Sprintf("offset %d of %s holds %#x, but the IR gives %s\n  from offset %d it holds % x, and held % x",
			m.Offset, b.Name, m.Got, m.Want, start+b.from, window(t.contents(b)), window(b.before)))
}

func (t *trial) disagreement(lane int, format string, args ...any) error {
	return t.disagreementAt(lane, 0, fmt.Sprintf(format, args...))
}

// disagreementAt adds to a message the inputs of a lane, with each buffer shown near an offset.
func (t *trial) disagreementAt(lane int, offset int64, message string) error {
	lines, active := []string{message}, t.activeLanes()
	if t.Kernel || !slices.Contains(active, lane) {
		lane = active[0]
	}
	if t.Kernel {
		lines = append(lines, fmt.Sprintf("grid %v, block %v", t.job.Grid, t.job.Block))
	} else {
		lines = append(lines, fmt.Sprintf("lane %d, with lanes %#x on", lane, t.laneMask()))
	}
	for i, param := range t.Params {
		shown := fmt.Sprintf("% x", t.argumentBytes(i, lane))
		if !t.isInline(i) {
			shown = t.showValue(param.Type, t.job.Args[lane][i])
		}
		lines = append(lines, fmt.Sprintf("%s %%%s = %s", param.Type, param.Name, shown))
	}
	const mostLines = 24
	for _, b := range slices.Concat(t.buffers, t.variables) {
		if first, last := t.machine.Footprint(b.Object); first != last && (b.lane == lane || b.lane == allLanes) && len(lines) < mostLines {
			if first+shownBytes <= offset && offset < last {
				first = offset &^ 15
			}
			data := b.before[min(first-b.from, int64(len(b.before))):min(last-b.from, int64(len(b.before)))]
			lines = append(lines, fmt.Sprintf("%s from offset %d held % x", b.Name, first, data[:min(len(data), shownBytes)]))
		}
	}
	return errors.New(strings.Join(lines, "\n  "))
}

func (t *trial) laneMask() (mask uint64) {
	for _, lane := range t.activeLanes() {
		mask |= 1 << lane
	}
	return mask
}

func (t *trial) showValue(typ *ir.Type, v interp.Value) string {
	parts := make([]string, len(v))
	for i, leaf := range t.machine.Leaves(typ) {
		parts[i] = showScalar(leaf.Type, v[i])
	}
	return strings.Join(parts, ", ")
}

func showScalar(typ *ir.Type, s interp.Scalar) string {
	if typ.IsFloat() && typ.Bits <= 64 {
		return fmt.Sprintf("%s (%g)", s, interp.Format(typ).Float64(s.Big().Uint64()))
	}
	return s.String()
}
