package reader_test

import (
	"fmt"
	"maps"
	"math/big"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/irtest"
	"minillc/internal/core/ir/printer"
)

func TestConstantBits(t *testing.T) {
	for text, want := range map[string]string{
		"i1 true": "1", "i1 -1": "1", "i8 -128": "80", "i8 257": "1", "i32 u0xFFFF": "ffff", "i16 s0x80": "ff80",
		"i64 9223372036854775808": "8000000000000000", "i64 18446744073709551615": "ffffffffffffffff",
		"i64 -9223372036854775809": "7fffffffffffffff", "i65 -1": "1ffffffffffffffff", "i128 5": "5",
		"i128 zeroinitializer": "0", "float zeroinitializer": "0",
		"float 1.0": "3f800000", "float -0.0": "80000000", "float +1.25e+1": "41480000", "float 5.e-1": "3f000000",
		"float 0x36A0000000000000": "1", "float 0x7FF0000020000000": "7f800001", "float 0xFFF0000000000000": "ff800000",
		"half 65504.0": "7bff", "half 0x3E70000000000000": "1", "half 0xH7C01": "7c01", "bfloat -2.0": "c000",
		"double 0.1": "3fb999999999999a", "double 0x1": "1",
		"fp128 0xL00000000000000013FFF000000000000": "3fff0000000000000000000000000001",
	} {
		v := irtest.Read(t, "@g = global "+text).Globals[0].Init
		bits := new(big.Int).SetUint64(v.Bits)
		if v.Type.Bits > 64 {
			bits = v.More.Big
		}
		if got := bits.Text(16); got != want || v.Op != ir.ConstInt && v.Op != ir.ConstFloat {
			t.Errorf("%s is the %s %s, want %s", text, v.Op, got, want)
		}
	}
}

func TestOtherSpellings(t *testing.T) {
	for _, test := range [][2]string{
		{"%r = load i32*, i32* addrspace(1)* %g", "%r = load ptr, ptr addrspace(1) %g"},
		{"call void bitcast (void (i8)* @f to void ()*)()", "call void @f()"},
		{"call void %p({ i8 }* byval %p)", "call void %p(ptr byval({ i8 }) %p)"},
		{"call cc 8 void %p(ptr captures(none) initializes((0, 4)) align(8) new_attribute %p) cold", "call fastcc void %p(ptr align 8 %p) cold"},
		{"%r = notail call nofpclass(nan ninf) float %p()", "%r = call nofpclass(7) float %p()"},
		{"add i32 %a, 1\n%5 = add i32 %0, 1\nadd i32 %5, 1", "%0 = add i32 %a, 1\n%5 = add i32 %0, 1\n%6 = add i32 %5, 1"},
		{"%4000000000 = add i32 1, 1\n%r = freeze i32 %4000000000", "%4000000000 = add i32 1, 1\n%r = freeze i32 %4000000000"},
		{"%r = ptrtoaddr ptr %p to i64 /* both\nlines */", "%r = ptrtoint ptr %p to i64"},
		{"%r = shufflevector <2x i32> %v, <2 x i32> undef, <1 x i32> zeroinitializer", "%r = shufflevector <2 x i32> %v, <2 x i32> undef, <1 x i32> <i32 0>"},
		{"%r = load i32, ptr %p, !range !{i32 0, i32 2, i32 4, i32 6}, !tbaa !{!\"})\"}", "%r = load i32, ptr %p"},
		{"#dbg_value(i32 %a, !{}, !DIExpression(DW_OP_deref), !{})\ncall void @llvm.dbg.value(metadata i32 %a, metadata !{})", ""},
		{"%t = call token @llvm.experimental.convergence.entry()\ncall void %p() [ \"convergencectrl\"(token %t) ]", "call void %p()"},
		{"call void @llvm.assume(i1 true) [ \"align\"(ptr %p, i64 4) ]", "call void @llvm.assume(i1 true)"},
		{"%r = freeze i1 icmp eq (ptr getelementptr inrange(0, 8) (i8, ptr @f, i32 1), ptr null)", "%r = freeze i1 icmp eq (ptr getelementptr (i8, ptr @f, i32 1), ptr null)"},
	} {
		irtest.SameText(t, irtest.BodyAsRead(t, test[0]), test[1])
	}
}

