package amdgpu

import (
	"math/bits"
	"slices"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
)

var formatPrefixes = [...]string{gcn.Flat: "flat_", gcn.Global: "global_", gcn.Scratch: "scratch_", gcn.Buffer: "buffer_"}

// accessNames holds the ends of the instructions' names, by the bytes that they move.
var accessNames = map[int]struct{ load, signedLoad, store, shared string }{
	1: {"ubyte", "sbyte", "byte", "8"}, 2: {"ushort", "sshort", "short", "16"}, 4: {"dword", "", "dword", "32"},
	8: {"dwordx2", "", "dwordx2", "64"}, 12: {"dwordx3", "", "dwordx3", "96"}, 16: {"dwordx4", "", "dwordx4", "128"},
	32: {load: "dwordx8"}, 64: {load: "dwordx16"},
}

func instructionNamed(name string) mir.Op {
	op, found := gcn.Lookup(name)
	if !found {
		panic("no instruction " + name)
	}
	return op
}

// access is a selected load, store or atomic on its way to instructions.
type access struct {
	dag.Access
	format      gcn.Format
	index, base mir.Operand
	offset      int
	flags       uint16
}

func (e *emitter) emitAccess(v dag.Value) {
	g := e.g
	op, args := g.Op(v), g.Args(v)
	a := access{Access: g.Access(v), format: formatFor(e.chip, g.Access(v).Space())}
	if op == dag.Fence {
		e.release(a.Access, op)
		e.acquire(a.Access, op)
		return
	}
	indexBank := mir.Vector
	if op == opScalarLoad {
		a.format, indexBank = gcn.SMEM, mir.Scalar
	}
	if g.Type(args[0]) != dag.Void {
		a.index = e.inBank(indexBank, e.locate(args[0]))
	}
	if g.Op(args[1]) == opStackBase {
		a.base = mir.Regs(e.stackRegister(args[1]), 1)
	} else if g.Type(args[1]) != dag.Void {
		a.base = e.inBank(mir.Scalar, e.locate(args[1]))
	}
	a.offset, a.flags = int(int32(g.At(args[2]).Aux)), e.cacheFlags(&a, op)
	var data []dword
	for _, arg := range args[3:] {
		data = append(data, e.locate(arg)...)
	}
	e.release(a.Access, op)
	before := len(*e.out)
	switch op {
	case opStore:
		e.store(&a, data)
	case opAtomic, opCmpXchg:
		e.atomic(v, &a, data)
	default:
		e.defineAs(v, e.load(&a, dwordsIn(g.Type(v)))...)
	}
	e.acquire(a.Access, op)
	mayPair := e.options.Optimize && len(*e.out) > before && a.format == gcn.DS && a.IsPlain() && a.Align() >= 4
	if mayPair && e.lastMayPair {
		e.pairShared()
	}
	e.lastMayPair = mayPair
}

// addAccess emits one instruction. Its result may be Absent.
func (e *emitter) addAccess(a *access, op mir.Op, offset int32, result mir.Operand, data ...mir.Operand) {
	var storage [5]mir.Operand
	operands, defs := storage[:0], 0
	if result.Kind != mir.Absent {
		if operands, defs = append(operands, result), 1; e.chip.NeedsEarlyClobber(op) {
			operands[0].Constraint |= mir.EarlyClobber
		}
	}
	switch a.format {
	case gcn.SMEM:
		operands = append(operands, a.base, a.index)
	case gcn.DS, gcn.Flat:
		address := a.index
		// A load that was merged for the scalar cache may end up here, in pieces that have no offset field.
		if a.format == gcn.Flat && !e.chip.FitsOffset(gcn.Flat, int64(offset)) {
			address, offset = e.addToPointer(address, offset), 0
		}
		operands = append(append(operands, address), data...)
	default:
		operands = append(append(append(operands, a.index), data...), a.base)
	}
	in := e.add(op, defs, operands...)
	in.Offset, in.Flags = offset, a.flags
}

