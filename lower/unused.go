package lower

import (
	"strings"

	"minillc/internal/core/ir"
)

// isUnusedAssembly reports whether a call of inline assembly only computes results that nothing reads.
// The DAG keeps all assembly that it is given, so such a call is left out here.
func (b *builder) isUnusedAssembly(call *ir.Value) bool {
	asm := call.Callee().More.Asm
	touchesMemory := strings.Contains(asm.Constraints, "*") || strings.Contains(asm.Constraints, "~{memory}")
	if asm.SideEffect || touchesMemory || call.Type.Kind == ir.VoidType {
		return false
	}
	if b.isUsed == nil {
		b.isUsed = usedValues(b.fn)
	}
	return !b.isUsed[call.ID]
}

// usedValues tells, by ID, whether an instruction has the value as an operand.
func usedValues(fn *ir.Func) []bool {
	used := make([]bool, fn.NumValues)
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			for _, arg := range instr.Args {
				if arg.ID != ir.NoID {
					used[arg.ID] = true
				}
			}
		}
	}
	return used
}
