// Package nvptx compiles a module to PTX, with the parameter ABI of llc and nvcc.
//
// PTX has unlimited registers and structured calls, so the selected DAG is printed as it stands:
// ptxas schedules and allocates. The .version is the lowest that the output needs.
package nvptx

import (
	"cmp"
	"context"
	"errors"
	"regexp"

	"minillc/internal/core/cost"
	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
	"minillc/internal/core/opt"
	"minillc/internal/core/pipeline"
	"minillc/internal/core/prepare"
)

var shared = pipeline.SharedPasses[*function]()

var passes = []pipeline.Pass[*function]{
	shared.Build,
	shared.SplitOffsets,
	shared.Combine,
	shared.LegalizeTypes,
	shared.Combine,
	shared.MergeAccesses,
	shared.Vectorize,
	shared.LegalizeOps,
	shared.CombineLegal,
	{Name: "share-addresses", Does: "works out an address once for the blocks that need it", Optional: true,
		Run: func(f *function) bool { return opt.ShareAddresses(&f.Graph) }},
	{Name: "select", Does: "covers the DAG with instructions", Run: pipeline.Always((*function).selectInstructions)},
	{Name: "print", Does: "names registers, turns phis into moves, and writes the text", Run: pipeline.Always((*function).print)},
}

type backEnd struct{}

// Target returns the back end.
func Target() pipeline.Target { return backEnd{} }

// Describe implements pipeline.Target.
func (backEnd) Describe() pipeline.TargetInfo {
	return pipeline.TargetInfo{
		Triple: "nvptx64-nvidia-cuda", Systems: []string{"cuda", "nvcl", "nvidiacl", "gpulibs"}, DefaultCPU: "sm_30",
		Processors: processorNames(),
	}
}

// ModulePasses implements pipeline.Target.
func (backEnd) ModulePasses() []pipeline.ModulePass {
	own := pipeline.ModulePass{Name: "ptx-conventions",
		Does: "writes the flags for pointers, atomics and precision into the IR",
		Run: func(m *ir.Module, o *pipeline.Options) error {
			prepare.ApplyPTXConventions(m, o.Conventions)
			return nil
		}}
	// It comes first, since short pointers change the layout.
	return append([]pipeline.ModulePass{own}, pipeline.SharedModulePasses(ir.NVPTXLayout, prepare.PTXLoader)...)
}

// Intrinsics implements pipeline.Target.
func (backEnd) Intrinsics() (list []pipeline.Intrinsic) {
	inPTX := regexp.MustCompile(`/[^,}]*`)
	for _, row := range everyIntrinsicRow() {
		list = append(list, pipeline.Intrinsic{Name: "nvvm." + inPTX.ReplaceAllString(row.name, ""), Signature: row.signature})
	}
	return list
}

// Passes describes the table of passes.
func (backEnd) Passes() []pipeline.Row { return pipeline.Rows(passes) }

// Compile returns the module's assembly.
func (backEnd) Compile(ctx context.Context, source *ir.Module, options *pipeline.Options) (_ []byte, err error) {
	defer ir.CatchError(&err)
	if options.FileType != pipeline.AssemblyFile {
		return nil, errors.New("NVPTX has no object files: the driver loads PTX itself, and 'ptxas' makes a cubin of it")
	}
	subtarget, err := newSubtarget(options.CPU, options.Features, source.LayoutOn(ir.NVPTXLayout))
	if err != nil {
		return nil, err
	}
	m := newModule(source, machineFor(subtarget), options.Warn)
	costs := m.newCosts()
	states := pipeline.States[*function]{
		Take:     func() *function { return m.newFunction(costs) },
		GiveBack: spares.GiveBack,
	}
	if err := pipeline.Run(ctx, m.Module, options, states, passes); err != nil {
		return nil, err
	}
	if options.Report != nil {
		m.report(options.Report)
	}
	return m.print(), nil
}

var spares grow.Spares[function]

func (m *module) newFunction(costs cost.Model) *function {
	f := spares.Take()
	f.module, f.layout = m, m.layout
	f.Module, f.Target, f.ABI, f.Costs = m.Module, &m.Description, f, costs
	return f
}

// function is the state of the function being compiled. It is also its target.ABI.
type function struct {
	pipeline.Stages
	module *module
	layout *ir.Layout
	output *symbol

	// The Aux of a node indexes one of these.
	paramLoads []paramLoad
	calls      []call
	snippets   []*snippet

	// sharesResults says that it has tied operands or matrix instructions, whose
	// results should share registers with phis.
	sharesResults bool

	byvalUses []pointerUse // by parameter, once it is needed
	printer   printer
}

// Start takes up another function.
func (f *function) Start(fn *ir.Func, hooks pipeline.Hooks) {
	f.Stages.Start(fn, hooks)
	f.output = &f.module.symbols[fn.Index]
	f.paramLoads, f.calls, f.snippets, f.byvalUses = f.paramLoads[:0], f.calls[:0], f.snippets[:0], nil
	f.sharesResults = false
	// .ftz flushes both operands and results, and only float has it.
	mode := cmp.Or(fn.Attrs["denormal-fp-math-f32"], fn.Attrs["denormal-fp-math"])
	f.Graph.FlushF32 = mode == "preserve-sign" || mode == "preserve-sign,preserve-sign"
}

// String shows the DAG, or the PTX once there is some.
func (f *function) String() string {
	if f.output.text != nil {
		return string(f.output.text)
	}
	return f.Stages.String()
}
