package emit

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/mem"
	"minillc/internal/core/mir"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// emitForm emits an ops.Compute or an ops.Perform. The instruction's row says how its dwords group into operands.
func emitForm(e *builder, v dag.Value) {
	form, args := ops.FormIn(e.g.At(v).Aux), e.g.Args(v)
	row := gcn.Describe(form.Op)
	if row.Format == gcn.Buffer {
		emitBufferAccess(e, v, form)
		return
	}
	var sources []mir.Operand
	for _, slot := range row.Sources {
		dwords := e.dwordsAt(args[:e.chip.Size(slot.Type)])
		args = args[len(dwords):]
		sources = append(sources, e.forSlot(slot, dwords))
	}
	in := e.prepare(form.Op, false, sources...)
	if row.Is(gcn.ReadsM0) {
		e.add(gcn.SMovB32, 1, mir.Regs(gcn.M0, 1), e.forSlot(gcn.Slot{Class: gcn.NotVGPR}, e.dwordsAt(args)))
	}
	if row.Is(gcn.Tied) {
		in.Tie()
	}
	if in.NumDefs > 0 {
		e.defineAs(v, in.Operands[0])
	}
	in.Flags = form.Flags
	if row.Payload != mir.NoPayload {
		mir.Field[int32](row.Payload).Set(&in, form.Payload)
	}
	e.append(in)
}

func (e *builder) dwordsAt(nodes []dag.Value) (dwords []dword) {
	for _, v := range nodes {
		dwords = append(dwords, e.locate(v)[0])
	}
	return dwords
}

// forSlot puts a source where its slot wants it. A scalar slot takes the first lane's value.
func (e *builder) forSlot(slot gcn.Slot, dwords []dword) mir.Operand {
	isNonZero := slices.ContainsFunc(dwords, func(d dword) bool { return d.bits != 0 })
	switch {
	case slot.Class == gcn.VGPR:
		return e.inBank(mir.Vector, dwords)
	case slot.Class == gcn.Any && isNonZero && !e.anyInVector(dwords):
		return e.inBank(mir.Scalar, dwords) // chips differ in how they spread a constant over packed elements
	case slot.Class != gcn.Any && e.anyInVector(dwords):
		return e.inBank(mir.Scalar, dwords)
	}
	return e.natural(dwords)
}

// overwritable returns a copy in VGPRs for an instruction to work on in place.
// The allocator drops the moves that it can.
func (e *builder) overwritable(dwords []dword) mir.Operand {
	to := e.code.NewTuple(mir.Vector, len(dwords))
	for i, d := range dwords {
		value := e.code.Values(to)[i]
		if e.isIn(mir.Vector, d) {
			e.code.Info[value].Like = d.value
		}
		e.add(gcn.VMovB32, 1, e.code.Tuple(mir.Vector, value), e.natural(dwords[i:i+1]))
	}
	to.Constraint = mir.InPlace
	return to
}

// emitBufferAccess takes the address, the data, the base and the descriptor.
func emitBufferAccess(e *builder, v dag.Value, form ops.Form) {
	const scalars = 5
	row, args := gcn.Describe(form.Op), e.g.Args(v)
	args, scalarArgs := args[:len(args)-scalars], args[len(args)-scalars:]
	var defs, data []mir.Operand
	var result, address mir.Operand
	if row.Is(gcn.Stores) {
		size := e.chip.Size(row.Sources[1].Type)
		dwords := e.dwordsAt(args[len(args)-size:])
		args = args[:len(args)-size]
		if row.Is(gcn.Loads) && e.g.At(v).Uses > 0 { // an atomic's result takes the place of its data
			result = e.overwritable(dwords)
			data = append(data, result)
		} else {
			data = append(data, e.inBank(mir.Vector, dwords))
		}
	} else {
		result = e.code.NewTuple(mir.Vector, e.chip.Size(row.Defs[0].Type))
		defs = append(defs, result)
	}
	if len(args) > 0 {
		address = e.inBank(mir.Vector, e.dwordsAt(args))
	}
	uses, dwords := append([]mir.Operand{address}, data...), e.dwordsAt(scalarArgs)

	if row.Is(gcn.Stores) && !row.Is(gcn.Loads) {
		beforeStore(e, form.Flags)
	}
	var in mir.Instr
	if slices.ContainsFunc(scalarArgs, func(arg dag.Value) bool { return e.g.At(arg).Divergent }) {
		for _, size := range [...]int{1, 4, e.chip.MaskSize(), e.chip.MaskSize(), e.chip.MaskSize()} {
			defs = append(defs, e.code.NewTuple(mir.Scalar, size))
		}
		for i := range defs {
			defs[i].Constraint |= mir.EarlyClobber
		}
		uses = append(uses, e.inBank(mir.Vector, dwords[:1]), e.inBank(mir.Vector, dwords[1:]), mir.Imm(int64(form.Op)))
		in = e.code.NewInstr(gcn.Waterfall, len(defs), append(defs, uses...)...)
	} else {
		var base mir.Operand
		switch {
		case dwords[0].value == mir.Undef && dwords[0].bits == 0:
		case e.chip.Is(gcn.RegisterSOffset):
			base = e.inBank(mir.Scalar, dwords[:1])
		default:
			base = e.forSlot(gcn.Slot{Class: gcn.NotVGPR}, dwords[:1])
		}
		uses = append(uses, base, e.inBank(mir.Scalar, dwords[1:]))
		in = e.code.NewInstr(form.Op, len(defs), append(defs, uses...)...)
		e.legalize(&in)
	}
	in.Flags = form.Flags
	gcn.ByteOffset.Set(&in, form.Payload)
	// A cache bit may mean that another wave is meant to see the access in its place.
	if form.Flags&^(gcn.OnlyGlobal|gcn.Indexed) == 0 && row.Is(gcn.Loads) != row.Is(gcn.Stores) {
		in.Memory = e.code.MemoryOf(mem.NewAccess(target.GlobalSpace, 1))
	}
	e.append(in)
	if form.Flags&gcn.Awaits != 0 {
		gcn.Awaited.Set(e.add(gcn.Wait, 0), gcn.VectorTraffic)
	}
	if result.Kind != mir.Absent {
		e.defineAs(v, result)
	}
}
