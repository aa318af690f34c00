// Package prepare rewrites the IR of a whole module, before any function is compiled.
// A verified module comes in, and one goes out that later stages can take at its word.
package prepare

import (
	"fmt"
	"maps"
	"slices"

	"minillc/internal/core/ir"
)

// Conventions are the choices that llc takes from its command line as well as from the IR.
// The root package describes each.
type Conventions struct {
	FPContract                    string
	DenormalMath, DenormalMathF32 string
	CodeObjectVersion             int
	DivideF32, SqrtF32            string
	ShortPointers, CUDAAtomics    bool
}

// Check refuses a choice that does not exist.
func (c *Conventions) Check() error {
	denormalModes := []string{"ieee", "preserve-sign", "positive-zero", "dynamic"}
	for _, field := range []struct {
		what, value string
		allowed     []string
	}{
		{"contraction mode", c.FPContract, []string{"fast", "on", "off"}},
		{"denormal mode", c.DenormalMath, denormalModes},
		{"denormal mode", c.DenormalMathF32, denormalModes},
		{"precision of division", c.DivideF32, []string{"approx", "full", "rn"}},
		{"precision of square roots", c.SqrtF32, []string{"approx", "rn"}},
	} {
		if field.value != "" && !slices.Contains(field.allowed, field.value) {
			return fmt.Errorf("unknown %s %q; the choices are %v", field.what, field.value, field.allowed)
		}
	}
	if c.CodeObjectVersion != 0 && (c.CodeObjectVersion < 4 || c.CodeObjectVersion > 6) {
		return fmt.Errorf("code object version %d is not supported; use 4, 5 or 6", c.CodeObjectVersion)
	}
	return nil
}

// ApplyConventions makes the module say what the conventions for all targets do, so that no later stage has
// two sources to consult. The routines are other modules, and keep the roundings that they were written with.
func ApplyConventions(module *ir.Module, c Conventions) {
	if c == (Conventions{}) {
		return
	}
	if c.CodeObjectVersion != 0 {
		flags := map[string]int64{"amdhsa_code_object_version": int64(100 * c.CodeObjectVersion)}
		maps.Copy(flags, module.Flags)
		module.Flags = flags
	}
	for _, global := range module.Globals {
		if global.Kind == ir.FunctionKind {
			c.writeIntoFunction(global.Func)
		}
	}
}

func (c Conventions) writeIntoFunction(fn *ir.Func) {
	attrs := ir.Attrs{"denormal-fp-math": c.DenormalMath, "denormal-fp-math-f32": c.DenormalMathF32}
	maps.DeleteFunc(attrs, func(_, mode string) bool { return mode == "" })
	if len(attrs) > 0 {
		maps.Copy(attrs, fn.Attrs)
		fn.Attrs = attrs
	}
	for _, block := range fn.Blocks {
		instrs := make([]*ir.Value, 0, len(block.Instrs))
		for _, instr := range block.Instrs {
			if c.FPContract == "off" && calls(instr, "fmuladd") {
				instrs = append(instrs, splitProduct(fn, instr))
			}
			c.writeIntoInstruction(instr)
			instrs = append(instrs, instr)
		}
		block.Instrs = instrs
	}
}

// ApplyPTXConventions does the same for those that only NVPTX has.
func ApplyPTXConventions(module *ir.Module, c Conventions) {
	module.ShortPointers = module.ShortPointers || c.ShortPointers
	if !c.CUDAAtomics && c.DivideF32 == "" && c.SqrtF32 == "" {
		return
	}
	for _, global := range module.Globals {
		if global.Kind != ir.FunctionKind {
			continue
		}
		for _, block := range global.Func.Blocks {
			for _, instr := range block.Instrs {
				c.writeIntoPTXInstruction(instr)
			}
		}
	}
}

func (c Conventions) writeIntoPTXInstruction(instr *ir.Value) {
	switch isFloat := instr.Type.Scalar().Kind == ir.FloatType; {
	case c.CUDAAtomics && (instr.Op == ir.AtomicRMW || instr.Op == ir.CmpXchg):
		giveCUDAMeaning(instr)
	case instr.Op == ir.FDiv && isFloat:
		setPrecision(instr, c.DivideF32)
	case calls(instr, "sqrt") && isFloat, calls(instr, "nvvm.sqrt.f"):
		setPrecision(instr, c.SqrtF32)
	}
}

func (c Conventions) writeIntoInstruction(instr *ir.Value) {
	switch {
	case instr.Op != ir.FAdd && instr.Op != ir.FSub && instr.Op != ir.FMul:
	case c.FPContract == "fast":
		instr.Flags |= ir.AllowContract
	case c.FPContract == "off":
		instr.Flags &^= ir.AllowContract
	}
}

// giveCUDAMeaning makes an atomic relaxed and device-wide, if it has the form that
// clang gives to atomicAdd and its kin.
func giveCUDAMeaning(atomic *ir.Value) {
	if atomic.Ordering != ir.SeqCst || atomic.Details().Scope != "" {
		return
	}
	atomic.Ordering = ir.Monotonic
	atomic.FailureOrdering = min(atomic.FailureOrdering, ir.Monotonic)
	atomic.EditDetails().Scope = "device"
}

func calls(instr *ir.Value, intrinsic string) bool {
	return instr.Op == ir.Call && instr.CalledFunc() != nil && instr.CalledFunc().Intrinsic == intrinsic
}

// splitProduct turns a call of llvm.fmuladd into an fadd, and returns the fmul that must come before it.
func splitProduct(fn *ir.Func, call *ir.Value) *ir.Value {
	flags := call.Flags & ir.Fast &^ ir.AllowContract
	product := &ir.Value{
		Op: ir.FMul, ID: fn.NumValues, Pos: call.Pos, Type: call.Type, Flags: flags, Args: call.Args[:2:2],
	}
	fn.NumValues++
	*call = ir.Value{
		Op: ir.FAdd, ID: call.ID, Pos: call.Pos, Type: call.Type, Flags: flags,
		Args: []*ir.Value{product, call.Args[2]},
	}
	return product
}

func setPrecision(instr *ir.Value, precision string) {
	if precision == "" {
		return
	}
	instr.Flags &^= ir.ApproxFunc
	instr.EditDetails().FPMath = 0
	switch precision {
	case "approx":
		instr.Flags |= ir.ApproxFunc
	case "full":
		instr.More.FPMath = 2.5
	}
}
