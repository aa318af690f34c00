// Package amdgpu compiles a module for AMD's GCN and RDNA processors under ROCm.
//
// This package takes each function from the IR to machine code in SSA form. The facts about chips
// are in gcn, the passes after selection in machine, and what surrounds the code in hsa.
package amdgpu

import (
	"context"
	"errors"
	"fmt"

	"minillc/dag"
	"minillc/internal/core/cost"
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/opt"
	"minillc/internal/core/pipeline"
	"minillc/internal/core/rule"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
	"minillc/target/amdgpu/internal/machine"
)

var shared = pipeline.SharedPasses[*function]()

var passes = []pipeline.Pass[*function]{
	shared.Build,
	{Name: "lane-stacks", Does: "lets each lane free its own stack arrays", Run: (*function).separateLaneStacks},
	shared.SplitOffsets,
	shared.Combine,
	shared.LegalizeTypes,
	shared.Combine,
	{Name: "if-convert", Does: "replaces small branches with selects", Optional: true, Run: (*function).ifConvert},
	{Name: "divergence", Does: "finds the values that differ between lanes", Run: (*function).findDivergence},
	{Name: "unclobbered-loads", Does: "finds the loads that the scalar cache may serve", Optional: true, Run: (*function).markUnclobbered},
	shared.MergeAccesses,
	shared.Vectorize,
	shared.LegalizeOps,
	shared.CombineLegal,
	{Name: "far-offsets", Does: "shares what does not fit of the offsets of addresses", Optional: true, Run: (*function).shareFarOffsets},
	{Name: "hoist", Does: "moves work out of loops", Optional: true, Run: func(f *function) { opt.Hoist(f.g) }},
	{Name: "loop-exits", Does: "plans EXEC, and copies the values that leave divergent loops", Run: (*function).copyLoopExits},
	{Name: "select", Does: "picks the scalar or the vector unit, and then instructions", Run: (*function).selectInstructions},
	{Name: "schedule", Does: "issues loads early", Optional: true, Run: (*function).schedule},
	{Name: "emit", Does: "lists the instructions and manages EXEC", Run: (*function).emit},
	{Name: "dual-partners", Does: "brings together vector instructions that could pair", Optional: true, Run: func(f *function) { f.machine.MatchPartners() }},
	{Name: "allocate", Does: "gives each value a register", Run: func(f *function) { f.check(f.machine.Allocate()) }},
	{Name: "frame", Does: "lays out the stack and expands pseudo-instructions", Run: func(f *function) { f.check(f.machine.Lower()) }},
	{Name: "branches", Does: "drops needless branches", Run: func(f *function) { f.machine.SimplifyBranches() }},
	{Name: "shrink", Does: "picks the short encodings", Run: func(f *function) { f.machine.Shrink() }},
	{Name: "dual-issue", Does: "pairs vector instructions", Optional: true, Run: func(f *function) { f.machine.PairDual() }},
	{Name: "waits", Does: "waits for memory before its results are used", Run: func(f *function) { f.machine.InsertWaits() }},
	{Name: "hazards", Does: "separates instructions that the hardware does not", Run: func(f *function) { f.machine.ResolveHazards() }},
	{Name: "hints", Does: "adds s_clause and s_delay_alu", Optional: true, Run: func(f *function) { f.machine.InsertHints() }},
	{Name: "long-branches", Does: "replaces branches that cannot reach", Run: func(f *function) { f.check(f.machine.RelaxBranches()) }},
	{Name: "print", Does: "writes the assembly", Run: (*function).print},
}

// Processors lists the values of -mcpu.
func Processors() (names []string) {
	for i := range gcn.Chips {
		names = append(names, gcn.Chips[i].Name)
	}
	return names
}

// Passes describes the table of passes.
func Passes() []pipeline.Row { return pipeline.Rows(passes) }

