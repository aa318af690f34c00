package nvptx

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/reader"
	"minillc/internal/core/pipeline"
)

func compile(t *testing.T, text, cpu string, features ...string) (assembly string, warnings []string, err error) {
	t.Helper()
	module, err := reader.Read("in.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	out, err := Target().Compile(t.Context(), module, &pipeline.Options{
		CPU: cpu, Features: features, Verify: true, Warn: func(w string) { warnings = append(warnings, w) },
	})
	return string(out), warnings, err
}

func TestVersionIsTheLowestThatTheOutputNeeds(t *testing.T) {
	const plain, alloca = "define void @f() { ret void }", "define ptr @f(i32 %n) { %p = alloca i8, i32 %n\n ret ptr %p }"
	for _, test := range []struct {
		text, cpu string
		features  []string
		want      string
	}{
		{plain, "sm_20", nil, "3.2"},
		{plain, "sm_80", nil, "7.0"},
		{plain, "sm_80", []string{"+ptx85"}, "8.5"},
		{alloca, "sm_52", nil, "7.3"},
		{alloca, "sm_90a", nil, "8.0"},
		{`define void @f() "target-features"="+ptx88,+sm_80,-ptx70,-sm_90" { ret void }`, "sm_80", nil, "8.8"},
		{`define void @f() "target-features"="+ptx60" { ret void }`, "sm_80", nil, "7.0"},
		{`define void @f() "target-features"="+ptx88" { ret void }`, "sm_80", []string{"+ptx85"}, "8.5"},
		{`define void @f() "target-cpu"="sm_90" "target-features"="+sm_90" { ret void }`, "sm_80", nil, "7.0"},
		{"@c = common global i32 0", "sm_35", nil, "5.0"},
		{"define half @f(half %x) { %r = fadd half %x, %x\n ret half %r }", "sm_53", nil, "4.2"},
	} {
		assembly, _, err := compile(t, test.text, test.cpu, test.features...)
		if err != nil || !strings.Contains(assembly, "\n.version "+test.want+"\n") {
			t.Errorf("%s on %s: want version %s, got %v\n%s", test.text, test.cpu, test.want, err, assembly)
		}
	}
}

func TestFeaturesAreChecked(t *testing.T) {
	for feature, want := range map[string]string{"+ptx60": "sm_80 needs PTX 7.0", "+ptx79": "+ptx79 is not supported", "-ptx80": "not supported"} {
		if _, _, err := compile(t, "", "sm_80", feature); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %q, got %v", feature, want, err)
		}
	}
}

func TestRefusalsAreLocated(t *testing.T) {
	in := func(body string) string { return "define void @f(i64 %x) { " + body + " ret void }" }
	for text, want := range map[string]string{
		"@t = thread_local global i32 0":                                            "thread_local",
		"@s = addrspace(3) global i32 1":                                            "shared memory cannot have an initialiser",
		"@l = addrspace(5) global i32 poison":                                       "address space 5",
		"@g = global i8 0 @n = global i32 ptrtoint (ptr @g to i32)":                 "fewer than 64 bits",
		"@s = addrspace(3) global i8 poison @p = global ptr addrspace(3) @s":        "in shared memory",
		"define ptx_kernel i32 @k() { ret i32 0 }":                                  "cannot return a value",
		"define ptx_kernel void @k(ptr byval([40000 x i8]) %p) { ret void }":        "32764 bytes",
		`define ptx_kernel void @k() "nvvm.maxntid"="1;" { ret void }`:              "nvvm.maxntid",
		`define void @f() "target-features"="+sm_90" { ret void }`:                  "+sm_90 in",
		`define void @f() "target-features"="+xnack" { ret void }`:                  "+xnack in",
		"declare ptx_kernel void @k() " + in("call void @k()"):                      "calling the kernel @k",
		in("call i32 @llvm.nvvm.shfl.up.i32(i32 0, i32 0, i32 0)"):                  "use its .sync form",
		in("call i32 @llvm.nvvm.txq.width(i64 %x)"):                                 "llvm.nvvm.txq.width is not supported",
		in("call float @llvm.nvvm.mulhi.i(float 1.0, float 1.0)"):                   "llvm.nvvm.mulhi.i is not supported",
		in(`call void asm sideeffect "$1", "l"(i64 %x)`):                            "$1 in inline assembly",
		in(`call void asm sideeffect "$0", "r"(double 1.0)`):                        "wider than the 32 bits",
		in(`call void asm sideeffect "$0", "n"(i64 %x)`):                            "needs an integer constant",
		in(`call void asm sideeffect "$0", "v"(i64 %x)`):                            `constraint "v"`,
		in("%p = inttoptr i64 %x to ptr addrspace(2) load i8, ptr addrspace(2) %p"): "address space 2",
	} {
		_, _, err := compile(t, text, "sm_80")
		if located, ok := errors.AsType[*ir.Error](err); !ok || located.Line != 1 || !strings.Contains(located.Message, want) {
			t.Errorf("%s: want an error on line 1 with %q, got %v", text, want, err)
		}
	}
}

