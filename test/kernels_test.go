package test

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minillc"
	"minillc/internal/judge/check"
	"minillc/internal/judge/sim"
)

// kernelIR is what clang made of kernels/NAME.c for a processor's target.
func kernelIR(t testing.TB, name, cpu string) string {
	if isPTX(cpu) {
		return readText(t, "kernels/"+name+".nvptx64.ll")
	}
	return readText(t, "kernels/"+name+".amdgcn.ll")
}

// eachKernel runs a subtest for each kernel on each processor.
func eachKernel(t *testing.T, cpus []string, test func(t *testing.T, cpu, text string)) {
	sources, _ := filepath.Glob("kernels/*.c")
	if len(sources) == 0 {
		t.Fatal("there are no kernels")
	}
	for _, source := range sources {
		name := strings.TrimSuffix(filepath.Base(source), ".c")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			able := slices.DeleteFunc(slices.Clone(cpus), func(cpu string) bool {
				return name == "wave_reduce" && cpu == "gfx700" // which has no ds_bpermute_b32
			})
			eachProcessor(t, able, func(t *testing.T, cpu string) { test(t, cpu, kernelIR(t, name, cpu)) })
		})
	}
}

func TestKernelsAgreeWithTheirIR(t *testing.T) {
	eachKernel(t, processors, func(t *testing.T, cpu, text string) {
		compile := func(_, text string) (string, error) { return mustCompile(t, text, minillc.Options{CPU: cpu}), nil }
		results, err := check.Compiled("in.ll", text, compile, check.Options{CPU: cpu})
		if err != nil || len(results) == 0 {
			t.Fatalf("nothing was checked: %v", err)
		}
		for _, r := range results {
			// The checker cannot invent a function for @twice to call. Its kernel passes real ones.
			isExempt := r.Function == "twice" && r.Verdict == check.Skipped
			if !isExempt && (r.Verdict != check.Agreed || r.Copy != "") {
				t.Errorf("@%s is not shown to agree: %s", r.Function, r.Detail)
			}
		}
	})
}

// arguments spells a kernel's arguments. A []byte becomes a buffer, which the kernel changes in place.
func arguments(memory *sim.Memory, values ...any) (list [][]byte) {
	for _, value := range values {
		if data, isBuffer := value.([]byte); isBuffer {
			value = memory.Allocate("a buffer", data, 256).Address
		}
		list = append(list, littleEndian(value))
	}
	return list
}

func littleEndian(value any) []byte {
	data, err := binary.Append(nil, binary.LittleEndian, value)
	if err != nil {
		panic(err)
	}
	return data
}

func randomBytes(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // it never fails
	return data
}

// wholeFloats gives numbers whose sums and products are exact in any order.
func wholeFloats(n int) (floats []float32) {
	for _, b := range randomBytes(n) {
		floats = append(floats, float32(int8(b)))
	}
	return floats
}

// The checker invents its launches, so it runs a tiled kernel on blocks of the wrong shape.
// These are launched as their authors meant, and held to answers that owe nothing to the interpreter.
func TestKernelsGiveKnownAnswers(t *testing.T) {
	const rows, columns, depth = 20, 22, 30
	a, b := wholeFloats(rows*depth), wholeFloats(depth*columns)
	var product, transposed [rows * depth]float32
	for i := range rows {
		for k := range depth {
			transposed[k*rows+i] = a[i*depth+k]
			for j := range columns {
				product[i*columns+j] += a[i*depth+k] * b[k*columns+j]
			}
		}
	}
	terms, sum := wholeFloats(4*700), float32(0)
	for _, term := range terms {
		sum += term
	}
	messages, digests := randomBytes(80*48), []byte{}
	for message := range slices.Chunk(messages, 48) {
		digest := sha256.Sum256(message)
		digests = append(digests, digest[:]...)
	}

	for _, c := range []struct {
		name        string
		grid, block [3]uint32
		inputs      []any // the output comes after these, and the sizes after it
		want        []byte
		sizes       []any
	}{
		{"matmul_tiled", [3]uint32{3, 3, 1}, [3]uint32{8, 8, 1}, []any{littleEndian(a), littleEndian(b)},
			littleEndian(product[:rows*columns]), []any{int32(rows), int32(columns), int32(depth)}},
		{"transpose", [3]uint32{2, 2, 1}, [3]uint32{16, 4, 1}, []any{littleEndian(a)}, littleEndian(transposed), []any{int32(depth), int32(rows)}},
		{"reduce_sum", [3]uint32{1, 1, 1}, [3]uint32{256, 1, 1}, []any{littleEndian(terms)}, littleEndian(sum), []any{int64(len(terms) / 4)}},
		{"sha256", [3]uint32{2, 1, 1}, [3]uint32{40, 1, 1}, []any{messages}, digests, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			eachProcessor(t, processors, func(t *testing.T, cpu string) {
				for _, noOptimize := range []bool{false, true} {
					assembly := mustCompile(t, kernelIR(t, c.name, cpu), minillc.Options{CPU: cpu, NoOptimize: noOptimize})
					memory, got := new(sim.Memory), make([]byte, len(c.want))
					args := arguments(memory, slices.Concat(c.inputs, []any{got}, c.sizes)...)
					err := launch(cpu, []sim.Source{{Name: c.name + ".s", Text: assembly}}, memory, sim.Launch{Kernel: c.name, Grid: c.grid, Block: c.block, Args: args})
					if err != nil || !bytes.Equal(got, c.want) {
						t.Errorf("with NoOptimize %v: error %v\n got %.64x\nwant %.64x", noOptimize, err, got, c.want)
					}
				}
			})
		})
	}
}

func BenchmarkCompileSaxpy(b *testing.B) {
	for _, cpu := range []string{"gfx900", "sm_80"} {
		b.Run(cpu, func(b *testing.B) {
			text := []byte(kernelIR(b, "saxpy", cpu))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := minillc.Compile(b.Context(), "saxpy.ll", text, minillc.Options{CPU: cpu}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkCompileKernels is also what make update-profile records for the profile-guided build.
func BenchmarkCompileKernels(b *testing.B) {
	sources, err := filepath.Glob("kernels/*.c")
	if err != nil {
		b.Fatal(err)
	}
	for _, cpu := range []string{"gfx900", "gfx942", "gfx1100", "gfx1201", "sm_80"} {
		b.Run(cpu, func(b *testing.B) {
			var texts [][]byte
			for _, source := range sources {
				texts = append(texts, []byte(kernelIR(b, strings.TrimSuffix(filepath.Base(source), ".c"), cpu)))
			}
			for b.Loop() {
				for _, text := range texts {
					if _, err := minillc.Compile(b.Context(), "kernel.ll", text, minillc.Options{CPU: cpu}); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
