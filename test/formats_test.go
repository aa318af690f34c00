//go:build conformance

package test

import (
	"bytes"
	"debug/elf"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minillc"
	"minillc/internal/core/ir/reader"
)

// describeELF lists what a linker reads of an object, but for the note, whose keys may come in any order.
func describeELF(file *elf.File) (facts []string) {
	facts = append(facts, fmt.Sprint(file.FileHeader))
	for _, s := range file.Sections {
		if s.Flags&elf.SHF_ALLOC != 0 && s.Type != elf.SHT_NOTE && s.Size > 0 {
			data, _ := s.Data() // .bss has none
			facts = append(facts, fmt.Sprintf("%s %v %v %d %x", s.Name, s.Type, s.Flags, s.Size, data))
		}
	}
	for _, s := range must(file.Symbols()) {
		if elf.ST_BIND(s.Info) != elf.STB_LOCAL {
			facts = append(facts, fmt.Sprint(s.Name, s.Info, s.Other, s.Value, s.Size))
		}
	}
	slices.Sort(facts)
	return facts
}

func mustEqualLLVMsObject(t *testing.T, text, cpu string) {
	assembly := mustCompile(t, text, minillc.Options{CPU: cpu})
	theirs := []byte(runTool(t, assembly, "llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu="+cpu, "-filetype=obj", "-mattr="+featuresOf(assembly)))
	ours := must(minillc.Compile(t.Context(), "in.ll", []byte(text), minillc.Options{CPU: cpu, FileType: minillc.ObjectFile})).Object
	var facts [2][]string
	for i, object := range [...][]byte{ours, theirs} {
		const flagsField = 48
		_, metadata, _ := strings.Cut(runTool(t, string(object), "llvm-readelf-22", "--notes", "-"), "AMDGPU Metadata")
		facts[i] = append(describeELF(must(elf.NewFile(bytes.NewReader(object)))), metadata, string(object[flagsField:][:4]))
	}
	if !slices.Equal(facts[0], facts[1]) {
		t.Errorf("ours:\n%.300q\nLLVM's:\n%.300q", facts[0], facts[1])
	}
}

func TestObjectsEqualLLVMs(t *testing.T) {
	eachAnswer(t, func(t *testing.T, text, cpu string) {
		if !isPTX(cpu) {
			mustEqualLLVMsObject(t, text, cpu)
		}
	})
	mustEqualLLVMsObject(t, readText(t, "objects/symbols.ll"), "gfx900")
	eachProcessor(t, minillc.Processors()["amdgcn-amd-amdhsa"], func(t *testing.T, cpu string) {
		mustEqualLLVMsObject(t, kernelIR(t, "recursion", cpu), cpu)
	})
}

func TestLLVMsToolsTakeOurObjects(t *testing.T) {
	path, options := filepath.Join(t.TempDir(), "lines.o"), minillc.Options{CPU: "gfx900", FileType: minillc.ObjectFile}
	for _, name := range []string{"symbols", "lines"} {
		object := must(minillc.Compile(t.Context(), "in.ll", []byte(readText(t, "objects/"+name+".ll")), options)).Object
		if err := os.WriteFile(path, object, 0o666); err != nil {
			t.Fatal(err)
		}
		runTool(t, "", "ld.lld-22", "-shared", "--no-undefined", path, "-o", path+".hsaco")
	}
	assembly := mustCompile(t, readText(t, "objects/lines.ll"), minillc.Options{CPU: "gfx900"})
	runTool(t, assembly, "llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx900", "-filetype=obj", "-o", path+".assembled")
	for _, file := range []string{path, path + ".hsaco", path + ".assembled"} {
		runTool(t, "", "llvm-dwarfdump-22", "--verify", file)
		if listing := runTool(t, "", "llvm-objdump-22", "-d", "-l", file); !strings.Contains(listing, "; /include/twice.h:91") {
			t.Errorf("there are no lines in\n%s", listing)
		}
	}
}

func TestBitcodeCompilesAsItsText(t *testing.T) {
	compare := func(t *testing.T, text, cpu string) {
		bitcode := runTool(t, text, "llvm-as-22", "--disable-verify")
		options := minillc.Options{CPU: cpu}
		if mustCompile(t, bitcode, options) != mustCompile(t, runTool(t, bitcode, "llvm-dis-22"), options) {
			t.Error("the assembly differs")
		}
	}
	eachKernel(t, []string{"gfx900", "sm_80"}, func(t *testing.T, cpu, text string) { compare(t, text, cpu) })
	for _, name := range []string{"objects/lines.ll", "objects/symbols.ll", "metadata/kernels.ll", "metadata/opencl.ll"} {
		compare(t, readText(t, name), "gfx900")
	}
}

func TestDeviceLibrariesAreReadAsShipped(t *testing.T) {
	const libclc = "/usr/lib/clc/amdgcn-amd-amdhsa.bc"
	if _, err := reader.Read(libclc, readText(t, libclc)); err != nil {
		t.Error(err)
	}
	libdevice := readText(t, filepath.Join(filepath.Dir(must(exec.LookPath("ptxas"))), "../nvvm/libdevice/libdevice.10.bc"))
	options := minillc.Options{CPU: "sm_80"}
	if mustCompile(t, libdevice, options) != mustCompile(t, runTool(t, libdevice, "llvm-dis-22"), options) {
		t.Error("libdevice compiles otherwise than its text")
	}
}
