package hsa

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"minillc/asm"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/reader"
	"minillc/internal/core/mir"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
)

// The expected layouts, budgets and metadata are those of llc 22.

type fixture struct {
	*Program
	t *testing.T
}

func tryAnalyze(t *testing.T, chip string, version int, text string) (fixture, error) {
	t.Helper()
	m, err := reader.Read("in.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	if m.Flags == nil {
		m.Flags = map[string]int64{"amdhsa_code_object_version": int64(100 * version)}
	}
	p, err := Analyze(m, Target{row: gcn.FindChip(chip)}, readsOf)
	return fixture{p, t}, err
}

func analyze(t *testing.T, chip string, version int, text string) fixture {
	t.Helper()
	x, err := tryAnalyze(t, chip, version, text)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func (x fixture) global(name string) *ir.Global {
	return x.module.Globals[slices.IndexFunc(x.module.Globals, func(g *ir.Global) bool { return g.Name == name })]
}

func (x fixture) fn(name string) *Function { return x.Function(x.global(name).Func) }

// print gives the functions the usages in turn, and no code.
func (x fixture) print(usages ...Usage) (string, error) {
	code := make([]Code, len(x.Defined))
	for i, usage := range usages {
		code[i].Usage = usage
	}
	object, err := x.Object(code)
	var text []byte
	if err == nil {
		text = asm.WriteText(object)
	}
	return string(text), err
}

// wantLines checks that the output holds each stretch of words, whatever the spacing.
func (x fixture) wantLines(usages []Usage, stretches ...string) string {
	x.t.Helper()
	text, err := x.print(usages...)
	if err != nil {
		x.t.Fatal(err)
	}
	words := strings.Join(strings.Fields(text), " ") + " "
	for _, want := range stretches {
		if !strings.Contains(words, want+" ") {
			x.t.Errorf("no %q in\n%s", want, text)
		}
	}
	return text
}

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestCallGraph(t *testing.T) {
	x := analyze(t, "gfx900", 0, `
		declare void @unknown()
		declare void @promising() "amdgpu-no-queue-ptr" "amdgpu-no-flat-scratch-init"
		@alias = alias void (), ptr @even
		@table = addrspace(1) global ptr @taken
		define void @even() { call void @odd()  ret void }
		define void @odd() { call void @alias()  call i32 @llvm.amdgcn.workitem.id.y()  ret void }
		define void @taken() { call i64 @llvm.amdgcn.dispatch.id()  ret void }
		define void @outer() { call void @even()  call i32 @llvm.amdgcn.workgroup.id.z()  ret void }
		define void @open() { call void @unknown()  ret void }
		define void @narrow() { call void @promising() "amdgpu-no-dispatch-ptr"  ret void }
		define void @indirect(ptr %f) "amdgpu-no-dispatch-id" "amdgpu-no-queue-ptr" { call void %f()  ret void }
		define void @stack(i32 %n) {
			%a = alloca i8, i32 %n, addrspace(5)
			%p = addrspacecast ptr addrspace(5) %a to ptr
			ret void
		}`)
	all := MayNeed(nil)
	for name, want := range map[string]struct {
		inputs                                 Inputs
		calls, recursive, dynamic, flatScratch bool
	}{
		"even":     {inputs(ItemIDY), true, true, false, false},
		"outer":    {inputs(ItemIDY, GroupIDZ), true, false, false, false},
		"open":     {all, true, false, false, true},
		"narrow":   {all &^ inputs(QueuePtr, DispatchPtr), true, false, false, false},
		"indirect": {all &^ inputs(QueuePtr), true, false, false, true},
		"stack":    {0, false, false, true, true},
	} {
		f := x.fn(name)
		expect(t, name, fmt.Sprintf("{%v %v %v %v %v}", f.Inputs, f.HasCalls, f.Recursive, f.HasDynamicAlloca, f.FlatScratch), want)
	}
	for name, want := range map[string]Inputs{"outer": inputs(ItemIDY), "narrow": all &^ inputs(QueuePtr, DispatchPtr)} {
		expect(t, "call in "+name, x.CallInputs(x.fn(name).Blocks[0].Instrs[0]), want)
	}
}

func TestApertures(t *testing.T) {
	const text = `
		@l = addrspace(3) global i32 poison
		define void @f() { store i32 0, ptr addrspacecast (ptr addrspace(3) @l to ptr)  ret void }`
	expect(t, "gfx900", analyze(t, "gfx900", 5, text).fn("f").Inputs, 0)
	for version, want := range map[int]Field{4: {QueuePtr, 64}, 5: {ImplicitArgPtr, 196}} {
		x := analyze(t, "gfx700", version, text)
		expect(t, "inputs", x.fn("f").Inputs, inputs(want.Base))
		expect(t, "aperture", x.Aperture(target.SharedSpace), want)
	}
}

func TestKernelEntry(t *testing.T) {
	const text = `
		define amdgpu_kernel void @k(i8 %a, <8 x i1> %b, i24 %c, <3 x i32> %d, ptr addrspace(4) byref({i64, i8}) align 32 %e, i8 %f) {
			call i32 @llvm.amdgcn.workgroup.id.x()
			call i32 @llvm.amdgcn.workitem.id.z()
			ret void
		}`
	k := analyze(t, "gfx900", 0, text).fn("k").Entry
	expect(t, "arguments", k.Args, []Arg{{0, 1, 1}, {1, 1, 1}, {4, 4, 4}, {16, 16, 16}, {32, 16, 32}, {48, 1, 1}})
	expect(t, "segment", []uint64{k.HiddenOffset, k.SegmentSize, k.SegmentAlign}, []uint64{56, 312, 32})
	for chip, want := range map[string]string{
		"gfx900": "[s0 s4 s6 s7 v2]", "gfx1100": "[noreg s0 s15 noreg v0]", "gfx1101": "[noreg s0 s2 noreg v0]",
	} {
		r := analyze(t, chip, 0, text).fn("k").Entry.Regs
		expect(t, chip, []mir.Reg{r[ScratchDescriptor], r[KernargPtr], r[GroupIDX], r[ScratchWaveOffset], r[ItemIDZ]}, want)
	}
}

func TestBudgets(t *testing.T) {
	for _, test := range []struct {
		chip, attrs  string
		vgprs, sgprs int
	}{
		{"gfx700", ``, 64, 100},
		{"gfx900", ``, 64, 102},
		{"gfx1100", ``, 192, 106},
		{"gfx900", `"amdgpu-flat-work-group-size"="1,256"`, 256, 102},
		{"gfx900", `"amdgpu-waves-per-eu"="10"`, 24, 58},
		{"gfx700", `"amdgpu-waves-per-eu"="8,8"`, 32, 44},
		{"gfx1100", `"amdgpu-waves-per-eu"="16,16"`, 96, 106},
		{"gfx900", `"amdgpu-waves-per-eu"="11"`, 64, 102},
		{"gfx900", `"amdgpu-num-vgpr"="30" "amdgpu-num-sgpr"="40"`, 30, 34},
		{"gfx900", `"amdgpu-num-vgpr"="30" "amdgpu-num-sgpr"="14"`, 30, 26},
	} {
		f := analyze(t, test.chip, 0, "define amdgpu_kernel void @k() "+test.attrs+" { ret void }").fn("k")
		expect(t, test.chip+" "+test.attrs, []int{f.MaxVGPRs, f.MaxSGPRs}, []int{test.vgprs, test.sgprs})
	}
}

func TestDenormals(t *testing.T) {
	for attrs, want := range map[string][2]Denormals{
		``: {3, 3}, `"denormal-fp-math"="preserve-sign"`: {0, 0},
		`"denormal-fp-math-f32"="preserve-sign,ieee"`:                           {1, 3},
		`"denormal-fp-math"="ieee,preserve-sign" "denormal-fp-math-f32"="ieee"`: {3, 2},
	} {
		mode := analyze(t, "gfx900", 0, "define void @f() "+attrs+" { ret void }").fn("f").Mode
		expect(t, attrs, [2]Denormals{mode.Denormals32, mode.Denormals64}, want)
	}
}

// user defines a function that stores to the variables in uses, and calls the others.
func user(header string, uses ...string) string {
	text := "define " + header + "() {\n"
	for _, use := range uses {
		if strings.HasSuffix(use, "()") {
			text += "call void @" + use + "\n"
		} else {
			text += "store i8 0, ptr addrspace(3) @" + use + "\n"
		}
	}
	return text + "ret void }\n"
}

func TestLDS(t *testing.T) {
	x := analyze(t, "gfx900", 0, `
		@big = addrspace(3) global [40000 x i8] poison
		@other = addrspace(3) global [40000 x i8] poison
		@byte = addrspace(3) global i8 poison
		@word = addrspace(3) global i32 poison
		@second = alias i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @word, i32 1)
		@dynamic = external addrspace(3) global [0 x i32], align 16
		`+user("void @f", "big", "dynamic")+user("void @g", "other")+user("void @uncalled", "big", "other", "byte")+
		user("amdgpu_kernel void @k1", "byte", "second", "f()")+
		user("amdgpu_kernel void @k2", "g()", "other")+
		user("amdgpu_kernel void @k3", "byte", "dynamic")+
		user("amdgpu_kernel void @k4", "f()"))
	for _, test := range []struct {
		function, variable string
		want               uint32
	}{
		{"f", "big", 0}, {"k1", "second", 40001}, {"k1", "byte", 40004}, {"f", "dynamic", 40016},
		{"uncalled", "other", 40000}, {"k3", "byte", 0}, {"k3", "dynamic", 16},
	} {
		got, err := x.LDSAddress(x.fn(test.function), x.global(test.variable))
		expect(t, test.variable+" in "+test.function, fmt.Sprint(got, err), fmt.Sprint(test.want, nil))
	}
	for name, want := range map[string]uint32{"k1": 40016, "k2": 40000, "k3": 16, "k4": 40016} {
		expect(t, name, x.fn(name).Entry.LDSSize, want)
	}
}

func TestErrors(t *testing.T) {
	kernel := user("amdgpu_kernel void @k", "l")
	for want, text := range map[string]string{
		"2:27: error: kernel @k needs 65537 bytes of LDS": "@l = addrspace(3) global [65537 x i8] poison\n" + kernel,
		"1:1: error: the LDS variable @l cannot":          "@l = addrspace(3) global i8 1\n" + kernel,
		"2:1: error: an initialiser cannot hold":          "@l = addrspace(3) global i8 poison\n@p = global ptr addrspace(3) @l",
		"2:27: error: the symbol of @k is":                "@k.kd = global i8 0\n" + user("amdgpu_kernel void @k"),
		"1:1: error: section .rodata cannot hold @g":      `@g = global i8 0, section ".rodata"`,
		"1:1: error: the loader cannot":                   "@p = global i16 ptrtoint (ptr @p to i16)",
		"1:13: error: @f needs 131057 bytes of scratch":   user("void @f"),
	} {
		x, err := tryAnalyze(t, "gfx900", 0, text)
		if err == nil {
			_, err = x.print(slices.Repeat([]Usage{{FrameBytes: 131057}}, len(x.Defined))...)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestResourcesAreSummed(t *testing.T) {
	text := user("void @leaf") + user("void @middle", "leaf()") + user("amdgpu_kernel void @k", "leaf()", "middle()")
	usages := []Usage{{VGPRs: 50, FrameBytes: 16}, {SGPRs: 60, VCC: true, FrameBytes: 32}, {VGPRs: 3, SGPRs: 33, FrameBytes: 64, VGPRSpills: 2}}
	analyze(t, "gfx900", 6, text).wantLines(usages,
		"private_segment_fixed_size 112", "next_free_vgpr 50", "next_free_sgpr 60", "reserve_vcc 1", "uses_dynamic_stack 0",
		"wavefront_offset 1", ".sgpr_count: 64", ".vgpr_spill_count: 2", "; Occupancy: 4")
	recursive := user("void @f", "f()") + user("amdgpu_kernel void @k", "f()")
	analyze(t, "gfx1100", 5, recursive).wantLines(usages[:1], "fixed_size 16", "uses_dynamic_stack 1", "enable_private_segment 1")
	analyze(t, "gfx1100", 4, recursive).wantLines(usages[:1], "private_segment_fixed_size 16400")
}

func TestSymbolsAndData(t *testing.T) {
	analyze(t, "gfx900", 0, `
		$c = comdat any
		@s = private addrspace(4) constant [4 x i8] c"a\22\0A\00"
		@t = internal addrspace(4) constant {i16, ptr addrspace(4)} {i16 258, ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @s, i64 1)}
		@c = linkonce_odr hidden addrspace(1) global [5 x i8] [i8 1, i8 0, i8 0, i8 0, i8 2], comdat
		@z = protected addrspace(1) global [1000000000 x i8] zeroinitializer
		@common = common addrspace(1) global i64 0
		@one = addrspace(1) constant i8 1, section "mine"
		@two = addrspace(1) global i8 2, section "mine"
		@maybe = extern_weak addrspace(1) global i8
		@BB0_1 = private addrspace(1) global i8 0
		@second = alias void (), ptr @k
		define amdgpu_kernel void @k() { ret void }`).wantLines(nil,
		`.Ls: .asciz "a\"\n" .size .Ls, 4`,
		`.section .data.rel.ro,"aw",@progbits .p2align 3, 0x0 t: .byte 2, 1 .zero 6 .quad .Ls+1`,
		`.section .data.c,"awG",@progbits,c,comdat .hidden c .weak c .p2align 0, 0x0 c: .long 1 .byte 2`,
		`.section .bss,"aw",@nobits .protected z .globl z .p2align 4, 0x0 z: .zero 1000000000`,
		`.comm common,8,3`, `.section mine,"aw",@progbits .globl one`, `.weak maybe`, `".LBB0_1$":`,
		`.set second, k`, `.amdhsa_kernel second`, `.symbol: second.kd`)
}

type note struct {
	Kernels []struct {
		Name string `yaml:".name"`
		Args []struct {
			Name   string `yaml:".name"`
			Offset int    `yaml:".offset"`
			Kind   string `yaml:".value_kind"`
		} `yaml:".args"`
		Size int `yaml:".kernarg_segment_size"`
	} `yaml:"amdhsa.kernels"`
}

func (x fixture) note() (n note) {
	_, text, _ := strings.Cut(x.wantLines(nil), "\t.amdgpu_metadata\n")
	text, _, _ = strings.Cut(text, "\t.end_amdgpu_metadata\n")
	if err := yaml.Unmarshal([]byte(text), &n); err != nil {
		x.t.Fatal(err)
	}
	return n
}

func TestHiddenArguments(t *testing.T) {
	const counts = "8:block_count_x 12:block_count_y 16:block_count_z 20:group_size_x 22:group_size_y 24:group_size_z " +
		"26:remainder_x 28:remainder_y 30:remainder_z 48:global_offset_x 56:global_offset_y 64:global_offset_z 72:grid_dims "
	const some = `"amdgpu-no-hostcall-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-multigrid-sync-arg"`
	for _, test := range []struct {
		chip, attrs   string
		version, size int
		want          string
	}{
		{"gfx900", `"amdgpu-no-implicitarg-ptr"`, 6, 4, ""},
		{"gfx900", some, 4, 64, "8:global_offset_x 16:global_offset_y 24:global_offset_z 32:none 40:none 48:completion_action 56:none"},
		{"gfx900", some, 6, 264, counts + "120:completion_action 128:dynamic_lds_size 208:queue_ptr"},
		{"gfx700", some + `"amdgpu-no-queue-ptr"`, 5, 264, counts + "120:completion_action 128:dynamic_lds_size 200:private_base 204:shared_base"},
	} {
		k := analyze(t, test.chip, test.version, "define amdgpu_kernel void @k(ptr addrspace(3) %l) "+test.attrs+" { ret void }").note().Kernels[0]
		var got []string
		for _, arg := range k.Args[1:] {
			got = append(got, fmt.Sprintf("%d:%s", arg.Offset, strings.TrimPrefix(arg.Kind, "hidden_")))
		}
		expect(t, "hidden arguments", strings.Join(got, " "), test.want)
		expect(t, "segment size", k.Size, test.size)
		expect(t, "explicit argument", k.Args[0], "{l 0 dynamic_shared_pointer}")
	}
}

func TestNamesStayNames(t *testing.T) {
	x := analyze(t, "gfx900", 0, `
		@vcc = addrspace(1) global i8 0
		define amdgpu_kernel void @"a\22: ;\0A.end_amdgpu_metadata"(i8 %true, i8 %"é #") { ret void }`)
	k := x.note().Kernels[0]
	expect(t, "names", []string{k.Name, k.Args[0].Name, k.Args[1].Name}, []string{`a%22: ;%0a.end_amdgpu_metadata`, "true", "é #"})
	x.wantLines(nil, `.globl "a%22: ;%0a.end_amdgpu_metadata"`)
	expect(t, "a register's name", string(AppendSymbol(nil, x.global("vcc"))), `"vcc"`)
}

// readsOf stands in for the target's table of intrinsics.
func readsOf(fn *ir.Func) Reads {
	byName := map[string]Input{
		"amdgcn.workitem.id.y": ItemIDY, "amdgcn.workitem.id.z": ItemIDZ, "amdgcn.dispatch.id": DispatchID,
		"amdgcn.workgroup.id.x": GroupIDX, "amdgcn.workgroup.id.z": GroupIDZ,
	}
	return Reads{Inputs: inputs(byName[fn.Intrinsic])}
}
