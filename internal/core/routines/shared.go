package routines

import (
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

// When all the lanes of a wave update one address, they can combine their values first and let one lane do the atomic.

// waveSums gives the wave reduction that combines the values of an atomicrmw, and a value that changes nothing in it.
var waveSums = map[ir.RMWOp]struct{ reduction, identity string }{
	ir.RMWAdd: {"add", "0"}, ir.RMWSub: {"add", "0"}, ir.RMWAnd: {"and", "-1"}, ir.RMWOr: {"or", "0"}, ir.RMWXor: {"xor", "0"},
	ir.RMWUMin: {"umin", "-1"}, ir.RMWUMax: {"umax", "0"}, ir.RMWMin: {"min", "$greatest"}, ir.RMWMax: {"max", "$least"},
	ir.RMWFAdd: {"fadd", "-0.0"}, ir.RMWFSub: {"fadd", "-0.0"},
	ir.RMWFMin: {"fmin", "0x7FF8000000000000"}, ir.RMWFMax: {"fmax", "0x7FF8000000000000"},
}

// forSharedAtomic returns nil unless sharing pays. Going through the lanes one by one is far faster than letting them
// compete in a compare-and-swap loop, but slower than an instruction, which the memory system serialises by itself.
func forSharedAtomic(instr *ir.Value, t *Target) (*ir.Func, error) {
	if instr.Op != ir.AtomicRMW || !t.SharesAtomics || !t.Optimize || t.Nested || instr.Flags&ir.Volatile != 0 {
		return nil, nil
	}
	pointer, value, bits := instr.Args[0], instr.Type, t.Layout.Bits(instr.Type)
	sum, canCombine := waveSums[instr.RMW]
	if !canCombine || bits < 32 || value.Kind == ir.VectorType || pointer.Type.AddrSpace == stackSpace ||
		!isUniform(pointer, t, uniformDepth) {
		return nil, nil
	}
	method := "wave.scan"
	if sum.reduction == "add" && isUniform(instr.Args[1], t, uniformDepth) {
		method = "wave.count"
	} else if t.NativeAtomic(describeAtomic(instr, t)) {
		return nil, nil
	}
	identity, _ := vars{"greatest": uint64(1)<<(bits-1) - 1, "least": int64(-1) << (bits - 1)}.expand(sum.identity)
	update, op := updateFor(instr.RMW)
	return instantiate("atomicrmw.shared", vars{
		"P": pointer.Type, "T": value, "t": intrinsic.Mangle(value), "method": method, "start": identity,
		"widen":  resize(32, uint32(bits)),
		"step":   strings.ReplaceAll(WaveReductions[sum.reduction].step, "$T", value.String()),
		"update": update, "op": op, "rmw": instr.RMW, "promises": promises(instr.Flags),
		"ordering": syncScope(instr.Details().Scope) + instr.Ordering.String(),
	})
}

const uniformDepth = 6

// isUniform reports whether a value follows from a kernel's arguments and its group's number alone.
// Such a value is the same in all lanes, even in those that leave a loop at different times.
func isUniform(v *ir.Value, t *Target, depth int) bool {
	switch v.Op {
	case ir.Param:
		return t.InKernel
	case ir.ConstInt, ir.GlobalAddr:
		return true
	case ir.Call:
		return v.CalledFunc() != nil && strings.HasPrefix(v.CalledFunc().Intrinsic, "amdgcn.workgroup.id.")
	case ir.GetElementPtr, ir.AddrSpaceCast, ir.ZExt, ir.SExt, ir.Trunc, ir.Add, ir.Sub, ir.Mul, ir.Shl, ir.LShr,
		ir.And, ir.Or:
		return depth > 0 && !slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return !isUniform(arg, t, depth-1) })
	}
	return false
}
