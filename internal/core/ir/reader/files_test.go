package reader_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"minillc/internal/core/ir/irtest"
	"minillc/internal/core/ir/printer"
	"minillc/internal/core/ir/reader"
)

const clean = `; größe
@text = constant [3 x i8] c"a
b"
define i32 @"größe"(i32 %a) {
  call void @llvm.trap() nounwind
  ret i32 %a
}
`

func TestFilesAsSaved(t *testing.T) {
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	variants := []string{crlf, "\ufeff" + clean, strings.ReplaceAll(clean, " ", "\t"), strings.TrimSpace(clean), clean + "; end"}
	variants = append(variants, strings.ReplaceAll(clean, "\n", "\r"), strings.Replace(clean, "\n", "\r", 1))
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		wide, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		if err != nil {
			t.Fatal(err)
		}
		variants = append(variants, wide)
	}
	for _, variant := range variants {
		irtest.SameText(t, printer.Module(irtest.Read(t, variant)), printer.Module(irtest.Read(t, clean)))
	}
}

func TestOtherKindsOfFile(t *testing.T) {
	for text, want := range map[string]string{
		"BC\xc0\xde\x35\x14\x00\x00":                   "the bitcode is cut short",
		"\x7fELF\x02\x01\x01\x00":                      "an object file",
		"d\x00e\x00f\x00":                              "UTF-16 without a byte-order mark",
		"#include<stdio.h>\nint main() {}\n":           "source code",
		"// saxpy\n__global__ void k(float *y) {}\n":   "source code",
		"//\n// Generated\n//\n\n.version 8.0\n":       "assembly",
		"\t.amdgcn_target \"gfx900\"\nk:\n s_endpgm\n": "assembly",
	} {
		_, err := reader.Read("in", text)
		if got := fmt.Sprint(err); !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%q gave %q, want one line with %q", text, got, want)
		}
	}
}

func TestErrorFormat(t *testing.T) {
	_, err := reader.Read("my file.ll", "\ufeffdefine void @f() {\r\n\tret i7 x\r\n}")
	irtest.SameText(t, fmt.Sprint(err), "my file.ll:2:9: error: expected a value, found 'x'\n\tret i7 x\n\t       ^")
	_, err = reader.Read("in.ll", "@g = global"+strings.Repeat(" ", 1e5)+"?"+strings.Repeat(" ", 1e5))
	if lines := strings.Split(fmt.Sprint(err), "\n"); len(lines[1]) > 500 || lines[1][len(lines[2])-1] != '?' {
		t.Errorf("a long line is shown as\n%.1000v", err)
	}
}

// No part of a function may pass for a whole one.
func TestTruncatedFiles(t *testing.T) {
	for end := strings.Index(clean, "define") + 1; end < strings.LastIndex(clean, "}"); end++ {
		if _, err := reader.Read("in.ll", clean[:end]); err == nil {
			t.Errorf("no error for %q", clean[:end])
		}
	}
}

func TestHugeZeroCostsNoMemory(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	irtest.Read(t, "@g = global [1000000000 x i8] zeroinitializer")
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 {
		t.Errorf("reading took %d bytes", used)
	}
}

func TestShortFilesThatExpandAreRefused(t *testing.T) {
	var aliases, masks strings.Builder
	aliases.WriteString("%t0 = type i8\n")
	for i := range 1100 {
		fmt.Fprintf(&aliases, "%%t%d = type [1 x { %%t%d, %%t%[2]d }]\n", i+1, i)
		masks.WriteString("shufflevector <2 x i32> %v, <2 x i32> %v, <16384 x i32> undef\n")
	}
	for _, text := range []string{aliases.String(), irtest.Body(masks.String())} {
		if _, err := reader.Read("in.ll", text); !strings.Contains(fmt.Sprint(err), "not supported") {
			t.Errorf("%.80s gave %v", text, err)
		}
	}
}
