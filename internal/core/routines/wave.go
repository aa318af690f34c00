package routines

import (
	"fmt"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

// WaveReductions are the names after llvm.amdgcn.wave.reduce, with how each takes in
// one more lane and what it starts from.
var WaveReductions = map[string]struct {
	Signature   intrinsic.Signature
	step, start string
}{
	"add": {integers, "add $T %sum, %x", "0"}, "sub": {integers, "sub $T %sum, %x", "0"},
	"and": {integers, "and $T %sum, %x", "-1"}, "or": {integers, "or $T %sum, %x", "0"}, "xor": {integers, "xor $T %sum, %x", "0"},
	"min": {integers, calling("smin"), "%first"}, "max": {integers, calling("smax"), "%first"},
	"umin": {integers, calling("umin"), "%first"}, "umax": {integers, calling("umax"), "%first"},
	"fadd": {floats, "fadd $T %sum, %x", "-0.0"}, "fsub": {floats, "fsub $T %sum, %x", "0.0"},
	"fmin": {floats, calling("minnum"), "%first"}, "fmax": {floats, calling("maxnum"), "%first"},
}

// The second operand only suggests a method.
const integers, floats = "W(W, #i32)", "F(F, #i32)"

func calling(name string) string { return "call $T @llvm." + name + "($T %sum, $T %x)" }

func forWaveReduction(name string, call *ir.Value) (*ir.Func, error) {
	row, isKnown := WaveReductions[name]
	if !isKnown {
		return nil, fmt.Errorf("the intrinsic %s is not supported", call.CalledFunc().Name)
	}
	if err := row.Signature.CheckCall(call); err != nil {
		return nil, err
	}
	if call.Type.Kind == ir.VectorType {
		return nil, unsupported("a wave reduction", call.Type)
	}
	step := strings.ReplaceAll(row.step, "$T", call.Type.String())
	return instantiate("wave.reduce", vars{"T": call.Type, "step": step, "start": row.start})
}
