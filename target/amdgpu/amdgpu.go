// Package amdgpu compiles a module for AMD's GCN and RDNA processors under ROCm.
//
// This package takes each function from the IR to a selected DAG. Below it, gcn has the facts about chips,
// ops the DAG's own operations, lanes the analysis of divergence, emit the step to machine code,
// machine the passes on that, and hsa what surrounds the code.
package amdgpu

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"minillc/dag"
	"minillc/internal/core/cost"
	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/opt"
	"minillc/internal/core/pipeline"
	"minillc/internal/core/prepare"
	"minillc/internal/core/regalloc"
	"minillc/internal/core/routines"
	"minillc/internal/core/rule"
	"minillc/target/amdgpu/internal/emit"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
	"minillc/target/amdgpu/internal/lanes"
	"minillc/target/amdgpu/internal/machine"
)

var shared = pipeline.SharedPasses[*function]()

var passes = []pipeline.Pass[*function]{
	shared.Build,
	{Name: "lane-stacks", Does: "lets each lane free its own stack arrays", Run: (*function).separateLaneStacks},
	shared.SplitOffsets,
	{Name: "reduce-strength", Does: "steps a pointer through a loop, in place of working out each address",
		Optional: true,
		Run:      func(f *function) bool { return opt.ReduceStrength(f.g) }},
	shared.Combine,
	shared.LegalizeTypes,
	shared.Combine,
	{Name: "if-convert", Does: "replaces small branches with selects", Optional: true, Run: (*function).ifConvert},
	always("divergence", "finds the values that differ between lanes", required,
		func(f *function) { f.flow.Find(f.g) }),
	always("unclobbered-loads", "finds the loads that the scalar cache may serve", optional,
		(*function).markUnclobbered),
	shared.MergeAccesses,
	shared.Vectorize,
	shared.LegalizeOps,
	shared.CombineLegal,
	always("far-offsets", "shares what does not fit of the offsets of addresses", optional,
		(*function).shareFarOffsets),
	always("hoist", "moves work out of loops", optional, func(f *function) { opt.Hoist(f.g) }),
	always("loop-exits", "plans EXEC, and copies the values that leave divergent loops", required,
		func(f *function) { f.flow.CopyLoopExits(f.g) }),
	always("select", "picks the scalar or the vector unit, and then instructions", required,
		(*function).selectInstructions),
	always("emit", "lists the instructions and manages EXEC", required, (*function).emit),
	onCode("fold-lane-moves", "lets an instruction read another lane by itself", optional, machine.FoldLaneMoves),
	onCode("pair-shared", "joins two accesses of LDS through one address", optional, machine.PairShared),
	onCode("pack-floats", "joins pairs of float instructions", optional, machine.PackFloats),
	onCode("lower-pressure", "reorders instructions so that fewer values live at once", optional,
		machine.LowerPressure),
	onCode("schedule", "reorders instructions so that they wait less for each other", optional, machine.Schedule),
	onCode("protect-clauses", "keeps the addresses of a run of loads in their registers", optional,
		machine.ProtectClauses),
	onCode("dual-partners", "brings together vector instructions that could pair", optional, machine.MatchPartners),
	mayFail("allocate", "gives each value a register", machine.Allocate),
	mayFail("frame", "lays out the stack and expands pseudo-instructions", machine.Lower),
	onCode("branches", "drops needless branches", required, machine.SimplifyBranches),
	onCode("join-moves", "moves two registers at once", optional, machine.JoinMoves),
	onCode("shrink", "picks the short encodings", required, machine.Shrink),
	onCode("dual-issue", "pairs vector instructions", optional, machine.PairDual),
	// Waits come before hazards, since a wait is one of the wait states that a hazard needs.
	onCode("waits", "waits for memory before its results are used", required, machine.InsertWaits),
	onCode("hazards", "separates instructions that the hardware does not", required, machine.ResolveHazards),
	onCode("hints", "adds s_clause and s_delay_alu", optional, machine.InsertHints),
	onCode("preload-header", "loads the arguments that older firmware does not preload", required,
		machine.AddPreloadHeader),
	// The distances of branches are known only once nothing more is added.
	mayFail("long-branches", "replaces branches that cannot reach", machine.RelaxBranches),
	onCode("expand-addresses", "spells out the additions to the program counter", required, machine.ExpandAddresses),
	onCode("count-registers", "finds how many registers the function takes", required, machine.CountRegisters),
	always("print", "writes the assembly, or encodes it", required, (*function).print),
}

const required, optional = false, true

// always makes the row of a pass that is taken to change the function each time.
func always(name, does string, isOptional bool, run func(*function)) pipeline.Pass[*function] {
	return pipeline.Pass[*function]{Name: name, Does: does, Optional: isOptional, Run: pipeline.Always(run)}
}

func onCode(name, does string, isOptional bool, run func(*machine.Func)) pipeline.Pass[*function] {
	return always(name, does, isOptional, func(f *function) { run(&f.machine) })
}

