//go:build conformance

package test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestManualBesideLLVM holds the pages that need LLVM's and NVIDIA's tools to what those tools do.
func TestManualBesideLLVM(t *testing.T) {
	built := buildCommands(t)
	t.Run("recipes", func(t *testing.T) {
		folder := t.TempDir()
		if err := os.CopyFS(folder, os.DirFS("../examples/recipes")); err != nil {
			t.Fatal(err)
		}
		built.replayPage(t, folder, "../docs/recipes.md")
	})
	t.Run("differences", built.testDifferences)
}

// difference is an example of a row of docs/llc.md. Its script runs with each compiler as $CC and the IR in
// in.ll. What that prints, followed by "ok" or "failed", must match the compiler's pattern and not the other's.
type difference struct{ row, script, ir, llc, ours string }

const (
	onGFX900  = "$CC -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 in.ll -o - "
	onGFX1100 = "$CC -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 in.ll -o - "
	onSM80    = "$CC -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 in.ll -o - "
	succeeds  = `ok$`
	fails     = `failed$`
	refuses   = `error: .*not supported.*failed$`
)

// returning wraps an instruction in a function of %x, %y and a pointer %p.
func returning(t, instruction string) string {
	return strings.ReplaceAll("define T @f(T %x, T %y) {\n%p = inttoptr i64 64 to ptr addrspace(1)\n%r = "+instruction+"\nret T %r\n}\n", "T", t)
}

func calling(cpu, args string) string {
	return "> out.s; minisim -mcpu=" + cpu + " out.s --call f --returns f32 " + args
}

