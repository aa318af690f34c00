package amdgpu

import (
	"strconv"

	"minillc/dag"
	"minillc/internal/core/mem"
	"minillc/internal/core/rule"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/ops"
)

var memoryExpansions = []*rule.Rule{
	rule.Func("widen-access", "Registers and addresses are wider than some accesses say.", widenAccess, dag.Load,
		dag.Store),
	rule.Func("frame-address", "A kernel's frame starts at 0, and a function's at a register.", frameAddress,
		dag.Frame),
	rule.Func("cast-address", "LDS and scratch are windows of the flat space, and their null is -1.", castAddress,
		dag.AddrCast),
	rule.Func("largest-alloca", "The wave has one stack pointer, so it takes what its greediest lane asks.",
		largestAlloca, dag.DynAlloca),
}

var memoryCombines = []*rule.Rule{
	rule.Func("load-whole-dword", "The scalar cache gives only dwords, and those can merge with their neighbours.",
		loadWholeDword, dag.Load),
}

func loadWholeDword(g *dag.Graph, v dag.Value) dag.Value {
	access, t := g.Access(v), g.Type(v)
	if access.Space() != target.ConstantSpace || access&mem.Invariant == 0 || !t.IsSimple() || g.AccessedBytes(v) >= 4 {
		return dag.None
	}
	base, offset := g.SplitAddress(g.Arg(v, 0))
	skipped, width := int64(0), int64(8*g.AccessedBytes(v))
	if g.Func.Kernel && g.Op(base) == dag.Pair && g.Op(g.Arg(base, 0)) == dag.Arg { // the dispatcher's pointers are aligned
		skipped = offset & 3
	} else if access.Align() < 4 {
		return dag.None
	}
	if 8*skipped+width > 32 {
		return dag.None
	}
	whole := g.Load(dag.I32, access.WithNarrowBytes(0).WithAlign(4)&^mem.SignExtends, g.Offset(base, offset-skipped))
	bits := g.ApplyConst(dag.Srl, whole, 8*skipped)
	if access&mem.SignExtends != 0 {
		return g.ApplyConst(dag.SExtIn, bits, width)
	}
	return fromDword(g, t, g.ApplyConst(dag.And, bits, 1<<width-1))
}

func widenAccess(g *dag.Graph, v dag.Value) dag.Value {
	t, access, address := g.AccessedType(v), g.Access(v), g.Arg(v, 0)
	if access.Space() == constant32Space {
		access, address = access.WithSpace(target.ConstantSpace), extendAddress(g, address)
	}
	switch {
	case t.Bits() > 16 && g.Op(v) == dag.Load:
		return g.Load(t, access, address)
	case t.Bits() > 16:
		return g.Store(access, address, g.Arg(v, 1))
	case g.Op(v) == dag.Load:
		return fromDword(g, t, g.Load(dag.I32, access.WithNarrowBytes(2), address))
	}
	return g.Store(access.WithNarrowBytes(2), address, toDword(g, dag.AnyExt, g.Arg(v, 1)))
}

// toDword extends a value of up to 32 bits to an i32.
func toDword(g *dag.Graph, extend dag.Op, v dag.Value) dag.Value {
	return g.Node(extend, dag.I32, g.Node(dag.Bitcast, dag.Int(g.Type(v).Bits()), v))
}

// fromDword is the reverse of toDword.
func fromDword(g *dag.Graph, t dag.Type, dword dag.Value) dag.Value {
	return g.Node(dag.Bitcast, t, g.Node(dag.Trunc, dag.Int(t.Bits()), dword))
}

func stackAddress(g *dag.Graph, base ops.StackRegister, offset uint64) dag.Value {
	address := g.Make(ops.StackBase, dag.I32, 0, uint64(base))
	if offset == 0 {
		return address
	}
	return g.Make(dag.Add, dag.I32, dag.InBounds|dag.NoUnsignedWrap, 0, address, g.Const(dag.I32, offset))
}

func frameAddress(g *dag.Graph, v dag.Value) dag.Value {
	if g.Func.Kernel {
		return g.Const(dag.I32, g.At(v).Aux)
	}
	return stackAddress(g, ops.LocalsBase, g.At(v).Aux)
}

func isWindow(space uint32) bool { return space == target.SharedSpace || space == target.PrivateSpace }

func castAddress(g *dag.Graph, v dag.Value) dag.Value {
	cast, address := mem.Cast(g.At(v).Aux), g.Arg(v, 0)
	switch {
	case isWindow(cast.From()):
		isNull, zero := g.ApplyConst(dag.SetEQ, address, -1), g.Const(dag.I32, 0)
		aperture := g.Make(ops.Aperture, dag.I32, 0, uint64(cast.From()))
		return g.Node(dag.Pair, dag.I64, g.Apply(dag.Select, isNull, zero, address),
			g.Apply(dag.Select, isNull, zero, aperture))
	case isWindow(cast.To()):
		return g.Apply(dag.Select, g.ApplyConst(dag.SetEQ, address, 0), g.Int(dag.I32, -1),
			g.Node(dag.Trunc, dag.I32, address))
	case cast.From() == constant32Space:
		return extendAddress(g, address)
	}
	return g.Node(dag.Trunc, g.Type(v), address)
}

// extendAddress gives a 32-bit constant address the high half that an attribute names, or else zero.
func extendAddress(g *dag.Graph, address dag.Value) dag.Value {
	high, _ := strconv.ParseUint(g.Func.Attrs["amdgpu-32bit-address-high-bits"], 0, 32)
	return g.Node(dag.Pair, dag.I64, address, g.Const(dag.I32, high))
}