func mayFail(name, does string, run func(*machine.Func) error) pipeline.Pass[*function] {
	return always(name, does, required, func(f *function) { f.check(run(&f.machine)) })
}

// processorNames lists the values of -mcpu.
func processorNames() (names []string) {
	for i := range gcn.Chips {
		names = append(names, gcn.Chips[i].Name)
	}
	return names
}

type backEnd struct{}

// Target returns the back end.
func Target() pipeline.Target { return backEnd{} }

// Describe implements pipeline.Target.
func (backEnd) Describe() pipeline.TargetInfo {
	return pipeline.TargetInfo{
		Triple: "amdgcn-amd-amdhsa", Systems: []string{"amdhsa"}, DefaultCPU: "gfx900", Processors: processorNames(),
	}
}

// ModulePasses implements pipeline.Target.
func (backEnd) ModulePasses() []pipeline.ModulePass {
	return pipeline.SharedModulePasses(ir.AMDGPULayout, prepare.ELFLoader)
}

// Intrinsics implements pipeline.Target.
func (backEnd) Intrinsics() (list []pipeline.Intrinsic) {
	for _, row := range slices.Concat(listedRows[:], madeRows()) {
		list = append(list, pipeline.Intrinsic{Name: row.name, Signature: row.signature})
	}
	for name, row := range routines.WaveReductions {
		list = append(list, pipeline.Intrinsic{Name: "amdgcn.wave.reduce." + name, Signature: row.Signature})
	}
	return list
}

// Passes describes the table of passes.
func (backEnd) Passes() []pipeline.Row { return pipeline.Rows(passes) }

// Compile implements pipeline.Target.
func (backEnd) Compile(ctx context.Context, module *ir.Module, options *pipeline.Options) ([]byte, error) {
	chosen, err := targetOf(options)
	if err != nil {
		return nil, err
	}
	program, err := hsa.Analyze(module, chosen, readsOf)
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
		Order:    program.CalleesFirst(), Prerequisites: program.Prerequisites,
	}
	if err := pipeline.Run(ctx, module, options, states, passes); err != nil {
		return nil, err
	}
	if options.Report != nil {
		program.Report(output, options.Report)
	}
	object, err := program.Object(output)
	if err != nil {
		return nil, err
	}
	return writeFile(object, options.FileType, module, program.Chip())
}

var spares grow.Spares[function]

func (s *subtarget) newFunction(module *ir.Module, program *hsa.Program, options *pipeline.Options, output []hsa.Code,
	costs cost.Model) *function {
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
	transfers []emit.Transfer // by the Aux of a call, a return or inline assembly
	// resultAddress is where a result that is too large for registers goes, or dag.None.
	resultAddress dag.Value
	tailCalls     []*ir.Value
	entryLanes    dag.Value // EXEC on entry, in a function with a musttail call
	flow          lanes.Plan
	inVector      []bool // by node: whether the vector unit computes it

	accesses *rule.Set // selects address modes, which depend on inVector

	calleeVGPRs regalloc.RegSet

	emitted bool
	emitter emit.Emitter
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
func (f *function) ifConvert() (changed bool) {
	const branchCost = 3
	costs := f.Costs.In(f.g.Func)
	price := func(v dag.Value) int { return int(min(costs.Node(f.g, v, cost.Throughput), branchCost+1)) }
	return opt.IfConvert(f.g, branchCost, price)
}

func (f *function) emit() {
	agprs := f.placeAGPRs()
	frame := f.emitter.Emit(emit.Input{
		Graph: f.g, Module: f.Module, Program: f.program, Plan: &f.flow, Transfers: f.transfers, InVector: f.inVector,
		Optimize: !f.options.NoOptimize,
	}, &f.code)
	config := machine.Config{
		Chip: f.chip, Frame: frame, Number: f.info.Number, MaxVGPRs: f.info.MaxVGPRs, MaxSGPRs: f.info.MaxSGPRs,
		Check:  f.options.Verify,
		Source: f.Module.Source, Pos: f.g.Func.Pos,
	}
	config.Frame.AGPRs = agprs
	if !frame.HasCalls {
		config.SpareAGPRs = f.info.MaxAGPRs
	}
	if k := f.info.Entry; k != nil {
		config.Preload = machine.Preload{First: k.Preloaded, Segment: k.Regs[hsa.KernargPtr], Dwords: k.PreloadedDwords}
	}
	var isAll bool
	f.calleeVGPRs, isAll = f.program.CalleeVGPRs(f.info, f.output)
	if isAll {
		config.CalleeVGPRs = &f.calleeVGPRs
	}
	f.machine.Reset(&f.code, config)
	f.emitted = true
}

func (f *function) print() {
	write := machine.Encode
	if f.options.FileType == pipeline.AssemblyFile {
		write = machine.Print
	}
	code, err := write(&f.machine)
	f.check(err)
	code.Touched.AddAll(&f.calleeVGPRs)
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
