package upgrade_test

import (
	"regexp"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/irtest"
)

func TestOldIntrinsics(t *testing.T) {
	step := regexp.MustCompile(`%r\.step`)
	for _, test := range [][2]string{
		{"%r = call i32 @llvm.ctlz.i32(i32 %a)", "%r = call i32 @llvm.ctlz(i32 %a, i1 false)"},
		{"%r = call i32 @llvm.objectsize.i32(ptr %p, i1 true)", "%r = call i32 @llvm.objectsize(ptr %p, i1 true, i1 false, i1 false)"},
		{"call void @llvm.memcpy.p0i8.p0i8.i32(i8* %p, i8* %p, i32 %a, i32 8, i1 true)", "call void @llvm.memcpy(ptr align 8 %p, ptr align 8 %p, i32 %a, i1 true)"},
		{"call void @llvm.memset.p0.i32(ptr %p, i8 1, i32 %a, i32 0, i1 false)", "call void @llvm.memset(ptr %p, i8 1, i32 %a, i1 false)"},
		{"%r = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %p, i32 2, <2 x i1> %m, <2 x i32> %v)", "%r = call <2 x i32> @llvm.masked.load(ptr align 2 %p, <2 x i1> %m, <2 x i32> %v)"},
		{"call void @llvm.masked.scatter.v2i32(<2 x i32> %v, <2 x ptr> %ps, i32 0, <2 x i1> %m)", "call void @llvm.masked.scatter(<2 x i32> %v, <2 x ptr> align 4 %ps, <2 x i1> %m)"},
		{"%r = call nsz float @llvm.experimental.vector.reduce.v2.fadd.f32.v2f32(float %x, <2 x float> %w)", "%r = call nsz float @llvm.vector.reduce.fadd(float %x, <2 x float> %w)"},
		{"%s = alloca i32\n%t = bitcast i32* %s to i8*\ncall void @llvm.lifetime.end.p0i8(i64 4, i8* %t)", "%s = alloca i32\n%t = bitcast ptr %s to ptr\ncall void @llvm.lifetime.end(ptr %s)"},
		{"call void @llvm.lifetime.start.p0(i64 4, ptr %p)", ""},
		{"%r = call i32 @llvm.flt.rounds()", "%r = call i32 @llvm.get.rounding()"},

		{"%r = call i32 @llvm.amdgcn.atomic.inc.i32.p1(ptr addrspace(1) %g, i32 %a, i32 0, i32 0, i1 false)", `%r = atomicrmw uinc_wrap ptr addrspace(1) %g, i32 %a syncscope("agent") seq_cst, !amdgpu.no.fine.grained.memory !{}`},
		{"%r = call float @llvm.amdgcn.ds.fmin.f32(ptr %p, float %x, i32 4, i32 0, i1 true)", `%r = atomicrmw volatile fmin ptr %p, float %x syncscope("agent") acquire, !noalias.addrspace !{i32 5, i32 6}, !amdgpu.no.fine.grained.memory !{}`},
		{"%r = call i32 @llvm.amdgcn.alignbit(i32 %a, i32 1, i32 2)", "%r = call i32 @llvm.fshr(i32 %a, i32 1, i32 2)"},

		{"%r = call float @llvm.nvvm.atomic.load.add.f32.p0f32(float* %p, float %x)", "%r = atomicrmw fadd ptr %p, float %x seq_cst"},
		{"%r = call i32 @llvm.nvvm.atomic.load.dec.32.p0(ptr %p, i32 %a)", "%r = atomicrmw udec_wrap ptr %p, i32 %a seq_cst"},
		{"%r = call i64 @llvm.nvvm.max.ull(i64 %b, i64 1)\n%s = freeze i64 %r", "%r = call i64 @llvm.umax(i64 %b, i64 1)\n%s = freeze i64 %r"},
		{"%r = call i16 @llvm.nvvm.min.s(i16 %h, i16 1)", "%r = call i16 @llvm.smin(i16 %h, i16 1)"},
		{"%r = call i32 @llvm.nvvm.abs.i(i32 %a)", "%r = call i32 @llvm.abs(i32 %a, i1 false)"},
		{"%r = call i32 @llvm.nvvm.clz.ll(i64 %b)", "%0 = call i64 @llvm.ctlz(i64 %b, i1 false)\n%r = trunc i64 %0 to i32"},
		{"%r = call i32 @llvm.nvvm.popc.i(i32 %a)", "%r = call i32 @llvm.ctpop(i32 %a)"},
		{"%r = call i64 @llvm.nvvm.rotate.right.b64(i64 %b, i32 %a)", "%0 = zext i32 %a to i64\n%r = call i64 @llvm.fshr(i64 %b, i64 %b, i64 %0)"},
		{"%r = call i64 @llvm.nvvm.swap.lo.hi.b64(i64 %b)", "%r = call i64 @llvm.fshl(i64 %b, i64 %b, i64 32)"},
		{"%r = call float @llvm.nvvm.h2f(i16 %h)", "%0 = bitcast i16 %h to half\n%r = fpext half %0 to float"},
		{"%r = call i64 @llvm.nvvm.bitcast.d2ll(double %d)", "%r = bitcast double %d to i64"},
		{"%r = call float @llvm.nvvm.ex2.approx.ftz.f(float %x)", "%r = call float @llvm.nvvm.ex2.approx.ftz(float %x)"},
		{"%r = call ptr @llvm.nvvm.ptr.global.to.gen.p0.p1(ptr addrspace(1) %g)", "%r = addrspacecast ptr addrspace(1) %g to ptr"},
		{"%r = call i32 @llvm.nvvm.ldg.global.i.i32.p0(ptr %p, i32 2)", "%0 = addrspacecast ptr %p to ptr addrspace(1)\n%r = load i32, ptr addrspace(1) %0, align 2, !invariant.load !{}"},
		{"call void @llvm.nvvm.barrier0()", "call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)"},
		{"call void @llvm.nvvm.barrier.sync.cnt(i32 1, i32 64)", "call void @llvm.nvvm.barrier.cta.sync.count(i32 1, i32 64)"},
		{"%r = call i32 @llvm.nvvm.barrier0.or(i32 %a)", "%0 = icmp ne i32 %a, 0\n%1 = call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 0, i1 %0)\n%r = zext i1 %1 to i32"},
		{"%r = call i16 @llvm.nvvm.abs.bf16(i16 %h)", "%0 = bitcast i16 %h to bfloat\n%1 = call bfloat @llvm.nvvm.fabs(bfloat %0)\n%r = bitcast bfloat %1 to i16"},
	} {
		irtest.SameText(t, step.ReplaceAllString(irtest.BodyAsRead(t, test[0]), "%"), test[1])
	}
}

