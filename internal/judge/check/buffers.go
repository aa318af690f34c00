package check

import (
	"fmt"
	"math/bits"
	"slices"

	"minillc/internal/core/ir"
	"minillc/internal/judge/interp"
	"minillc/internal/judge/sim"
)

const (
	// A buffer in global memory reaches this far each way; the simulator gets only the part that is used.
	globalReach = 1 << 34
	// margin is how much more it gets on each side, to show stray stores and to allow widened loads.
	margin = 64
	// Buffers in shared memory lie above the kernel's own variables.
	sharedStart, sharedEnd = 16 << 10, 48 << 10
	maxGlobalBuffers       = 1024
	noParameter            = -1
	allLanes               = -1
)

// buffer is memory that a pointer among the inputs leads to.
type buffer struct {
	*interp.Object
	parameter int // that points to it, or noParameter
	lane      int // that it was made for, or allLanes
	region    *sim.Region
	// before is what the simulator was given, from the offset from on.
	before []byte
	from   int64
}

// inventPointer makes a pointer that is loaded, or that is part of an argument.
func (t *trial) inventPointer(leaf interp.Leaf, lane int) interp.Scalar {
	if b := t.newBuffer(leaf.Type.AddrSpace, noParameter, lane); b != nil {
		return t.machine.Pointer(b.Object, leaf.Type.AddrSpace)
	}
	return interp.ExactBig(t.randomBits(leaf.Bits), leaf.Bits)
}

// newBuffer returns nil if the address space cannot hold one.
func (t *trial) newBuffer(space uint32, parameter, lane int) *buffer {
	name, skew := fmt.Sprint("buffer ", len(t.buffers)), uint64(0)
	if parameter != noParameter {
		name = "%" + t.Params[parameter].Name
		// An address no more aligned than the IR claims shows an access that was made too wide.
		if demanded := t.demanded[parameter]; demanded != 0 && t.skewed {
			skew = max(demanded, t.ParamAttrs[parameter].Align) % 256
		} else if t.searching && t.skewed {
			skew = pick(t.random, 1, t.random.Uint64N(16))
		}
	}
	b := &buffer{Object: interp.NewBuffer(name, space, 0, 1), parameter: parameter, lane: lane}
	switch {
	case !t.device.holdsBuffers(space, t.Kernel):
		return nil
	case space == interp.SharedSpace:
		if t.sharedTop+t.localSize > sharedEnd || t.target.AMDGPU && t.sharedBytes+dynamicSharedBytes > sharedStart {
			return nil
		}
		b.carve(&t.sharedTop, t.localSize, skew)
	case space == interp.PrivateSpace:
		if lane == allLanes {
			return nil
		}
		b.carve(&t.privateTop[lane], t.localSize, skew)
		b.Address += t.device.privateStart()
	default:
		b.region = t.borrowRegion()
		if b.region == nil {
			return nil
		}
		// Just below a multiple of 4 GiB, which shows a lost carry.
		b.Address = b.region.Address&^(4*globalReach-1) + 2*globalReach - 256*t.random.Uint64N(2) + skew
		b.Low, b.High = -globalReach, globalReach
	}
	b.Placed = true
	t.buffers = append(t.buffers, b)
	return b
}

// carve takes the next size bytes of shared or private memory, and leaves some before offset 0.
func (b *buffer) carve(top *uint64, size, skew uint64) {
	lead := size/8&^15 + skew%(size/2)
	b.Address, b.Low, b.High = *top+lead, -int64(lead), int64(size-lead)
	*top += size
}

func (t *trial) borrowRegion() *sim.Region {
	if t.regionsUsed == maxGlobalBuffers {
		return nil
	}
	if t.regionsUsed == len(t.regions) {
		t.regions = append(t.regions, t.memory.Allocate("", nil, 1))
	}
	t.regionsUsed++
	return t.regions[t.regionsUsed-1]
}

// sizeLocalBuffers shares out shared and private memory among the pointers that the lanes will need.
func (t *trial) sizeLocalBuffers(lanes int) {
	pointers := 1
	for _, param := range t.Params {
		if param.Type.Kind == ir.PointerType && param.Type.AddrSpace == interp.SharedSpace {
			pointers++
		}
	}
	t.localSize = max(uint64(1)<<bits.Len(uint((sharedEnd-sharedStart)/(lanes*pointers)))/2, 32)
}

// fill gives the simulator's memory the contents that the interpreter found in the buffers.
func (t *trial) fill() {
	for region, data := range t.loaded {
		copy(region.Data, data)
	}
	globals, objects := t.machine.Globals()
	for i, o := range objects {
		if first, last := t.machine.Footprint(o); o.Placed && first != last {
			b := &buffer{Object: o, parameter: noParameter, lane: allLanes, region: t.memory.Find(o.Address)}
			b.Name, b.from = "@"+globals[i].Name, int64(b.region.Address-o.Address)
			if !globals[i].IsDefined() {
				o.Initial(b.region.Data, b.from)
			}
			b.before = slices.Clone(b.region.Data)
			t.variables = append(t.variables, b)
		}
	}
	for _, b := range t.buffers {
		first, last := b.Low, b.High
		if b.region != nil {
			first, last = t.machine.Footprint(b.Object)
			first, last = first-margin-int64((b.Address+uint64(first))%margin), last+margin
		}
		b.from, b.before = first, make([]byte, last-first)
		t.scramble(b.before)
		b.Initial(b.before, first)
		if b.region != nil {
			*b.region = sim.Region{
				Index: b.region.Index, Name: b.Name, Address: b.Address + uint64(first), Data: slices.Clone(b.before),
				ReadOnly: b.Space == interp.ConstantSpace,
			}
		} else {
			copy(t.contents(b), b.before)
		}
	}
}

// contents returns the simulator's bytes of a buffer.
func (t *trial) contents(b *buffer) []byte {
	if b.region != nil {
		return b.region.Data
	}
	memory, start, size := &t.shared, uint64(0), uint64(sharedEnd)
	if b.Space == interp.PrivateSpace {
		memory, start, size = &t.private[b.lane], t.device.privateStart(), t.privateTop[b.lane]
	}
	if *memory == nil {
		*memory = make([]byte, size)
	}
	return (*memory)[b.Address+uint64(b.from)-start:][:len(b.before)]
}
