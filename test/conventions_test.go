package test

import (
	"strings"
	"testing"

	"minillc"
)

func TestConventions(t *testing.T) {
	type with = minillc.Conventions
	function := func(body string) string {
		return "define KERNEL void @k(ptr addrspace(1) %p, float %a, float %b, float %c) #0 {\n" + body +
			"\nstore float %r, ptr addrspace(1) %p\nret void\n}\nattributes #0 = { nounwind }\n"
	}
	var (
		plain      = function("%m = fmul float %a, %b\n%r = fadd float %m, %c")
		marked     = function("%m = fmul contract float %a, %b\n%r = fadd contract float %m, %c")
		blessed    = function("%r = call float @llvm.fmuladd(float %a, float %b, float %c)")
		divide     = function("%r = fdiv float %a, %b")
		root       = function("%r = call float @llvm.sqrt(float %a)")
		nvvmRoot   = function("%r = call float @llvm.nvvm.sqrt.f(float %a)")
		keeps      = strings.Replace(plain, "nounwind", `"denormal-fp-math-f32"="ieee,ieee"`, 1)
		version5   = plain + "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"amdhsa_code_object_version\", i32 500}"
		count      = function("%r = atomicrmw fadd ptr addrspace(1) %p, float %a seq_cst")
		swap       = function("cmpxchg ptr addrspace(1) %p, i32 0, i32 1 seq_cst seq_cst\n%r = fneg float %a")
		shared     = function("%s = load ptr addrspace(3), ptr addrspace(1) %p\n%r = load float, ptr addrspace(3) %s")
		approxRoot = strings.Replace(root, "call", "call afn", 1)
	)
	for i, c := range []struct {
		cpu, text   string
		conventions with
		want        string
	}{
		{"sm_80", plain, with{}, "mul.rn.f32"},
		{"sm_80", plain, with{FPContract: "on"}, "mul.rn.f32"},
		{"sm_80", plain, with{FPContract: "fast"}, "fma.rn.f32"},
		{"sm_80", marked, with{FPContract: "on"}, "fma.rn.f32"},
		{"sm_80", marked, with{FPContract: "off"}, "mul.rn.f32"},
		{"sm_80", blessed, with{FPContract: "off"}, "mul.rn.f32"},
		{"gfx900", plain, with{}, "v_mul_f32"},
		{"gfx900", plain, with{FPContract: "fast"}, "v_fma_f32"},
		{"gfx900", blessed, with{FPContract: "off"}, "v_mul_f32"},

		{"sm_80", plain, with{DenormalMathF32: "preserve-sign"}, "mul.rn.ftz.f32"},
		{"sm_80", plain, with{DenormalMath: "preserve-sign"}, "mul.rn.ftz.f32"},
		{"sm_80", keeps, with{DenormalMathF32: "preserve-sign"}, "mul.rn.f32"},
		{"gfx900", plain, with{DenormalMathF32: "preserve-sign"}, "denorm_mode_32 0\n\t\t.amdhsa_float_denorm_mode_16_64 3"},
		{"gfx900", keeps, with{DenormalMath: "preserve-sign"}, "denorm_mode_32 3\n\t\t.amdhsa_float_denorm_mode_16_64 0"},

		{"gfx900", plain, with{CodeObjectVersion: 4}, ".amdhsa_code_object_version 4"},
		{"gfx900", version5, with{CodeObjectVersion: 4}, ".amdhsa_code_object_version 5"},

		{"sm_80", divide, with{DivideF32: "approx"}, "div.approx.f32"},
		{"sm_80", divide, with{DivideF32: "full"}, "div.full.f32"},
		{"sm_80", strings.Replace(divide, "fdiv", "fdiv afn", 1), with{DivideF32: "rn"}, "div.rn.f32"},
		{"gfx900", divide, with{DivideF32: "approx"}, "v_div_fixup_f32"},
		{"sm_80", root, with{SqrtF32: "approx"}, "sqrt.approx.f32"},
		{"sm_80", nvvmRoot, with{SqrtF32: "approx"}, "sqrt.approx.f32"},
		{"sm_80", approxRoot, with{SqrtF32: "rn"}, "sqrt.rn.f32"},

		{"sm_80", count, with{}, "fence.sc.sys;\n\tatom.acquire.sys.global.add"},
		{"sm_80", count, with{CUDAAtomics: true}, "atom.relaxed.gpu.global.add"},
		{"sm_80", swap, with{CUDAAtomics: true}, "atom.relaxed.gpu.global.cas"},
		{"sm_80", strings.Replace(count, "seq_cst", "acquire", 1), with{CUDAAtomics: true}, "atom.acquire.sys"},
		{"sm_80", strings.Replace(count, "seq_cst", `syncscope("block") seq_cst`, 1), with{CUDAAtomics: true}, "fence.sc.cta"},
		{"gfx900", count, with{CUDAAtomics: true}, "buffer_wbinvl1"},
		{"sm_80", shared, with{}, "ld.shared.b32 \t%r1, [%rd2]"},
		{"sm_80", shared, with{ShortPointers: true}, "ld.shared.b32 \t%r2, [%r1]"},
	} {
		if assembly := mustCompile(t, forCPU(c.cpu, c.text), minillc.Options{CPU: c.cpu, Conventions: c.conventions}); !strings.Contains(assembly, c.want) {
			t.Errorf("case %d, %+v: there is no %q in\n%s", i, c.conventions, c.want, assembly)
		}
	}
	for _, cpu := range oneOfEach {
		if unchecked, err := compareWithIR(t, blessed, minillc.Options{CPU: cpu, Conventions: with{FPContract: "off"}}); unchecked > 0 || err != nil {
			t.Errorf("%s: llvm.fmuladd is wrong when it is split: %v", cpu, err)
		}
	}
}

func TestConventionsLeaveRoutinesAlone(t *testing.T) {
	text := eachOf("float;double", `define $T @f$N($T %x, $T %y) {
		%a = call $T @llvm.pow($T %x, $T %y)
		%b = call $T @llvm.tan($T %a)
		%r = call $T @llvm.asin($T %b)
		ret $T %r }`)
	for _, cpu := range oneOfEach {
		want := mustCompile(t, text, minillc.Options{CPU: cpu})
		for _, conventions := range []minillc.Conventions{{FPContract: "fast", DivideF32: "approx", SqrtF32: "approx"}, {FPContract: "off"}} {
			if mustCompile(t, text, minillc.Options{CPU: cpu, Conventions: conventions}) != want {
				t.Errorf("%s: %+v changes a routine", cpu, conventions)
			}
		}
	}
}
