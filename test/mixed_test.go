//go:build conformance

package test

import (
	"bytes"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"minillc"
	"minillc/internal/judge/sim"
)

// A mixed program is cut in two, and each half is compiled by llc or by minillc. The functions
// named @far* make one half, and the rest the other. It is written for AMDGPU, and starts at
//
//	define void @near(ptr addrspace(1) %row, i32 %uniform)
//
// which each thread calls with a row of random bytes of its own, to read and to overwrite.

const (
	rowBytes = 2048
	// A block of 7 by 3 by 2 fills a wave of 32 and part of another, or part of a wave of 64.
	threads = 2 * 7 * 3 * 2
	// kernelFormat takes a name, allocas, the size of a row and a body, which every fourth thread passes by.
	kernelFormat = `
define amdgpu_kernel void @%s(ptr addrspace(1) %%rows, i32 %%uniform) {
%s  %%id.x = call i32 @llvm.amdgcn.workitem.id.x()
  %%id.y = call i32 @llvm.amdgcn.workitem.id.y()
  %%id.z = call i32 @llvm.amdgcn.workitem.id.z()
  %%id.block = call i32 @llvm.amdgcn.workgroup.id.y()
  %%row = getelementptr [2 x [3 x [7 x [%d x i8]]]], ptr addrspace(1) %%rows, i32 %%id.block, i32 %%id.z, i32 %%id.y, i32 %%id.x
  %%id.low = and i32 %%id.x, 3
  %%idle = icmp eq i32 %%id.low, 2
  br i1 %%idle, label %%passed, label %%entry
passed:
  ret void
entry:
%s}
`
	// llc gives a kernel with external calls only as many registers as some function of its module uses.
	registerHog = `
define void @hog() {
  call void asm sideeffect "", "~{v127},~{s95}"()
  ret void
}
`
)

var (
	definition = regexp.MustCompile(`(?ms)^define ([^\n]*?@(\w+)\([^\n]*) \{\n(.*?)^\}\n`)
	alloca     = regexp.MustCompile(`(?m)^.* = alloca .*\n`)
	forNVPTX   = strings.NewReplacer("amdgpu_kernel", "ptx_kernel", ", addrspace(5)", "", " addrspace(5)", "",
		"amdgcn.workitem.id", "nvvm.read.ptx.sreg.tid", "amdgcn.workgroup.id", "nvvm.read.ptx.sreg.ctaid")
)

// withKernels adds one kernel that calls @near, and one that does its work, since kernels make calls in their own way.
func withKernels(program string) string {
	for _, m := range definition.FindAllStringSubmatch(program, -1) {
		if m[2] == "near" {
			program += fmt.Sprintf(kernelFormat, "from_kernel", strings.Join(alloca.FindAllString(m[3], -1), ""), rowBytes, alloca.ReplaceAllString(m[3], ""))
		}
	}
	return program + fmt.Sprintf(kernelFormat, "from_function", "", rowBytes, "  call void @near(ptr addrspace(1) %row, i32 %uniform)\n  ret void\n")
}

// half leaves the functions of the other half only declared.
func half(program string, far bool) string {
	return definition.ReplaceAllStringFunc(program, func(function string) string {
		m := definition.FindStringSubmatch(function)
		if strings.HasPrefix(m[2], "far") == far {
			return function
		}
		return "declare " + m[1] + "\n"
	})
}

// freshRows holds no NaN or infinity of any width, since a call need not keep a NaN's bits.
func freshRows() []byte {
	rows := randomBytes(threads * rowBytes)
	for i := 1; i < len(rows); i += 2 {
		rows[i] &^= 0x40
	}
	return rows
}

func runMixed(cpu, kernel, near, far string) ([]byte, error) {
	memory, rows := new(sim.Memory), freshRows()
	return rows, launch(cpu, []sim.Source{{Name: "near.s", Text: near}, {Name: "far.s", Text: far}}, memory,
		sim.Launch{Kernel: kernel, Grid: [3]uint32{1, 2, 1}, Block: [3]uint32{7, 3, 2}, Args: arguments(memory, rows, uint32(0x12345678))})
}

const llcCalls, llcIsCalled = "llc calls minillc", "minillc calls llc"

// llcFaults are the pairings that cannot work, since llc 22 does not agree with itself there.
var llcFaults = map[[3]string]string{
	{"inreg", "gfx700", llcCalls}:      "its callers put arguments over the scratch descriptor, and its callees look from s16 on",
	{"inreg", "gfx900", llcCalls}:      "as on gfx700",
	{"inreg", "gfx90a", llcCalls}:      "as on gfx700",
	{"inreg", "gfx1030", llcCalls}:     "as on gfx700",
	{"flat", "gfx700", llcIsCalled}:    "its functions load the aperture from the absolute address 0xc0",
	{"<8 x i1>", "sm_80", llcCalls}:    "it declares a bit for each element, and accesses a byte",
	{"<8 x i1>", "sm_80", llcIsCalled}: "as when it calls",
}