func (e *emitter) addToPointer(pointer mir.Operand, offset int32) mir.Operand {
	halves := e.dwordsOf(pointer)
	low := e.append(e.prepare(gcn.VAddCoU32, true, mir.Imm(int64(offset)), e.natural(halves[:1]))).Operands
	high := e.compute(gcn.VAddcCoU32, mir.Imm(0), e.natural(halves[1:]), low[1])
	return e.code.Tuple(mir.Vector, e.code.Values(low[0])[0], e.code.Values(high)[0])
}

// nextPiece returns how many of the bytes from at one instruction can move, and whether that must
// be an LDS instruction with two addresses.
func (e *emitter) nextPiece(a *access, at, left int) (size int, inHalves bool) {
	align := int(a.AtOffset(uint64(at)).Align())
	switch {
	case a.format == gcn.SMEM:
		return 1 << (bits.Len(uint(left)) - 1), false
	case a.format == gcn.Buffer: // the lanes' dwords are interleaved
		return min(left, 4), false
	case a.Space() == target.FlatSpace && a.Ordering() == ir.NotAtomic && e.mayReachStackNarrowly():
		return min(left, 4), false
	case a.format != gcn.DS:
		return min(left, maxVectorBytes), false
	}
	for _, size := range [...]int{16, 12, 8} {
		half, offset := size/2, a.offset+at
		switch {
		case size > left:
		case align >= size, size == 8 && align < 4:
			return size, false
		case size != 12 && align >= half && offset%half == 0 && offset/half < 255:
			return size, true
		}
	}
	return min(left, 4), false
}

// mayReachStackNarrowly reports whether a flat access may land on the stack, on a chip that moves only one dword there.
func (e *emitter) mayReachStackNarrowly() bool {
	return !e.chip.Is(gcn.WideFlatScratch) && (!e.frame.Kernel || e.info.FlatScratch)
}

func (a *access) halvesOffset(at, size int) int32 {
	first := (a.offset + at) / (size / 2)
	return gcn.OffsetPair(first, first+1)
}

func (e *emitter) load(a *access, dwords int) (results []mir.Operand) {
	bank, total := mir.Vector, 4*dwords
	if a.format == gcn.SMEM {
		bank = mir.Scalar
	} else if a.NarrowBytes() != 0 {
		total = a.NarrowBytes()
	}
	for at := 0; at < total; {
		size, inHalves := e.nextPiece(a, at, total-at)
		names, offset, signed := accessNames[size], int32(a.offset+at), a.Access&dag.SignExtends != 0
		var name string
		switch {
		case inHalves:
			name, offset = "ds_read2_b"+accessNames[size/2].shared, a.halvesOffset(at, size)
		case a.format == gcn.DS && size >= 4:
			name = "ds_read_b" + names.shared
		case a.format == gcn.DS && signed:
			name = "ds_read_i" + names.shared
		case a.format == gcn.DS:
			name = "ds_read_u" + names.shared
		case a.format == gcn.SMEM:
			name = "s_load_" + names.load
		case signed:
			name = formatPrefixes[a.format] + "load_" + names.signedLoad
		default:
			name = formatPrefixes[a.format] + "load_" + names.load
		}
		results = append(results, e.code.NewTuple(bank, (size+3)/4))
		e.addAccess(a, instructionNamed(name), offset, results[len(results)-1])
		at += size
	}
	if a.format == gcn.SMEM && a.NarrowBytes() != 0 { // the whole dword is there to be read, as it is aligned
		extract := gcn.SBfeU32
		if a.Access&dag.SignExtends != 0 {
			extract = gcn.SBfeI32
		}
		results[0] = e.compute(extract, results[0], mir.Imm(int64(8*a.NarrowBytes())<<16))
	}
	return results
}

