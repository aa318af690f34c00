package routines

import (
	"cmp"
	"fmt"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

// Address spaces that have one number on both targets, or exist on only one.
const (
	flatSpace    = 0
	regionSpace  = 2
	sharedSpace  = 3
	stackSpace   = 5
	clusterSpace = 7
)

// Atomic is an atomicrmw, as a target needs to see it to say whether it has an instruction for it.
type Atomic struct {
	Op    ir.RMWOp
	Type  *ir.Type
	Space uint32
	Flags ir.Flags
	// SystemScope says that it is atomic with respect to the host and other devices too.
	SystemScope bool
	// FlushF32 is that of the function.
	FlushF32 bool
}

func describeAtomic(instr *ir.Value, t *Target) Atomic {
	scope := instr.Details().Scope
	return Atomic{
		Op: instr.RMW, Type: instr.Type, Space: instr.Args[0].Type.AddrSpace, Flags: instr.Flags,
		SystemScope: scope == "" || scope == "one-as", FlushF32: t.FlushF32,
	}
}

func forAtomic(instr *ir.Value, t *Target) (*ir.Func, error) {
	pointer, value, operation := atomicOperands(instr)
	bits := t.Layout.Bits(value)
	align := cmp.Or(instr.Align, bits/8)
	switch {
	case bits > 64 || bits < 8 || bits&(bits-1) != 0:
		return nil, fmt.Errorf("%w: an atomic must have 8, 16, 32 or 64 bits", unsupported(operation, value))
	case align < bits/8:
		return nil, fmt.Errorf("%w at alignment %d", unsupported(operation, value), align)
	}
	if routine, err := forSharedAtomic(instr, t); routine != nil || err != nil {
		return routine, err
	}
	subword := bits < uint64(t.MinCmpXchgBits)
	mayBeOnStack := pointer.AddrSpace == flatSpace && instr.Flags&ir.NotPrivate == 0
	var name string
	switch {
	case pointer.AddrSpace == stackSpace:
		name = instr.Op.String() + ".private"
	case mayBeOnStack && t.FailsOnStack != nil && t.FailsOnStack(instr.Op, bits):
		name = instr.Op.String() + ".anywhere"
	case instr.Op == ir.CmpXchg && subword:
		name = "cmpxchg.subword"
	case instr.Op != ir.AtomicRMW || t.NativeAtomic(describeAtomic(instr, t)):
		return nil, nil
	case bits < 32 && instr.RMW == ir.RMWAnd:
		name = "atomicrmw.subword.and"
	case bits < 32 && (instr.RMW == ir.RMWOr || instr.RMW == ir.RMWXor):
		name = "atomicrmw.subword.or"
	case subword:
		name = "atomicrmw.subword"
	default:
		name = "atomicrmw.loop"
	}
	addressBits := t.Layout.PointerWidth(pointer.AddrSpace)
	if addressBits > 64 {
		return nil, unsupported(operation, pointer)
	}
	update, op := updateFor(instr.RMW)
	isPointer := value.Kind == ir.PointerType
	return instantiate(name, vars{
		"P": pointer, "p": intrinsic.Mangle(pointer), "A": fmt.Sprint("i", addressBits),
		"T": value, "t": intrinsic.Mangle(value), "I": fmt.Sprint("i", bits), "ones": uint64(1)<<bits - 1,
		"toInt": choose(isPointer, "ptrtoint", "bitcast"), "fromInt": choose(isPointer, "inttoptr", "bitcast"),
		"update": update, "op": op, "rmw": instr.RMW, "align": align, "promises": promises(instr.Flags),
		"locate":   choose(align >= 4, "locate.aligned", "locate"),
		"volatile": choose(instr.Flags&ir.Volatile != 0, "volatile", ""),
		"ordering": syncScope(instr.Details().Scope) + instr.Ordering.String(), "failure": instr.FailureOrdering,
	})
}

// promises spells what an atomic says about its memory, for the atomics that stand in for it.
func promises(flags ir.Flags) string {
	var text strings.Builder
	for _, row := range [...]struct {
		flag     ir.Flags
		metadata string
	}{
		{ir.NoRemoteMemory, ", !amdgpu.no.remote.memory !{}"},
		{ir.NoFineGrainedMemory, ", !amdgpu.no.fine.grained.memory !{}"},
		{ir.IgnoreDenormalMode, ", !amdgpu.ignore.denormal.mode !{}"},
	} {
		if flags&row.flag != 0 {
			text.WriteString(row.metadata)
		}
	}
	return text.String()
}

// atomicOperands returns the types of an atomic's address and data, and its name for an error.
func atomicOperands(instr *ir.Value) (pointer, value *ir.Type, operation string) {
	switch instr.Op {
	case ir.Load:
		return instr.Args[0].Type, instr.Type, "atomic load"
	case ir.Store:
		return instr.Args[1].Type, instr.Args[0].Type, "atomic store"
	case ir.CmpXchg:
		return instr.Args[0].Type, instr.Args[1].Type, "cmpxchg"
	}
	return instr.Args[0].Type, instr.Type, "atomicrmw " + instr.RMW.String()
}

// updateFor returns the function that computes what an atomicrmw stores, and the $op that it applies.
func updateFor(rmw ir.RMWOp) (update, op string) {
	switch rmw {
	case ir.RMWAdd, ir.RMWSub, ir.RMWAnd, ir.RMWOr, ir.RMWXor, ir.RMWFAdd, ir.RMWFSub:
		return "update.instruction", rmw.String()
	case ir.RMWMax, ir.RMWMin:
		return "update.intrinsic", "s" + rmw.String()
	case ir.RMWUMax, ir.RMWUMin:
		return "update.intrinsic", rmw.String()
	case ir.RMWFMax, ir.RMWFMin:
		return "update.intrinsic", rmw.String()[1:] + "num"
	case ir.RMWFMaximum, ir.RMWFMinimum:
		return "update.intrinsic", rmw.String()[1:]
	case ir.RMWUSubSat:
		return "update.intrinsic", "usub.sat"
	}
	return "update." + rmw.String(), ""
}

// syncScope spells a scope with every byte escaped, since the name is the user's and may hold any.
func syncScope(scope string) string {
	if scope == "" {
		return ""
	}
	var escaped strings.Builder
	for _, b := range []byte(scope) {
		fmt.Fprintf(&escaped, `\%02X`, b)
	}
	return `syncscope("` + escaped.String() + `") `
}
