package interp

import (
	"slices"

	"minillc/internal/core/ir"
)

func (t *thread) lane() int { return t.index % t.target.WaveSize }

func (t *thread) id() [3]uint32 { return coordinates(uint32(t.index), t.run.Block) }

// reads makes an operation that gives a property of the thread or of the launch.
func reads(property func(t *thread) uint32) operation {
	return func(t *thread, _ *instr, _ []Value, out Value) { out[0] = Exact(uint64(property(t))) }
}

// axisReader returns the operation for a name that ends in .x, .y or .z, or nil.
func axisReader(name string, properties map[string]func(*thread) [3]uint32) operation {
	for axis, suffix := range []string{".x", ".y", ".z"} {
		for prefix, property := range properties {
			if name == prefix+suffix {
				return reads(func(t *thread) uint32 { return property(t)[axis] })
			}
		}
	}
	return nil
}

func blockID(t *thread) [3]uint32 { return t.run.blockID }

// runBarrier waits for the whole block. On NVPTX an operand may number the barrier.
func runBarrier(t *thread, _ *instr, args []Value, _ Value) {
	const barriers = 16
	if block := t.meet(true, args); len(args) > 0 && (!isUniform(block, 0) || !indexBelow(args[0][0], barriers)) {
		stop(Undefined, "threads wait at different barriers, or at one that does not exist")
	}
}

// fromLane copies an operand of one lane, which holds anything if the lane is off.
func fromLane(wave []*meeting, lane uint64, operand int, out Value) {
	for i := range out {
		out[i] = poison
	}
	if lane < uint64(len(wave)) && wave[lane] != nil {
		copy(out, wave[lane].args[operand])
	}
}

// ballot returns the mask of the lanes in which vote gives true.
func ballot(wave []*meeting, vote func(args []Value) Scalar) (lanes Scalar) {
	for lane, m := range wave {
		if m != nil {
			s := vote(m.args)
			lanes.bits |= s.known() << lane
			lanes.free |= s.free << lane
			lanes.poison = lanes.poison || s.poison
		}
	}
	return lanes
}

func activeLanes(wave []*meeting) uint64 {
	return ballot(wave, func([]Value) Scalar { return truth(true) }).bits
}

// isUniform reports whether an operand is surely the same in every lane.
func isUniform(wave []*meeting, operand int) bool {
	first := wave[slices.IndexFunc(wave, present)].args[operand]
	return !slices.ContainsFunc(wave, func(m *meeting) bool {
		return m != nil && !slices.EqualFunc(m.args[operand], first, func(a, b Scalar) bool {
			return a == b || a.IsExact() && b.IsExact() && a.Allows(b.Big())
		})
	})
}

// requireUniform stops a thread that puts in a scalar register what differs between lanes.
func (t *thread) requireUniform(v Value) {
	if t.target.AMDGPU && !isUniform(t.meet(false, []Value{v}), 0) {
		stop(Undefined, "an inreg argument differs between lanes")
	}
}

// inSpace tests whether a generic pointer lies in an address space.
func inSpace(space uint32) operation {
	return elementwise(func(_ *thread, _ *instr, x []Scalar) Scalar {
		o := x[0].Object()
		if o == nil || !o.holds(x[0]) {
			return poison
		}
		return truth(o.Space == space || space == GlobalSpace && o.Space == GenericSpace)
	})
}

// field is a number in the memory that describes a launch.
type field struct {
	offset, size int
	value        uint32
}

// launchTable makes an operation that points to such memory. What lies between the fields is unknown.
func launchTable(name string, size uint64, fields func(r *run) []field) operation {
	return func(t *thread, in *instr, _ []Value, out Value) {
		r := t.run
		if r.tables[name] == nil {
			o := newObject(name, ConstantSpace, size, 8)
			o.readOnly = true
			for _, f := range fields(r) {
				for i := range f.size {
					o.setInitial(int64(f.offset+i), cell{bits: uint8(f.value >> (8 * i))})
				}
			}
			if r.tables == nil {
				r.tables = map[string]*Object{}
			}
			r.tables[name] = o
		}
		out[0] = t.Pointer(r.tables[name], in.Type.AddrSpace)
	}
}

func isTrue(s Scalar) Scalar { return compareInts(ir.NE, s, Exact(0), 64) }