// testMixed requires both pairings to leave the rows as minillc's two halves do.
// A fault in either of those halves shows in the pairing that replaces it.
func testMixed(t *testing.T, name, cpu, program string) {
	program, hog := withKernels(program), registerHog
	if isPTX(cpu) {
		program, hog = forNVPTX.Replace(program), ""
	} else if cpu == "gfx90a" || cpu == "gfx942" {
		hog = strings.Replace(hog, "~{v127}", "~{v127},~{a127}", 1)
	}
	near, far := half(program, false), half(program, true)
	ourNear, ourFar := mustCompile(t, near, minillc.Options{CPU: cpu}), mustCompile(t, far, minillc.Options{CPU: cpu})
	pairings := map[string][2]string{llcCalls: {llc(t, cpu, near+hog), ourFar}, llcIsCalled: {ourNear, llc(t, cpu, far)}}
	for _, kernel := range []string{"from_kernel", "from_function"} {
		want, err := runMixed(cpu, kernel, ourNear, ourFar)
		if err != nil || bytes.Equal(want, freshRows()) {
			t.Fatalf("%s: minillc's two halves fail, or do nothing: %v", kernel, err)
		}
		for pairing, halves := range pairings {
			got, err := runMixed(cpu, kernel, halves[0], halves[1])
			if err == nil {
				err = firstDifference(got, want)
			}
			if fault, expected := llcFaults[[3]string{name, cpu, pairing}]; expected && err == nil {
				t.Errorf("%s, %s: it works, so llc no longer has this fault: %s", kernel, pairing, fault)
			} else if !expected && err != nil {
				t.Errorf("%s, %s: %v", kernel, pairing, err)
			}
		}
	}
}

func firstDifference(got, want []byte) error {
	for i := range got {
		if got[i] != want[i] {
			return fmt.Errorf("byte %d of row %d is %#x, but %#x with minillc on both sides", i%rowBytes, i/rowBytes, got[i], want[i])
		}
	}
	return nil
}

func TestMixedPrograms(t *testing.T) {
	paths, _ := filepath.Glob("mixed/*.ll")
	if len(paths) == 0 {
		t.Fatal("there are no mixed programs")
	}
	for _, path := range paths {
		name, amdOnly := strings.CutSuffix(strings.TrimSuffix(filepath.Base(path), ".ll"), ".amdgcn")
		cpus := processors
		if amdOnly {
			cpus = amdProcessors
		}
		t.Run(name, func(t *testing.T) {
			eachProcessor(t, cpus, func(t *testing.T, cpu string) { testMixed(t, name, cpu, readText(t, path)) })
		})
	}
}

// passingFormat passes a type first, in registers, and last, which on AMDGPU is on the stack. It returns the type too.
const passingFormat = `
define %[1]s @far(%[1]s %%first, ptr addrspace(1) %%row, [28 x i32] %%filler, %[1]s %%last, i32 %%after) {
  %%first.to = getelementptr i8, ptr addrspace(1) %%row, i32 1024
  store %[1]s %%first, ptr addrspace(1) %%first.to
  store i32 %%after, ptr addrspace(1) %%row
  ret %[1]s %%last
}

define void @near(ptr addrspace(1) %%row, i32 %%uniform) {
  %%last.from = getelementptr i8, ptr addrspace(1) %%row, i32 512
  %%first = load %[1]s, ptr addrspace(1) %%row
  %%last = load %[1]s, ptr addrspace(1) %%last.from
  %%result = call %[1]s @far(%[1]s %%first, ptr addrspace(1) %%row, [28 x i32] zeroinitializer, %[1]s %%last, i32 %%uniform)
  %%result.to = getelementptr i8, ptr addrspace(1) %%row, i32 1536
  store %[1]s %%result, ptr addrspace(1) %%result.to
  ret void
}
`

func TestMixedTypes(t *testing.T) {
	for _, typ := range []string{
		"i8", "i16", "i24", "i48", "i64", "i128", "half", "bfloat", "double", "ptr",
		"<2 x i8>", "<3 x i8>", "<4 x i8>", "<5 x i8>", "<16 x i8>", "<8 x i1>",
		"<1 x i16>", "<2 x i16>", "<3 x i16>", "<5 x i16>", "<2 x half>", "<3 x half>", "<3 x bfloat>", "<4 x bfloat>",
		"<3 x i32>", "<7 x float>", "<3 x i64>", "<2 x ptr>", "<32 x i32>", "<33 x i32>", "<24 x double>",
		"{ i8, i64 }", "<{ i8, i32, i16 }>", "{ half, [2 x { i16, <2 x float> }] }", "[1 x i128]", "[40 x i32]",
	} {
		t.Run(typ, func(t *testing.T) {
			eachProcessor(t, processors, func(t *testing.T, cpu string) { testMixed(t, typ, cpu, fmt.Sprintf(passingFormat, typ)) })
		})
	}
}
