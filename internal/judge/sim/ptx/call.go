package ptx

import (
	"math"
	"slices"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/syntax"
)

// callOverhead is the stack that a recursive call takes besides its variables.
const callOverhead = 16

var frameBase = operand{register: frameBaseRegister, mask: math.MaxUint64}

// frame is one call of a function, shared by the lanes that made it together.
type frame struct {
	registerFile
	fn     *function
	lanes  laneMask // that have not returned
	depth  int
	caller position // where to return to; no frame for the outermost call
	site   *callSite
	marks  [WarpSize]stackMark
}

// slot holds an argument or a result: in a register, as a constant, or in the frame.
type slot struct {
	size    uint64
	inFrame bool
	offset  uint64
	value   operand
}

type callSite struct{ args, results []slot }

// slot decodes an argument or a result. A constant has the size given.
func (d *decoder) slot(o syntax.Operand, constantSize uint64) slot {
	if o.Name != "" && o.Kind == syntax.Scalar {
		switch meaning := d.lookUp(o.Name).(type) {
		case *frameVariable:
			return slot{size: meaning.Size, inFrame: true, offset: meaning.offset}
		case *register:
			constantSize = meaning.typ.Size()
		}
	}
	if constantSize == 0 || constantSize > 8 {
		d.fail(sim.Unsupported, "a value of %d bytes must be passed in .param space", constantSize)
	}
	t := syntax.Type{Kind: syntax.Untyped, Bits: uint8(8 * constantSize)}
	if r := d.registerOf(o); r != nil {
		t = r.typ
	}
	return slot{size: constantSize, value: d.source(o, t)}
}

// get gives a slot's bytes. Those of a register last until the next get.
func (w *warp) get(f *frame, s slot, lane int) []byte {
	if s.inFrame {
		return w.stacks[lane].at(f.read(frameBase, lane)+s.offset, s.size)
	}
	putBits(w.scratch[:], f.read(s.value, lane))
	return w.scratch[:s.size]
}

// put fills a slot from its start. What data does not cover stays as it was.
func (w *warp) put(f *frame, s slot, lane int, data []byte) {
	if s.inFrame {
		copy(w.get(f, s, lane), data)
		return
	}
	kept := f.read(s.value, lane) >> (8 * len(data)) << (8 * len(data))
	f.write(s.value, lane, kept|getBits(data))
}

// call decodes call (results), target, (arguments), prototype, of which only the target is needed.
func (d *decoder) call() action {
	uniform, rest := d.opcode.Take("uni"), d.operands
	list := func() (elements []syntax.Operand) {
		if len(rest) > 0 && rest[0].Kind == syntax.List {
			elements, rest = rest[0].Elements, rest[1:]
		}
		return elements
	}
	results := list()
	if len(rest) == 0 {
		d.fail(sim.Malformed, "call needs a function")
	}
	callee := rest[0]
	rest = rest[1:]
	target, args := d.source(callee, syntax.U64), list()
	var declared []*syntax.Variable
	if fn := d.program.functionAt(target.flip); fn != nil {
		declared = fn.Params
	} else if len(rest) != 1 {
		d.fail(sim.Malformed, "an indirect call needs a prototype or a list of targets")
	} else if prototype, ok := d.lookUp(rest[0].Name).(*syntax.Function); ok {
		declared = prototype.Params
	}
	site := &callSite{}
	for i, arg := range args {
		size := uint64(8)
		if i < len(declared) {
			size = declared[i].Size
		}
		site.args = append(site.args, d.slot(arg, size))
	}
	for _, result := range results {
		if r := d.registerOf(result); r != nil {
			d.destination(result, r.typ)
		}
		site.results = append(site.results, d.slot(result, 0))
	}
	return func(w *warp, lanes laneMask) {
		w.split(lanes, target, uniform, func(group laneMask, address uint64) { w.call(site, group, address) })
	}
}

