package ptx

import (
	"encoding/binary"
	"fmt"
	"sort"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/syntax"
)

// No address is valid in two state spaces, so a missing or wrong cvta always
// faults. Global memory is the exception: as on hardware, its addresses are generic.
const (
	// sharedWindow plus a shared address is a generic address.
	sharedWindow = 2 << 32
	// localWindow plus a local address is a generic address.
	localWindow = 4 << 32
	// constantTag is set in a constant address outside the variables, and clear in its generic form.
	// ld.const takes both, so that any buffer can be passed for a pointer to constant memory.
	constantTag = 1 << 62

	// DynamicSharedAddress is the shared address of Launch.DynamicShared and of Call.Shared.
	DynamicSharedAddress = 1 << 12
	// CallerLocalAddress is the local address of Call.Local.
	CallerLocalAddress = localStart

	paramWindow       = 6 << 32
	windowSize        = 1 << 32
	paramStart        = 1 << 20
	localStart        = 1 << 24
	constantStart     = 1 << 29
	staticSharedStart = 1 << 30
)

var windows = [syntax.Reg]uint64{syntax.Shared: sharedWindow, syntax.Local: localWindow, syntax.Param: paramWindow}

// constantVariable has an address of 32 bits in the constant bank, as short pointers need, and a generic one.
type constantVariable struct {
	object
	generic uint64
}

func (p *Program) toGeneric(space syntax.Space, address uint64) uint64 {
	if space != syntax.Const {
		return address + windows[space]
	}
	for _, v := range p.constants {
		if offset := address - v.address; offset <= v.size {
			return v.generic + offset
		}
	}
	return address &^ constantTag
}

func (p *Program) fromGeneric(space syntax.Space, address uint64) uint64 {
	if space != syntax.Const {
		return address - windows[space]
	}
	for _, v := range p.constants {
		if offset := address - v.generic; offset <= v.size {
			return v.address + offset
		}
	}
	return address | constantTag
}

// spaceOf gives the window that a generic address lies in.
func spaceOf(address uint64) syntax.Space {
	switch address &^ (windowSize - 1) {
	case sharedWindow:
		return syntax.Shared
	case localWindow:
		return syntax.Local
	case paramWindow:
		return syntax.Param
	}
	return syntax.Global
}

// object is a variable or an allocation in shared, local or parameter space.
type object struct {
	name          string
	address, size uint64
}

func (o *object) end() uint64 { return o.address + o.size }

// layout places variables with a gap before each, and none better aligned than it asks to be.
type layout struct{ end, align uint64 }

func (l *layout) place(v *syntax.Variable) uint64 {
	const gap = 16
	address := alignUp(l.end+gap, 2*v.Align) + v.Align
	l.end, l.align = address+v.Size, max(l.align, 2*v.Align)
	return address
}

func alignUp(n, align uint64) uint64 { return (n + align - 1) &^ (align - 1) }

// purpose is why memory is accessed.
type purpose uint8

const (
	loading purpose = iota
	loadingNonCoherently
	storing
	updating // atomically
)

// access is one lane's use of memory.
type access struct {
	space         syntax.Space
	purpose       purpose
	slack         uint8 // how many bytes at the end may lie out of bounds
	address, size uint64
}

func (a access) String() string {
	verb := [...]string{"load", "load", "store", "atomic"}[a.purpose]
	return fmt.Sprintf("%d-byte %v %s at %#x", a.size, a.space, verb, a.address)
}

// bytes checks an access and gives the memory that it touches, less any slack that is out of bounds.
func (w *warp) bytes(lane int, a access) []byte {
	if a.address&(a.size-1) != 0 && (!w.options.AllowMisaligned || a.purpose == updating) {
		w.fail(lane, sim.Violation, "%v is misaligned", a)
	}
	switch {
	case a.space == syntax.Generic:
		a.space = spaceOf(a.address)
		a.address -= windows[a.space]
	case a.space == syntax.Param && a.address >= localStart: // a function's parameters are on its stack
		a.space = syntax.Local
	}
	switch a.space {
	case syntax.Shared:
		if len(w.awaitedBytes) > 0 {
			w.checkNotAwaited(lane, a)
		}
		index, offset, size := w.locate(lane, a, w.sharedObjects)
		return w.sharedBytes(index)[offset:][:size]
	case syntax.Local:
		if a.purpose == updating {
			w.fail(lane, sim.Violation, "%v: local memory has no atomics", a)
		}
		stack := &w.stacks[lane]
		_, _, size := w.locate(lane, a, stack.objects)
		return stack.at(a.address, size)
	case syntax.Param:
		if a.purpose >= storing {
			w.fail(lane, sim.Violation, "%v: a kernel's parameters are read-only", a)
		}
		index, offset, size := w.locate(lane, a, w.entry.kernelParams)
		return w.kernelArgs[index][offset:][:size]
	}
	return w.globalBytes(lane, a)
}

