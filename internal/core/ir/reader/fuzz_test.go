package reader_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/irtest"
	"minillc/internal/core/ir/printer"
	"minillc/internal/core/ir/reader"
)

// FuzzRead checks that any input gives an *ir.Error, or a module that survives being printed and read again.
func FuzzRead(f *testing.F) {
	for _, path := range []string{"../printer/testdata/everything.ll", "../llirimport/testdata/typed.ll"} {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		// Mutating one line is far likelier to leave a valid module than mutating the file.
		f.Add(string(text))
		for line := range strings.Lines(string(text)) {
			if strings.HasPrefix(line, "  ") {
				line = irtest.Body(line)
			}
			f.Add(line)
		}
	}
	f.Add(irtest.Body("call void @llvm.masked.scatter(<2 x i32> %v, <2 x ptr> %ps, i32 0, <2 x i1> %m)"))
	f.Add(irtest.Body("call i32 @llvm.nvvm.clz.ll(i64 %b)\ncall i32 @llvm.amdgcn.atomic.inc(ptr %p, i32 %a)"))
	f.Fuzz(func(t *testing.T, text string) {
		m, err := reader.Read("in.ll", text)
		if err != nil {
			if located, ok := errors.AsType[*ir.Error](err); !ok || !strings.HasPrefix(located.Error(), "in.ll:") {
				t.Fatalf("%T: %[1]v", err)
			}
			return
		}
		printed := printer.Module(m)
		irtest.SameText(t, printer.Module(irtest.Read(t, printed)), printed)
	})
}

// BenchmarkRead reads functions shaped like clang's: numbered values, loops, memory accesses and calls.
func BenchmarkRead(b *testing.B) {
	const functions, instructions = 1000, 14
	var text []byte
	for i := range functions {
		text = fmt.Appendf(text, `define hidden float @function%d(ptr addrspace(1) noundef readonly captures(none) %%0, i32 noundef %%1) #0 {
  %%3 = icmp sgt i32 %%1, 0
  br i1 %%3, label %%4, label %%13

4:                                                ; preds = %%2, %%4
  %%5 = phi i32 [ %%11, %%4 ], [ 0, %%2 ]
  %%6 = phi float [ %%10, %%4 ], [ 0.000000e+00, %%2 ]
  %%7 = zext nneg i32 %%5 to i64
  %%8 = getelementptr inbounds nuw float, ptr addrspace(1) %%0, i64 %%7
  %%9 = load float, ptr addrspace(1) %%8, align 4, !tbaa !0
  %%10 = tail call float @llvm.fmuladd.f32(float %%9, float 0x3FB99999A0000000, float %%6)
  %%11 = add nuw nsw i32 %%5, 1
  %%12 = icmp eq i32 %%11, %%1
  br i1 %%12, label %%13, label %%4

13:                                               ; preds = %%4, %%2
  %%14 = phi float [ 0.000000e+00, %%2 ], [ %%10, %%4 ]
  %%15 = fmul contract float %%14, %%14
  ret float %%15
}
`, i)
	}
	text = append(text, "attributes #0 = { nounwind }\n!0 = !{}\n"...)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := reader.Read("in.ll", string(text)); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*functions*instructions), "ns/instruction")
}
