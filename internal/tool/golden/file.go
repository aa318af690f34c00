package golden

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"minillc/internal/tool/files"
)

const uncheckedKeyword = "UNCHECKED"

var directive = regexp.MustCompile(`^\x{FEFF}?\s*;+\s*(RUN|` + uncheckedKeyword + `):(.*)`)

// File is an input.
type File struct {
	Path string
	Runs []*Run
	// Err says why the file or some of its RUN lines cannot be used. Runs holds the others.
	Err error

	text string
	// unchecked is the file's reason why the simulator can compare nothing in it.
	unchecked string
}

func readFile(path string) *File {
	text, err := files.ReadRegular(path)
	file := &File{Path: path, Err: err, text: text}
	if err == nil {
		file.readDirectives()
	}
	return file
}

func (f *File) readDirectives() {
	command, start := "", 0 // of a RUN line that goes on
	refuse := func(err error) { f.Err = errors.Join(f.Err, fmt.Errorf("%s:%d: error: %w", f.Path, start, err)) }
	for i, line := range strings.Split(f.text, "\n") {
		match := directive.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		text := strings.TrimSpace(match[2])
		if match[1] == uncheckedKeyword {
			f.unchecked = text
			continue
		}
		if start == 0 {
			start = i + 1
		}
		text, goesOn := strings.CutSuffix(text, `\`)
		command += text + " "
		if goesOn {
			continue
		}
		if err := f.addRun(command, start); err != nil {
			refuse(err)
		}
		command, start = "", 0
	}
	if start != 0 {
		refuse(errors.New(`the last RUN line ends in \`))
	}
	if f.Runs == nil && f.Err == nil {
		f.Err = fmt.Errorf("%s: error: there is no RUN line, such as '; RUN: minillc -mcpu=gfx900 %%s'", f.Path)
	}
}

func (f *File) addRun(command string, line int) error {
	run, err := parseRun(f, command, line)
	if err != nil {
		return err
	}
	// Some file systems ignore case.
	i := slices.IndexFunc(f.Runs, func(other *Run) bool { return strings.EqualFold(other.Name, run.Name) })
	switch {
	case i < 0:
		f.Runs = append(f.Runs, run)
	case reflect.DeepEqual(f.Runs[i].compilation, run.compilation):
		f.Runs[i].fileChecks = append(f.Runs[i].fileChecks, run.fileChecks...)
	default:
		return fmt.Errorf("line %d compiles in another way, but its output is named %s too", f.Runs[i].Line, run.Name)
	}
	return nil
}

// mayGive reports whether an output is that of a RUN line. Any may belong to a line that could not be read.
func (f *File) mayGive(output string) bool {
	return f.Err != nil || slices.ContainsFunc(f.Runs, func(r *Run) bool {
		return strings.EqualFold(output, r.output(assemblySuffix)) ||
			strings.EqualFold(output, r.output(messagesSuffix))
	})
}
