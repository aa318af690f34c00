// Package driver takes IR to the back end that it is meant for.
//
// A file or a module comes in, with options. The driver picks the target,
// and runs the target's passes under whatever observers were asked for.
// Compiling never panics: bad input gives an *ir.Error, and a fault in the compiler a *pipeline.InternalError.
//
// The root package shows other programs a part of this. The commands use it directly, and so
// minillc does not link the simulators.
package driver

import (
	"context"
	"errors"
	"io"
	"runtime/debug"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/printer"
	"minillc/internal/core/ir/reader"
	"minillc/internal/core/pipeline"
)

// Options say how to compile. The root package describes those that it shares.
type Options struct {
	pipeline.Options
	Triple string
	// Rules add combines, leave some out, or ask why one does not fire.
	Rules RuleOptions
	// Inspect asks for the explanatory page, diffs, statistics and the like.
	Inspect Inspection
}

// Result is a compiled module.
type Result struct {
	Assembly []byte // or the ELF file that Options.FileType asks for
	// Triple and CPU are the target that was chosen.
	Triple, CPU string
	// Warnings each read "file:line:col: warning: ...".
	Warnings []string
	// Page is an HTML file, and Graphs holds Graphviz files by name, if Options.Inspect asks for them.
	Page    []byte
	Graphs  map[string][]byte
	Records []byte // the JSON that Page shows
}

// Compile compiles the IR of a file, as text or as bitcode. The name is used only in messages.
func Compile(ctx context.Context, name, text string, options Options) (Result, error) {
	return CompileFrom(ctx, func() (*ir.Module, error) { return reader.Read(name, text) }, options)
}

// CompileFrom compiles the module that read gives.
func CompileFrom(ctx context.Context, read func() (*ir.Module, error), options Options) (Result, error) {
	return untilCancelled(ctx, func() (Result, error) { return process(ctx, read, options, options.Inspect.run) })
}

// process reads a module, chooses its target, and hands both to run.
func process(ctx context.Context, read func() (*ir.Module, error), options Options,
	run func(context.Context, *backEnd, *ir.Module, *Result, *pipeline.Options) error) (result Result, err error) {
	stage := "read"
	defer func() {
		if cause := recover(); cause != nil {
			result, err = Result{}, &pipeline.InternalError{Pass: stage, Cause: cause, Stack: string(debug.Stack())}
		}
	}()
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if err := options.Conventions.Check(); err != nil {
		return Result{}, err
	}
	chosen, err := chooseByOptions(options)
	if err != nil {
		return Result{}, err
	}
	cpu, features, _ := splitTargetID(options.CPU) // chooseByOptions has checked it
	options.CPU, options.Features = cpu, append(features, options.Features...)
	module, err := read()
	if err != nil {
		return Result{}, err
	}
	chosen, cpu, err = chooseByModule(chosen, options, module)
	if err != nil {
		return Result{}, err
	}
	if options.Log == nil {
		options.Log = io.Discard
	}
	combiner, err := options.Rules.combiner(chosen, cpu, module)
	if err != nil {
		return Result{}, err
	}
	defer combiner.WriteNotes(options.Log)
	stage, result.Triple, result.CPU = "module", chosen.Triple, cpu
	options.CPU, options.Combiner = cpu, combiner
	options.Warn = func(warning string) { result.Warnings = append(result.Warnings, warning) }
	options.StopAfter = options.Inspect.StopAfter
	switch err := pipeline.RunModulePasses(module, &options.Options, chosen.ModulePasses()); {
	case errors.Is(err, pipeline.ErrStopped):
		result.Assembly = []byte(printer.Module(module))
		return result, nil
	case err != nil:
		return Result{}, err
	}
	if err := run(ctx, chosen, module, &result, &options.Options); err != nil {
		return Result{}, err
	}
	return result, nil
}