func (w *warp) call(site *callSite, lanes laneMask, address uint64) {
	fn, caller := w.program.functionAt(address), w.position
	w.checkCall(site, fn, lanes.first(), address)
	if fn.builtin != nil {
		w.callBuiltin(site, fn.builtin, lanes)
		return
	}
	callee := w.enter(fn, lanes, caller)
	callee.site = site
	for lane := range lanes.all {
		for i, arg := range site.args {
			data := w.get(caller.frame, arg, lane)
			w.put(callee, fn.params[i], lane, data)
			if arg.inFrame { // the next call reuses the room, and must not find its arguments there
				w.garbage.fillBytes(data)
			}
		}
	}
	w.jump(lanes, position{callee, 0})
}

func (w *warp) checkCall(site *callSite, fn *function, lane int, address uint64) {
	switch {
	case fn == nil:
		w.fail(lane, sim.Violation, "call to %#x, which is not a function", address)
	case fn.IsKernel:
		w.fail(lane, sim.Violation, "call to %s, which is a kernel", fn.Name)
	case fn.Body == nil && fn.builtin == nil:
		w.fail(lane, sim.Unsupported, "call to %s, which no file defines", fn.Name)
	}
	sameSize := func(s slot, v *syntax.Variable) bool { return s.size == v.Size }
	if !slices.EqualFunc(site.args, fn.Params, sameSize) || !slices.EqualFunc(site.results, fn.Results, sameSize) {
		w.fail(lane, sim.Violation,
			"the call's arguments or results differ in number or size from those of %s", fn.Name)
	}
}

// enter makes a frame whose registers and variables hold garbage.
func (w *warp) enter(fn *function, lanes laneMask, caller position) *frame {
	var f *frame
	if n := len(w.spareFrames); n > 0 {
		f, w.spareFrames = w.spareFrames[n-1], w.spareFrames[:n-1]
	} else {
		f = &frame{}
	}
	f.fn, f.lanes, f.caller, f.depth, f.width = fn, lanes, caller, 0, lanes.width()
	f.values = slices.Grow(f.values[:0], fn.registers*f.width)[:fn.registers*f.width]
	w.garbage.fillWords(f.values)
	var charge uint64
	if caller.frame != nil {
		f.depth = caller.frame.depth + 1
	}
	for outer := caller.frame; outer != nil && charge == 0; outer = outer.caller.frame {
		if outer.fn == fn {
			charge = fn.localBytes + callOverhead
		}
	}
	for lane := range lanes.all {
		s := &w.stacks[lane]
		f.marks[lane] = s.mark()
		base := alignUp(s.top(), fn.frame.align)
		w.growStack(lane, base+fn.frame.end, charge)
		for _, o := range fn.frameObjects {
			s.objects = append(s.objects, object{o.name, base + o.address, o.size})
		}
		f.write(frameBase, lane, base)
		for _, p := range fn.presets {
			value := base + p.offset
			if p.value != nil {
				value = p.value(w, lane)
			}
			f.write(operand{register: p.register}, lane, value)
		}
		w.alu[lane].Carry = w.garbage.word() & 1 // the condition code does not survive a call
	}
	return f
}

func (d *decoder) ret() action {
	d.opcode.Take("uni")
	d.expect(0)
	d.in.ends = true
	return (*warp).ret
}

func (w *warp) ret(lanes laneMask) {
	f := w.frame
	if f.fn.NoReturn {
		w.fail(lanes.first(), sim.Violation, "%s returns although it is .noreturn", f.fn.Name)
	}
	for lane := range lanes.all {
		for i, result := range f.fn.results {
			if data := w.get(f, result, lane); f.caller.frame != nil {
				w.put(f.caller.frame, f.site.results[i], lane, data)
			} else {
				w.returned[lane] = append(w.returned[lane], data...)
			}
		}
		w.stacks[lane].release(f.marks[lane])
		w.alu[lane].Carry = w.garbage.word() & 1
	}
	f.lanes &^= lanes
	if f.lanes == 0 {
		w.spareFrames = append(w.spareFrames, f)
	}
	if f.caller.frame == nil {
		w.exit(lanes)
	} else {
		w.jump(lanes, f.caller)
	}
}