func TestOneDeclarationForEachSignature(t *testing.T) {
	m := irtest.Read(t, irtest.Body(`
call float @llvm.fabs(float %x)
call double @llvm.fabs(double %d)
call float @llvm.fabs(float %x)
call void @llvm.nvvm.barrier0()`)+"declare void @llvm.nvvm.barrier0()")
	instrs := m.Globals[0].Func.Blocks[0].Instrs
	for i, want := range []int32{1, 2, 1, 3} {
		f := instrs[i].CalledFunc()
		if f.Index != want || m.Globals[want] != f.Global || f.Type != instrs[i].Elem || len(f.Params) != 1 || instrs[i].ID != int32(12+i) {
			t.Errorf("call %d has ID %d and goes to global %d, %s of type %s", i, instrs[i].ID, f.Index, f.Name, f.Type)
		}
	}
	if len(m.Globals) != 4 || m.Globals[1].Name == m.Globals[2].Name {
		t.Errorf("%d globals, among them %s and %s", len(m.Globals), m.Globals[1].Name, m.Globals[2].Name)
	}
}

func TestMalformedOldFormsAreRefused(t *testing.T) {
	irtest.Refused(t, irtest.Body("§call i32 @llvm.nvvm.ldg.global.i.i32.p0(ptr %p, i32 %a)"), "old form of llvm.nvvm.ldg.global.i")
	irtest.Refused(t, irtest.Body("§call void @llvm.memset(ptr %p, i8 0, i32 4, i32 3, i1 false)"), "llvm.memset cannot have type")
	irtest.Refused(t, irtest.Body("§call i32 (i32) @llvm.ctlz()"), "this call has 0 arguments")
}

func TestPromisesOfAtomics(t *testing.T) {
	const add, fadd = "atomicrmw add ptr %p, i32 1 monotonic", "atomicrmw fadd ptr %p, float 1.0 monotonic"
	const unsafe = `"amdgpu-unsafe-fp-atomics"="true"`
	for _, test := range []struct {
		attrs, instruction string
		want               ir.Flags
	}{
		{"", add + ", !noalias.addrspace !{i32 0, i32 2, i32 4, i32 7}", ir.NotPrivate},
		{"", add + ", !noalias.addrspace !{i32 4, i32 1}", ir.NotPrivate},
		{"", add + ", !noalias.addrspace !{i32 1, i32 5, i32 6, i32 10}", 0},
		{unsafe, fadd, ir.NoRemoteMemory | ir.NoFineGrainedMemory | ir.IgnoreDenormalMode},
		{unsafe, add, 0},
		{`"amdgpu-unsafe-fp-atomics"="false"`, fadd, 0},
		{"", "call float @llvm.amdgcn.flat.atomic.fadd(ptr %p, float 1.0)",
			ir.NotPrivate | ir.NoFineGrainedMemory | ir.IgnoreDenormalMode},
		{"", "call float @llvm.amdgcn.ds.fadd(ptr addrspace(3) null, float 1.0, i32 0, i32 0, i1 false)", 0},
	} {
		m := irtest.Read(t, "define void @f(ptr %p) "+test.attrs+" {\n"+test.instruction+"\nret void\n}")
		if got := m.Globals[0].Func.Blocks[0].Instrs[0].Flags; got != test.want {
			t.Errorf("%s %s has flags %#x, want %#x", test.attrs, test.instruction, uint32(got), uint32(test.want))
		}
	}
}
