package golden

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"minillc/internal/tool/files"
	"minillc/internal/tool/linediff"
)

const (
	inputSuffix    = ".ll"
	assemblySuffix = ".s"
	messagesSuffix = ".err"
	// mark starts an expected output, and tells it from a user's own file. Both assemblers take it for a comment.
	mark = "// minigolden wrote "
)

// outputOf names one of an input's outputs. A run's name has no dots, so inputOf can undo this.
func outputOf(input, run, suffix string) string {
	return strings.TrimSuffix(input, inputSuffix) + "." + run + suffix
}

// inputOf is empty if path is not named like an output.
func inputOf(path string) string {
	suffix := filepath.Ext(path)
	stem := strings.TrimSuffix(path, suffix)
	if run := filepath.Ext(stem); run != "" && (suffix == assemblySuffix || suffix == messagesSuffix) {
		return strings.TrimSuffix(stem, run) + inputSuffix
	}
	return ""
}

func firstLineOf(path string) string { return mark + filepath.Base(path) + "\n" }

// withoutCRs undoes what a checkout on Windows does to a file.
func withoutCRs(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// wroteUnderThisName reports whether a file is an expected output, and not a user's copy of one or a link to one.
func wroteUnderThisName(path string) bool {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	line := firstLineOf(path)
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(line)+len("\r"))))
	return strings.HasPrefix(withoutCRs(string(start)), line)
}

// expected is what lies where a run's output belongs.
type expected struct {
	path   string
	exists bool
	// The file's text is these two. There is no firstLine unless it has the mark.
	firstLine, body string
}

func readExpected(path string) (expected, error) {
	text, err := files.ReadRegular(path)
	if errors.Is(err, fs.ErrNotExist) {
		return expected{path: path}, nil
	}
	e := expected{path: path, exists: true, body: withoutCRs(text)}
	if line, rest, found := strings.Cut(e.body, "\n"); found && strings.HasPrefix(line, mark) {
		e.firstLine, e.body = line+"\n", rest
	}
	return e, err
}

// compare takes a missing file for an empty one.
func (e expected) compare(got string) error {
	switch {
	case e.body == got:
		return nil
	case !e.exists && filepath.Ext(e.path) == assemblySuffix:
		return fmt.Errorf("%s does not exist; -update writes it", e.path)
	}
	return fmt.Errorf("%s differs (- expected, + got):\n%s", e.path, linediff.Diff(e.firstLine+e.body, e.firstLine+got))
}

// store makes the file hold got, and keeps no empty file. It reports whether that changed anything.
func (e expected) store(got string) (changed bool, err error) {
	if e.body == got && (got == "" || e.firstLine == "" || e.firstLine == firstLineOf(e.path)) {
		return false, nil
	}
	if info, err := os.Lstat(e.path); err == nil && (!info.Mode().IsRegular() || e.firstLine == "") {
		return false, fmt.Errorf("%s is in the way: it is a link, or minigolden did not write it. Move or remove it", e.path)
	}
	if got == "" {
		return true, os.Remove(e.path)
	}
	return true, os.WriteFile(e.path, []byte(firstLineOf(e.path)+got), 0o666)
}
