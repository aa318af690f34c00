package test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"minillc"
	"minillc/internal/judge/check"
)

// shapeWriter writes the body of a function that reads %in and %v0, may write %out, and defines %result.
type shapeWriter struct{ strings.Builder }

func (w *shapeWriter) line(format string, args ...any) { fmt.Fprintf(w, format+"\n", args...) }

func (w *shapeWriter) load(name string, i int) {
	w.line("%%%s%d.from = getelementptr i32, ptr addrspace(1) %%in, i64 %[2]d", name, i)
	w.line("%%%s%d = load i32, ptr addrspace(1) %%%[1]s%[2]d.from", name, i)
}

func (w *shapeWriter) store(name string, i int) {
	w.line("%%%s%d.to = getelementptr i32, ptr addrspace(1) %%out, i64 %[2]d", name, i)
	w.line("store i32 %%%s%d, ptr addrspace(1) %%%[1]s%[2]d.to", name, i)
}

// fold needs %y0 to %y(n-1), the last first. Its operators alternate, so nothing can be regrouped.
func (w *shapeWriter) fold(n int) {
	w.line("%%sum%d = add i32 %%v0, 1", n)
	for i := n - 1; i >= 0; i-- {
		w.line("%%sum%d = %s i32 %%sum%d, %%y%[1]d", i, [...]string{"add", "xor"}[i%2], i+1)
	}
	w.line("%%result = add i32 %%sum0, 1")
}

func (w *shapeWriter) chain(n int) {
	for i := 1; i <= n; i++ {
		w.line("%%v%d = %s i32 %%v%d, %%v%d", i, [...]string{"add", "mul", "sub"}[i%3], i-1, max(i-5, 0))
	}
	w.line("%%result = add i32 %%v%d, 1", n)
}

// wide has all its loads alive at once, since they must precede a store and their uses follow it.
func (w *shapeWriter) wide(n int) {
	for i := range n {
		w.load("x", i)
	}
	w.store("v", 0)
	w.load("x", n)
	for i := range n {
		w.line("%%y%d = mul i32 %%x%[1]d, %%x%d", i, n)
	}
	w.fold(n)
}

func (w *shapeWriter) stores(n int) {
	for i := range n {
		w.load("x", i)
		w.line("%%y%d = add i32 %%x%[1]d, %%v0", i)
		w.store("y", i)
	}
	w.line("%%result = add i32 %%y%d, 1", n-1)
}

func (w *shapeWriter) diamonds(n int) {
	for i := range n {
		w.line("%%c%d = icmp ult i32 %%v%[1]d, %d\nbr i1 %%c%[1]d, label %%then%[1]d, label %%else%[1]d\nthen%[1]d:", i, i+7)
		w.load("a", i)
		w.line("br label %%join%d\nelse%[1]d:\n%%b%[1]d = mul i32 %%v%[1]d, %%v0", i)
		w.store("b", i)
		w.line("br label %%join%d\njoin%[1]d:\n%%v%d = phi i32 [ %%a%[1]d, %%then%[1]d ], [ %%b%[1]d, %%else%[1]d ]", i, i+1)
	}
	w.line("%%result = add i32 %%v%d, 1", n)
}

// nest keeps a lane mask for each level, more than the lanes of the spill VGPRs hold.
func (w *shapeWriter) nest(n int) {
	for i := range n {
		w.load("x", i)
		w.line("%%c%d = icmp ne i32 %%x%[1]d, %%v0\nbr i1 %%c%[1]d, label %%then%[1]d, label %%join%[1]d\nthen%[1]d:", i)
	}
	w.store("v", 0)
	for i := n - 1; i >= 0; i-- {
		w.line("br label %%join%d\njoin%[1]d:\n%%y%d = xor i32 %%v0, %[2]d", i, n+i)
		w.store("y", n+i)
	}
	w.line("%%result = add i32 %%v0, 1")
}

func (w *shapeWriter) cases(n int) {
	w.line("%%key = urem i32 %%v0, %d\nswitch i32 %%key, label %%done [", n+1)
	for i := range n {
		w.line("i32 %d, label %%case%[1]d", i)
	}
	w.line("]")
	for i := range n {
		w.line("case%d:", i)
		w.load("x", i)
		w.line("%%y%d = mul i32 %%x%[1]d, %d\nbr label %%done", i, 2*i+3)
	}
	w.line("done:\n%%result = phi i32 [ 0, %%entry ]")
	for i := range n {
		w.line(", [ %%y%d, %%case%[1]d ]", i)
	}
}

// phis carries uniform values round a loop that lanes leave at different times.
func (w *shapeWriter) phis(n int) {
	w.line("%%last = and i32 %%v0, 3\nbr label %%loop\nloop:\n%%trip = phi i32 [ 0, %%entry ], [ %%next, %%loop ]")
	for i := range n {
		w.line("%%p%d = phi i32 [ %d, %%entry ], [ %%y%[1]d, %%loop ]", i, i+1)
	}
	for i := range n {
		w.line("%%y%d = %s i32 %%p%[1]d, %%p%[3]d", i, [...]string{"add", "mul"}[i%2], (i+1)%n)
	}
	w.line("%%next = add i32 %%trip, 1\n%%c = icmp ult i32 %%trip, %%last\nbr i1 %%c, label %%loop, label %%done\ndone:")
	w.fold(n)
}

