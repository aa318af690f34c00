package interp

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/reader"
)

var (
	amdgpu = Target{AMDGPU: true, WaveSize: 64}
	nvptx  = Target{WaveSize: 32, SM: 80}
)

const (
	quietNaN32 = "0x7fc00000..0x7fffffff or 0xffc00000..0xffffffff"
	any32      = "0x0 with any bits under 0xffffffff"
	// justAboveOne is the float 1+2^-12, whose square is not a float.
	justAboveOne = "0x3FF0010000000000"
)

func load(t *testing.T, target Target, text string) (*Machine, *ir.Func) {
	t.Helper()
	module, err := reader.Read("test.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	for _, g := range module.Globals {
		if g.Name == "f" {
			return New(module, target, func(*ir.Global) (uint64, bool) { return 0, false }), g.Func
		}
	}
	t.Fatal("there is no @f")
	return nil, nil
}

func runThreads(m *Machine, f *ir.Func, threads uint32, args ...Value) Outcome {
	job := Job{Func: f, Grid: [3]uint32{1, 1, 1}, Block: [3]uint32{threads, 1, 1}, Steps: 1000}
	for range threads {
		job.Args = append(job.Args, append([]Value{}, args...))
	}
	return m.Run(job)
}

// example is a function of no arguments that returns %r. Its instructions are separated by " | ".
type example struct{ result, body, want string }

// check compares the results of all threads, or the reason that the first one stops.
func (e example) check(t *testing.T, target Target, threads uint32, prelude, attributes string) {
	t.Helper()
	m, f := load(t, target, fmt.Sprintf("%s\ndefine %s @f() %s {\n%s\nret %[2]s %%r\n}", prelude, e.result, attributes, strings.ReplaceAll(e.body, " | ", "\n")))
	outcome := runThreads(m, f, threads)
	got := strings.Trim(fmt.Sprint(outcome.Results), "[]")
	if outcome.Stops != nil {
		got = outcome.Stops[0].Reason
	}
	if got = strings.ReplaceAll(got, "] [", ", "); got != e.want {
		t.Errorf("%s\ngot  %s\nwant %s", e.body, got, e.want)
	}
}

func TestIntegers(t *testing.T) {
	for _, e := range []example{
		{"i8", "%r = add i8 200, 100", "0x2c"},
		{"i8", "%r = add nuw i8 200, 100", "poison"},
		{"i8", "%r = add nsw i8 200, 100", "0x2c"},
		{"i8", "%r = shl nsw i8 64, 1", "poison"},
		{"i8", "%r = ashr i8 -7, 1", "0xfc"},
		{"i8", "%r = ashr exact i8 -7, 1", "poison"},
		{"i8", "%r = srem i8 -7, 2", "0xff"},
		{"<2 x i8>", "%r = lshr <2 x i8> <i8 4, i8 4>, <i8 1, i8 8>", "0x2 poison"},
		{"i8", "%r = sdiv i8 -128, -1", "signed division overflows"},
		{"i8", "%r = udiv i8 1, undef", "division by zero, poison or undef"},
		{"i128", "%r = sdiv i128 -18446744073709551616, 3", "0xffffffffffffffffaaaaaaaaaaaaaaab"},
		{"i65", "%r = sext i3 -2 to i65", "0x1fffffffffffffffe"},
		{"i8", "%a = and i8 undef, 15 | %r = or i8 %a, 48", "0x30 with any bits under 0xf"},
		{"i32", "%a = shl i32 undef, 16 | %b = or i32 %a, 5 | %r = and i32 %b, 255", "0x5"},
		{"i32", "%r = freeze i32 poison", any32},
		{"i32", "%r = select i1 true, i32 1, i32 poison", "0x1"},
		{"i32", "%r = select i1 undef, i32 1, i32 9", "0x1 or 0x9"},
		{"i1", "%r = icmp samesign ult i8 1, -1", "poison"},
		{"i24", "%r = call i24 @llvm.fshl.i24(i24 1, i24 -1, i24 28)", "0x1f"},
		{"i48", "%r = call i48 @llvm.bswap.i48(i48 258)", "0x20100000000"},
		{"i32", "%r = call i32 @llvm.ctlz.i32(i32 0, i1 true)", "poison"},
		{"i8", "%r = call i8 @llvm.ssub.sat.i8(i8 -100, i8 100)", "0x80"},
		{"{ i8, i1 }", "%r = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 16, i8 8)", "0x80 0x1"},
		{"i4", "%r = call i4 @llvm.smul.fix.i4(i4 3, i4 -3, i32 1)", "0xb..0xc"},
		{"i8", "%r = bitcast <8 x i1> <i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 1> to i8", "0x85"},
		{"<2 x i16>", "%r = bitcast <4 x i8> <i8 1, i8 2, i8 poison, i8 4> to <2 x i16>", "0x201 poison"},
		{"i8", "%r = extractelement <2 x i8> zeroinitializer, i32 2", "poison"},
		{"i8", "%r = call i8 @llvm.vector.reduce.smin.v3i8(<3 x i8> <i8 1, i8 -2, i8 3>)", "0xfe"},
		{"i32", "br i1 poison, label %a, label %a | a: | %r = add i32 0, 0", "a branch condition is poison"},
		{"i32", "br i1 undef, label %a, label %a | a: | %r = add i32 0, 0", "a branch condition is undef or not exact"},
		{"i32", "br label %a | a: | %r = add i32 0, 0 | br label %a | b:", "the step limit"},
		{"i32", "e: | br label %a | a: | %x = phi i32 [1, %e], [%r, %a] | %r = phi i32 [2, %e], [%x, %a] | " +
			"%c = icmp eq i32 %x, 1 | br i1 %c, label %a, label %b | b:", "0x1"},
	} {
		e.check(t, amdgpu, 1, "", "")
	}
}