func (e *emitter) store(a *access, data []dword) {
	total := 4 * len(data)
	if a.NarrowBytes() != 0 {
		total = a.NarrowBytes()
	}
	for at := 0; at < total; {
		size, inHalves := e.nextPiece(a, at, total-at)
		piece := data[at/4:][:(size+3)/4]
		switch {
		case !slices.ContainsFunc(piece, func(d dword) bool { return d != dword{} }) && a.IsPlain():
			// Whatever is there already is as good as undef.
		case inHalves:
			low, high := e.inBank(mir.Vector, piece[:len(piece)/2]), e.inBank(mir.Vector, piece[len(piece)/2:])
			e.addAccess(a, instructionNamed("ds_write2_b"+accessNames[size/2].shared), a.halvesOffset(at, size), mir.Operand{}, low, high)
		case a.format == gcn.DS:
			e.addAccess(a, instructionNamed("ds_write_b"+accessNames[size].shared), int32(a.offset+at), mir.Operand{}, e.inBank(mir.Vector, piece))
		default:
			op := instructionNamed(formatPrefixes[a.format] + "store_" + accessNames[size].store)
			e.addAccess(a, op, int32(a.offset+at), mir.Operand{}, e.inBank(mir.Vector, piece))
		}
		at += size
	}
}

// atomic takes the expected value before the new one, in the data of a compare-and-swap.
func (e *emitter) atomic(v dag.Value, a *access, data []dword) {
	size, compares := dwordsIn(e.g.Type(v)), e.g.Op(v) == opCmpXchg
	names := atomicNames[a.RMW()]
	if compares {
		names.memory, names.shared, names.kind = "cmpswap", "cmpst", "b"
	}
	var result mir.Operand
	if e.g.At(v).Uses > 0 || a.format == gcn.DS && names.shared == "wrxchg" {
		result, names.shared = e.code.NewTuple(mir.Vector, size), names.shared+"_rtn"
		e.defineAs(v, result)
	}
	name := "ds_" + names.shared + "_" + names.kind + accessNames[4*size].shared
	operands := []mir.Operand{{}}
	if a.format != gcn.DS {
		if name = formatPrefixes[a.format] + "atomic_" + names.memory; size == 2 {
			name += "_x2"
		}
		operands[0] = e.inBank(mir.Vector, slices.Concat(data[size:], data[:size]))
	} else if operands[0] = e.inBank(mir.Vector, data[:size]); compares {
		operands = append(operands, e.inBank(mir.Vector, data[size:]))
	}
	e.addAccess(a, instructionNamed(name), int32(a.offset), result, operands...)
}

// cacheFlags says which caches an access must go past.
func (e *emitter) cacheFlags(a *access, op dag.Op) (flags uint16) {
	if a.format == gcn.SMEM && a.Access&dag.Invariant == 0 {
		return gcn.Overwritable
	}
	if a.format == gcn.DS || a.format == gcn.SMEM {
		return 0
	}
	if a.format == gcn.Flat && a.Space() != target.FlatSpace {
		flags = gcn.OnlyGlobal
	}
	caches, isLoad, isAtomic := &e.chip.Caches, op == opLoad, a.Ordering() != ir.NotAtomic
	switch {
	case !isLoad && op != opStore, isAtomic && (!isLoad || a.Ordering() == ir.Unordered || a.Scope() > dag.GroupScope):
	case isAtomic && a.Scope() == dag.GroupScope:
		flags |= caches.GroupLoad
	case isAtomic:
		flags |= caches.DeviceLoad
	case a.Access&dag.Volatile != 0 && isLoad:
		flags |= caches.VolatileLoad
	case a.Access&dag.Volatile != 0:
		flags |= caches.VolatileStore
	case a.Access&dag.NonTemporal != 0 && isLoad:
		flags |= caches.NonTemporalLoad
	case a.Access&dag.NonTemporal != 0:
		flags |= caches.NonTemporalStore
	}
	return flags
}
