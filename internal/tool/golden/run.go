package golden

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"minillc/internal/core/pipeline"
	"minillc/internal/core/prepare"
	"minillc/internal/judge/check"
	"minillc/internal/tool/driver"
)

// Run is a RUN line, together with any later ones that compile in the same way.
type Run struct {
	// Name is the processor and the other flags, as in gfx900 or sm_70+ptx80-O0. It is unique in the file.
	Name string
	Line int
	compilation

	file       *File
	fileChecks []fileCheck
}

// compilation is all that decides a run's output.
type compilation struct {
	// Fails is set by "not": the input is to be refused.
	Fails     bool
	inputName string
	options   driver.Options
}

// Options say how to test.
type Options struct {
	// Update writes the expected output instead of comparing it, unless another check fails.
	Update bool
	// Execute runs the assembly against the IR in a simulator.
	Execute bool
	// FileCheck is the program for the lines that pipe into it. By default it is sought on the PATH.
	FileCheck string
}

func (r *Run) output(suffix string) string { return outputOf(r.file.Path, r.Name, suffix) }

// Test compiles, checks and compares. It returns the files that an update wrote or removed.
func (r *Run) Test(ctx context.Context, options Options) (changed []string, err error) {
	result, messages, err := r.Compile(ctx)
	if err != nil {
		return nil, err
	}
	var failures []error
	for _, c := range r.fileChecks {
		failures = append(failures, c.run(ctx, options.FileCheck, r.file.Path, messages, string(result.Assembly)))
	}
	if options.Execute && r.keepsMeaning() {
		failures = append(failures, r.execute(ctx, result.CPU))
	}
	if err := errors.Join(failures...); err != nil && options.Update {
		return nil, err
	}
	for _, output := range [...]struct{ suffix, text string }{{assemblySuffix, string(result.Assembly)},
		{messagesSuffix, messages}} {
		want, err := readExpected(r.output(output.suffix))
		stored := false
		if err == nil && options.Update {
			stored, err = want.store(withoutCRs(output.text))
		} else if err == nil {
			err = want.compare(withoutCRs(output.text))
		}
		failures = append(failures, err)
		if stored && err == nil {
			changed = append(changed, want.path)
		}
	}
	return changed, errors.Join(failures...)
}

// Compile gives the output and the messages. It is an error if the command does not end as its line says.
func (r *Run) Compile(ctx context.Context) (result driver.Result, messages string, err error) {
	result, err = driver.Compile(ctx, r.inputName, r.file.text, r.options)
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

// StopAfter returns the last pass that the line runs, or "" if its output is assembly.
func (r *Run) StopAfter() string { return r.options.Inspect.StopAfter }

// keepsMeaning reports whether there is code that must do what the IR says.
// The flags for floating point overrule the IR.
func (r *Run) keepsMeaning() bool {
	conventions := r.options.Conventions
	return !r.Fails && conventions == prepare.Conventions{CodeObjectVersion: conventions.CodeObjectVersion}
}

// execute runs every function in the interpreter and in the simulator. A line that stops early is taken to the end.
func (r *Run) execute(ctx context.Context, cpu string) error {
	whole := r.options
	whole.Inspect.StopAfter = ""
	compile := func(name, text string) (string, error) {
		result, err := driver.Compile(ctx, name, text, whole)
		return string(result.Assembly), err
	}
	results, err := check.Compiled(r.inputName, r.file.text, compile, check.Options{CPU: cpu})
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