func TestFloats(t *testing.T) {
	square := "%p = fmul FLAGS float " + justAboveOne + ", " + justAboveOne + " | %n = fneg float %p | %r = fadd FLAGS float %n, 1.0"
	for _, e := range []example{
		{"float", strings.ReplaceAll(square, "FLAGS", ""), "0xba000000"},
		{"float", strings.ReplaceAll(square, "FLAGS", "contract"), "0xba000000 or 0xba000400"},
		{"float", "%r = call float @llvm.fmuladd.f32(float " + justAboveOne + ", float " + justAboveOne + ", float -1.0)", "0x3a000000 or 0x3a000400"},
		{"float", "%r = fdiv float 1.0, 3.0", "0x3eaaaaab"},
		{"float", "%r = fdiv float 1.0, 3.0, !fpmath !{float 2.5}", "0x3eaaaaa8..0x3eaaaaae"},
		{"float", "%r = fdiv float 0.0, 0.0", quietNaN32},
		{"float", "%r = fdiv nnan float 0.0, 0.0", "poison"},
		{"float", "%r = fsub nsz float 1.0, 1.0", "0x0 or 0x80000000"},
		{"float", "%r = frem float 1.0e10, 3.0", "0x3f800000"},
		{"float", "%r = call float @llvm.minnum.f32(float 0.0, float -0.0)", "0x0 or 0x80000000"},
		{"float", "%r = call float @llvm.minimum.f32(float 0.0, float -0.0)", "0x80000000"},
		{"float", "%r = call float @llvm.maxnum.f32(float 0x7FF8000000000000, float 2.0)", "0x40000000"},
		{"float", "%r = call float @llvm.exp.f32(float 1.0)", "0x402df851..0x402df857"},
		{"float", "%r = call float @llvm.exp.f32(float 0xFFF0000000000000)", "0x0"},
		{"half", "%r = call half @llvm.round.f16(half -2.5)", "0xc200"},
		{"bfloat", "%r = fptrunc double 0x3FF0100000000001 to bfloat", "0x3f81"},
		{"float", "%r = uitofp i128 1267650675786093127411026624513 to float", "0x71800001"},
		{"i8", "%r = fptosi float 128.0 to i8", "poison"},
		{"i8", "%r = call i8 @llvm.fptosi.sat.i8.f32(float 128.0)", "0x7f"},
		{"i1", "%a = call float @llvm.exp.f32(float 1.0) | %r = fcmp olt float %a, 3.0", "0x1"},
		{"i1", "%a = fdiv float 0.0, 0.0 | %r = fcmp ueq float %a, 3.0", "0x1"},
		{"{ float, i32 }", "%r = call { float, i32 } @llvm.frexp.f32.i32(float 12.0)", "0x3f400000 0x4"},
		{"float", "%r = fmul float 0x3810000000000000, 0.5", "0x400000"},
	} {
		e.check(t, amdgpu, 1, "", "")
	}
	example{"float", "%r = fmul float 0x3810000000000000, 0.5", "0x0 or 0x400000"}.check(t, amdgpu, 1, "", `"denormal-fp-math-f32"="preserve-sign"`)
}

