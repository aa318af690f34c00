package machine

import (
	"slices"

	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// On CDNA one instruction can add, multiply or fuse two floats, if each operand is an aligned pair of registers.
// Either half of a pair can feed either result, so one value can also feed both.

// packWindow is how far ahead an instruction looks for a partner.
const packWindow = 24

var packedForms = map[mir.Op]mir.Op{
	gcn.VAddF32: gcn.VPkAddF32, gcn.VSubF32: gcn.VPkAddF32, gcn.VMulF32: gcn.VPkMulF32, gcn.VFmaF32: gcn.VPkFmaF32,
}

type packer struct {
	*Func
	// pairs holds, by value, the pair that it is known to lie in. Packing against that would cost moves.
	pairs [][2]mir.Value
	// These hold the results of the instruction that seeks a partner, and of those that follow it.
	first, between passed
}

var sparePackers grow.Spares[packer]

// PackFloats joins independent instructions of one kind, where that needs no moves.
func PackFloats(function *Func) {
	if !function.Chip.Has(gcn.VPkAddF32) {
		return
	}
	f := sparePackers.Take()
	defer sparePackers.GiveBack(f)
	f.Func = function
	f.pairs = grow.Zeroed(f.pairs, len(f.mir.Info))
	f.first.startFunction(f.mir)
	f.between.startFunction(f.mir)
	f.eachSelected(f.noteTuples)
	for i := range f.mir.Blocks {
		block := &f.mir.Blocks[i]
		kept := block.Body[:0]
		for j := range block.Body {
			if canPack(&block.Body[j]) {
				f.findPartner(block.Body[j:min(len(block.Body), j+packWindow)])
			}
			if block.Body[j].Op != removed || i == 0 && j == 0 {
				kept = append(kept, block.Body[j])
			}
		}
		block.Body = kept
	}
}

func (f *packer) notePair(low, high mir.Value) {
	if low != high && f.isFree(low) && f.isFree(high) {
		f.pairs[low], f.pairs[high] = [2]mir.Value{low, high}, [2]mir.Value{low, high}
	}
}

func (f *packer) isFree(v mir.Value) bool { return v != mir.Undef && f.pairs[v] == [2]mir.Value{} }

func (f *packer) noteTuples(in *mir.Instr) {
	for _, o := range in.Operands {
		if o.Kind != mir.Virtual || o.Bank != mir.Vector {
			continue
		}
		for values := f.mir.Values(o); len(values) > 1; values = values[2:] {
			f.notePair(values[0], values[1])
			f.notePair(f.mir.Info[values[0]].Like, f.mir.Info[values[1]].Like) // what it was copied from
		}
	}
}

func canPack(in *mir.Instr) bool {
	if packedForms[in.Op] == 0 || in.Flags != 0 {
		return false
	}
	for _, o := range in.Operands {
		if o.Modifier&^mir.Neg != 0 || o.Constraint != 0 || o.Kind == mir.Physical {
			return false
		}
	}
	return true
}

func (f *packer) value(o mir.Operand) mir.Value { return f.mir.Values(o)[0] }

// findPartner packs the first instruction with a later one. The pair goes where the first is if all
// of its sources are ready there, or else where the second is, if nothing needs the first sooner.
func (f *packer) findPartner(window []mir.Instr) {
	first, maySink := &window[0], true
	f.first.restart()
	f.first.add(first)
	f.between.restart()
	for j := 1; j < len(window); j++ {
		second := &window[j]
		f.between.add(second)
		if gcn.Describe(second.Op).Is(gcn.SideEffects | gcn.Matrix) {
			return
		}
		if f.first.feeds(second) {
			maySink = false
			continue
		}
		if second.Op != first.Op || !canPack(second) {
			continue
		}
		mayRise := !f.between.feeds(second)
		if !mayRise && !maySink {
			continue
		}
		if packed, fits := f.pack(first, second); fits {
			*first, *second = packed, mir.Instr{Op: removed}
			if !mayRise {
				*first, *second = *second, *first
			}
			return
		}
	}
}

// pairOf returns the pair in which two values lie, or could lie.
func (f *packer) pairOf(a, b mir.Value) (pair [2]mir.Value, exists bool) {
	switch {
	case a == mir.Undef || b == mir.Undef:
		return pair, false
	case !f.isFree(a):
		return f.pairs[a], f.pairs[a] == f.pairs[b]
	case a == b:
		return [2]mir.Value{a, mir.Undef}, true
	}
	return [2]mir.Value{a, b}, f.isFree(b)
}

func (f *packer) pack(low, high *mir.Instr) (packed mir.Instr, fits bool) {
	results, fits := f.pairOf(f.value(low.Operands[0]), f.value(high.Operands[0]))
	if !fits {
		return packed, false
	}
	if results[0] != f.value(low.Operands[0]) {
		low, high = high, low
	}
	var operands [4]mir.Operand // a result, and at most three sources
	operands[0] = f.mir.Tuple(mir.Vector, results[:]...)
	// Two values that nothing has paired yet are paired only beside some that are.
	isAnchored := !f.isFree(results[0])
	for i, a := range low.Uses() {
		b := high.Uses()[i]
		if low.Op == gcn.VSubF32 && i == 1 {
			a.Modifier, b.Modifier = a.Modifier^mir.Neg, b.Modifier^mir.Neg
		}
		source, fits := f.packSource(a, b)
		if !fits {
			return packed, false
		}
		isAnchored = isAnchored || gcn.IsVGPR(&a) && !f.isFree(f.value(a)) && f.value(a) != f.value(b)
		operands[1+i] = source
	}
	packed = f.mir.NewInstr(packedForms[low.Op], 1, operands[:len(low.Operands)]...)
	packed.Pos = f.Source.Join(low.Pos, high.Pos)
	if !isAnchored || !f.Chip.Encodable(f.mir, &packed) {
		return packed, false
	}
	f.noteTuples(&packed)
	return packed, true
}

func (f *packer) packSource(a, b mir.Operand) (source mir.Operand, fits bool) {
	modifier := a.Modifier&mir.Neg | b.Modifier&mir.Neg*mir.NegHigh
	if a.Kind == mir.Immediate || b.Kind == mir.Immediate {
		a.Modifier = modifier | mir.LowForHigh
		return a, a.Kind == b.Kind && a.Imm == b.Imm
	}
	pair, exists := f.pairOf(f.value(a), f.value(b))
	if !exists || a.Bank != b.Bank || a.Bank == mir.Scalar && f.value(a) != f.value(b) {
		return source, false
	}
	if f.value(a) != pair[0] {
		modifier |= mir.High
	}
	if f.value(b) == pair[0] {
		modifier |= mir.LowForHigh
	}
	source = f.mir.Tuple(a.Bank, pair[:]...)
	if f.value(a) == f.value(b) { // the other half must not be kept alive, or be needed before it exists
		only := [2]mir.Value{}
		only[slices.Index(pair[:], f.value(a))] = f.value(a)
		source = f.mir.Tuple(a.Bank, only[:]...)
	}
	source.Modifier = modifier
	return source, true
}
