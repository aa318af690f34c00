package routines

import (
	"fmt"
	"strings"
	"testing"

	"minillc/internal/core/ir"
)

func instruction(t testing.TB, text string) *ir.Value {
	_, f := parse(t, "define void @f(ptr %p) {\n"+text+"\nret void }", nil)
	return f.Blocks[0].Instrs[0]
}

func TestWhatTheBuilderHandlesHasNoRoutine(t *testing.T) {
	for _, text := range []string{
		"udiv i64 1, 2", "sitofp i64 1 to float", "fptoui double 1.0 to i64", "load i128, ptr %p",
		"load atomic i8, ptr %p acquire, align 1", "cmpxchg ptr %p, i32 0, i32 1 monotonic monotonic",
		"atomicrmw or ptr %p, i32 1 monotonic", "call float @llvm.sqrt.f32(float 1.0)", "call void %p()",
		"call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 128, i1 false)",
	} {
		if f, err := For(instruction(t, text), testTarget()); f != nil || err != nil {
			t.Errorf("%s gives a routine or an error: %v", text, err)
		}
	}
}

func TestVectorsGetTheScalarRoutine(t *testing.T) {
	for text, want := range map[string]string{
		"sdiv <2 x i128> poison, splat (i128 4)":                                "i128 (i128, i128)",
		"uitofp <2 x i128> poison to <2 x half>":                                "half (i128)",
		"frem <3 x bfloat> poison, poison":                                      "bfloat (bfloat, bfloat)",
		"call <2 x i8> @llvm.fptosi.sat(<2 x float> poison)":                    "i8 (float)",
		"call <2 x i64> @llvm.lrint(<2 x float> poison)":                        "i64 (float)",
		"call <2 x float> @llvm.powi(<2 x float> poison, i32 3)":                "float (float, i32)",
		"call <2 x i8> @llvm.smul.fix(<2 x i8> poison, <2 x i8> poison, i32 3)": "i8 (i8, i8, i32)",
		"call { <2 x double>, <2 x double> } @llvm.sincos(<2 x double> undef)":  "{ double, double } (double)",
	} {
		f, err := For(instruction(t, text), testTarget())
		if err != nil || f.Type.String() != want {
			t.Errorf("%s gives %v, %v; want a %s", text, f, err, want)
		}
	}
}

func TestErrorsNameTheConstruct(t *testing.T) {
	for text, want := range map[string]string{
		"atomicrmw xchg ptr %p, i128 1 monotonic":                              "atomicrmw xchg on i128",
		"atomicrmw fadd ptr %p, <4 x float> undef monotonic":                   "atomicrmw fadd on <4 x float>",
		"cmpxchg ptr %p, i128 0, i128 1 monotonic monotonic":                   "cmpxchg on i128",
		"store atomic i32 0, ptr %p release, align 2":                          "atomic store on i32 is not supported at alignment 2",
		"frem fp128 undef, undef":                                              "frem on fp128",
		"sitofp i128 1 to fp128":                                               "sitofp on fp128",
		"call fp128 @llvm.sin.f128(fp128 undef)":                               "llvm.sin on fp128",
		"call void @llvm.masked.store(<8 x i1> undef, ptr %p, <8 x i1> undef)": "llvm.masked.store on <8 x i1>",
	} {
		if _, err := For(instruction(t, text), testTarget()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives the error %v, want one with %q", text, err, want)
		}
	}
}

func TestRoutinesAreParsedOnce(t *testing.T) {
	const callers = 4
	instr, results := instruction(t, "urem i77 1, 3"), make(chan *ir.Func)
	for range callers {
		go func() {
			f, _ := For(instr, testTarget())
			results <- f
		}()
	}
	first := <-results
	for range callers - 1 {
		if f := <-results; f == nil || f != first {
			t.Errorf("one caller got %p and another %p", first, f)
		}
	}
}

func TestCacheIsBounded(t *testing.T) {
	for extra := range maxCached + 1 {
		if _, err := For(instruction(t, fmt.Sprintf("udiv i%d 1, 2", 65+extra)), testTarget()); err != nil {
			t.Fatal(err)
		}
	}
	if len(cache) > maxCached {
		t.Errorf("the cache holds %d routines", len(cache))
	}
}

func BenchmarkFor(b *testing.B) {
	target := testTarget()
	for name, text := range map[string]string{
		"exp": "call float @llvm.exp.f32(float 1.0)", "sin": "call double @llvm.sin.f64(double 1.0)",
		"atomic": "atomicrmw add ptr %p, i8 1 monotonic",
	} {
		instr := instruction(b, text)
		for _, state := range []string{"first", "cached"} {
			b.Run(name+"/"+state, func(b *testing.B) {
				for b.Loop() {
					if state == "first" {
						clear(cache)
					}
					if _, err := For(instr, target); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
