// Package minillc compiles LLVM IR to assembly for AMD GPUs (GCN) and NVIDIA GPUs (PTX).
//
// IR comes in as text or as a module built with github.com/llir/llvm. The functions here are safe
// to call concurrently, and neither panic nor exit. Input that is invalid or not supported gives
// an *Error, and a fault in the compiler an *InternalError.
package minillc

import (
	"context"
	"io"
	"runtime/debug"

	llir "github.com/llir/llvm/ir"

	"minillc/internal/ir"
	"minillc/internal/ir/llirimport"
	"minillc/internal/ir/reader"
	"minillc/internal/opt"
	"minillc/internal/pipeline"
)

// Options say how to compile. The zero Options optimise for the target that the module names.
type Options struct {
	// Triple, such as "nvptx64-nvidia-cuda", overrides the module's. Its first word is enough.
	Triple string
	// CPU, such as "gfx900" or "sm_80", overrides the module's target-cpu, and alone picks the target.
	CPU string
	// Features are those of llc's -mattr, such as "+ptx80".
	Features []string
	// NoOptimize is llc's -O0.
	NoOptimize bool
	// Threads bounds how many functions compile at once; 0 is one for each processor.
	// The output does not depend on it.
	Threads int
	// Conventions hold llc's flags for floating point and the code object.
	Conventions Conventions
	// Rules add combines, leave some out, or ask why one does not fire.
	Rules RuleOptions

	// Verify checks each function after every pass.
	Verify bool
	// Log receives what PrintAfter, PrintAfterAll and DebugCombine show.
	Log io.Writer
	// PrintAfter names the passes after which each function is shown.
	PrintAfter    []string
	PrintAfterAll bool
	// DebugCombine shows each rewrite, with the name of its rule.
	DebugCombine bool
	// CombineLimit, if not nil, is how many optional rewrites may fire in the whole module.
	CombineLimit *int
	// Remarks writes to Log both costs of each of the vectoriser's decisions.
	Remarks bool
	// Inspect asks for the explanatory page, diffs, statistics and the like.
	Inspect Inspection
}

// Result is a compiled module.
type Result struct {
	Assembly []byte
	// Triple and CPU are the target that was chosen.
	Triple, CPU string
	// Warnings each read "file:line:col: warning: ...".
	Warnings []string
	// Page is an HTML file, and Graphs holds Graphviz files by name, if Options.Inspect asks for them.
	Page   []byte
	Graphs map[string][]byte
}

// Error is a complaint about the input, with its file, line and column.
type Error = ir.Error

// InternalError is a fault in the compiler, with the function and the pass that it happened in.
type InternalError = pipeline.InternalError

// Compile compiles the textual IR of a file. The name is used only in messages.
func Compile(ctx context.Context, name string, text []byte, options Options) (Result, error) {
	return compile(ctx, func() (*ir.Module, error) { return reader.Read(name, text) }, options)
}

// CompileModule compiles a module built with llir, which it does not change. Its errors have no lines.
func CompileModule(ctx context.Context, module *llir.Module, options Options) (Result, error) {
	return compile(ctx, func() (*ir.Module, error) { return llirimport.Import(module) }, options)
}

func compile(ctx context.Context, read func() (*ir.Module, error), options Options) (Result, error) {
	return process(ctx, read, options, options.Inspect.run)
}

// process reads a module, chooses its target, and hands both to run.
func process(ctx context.Context, read func() (*ir.Module, error), options Options,
	run func(context.Context, *backEnd, *ir.Module, *Result, *pipeline.Options) error) (result Result, err error) {
	stage := "read"
	defer func() {
		if cause := recover(); cause != nil {
			result, err = Result{}, &InternalError{Pass: stage, Cause: cause, Stack: string(debug.Stack())}
		}
	}()
	if err := options.Conventions.check(); err != nil {
		return Result{}, err
	}
	chosen, err := chooseByOptions(options)
	if err != nil {
		return Result{}, err
	}
	module, err := read()
	if err != nil {
		return Result{}, err
	}
	chosen, cpu, err := chooseByModule(chosen, options, module)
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
	stage, result.Triple, result.CPU = "module", chosen.triple, cpu
	options.Conventions.writeInto(module, chosen)
	opt.RealignPacked(module, chosen.layout)
	opt.SplitCalledKernels(module)
	err = run(ctx, chosen, module, &result, &pipeline.Options{
		CPU: cpu, Features: options.Features, Optimize: !options.NoOptimize, Threads: options.Threads, Verify: options.Verify,
		Log: options.Log, PrintAfter: options.PrintAfter, PrintAfterAll: options.PrintAfterAll,
		DebugCombine: options.DebugCombine, CombineLimit: options.CombineLimit, Combiner: combiner, Remarks: options.Remarks,
		Warn: func(warning string) { result.Warnings = append(result.Warnings, warning) },
	})
	if err != nil {
		return Result{}, err
	}
	return result, nil
}
