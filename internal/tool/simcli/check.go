package simcli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"minillc/internal/core/ir/reader"
	"minillc/internal/judge/check"
	"minillc/internal/judge/simhost"
)

// ErrCheckFailed ends a check that has already printed what is wrong.
var ErrCheckFailed = errors.New("the check failed")

// checked is the outcome for one file.
type checked struct {
	results []check.Result
	err     error
}

// check goes through all the files, several at a time, and reports on them in order.
func (c *Command) check(stdout io.Writer) error {
	if err := simhost.CheckProcessor(c.CPU); err != nil {
		return err
	}
	if c.Assembly != "" && len(c.Inputs) != 1 {
		return errors.New("--asm goes with exactly one .ll file")
	}
	pending := make([]chan checked, len(c.Inputs))
	work := make(chan int, len(c.Inputs))
	for i := range pending {
		pending[i] = make(chan checked, 1)
		work <- i
	}
	close(work)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for i := range work {
				results, err := c.checkFile(c.Inputs[i])
				pending[i] <- checked{results, err}
			}
		}()
	}
	// The buffer keeps the first error in writing.
	out := bufio.NewWriter(stdout)
	var summary check.Summary
	failedFiles := 0
	for i, name := range c.Inputs {
		file := <-pending[i]
		c.reportResults(out, name, file.results, &summary)
		if file.err != nil {
			failedFiles++
			reportFailure(out, name, file.err)
		}
		if err := out.Flush(); err != nil {
			return err
		}
	}
	fmt.Fprint(out, &summary)
	if failedFiles > 0 {
		fmt.Fprintf(out, "%d of %d files could not be checked\n", failedFiles, len(c.Inputs))
	}
	if err := out.Flush(); err != nil {
		return err
	}
	switch {
	case failedFiles > 0:
	case c.Function != "" && summary.Agreed+summary.Skipped+summary.Disagreed == 0:
		return fmt.Errorf("no function is named %s", c.Function)
	case summary.Disagreed == 0:
		return nil
	}
	return ErrCheckFailed
}

func (c *Command) checkFile(name string) ([]check.Result, error) {
	text, err := c.read(name)
	if err != nil {
		return nil, err
	}
	options := check.Options{CPU: c.CPU, Function: c.Function, Seed: c.Seed}
	if c.Assembly == "" {
		return check.Compiled(name, text, c.compile, options)
	}
	module, err := reader.Read(name, text)
	if err != nil {
		return nil, err
	}
	assembly, err := c.readSources([]string{c.Assembly})
	if err != nil {
		return nil, err
	}
	return check.Module(module, assembly[0], options)
}

// reportResults shows a file's first disagreement in full, and only names the others.
func (c *Command) reportResults(out io.Writer, file string, results []check.Result, summary *check.Summary) {
	first := true
	for _, r := range results {
		summary.Add(r)
		switch {
		case r.Verdict == check.Skipped && c.Verbose:
			fmt.Fprintf(out, "%s: @%s is skipped: %s\n", file, r.Function, r.Detail)
		case r.Verdict == check.Disagreed && !first && !c.Verbose:
			fmt.Fprintf(out, "%s: @%s disagrees too\n", file, r.Function)
		case r.Verdict == check.Disagreed:
			first = false
			fmt.Fprintf(out, "%s: @%s disagrees: %s\n", file, r.Function, r.Detail)
			saveCopy(out, r.Copy)
		}
	}
}

func reportFailure(out io.Writer, file string, err error) {
	fmt.Fprintf(out, "%s cannot be checked: %v\n", file, err)
	if inCopy, ok := errors.AsType[*check.CopyError](err); ok {
		saveCopy(out, inCopy.Copy)
	}
}

// saveCopy keeps the guarded copy that a finding is about, if it is about one.
func saveCopy(out io.Writer, text string) {
	if text == "" {
		return
	}
	file, err := os.CreateTemp("", "minisim-*.ll")
	if err == nil {
		_, err = file.WriteString(text)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		fmt.Fprintf(out, "  in a guarded copy, which cannot be saved: %v\n", err)
		return
	}
	fmt.Fprintf(out, "  in a guarded copy, saved as %s\n", file.Name())
}
