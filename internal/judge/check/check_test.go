package check

import (
	"os"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/reader"
	"minillc/internal/judge/interp"
	"minillc/internal/judge/sim"
)

var cpus = map[string]string{"gcn": "gfx900", "ptx": "sm_80"}

func readFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func readModule(t *testing.T, text string) *ir.Module {
	t.Helper()
	module, err := reader.Read("test.ll", text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return module
}

// checkEdited checks the example for a target, after replacing some text of its assembly.
func checkEdited(t *testing.T, target, old, replacement string) []Result {
	t.Helper()
	assembly := readFile(t, target+".s")
	if !strings.Contains(assembly, old) {
		t.Fatalf("%s.s has no %q", target, old)
	}
	source := sim.Source{Name: target + ".s", Text: strings.Replace(assembly, old, replacement, 1)}
	results, err := Module(readModule(t, readFile(t, target+".ll")), source, Options{CPU: cpus[target]})
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func TestGoodCodeAgrees(t *testing.T) {
	const want = "8 checked (8 agree, 0 disagree), 2 skipped\n" +
		"      1  skipped: every result is poison, undef or left open\n" +
		"      1  skipped: undefined behaviour: an address is poison\n"
	for target := range cpus {
		var summary Summary
		results := checkEdited(t, target, "", "")
		for _, r := range results {
			summary.Add(r)
		}
		if summary.String() != want {
			t.Errorf("%s: %s%v", target, &summary, results)
		}
	}
}

// gfx1030 passes arguments as gfx900 does, in a wave of half the size.
func TestGFX1030Agrees(t *testing.T) {
	respelt := strings.NewReplacer("gfx900", "gfx1030", "v_add_u32", "v_add_nc_u32", "v_sub_u32", "v_sub_nc_u32")
	source := sim.Source{Name: "gcn.s", Text: respelt.Replace(readFile(t, "gcn.s"))}
	results, err := Module(readModule(t, readFile(t, "gcn.ll")), source, Options{CPU: "gfx1030"})
	var summary Summary
	for _, r := range results {
		summary.Add(r)
	}
	if err != nil || summary.Agreed != 8 {
		t.Errorf("%v: %s%v", err, &summary, results)
	}
}

func TestBrokenCodeDisagrees(t *testing.T) {
	for _, c := range []struct{ target, function, old, replacement, want string }{
		{"gcn", "narrow", "v_bfe_i32 v0, v0, 0, 8", "", "is not extended from 8 bits"},
		{"gcn", "narrow", "v_lshrrev_b32_e32 v1, 4, v1", "v_lshrrev_b32_e32 v1, 4, v0", "i8 %b = "},
		{"gcn", "strict", "v_mul_f32_e32 v0, v0, v1\n\tv_add_f32_e32 v0, v0, v2", "v_fma_f32 v0, v0, v1, v2", "the result is"},
		{"gcn", "contracted", "v_fma_f32", "v_mad_f32", "the result is"}, // it flushes subnormals
		{"gcn", "estimate", "v_sqrt_f32_e32", "v_rsq_f32_e32", "the result is"},
		{"gcn", "shift", "v_lshlrev_b32_e32 v0, v1, v0", "v_readfirstlane_b32 s4, v1\n\tv_lshlrev_b32_e32 v0, s4, v0", "the result is"},
		{"gcn", "shift", "v_lshlrev_b32_e32 v0, v1, v0", "v_lshlrev_b32_e32 v0, v1, v0\n\tv_mov_b32_e32 v40, 0", "v40"},
		{"gcn", "follow", "v_sub_u32_e32", "v_subrev_u32_e32", "of buffer"},
		{"gcn", "count", ".long 5", ".long 6", "offset 0 of @counter holds 0x9, but the IR gives 0x8"},
		{"gcn", "fill", "global_store_byte", "global_store_short", "offset 1 of %out"},
		{"gcn", "fill", "ds_write_b32", "ds_write_b8", "of %shared"},
		{"gcn", "shift", "shift:", "other:", "does not define it"},
		{"ptx", "narrow", "cvt.s32.s8", "cvt.u32.u8", "is not extended from 8 bits"},
		{"ptx", "strict", "mul.rn.f32 %r0, %r0, %r1;\n\tadd.rn.f32", "fma.rn.f32 %r0, %r0, %r1, %r2; //", "the result is"},
		{"ptx", "contracted", "fma.rn", "fma.rz", "the result is"},
		{"ptx", "follow", "ld.shared", "ld", "ptx.s:"},
		{"ptx", "count", "atom.global.add", "atom.global.or", "@counter"},
		{"ptx", "fill", "st.shared.b32", "st.shared.b16", "of %shared"},
	} {
		for _, r := range checkEdited(t, c.target, c.old, c.replacement) {
			if broken := r.Function == c.function; broken != (r.Verdict == Disagreed) || broken && !strings.Contains(r.Detail, c.want) {
				t.Errorf("%s with %q: @%s has verdict %d: %s", c.target, c.replacement, r.Function, r.Verdict, r.Detail)
			}
		}
	}
}

func TestWhatCannotRunIsSkipped(t *testing.T) {
	const gcn, ptx = "f: s_endpgm\n", ".version 8.0\n.target sm_80\n.visible .func f() { ret; }\n"
	for _, c := range []struct{ cpu, source, assembly, want string }{
		{"gfx900", `define amdgpu_kernel void @f() "amdgpu-flat-work-group-size"="0,0" { ret void }`, gcn, "no GPU can launch"},
		{"gfx900", `define amdgpu_kernel void @f() "amdgpu-flat-work-group-size"="2000,2000" { ret void }`, gcn, "no GPU can launch"},
		{"sm_80", `define ptx_kernel void @f() "nvvm.reqntid"="65536,65536" { ret void }`, ptx, "no GPU can launch"},
		{"sm_80", "declare void @llvm.nvvm.shfl()\ndefine void @f() { call void @llvm.nvvm.shfl()\nret void }", ptx, "not interpreted: llvm.nvvm.shfl"},
	} {
		results, err := Module(readModule(t, c.source), sim.Source{Name: "f.s", Text: c.assembly}, Options{CPU: c.cpu})
		if err != nil || results[0].Verdict != Skipped || !strings.Contains(results[0].Detail, c.want) {
			t.Errorf("%s: got %v, %v; want a skip with %q", c.source, results, err, c.want)
		}
	}
}

func TestGuardedCopyIsDefined(t *testing.T) {
	original := readModule(t, `
define i32 @f() {
entry:
  %small = alloca i8, align 1
  store <4 x i1> <i1 true, i1 false, i1 poison, i1 true>, ptr %small, align 1
  %bits = load <4 x i1>, ptr %small, align 1
  %wide = load <2 x i32>, ptr %small, align 8
  br label %loop
loop:
  %quotient = sdiv <2 x i32> %wide, zeroinitializer
  %shifted = shl <2 x i32> %quotient, splat (i32 33)
  %index = fptoui float -4.0 to i32
  %far = add i32 %index, 99
  %element = extractelement <2 x i32> %shifted, i32 %far
  %again = extractelement <4 x i1> %bits, i32 7
  store volatile i32 %element, ptr addrspace(1) poison
  br i1 %again, label %loop, label %done
done:
  ret i32 %element
}`)
	module := readModule(t, definedCopy(original, ir.NVPTXLayout, map[string]bool{"f": true}))
	m := interp.New(module, interp.Target{WaveSize: 32}, func(*ir.Global) (uint64, bool) { return 0, false })
	outcome := m.Run(interp.Job{Func: module.Globals[0].Func, Grid: single, Block: single, Args: [][]interp.Value{{}}, Steps: usualSteps})
	if outcome.Stops != nil {
		t.Fatalf("%s\n%s", outcome.Stops[0].Reason, module.Source.Text)
	}
	if !outcome.Results[0][0].IsExact() {
		t.Errorf("the result is %v", outcome.Results[0])
	}
}
