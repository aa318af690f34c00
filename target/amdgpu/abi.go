package amdgpu

import (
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

func (f *function) addTransfer(t emit.Transfer) uint64 {
	f.transfers = append(f.transfers, t)
	return uint64(len(f.transfers) - 1)
}

// register returns what a register holds on entry. That can be asked in any block.
func (f *function) register(reg mir.Reg) dag.Value {
	v := f.g.Make(dag.Arg, dag.I32, 0, uint64(reg))
	f.g.At(v).Divergent = reg.Bank() == mir.Vector
	return v
}

// input returns a scalar input of type i32 or i64. One that does not arrive is promised to be unused.
func (f *function) input(input hsa.Input, t dag.Type) dag.Value {
	if input == hsa.ImplicitArgPtr && f.info.Entry != nil {
		return f.g.Offset(f.input(hsa.KernargPtr, t), int64(f.info.Entry.HiddenOffset))
	}
	if id := f.g.Func.LDSKernelID; input == hsa.LDSKernelID && id != nil {
		return f.g.Const(t, uint64(*id))
	}
	if f.chip.Is(gcn.ArchitectedGroupIDs) {
		switch input {
		case hsa.GroupIDX:
			return f.register(gcn.GroupIDInTemporary)
		case hsa.GroupIDY:
			return f.g.ApplyConst(dag.And, f.register(gcn.GroupIDsYZ), 0xffff)
		case hsa.GroupIDZ:
			return f.g.ApplyConst(dag.Srl, f.register(gcn.GroupIDsYZ), 16)
		}
	}
	switch reg := f.info.InputRegister(input); {
	case reg == mir.NoReg:
		return f.g.Const(t, 0)
	case t == dag.I64:
		return f.g.Node(dag.Pair, t, f.register(reg), f.register(reg+1))
	default:
		return f.register(reg)
	}
}

func (f *function) checkConvention(convention ir.CallConv, isKernel bool) {
	switch convention {
	case "", "ccc", "fastcc", "coldcc", "spir_func":
	default:
		if !isKernel {
			f.g.Refuse("the calling convention %s is not supported", convention)
		}
	}
}

// Params implements target.ABI.
func (f *function) Params() []target.Leaves {
	g, fn := f.g, f.g.Func
	f.checkConvention(fn.CallConv, fn.Kernel)
	f.resultAddress = dag.None
	f.findTailCalls()
	params := make([]target.Leaves, len(fn.Params))
	if fn.Kernel {
		for i := range params {
			params[i] = f.kernelParam(i)
		}
		return params
	}
	places := f.newPlacer(fn.Attrs, f.info.Inputs)
	if f.returnsInMemory(fn.Type.Elem) {
		reg, _ := places.dword(0)
		f.resultAddress = f.register(reg)
	}
	for i, attrs := range fn.ParamAttrs {
		if attrs.Flags&ir.ByVal != 0 {
			offset, _, _ := places.byValue(attrs)
			params[i] = target.Leaves{f.cast(stackAddress(g, ops.ArgumentsBase, offset), target.PrivateSpace,
				fn.Params[i].Type.AddrSpace)}
			continue
		}
		eachLeaf(fn.Params[i].Type, func(t dag.Type, _ uint64) {
			params[i] = append(params[i], f.fromDwords(t, attrs.Flags, func() (dag.Value, bool) {
				reg, offset := places.dword(attrs.Flags)
				if reg != mir.NoReg {
					return f.register(reg), true
				}
				return g.Load(dag.I32, stackAccess|mem.Invariant, stackAddress(g, ops.ArgumentsBase, offset)), false
			}))
		})
	}
	g.FrameSize = places.stack
	return params
}

var stackAccess = mem.NewAccess(target.PrivateSpace, 4)

// cast changes the space of an address, by way of the flat one.
func (f *function) cast(address dag.Value, from, to uint32) dag.Value {
	for _, next := range [...]uint32{target.FlatSpace, to} {
		if from != to && from != next {
			t := dag.Int(int(ir.AMDGPULayout.PointerWidth(next)))
			address, from = f.g.Make(dag.AddrCast, t, 0, uint64(mem.NewCast(from, next)), address), next
		}
	}
	return address
}

// ParamSpace implements target.ABI. The host can give a kernel only global memory.
func (f *function) ParamSpace(index int) uint32 {
	if f.g.Func.Kernel {
		return target.GlobalSpace
	}
	return target.FlatSpace
}

// kernelParam reads whole aligned dwords, which is all that the scalar cache gives.
func (f *function) kernelParam(index int) (leaves target.Leaves) {
	g, param, place := f.g, f.g.Func.Params[index], f.info.Entry.Args[index]
	segment := f.input(hsa.KernargPtr, dag.I64)
	if g.Func.ParamAttrs[index].Flags&ir.ByRef != 0 {
		return target.Leaves{g.Resize(dag.ZExt, lower.TypeOf(ir.AMDGPULayout, param.Type),
			g.Offset(segment, int64(place.Offset)))}
	}
	access := mem.NewAccess(target.ConstantSpace, 4) | mem.Invariant
	kernel := f.info.Entry
	isPreloaded := func(at uint64) bool { return at < 4*uint64(kernel.PreloadedDwords) }
	dwordAt := func(at uint64) dag.Value {
		if isPreloaded(at) {
			return f.register(kernel.Preloaded + mir.Reg(at/4))
		}
		return g.Load(dag.I32, access, g.Offset(segment, int64(at)))
	}
	eachLeaf(param.Type, func(t dag.Type, offset uint64) {
		offset += place.Offset
		if offset%4 == 0 && t.Bits()%32 == 0 && !isPreloaded(offset) {
			leaves = append(leaves, g.Load(t, access, g.Offset(segment, int64(offset))))
			return
		}
		var bits lower.BitString
		for at := offset &^ 3; at < offset+uint64(t.Bytes()); at += 4 {
			bits.Append(dwordAt(at), 32)
		}
		dwords := make([]dag.Value, ops.DwordsIn(t))
		for i := range dwords {
			dwords[i] = bits.Read(g, dag.I32, int(8*(offset%4))+32*i, min(32, t.Bits()-32*i))
		}
		leaves = append(leaves, joinDwords(g, t, dwords))
	})
	return leaves
}

// Return implements target.ABI.
func (f *function) Return(result target.Leaves) {
	g, resultType := f.g, f.g.Func.Type.Elem
	var dwords []dag.Value
	eachLeaf(resultType, func(_ dag.Type, offset uint64) {
		if f.resultAddress != dag.None {
			g.Store(resultAccess(resultType, offset), g.Offset(f.resultAddress, int64(offset)), result[0])
		} else {
			dwords = append(dwords, f.toDwords(result[0], g.Func.RetAttrs.Flags)...)
		}
		result = result[1:]
	})
	regs := make([]mir.Reg, len(dwords))
	for i := range regs {
		regs[i] = gcn.V(i)
	}
	g.Make(dag.Ret, dag.Void, 0, f.addTransfer(emit.Transfer{Uses: regs}), dwords...)
}

func resultAccess(t *ir.Type, offset uint64) mem.Access {
	return mem.NewAccess(target.PrivateSpace, min(ir.AMDGPULayout.Align(t), gcn.StackAlignment)).AtOffset(offset)
}

// Address implements target.ABI.
func (f *function) Address(global *ir.Global) (dag.Value, uint32) {
	g := f.g
	switch {
	case global.ThreadLocal:
		g.Refuse("the thread-local variable %s is not supported", global.Name)
	case global.AddrSpace == target.SharedSpace:
		address, err := f.program.LDSAddress(f.info, global)
		f.check(err)
		return g.Const(dag.I32, uint64(address)), global.AddrSpace
	case global.AddrSpace == target.PrivateSpace || !f.description.HasSpace(global.AddrSpace):
		g.Refuse("a variable in address space %d is not supported", global.AddrSpace)
	case global.Func != nil && global.Func.Intrinsic != "":
		g.Refuse("taking the address of an intrinsic is not supported")
	}
	address := g.Make(dag.Global, dag.I64, 0, uint64(global.Index))
	if global.AddrSpace == constant32Space {
		return address, target.ConstantSpace
	}
	return address, global.AddrSpace
}
