package test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"minillc"
)

// numbered repeats a line, in which %[1]d counts from 0 and %[2]d from 1.
func numbered(count int, line string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, line+"\n", i, i+1)
	}
	return text.String()
}

func onLoaded(typeName, text string) string {
	return eachOf(typeName, "define void @f(ptr %p) {\n%x = load $T, ptr %p\n%r = "+text+"\nstore $T %r, ptr %p\nret void\n}")
}

// TestLimits bounds the memory that is allocated, which unlike time does not depend on the machine's load.
func TestLimits(t *testing.T) {
	const (
		little, some = 16 << 20, 512 << 20
		gigabyte     = "[1000000000 x i8]"
	)
	for _, c := range []struct {
		name, text string
		refusal    string // empty if it compiles
		bytes      uint64
	}{
		{"zeros", "@x = addrspace(1) global " + gigabyte + " zeroinitializer", "", little},
		{"zeros after data", "@x = addrspace(1) global { i8, " + gigabyte + " } { i8 1, " + gigabyte + " zeroinitializer }", "", little},
		{"long memcpy", "define void @f(ptr %p, ptr %q) { call void @llvm.memcpy.inline(ptr %p, ptr %q, i64 1000000000000, i1 1)\nret void }", "", little},
		{"deep constant", onLoaded("i64", "add i64 %x, "+strings.Repeat("add (i64 1, i64 ", 200)+"1"+strings.Repeat(")", 200)), "", little},
		{"deeper constant", onLoaded("i64", "add i64 %x, "+strings.Repeat("add (i64 1, i64 ", 100000)), "nesting deeper than 256", little},
		{"deep type", onLoaded(strings.Repeat("[1 x ", 100000), ""), "nesting deeper than 256", little},
		{"doubling type", "%t0 = type {}\n" + numbered(100, "%%t%[2]d = type { %%t%[1]d, %%t%[1]d }") + onLoaded("%t100", "freeze $T %x"), "more than", little},
		{"wide integer", onLoaded("i32768", "add $T %x, %x"), "too large to be held in registers", little},
		{"long vector", onLoaded("<16384 x i8>", "add $T %x, %x"), "too large to be held in registers", little},
		{"large vector", onLoaded("<1024 x i2048>", "add $T %x, %x"), "too large to be held in registers", little},
		{"large aggregate", onLoaded("[65537 x i8]", "freeze $T %x"), "more than 65536 scalars", little},
		{"many empty members", onLoaded("[4000000000 x {}]", "freeze $T %x"), "more than 65536 scalars", little},
		{"large alloca", "define void @f() { %p = alloca [4294967304 x i8], addrspace(5)\nret void }", "a stack frame of more than", little},
		{"large byval", "declare void @g(ptr)\ndefine void @f(ptr %p) { call void @g(ptr byval(" + gigabyte + ") %p)\nret void }", "more than 65536 bytes by value", little},
		{"alias chain", "@a0 = addrspace(1) global i8 1\n" + numbered(5000, "@a%[2]d = alias i8, ptr addrspace(1) @a%[1]d"), "more than 256 aliases", little},
		{"wide product", onLoaded("i32767", "mul $T %x, %x"), "the function is too large", some},
		{"many routines", onLoaded("<16383 x double>", "call $T @llvm.pow($T %x, $T %x)"), "the function is too large", some},
	} {
		for _, cpu := range oneOfEach {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			assembly, err := tryCompile(t, c.text, minillc.Options{CPU: cpu})
			runtime.ReadMemStats(&after)
			if c.refusal == "" && err != nil || c.refusal != "" && !(isLocated(err) && strings.Contains(err.Error(), c.refusal)) {
				t.Errorf("%s on %s: got %.200v, want %q", c.name, cpu, err, c.refusal)
			}
			if used := after.TotalAlloc - before.TotalAlloc; used > c.bytes || len(assembly) > 1<<16 {
				t.Errorf("%s on %s: took %d bytes, and wrote %d", c.name, cpu, used, len(assembly))
			}
		}
	}
}

// These were internal errors.
func TestNonsenseIsRefused(t *testing.T) {
	for body, want := range map[string]string{
		"atomicrmw add ptr addrspace(6) %constant, i32 1 monotonic":        "atomicrmw on i32 is not supported",
		"cmpxchg ptr addrspace(6) %constant, i16 0, i16 1 acq_rel acquire": "is not supported",
		"call i1 @llvm.amdgcn.ballot(i1 true)":                             "its signature is W(",
		"call i1 @llvm.amdgcn.ubfe(i1 true, i32 %x, i32 %x)":               "its signature is W(",
		"call i32 @llvm.amdgcn.cubeid(i1 true, i32 %x, i32 %x)":            "its signature is f32(f32, f32, f32)",
		"call void @llvm.amdgcn.s.nop(i16 ptrtoint (ptr @f to i16))":       "must be a constant",
		"call { i32 } @llvm.amdgcn.readfirstlane({ i32 } zeroinitializer)": "is not supported",
		"call void @llvm.experimental.memset.pattern()":                    "its signature is",
		"call ptr @llvm.ptr.annotation()":                                  "a first operand",
		"call i32 @llvm.minillc.approx.rcp(i32 %x)":                        "its signature is f32(f32)",
	} {
		text := "define void @f(ptr addrspace(6) %constant, i32 %x) {\n" + body + "\nret void\n}"
		if _, err := tryCompile(t, text, minillc.Options{CPU: "gfx900"}); !isLocated(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", body, err, want)
		}
	}
}
