package ptx

import (
	"io"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/printf"
	"minillc/internal/judge/sim/ptx/syntax"
)

// builtin is a function that the CUDA driver supplies.
type builtin struct {
	params int
	run    func(w *warp, lane int, args []uint64) uint64
}

var builtins = map[string]*builtin{
	"vprintf":      {2, (*warp).vprintf},
	"malloc":       {1, (*warp).malloc},
	"free":         {1, (*warp).free},
	"__assertfail": {5, (*warp).assertFail},
}

const (
	maxAllocation = 8 << 20 // the size of the driver's heap by default
	heapAlignment = 16
)

func (w *warp) callBuiltin(site *callSite, b *builtin, lanes laneMask) {
	if len(site.args) != b.params {
		w.fail(lanes.first(), sim.Violation, "this function of the driver takes %d arguments, not %d", b.params,
			len(site.args))
	}
	args := make([]uint64, b.params)
	for lane := range lanes.all {
		for i, arg := range site.args {
			args[i] = getBits(w.get(w.frame, arg, lane))
		}
		var value [8]byte
		putBits(value[:], b.run(w, lane, args))
		for _, result := range site.results {
			w.put(w.frame, result, lane, value[:min(result.size, 8)])
		}
	}
}

// loadGeneric reads a number with the checks of an ld instruction.
func (w *warp) loadGeneric(lane int, address, size uint64) uint64 {
	return getBits(w.bytes(lane, access{space: syntax.Generic, address: address, size: size}))
}

// loadString reads a C string, or its first limit bytes if limit is not negative.
func (w *warp) loadString(lane int, address uint64, limit int) string {
	var text []byte
	for ; len(text) != limit; address++ {
		c := byte(w.loadGeneric(lane, address, 1))
		if c == 0 {
			break
		}
		text = append(text, c)
	}
	return string(text)
}

// printed reads the arguments of one vprintf, each at its natural alignment.
type printed struct {
	w           *warp
	lane        int
	next, count uint64
}

func (p *printed) Number(size uint64) uint64 {
	p.next, p.count = alignUp(p.next, size)+size, p.count+1
	return p.w.loadGeneric(p.lane, p.next-size, size)
}

func (p *printed) String(limit int) string {
	if address := p.Number(8); address != 0 {
		return p.w.loadString(p.lane, address, limit)
	}
	return "(null)"
}

// vprintf returns the number of arguments that it read, as CUDA's does.
func (w *warp) vprintf(lane int, args []uint64) uint64 {
	if args[0] == 0 {
		return ^uint64(0)
	}
	p := &printed{w: w, lane: lane, next: args[1]}
	text := printf.Format(w.loadString(lane, args[0], -1), p)
	if w.options.Stdout != nil {
		if _, err := io.WriteString(w.options.Stdout, text); err != nil {
			return ^uint64(1) // CUDA's value for an internal error
		}
	}
	return p.count
}

func (w *warp) malloc(_ int, args []uint64) uint64 {
	if args[0] > maxAllocation {
		return 0
	}
	region := w.program.memory.Allocate("a block from malloc", make([]byte, args[0]), heapAlignment)
	w.garbage.fillBytes(region.Data)
	w.program.heap[region] = true
	return region.Address
}

func (w *warp) free(lane int, args []uint64) uint64 {
	if args[0] == 0 {
		return 0
	}
	region := w.program.memory.Find(args[0])
	if !w.program.heap[region] || region.Address != args[0] {
		w.fail(lane, sim.Violation, "free of %#x, which is not a live block from malloc", args[0])
	}
	delete(w.program.heap, region)
	region.Name, region.Data = "a freed block", nil
	return 0
}

func (w *warp) assertFail(lane int, args []uint64) uint64 {
	w.fail(lane, sim.Trapped, "assertion %q failed at %s:%d", w.loadString(lane, args[0], -1),
		w.loadString(lane, args[1], -1), args[2])
	return 0
}
