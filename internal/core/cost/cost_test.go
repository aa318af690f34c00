package cost_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"minillc/dag"
	"minillc/internal/core/cost"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/printer"
	"minillc/internal/core/ir/reader"
	"minillc/internal/core/pipeline"
	"minillc/target/amdgpu"
	"minillc/target/nvptx"
)

func modelOf(t *testing.T, cpu string) cost.Model {
	t.Helper()
	costs := amdgpu.Target().Costs
	if strings.HasPrefix(cpu, "sm_") {
		costs = nvptx.Target().Costs
	}
	model, err := costs(&pipeline.Options{CPU: cpu})
	if err != nil {
		t.Fatal(err)
	}
	return model
}

const params = "i32 %a, i32 %b, i32 %c, i64 %x, i64 %y, float %f, double %d, half %h, half %k, <2 x half> %v, " +
	"<4 x i32> %words, <4 x ptr addrspace(1)> %places, <4 x i1> %mask, ptr addrspace(1) %global, ptr addrspace(3) %shared"

// parse puts instructions into a function that has params.
func parse(t *testing.T, body, attributes string) (*ir.Module, *ir.Func) {
	t.Helper()
	module, err := reader.Read("in.ll", fmt.Sprintf("define void @f(%s) %s {\n%s\nret void\n}", params, attributes, body))
	if err != nil {
		t.Fatal(err)
	}
	return module, module.Globals[0].Func
}

func callOf(t *testing.T, call string) cost.Intrinsic {
	t.Helper()
	_, fn := parse(t, call, "")
	return cost.OfCall(fn.Blocks[0].Instrs[0])
}

// first returns the costs of the first instruction.
func first(t *testing.T, cpu, body string) cost.Estimate {
	t.Helper()
	module, _ := parse(t, body, "")
	report, err := modelOf(t, cpu).Report(t.Context(), module, cost.ByInstruction)
	if err != nil {
		t.Fatal(err)
	}
	return report[0].Instructions[0].Estimate
}

func TestThroughputFollowsTheChip(t *testing.T) {
	const fma = "call float @llvm.fma.f32(float %f, float %f, float %f)"
	for _, test := range []struct {
		cpu, body string
		want      cost.Cost
	}{
		{"gfx900", "add i32 %a, %b", 1},
		{"gfx900", "mul i32 %a, %b", 4},
		{"gfx900", "fmul double %d, %d", 16},
		{"gfx906", "fmul double %d, %d", 2},
		{"gfx700", fma, 4},
		{"gfx701", fma, 1},
		{"gfx900", "fmul <2 x half> %v, %v", 1},
		{"gfx900", "add <64 x i32> undef, undef", 64},
		{"gfx900", "icmp ult i32 %a, %b", 1},
		{"gfx900", "select i1 undef, i32 %a, i32 %b", 1},
		{"gfx900", "extractelement <4 x i32> %words, i32 2", 0},
		{"gfx900", "fneg float %f", 1},
		{"gfx900", "%n = fneg float %f\nfmul float %n, %f", 0},
		{"gfx900", "%n = fneg float %f\nstore float %n, ptr addrspace(1) %global", 1},
		{"gfx900", "fadd fp128 undef, undef", cost.Invalid},
		{"sm_80", "add i32 %a, %b", 1},
		{"sm_80", "add i64 %x, %y", 2},
		{"sm_80", "fmul <2 x half> %v, %v", 1},
		{"sm_80", "call i32 @llvm.amdgcn.workitem.id.x()", cost.Invalid},
	} {
		if got := first(t, test.cpu, test.body).Throughput; got != test.want {
			t.Errorf("on %s, %q costs %s, want %s", test.cpu, test.body, got, test.want)
		}
	}
}

