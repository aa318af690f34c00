// Package minillc compiles LLVM IR to assembly for AMD GPUs (GCN) and NVIDIA GPUs (PTX), and runs
// that assembly on the CPU.
//
// [Compile] takes IR as text or bitcode, and [CompileModule] as a module built with github.com/llir/llvm.
// [Simulate] runs a kernel, and [Costs] prices each instruction of the IR.
//
// Every function is safe to call concurrently. None panics, exits, prints or touches a file.
// A fault in the input gives an [*Error], a fault in minillc an [*InternalError], and a context
// that has ended its own error. Any other error is about the options or the launch.
package minillc

import (
	"context"
	"sync"

	llir "github.com/llir/llvm/ir"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/llirimport"
	"minillc/internal/core/pipeline"
	"minillc/internal/core/prepare"
	"minillc/internal/tool/driver"
)

// Options say how to compile. The zero Options optimise for the target that the module names.
type Options struct {
	// CPU, such as "gfx900" or "sm_80", overrides the module's target-cpu, and alone picks the target.
	CPU string
	// Triple, such as "nvptx64-nvidia-cuda", overrides the module's. Its first word is enough.
	Triple string
	// Features are those of llc's -mattr, such as "+ptx80".
	Features []string
	// Conventions hold the flags for floating point, pointers, atomics and the code object.
	Conventions Conventions
	// FileType chooses between Result.Assembly and Result.Object.
	FileType FileType
	// NoOptimize is llc's -O0.
	NoOptimize bool
	// Rules is the text of a file of combines, which are tried before the built-in ones. Messages call it <rules>.
	Rules string
	// Passes run in order on each function, after the first combine and before types are legalised.
	Passes []Pass
	// Explain asks for Result.Page.
	Explain bool
	// Verify checks each function after every pass, which is slower.
	Verify bool
	// Threads bounds how many functions compile at once; 0 is one for each processor.
	// The output does not depend on it.
	Threads int
}

// Pass is a pass of your own. It may be called for several functions at once, unless Threads is 1.
// The graph is verified afterwards, and a panic or a broken graph gives a *PassError.
type Pass struct {
	// Name is shown in errors and on the page. No other pass may have it.
	Name string
	// Run must not keep the graph.
	Run func(*dag.Graph) (changed bool)
}

// FileType is the kind of output.
type FileType uint8

// NVPTX has only the first, since the driver loads PTX itself.
const (
	AssemblyFile FileType = iota
	ObjectFile            // relocatable ELF, for a linker: -filetype=obj
	CodeObject            // what hipModuleLoad takes: -filetype=hsaco
)

// Conventions are the choices that llc takes from its command line as well as from the IR.
// The zero Conventions leave them all to the IR.
type Conventions struct {
	// FPContract is "fast" to let any multiplication fuse with an addition, "on" to let those that
	// the IR marks, or "off" to let none. The maths routines are not affected.
	FPContract string
	// DenormalMath and DenormalMathF32 stand for the attributes "denormal-fp-math" and
	// "denormal-fp-math-f32" in the functions that lack them.
	DenormalMath, DenormalMathF32 string
	// CodeObjectVersion, from 4 to 6, is for an AMDGPU module that names none.
	CodeObjectVersion int
	// DivideF32, on NVPTX, makes each float division "approx", "full" (within 2 ulps) or "rn" (correctly rounded).
	DivideF32 string
	// SqrtF32, on NVPTX, makes each float square root "approx" or "rn".
	SqrtF32 string
	// ShortPointers, on NVPTX, gives 32 bits to the pointers to shared, constant and local memory.
	// A module whose data layout says so has them without it.
	ShortPointers bool
	// CUDAAtomics, on NVPTX, makes each seq_cst atomicrmw and cmpxchg that names no scope relaxed and device-wide.
	// That is what CUDA's atomicAdd and its kin mean, though clang writes them in the stronger form.
	CUDAAtomics bool
}

