package emit

import (
	"minillc/dag"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
)

// divide refines a reciprocal and a quotient with fused steps, on operands that v_div_scale has
// moved clear of overflow. The steps need denormals, whatever the function's mode.
func divide(e *builder, numerator, denominator dag.Value) mir.Operand {
	row := gcn.Describe(gcn.VDivScaleF32)
	a, b := e.source(row, row.Sources[0], numerator), e.source(row, row.Sources[0], denominator)
	if !gcn.IsVGPR(&a) && !gcn.IsVGPR(&b) { // the first source must be the very same as one of the others
		b = e.moved(mir.Vector, b)
	}
	for _, o := range [...]*mir.Operand{&a, &b} {
		if e.chip.IsLiteral(gcn.F32, o) {
			*o = e.moved(mir.Scalar, *o)
		}
	}
	d := e.compute(gcn.VDivScaleF32, b, b, a)
	scaled := e.append(e.prepare(gcn.VDivScaleF32, true, a, b, a)).Operands
	n, minusD := scaled[0], d
	minusD.Modifier = mir.Neg
	r := e.compute(gcn.VRcpF32, d)
	restoreMode := keepDenormals(e)
	r = e.compute(gcn.VFmaF32, e.compute(gcn.VFmaF32, minusD, r, mir.Imm(int64(dag.FloatBits(dag.F32, 1)))), r, r)
	q := e.compute(gcn.VMulF32, n, r)
	q = e.compute(gcn.VFmaF32, e.compute(gcn.VFmaF32, minusD, q, n), r, q)
	residue := e.compute(gcn.VFmaF32, minusD, q, n)
	restoreMode()
	return e.compute(gcn.VDivFixupF32, e.compute(gcn.VDivFmasF32, residue, r, q, scaled[1]), b, a)
}

// keepDenormals makes f32 arithmetic keep denormals, and returns what brings back the function's own mode.
func keepDenormals(e *builder) (restore func()) {
	switch own := e.info.Mode.Denormals32; own {
	case hsa.KeepAll:
		return func() {}
	case hsa.AsCaller:
		callers := e.compute(gcn.SGetregB32, denormals32Field)
		setDenormals(e, hsa.KeepAll)
		return func() { e.add(gcn.SSetregB32, 0, denormals32Field, callers) }
	default:
		setDenormals(e, hsa.KeepAll)
		return func() { setDenormals(e, own) }
	}
}

var denormals32Field = gcn.HWField(gcn.HWMode, 4, 2)

// setDenormals sets the mode for f32. s_denorm_mode is faster, but writes that of the other types too.
func setDenormals(e *builder, mode hsa.Denormals) {
	if others := e.info.Mode.Denormals64; others != hsa.AsCaller && e.chip.Has(gcn.SDenormMode) {
		e.add(gcn.SDenormMode, 0, mir.Imm(int64(mode|others<<2)))
	} else {
		e.add(gcn.SSetregImm32B32, 0, denormals32Field, mir.Imm(int64(mode)))
	}
}
