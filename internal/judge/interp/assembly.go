package interp

import (
	"regexp"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
)

var (
	onlyComments      = regexp.MustCompile(`^(\s*(;|//).*)*\s*$`)
	singleInstruction = regexp.MustCompile(`^\s*([\w.]+)\s+\$0,\s*\$1(,\s*\$2(,\s*\$3)?)?;?\s*$`)
)

// assemblyOperation understands the inline assembly that does nothing, and
// single PTX instructions that have an intrinsic of the same meaning.
func (m *Machine) assemblyOperation(v *ir.Value) operation {
	asm := v.Callee().Details().Asm
	if onlyComments.MatchString(asm.Text) && !strings.Contains(asm.Constraints, "*") {
		return emptyAssembly(asm.Constraints)
	}
	if parts := singleInstruction.FindStringSubmatch(asm.Text); parts != nil && !m.target.AMDGPU && v.Type.IsFloat() {
		if op := ptxArithmetic(strings.Split(parts[1], ".")); op != nil {
			return elementwise(op)
		}
	}
	return unsupported("inline assembly")
}

// emptyAssembly leaves anything in its outputs, except one that is tied to a vector register's input.
func emptyAssembly(constraints string) operation {
	return func(t *thread, in *instr, args []Value, out Value) {
		runAnything(t, in, args, out)
		output, input, _ := strings.Cut(constraints, ",")
		input, _, _ = strings.Cut(input, ",")
		if tied, err := strconv.Atoi(input); err == nil && tied == 0 && output != "=s" && in.Type == in.Args[0].Type {
			copy(out, args[0])
		}
	}
}