// locate finds the object that holds an access, among objects sorted by address.
func (w *warp) locate(lane int, a access, objects []object) (index int, offset, size uint64) {
	index = len(objects) - 1
	if index >= 0 && objects[index].address > a.address {
		index = sort.Search(index, func(i int) bool { return objects[i].address > a.address }) - 1
	}
	const nearby = 1 << 16
	if index < 0 || a.address > objects[index].end()+nearby {
		w.failUnmapped(lane, a)
	}
	offset, size = w.within(lane, a, objects[index])
	return index, offset, size
}

// within gives the part of an access that lies in o, which must be all but its slack.
func (w *warp) within(lane int, a access, o object) (offset, size uint64) {
	offset = a.address - o.address
	size = min(a.size, o.size-offset)
	if offset >= o.size || size+uint64(a.slack) < a.size {
		w.fail(lane, sim.Violation, "%v is out of bounds: offset %d in %s (%d bytes)", a, int64(offset), o.name, o.size)
	}
	return offset, size
}

func (w *warp) globalBytes(lane int, a access) []byte {
	if a.space == syntax.Const {
		a.address = w.program.toGeneric(a.space, a.address)
	}
	region := w.program.memory.Find(a.address)
	if region == nil {
		w.failUnmapped(lane, a)
	}
	offset, size := w.within(lane, a, object{region.Name, region.Address, uint64(len(region.Data))})
	switch {
	case a.purpose >= storing && region.ReadOnly:
		w.fail(lane, sim.Violation, "%v: %s is read-only", a, region.Name)
	case a.purpose != loading && w.program.usesReadOnlyCache:
		w.checkCoherence(lane, a, region)
	}
	return region.Data[offset:][:size]
}

func (w *warp) failUnmapped(lane int, a access) {
	w.fail(lane, sim.Violation, "%v is out of bounds: no %v memory is there", a, a.space)
}

// checkCoherence keeps ld.global.nc away from bytes that this run has stored to: its cache may not see the store.
func (w *warp) checkCoherence(lane int, a access, region *sim.Region) {
	for len(w.stored) <= region.Index {
		w.stored = append(w.stored, nil)
	}
	if w.stored[region.Index] == nil {
		if a.purpose == loadingNonCoherently {
			return
		}
		w.stored[region.Index] = make([]bool, len(region.Data))
	}
	stored := w.stored[region.Index][a.address-region.Address:][:a.size-uint64(a.slack)]
	for i := range stored {
		if a.purpose >= storing {
			stored[i] = true
		} else if stored[i] {
			w.fail(lane, sim.Violation, "%v is non-coherent, but this kernel has stored to that part of %s", a,
				region.Name)
		}
	}
}

// sharedBytes gives this block's copy of a shared object, which starts as garbage.
func (r *run) sharedBytes(index int) []byte {
	if r.shared[index] == nil {
		r.shared[index] = make([]byte, r.sharedObjects[index].size)
		r.garbage.fillBytes(r.shared[index])
	}
	return r.shared[index]
}

// getBits reads a little-endian number of up to eight bytes.
func getBits(data []byte) uint64 {
	switch len(data) {
	case 4:
		return uint64(binary.LittleEndian.Uint32(data))
	case 8:
		return binary.LittleEndian.Uint64(data)
	}
	var value uint64
	for i, b := range data {
		value |= uint64(b) << (8 * i)
	}
	return value
}

// putBits writes a little-endian number of up to eight bytes.
func putBits(data []byte, value uint64) {
	switch len(data) {
	case 4:
		binary.LittleEndian.PutUint32(data, uint32(value))
	case 8:
		binary.LittleEndian.PutUint64(data, value)
	default:
		for i := range data {
			data[i] = byte(value >> (8 * i))
		}
	}
}
