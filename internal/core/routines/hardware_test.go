package routines

import (
	"strings"
	"testing"

	"minillc/internal/core/ir"
)

// hardwareText models an approximate instruction at its worst. It computes in double, moves the result up or down by
// the whole of the allowed error as a hash of the operand says, and rounds back towards the truth.
const hardwareText = `
define float @flush(float %x) {
  %size = call float @llvm.fabs.f32(float %x)
  %tiny = fcmp olt float %size, 0x3810000000000000
  %flushes = and i1 %tiny, $flushes
  %zero = call float @llvm.copysign.f32(float 0.0, float %x)
  %result = select i1 %flushes, float %zero, float %x
  ret float %result
}
define double @rcp(double %x) {
  %result = fdiv double 1.0, %x
  ret double %result
}
define float @f(float %x) {
entry:
  %flushed = call float @flush(float %x)
  %wide = fpext float %flushed to double
  %exact = call double @$function(double %wide)
  %nearest = fptrunc double %exact to float
  %back = fpext float %nearest to double
  %inexact = fcmp one double %back, %exact
  %normal = call i1 @llvm.is.fpclass.f32(float %nearest, i32 264)
  %spoils = and i1 %inexact, %normal
  br i1 %spoils, label %spoil, label %done
spoil:
  %x.bits = bitcast float %x to i32
  %hash = mul i32 %x.bits, 2654435761
  %up = icmp slt i32 %hash, 0
  %shift = select i1 %up, double $absolute, double -$absolute
  %shifted = fadd double %exact, %shift
  %bits = bitcast double %shifted to i64
  %ulps = shl i64 $ulps, 29
  %down = sub i64 536870911, %ulps
  %step = select i1 %up, i64 %ulps, i64 %down
  %moved = add i64 %bits, %step
  %cut = and i64 %moved, -536870912
  %spoilt.wide = bitcast i64 %cut to double
  %spoilt = fptrunc double %spoilt.wide to float
  br label %done
done:
  %chosen = phi float [ %nearest, %entry ], [ %spoilt, %spoil ]
  %result = call float @flush(float %chosen)
  ret float %result
}`

// hardware is a target and the error bounds of its approximations.
type hardware struct {
	name                         string
	accurateLog2, keepsDenormals bool
	exp2Ulps                     int
}

var (
	gcn = hardware{name: "GCN", accurateLog2: true, exp2Ulps: 1}
	ptx = hardware{name: "PTX", keepsDenormals: true, exp2Ulps: 2}
)

func (h hardware) expander(t *testing.T) expander {
	target := testTarget()
	target.AccurateLog2, target.ApproxDenormals = h.accurateLog2, h.keepsDenormals
	return expander{t: t, target: target, substitute: func(instr *ir.Value) *ir.Func {
		if instr.Op != ir.Call {
			return nil
		}
		name, ok := strings.CutPrefix(instr.CalledFunc().Intrinsic, "minillc.approx.")
		if !ok {
			return nil
		}
		_, model := parse(t, hardwareText, vars{
			"function": choose(name == "rcp", name, "llvm."+name+".f64"),
			"flushes":  name == "rcp" || !h.keepsDenormals,
			"ulps":     choose(name == "exp2", h.exp2Ulps, 1),
			"absolute": choose(name == "log2" && !h.accurateLog2, "2.384185791015625e-7", "0.0"), // 2^-22
		})
		return model
	}}
}
