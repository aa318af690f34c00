//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const clean = `; Größe, 大小
define float @"größe"(float %a, float %b) {
  %m = fmul float %a, %b
  %s = fadd float %m, %b
  %q = fdiv float %s, %a
  %r = call float @llvm.sqrt.f32(float %q)
  ret float %r
}
`

func runOn(input string, args ...string) (output, messages string, status int) {
	var out, err strings.Builder
	status = run(args, streams{strings.NewReader(input), &out, &err})
	return out.String(), err.String(), status
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	must(t, err)
	path := filepath.Join(t.TempDir(), "my größe (1)")
	for _, cpu := range []string{"-mcpu=gfx900", "-mcpu=sm_80"} {
		want, _, _ := runOn(clean, cpu)
		for _, text := range []string{crlf, "\ufeff" + clean, utf16, strings.ReplaceAll(clean, " ", "\t"), strings.TrimSpace(clean)} {
			must(t, os.WriteFile(path+".ll", []byte(text), 0o666))
			if _, messages, status := runOn("", cpu, path+".ll"); status != 0 || contents(t, path+".s") != want {
				t.Errorf("%s: %q gives other output, with status %d: %s", cpu, text, status, messages)
			}
		}
	}
}

func TestOtherFilesGetOneLine(t *testing.T) {
	for text, want := range map[string]string{
		"BC\xc0\xde\x35\x14":                           "the bitcode is cut short",
		"#include <stdio.h>\nint main() {}\n":          "'clang -S -emit-llvm'",
		"\t.text\n\t.globl f\nf:\n\ts_endpgm\n":        "this is assembly",
		"//\n// PTX\n.version 8.0\n.target sm_80\n":    "this is assembly",
		"target triple = \"x86_64-pc-linux-gnu\"\n":    "'clang --target=amdgcn-amd-amdhsa'",
		"target triple = \"arm64-apple-macosx14.0\"\n": "not a GPU",
	} {
		if _, got, status := runOn(text, "-mcpu=gfx900"); status != 1 || strings.Count(got, "\n") != 1 || !strings.Contains(got, want) {
			t.Errorf("%q: got status %d and %q, want %q", text, status, got, want)
		}
	}
}

func TestBuildScriptFlags(t *testing.T) {
	for flags, want := range map[string]string{
		"-mcpu=sm_80 -filetype=asm -verify-machineinstrs -relocation-model=pic": "mul.rn.f32",
		"-mcpu=sm_80 -fp-contract=fast":                                         "fma.rn.f32",
		"-mcpu=sm_80 -denormal-fp-math preserve-sign":                           "mul.rn.ftz.f32",
		"-mcpu=sm_80 --denormal-fp-math-f32=preserve-sign":                      "mul.rn.ftz.f32",
		"-mcpu=sm_80 -nvptx-prec-divf32=0":                                      "div.approx.f32",
		"-mcpu=sm_80 -nvptx-prec-divf32=1":                                      "div.full.f32",
		"-mcpu=sm_80 -nvptx-prec-divf32=2":                                      "div.rn.f32",
		"-mcpu=sm_80 -nvptx-prec-sqrtf32=0":                                     "sqrt.approx.f32",
		"-mcpu=sm_80 -nvptx-prec-sqrtf32=1":                                     "sqrt.rn.f32",
		"-mcpu=sm_80 -nvptx-prec-sqrtf32":                                       "sqrt.rn.f32",
		"-mcpu=gfx900 -amdhsa-code-object-version=5 -relocation-model=static":   ".amdhsa_code_object_version 5",

		"-mcpu=gfx900 -amdhsa-code-object-version=3": "error: code object version 3 is not supported",
		"-mcpu=gfx900 -fp-contract=maybe":            `error: unknown contraction mode "maybe"`,
		"-mcpu=gfx900 -denormal-fp-math=flush":       `error: unknown denormal mode "flush"`,
		"-mcpu=sm_80 -nvptx-prec-divf32=7":           "error: --nvptx-prec-divf32",
		"-mcpu=sm_80 -enable-misched=0":              "error: unknown flag --enable-misched",
	} {
		output, messages, status := runOn(clean, strings.Fields(flags)...)
		if !strings.Contains(output+messages, want) || (status != 0) != strings.HasPrefix(want, "error") {
			t.Errorf("%s: want %q, got status %d and\n%s%s", flags, want, status, messages, output)
		}
	}
}

// An interrupt may come at any moment, so the old file must never be written to: it is only replaced.
func TestOutputIsReplacedInOneStep(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, errors.Join(os.WriteFile("out.s", []byte("old"), 0o600), os.Link("out.s", "same"), os.Symlink("out.s", "link")))
	if _, messages, status := runOn(clean, "-mcpu=gfx900", "-o", "link"); status != 0 {
		t.Fatal(messages)
	}
	info, err := os.Stat("out.s")
	must(t, err)
	if contents(t, "same") != "old" || !strings.Contains(contents(t, "out.s"), "s_setpc_b64") || info.Mode().Perm() != 0o600 {
		t.Errorf("the old file holds %q, and the new one, with mode %v, %q", contents(t, "same"), info.Mode(), contents(t, "out.s"))
	}
}

func TestFailedWriteKeepsTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("out.s", []byte("old"), 0o666))
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	_, messages, status := runOn(`module asm "`+strings.Repeat(";", 1<<20)+`"`, "-mcpu=gfx900", "-o", "out.s")
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	if files, _ := os.ReadDir("."); status != 1 || !strings.Contains(messages, "cannot write out.s") || len(files) != 1 || contents(t, "out.s") != "old" {
		t.Errorf("status %d, with the files %v: %s", status, files, messages)
	}
}

func TestFailedWriteToStandardOutput(t *testing.T) {
	reader, closed := io.Pipe()
	reader.Close()
	if status := run([]string{"-mcpu=gfx900"}, streams{strings.NewReader(clean), closed, io.Discard}); status != 1 {
		t.Errorf("the status is %d", status)
	}
}

// faultyLog panics when a pass is shown, as a fault in that pass would.
type faultyLog struct{ bytes.Buffer }

func (l *faultyLog) Write(text []byte) (int, error) {
	if bytes.Contains(text, []byte("after select")) {
		panic("a fault")
	}
	return l.Buffer.Write(text)
}

func TestInternalErrorNamesFunctionAndPass(t *testing.T) {
	var log faultyLog
	status := run([]string{"-mcpu=gfx900", "-print-after=select"}, streams{strings.NewReader(clean), io.Discard, &log})
	if want := "minillc: internal error: in function größe, pass select: a fault\n"; status != 2 || log.String() != want {
		t.Errorf("got status %d and %q, want 2 and %q", status, &log, want)
	}
}

func TestOutputFollowsADanglingLink(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Symlink("new.s", "link"))
	if _, messages, status := runOn(clean, "-mcpu=gfx900", "-o", "link"); status != 0 || !strings.Contains(contents(t, "new.s"), "s_setpc_b64") {
		t.Errorf("status %d: %s", status, messages)
	}
}

func TestOutputToADescriptorKeepsWhatIsThere(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	must(t, os.WriteFile(path, []byte("before\n"), 0o666))
	descriptor, err := syscall.Open(path, os.O_WRONLY|os.O_APPEND, 0) // the command closes it
	must(t, err)
	_, messages, status := runOn(clean, "-mcpu=gfx900", "-o", fmt.Sprint("/dev/fd/", descriptor))
	if got := contents(t, path); status != 0 || !strings.HasPrefix(got, "before\n") || !strings.Contains(got, "s_setpc_b64") {
		t.Errorf("status %d: %s%s", status, messages, got)
	}
}

func TestNamesNeedNotBeUTF8(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("caf\xe9.ll", []byte(clean), 0o666))
	_, messages, status := runOn("", "-mcpu=gfx900", "caf\xe9.ll", "-o", "\xff.s")
	if status != 0 || !strings.Contains(contents(t, "\xff.s"), "s_setpc_b64") {
		t.Errorf("status %d: %s", status, messages)
	}
}

func TestPageAndAssemblyCannotShareAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, messages, status := runOn(clean, "-mcpu=gfx900", "-explain=x", "-o", "./x"); status != 1 || !strings.Contains(messages, "both") {
		t.Errorf("status %d: %s", status, messages)
	}
}

func TestHugeFileIsRefusedUnread(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, errors.Join(os.WriteFile("huge.ll", nil, 0o666), os.Truncate("huge.ll", 1<<40)))
	if _, messages, status := runOn("", "-mcpu=gfx900", "huge.ll"); status != 1 || !strings.Contains(messages, "2 GiB") {
		t.Errorf("status %d: %s", status, messages)
	}
}