func (o Options) internal() driver.Options {
	options := driver.Options{
		Options: pipeline.Options{
			CPU: o.CPU, Features: o.Features, Conventions: prepare.Conventions(o.Conventions),
			FileType: pipeline.FileType(o.FileType), NoOptimize: o.NoOptimize, Verify: o.Verify, Threads: o.Threads,
		},
		Triple: o.Triple, Inspect: driver.Inspection{Page: o.Explain},
	}
	if o.Rules != "" {
		options.Rules = driver.RuleOptions{File: "<rules>", Text: []byte(o.Rules)}
	}
	for _, pass := range o.Passes {
		options.OwnPasses = append(options.OwnPasses, pipeline.OwnPass(pass))
	}
	return options
}

// Result is a compiled module.
type Result struct {
	// Assembly is the text that llvm-mc or ptxas takes.
	Assembly []byte
	// Object is the ELF file, in place of Assembly, if Options.FileType asks for one.
	Object []byte
	// Page is the HTML file of -explain, if Options.Explain asks for it.
	Page []byte
	// Triple and CPU are the target that was chosen.
	Triple, CPU string
	// Functions are the kernels and other functions that the assembly defines, in its order.
	Functions []Function
	// Warnings each read "file:line:col: warning: ...".
	Warnings []string
}

// Function is what a kernel or another function takes of a GPU.
//
// On AMDGPU the figures are final, and cover all that the function calls. On NVPTX, ptxas allocates
// the registers, spills and lays memory out, so only what the PTX declares is known.
type Function struct {
	// Name is the function's in the IR. Symbol is that in the assembly, by which a kernel is
	// launched; it differs if the assembler cannot take the name.
	Name, Symbol string
	Kernel       bool
	// VGPRs and SGPRs count registers, VCC and the like among them. They are 0 on NVPTX.
	VGPRs, SGPRs int
	// Occupancy is how many of a kernel's waves one SIMD has the registers for; its shared memory may
	// allow fewer. It is 0 on NVPTX.
	Occupancy int
	// SharedBytes is a kernel's shared memory (LDS) for each block, without what a launch adds.
	// On NVPTX it is the sum of the variables that the kernel can reach, between which ptxas may pad.
	SharedBytes int64
	// PrivateBytes is each thread's stack: scratch on AMDGPU, and on NVPTX the function's own .local array.
	PrivateBytes int64
	// DynamicStack says that the stack may outgrow PrivateBytes, through recursion, unknown callees or
	// allocas of unknown size. It is false on NVPTX, where ptxas works that out.
	DynamicStack bool
}

// Compile compiles the IR of a file, as text or as bitcode. The name is used only in messages.
func Compile(ctx context.Context, name string, text []byte, options Options) (Result, error) {
	return compile(options, func(o driver.Options) (driver.Result, error) {
		return driver.Compile(ctx, name, string(text), o)
	})
}

// CompileModule compiles a module built with llir, which it does not change. Its errors have no lines.
func CompileModule(ctx context.Context, module *llir.Module, options Options) (Result, error) {
	// The caller may change the module once this returns, so even a cancelled call waits for the importer to let go.
	var importing sync.Mutex
	defer importing.Lock()
	read := func() (*ir.Module, error) {
		if !importing.TryLock() {
			return nil, ctx.Err()
		}
		defer importing.Unlock()
		return llirimport.Import(ctx, module)
	}
	return compile(options, func(o driver.Options) (driver.Result, error) { return driver.CompileFrom(ctx, read, o) })
}

func compile(options Options, run func(driver.Options) (driver.Result, error)) (Result, error) {
	var functions []Function
	internal := options.internal()
	internal.Report = func(r pipeline.Resources) { functions = append(functions, Function(r)) }
	result, err := run(internal)
	if err != nil {
		return Result{}, exported(err)
	}
	compiled := Result{
		Page: result.Page, Triple: result.Triple, CPU: result.CPU, Functions: functions, Warnings: result.Warnings,
	}
	if options.FileType == AssemblyFile {
		compiled.Assembly = result.Assembly
	} else {
		compiled.Object = result.Assembly
	}
	return compiled, nil
}

// Processors lists the values that Options.CPU may have, for each target's triple.
func Processors() map[string][]string { return driver.Processors() }
