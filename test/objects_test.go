package test

import (
	"bytes"
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"minillc"
)

func compileELF(t *testing.T, text, cpu string, kind minillc.FileType) *elf.File {
	t.Helper()
	result, err := minillc.Compile(t.Context(), "in.ll", []byte(text), minillc.Options{CPU: cpu, FileType: kind})
	if err != nil {
		t.Fatal(err)
	}
	return must(elf.NewFile(bytes.NewReader(result.Object)))
}

// must is for a call that fails only if the file under test is malformed.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func symbolNamed(t *testing.T, symbols []elf.Symbol, name string) elf.Symbol {
	t.Helper()
	at := slices.IndexFunc(symbols, func(s elf.Symbol) bool { return s.Name == name })
	if at < 0 {
		t.Fatalf("there is no symbol %s", name)
	}
	return symbols[at]
}

// loaded returns the memory that a loader makes of a code object at address 0, before it relocates.
func loaded(file *elf.File) (memory []byte) {
	for _, segment := range file.Progs {
		if segment.Type == elf.PT_LOAD {
			memory = append(memory, make([]byte, int(segment.Vaddr+segment.Memsz)-len(memory))...)
			must(segment.ReadAt(memory[segment.Vaddr:][:segment.Filesz], 0))
		}
	}
	return memory
}

func TestDescriptorsLeadToTheirKernels(t *testing.T) {
	eachKernel(t, amdProcessors, func(t *testing.T, cpu, text string) {
		object, shared := compileELF(t, text, cpu, minillc.ObjectFile), compileELF(t, text, cpu, minillc.CodeObject)
		memory, symbols := loaded(shared), must(shared.DynamicSymbols())
		descriptor := symbols[slices.IndexFunc(symbols, func(s elf.Symbol) bool { return strings.HasSuffix(s.Name, ".kd") })]
		name := strings.TrimSuffix(descriptor.Name, ".kd")
		entry := descriptor.Value + binary.LittleEndian.Uint64(memory[descriptor.Value+16:])
		if kernel := symbolNamed(t, symbols, name); entry != kernel.Value || entry%256 != 0 {
			t.Errorf("the descriptor leads to %#x, and the kernel is at %#x", entry, kernel.Value)
		}
		code := must(object.Section(".text").Data())[symbolNamed(t, must(object.Symbols()), name).Value:]
		if !bytes.Equal(memory[entry:][:4], code[:4]) {
			t.Error("the two files start the kernel differently")
		}
	})
}

func TestTheLoaderIsToldOfEachAddress(t *testing.T) {
	file := compileELF(t, readText(t, "objects/symbols.ll"), "gfx900", minillc.CodeObject)
	memory, symbols := loaded(file), must(file.DynamicSymbols())
	relocations := make([]elf.Rela64, must(file.DynValue(elf.DT_RELASZ))[0]/24)
	must(binary.Decode(memory[must(file.DynValue(elf.DT_RELA))[0]:], binary.LittleEndian, relocations))
	for _, r := range relocations {
		if index := elf.R_SYM64(r.Info); index != 0 {
			r.Addend += int64(symbols[index-1].Value)
		}
		binary.LittleEndian.PutUint64(memory[r.Off:], uint64(r.Addend))
	}
	pointers := memory[symbolNamed(t, symbols, "pointers").Value:]
	if first := binary.LittleEndian.Uint64(pointers); first != symbolNamed(t, symbols, "twin").Value || memory[first] != 1 {
		t.Errorf("the first pointer is %#x", first)
	}
	if second := binary.LittleEndian.Uint64(pointers[8:]); memory[second] != 'i' {
		t.Errorf("the second pointer is %#x", second)
	}
	if slices.ContainsFunc(symbols, func(s elf.Symbol) bool { return s.Name == "helper" || s.Name == "shared" }) {
		t.Error("a hidden symbol is exported")
	}
}