func TestModuleLevel(t *testing.T) {
	m := irtest.Read(t, `
target datalayout = "A5-G1"
%word = type i32
$f = comdat any
@1 = global ptr addrspace("G") @0, !dbg !3
@0 = addrspace(1) global %word 1, code_model "small", no_sanitize_address #0
@__unnamed_2 = global %later zeroinitializer
define void @f(ptr %p) local_unnamed_addr #0 "extra" #1 comdat !dbg !3 !reqd_work_group_size !2 {
  %r = load i32, ptr %p, !range !1
  ret void
  uselistorder ptr %p, { 1, 0 }
}
declare !dbg !3 void @"\01raw"()
%later = type { i8 }
attributes #0 = { nounwind memory(argmem: read) "target-cpu"="gfx900" alignstack=8 }
attributes #1 = { "empty" }
!nvvm.annotations = !{!0}
!0 = !{ptr @f, !"kernel", i32 1, !"align", i32 65552, !"grid_constant", !{i32 1}}
!1 = !{i32 -1, i32 8}
!2 = !{i32 4, i32 2, i32 1}
!3 = distinct !DISubprogram(name: "operator()", flags: DIFlagA | DIFlagB, unit: !3)
^0 = module: (path: "a.o", hash: (0, 0, 0, 0, 0))
`)
	var names []string
	for _, g := range m.Globals {
		names = append(names, g.Name)
	}
	irtest.SameText(t, strings.Join(names, " "), "__unnamed_1 __unnamed_3 __unnamed_2 f raw")
	f := m.Globals[3].Func
	want := ir.Attrs{"nounwind": "", "memory": "argmem: read", "target-cpu": "gfx900", "alignstack": "8", "extra": "", "empty": ""}
	if !maps.Equal(f.Attrs, want) {
		t.Errorf("attributes %v, want %v", f.Attrs, want)
	}
	got := fmt.Sprintln(f.Kernel, f.Comdat, f.RequiredGroupSize, f.ParamAttrs[0].StackAlign, f.ParamAttrs[0].Flags,
		*f.Blocks[0].Instrs[0].More.Range, f.NumValues, m.Globals[0].Init.Global.Index, m.Globals[2].Type.Fields)
	irtest.SameText(t, got, "true f [4 2 1] 16 \"nvvm.grid_constant\" {4294967295 8} 3 1 [i8]\n")
}

func TestNamesBelongToOneFunction(t *testing.T) {
	const first = "define i32 @f(i32 %a, i32) {\nloop:\n ret i32 %a\n}\n"
	irtest.Refused(t, first+"define i32 @g() {\n ret i32 §%a\n}", "use of undefined value '%a'")
	irtest.Refused(t, first+"define void @g() {\n br label §%loop\n}", "use of undefined block '%loop'")
	m := irtest.Read(t, first+"define i8 @g(i8 %loop, i8) {\na:\n ret i8 %0\n}")
	irtest.SameText(t, printer.Instruction(m.Globals[1].Func.Blocks[0].Terminator()), "ret i8 %0")
}

