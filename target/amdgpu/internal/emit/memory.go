package emit

import (
	"fmt"
	"math/bits"
	"slices"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
	"minillc/internal/core/mir"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// accessor emits loads, stores, atomics and fences.
type accessor struct{ *builder }

// access is a selected load, store or atomic on its way to instructions.
type access struct {
	mem.Access
	format      gcn.Format
	index, base mir.Operand
	offset      int
	flags       uint16
}

func (e *accessor) emit(v dag.Value) {
	g := e.g
	op, args := g.Op(v), g.Args(v)
	a := access{Access: g.Access(v), format: e.chip.FormatFor(g.Access(v).Space())}
	if op == dag.Fence {
		e.add(gcn.Wait, 0) // even one that waits for nothing keeps the scheduler from moving accesses past it
		release(e.builder, a.Access, op)
		acquire(e.builder, a.Access, op)
		return
	}
	indexBank := mir.Vector
	if op == ops.ScalarLoad {
		a.format, indexBank = gcn.SMEM, mir.Scalar
	}
	if g.Type(args[0]) != dag.Void {
		a.index = e.inBank(indexBank, e.locate(args[0]))
	}
	if g.Op(args[1]) == ops.StackBase {
		a.base = mir.Regs(stackRegister(e.builder, args[1]), 1)
	} else if g.Type(args[1]) != dag.Void {
		a.base = e.inBank(mir.Scalar, e.locate(args[1]))
	}
	a.offset, a.flags = int(int32(g.At(args[2]).Aux)), e.cacheFlags(&a, op)
	var data []dword
	for _, arg := range args[3:] {
		data = append(data, e.locate(arg)...)
	}
	release(e.builder, a.Access, op)
	switch op {
	case ops.Store:
		if a.Ordering() == ir.NotAtomic {
			beforeStore(e.builder, a.flags)
		}
		e.store(&a, data)
	case ops.Atomic, ops.CmpXchg:
		e.atomic(v, &a, data)
	default:
		e.defineAs(v, e.load(&a, ops.DwordsIn(g.Type(v)))...)
	}
	acquire(e.builder, a.Access, op)
}

// piece is the part of an access that one instruction does.
type piece struct {
	action   gcn.Action
	at, size int // in bytes, from the start of the access
}

// addPiece emits one instruction. Its result may be Absent.
func (e *accessor) addPiece(a *access, p piece, result mir.Operand, data ...mir.Operand) {
	op, found := e.chip.Access(a.format, p.action, p.size, result.Kind != mir.Absent)
	if !found {
		panic(fmt.Sprintf("no instruction of format %d does action %d on %d bytes", a.format, p.action, p.size))
	}
	if defs := gcn.Describe(op).Defs; result.Kind == mir.Absent && len(defs) > 0 && !defs[0].Optional {
		result = e.code.NewTuple(mir.Vector, e.chip.Size(defs[0].Type))
	}
	var storage [6]mir.Operand
	operands, offset := storage[:0], int32(a.offset+p.at)
	if result.Kind != mir.Absent {
		if e.chip.NeedsEarlyClobber(op) {
			result.Constraint |= mir.EarlyClobber
		}
		operands = append(operands, result)
	}
	defs := len(operands)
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
	if a.format == gcn.Buffer {
		operands = append(operands, mir.Regs(gcn.ScratchDescriptor, 4))
	}
	in := e.add(op, defs, operands...)
	in.Pos = e.g.Source.Narrow(in.Pos, int64(p.at), int64(p.size))
	in.Flags, in.Memory = a.flags, e.code.MemoryOf(a.AtOffset(uint64(p.at)))
	if p.action == gcn.LoadPair || p.action == gcn.StorePair {
		first := int(offset) / (p.size / 2)
		gcn.OffsetPair.Set(in, gcn.NewOffsets(first, first+1))
	} else {
		gcn.ByteOffset.Set(in, offset)
	}
}

func (e *accessor) addToPointer(pointer mir.Operand, offset int32) mir.Operand {
	halves := e.dwordsOf(pointer)
	low := e.append(e.prepare(gcn.VAddCoU32, true, mir.Imm(int64(offset)), e.natural(halves[:1]))).Operands
	high := e.compute(gcn.VAddcCoU32, mir.Imm(0), e.natural(halves[1:]), low[1])
	return e.code.Tuple(mir.Vector, e.code.Values(low[0])[0], e.code.Values(high)[0])
}

// nextPiece returns how many of the bytes from at one instruction can move, and whether that must
// be an LDS instruction with two addresses.
func (e *accessor) nextPiece(a *access, at, left int) (size int, inHalves bool) {
	align := int(a.AtOffset(uint64(at)).Align())
	switch {
	case a.format == gcn.SMEM && left == 12 && e.chip.Has(gcn.SLoadB96):
		return left, false
	case a.format == gcn.SMEM:
		return 1 << (bits.Len(uint(left)) - 1), false
	case a.format == gcn.Buffer: // the lanes' dwords are interleaved
		return min(left, 4), false
	case a.Space() == target.FlatSpace && a.Ordering() == ir.NotAtomic && e.mayReachStackNarrowly():
		return min(left, 4), false
	case a.format != gcn.DS:
		return min(left, gcn.MaxVectorBytes), false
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
func (e *accessor) mayReachStackNarrowly() bool {
	return !e.chip.Is(gcn.WideFlatScratch) && (!e.frame.Kernel || e.info.FlatScratch)
}

func (e *accessor) load(a *access, dwords int) (results []mir.Operand) {
	bank, total := mir.Vector, 4*dwords
	if a.format == gcn.SMEM {
		bank = mir.Scalar
	}
	needsExtract := a.format == gcn.SMEM && a.NarrowBytes() != 0 && !e.chip.Has(gcn.SLoadU8)
	if a.NarrowBytes() != 0 && !needsExtract {
		total = a.NarrowBytes()
	}
	for at := 0; at < total; {
		size, inHalves := e.nextPiece(a, at, total-at)
		p := piece{gcn.Load, at, size}
		if inHalves {
			p.action = gcn.LoadPair
		} else if a.Access&mem.SignExtends != 0 && size < 4 {
			p.action = gcn.LoadSigned
		}
		results = append(results, e.code.NewTuple(bank, (size+3)/4))
		e.addPiece(a, p, results[len(results)-1])
		at += size
	}
	if needsExtract { // the whole dword is there to be read, as it is aligned
		extract := gcn.SBfeU32
		if a.Access&mem.SignExtends != 0 {
			extract = gcn.SBfeI32
		}
		results[0] = e.compute(extract, results[0], mir.Imm(int64(8*a.NarrowBytes())<<16))
	}
	return results
}

func (e *accessor) store(a *access, data []dword) {
	total := 4 * len(data)
	if a.NarrowBytes() != 0 {
		total = a.NarrowBytes()
	}
	for at := 0; at < total; {
		size, inHalves := e.nextPiece(a, at, total-at)
		part := data[at/4:][:(size+3)/4]
		switch {
		case !slices.ContainsFunc(part, func(d dword) bool { return d != dword{} }) && a.IsPlain():
			// Whatever is there already is as good as undef.
		case inHalves:
			low, high := e.inBank(mir.Vector, part[:len(part)/2]), e.inBank(mir.Vector, part[len(part)/2:])
			e.addPiece(a, piece{gcn.StorePair, at, size}, mir.Operand{}, low, high)
		default:
			e.addPiece(a, piece{gcn.Store, at, size}, mir.Operand{}, e.inBank(mir.Vector, part))
		}
		at += size
	}
}

// atomic takes the expected value before the new one, in the data of a compare-and-swap.
func (e *accessor) atomic(v dag.Value, a *access, data []dword) {
	size := ops.DwordsIn(e.g.Type(v))
	var result mir.Operand
	if e.g.At(v).Uses > 0 {
		result = e.code.NewTuple(mir.Vector, size)
		e.defineAs(v, result)
	}
	whole := piece{action: gcn.AtomicCompareSwap, size: 4 * size}
	switch {
	case e.g.Op(v) == ops.Atomic:
		whole.action = ops.AtomicAction(a.RMW(), e.g.Type(v))
		e.addPiece(a, whole, result, e.inBank(mir.Vector, data))
	case a.format == gcn.DS:
		e.addPiece(a, whole, result, e.inBank(mir.Vector, data[:size]), e.inBank(mir.Vector, data[size:]))
	default:
		e.addPiece(a, whole, result, e.inBank(mir.Vector, slices.Concat(data[size:], data[:size])))
	}
}

// cacheFlags says which caches an access must go past.
func (e *accessor) cacheFlags(a *access, op dag.Op) (flags uint16) {
	if a.format == gcn.SMEM && a.Access&mem.Invariant == 0 {
		return gcn.Overwritable
	}
	if a.format == gcn.DS || a.format == gcn.SMEM {
		return 0
	}
	if a.format == gcn.Flat && a.Space() != target.FlatSpace {
		flags = gcn.OnlyGlobal
	}
	caches := &e.chip.Caches
	scope, volatile, nonTemporal := caches.In(a.Scope()).Load, caches.VolatileLoad, caches.NonTemporalLoad
	if op != ops.Load {
		scope, volatile, nonTemporal = caches.In(a.Scope()).Store, caches.VolatileStore, caches.NonTemporalStore
	}
	switch {
	case op != ops.Load && op != ops.Store:
		return flags | caches.In(a.Scope()).Atomic
	case a.Ordering() == ir.Unordered:
		return flags
	case a.Ordering() != ir.NotAtomic:
		return flags | scope
	}
	isVolatile := a.Access&mem.Volatile != 0
	if isVolatile {
		flags |= volatile
	}
	// Only on gfx12 is the hint apart from the scope.
	if a.Access&mem.NonTemporal != 0 && (!isVolatile || caches.Names == gcn.NamesScope) {
		flags |= nonTemporal
	}
	return flags
}
