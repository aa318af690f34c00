package test

import (
	"strings"
	"testing"

	"minillc"
)

// What would change the meaning, and is not honoured, must be refused by name rather than dropped.
func TestNothingWithAMeaningIsDropped(t *testing.T) {
	const fieldOfStruct = "define ptr @f(ptr %p) {\n%q = getelementptr { i32, i64 }, ptr %p, i32 0, i32 1\nret ptr %q\n}"
	for text, want := range map[string]string{
		`define void @f() naked { unreachable }`:                                      `"naked"`,
		`define void @f() "zero-call-used-regs"="all" { ret void }`:                   `"zero-call-used-regs"`,
		`define tailcc void @f() { ret void }`:                                        "tailcc",
		"declare i32 @j() returns_twice\ndefine void @f() { call i32 @j() ret void }": `"returns_twice"`,
		`define void @f() { call void @llvm.trap() "trap-func-name"="x" ret void }`:   `"trap-func-name"`,
		"$c = comdat largest\n@c = addrspace(1) global i32 0, comdat":                 "largest",
		`@v = addrspace(1) global i32 0, partition "p"`:                               "'partition'",
		`@v = addrspace(1) global i32 0 "bss-section"="b"`:                            `"bss-section"`,
		`@v = appending addrspace(1) global [1 x i32] zeroinitializer`:                "appending",
		"target datalayout = \"E\"\n" + fieldOfStruct:                                 "big-endian",
		"target datalayout = \"e-i64:32\"\n" + fieldOfStruct:                          "field 1",
	} {
		for _, cpu := range []string{"gfx900", "sm_80"} {
			_, err := minillc.Compile(t.Context(), "in.ll", []byte(text), minillc.Options{CPU: cpu})
			if !isLocated(err) || !strings.Contains(err.Error(), want) {
				t.Errorf("%s on %s: got %v, want %s", text, cpu, err, want)
			}
		}
	}
}

func TestALayoutMayDifferWhereNothingUsesIt(t *testing.T) {
	const text = "target datalayout = \"e-i64:32\"\ndefine i32 @f(ptr %p) {\n%x = load i32, ptr %p\nret i32 %x\n}"
	if _, err := minillc.Compile(t.Context(), "in.ll", []byte(text), minillc.Options{CPU: "sm_80"}); err != nil {
		t.Error(err)
	}
}