func TestMemory(t *testing.T) {
	const (
		prelude = "@table = constant { i8, [2 x i16], ptr } { i8 1, [2 x i16] [i16 2, i16 3], ptr @table }"
		word    = "%p = alloca i32 | "
	)
	for _, e := range []example{
		{"i16", "%p = load ptr, ptr getelementptr (i8, ptr @table, i32 8) | %q = getelementptr i16, ptr %p, i32 2 | %r = load i16, ptr %q", "0x3"},
		{"i32", word + "store i8 7, ptr %p | %r = load i32, ptr %p", "0x7 with any bits under 0xffffff00"},
		{"<2 x i16>", word + "store i32 9, ptr %p | store i8 poison, ptr %p | %r = load <2 x i16>, ptr %p", "poison 0x0"},
		{"i1", word + "store i8 3, ptr %p | %r = load i1, ptr %p", "poison"},
		{"i64", word + "%r = load i64, ptr %p, align 4", "an access out of bounds"},
		{"i16", word + "%q = getelementptr i8, ptr %p, i32 1 | %r = load i16, ptr %q", "a misaligned access"},
		{"ptr", word + "%r = getelementptr inbounds i8, ptr %p, i32 5", "poison"},
		{"i8", "store i8 0, ptr @table | %r = load i8, ptr @table", "a store to constant memory"},
		{"i1", word + "%q = alloca i32 | %r = icmp eq ptr %p, %q", "0x0"},
		{"i64", word + "%r = ptrtoint ptr %p to i64", "0x0 with any bits under 0xfffffffffffffffc"},
		{"i32", word + "call void @llvm.memset.p0.i32(ptr %p, i8 1, i32 4, i1 false) | %o = atomicrmw uinc_wrap ptr %p, i32 -1 seq_cst | %r = load i32, ptr %p", "0x1010102"},
		{"{ i32, i1 }", word + "store i32 4, ptr %p | %r = cmpxchg ptr %p, i32 5, i32 6 seq_cst seq_cst", "0x4 0x0"},
		{"<2 x i32>", word + "store i32 4, ptr %p | %r = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr align 4 %p, <2 x i1> <i1 1, i1 0>, <2 x i32> splat (i32 8))", "0x4 0x8"},
	} {
		e.check(t, nvptx, 1, prelude, "")
	}
	example{"ptr addrspace(3)", "%r = addrspacecast ptr null to ptr addrspace(3)", "0xffffffff"}.check(t, amdgpu, 1, "", "")
}

func TestThreads(t *testing.T) {
	const (
		prelude = "@s = addrspace(3) global [4 x i32] poison"
		id      = "%i = call i32 @llvm.amdgcn.workitem.id.x() | "
		barrier = " | call void @llvm.amdgcn.s.barrier() | "
		own     = id + "%p = getelementptr i32, ptr addrspace(3) @s, i32 %i | store i32 %i, ptr addrspace(3) %p"
		other   = "%j = xor i32 %i, 1 | %q = getelementptr i32, ptr addrspace(3) @s, i32 %j | %r = load i32, ptr addrspace(3) %q"
		zero    = id + "store i32 0, ptr addrspace(3) @s" + barrier
		first   = "%r = load i32, ptr addrspace(3) @s"
	)
	for _, e := range []example{
		{"i32", own + barrier + other, "0x1, 0x0"},
		{"i32", own + " | " + other, any32 + ", " + any32},
		{"i32", zero + first, "0x0, 0x0"},
		{"i32", zero + first + " | %p = getelementptr i8, ptr addrspace(3) @s, i32 %i | store i8 1, ptr addrspace(3) %p",
			"0x0 with any bits under 0xff00, 0x0 with any bits under 0xffff"},
		{"i32", id + "store i32 %i, ptr addrspace(3) @s" + barrier + first, "0x0 with any bits under 0x1, 0x0 with any bits under 0x1"},
		{"i32", zero + "%o = atomicrmw add ptr addrspace(3) @s, i32 3 monotonic" + barrier + first, "0x6, 0x6"},
		{"i32", zero + "%r = atomicrmw add ptr addrspace(3) @s, i32 3 monotonic", any32 + ", " + any32},
		{"i64", id + "%c = icmp eq i32 %i, 1 | %r = call i64 @llvm.amdgcn.ballot.i64(i1 %c)", "0x2, 0x2"},
		{"i32", "e: | " + id + "%c = icmp eq i32 %i, 1 | br i1 %c, label %a, label %b | a: | %x = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %i) | " +
			"br label %b | b: | %r = phi i32 [7, %e], [%x, %a]", "0x7, 0x1"},
		{"i32", id + "%c = icmp eq i32 %i, 1 | br i1 %c, label %a, label %b | a:" + barrier + "br label %b | b: | " + first,
			"threads diverge around a barrier or a lane operation"},
	} {
		e.check(t, amdgpu, 2, prelude, "")
	}
}

