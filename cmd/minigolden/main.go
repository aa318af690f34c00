// Minigolden compiles .ll files as their RUN lines say, and compares the output with what it was.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"minillc/internal/tool/golden"
	"minillc/internal/tool/llcflags"
)

const usage = `[flags] PATH...

Compiles .ll files as their RUN lines say, and shows how the output differs from that stored beside them.

The line '; RUN: minillc -mcpu=gfx900 %s' in add.ll is compared with add.gfx900.s.
Each PATH is a .ll file, or a folder that holds them at any depth.`

type command struct {
	Update, Check bool
	Filecheck     string
	about         llcflags.About
}

// parse returns the paths.
func (c *command) parse(args []string) ([]string, error) {
	var set llcflags.Set
	set.BoolVar(&c.Update, "update", false, "Store the output instead of comparing it, and remove stale outputs.")
	set.BoolVar(&c.Check, "check", false, "Also run the assembly against its IR, as 'minisim --check' does.")
	set.StringVar(&c.Filecheck, "filecheck", "",
		"The FileCheck `program` for lines that pipe into it, or none. By default it is sought on the PATH.")
	c.about.Define(&set)
	paths, err := set.Parse(args)
	if err == nil && paths == nil {
		err = errors.New("expected the .ll files or folders to test")
	}
	return paths, err
}

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

// run returns the exit status: 1 if a test failed, and 2 if none could be run or reported.
func run(args []string, stdout, stderr io.Writer) int {
	var c command
	var suite *golden.Suite
	paths, err := c.parse(args)
	if c.about.IsAsked() {
		if err = c.about.Answer(stdout, "minigolden", usage); err == nil {
			return 0
		}
	} else if err == nil {
		suite, err = golden.Load(paths...)
	}
	if err != nil {
		fmt.Fprintln(stderr, "minigolden: error:", err)
		return 2
	}
	r := report{out: stdout}
	c.test(suite, &r)
	if _, err := fmt.Fprintf(stdout, "%d passed, %d failed\n", r.passed, r.failed); err != nil {
		fmt.Fprintln(stderr, "minigolden: error:", err)
		return 2
	}
	return min(r.failed, 1)
}

// outcome is that of one run.
type outcome struct {
	changed []string
	err     error
}

// test runs the suite on all processors, and reports in order.
func (c *command) test(suite *golden.Suite, r *report) {
	options := golden.Options{Update: c.Update, Execute: c.Check, FileCheck: c.Filecheck}
	outcomes, processors := map[*golden.Run]chan outcome{}, make(chan struct{}, runtime.GOMAXPROCS(0))
	for _, file := range suite.Files {
		for _, run := range file.Runs {
			done := make(chan outcome, 1)
			outcomes[run] = done
			go func() {
				processors <- struct{}{}
				changed, err := run.Test(context.Background(), options)
				<-processors
				done <- outcome{changed, err}
			}()
		}
	}
	for _, file := range suite.Files {
		if file.Err != nil {
			r.fail(file.Path, file.Err)
		}
		for _, run := range file.Runs {
			r.add(fmt.Sprintf("%s:%d: %s", file.Path, run.Line, run.Name), <-outcomes[run])
		}
	}
	for _, path := range suite.Stale {
		if !c.Update {
			r.fail(path, errors.New("no RUN line gives it; -update removes it"))
		} else if err := os.Remove(path); err != nil {
			r.fail(path, err)
		} else {
			fmt.Fprintln(r.out, "removed", path)
		}
	}
}

// report prints what needs attention, and counts.
type report struct {
	out            io.Writer
	passed, failed int
}

func (r *report) add(name string, o outcome) {
	for _, path := range o.changed {
		fmt.Fprintln(r.out, "updated", path)
	}
	if o.err != nil {
		r.fail(name, o.err)
	} else {
		r.passed++
	}
}

func (r *report) fail(name string, err error) {
	r.failed++
	fmt.Fprintf(r.out, "FAIL %s\n%s\n\n", name, strings.TrimRight(err.Error(), "\n"))
}
