package test

import (
	"fmt"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"minillc"
)

// hostileNames try to end a string, a comment, a statement or the metadata, or to pass for something else.
var hostileNames = []string{
	"a\nINJECTED", "a\rINJECTED", "a\"\nINJECTED", "a\\", "a\"b", "a: b", "a;b", "a//b", "a/*b", "a*/b", "a #b", "a,b", "a'b", "a b",
	"a\n...\n.end_amdgpu_metadata\nINJECTED", "- [a", "true", "1e3", "0x10", "~", "v0", "exec", "%r1", "a+4", "größe", "\xff\xfe", "a\u2028b",
}

// withName uses a name for every kind of thing that has one.
func withName(name string, kernel bool) string {
	var spelt strings.Builder
	for _, c := range []byte(name) {
		fmt.Fprintf(&spelt, `\%02X`, c)
	}
	kernelName, functionName := `@"NAME"`, `@"NAMEf"`
	if !kernel {
		kernelName, functionName = functionName, kernelName
	}
	return strings.ReplaceAll(strings.NewReplacer("$K", kernelName, "$F", functionName).Replace(`source_filename = "NAME"
		$"NAME" = comdat any
		@"NAMEv" = addrspace(1) global i32 7, section "NAMEs"
		@"NAMEp" = private addrspace(1) global ptr addrspace(1) @"NAMEv"
		@"NAMEl" = internal addrspace(3) global i32 poison
		@"NAMEa" = alias i32, ptr addrspace(1) @"NAMEv"
		define linkonce_odr i32 $F() comdat($"NAME") {
			%p = load ptr addrspace(1), ptr addrspace(1) @"NAMEp"
			%r = load i32, ptr addrspace(1) %p
			ret i32 %r }
		define KERNEL void $K(ptr addrspace(1) %"NAME") !kernel_arg_type !0 {
			%r = call i32 $F()
			store volatile i32 %r, ptr addrspace(3) @"NAMEl"
			br label %"NAMEb"
		"NAMEb":
			store i32 %r, ptr addrspace(1) %"NAME"
			ret void }
		define KERNEL void @main(ptr addrspace(1) %p) {
			call void $K(ptr addrspace(1) %p)
			ret void }
		!llvm.printf.fmts = !{!0}
		!0 = !{!"NAME"}`), "NAME", spelt.String())
}

func TestNamesStayNames(t *testing.T) {
	for _, name := range hostileNames {
		for _, kernel := range []bool{false, true} {
			t.Run(fmt.Sprintf("%q", name), func(t *testing.T) {
				text := withName(name, kernel)
				for _, cpu := range oneOfEach {
					assembly := mustCompile(t, forCPU(cpu, text), minillc.Options{CPU: cpu})
					if strings.Contains(assembly, "\nINJECTED") || strings.Contains(assembly, "\r") {
						t.Errorf("the name starts a line of\n%s", assembly)
					}
					if !isPTX(cpu) {
						checkNote(t, name, assembly)
					}
					// The checker may not find the two functions that were renamed, but @main runs both.
					if unchecked, err := compareWithIR(t, text, minillc.Options{CPU: cpu}); err != nil || unchecked > 2 {
						t.Errorf("%s: %d functions unchecked: %v", cpu, unchecked, err)
					}
				}
			})
		}
	}
}

func checkNote(t *testing.T, name, assembly string) {
	_, text, _ := strings.Cut(assembly, "\t.amdgpu_metadata\n")
	text, _, _ = strings.Cut(text, "\t.end_amdgpu_metadata\n")
	var note struct {
		Kernels []map[string]any `yaml:"amdhsa.kernels"`
		Formats []string         `yaml:"amdhsa.printf"`
	}
	if err := yaml.Unmarshal([]byte(text), &note); err != nil || len(note.Kernels) != 2 || len(note.Formats) != 1 {
		t.Fatalf("%v in\n%s", err, text)
	}
	if want := string([]rune(name)); note.Formats[0] != want {
		t.Errorf("the format is %q, want %q", note.Formats[0], want)
	}
}

func TestOnlyExternalRenamingWarns(t *testing.T) {
	const text = "@a.b = addrspace(1) global i32 1\n@c.d = internal addrspace(1) global i32 1\n"
	result, err := minillc.Compile(t.Context(), "in.ll", []byte(text), minillc.Options{CPU: "sm_80"})
	want := "in.ll:1:1: warning: PTX does not allow the name @a.b, so other modules must call it a_$_b"
	if err != nil || len(result.Warnings) != 1 || result.Warnings[0] != want {
		t.Errorf("got %q and %v, want %q", result.Warnings, err, want)
	}
}