var differences = []difference{
	{"`-mcpu` and no triple", "$CC -mcpu=gfx900 in.ll -o -", emptyFunction, "not a recognized processor", "amdgcn_target"},
	{"AMDGPU and no `-mcpu`", "$CC -mtriple=amdgcn-amd-amdhsa in.ll -o -", `define void @f() "target-cpu"="gfx1100" { ret void }`, "--gfx700", "--gfx1100"},
	{"An unknown processor or feature", onGFX900 + "-mattr=+nonsense", emptyFunction, "ignoring feature.*ok$", refuses},
	{"An unknown processor or feature", "$CC -mtriple=nvptx64 -mcpu=sm_1 in.ll -o -", emptyFunction, "ignoring processor.*ok$", fails},
	{"Tuning flags, such as `-enable-no-nans-fp-math`", onGFX900 + "-enable-no-nans-fp-math", emptyFunction, succeeds, "unknown flag"},
	{"`-stop-after` and `-print-after`", onGFX900 + "-stop-after=finalize-isel", emptyFunction, "SI_RETURN", `no pass "finalize-isel"`},
	{"`-filetype=hsaco`", onGFX900 + "-filetype=hsaco > out.hsaco", emptyFunction, fails, succeeds},
	{"Debug information", "opt-22 -passes=debugify -S in.ll -o debug.ll; mv debug.ll in.ll; " + onGFX900 + "> out.s; grep -c 'debug_str' out.s || true",
		emptyFunction, `^[1-9]\d*\nok$`, "^0\nok$"},

	{"A kernel's registers and stack", onGFX900, "declare void @g()\ndefine amdgpu_kernel void @k() { call void @g()\nret void }",
		`next_free_vgpr [^\n]*k\.num_vgpr`, `next_free_vgpr \d+\n`},
	{"An `atomicrmw` at system scope in PTX", onSM80, returning("i32", "atomicrmw add ptr addrspace(1) %p, T %x monotonic"), `atom\.global\.add`, `atom\.relaxed\.sys`},
	{"An instruction that needs a later PTX", "$CC -mtriple=nvptx64 -mcpu=sm_70 in.ll -o -", returning("i32", "call T @llvm.nvvm.activemask()"), fails, `\.version 6\.2.*ok$`},
	{"An external name that PTX forbids", onSM80, "@a.b = addrspace(1) global i32 1", `u32 a\.b `, `warning: .*u32 a_\$_b `},

	{"`sin` and `cos` on AMDGPU", onGFX900 + calling("gfx900", "f32=1e8 f32=0"), returning("float", "call T @llvm.sin.f32(T %x)"), "f32=0\n", `f32=0\.931639`},
	{"`pow` on AMDGPU", onGFX900 + calling("gfx900", "f32=-2 f32=2"), returning("float", "call T @llvm.pow.f32(T %x, T %y)"), "(?i)f32=-?nan", "f32=4\n"},
	{"`frem` in PTX", onSM80 + calling("sm_80", "f32=1e10 f32=3"), returning("float", "frem T %x, %y"), "f32=256\n", "f32=1\n"},

	{"`tan`, `atan2` and their kin; maths on `double`", onGFX900, returning("float", "call T @llvm.tan.f32(T %x)"), "no libcall.*failed$", succeeds},
	{"`tan`, `atan2` and their kin; maths on `double`", onSM80, returning("float", "call T @llvm.atan2.f32(T %x, T %y)"), "no libcall.*failed$", succeeds},
	{"`tan`, `atan2` and their kin; maths on `double`", onGFX900, returning("double", "call T @llvm.exp.f64(T %x)"), "no libcall.*failed$", succeeds},
	{"`sin`, `exp`, `log` and `pow` in PTX", onSM80, returning("float", "call T @llvm.sin.f32(T %x)"), "Cannot select", succeeds},
	{"`sin`, `exp`, `log` and `pow` in PTX", onSM80, returning("float", "call T @llvm.exp.f32(T %x)"), "no libcall", succeeds},
	{"`sin`, `exp`, `log` and `pow` in PTX", onSM80, returning("float", "call T @llvm.log.f32(T %x)"), "no libcall", succeeds},
	{"`sin`, `exp`, `log` and `pow` in PTX", onSM80, returning("float", "call T @llvm.pow.f32(T %x, T %y)"), "Cannot select", succeeds},
	{"A call of a kernel on AMDGPU", onGFX900, "define amdgpu_kernel void @k() { ret void }\ndefine void @f() { call amdgpu_kernel void @k()\nret void }",
		"does not permit calls", `k\$body.*ok$`},

	{"Other AMD processors", "for cpu in gfx803 gfx908 gfx1010; do $CC -march=amdgcn -mcpu=$cpu in.ll || echo no; done", emptyFunction, "^ok$", "(\nno\n.*){3}"},
	{"AMD's other modes", onGFX900 + "-mattr=+precise-memory", emptyFunction, succeeds, refuses},
	{"AMD's other modes", "$CC -march=amdgcn -mcpu=gfx90a in.ll -mattr=+tgsplit", emptyFunction, succeeds, refuses},
	{"Other triples", "$CC -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 in.ll", emptyFunction, succeeds, refuses},
	{"Other triples", "$CC -mtriple=nvptx in.ll", emptyFunction, succeeds, refuses},
	{"Graphics conventions", "$CC -march=amdgcn -mcpu=gfx900 in.ll", "define amdgpu_ps void @f() { ret void }", succeeds, refuses},
	{"Textures and images", onSM80, returning("i32", "call T @llvm.nvvm.txq.width(i64 0)"), succeeds, refuses},
	{"Some rarer intrinsics", onGFX900, "define void @f() { call void @llvm.amdgcn.ds.gws.barrier(i32 0, i32 0) ret void }", succeeds, refuses},
}

func (c commands) testDifferences(t *testing.T) {
	shown := map[string]bool{}
	for _, row := range regexp.MustCompile(`(?m)^\| (.*?) \|`).FindAllStringSubmatch(readText(t, "../docs/llc.md"), -1) {
		shown[row[1]] = row[1] == "Case"
	}
	for _, d := range differences {
		if _, onPage := shown[d.row]; !onPage {
			t.Errorf("the page has no row %q", d.row)
		}
		shown[d.row] = true
		for compiler, patterns := range map[string][2]string{"llc-22": {d.llc, d.ours}, "minillc": {d.ours, d.llc}} {
			folder := t.TempDir()
			if err := os.WriteFile(filepath.Join(folder, "in.ll"), []byte(d.ir), 0o666); err != nil {
				t.Fatal(err)
			}
			output, succeeded := c.shell(t, folder, "CC="+compiler+"; "+d.script)
			output += map[bool]string{true: "ok", false: "failed"}[succeeded]
			matches := func(pattern string) bool { return regexp.MustCompile("(?s)" + pattern).MatchString(output) }
			if !matches(patterns[0]) || matches(patterns[1]) {
				t.Errorf("%s: %s should print %q and not %q, but prints\n%.2000s", d.row, compiler, patterns[0], patterns[1], output)
			}
		}
	}
	for row, hasExample := range shown {
		if !hasExample {
			t.Errorf("the row %q has no example", row)
		}
	}
}
