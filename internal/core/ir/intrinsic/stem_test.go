package intrinsic

import "testing"

func TestStem(t *testing.T) {
	for name, want := range map[string]string{
		"sqrtf":                                 "",
		"llvm.fshl.v2i32":                       "fshl",
		"llvm.fshl":                             "fshl",
		"llvm.memcpy.inline.p0i8.p1.i64":        "memcpy.inline",
		"llvm.smul.fix.sat.i8":                  "smul.fix.sat",
		"llvm.fma.bf16x2":                       "fma",
		"llvm.vector.reduce.fadd.v2float":       "vector.reduce.fadd",
		"llvm.sqrt.whatever":                    "sqrt",
		"llvm.experimental.constrained.fma.f32": "experimental.constrained.fma",
		"llvm.amdgcn.frexp.exp.i32.f64":         "amdgcn.frexp.exp",
		"llvm.amdgcn.mul.i24":                   "amdgcn.mul.i24",
		"llvm.amdgcn.mul.i24.i64":               "amdgcn.mul.i24",
		"llvm.amdgcn.cvt.pk.u8.f32":             "amdgcn.cvt.pk.u8.f32",
		"llvm.nvvm.shfl.sync.up.f32":            "nvvm.shfl.sync.up.f32",
		"llvm.nvvm.fabs.ftz.v2f16":              "nvvm.fabs.ftz",
		"llvm.nvvm.ldu.global.i.i32.p1":         "nvvm.ldu.global.i",
	} {
		if got := Stem(name); got != want {
			t.Errorf("Stem(%q) = %q, want %q", name, got, want)
		}
	}
}
