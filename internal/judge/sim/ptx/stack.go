package ptx

import (
	"math"
	"slices"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/syntax"
)

// stack is one lane's local memory.
type stack struct {
	bytes   []byte   // from localStart to the top
	objects []object // the parts that may be accessed by address, in order
	// spare is what is left of the room for recursion and alloca, whose needs no linker can know.
	spare int64
}

// stackMark is a state that a stack can be cut back to.
type stackMark struct {
	bytes, objects int
	spare          int64
}

func (s *stack) top() uint64 { return localStart + uint64(len(s.bytes)) }

func (s *stack) at(address, size uint64) []byte { return s.bytes[address-localStart:][:size] }

func (s *stack) mark() stackMark { return stackMark{len(s.bytes), len(s.objects), s.spare} }

func (s *stack) release(m stackMark) {
	s.bytes, s.objects, s.spare = s.bytes[:m.bytes], s.objects[:m.objects], m.spare
}

// growStack extends a lane's stack with garbage up to an address, and takes charge bytes from its spare room.
func (w *warp) growStack(lane int, top, charge uint64) {
	s := &w.stacks[lane]
	s.spare -= int64(charge)
	if s.spare < 0 || top > staticSharedStart {
		w.fail(lane, sim.Violation, "stack overflow: recursion and alloca need more than %d bytes",
			w.options.StackBytes)
	}
	old, added := len(s.bytes), int(top-s.top())
	s.bytes = slices.Grow(s.bytes, added)[:old+added]
	w.garbage.fillBytes(s.bytes[old:])
}

func (d *decoder) alloca() action {
	align := uint64(8)
	if len(d.operands) == 3 {
		align, d.operands = max(align, d.operands[2].Bits), d.operands[:2]
	}
	if align&(align-1) != 0 || align > maxFrameBytes {
		d.fail(sim.Malformed, "%d is not an alignment", align)
	}
	t := d.onlyType()
	return d.mapValue(t, t, func(w *warp, lane int, size uint64) uint64 {
		s := &w.stacks[lane]
		free := layout{end: s.top()}
		address := free.place(&syntax.Variable{Size: min(size, math.MaxUint32), Align: align})
		w.growStack(lane, free.end, free.end-s.top())
		s.objects = append(s.objects, object{"an alloca", address, size})
		return address
	})
}

func (d *decoder) stackSave() action {
	d.expect(1)
	result := d.destination(d.operands[0], d.onlyType())
	return func(w *warp, lanes laneMask) {
		for lane := range lanes.all {
			w.write(result, lane, w.stacks[lane].top())
		}
	}
}

func (d *decoder) stackRestore() action {
	d.expect(1)
	saved := d.source(d.operands[0], d.onlyType())
	return func(w *warp, lanes laneMask) {
		for lane := range lanes.all {
			s, top := &w.stacks[lane], w.read(saved, lane)
			if top > s.top() || top < w.read(frameBase, lane)+w.frame.fn.frame.end {
				w.fail(lane, sim.Violation, "stackrestore to %#x, which is not a live stack pointer of this call", top)
			}
			kept := len(s.objects)
			for kept > 0 && s.objects[kept-1].end() > top {
				kept--
			}
			s.release(stackMark{int(top - localStart), kept, s.spare + int64(s.top()-top)})
		}
	}
}
