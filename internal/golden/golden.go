// Package golden runs folders of .ll files against their expected output.
//
// A file comes in with RUN lines, each a minillc command:
//
//	; RUN: minillc -mcpu=gfx900 %s
//	; RUN: minillc -O0 -mcpu=sm_20 < %s
//	; RUN: not minillc -mcpu=gfx700 %s
//
// Each is compiled in this process, with verification on. Its assembly is compared with a .s file
// beside the input and its messages with a .err file, and the assembly is run against the IR in a
// simulator. What goes out is an error for each difference. Afterwards the folder is unchanged,
// unless it was to be updated.
package golden

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minillc/internal/check"
	"minillc/internal/driver"
	"minillc/internal/pipeline"
)

const (
	assemblySuffix = ".s"
	messagesSuffix = ".err"
)

// Suite is the files under one folder.
type Suite struct {
	Files []*File
	// Stale are the expected outputs that no RUN line gives.
	Stale []string
}

// File is an input.
type File struct {
	Path, Text string
	Runs       []*Run
	// unchecked is the file's reason why the simulator can compare nothing in it.
	unchecked string
}

// Load reads the inputs at any depth under a folder. A file without RUN lines is an error.
func Load(folder string) (*Suite, error) {
	suite := new(Suite)
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		switch filepath.Ext(path) {
		case assemblySuffix, messagesSuffix:
			suite.Stale = append(suite.Stale, path)
		case ".ll":
			file, err := readFile(path)
			suite.Files = append(suite.Files, file)
			return err
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(suite.Files) == 0 {
		return nil, fmt.Errorf("there are no .ll files under %s", folder)
	}
	expected := map[string]bool{}
	for _, file := range suite.Files {
		for _, run := range file.Runs {
			expected[run.path(assemblySuffix)], expected[run.path(messagesSuffix)] = true, true
		}
	}
	suite.Stale = slices.DeleteFunc(suite.Stale, func(path string) bool { return expected[path] })
	return suite, nil
}

// Test compiles, compares and executes. With update, it writes the expected output instead of
// comparing it, but never output that gives a wrong answer.
func (r *Run) Test(ctx context.Context, update bool) error {
	result, messages, err := r.Compile(ctx)
	if err == nil && !r.Fails {
		err = r.execute(ctx, result.CPU)
	}
	if err != nil {
		return err
	}
	settle := compare
	if update {
		settle = store
	}
	return errors.Join(settle(r.path(assemblySuffix), string(result.Assembly)), settle(r.path(messagesSuffix), messages))
}

// Compile gives the output and the messages. It is an error if the command does not end as its line says.
func (r *Run) Compile(ctx context.Context) (result driver.Result, messages string, err error) {
	result, err = driver.Compile(ctx, r.inputName, []byte(r.file.Text), r.options)
	_, crashed := errors.AsType[*pipeline.InternalError](err)
	switch {
	case err == nil && r.Fails:
		return result, "", errors.New("it compiles, but its RUN line says that it does not")
	case err == nil:
		return result, strings.Join(append(result.Warnings, ""), "\n"), nil
	case r.Fails && !crashed && ctx.Err() == nil:
		return result, err.Error() + "\n", nil
	}
	return result, "", err
}

// execute runs every function in the interpreter and in the simulator.
func (r *Run) execute(ctx context.Context, cpu string) error {
	compile := func(name, text string) (string, error) {
		result, err := driver.Compile(ctx, name, []byte(text), r.options)
		return string(result.Assembly), err
	}
	results, err := check.Compiled(r.inputName, r.file.Text, compile, check.Options{CPU: cpu})
	if err != nil {
		return err
	}
	return r.file.judge(results)
}

func (f *File) judge(results []check.Result) error {
	var summary check.Summary
	var disagreements []error
	checked := false
	for _, result := range results {
		summary.Add(result)
		// A guarded copy has other code than the golden output.
		checked = checked || result.Verdict == check.Agreed && result.Copy == ""
		if result.Verdict == check.Disagreed {
			disagreements = append(disagreements, fmt.Errorf("@%s disagrees: %s", result.Function, result.Detail))
		}
	}
	if disagreements == nil && !checked && f.unchecked == "" {
		return fmt.Errorf("nothing was checked as written; mend that, or say why in a line '; %s: reason'\n%v", uncheckedKeyword, &summary)
	}
	return errors.Join(disagreements...)
}

// compare takes a missing file for an empty one.
func compare(path, got string) error {
	want, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if string(want) != got {
		return fmt.Errorf("%s differs (- expected, + got):\n%s", path, Diff(string(want), got))
	}
	return nil
}

// store keeps no empty files.
func store(path, text string) error {
	if text != "" {
		return os.WriteFile(path, []byte(text), 0o666)
	}
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
