package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	onSM80    = "; RUN: minillc -mcpu=sm_80 %s\n"
	increment = "define i32 @f(i32 %a) {\n  %r = add i32 %a, 1\n  ret i32 %r\n}\n"
	external  = "declare i32 @g()\ndefine i32 @f() {\n  %r = call i32 @g()\n  ret i32 %r\n}\n"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// expect runs a command line, and checks its status and a part of its output.
func expect(t *testing.T, line string, status int, want string) {
	t.Helper()
	var out strings.Builder
	if got := run(strings.Fields(line), &out, &out); got != status || !strings.Contains(filepath.ToSlash(out.String()), want) {
		t.Errorf("minigolden %s: want status %d and %q, got %d and\n%s", line, status, want, got, &out)
	}
}

func expectFiles(t *testing.T, want ...string) {
	t.Helper()
	if got, _ := filepath.Glob("*"); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func TestUpdateThenCompare(t *testing.T) {
	t.Chdir(t.TempDir())
	const runs = onSM80 + "; RUN: not minillc -march=nvptx %s\n"
	write(t, "in.ll", runs+increment)
	expect(t, ".", 1, "FAIL in.ll:1: sm_80\nin.sm_80.s does not exist")
	expectFiles(t, "in.ll")
	expect(t, ". -update", 0, "updated in.sm_80.s\nupdated in.nvptx.err\n2 passed, 0 failed\n")
	expect(t, "in.ll . ./in.ll", 0, "2 passed, 0 failed\n")
	if text := read(t, "in.sm_80.s"); !strings.HasPrefix(text, "// minigolden wrote in.sm_80.s\n//\n") {
		t.Errorf("the output is\n%s", text)
	}

	write(t, "in.sm_80.s", strings.ReplaceAll(read(t, "in.sm_80.s"), "\n", "\r\n"))
	expect(t, ".", 0, "2 passed")
	write(t, "in.ll", runs+strings.Replace(increment, "add", "xor", 1))
	expect(t, ".", 1, "\n+\txor.b32")
	write(t, "in.sm_80.err", "// minigolden wrote in.sm_80.err\nin.ll: warning: gone\n")
	expect(t, ".", 1, "-in.ll: warning: gone")

	write(t, "in.ll", onSM80+increment)
	expect(t, "in.ll", 1, "FAIL in.nvptx.err\nno RUN line gives it")
	expect(t, "in.ll -update", 0, "removed in.nvptx.err")
	expectFiles(t, "in.ll", "in.sm_80.s")
}

func TestRunLinesAndTheirOutputs(t *testing.T) {
	for lines, output := range map[string]string{
		"minillc -O0 -mcpu sm_70 -mattr=+ptx80 -o - < %s":                                "in.sm_70+ptx80-O0.s",
		"llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs <%s|FileCheck %s":        "in.gfx900.s",
		"llc-22 \\\r\n; a remark\r\n;; RUN:  '-mcpu=gfx700' \\\r\n; RUN: \"%s\"\r":       "in.gfx700.s",
		"llc -mcpu=sm_80 %s -o - | FileCheck %s\n; RUN: llc -threads=1 %s -mcpu=sm_80":   "in.sm_80.s",
		"minillc -nvptx-prec-divf32=0 --fp-contract fast -march=nvptx64 -O3 %s":          "in.nvptx64-O3-fp-contract=fast-nvptx-prec-divf32=0.s",
		"minillc -mcpu=sm_80 -rules=%S/my.rules %s":                                      "in.sm_80-rules=my.s",
		"minillc -mcpu=sm_80 -rules my.rules -disable-rule=sra-twice %s":                 "in.sm_80-disable-rule=sra-twice-rules=my.s",
		"not llc -mcpu=../up %s -o /dev/null 2>&1 | FileCheck -check-prefixes='A|B' %s ": "in.___up.err",
		"not minillc %s": "in.default.err",
	} {
		folder := filepath.Join(t.TempDir(), "with space")
		write(t, filepath.Join(folder, "in.ll"), "\uFEFF; RUN: "+lines+"\n"+increment)
		write(t, filepath.Join(folder, "my.rules"), "mine: (add:i32 x 1) => (or x 1)")
		t.Chdir(filepath.Dir(folder))
		if strings.Contains(lines, "-rules") {
			expect(t, ". -update -check", 1, "@f disagrees")
		}
		expect(t, ". -update -filecheck=none", 0, "1 passed")
		t.Chdir(folder)
		expect(t, "in.ll -filecheck=none", 0, "1 passed")
		expectFiles(t, "in.ll", "my.rules", output)
	}
}

func TestRefusals(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for text, message := range map[string]string{
		"":                                                 "in.ll: error: there is no RUN line",
		"\n; RUN: opt %s":                                  "in.ll:2: error: a RUN line starts with",
		"; RUN:":                                           "in.ll:1: error: a RUN line starts with",
		"; RUN: llc \\\n; RUN: -global-isel %s":            "in.ll:1: error: unknown flag --global-isel",
		"; RUN: minillc -explain=page.html %s":             "the flags of minillc that decide the code",
		"; RUN: minillc -filetype=obj %s":                  "-filetype=obj is not supported",
		"; RUN: minillc -rules=absent.rules %s":            "absent.rules",
		"; RUN: minillc %s \\":                             "in.ll:1: error: the last RUN line ends in",
		"; RUN: minillc -mcpu=sm_80":                       "the input must be given once",
		"; RUN: minillc -mcpu=sm_80 %s < %s":               "the input must be given once",
		"; RUN: minillc %S/other.ll":                       "the input must be given once",
		"; RUN: minillc %s -o out.s":                       "must be one of",
		"; RUN: minillc %s -o %t":                          "the substitution %t is not supported",
		"; RUN: minillc %s > out.s":                        "so > is not supported",
		"; RUN: minillc %s && true":                        "so && is not supported",
		"; RUN: minillc '%s":                               "a ' is not closed",
		"; RUN: minillc %s | grep add":                     "only into one FileCheck",
		"; RUN: minillc %s |":                              "only into one FileCheck",
		"; RUN: llc -mcpu=sm_80 %s | FileCheck %s":         "FileCheck is not on the PATH",
		"; RUN: not minillc -mcpu=sm_80 %s":                "it compiles",
		onSM80 + "nonsense":                                "in.ll:2:1: error",
		"; RUN: llc -mcpu=sm_80 < %s\nnonsense":            "<stdin>:2:1: error",
		"; RUN: minillc %s\n; RUN: not minillc %s\nbroken": "in.ll:2: error: line 1 compiles in another way",
	} {
		t.Chdir(t.TempDir())
		write(t, "in.ll", text+"\n"+increment)
		expect(t, ". -update", 1, message)
		expectFiles(t, "in.ll")
	}
	expect(t, "", 2, "expected")
	expect(t, "absent", 2, "absent")
	write(t, "empty/notes.txt", "")
	expect(t, "empty", 2, "there are no .ll files under empty")
	expect(t, "empty/notes.txt", 2, "neither a folder nor a .ll file")
}

func TestCheckNeedsSomethingToCompare(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "in.ll", onSM80+"; UNCHECKED:\n"+external)
	expect(t, ". -update -check", 1, "nothing was checked")
	expectFiles(t, "in.ll")
	expect(t, ". -update", 0, "1 passed")
	write(t, "in.ll", onSM80+"; UNCHECKED: @g has no body\n"+external)
	expect(t, ". -check", 0, "1 passed")
}

func TestUpdateDestroysOnlyItsOwnFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.ll", "a.b.ll", "broken.ll", "gone.ll", "sub/c.ll"} {
		write(t, name, onSM80+increment)
	}
	expect(t, "-update .", 0, "5 passed")
	theirs := map[string]string{
		"a.s": "by hand", "a.gfx900.s": "from llc", "build.log.err": "a log", "a.saved.s": read(t, "a.sm_80.s"),
		"new.sm_80.s": "from llc", "new.sm_80.err": "a log", "broken.sm_80.s": read(t, "broken.sm_80.s"),
		".hidden/old.sm_80.s": "// minigolden wrote old.sm_80.s\n",
	}
	for name, text := range theirs {
		write(t, name, text)
	}
	write(t, "new.ll", onSM80+increment)
	write(t, "broken.ll", "; RUN: minillc -mcpu=sm_80 %s > x\n")
	if err := os.Remove("gone.ll"); err != nil {
		t.Fatal(err)
	}
	expect(t, "-update a.ll", 0, "1 passed")
	read(t, "gone.sm_80.s")
	expect(t, "-update new.ll", 1, "new.sm_80.s is in the way")
	expect(t, "-update .", 1, "removed gone.sm_80.s\n3 passed, 2 failed")
	for name, text := range theirs {
		if got := read(t, name); got != text {
			t.Errorf("%s now holds %q", name, got)
		}
	}
}

func TestLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "real/in.ll", onSM80+increment)
	if err := os.Symlink("real", "link"); err != nil {
		t.Skip("this system makes no links:", err)
	}
	if err := os.Symlink("elsewhere", "real/in.sm_80.s"); err != nil {
		t.Fatal(err)
	}
	expect(t, "-update link", 1, "link/in.sm_80.s is in the way")
	t.Chdir("real")
	expectFiles(t, "in.ll", "in.sm_80.s")
}