func TestWhichIsCheaper(t *testing.T) {
	const gather = "call <4 x i32> @llvm.masked.gather.v4i32.v4p1(<4 x ptr addrspace(1)> align 4 %%places, <4 x i1> %s, <4 x i32> %%words)"
	const funnel = "call i32 @llvm.fshl.i32(i32 %%a, i32 %s, i32 %s)"
	for _, test := range []struct {
		kind          cost.Kind
		cheap, costly string
	}{
		{cost.CodeSize, fmt.Sprintf(funnel, "%a", "%c"), fmt.Sprintf(funnel, "%b", "%c")},
		{cost.CodeSize, fmt.Sprintf(funnel, "%b", "5"), fmt.Sprintf(funnel, "%b", "%c")},
		{cost.CodeSize, fmt.Sprintf(gather, "splat (i1 true)"), fmt.Sprintf(gather, "%mask")},
		{cost.Throughput, "udiv i32 %a, 7", "udiv i32 %a, %b"},
		{cost.Throughput, "udiv i32 %a, %b", "sdiv i64 %x, %y"},
		{cost.Latency, "load i32, ptr addrspace(3) %shared", "load i32, ptr addrspace(1) %global"},
		{cost.SizeLatency, "add i32 %a, %b", "load i32, ptr addrspace(3) %shared"},
	} {
		cheap, costly := first(t, "gfx900", test.cheap).Of(test.kind), first(t, "gfx900", test.costly).Of(test.kind)
		if cheap >= costly || costly == cost.Invalid {
			t.Errorf("%q costs %s, and %q %s", test.cheap, cheap, test.costly, costly)
		}
	}
}

func TestTypesAloneCountParts(t *testing.T) {
	var types ir.Types
	half, word := types.Basic(ir.HalfType), types.Int(32)
	fma := func(t *ir.Type) cost.Intrinsic { return cost.OfTypes("fma", t, []*ir.Type{t, t, t}, 0) }
	of := func(name string, t *ir.Type) cost.Intrinsic { return cost.OfTypes(name, t, []*ir.Type{t}, 0) }
	model := modelOf(t, "gfx900")
	for name, test := range map[string]struct {
		query cost.Intrinsic
		want  cost.Cost
	}{
		"pairs":                       {fma(types.Vector(8, half)), 4},
		"an odd length":               {fma(types.Vector(5, half)), 3},
		"a factor":                    {fma(half).At(8), 4},
		"elements":                    {of("ctpop", types.Vector(7, word)), 7},
		"no scalarisation is needed":  {fma(half).At(2).WithScalarization(100), 1},
		"the caller's scalarisation":  {of("floor", half).At(2).WithScalarization(100), 102},
		"the target's override":       {of("fabs", types.Basic(ir.FloatType)), 0},
		"no override for a pair":      {of("fabs", half).At(2), 1},
		"types that do not fit":       {of("ctpop", half), cost.Invalid},
		"lanes that do not fit":       {of("ctpop", half).At(4), cost.Invalid},
		"an intrinsic that is not":    {of("no.such.thing", word), cost.Invalid},
		"a factor that means nothing": {fma(half).At(0), cost.Invalid},
	} {
		if got := model.Intrinsic(test.query, cost.Throughput); got != test.want {
			t.Errorf("%s: the cost is %s, want %s", name, got, test.want)
		}
	}
}

// The target's own intrinsics have no vector form, so a factor has them done lane by lane.
func TestEachOperandIsExtractedOnce(t *testing.T) {
	model := modelOf(t, "gfx900")
	atTwo := func(args string) cost.Cost {
		return model.Intrinsic(callOf(t, "call half @llvm.amdgcn.fmed3.f16("+args+")").At(2), cost.Throughput)
	}
	unpack := model.Unpack(dag.V2F16, cost.Throughput)
	distinct, repeated, constant := atTwo("half %h, half %k, half undef"), atTwo("half %h, half %k, half %h"), atTwo("half %h, half %k, half 1.0")
	if unpack == 0 || distinct == cost.Invalid || repeated+unpack != distinct || constant != repeated {
		t.Errorf("distinct operands cost %s, a repeated one %s and a constant %s; unpacking costs %s", distinct, repeated, constant, unpack)
	}
}

