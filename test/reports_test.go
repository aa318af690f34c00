package test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"minillc"
)

// TestReports executes programs that are modelled on public reports of llc's faults.
func TestReports(t *testing.T) {
	for folder, cpus := range map[string][]string{"amdgpu": amdProcessors, "nvptx": {"sm_80"}} {
		paths, _ := filepath.Glob("reports/" + folder + "/*.ll")
		if len(paths) == 0 {
			t.Fatalf("there are no reports for %s", folder)
		}
		for _, path := range paths {
			t.Run(path, func(t *testing.T) {
				t.Parallel()
				mustAgree(t, readText(t, path), cpus)
			})
		}
	}
}

func TestRefusedReports(t *testing.T) {
	for name, want := range map[string]string{
		"*-fp128-arithmetic":               "8:3: error: fpext on fp128",
		"*-i128-atomic":                    "5:3: error: atomicrmw xchg on i128",
		"*-vector-atomic":                  "5:3: error: atomicrmw fadd on <4 x float>",
		"*-shared-address-initialiser":     "5:1: error: an initialiser cannot hold the address of",
		"nvptx-narrow-pointer-initialiser": "5:1: error: an initialiser cannot hold the address of @cell in fewer than 64 bits",
	} {
		paths, _ := filepath.Glob("reports/refused/" + name + ".ll")
		if len(paths) == 0 {
			t.Errorf("no report matches %s", name)
		}
		for _, path := range paths {
			if _, err := tryCompile(t, readText(t, path), minillc.Options{}); !isLocated(err) || !strings.HasPrefix(err.Error(), "in.ll:"+want) {
				t.Errorf("%s: got %v, want %s", path, err, want)
			}
		}
	}
}

// eachOf writes a function for each of the types, which are separated by semicolons. $T is the type and $N a number.
func eachOf(types, function string) string {
	var text strings.Builder
	for i, name := range strings.Split(types, ";") {
		text.WriteString(strings.NewReplacer("$T", name, "$N", fmt.Sprint(i)).Replace(function) + "\n")
	}
	return text.String()
}

// TestKinds executes the whole kind of fault that each report is one case of.
func TestKinds(t *testing.T) {
	const (
		odd = "i1;i3;i24;i48;i65;i128;i200;fp128;<8 x i1>;<3 x i1>;<33 x i1>;<5 x i3>;<2 x i8>;<2 x i65>;" +
			"{ {}, i24, [0 x i8], fp128 };[2 x i128];<{ i8, i56, <2 x i1> }>"
		floats = "<3 x half>;<2 x bfloat>;<3 x float>;<2 x double>"
	)
	kinds := map[string]string{
		"odd parameters": eachOf(odd, `define $T @pass$N({} %none, $T %x, i8 %after) { ret $T %x }
			define KERNEL void @k$N(i8 %before, $T %x, {} %none, ptr addrspace(1) %out) {
				%r = call $T @pass$N({} %none, $T %x, i8 %before)
				store $T %r, ptr addrspace(1) %out
				ret void }`),
		"odd initialisers": `%odd = type <{ i24, <3 x i1>, ptr addrspace(1), i65, {}, <2 x i3>, fp128 }>
			@a = addrspace(1) global %odd <{ i24 -2, <3 x i1> <i1 1, i1 0, i1 1>, ptr addrspace(1) @b, i65 -3, {} {},
				<2 x i3> <i3 5, i3 2>, fp128 0xL00000000000000014000800000000000 }>
			@b = addrspace(1) global [2 x ptr addrspace(1)] [ptr addrspace(1) @b, ptr addrspace(1) @a]
			define %odd @f() {
				%b = load ptr addrspace(1), ptr addrspace(1) @b
				%second = getelementptr i64, ptr addrspace(1) %b, i32 1
				%a = load ptr addrspace(1), ptr addrspace(1) %second
				%r = load %odd, ptr addrspace(1) %a
				ret %odd %r }`,
		"wide conversions": eachOf("i65;i128;i200", `
			define half @a$N($T %x) { %r = sitofp $T %x to half
				ret half %r }
			define double @b$N($T %x) { %r = uitofp $T %x to double
				ret double %r }
			define $T @c$N(float %x) { %r = fptosi float %x to $T
				ret $T %r }
			define $T @d$N(double %x) { %r = call $T @llvm.fptosi.sat(double %x)
				ret $T %r }
			define <2 x $T> @e$N(<2 x float> %x) { %r = call <2 x $T> @llvm.fptoui.sat(<2 x float> %x)
				ret <2 x $T> %r }`),
		"called kernels": `@tile = addrspace(3) global i32 poison
			@other = alias void (ptr, i24), ptr @inner
			@inner$body = addrspace(1) global i32 7
			define KERNEL void @inner(ptr %out, i24 %x) {
				store i24 %x, ptr addrspace(3) @tile
				%y = load volatile i24, ptr addrspace(3) @tile
				store i24 %y, ptr %out
				ret void }
			define KERNEL void @outer(ptr %out, i24 %x) {
				%own = alloca i32, addrspace(5)
				%flat = addrspacecast ptr addrspace(5) %own to ptr
				call void @inner(ptr %flat, i24 %x)
				%y = load i24, ptr %flat
				call void @other(ptr %out, i24 %y)
				ret void }`,
		"division by zero": eachOf("i1;i8;i32;i64;i128;<2 x i32>", `define $T @f$N($T %x, i1 %never) {
				br i1 %never, label %divide, label %done
			divide:
				%a = sdiv $T %x, zeroinitializer
				%b = urem $T %a, zeroinitializer
				%c = udiv $T zeroinitializer, zeroinitializer
				%d = add $T %b, %c
				ret $T %d
			done:
				ret $T %x }`),
	}
	for name := range strings.FieldsSeq("sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10 sqrt") {
		kinds["vector "+name] = eachOf(floats, "define $T @f$N($T %x) { %r = call $T @llvm."+name+"($T %x)\n ret $T %r }")
	}
	for name, operation := range map[string]string{
		"pow": "call $T @llvm.pow($T %x, $T %y)", "atan2": "call $T @llvm.atan2($T %x, $T %y)",
		"powi": "call $T @llvm.powi($T %x, i32 %n)", "frem": "frem $T %x, %y",
		"modf":   "call { $T, $T } @llvm.modf($T %x)\n %r = extractvalue { $T, $T } %pair, 0",
		"sincos": "call { $T, $T } @llvm.sincos($T %x)\n %r = extractvalue { $T, $T } %pair, 1",
	} {
		result := map[bool]string{false: "%r", true: "%pair"}[strings.Contains(operation, "%pair")]
		kinds["vector "+name] = eachOf(floats, "define $T @f$N($T %x, $T %y, i32 %n) { "+result+" = "+operation+"\n ret $T %r }")
	}
	for name := range strings.FieldsSeq("lround llround lrint llrint") {
		kinds[name] = eachOf("half;float;double", "define i64 @f$N($T %x) { %r = call i64 @llvm."+name+"($T %x)\n ret i64 %r }")
	}
	for name, text := range kinds {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			mustAgree(t, text, oneOfEach)
		})
	}
}