func TestForbiddenNamesAreChanged(t *testing.T) {
	assembly, warnings, err := compile(t, `
		@a.b = global i8 1
		@"a_$_b" = global i8 2
		@"x;\0A" = internal global i8 3
		@f_param_0 = internal global i8 4
		@"1st" = internal global i8 5
		define void @f(i32 %n) { ret void }`, "sm_80")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{" a_$_b_$_ = 1;", " a_$_b = 2;", " x_$__$_ = 3;", " f_param_0_$_ = 4;", " _$_1st = 5;"} {
		if !strings.Contains(assembly, want) {
			t.Errorf("%q is not in\n%s", want, assembly)
		}
	}
	if len(warnings) != 1 || !strings.HasPrefix(warnings[0], "in.ll:2:3: warning: PTX does not allow the name @a.b") {
		t.Errorf("want one warning, about the external name; got %q", warnings)
	}
}

// namesOf spells out every name that a row's pattern stands for.
func namesOf(pattern string) (names []string) {
	before, rest, hasList := strings.Cut(pattern, "{")
	if !hasList {
		return []string{pattern}
	}
	list, rest, _ := strings.Cut(rest, "}")
	for choice := range strings.SplitSeq(list, ",") {
		choice, _, _ = strings.Cut(choice, "/")
		for _, tail := range namesOf(rest) {
			names = append(names, before+choice+tail)
		}
	}
	return names
}

// callerOf returns a module with a function for each intrinsic of a row.
func callerOf(row *intrinsicRow) string {
	types := strings.NewReplacer("v2f16", "<2 x half>", "v2bf16", "<2 x bfloat>", "bf16", "bfloat", "f16", "half",
		"f32", "float", "f64", "double", "p0", "ptr", "p1", "ptr addrspace(1)", "p3", "ptr addrspace(3)")
	result, list, _ := strings.Cut(strings.TrimSuffix(string(row.signature), ")"), "(")
	result = types.Replace(strings.ReplaceAll(result, " ", ", "))
	params := slices.DeleteFunc(strings.Split(types.Replace(list), ", "), func(s string) bool { return s == "" })
	args := slices.Clone(params)
	for i := range params {
		params[i] = fmt.Sprint(strings.TrimPrefix(params[i], "#"), " %a", i)
		if t, isConstant := strings.CutPrefix(args[i], "#"); isConstant {
			args[i] = t + map[bool]string{true: " 24", false: " 1"}[strings.HasPrefix(row.name, "setmaxnreg.")]
		} else {
			args[i] = params[i]
		}
	}
	list, text := strings.Join(args, ", "), ""
	for i, name := range namesOf(row.name) {
		body := fmt.Sprintf("%%r = call %s @llvm.nvvm.%s(%s) ret %[1]s %%r", result, name, list)
		if result == "void" {
			body = fmt.Sprintf("call void @llvm.nvvm.%s(%s) ret void", name, list)
		}
		text += fmt.Sprintf("define %s @f%d(%s) { %s }\n", result, i, strings.Join(params, ", "), body)
	}
	return text
}

// oldestWith returns the first processor that has an intrinsic.
func oldestWith(row *intrinsicRow) processor {
	isSpecific := strings.HasPrefix(row.name, "wgmma.") || strings.HasPrefix(row.name, "setmaxnreg.")
	return processors[slices.IndexFunc(processors, func(p processor) bool {
		return p.sm >= row.needs.sm && (!isSpecific || p.name == "sm_90a")
	})]
}

func TestEveryIntrinsicCompiles(t *testing.T) {
	for _, row := range everyIntrinsicRow() {
		row := &row
		assembly, _, err := compile(t, callerOf(row), oldestWith(row).name)
		if err != nil || strings.Contains(assembly, "<1>.") || strings.ContainsAny(assembly, "$?") {
			t.Errorf("%s: %v\n%s", row.name, err, assembly)
		}
	}
}
