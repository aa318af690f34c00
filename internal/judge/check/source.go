package check

import (
	"fmt"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/reader"
	"minillc/internal/judge/sim"
)

// Compiler turns IR text into assembly for the processor being checked.
type Compiler func(name, text string) (assembly string, err error)

// Compiled compiles a module and checks it. A function whose every run is undefined
// or endless is checked in a copy of the module where it is neither, if that helps.
func Compiled(name, text string, compile Compiler, options Options) ([]Result, error) {
	module, err := reader.Read(name, text)
	if err != nil {
		return nil, err
	}
	assembly, err := compile(name, text)
	if err != nil {
		return nil, err
	}
	c, err := newChecker(module, sim.Source{Name: name + ".s", Text: assembly}, options.CPU)
	if err != nil {
		return nil, err
	}
	results := c.functions(options.selects, options.Seed)
	undefined := map[string]bool{}
	for _, r := range results {
		if r.undefined {
			undefined[r.Function] = true
		}
	}
	if len(undefined) == 0 {
		return results, nil
	}
	retried, err := checkCopy(module, c.layout, undefined, compile, options)
	for i, r := range results {
		if better, ok := retried[r.Function]; ok && better.Verdict != Skipped {
			results[i] = better
		}
	}
	return results, err
}

// CopyError is a failure to compile or load a copy, which is valid IR.
type CopyError struct {
	Copy string
	Err  error
}

func (e *CopyError) Error() string { return fmt.Sprintf("in a guarded copy: %v", e.Err) }

func checkCopy(original *ir.Module, layout *ir.Layout, chosen map[string]bool, compile Compiler,
	options Options) (map[string]Result, error) {
	name, text := original.Source.Name+" (copy)", definedCopy(original, layout, chosen)
	module, err := reader.Read(name, text)
	if err != nil {
		return nil, nil // the source is not laid out an instruction to a line, so the functions stay skipped
	}
	assembly, err := compile(name, text)
	if err != nil {
		return nil, &CopyError{text, err}
	}
	c, err := newChecker(module, sim.Source{Name: name + ".s", Text: assembly}, options.CPU)
	if err != nil {
		return nil, &CopyError{text, err}
	}
	results := map[string]Result{}
	for _, r := range c.functions(func(name string) bool { return chosen[name] }, options.Seed) {
		r.Copy = text
		results[r.Function] = r
	}
	return results, nil
}
