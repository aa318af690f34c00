package minillc_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/llir/llvm/asm"
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"minillc"
)

var processors = []string{"gfx700", "gfx900", "gfx1100", "sm_80"}

func isPTX(cpu string) bool { return strings.HasPrefix(cpu, "sm_") }

// forCPU fills in the words that differ between the targets.
func forCPU(cpu, text string) string {
	if isPTX(cpu) {
		return strings.NewReplacer("KERNEL", "ptx_kernel", "PRIVATE", "0", "THREAD", "llvm.nvvm.read.ptx.sreg.tid.x").Replace(text)
	}
	return strings.NewReplacer("KERNEL", "amdgpu_kernel", "PRIVATE", "5", "THREAD", "llvm.amdgcn.workitem.id.x").Replace(text)
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustCompile(t *testing.T, cpu, text string) minillc.Result {
	t.Helper()
	result, err := minillc.Compile(t.Context(), "in.ll", []byte(forCPU(cpu, text)), minillc.Options{CPU: cpu})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func mustParse(t *testing.T, text string) *ir.Module {
	t.Helper()
	module, err := asm.ParseString("in.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func TestResourcesAreThoseOfTheDescriptor(t *testing.T) {
	for _, cpu := range processors[:3] {
		result := mustCompile(t, cpu, read(t, "testdata/resources.ll"))
		if len(result.Functions) != 5 {
			t.Fatalf("%s: the functions are %v", cpu, result.Functions)
		}
		for _, f := range result.Functions {
			_, text, _ := strings.Cut(string(result.Assembly), "\n"+f.Symbol+":")
			_, note, _ := strings.Cut(text, ".amdgpu_metadata")
			text, _, _ = strings.Cut(text, "Begin function")
			want := []string{fmt.Sprintf("; TotalNumSgprs: %d\n; NumVgprs: %d\n; ScratchSize: %d\n", f.SGPRs, f.VGPRs, f.PrivateBytes)}
			if f.Kernel {
				want = append(want, fmt.Sprintf("; Occupancy: %d\n", f.Occupancy), fmt.Sprintf(".amdhsa_next_free_vgpr %d\n", f.VGPRs),
					fmt.Sprintf(".amdhsa_group_segment_fixed_size %d\n", f.SharedBytes),
					fmt.Sprintf(".amdhsa_private_segment_fixed_size %d\n", f.PrivateBytes),
					fmt.Sprintf(".amdhsa_uses_dynamic_stack %d\n", map[bool]int{true: 1}[f.DynamicStack]))
				if count := regexp.MustCompile(`(?s)\.name: +\W?` + f.Symbol + `\W?\n.*?\.sgpr_count: +(\d+)`).FindStringSubmatch(note); count == nil || count[1] != fmt.Sprint(f.SGPRs) {
					t.Errorf("%s: %+v, but its note has %v", cpu, f, count)
				}
			}
			for _, line := range want {
				if !strings.Contains(text, line) {
					t.Errorf("%s: %+v, but the assembly lacks %q", cpu, f, line)
				}
			}
		}
		busy, recursive := result.Functions[1], result.Functions[3]
		if busy.SharedBytes != 288 || busy.PrivateBytes < 64 || busy.VGPRs < 48 || busy.DynamicStack || !recursive.DynamicStack {
			t.Errorf("%s: got %+v and %+v", cpu, busy, recursive)
		}
	}
}

func TestResourcesThatPTXDeclares(t *testing.T) {
	const throughATable = `
@table = addrspace(1) constant ptr @lookup
define KERNEL void @indirect() {
  %callee = load volatile ptr, ptr addrspace(1) @table
  call i32 %callee(i32 0)
  ret void
}`
	result := mustCompile(t, "sm_80", read(t, "testdata/resources.ll")+throughATable)
	want := []minillc.Function{
		{Name: "lookup", Symbol: "lookup", PrivateBytes: 64},
		{Name: "busy", Symbol: "busy", Kernel: true, SharedBytes: 288},
		{Name: "again", Symbol: "again"},
		{Name: "recursive", Symbol: "recursive", Kernel: true},
		{Name: "odd.name", Symbol: "odd_$_name", Kernel: true},
		{Name: "indirect", Symbol: "indirect", Kernel: true, SharedBytes: 32},
	}
	if !slices.Equal(result.Functions, want) || !bytes.Contains(result.Assembly, []byte("__local_depot[64]")) {
		t.Errorf("got %+v, want %+v, in\n%s", result.Functions, want, result.Assembly)
	}
}

func TestTypedPointersCompileAlikeThroughLlir(t *testing.T) {
	paths, _ := filepath.Glob("testdata/typed/*.ll")
	if len(paths) == 0 {
		t.Fatal("there are no files")
	}
	for _, path := range paths {
		for _, cpu := range processors {
			text := forCPU(cpu, read(t, path))
			if only := filepath.Base(path); only == "amdgcn.ll" && isPTX(cpu) || only == "nvptx.ll" && !isPTX(cpu) {
				continue
			}
			for _, options := range []minillc.Options{{CPU: cpu}, {CPU: cpu, NoOptimize: true}} {
				want, err := minillc.Compile(t.Context(), path, []byte(text), options)
				got, importErr := minillc.CompileModule(t.Context(), mustParse(t, text), options)
				if err = errors.Join(err, importErr); err != nil || !bytes.Equal(got.Assembly, want.Assembly) {
					t.Errorf("%s with %+v: %v\nthrough llir:\n%s\nthrough the reader:\n%s", path, options, err, got.Assembly, want.Assembly)
				}
			}
		}
	}
}

func TestMalformedModulesGiveErrors(t *testing.T) {
	with := func(init constant.Constant, t types.Type) *ir.Module {
		return &ir.Module{Globals: []*ir.Global{{GlobalIdent: ir.GlobalIdent{GlobalName: "g"}, ContentType: t, Init: init}}}
	}
	calling := func(callee *ir.InstSelect) *ir.Module {
		m := ir.NewModule()
		b := m.NewFunc("f", types.Void).NewBlock("")
		b.Insts = []ir.Instruction{callee, &ir.InstCall{Callee: callee}}
		b.NewRet(nil)
		return m
	}
	endless, array, choice := &types.StructType{TypeName: "endless"}, &constant.Array{}, &ir.InstSelect{Cond: constant.True}
	scalable := &types.VectorType{Scalable: true, Len: 1}
	endless.Fields, array.Elems, scalable.ElemType = []types.Type{endless}, []constant.Constant{array}, scalable
	choice.ValueTrue, choice.ValueFalse = choice, choice
	for name, module := range map[string]*ir.Module{
		"no module":                   nil,
		"a nil function":              {Funcs: []*ir.Func{nil}},
		"no signature":                {Funcs: []*ir.Func{{}}},
		"a nil block":                 {Funcs: []*ir.Func{{Sig: types.NewFunc(types.Void), Blocks: []*ir.Block{nil}}}},
		"no type":                     with(constant.True, nil),
		"no digits":                   with(&constant.Int{Typ: types.I32}, types.I32),
		"the wrong type":              with(constant.True, types.I32),
		"an array of nothing":         with(&constant.Array{}, types.NewArray(0, types.I32)),
		"a struct within itself":      with(constant.NewZeroInitializer(endless), endless),
		"an array within itself":      with(array, types.NewArray(1, types.I32)),
		"a vector type within itself": with(nil, scalable),
		"a callee that is itself":     calling(choice),
	} {
		_, err := minillc.CompileModule(t.Context(), module, minillc.Options{CPU: "gfx900"})
		if _, ok := errors.AsType[*minillc.Error](err); !ok {
			t.Errorf("%s: got %#v", name, err)
		}
	}
}

func TestBadOptionsAreNotFaultsOfTheInput(t *testing.T) {
	for want, options := range map[string]minillc.Options{
		"did you mean gfx900":  {CPU: "gfx9000"},
		"is not supported":     {Triple: "x86_64"},
		"contraction mode":     {CPU: "gfx900", Conventions: minillc.Conventions{FPContract: "sometimes"}},
		"the feature +nothing": {CPU: "gfx900", Features: []string{"+nothing"}},
	} {
		_, err := minillc.Compile(t.Context(), "in.ll", []byte(square), options)
		if _, located := errors.AsType[*minillc.Error](err); located || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %#v, want %q", err, want)
		}
	}
	if _, err := minillc.Costs(t.Context(), "in.ll", nil, minillc.Options{CPU: "gfx900"}, 7); err == nil {
		t.Error("there is a seventh strategy")
	}
}

func TestWhatCannotBeCompiledHasNoCost(t *testing.T) {
	const text = "define i32 @f() {\n  %id = call i32 @llvm.amdgcn.workitem.id.x()\n  ret i32 %id\n}"
	costs, err := minillc.Costs(t.Context(), "in.ll", []byte(text), minillc.Options{CPU: "sm_80"}, minillc.ByTypes)
	want := minillc.Cost{Function: "f", Instruction: "%id = call i32 @llvm.amdgcn.workitem.id.x()", Invalid: true}
	if err != nil || len(costs) != 2 || costs[0] != want || costs[1].Invalid {
		t.Errorf("got %+v and %v", costs, err)
	}
}

// endsAfter is a context that is cancelled once it has been asked some number of times.
type endsAfter struct {
	context.Context
	left int
}

func (c *endsAfter) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellation(t *testing.T) {
	options, text := minillc.Options{CPU: "gfx900", Threads: 1}, forCPU("gfx900", read(t, "testdata/typed/loops.ll"))
	module := mustParse(t, text)
	for _, asked := range []int{0, 5} {
		_, compileErr := minillc.Compile(&endsAfter{t.Context(), asked}, "in.ll", []byte(text), options)
		_, moduleErr := minillc.CompileModule(&endsAfter{t.Context(), asked}, module, options)
		_, costsErr := minillc.Costs(&endsAfter{t.Context(), asked}, "in.ll", []byte(text), options, minillc.ByInstruction)
		for i, err := range []error{compileErr, moduleErr, costsErr} {
			if !errors.Is(err, context.Canceled) {
				t.Errorf("call %d, cancelled at check %d: got %v", i, asked, err)
			}
		}
	}
}

func TestCancellingALongPassReturnsAtOnce(t *testing.T) {
	const text = "define void @f(ptr %p) {\n%x = load i8192, ptr %p\n%y = mul i8192 %x, %x\nstore i8192 %y, ptr %p\nret void\n}"
	const delay = 30 * time.Millisecond
	ctx, cancel := context.WithTimeout(t.Context(), delay)
	defer cancel()
	start := time.Now()
	_, err := minillc.Compile(ctx, "in.ll", []byte(text), minillc.Options{CPU: "gfx900"})
	if late := time.Since(start) - delay; !errors.Is(err, context.DeadlineExceeded) || late > 100*time.Millisecond {
		t.Errorf("got %v, %v after the context ended", err, late)
	}
}

// An llir module has no positions, which must not make its instructions look like one.
func TestVolatileStoresKeepTheirOrderThroughLlir(t *testing.T) {
	const text = `define void @publish(i32 addrspace(1)* %box, i32 %value) {
  %flag = getelementptr inbounds i32, i32 addrspace(1)* %box, i32 16
  %next = getelementptr inbounds i32, i32 addrspace(1)* %box, i32 1
  store volatile i32 %value, i32 addrspace(1)* %box, align 8
  store volatile i32 1, i32 addrspace(1)* %flag, align 4
  store volatile i32 0, i32 addrspace(1)* %next, align 4
  ret void
}`
	for cpu, want := range map[string]string{
		"gfx900": `(?s)store_dword .*store_dword [^\n]*offset:64.*store_dword [^\n]*offset:4`,
		"sm_80":  `(?s)st\.volatile.*st\.volatile[^\n]*\+64\].*st\.volatile[^\n]*\+4\]`,
	} {
		result, err := minillc.CompileModule(t.Context(), mustParse(t, text), minillc.Options{CPU: cpu})
		if err != nil || !regexp.MustCompile(want).Match(result.Assembly) {
			t.Errorf("%s: got %v\n%s", cpu, err, result.Assembly)
		}
	}
}

// The module and the input slice are shared, so the race detector also sees that neither is written.
func TestConcurrentCalls(t *testing.T) {
	text, input := read(t, "testdata/typed/loops.ll"), []int32{3, 1, 4, 1, 5}
	var calls sync.WaitGroup
	for _, cpu := range processors {
		module, assemblies := mustParse(t, forCPU(cpu, text)), make(chan string, 3)
		for range cap(assemblies) {
			calls.Go(func() {
				result, err := minillc.CompileModule(t.Context(), module, minillc.Options{CPU: cpu, Threads: 2})
				assemblies <- string(result.Assembly)
				sums := make([]int32, len(input))
				_, runErr := minillc.Simulate(t.Context(), cpu, result.Assembly, minillc.Launch{Kernel: "prefix", Block: [3]int{len(input)}, Args: []any{input, sums}})
				_, costsErr := minillc.Costs(t.Context(), "in.ll", []byte(forCPU(cpu, text)), minillc.Options{CPU: cpu}, minillc.ByArguments)
				if err = errors.Join(err, runErr, costsErr); err != nil || !slices.Equal(sums, []int32{3, 4, 8, 9, 14}) {
					t.Errorf("%s: got %v and %v", cpu, sums, err)
				}
			})
		}
		calls.Go(func() {
			if first, second, third := <-assemblies, <-assemblies, <-assemblies; first != second || first != third {
				t.Errorf("%s: the outputs differ", cpu)
			}
		})
	}
	calls.Wait()
}

func TestErrorWithoutAColumnPrints(t *testing.T) {
	if got := (&minillc.Error{File: "f.ll", Line: 3, Message: "no"}).Error(); !strings.HasPrefix(got, "f.ll:3:1: error: no") {
		t.Errorf("got %q", got)
	}
}
