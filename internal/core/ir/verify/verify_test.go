package verify_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"minillc/internal/core/ir/irtest"
	"minillc/internal/core/ir/reader"
)

func TestInvalidInstructions(t *testing.T) {
	for _, test := range [][2]string{
		{"§add float %x, %x", "add needs integer operands"},
		{"§fmul i32 %a, %a", "fmul needs floating-point operands"},
		{"§icmp eq float %x, %x", "icmp needs integers or pointers"},
		{"§select i32 %a, i32 1, i32 2", "as its condition"},
		{"§select <2 x i1> %m, [2 x i8] undef, [2 x i8] undef", "as its condition"},
		{"§select i1 %c, i32 1, i64 2", "the third operand has type 'i64'"},
		{"§select nnan i1 %c, i32 1, i32 2", "fast-math flags need"},
		{"§trunc i32 %a to i64", "trunc cannot convert 'i32' to 'i64'"},
		{"§zext <2 x i32> %v to i128", "zext cannot convert"},
		{"§fpext half 1.0 to bfloat", "fpext cannot convert"},
		{"§bitcast ptr %p to i64", "bitcast cannot convert"},
		{"§bitcast ptr %p to ptr addrspace(1)", "bitcast cannot convert"},
		{"§addrspacecast ptr %p to ptr", "addrspacecast cannot convert"},
		{"§freeze i64 ptrtoint (i32 1 to i64)", "ptrtoint cannot convert"},
		{"§insertelement <2 x i32> %v, i64 1, i32 0", "the inserted element"},
		{"§extractelement <2 x i32> %v, float %x", "an integer index"},
		{"§shufflevector <2 x i32> %v, <2 x i32> %v, <1 x i32> <i32 4>", "mask element 4"},
		{"§insertvalue { i8 } undef, i8 0, 1", "no member"},
		{"§getelementptr { i8 }, ptr %p, i32 0, i32 %a", "must be an i32 constant below 1"},
		{"§getelementptr i8, ptr %p, i32 0, i32 0", "cannot index into 'i8'"},
		{"§getelementptr i8, <2 x ptr> %ps, <3 x i32> undef", "one length"},
		{"§load i32, i32 %a", "load needs a pointer"},
		{"§load atomic i32, ptr %p release, align 4", "load cannot be release"},
		{"§store atomic i24 0, ptr %p release, align 4", "a power of two of bytes"},
		{"§atomicrmw fadd ptr %p, i32 1 monotonic", "atomicrmw fadd cannot work on 'i32'"},
		{"§cmpxchg ptr %p, i32 1, i32 2 seq_cst release", "release on failure"},
		{"§fence monotonic", "fence cannot be monotonic"},
		{"§ret i32 1", "the returned value"},
		{"§br i32 %a, label %n, label %n\nn:", "the condition"},
		{"§br label %entry", "the entry block"},
		{"§switch i8 0, label %n [ i8 -1, label %n i8 255, label %n ]\nn:", "two cases"},
		{"§call void (i32) %p(i64 1)", "an argument has type 'i64'"},
		{"§call void %p(i32 byval(i8) 1)", "need a pointer"},
		{`§call i32 asm "", "=r,r"()`, "constraints"},
		{"§call float @llvm.fma.f32(float %x, float %x)", "its signature is F(F, F, F)"},
		{"§call { i32, i8 } @llvm.uadd.with.overflow(i32 1, i32 1)", "cannot have type"},
		{"§call i1 @llvm.is.fpclass(<2 x float> %w, i32 1)", "cannot have type"},
		{"§call i32 @llvm.ctlz(i32 %a, i1 %c)", "argument 2 of llvm.ctlz must be a constant"},
		{"§call i8 @llvm.bswap(i8 1)", "an even number of bytes"},
		{"§call <2 x i32> @llvm.vector.extract(<2 x i32> %v, i64 2)", "inside the vector"},
		{"§store ptr @llvm.trap, ptr %p", "can only be called"},
		{"§load <vscale x 2 x i32>, ptr %p", "type '<vscale x 2 x i32>' is not supported"},
		{"§store [1000000000 x {}] zeroinitializer, ptr %p", "more than 65536 scalars"},
		{"§alloca [4294967296 x [4294967296 x i8]]", "more than 2^48 bytes"},

		{"§%r = add i32 %r, 1", "does not dominate"},
		{"§%r = add i32 %s, 1\n%s = add i32 1, 1", "does not dominate"},
		{"br label %n\nn:\nfreeze i8 0\n§phi i8 [ 0, %entry ]", "must come before"},
		{"br label %n\nn:\n§phi i8 [ 0, %entry ], [ 0, %n ]", "'%n' is not a predecessor"},
		{"br i1 %c, label %n, label %n\nn:\n§phi i8 [ 0, %entry ]", "lacks an entry"},
		{"br i1 %c, label %n, label %n\nn:\n§phi i8 [ 0, %entry ], [ 1, %entry ]", "different values"},
		{"br label %n\nn:\n§%r = phi i8 [ %r, %entry ]", "does not dominate"},
	} {
		irtest.Refused(t, irtest.Body(test[0]), test[1])
	}
}

