package amdgpu

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
	"minillc/internal/core/mir"
	"minillc/internal/core/target"
	"minillc/lower"
	"minillc/target/amdgpu/internal/emit"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
	"minillc/target/amdgpu/internal/ops"
)

// outgoing gathers the operands of a call.
type outgoing struct {
	operands []dag.Value
	regs     []mir.Reg
}

func (o *outgoing) pass(reg mir.Reg, dword dag.Value) {
	o.operands, o.regs = append(o.operands, dword), append(o.regs, reg)
}

// Call implements target.ABI.
func (f *function) Call(site target.CallSite) (result target.Leaves) {
	g, instr := f.g, site.Instr
	attrs, resultFlags := instr.Details().Attrs, instr.Details().RetAttrs.Flags
	f.checkConvention(instr.Details().CallConv, false)
	if callee := instr.CalledFunc(); callee != nil {
		if callee.Kernel {
			g.Refuse("calling the kernel @%s, which this module does not define, is not supported", callee.Name)
		}
		site.Callee, _ = f.Address(callee.Global)
		attrs = callee.Attrs
	}
	inputs := f.program.CallInputs(instr)
	call := outgoing{operands: []dag.Value{g.Resize(dag.ZExt, dag.I64, site.Callee)}}
	places := f.newPlacer(attrs, inputs)
	f.passInputs(&call, inputs)
	buffer := dag.None
	if f.returnsInMemory(instr.Type) {
		buffer = lower.Reserve(g, dag.I32, ir.AMDGPULayout.Size(instr.Type), resultAccess(instr.Type, 0).Align())
		reg, _ := places.dword(0)
		call.pass(reg, buffer)
	}
	for i, leaves := range site.Args {
		f.passArgument(&call, places, instr, i, leaves)
	}
	tail := f.tailKind(instr, buffer == dag.None && places.stack == 0 && places.nextSGPR < gcn.TailCallee)
	if tail == emit.MustJump {
		call.operands = append(call.operands, f.entryLanes)
	}
	index := f.addTransfer(emit.Transfer{Uses: call.regs, Tail: tail})
	node := g.Make(dag.Call, dag.Void, 0, index, call.operands...)
	eachLeaf(instr.Type, func(t dag.Type, offset uint64) {
		if buffer != dag.None {
			result = append(result, g.Load(t, resultAccess(instr.Type, offset), g.Offset(buffer, int64(offset))))
			return
		}
		result = append(result, f.fromDwords(t, resultFlags, func() (dag.Value, bool) {
			f.transfers[index].Results++
			return g.Make(dag.Result, dag.I32, 0, uint64(f.transfers[index].Results-1), node), true
		}))
	})
	return result
}

// findTailCalls notes the marked calls whose result is returned at once, and just as it comes.
func (f *function) findTailCalls() {
	const extensions = ir.SignExt | ir.ZeroExt
	fn := f.g.Func
	f.tailCalls, f.entryLanes = f.tailCalls[:0], dag.None
	for _, block := range fn.Blocks {
		ret := block.Terminator()
		if fn.Kernel || ret.Op != ir.Ret || len(block.Instrs) < 2 {
			continue
		}
		call := block.Instrs[len(block.Instrs)-2]
		if call.Op != ir.Call || call.Flags&(ir.Tail|ir.MustTail) == 0 || len(ret.Args) > 0 && ret.Args[0] != call {
			continue
		}
		given := call.Details().RetAttrs.Flags
		if callee := call.CalledFunc(); callee != nil {
			given |= callee.RetAttrs.Flags
		}
		if fn.RetAttrs.Flags&extensions&^given != 0 {
			continue
		}
		f.tailCalls = append(f.tailCalls, call)
		if call.Flags&ir.MustTail != 0 {
			f.entryLanes = f.activeLanes()
		}
	}
}

// activeLanes returns EXEC, as it is in the current block.
func (f *function) activeLanes() dag.Value {
	return f.g.Node(ops.Ballot, dag.Int(f.chip.WaveSize), f.g.Bool(true))
}

func (f *function) tailKind(call *ir.Value, fitsRegisters bool) emit.TailKind {
	canJump := fitsRegisters && call.Flags&(ir.Tail|ir.MustTail) != 0 && slices.Contains(f.tailCalls, call)
	switch {
	case call.Flags&ir.MustTail != 0 && !canJump:
		f.g.Refuse("musttail is not supported in a kernel, or where an argument or the result does not fit in registers")
	case call.Flags&ir.MustTail != 0:
		return emit.MustJump
	case canJump && !f.options.NoOptimize:
		return emit.MayJump
	}
	return emit.NotTail
}

func (f *function) passInputs(call *outgoing, inputs hsa.Inputs) {
	g := f.g
	for _, implicit := range hsa.ImplicitInputs {
		isMissing := implicit.Input == hsa.LDSKernelID && !f.program.NumbersKernels ||
			implicit.Input.IsGroupID() && f.chip.Is(gcn.ArchitectedGroupIDs)
		if inputs.Has(implicit.Input) && !isMissing {
			for i, dword := range splitDwords(g, dag.AnyExt, f.input(implicit.Input, dag.Int(32*implicit.Size))) {
				call.pass(implicit.Reg+mir.Reg(i), dword)
			}
		}
	}
	if !inputs.Has(hsa.ItemIDX) && !inputs.Has(hsa.ItemIDY) && !inputs.Has(hsa.ItemIDZ) {
		return
	}
	packed := f.packedItemIDs()
	if packed == dag.None {
		packed = g.Const(dag.I32, 0)
		for dimension := range 3 {
			if inputs.Has(hsa.ItemIDX + hsa.Input(dimension)) {
				packed = g.Apply(dag.Or, packed,
					g.ApplyConst(dag.Shl, f.itemID(dimension), int64(itemIDBits*dimension)))
			}
		}
	}
	call.pass(gcn.WorkItemIDs, packed)
}

func (f *function) passArgument(call *outgoing, places *placer, instr *ir.Value, index int, leaves target.Leaves) {
	g, attrs := f.g, instr.ArgAttrs(index)
	if attrs.Flags&ir.ByVal != 0 {
		offset, size, align := places.byValue(attrs)
		if align > gcn.StackAlignment {
			g.Refuse("a byval argument aligned to more than %d bytes is not supported", gcn.StackAlignment)
		}
		if size > target.MaxByValueBytes {
			g.Refuse("passing more than %d bytes by value is not supported", target.MaxByValueBytes)
		}
		source := mem.NewAccess(instr.Args[index].Type.AddrSpace, align)
		for at := uint64(0); at < size; at += 16 {
			data := g.Load(dag.Int(8*int(min(size-at, 16))), source.AtOffset(at), g.Offset(leaves[0], int64(at)))
			g.Store(stackAccess, stackAddress(g, ops.StackTop, offset+at), data)
		}
		return
	}
	for _, leaf := range leaves {
		for _, dword := range f.toDwords(leaf, attrs.Flags) {
			if reg, offset := places.dword(attrs.Flags); reg != mir.NoReg {
				call.pass(reg, dword)
			} else {
				g.Store(stackAccess, stackAddress(g, ops.StackTop, offset), dword)
			}
		}
	}
}