func TestNVVM(t *testing.T) {
	const prelude = "@arch = constant [12 x i8] c\"__CUDA_ARCH\\00\"\ndeclare i32 @__nvvm_reflect(ptr)"
	for _, e := range []example{
		{"i32", "%r = call i32 @__nvvm_reflect(ptr @arch)", "0x320, 0x320"},
		{"float", "%r = call float @llvm.nvvm.div.rz.f(float 1.0, float 3.0)", "0x3eaaaaaa, 0x3eaaaaaa"},
		{"i1", "%d = call double @llvm.nvvm.rcp.approx.ftz.d(double 0x7FF0000000000001) | %r = fcmp ord double %d, %d", "0x1, 0x1"},
		{"i32", "%r = call i32 @llvm.nvvm.d2i.rm(double -0.5)", "0xffffffff, 0xffffffff"},
		{"i32", "%r = call i32 @llvm.nvvm.prmt(i32 128, i32 2, i32 33024)", "0xff008080, 0xff008080"},
		{"i32", "%i = call i32 @llvm.nvvm.read.ptx.sreg.laneid() | %r = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 3, i32 %i, i32 1, i32 31)", "0x1, 0x0"},
	} {
		e.check(t, nvptx, 2, prelude, "")
	}
}

// TestSetsHoldTheirMembers checks that an operation on sets of operands allows whatever it allows for their members.
func TestSetsHoldTheirMembers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	operations := []string{
		"fadd half %a, %b", "fmul half %a, %b", "fdiv half %a, %b", "frem half %a, %b", "fcmp ole half %a, %b", "fptosi half %a to i16",
		"call half @llvm.fma.f16(half %a, half %b, half %a)", "call half @llvm.minnum.f16(half %a, half %b)", "call half @llvm.floor.f16(half %a)",
		"call half @llvm.copysign.f16(half %a, half %b)", "call half @llvm.log.f16(half %a)", "call half @llvm.sin.f16(half %a)",
		"add i16 %x, %y", "mul i16 %x, %y", "and i16 %x, %y", "or i16 %x, %y", "ashr i16 %x, 3", "icmp slt i16 %x, %y", "icmp eq i16 %x, %y",
		"trunc i16 %x to i5", "sitofp i16 %x to half", "call i16 @llvm.smax.i16(i16 %x, i16 %y)",
	}
	for _, operation := range operations {
		var result string
		switch words := strings.Fields(operation); {
		case strings.HasSuffix(words[0], "cmp"):
			result = "i1"
		case words[len(words)-2] == "to":
			result = words[len(words)-1]
		default:
			result = words[1]
		}
		m, f := load(t, amdgpu, fmt.Sprintf("define %s @f(i16 %%x, i16 %%y) {\n%%a = bitcast i16 %%x to half\n%%b = bitcast i16 %%y to half\n%%r = %s\nret %[1]s %%r\n}", result, operation))
		for range 500 {
			var sets, members [2]Scalar
			for i := range sets {
				member := (random.Uint64N(64)<<10 + random.Uint64N(1<<random.IntN(11))) & 0xffff
				reach := uint64(1) << random.IntN(12)
				members[i] = Exact(member)
				sets[i] = fromSpans([]span{{member - min(member, random.Uint64N(reach)), min(member+random.Uint64N(reach), 0xffff)}})
			}
			all, one := runThreads(m, f, 1, sets[:1], sets[1:]).Results[0][0], runThreads(m, f, 1, members[:1], members[1:]).Results[0][0]
			for _, p := range one.appendSpans(nil) {
				if one.poison && !all.poison || !all.mayBe(p.low) || !all.mayBe(p.high) {
					t.Fatalf("%s gives %v for %v, but %v for %v", operation, one, members, all, sets)
				}
			}
		}
	}
}