func TestErrorsInFunctions(t *testing.T) {
	for _, test := range [][2]string{
		{"%r = §frobnicate i32 %a", "unknown instruction 'frobnicate'"},
		{"call void %p()\n§frobnicate", "unknown instruction"},
		{"%r = add §exact i32 %a, 1", "'exact' is not a flag of add"},
		{"%r = add §nusw i32 %a, 1", "'nusw' is not a flag of add"},
		{"%r = fadd §quick float %x, %x", "expected a type, found 'quick'"},
		{"%r = icmp §oeq i32 %a, 1", "expected an integer predicate"},
		{"%r = add i32 %a, §%b", "'%b' has type 'i64', but 'i32' is expected"},
		{"%r = add i32 §%later, 1\n%later = add i64 %b, 1", "'%later' has type 'i64', but 'i32' is expected"},
		{"§%a = add i32 1, 1", "redefinition of '%a'"},
		{"%3 = add i32 1, 1\n§%2 = add i32 1, 1", "out of order"},
		{"§%r = store i32 1, ptr %p", "no result to name"},
		{"br label §%a", "'%a' is not a block"},
		{"%r = freeze i32 §%entry", "is a block"},
		{"%r = freeze i32 1\n§next:", "block '%entry' does not end in a terminator"},
		{"%r = fadd float %x, §0.1", "cannot hold 0.1 exactly"},
		{"%r = fadd float %x, §1", "an integer constant cannot have type 'float'"},
		{"%r = freeze <2 x i32> §<i32 1>", "too few elements"},
		{"%r = freeze <2 x i32> <i32 §%a, i32 1>", "'%a' is not a constant"},
		{"%r = §extractvalue { i8 } undef, 1", "does not fit its operand"},
		{"%r = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> %§v", "must be a constant vector"},
		{"%r = load i32, ptr %p, align §3", "not a power of two"},
		{"%r = load i32, ptr %p, !range §!9", "use of undefined metadata '!9'"},
		{"call void §@missing()", "use of undefined global '@missing'"},
		{"store i8 0, ptr addrspace(3) §@f", "'@f' has type 'ptr', but 'ptr addrspace(3)' is expected"},
		{"%r = alloca §%nothing", "use of undefined type '%nothing'"},
		{"%r = freeze i32 §\u00a01", `unexpected character '\u00a0'`},
		{"§invoke void %p() to label %entry unwind label %entry", "invoke is not supported"},
		{"§indirectbr ptr %p, []", "indirectbr is not supported"},
		{"§indirectbr ptr %p, []", "indirectbr is not supported"},
		{"store ptr §blockaddress(@f, %entry), ptr %p", "blockaddress is not supported"},
		{"store x86_fp80 §0xK3FFF8000000000000000, ptr %p", "type 'x86_fp80' is not supported"},
		{"call void %p() [ §\"deopt\"() ]", "operand bundle \"deopt\" is not supported"},
	} {
		irtest.Refused(t, irtest.Body(test[0]), test[1])
	}
}

func TestErrorsInModules(t *testing.T) {
	for _, test := range [][2]string{
		{"@g = global i8 0\n§@g = global i8 0", "redefinition of '@g'"},
		{"@p = global ptr §@g\n@g = addrspace(3) global i8 0", "'@g' has type 'ptr addrspace(3)'"},
		{"@g = global [2 x i8] c§\"abc\"", "this string has 3 bytes"},
		{"@g = global [2 x i8] c§\"ab", "never closed"},
		{"@g = §ifunc void (), ptr @f", "ifunc is not supported"},
		{"declare void @f(i32 §i32)", "expected ',' or ')'"},
		{"define void @f() {\n  ret void§\n", "the file ends here"},
		{"!0 = !DIFile§(filename: \"a\"", "never closed"},
		{"@g = global §i65537 0", "integers have 1 to 65536 bits"},
		{"@g = global <§16385 x i8> undef", "a vector length above 16384"},
		{"@g = global <§0 x i8> undef", "not a valid vector type"},
		{"@g = global " + strings.Repeat("{", ir.MaxNesting) + "§" + strings.Repeat("{", 1e6), "nesting deeper than 256"},
		{"@g = global i8 " + strings.Repeat("add (i8 ", ir.MaxNesting) + "§" + strings.Repeat("add (i8 ", 1e5), "nesting deeper than 256"},
	} {
		irtest.Refused(t, test[0], test[1])
	}
}