func TestContextSurvivesNestedQueries(t *testing.T) {
	const mode = `"denormal-fp-math"="preserve-sign"`
	_, fn := parse(t, "call nnan afn <2 x half> @llvm.fma.v2f16(<2 x half> %v, <2 x half> %v, <2 x half> <half 2.0, half 4.0>), !fpmath !{float 3.0}", mode)
	// This target has no vectors, so the model has to ask about each lane.
	real := modelOf(t, "gfx900")
	target := *real.Target
	var probes []string
	target.Compile = func(probe *cost.Probe) ([]cost.Instruction, error) {
		text := printer.Module(probe.Module)
		if strings.Contains(text, "<2 x half>") {
			return nil, fmt.Errorf("no vectors")
		}
		probes = append(probes, text)
		return real.Compile(probe)
	}
	query := cost.OfCall(fn.Blocks[0].Instrs[0]).WithScalarization(10)
	if got := cost.New(&target).In(fn).Intrinsic(query, cost.CodeSize); got != 12 || len(probes) != 2 {
		t.Fatalf("the cost is %s, want 12, from two probes:\n%s", got, strings.Join(probes, "\n"))
	}
	for lane, constant := range []string{"0xH4000", "0xH4400"} {
		wanted := []string{mode, "call nnan afn half", "(half %p0, half %p0, half " + constant + ")", "!fpmath"}
		if slices.ContainsFunc(wanted, func(part string) bool { return !strings.Contains(probes[lane], part) }) {
			t.Errorf("the probe of lane %d lacks one of %q:\n%s", lane, wanted, probes[lane])
		}
	}
}

func TestModeOfTheFunctionCounts(t *testing.T) {
	const body = "call float @llvm.fmuladd.f32(float %f, float %f, float %f)"
	_, flushing := parse(t, body, `"denormal-fp-math-f32"="preserve-sign,preserve-sign"`)
	model, query := modelOf(t, "gfx700"), callOf(t, body)
	// v_mad_f32 is fast but flushes.
	if exact, flushed := model.Intrinsic(query, cost.Throughput), model.In(flushing).Intrinsic(query, cost.Throughput); flushed != 1 || exact <= 1 {
		t.Errorf("it costs %s with denormals and %s without", exact, flushed)
	}
}

func TestOperationsAtAFactor(t *testing.T) {
	half := cost.Operand{Type: dag.F16}
	add := cost.Operation{Op: dag.FAdd, Type: dag.F16, Operands: [3]cost.Operand{half, half}}
	for cpu, isPacked := range map[string]bool{"gfx700": false, "gfx900": true, "gfx1100": true, "sm_50": false, "sm_80": true} {
		model := modelOf(t, cpu)
		if one, two := model.Operation(add, 1, cost.Throughput), model.Operation(add, 2, cost.Throughput); two == cost.Invalid || (two < 2*one) != isPacked {
			t.Errorf("on %s, one lane costs %s and two cost %s", cpu, one, two)
		}
	}
	model, abs := modelOf(t, "gfx900"), cost.Operation{Op: dag.FAbs, Type: dag.F16, Operands: [3]cost.Operand{half}}
	if one, two := model.Operation(abs, 1, cost.Throughput), model.Operation(abs, 2, cost.Throughput); one != 0 || two != 1 {
		t.Errorf("fabs costs %s and %s, but only a scalar instruction has the modifier", one, two)
	}
}

func TestSumsNeitherWrapNorBecomeValid(t *testing.T) {
	if sum := (cost.Invalid - 1).Plus(cost.Invalid - 1); sum != cost.Invalid-1 {
		t.Errorf("the largest cost doubles to %s", sum)
	}
	if sum := cost.Cost(1).Plus(cost.Invalid); sum != cost.Invalid {
		t.Errorf("an invalid cost adds up to %s", sum)
	}
}