// shift passes a divergent value along a chain of phis, one step in each iteration.
func (w *shapeWriter) shift(n int) {
	w.line("br label %%loop\nloop:\n%%trip = phi i32 [ 0, %%entry ], [ %%next, %%loop ]")
	for i := range n {
		w.line("%%y%d = phi i32 [ %[1]d, %%entry ], [ %%y%d, %%loop ]", i, i+1)
	}
	w.line("%%y%d = add i32 %%v0, %%trip\n%%next = add i32 %%trip, 1\n%%c = icmp ult i32 %%trip, 40", n)
	w.line("br i1 %%c, label %%loop, label %%done\ndone:")
	w.fold(n)
}

// shaped returns what makes a module of one function with such a body. It has few registers,
// so that small sizes spill in the same ways as large ones.
func shaped(body func(*shapeWriter, int)) func(name string, n int) string {
	return func(name string, n int) string {
		var w shapeWriter
		w.line(`define i32 @%s(ptr addrspace(1) %%in, ptr addrspace(1) %%out, i32 %%v0) "amdgpu-num-vgpr"="24" {`, name)
		w.line("entry:")
		body(&w, n)
		w.line("ret i32 %%result\n}")
		return w.String()
	}
}

// shapes are modules that grow in one direction each.
var shapes = map[string]func(name string, n int) string{
	"chain": shaped((*shapeWriter).chain), "wide": shaped((*shapeWriter).wide), "stores": shaped((*shapeWriter).stores),
	"diamonds": shaped((*shapeWriter).diamonds), "nest": shaped((*shapeWriter).nest),
	"switch": shaped((*shapeWriter).cases), "phis": shaped((*shapeWriter).phis), "shift": shaped((*shapeWriter).shift),
	"kernels": func(name string, n int) string { // each reaches every function
		var w shapeWriter
		w.line("define void @%s.0() { ret void }", name)
		for i := range n / 3 {
			w.line("define void @%s.%d() {\ncall void @%[1]s.%[3]d()\nret void\n}", name, i+1, i)
			w.line("define spir_kernel void @%s.kernel%d() {\ncall void @%[1]s.%[3]d()\nret void\n}", name, i, n/3)
		}
		return w.String()
	},
	"functions": func(name string, n int) string {
		var module strings.Builder
		for i := range n / 10 {
			module.WriteString(shaped((*shapeWriter).chain)(fmt.Sprint(name, i), 6+i%5))
		}
		return module.String()
	},
}

// TestWorkGrowsWithTheInput counts the statements that the compiler executes, with a build that has coverage
// counters. Unlike a time, that is the same on every run, and it shows a quadratic scan that allocates nothing.
// It does not count work inside the standard library, such as a long copy.
func TestWorkGrowsWithTheInput(t *testing.T) {
	const small, large, mostGrowth = 300, 3000, 13
	compiler := filepath.Join(t.TempDir(), "minillc")
	mustRun(t, exec.Command("go", "build", "-buildvcs=false", "-pgo=off", "-cover", "-covermode=count", "-o", compiler, "minillc/cmd/minillc"))
	statements := func(cpu, text string) (total float64) {
		counters := t.TempDir()
		compile := exec.Command(compiler, "-threads=1", "-mcpu="+cpu)
		compile.Stdin, compile.Env = strings.NewReader(text), append(os.Environ(), "GOCOVERDIR="+counters)
		mustRun(t, compile)
		profile := filepath.Join(counters, "profile")
		mustRun(t, exec.Command("go", "tool", "covdata", "textfmt", "-i="+counters, "-o="+profile))
		for line := range strings.Lines(readText(t, profile)) {
			var place string
			var size, count float64
			fmt.Sscan(line, &place, &size, &count)
			total += size * count
		}
		return total
	}
	for name, module := range shapes {
		for _, cpu := range []string{"gfx900", "sm_80"} {
			growth := statements(cpu, module("f", large)) / statements(cpu, module("f", small))
			if t.Logf("%s on %s: %.1f", name, cpu, growth); growth > mostGrowth || growth < 2 {
				t.Errorf("%s on %s: ten times the input executes %.1f times the statements", name, cpu, growth)
			}
		}
	}
}

func mustRun(t *testing.T, command *exec.Cmd) {
	t.Helper()
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%.2000s", command, err, output)
	}
}

func TestMemoryGrowsWithTheInput(t *testing.T) {
	const small, large, mostGrowth = 300, 3000, 15
	// measure returns the bytes that a compilation allocates, and those that it writes.
	measure := func(cpu, text string) (allocated, written float64) {
		var before, after runtime.MemStats
		runtime.GC() // twice, to empty the pools
		runtime.GC()
		runtime.ReadMemStats(&before)
		result, err := minillc.Compile(t.Context(), "shape.ll", []byte(text), minillc.Options{CPU: cpu, Threads: 1})
		if err != nil {
			t.Fatal(err)
		}
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc), float64(len(result.Assembly))
	}
	for name, module := range shapes {
		for _, cpu := range []string{"gfx900", "sm_80"} {
			allocated, written := measure(cpu, module("f", small))
			moreAllocated, moreWritten := measure(cpu, module("f", large))
			if moreAllocated > mostGrowth*allocated || moreWritten > 2*mostGrowth*written {
				t.Errorf("%s on %s: ten times the input allocates %.1f times as much and writes %.1f times as much",
					name, cpu, moreAllocated/allocated, moreWritten/written)
			}
		}
	}
}

// At this size registers of both banks spill to memory.
func TestLargeShapesRun(t *testing.T) {
	eachProcessor(t, amdProcessors, func(t *testing.T, cpu string) {
		for _, name := range []string{"wide", "nest", "phis", "shift"} {
			var summary check.Summary
			if err := (setting{cpu: cpu}).judge(t, shapes[name]("f", 120), &summary); err != nil || summary.Agreed != 1 {
				t.Errorf("%s: %v: %v", name, &summary, err)
			}
		}
	})
}