func TestWhatNoObjectCanHold(t *testing.T) {
	assembly := func(text string) string {
		return "define void @f() {\n  call void asm sideeffect \"" + text + "\", \"\"()\n  ret void\n}"
	}
	for _, c := range []struct{ cpu, text, want string }{
		{"gfx900", "declare void @g()\ndefine void @f() {\ncall void @g()\nret void\n}", "in.ll:1:14: error: nothing defines the symbol g"},
		{"gfx900", assembly("image_load v0, v1, s[0:7]"), "in.ll:2:3: error: inline assembly: cannot assemble 'image_load v0, v1, s[0:7]': minillc has no encoding"},
		{"gfx900", assembly("v_add_f32 s0, v1, v2"), "gfx900 has no encoding for these operands"},
		{"gfx900", assembly("v_fma_f32 v0, s1, s2, v2"), "gfx900 has no encoding for these operands"},
		{"gfx900", assembly("s_mov_b64 s[1:2], 0"), "gfx900 has no encoding for these operands"},
		{"gfx900", assembly("v_add_f32 v0, v1, v2 mul:2"), "mul:2 is not supported here"},
		{"gfx900", assembly("s_branch away"), "branches to away, which it does not define"},
		{"gfx900", assembly(`a:\0Aa:`), "the label a is already defined"},
		{"gfx900", `module asm ".section .x"`, "in.ll:1:12: error: module assembly: cannot assemble '.section .x'"},
		{"sm_80", "", "the driver loads PTX itself"},
	} {
		_, err := minillc.Compile(t.Context(), "in.ll", []byte(c.text), minillc.Options{CPU: c.cpu, FileType: minillc.CodeObject})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: want %s, got %v", c.text, c.want, err)
		}
	}
}

func TestObjectsHaveALineTable(t *testing.T) {
	eachProcessor(t, amdProcessors, func(t *testing.T, cpu string) {
		file := compileELF(t, readText(t, "objects/lines.ll"), cpu, minillc.CodeObject)
		data, kernel := must(file.DWARF()), symbolNamed(t, must(file.Symbols()), "scale")
		table := must(data.LineReader(must(data.Reader().SeekPC(kernel.Value))))
		var places []string
		for address := kernel.Value; address < kernel.Value+kernel.Size; address += 4 {
			var row dwarf.LineEntry
			if err := table.SeekPC(address, &row); err != nil {
				t.Fatal(err)
			}
			places = append(places, fmt.Sprintf("%s:%d:%d", row.File.Name, row.Line, row.Column))
		}
		slices.Sort(places)
		want := []string{"/include/twice.h:91:10", "/src/scale.c:3:0", "/src/scale.c:4:7", "/src/scale.c:5:8", "/src/scale.c:6:1"}
		if got := slices.Compact(places); !slices.Equal(got, want) {
			t.Errorf("got %v", got)
		}
	})
}

func TestLinesChangeNoCodeAndReachTheSimulator(t *testing.T) {
	text := readText(t, "objects/lines.ll")
	bare := regexp.MustCompile(`,? !dbg !\d+`).ReplaceAllString(text, "")
	forLines := regexp.MustCompile(`(?m)^(\t\.(loc|file)\t|\.Lfunc_begin).*\n|\t\.section\t\.debug_abbrev(?s:.*)\.L\.debug_line:\n`)
	eachProcessor(t, processors, func(t *testing.T, cpu string) {
		options := minillc.Options{CPU: cpu}
		assembly := mustCompile(t, text, options)
		if forLines.ReplaceAllString(assembly, "") != mustCompile(t, bare, options) {
			t.Errorf("more than the lines differs in\n%s", assembly)
		}
		_, err := minillc.Simulate(t.Context(), cpu, []byte(assembly), minillc.Launch{Kernel: "scale", Args: []any{[]int32{1}, int64(100)}})
		if err == nil || !strings.Contains(err.Error(), "(from /src/scale.c:5:8)") {
			t.Errorf("the store is out of bounds, but got %v", err)
		}
	})
}

func TestOlderMnemonicsEncodeAlike(t *testing.T) {
	code := func(mnemonic string) []byte {
		text := `define void @f() { call void asm sideeffect "` + mnemonic + ` v0, s1, v2", ""() ret void }`
		return must(compileELF(t, text, "gfx1100", minillc.ObjectFile).Section(".text").Data())
	}
	for older, newer := range map[string]string{"v_add_u32": "v_add_nc_u32", "v_sub_i32": "v_sub_nc_i32"} {
		if !bytes.Equal(code(older), code(newer)) {
			t.Errorf("%s is not encoded as %s is", older, newer)
		}
	}
}