func TestInvalidGlobals(t *testing.T) {
	var doubling, deep strings.Builder
	for i := range 300 {
		fmt.Fprintf(&doubling, "%%t%d = type { %%t%d, %%t%[2]d }\n", i+1, i)
		fmt.Fprintf(&deep, "%%t%d = type { %%t%d }\n", i+1, i)
	}
	for _, test := range [][2]string{
		{"%a = type { %b }\n%b = type { [1 x %a] }\n§@g = external global %a", "type '%a' contains itself"},
		{"%a = type { %a }\ndeclare void §@f(%a)", "contains itself"},
		{"%a = type opaque\n§@g = global %a undef", "opaque type '%a' has no size"},
		{"%t0 = type {}\n" + doubling.String() + "§@g = global %t64 undef", "fields in all"},
		{"%t0 = type {}\n" + deep.String() + "@f = global %t200 undef\n§@g = global %t300 undef", "nesting deeper"},
		{"§@a = alias i8, ptr @b\n@b = alias i8, ptr @a", "leads back to itself"},
		{"@g = external global i8\n§@a = alias i8, ptr @g", "not defined"},
		{"declare internal void §@f()", "cannot have internal linkage"},
		{"define amdgpu_kernel i32 §@k() {\nret i32 0\n}", "must return void"},
		{"define i32 @f() {\n§ret void\n}", "must return a value"},
	} {
		irtest.Refused(t, test[0], test[1])
	}
}

// A use is valid just if its block cannot be reached without passing the definition.
func TestDominanceAgainstItsDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		n := 3 + random.IntN(10)
		targets := make([][2]int, n)
		for i := range targets {
			targets[i] = [2]int{min(i+1, n-1), 1 + random.IntN(n-1)}
			if random.IntN(3) == 0 {
				targets[i][0] = 1 + random.IntN(n-1)
			}
		}
		definition := random.IntN(n)
		use := (definition + 1 + random.IntN(n-1)) % n
		reached := map[int]bool{definition: true}
		var visit func(int)
		visit = func(b int) {
			if !reached[b] {
				reached[b] = true
				visit(targets[b][0])
				visit(targets[b][1])
			}
		}
		visit(0)
		text := []byte("define void @f(i1 %c) {\n")
		for i, to := range targets {
			line := map[int]string{definition: "%v = freeze i8 0", use: "freeze i8 %v"}[i]
			text = fmt.Appendf(text, "b%d: %s\nbr i1 %%c, label %%b%d, label %%b%d\n", i, line, to[0], to[1])
		}
		if _, err := reader.Read("in.ll", string(text)+"}"); (err != nil) != reached[use] {
			t.Fatalf("%s\ngave %v", text, err)
		}
	}
}

// Each block of the ladder may leave or go back to the top, which makes simple dominator algorithms quadratic.
func TestLongLadder(t *testing.T) {
	const blocks = 50000
	var ladder strings.Builder
	ladder.WriteString("br label %b0\n")
	for i := range blocks {
		fmt.Fprintf(&ladder, "b%d: %%v%[1]d = freeze i8 0\nswitch i32 %%a, label %%b%d [ i32 0, label %%b0 i32 1, label %%b%d ]\n", i, i+1, blocks)
	}
	fmt.Fprintf(&ladder, "b%d:\n", blocks)
	irtest.Refused(t, irtest.Body(ladder.String()+"freeze i8 %v0\n§freeze i8 %v1"), "'%v1' does not dominate")
}