// Compile returns the assembly of a module.
func Compile(ctx context.Context, module *ir.Module, options *pipeline.Options) ([]byte, error) {
	chosen, err := targetOf(options)
	if err != nil {
		return nil, err
	}
	program, err := hsa.Analyze(module, chosen)
	if err != nil {
		return nil, err
	}
	if options.Warn != nil {
		for _, warning := range program.Warnings {
			options.Warn(warning)
		}
	}
	output, sub := make([]hsa.Code, len(program.Defined)), subtargetOf(*program.Chip())
	costs := sub.newCosts(chosen)
	states := pipeline.States[*function]{
		Take:     func() *function { return sub.newFunction(module, program, options, output, costs) },
		GiveBack: spares.GiveBack,
	}
	if err := pipeline.Run(ctx, module, options, states, passes); err != nil {
		return nil, err
	}
	if options.Report != nil {
		program.Report(output, options.Report)
	}
	return program.Print(output)
}

var spares pipeline.Spares[function]

func (s *subtarget) newFunction(module *ir.Module, program *hsa.Program, options *pipeline.Options, output []hsa.Code, costs cost.Model) *function {
	f := spares.Take()
	f.subtarget, f.program, f.options, f.output = s, program, options, output
	f.Module, f.Target, f.ABI, f.Costs, f.g = module, &s.description, f, costs, &f.Graph
	return f
}

func targetOf(options *pipeline.Options) (hsa.Target, error) {
	chip := gcn.FindChip(options.CPU)
	if chip == nil {
		return hsa.Target{}, fmt.Errorf("the processor %q is not supported", options.CPU)
	}
	return hsa.NewTarget(chip, options.Features)
}

// function is the state of one function on its way through the passes.
type function struct {
	pipeline.Stages
	*subtarget
	program *hsa.Program
	options *pipeline.Options
	output  []hsa.Code

	g         *dag.Graph
	info      *hsa.Function
	transfers []transfer // by the Aux of a call, a return or inline assembly
	// resultAddress is where a result that is too large for registers goes, or dag.None.
	resultAddress dag.Value
	flow          flow
	inVector      []bool // by node: whether the vector unit computes it

	accesses *rule.Set // selects address modes, which depend on inVector

	emitted bool
	emitter emitter
	code    mir.Func
	machine machine.Func
}

// Start takes up another function.
func (f *function) Start(fn *ir.Func, hooks pipeline.Hooks) {
	f.Stages.Start(fn, hooks)
	f.info, f.transfers, f.emitted = f.program.Function(fn), f.transfers[:0], false
	single, others := f.info.Mode.Denormals32, f.info.Mode.Denormals64
	f.g.FlushF32, f.g.MayFlushF32 = single == hsa.FlushAll, single != hsa.KeepAll
	f.g.FlushOthers, f.g.MayFlushOthers = others == hsa.FlushAll, others != hsa.KeepAll
}

// String shows the DAG, or the machine code once there is some.
func (f *function) String() string {
	if f.emitted {
		return string(f.machine.Dump(nil))
	}
	return f.Stages.String()
}

// Verify checks whichever form String shows.
func (f *function) Verify() error {
	if f.emitted {
		return f.machine.Verify()
	}
	return f.Stages.Verify()
}

// ifConvert weighs both arms against the instructions that save, change and restore EXEC.
func (f *function) ifConvert() {
	const branchCost = 3
	costs := f.Costs.In(f.g.Func)
	f.Changed(opt.IfConvert(f.g, branchCost, func(v dag.Value) int { return int(min(costs.Node(f.g, v, cost.Throughput), branchCost+1)) }))
}

func (f *function) print() {
	code, err := f.machine.Print()
	f.check(err)
	f.output[f.info.Number] = code
}

// check turns a machine pass's complaint about the input into a refusal.
func (f *function) check(err error) {
	if complaint, ok := errors.AsType[*machine.Error](err); ok {
		panic(dag.Refusal{Pos: complaint.Pos, Message: complaint.Message})
	}
	if err != nil {
		panic(err)
	}
}
