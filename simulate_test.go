package minillc_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"minillc"
)

const kernels = `
define KERNEL void @scale(ptr addrspace(1) %from, ptr addrspace(1) %to, { i8, i32 } %by, i1 %negate) {
  %i = call i32 @THREAD()
  %source = getelementptr i32, ptr addrspace(1) %from, i32 %i
  %x = load i32, ptr addrspace(1) %source
  %offset.8 = extractvalue { i8, i32 } %by, 0
  %offset = sext i8 %offset.8 to i32
  %factor = extractvalue { i8, i32 } %by, 1
  %product = mul i32 %x, %factor
  %sum = add i32 %product, %offset
  %negated = sub i32 0, %sum
  %y = select i1 %negate, i32 %negated, i32 %sum
  %destination = getelementptr i32, ptr addrspace(1) %to, i32 %i
  store i32 %y, ptr addrspace(1) %destination
  ret void
}

define KERNEL void @spin(ptr addrspace(1) %flag) {
  br label %loop
loop:
  %set = load volatile i1, ptr addrspace(1) %flag
  br i1 %set, label %done, label %loop
done:
  ret void
}

@added = external addrspace(3) global [0 x i32]

define KERNEL void @share() {
  store volatile i32 1, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @added, i32 3)
  ret void
}

define KERNEL void @"do.nothing"() {
  ret void
}`

type linear struct {
	offset int8
	factor int32
}

func TestSimulate(t *testing.T) {
	for _, cpu := range processors {
		result, data := mustCompile(t, cpu, kernels), []int32{1, 2, 3}
		for _, launch := range []minillc.Launch{
			{Kernel: "scale", Block: [3]int{3}, Args: []any{data, data, linear{-1, 10}, true}},
			{Kernel: "share", SharedBytes: 16},
			{Kernel: result.Functions[3].Symbol, Grid: [3]int{2, 0, 2}},
		} {
			if counts, err := minillc.Simulate(t.Context(), cpu, result.Assembly, launch); err != nil || counts.Instructions == 0 {
				t.Errorf("%s on %s: got %+v and %v", launch.Kernel, cpu, counts, err)
			}
		}
		if !slices.Equal(data, []int32{-9, -19, -29}) {
			t.Errorf("%s: got %v", cpu, data)
		}
	}
}

func TestSimulatedKernelPrints(t *testing.T) {
	const text = `@greeting = constant [4 x i8] c"hi\0A\00"
declare i32 @vprintf(ptr, ptr)
define KERNEL void @greet() {
  call i32 @vprintf(ptr @greeting, ptr null)
  ret void
}`
	var out strings.Builder
	_, err := minillc.Simulate(t.Context(), "sm_80", mustCompile(t, "sm_80", text).Assembly, minillc.Launch{Kernel: "greet", Stdout: &out})
	if err != nil || out.String() != "hi\n" {
		t.Errorf("got %q and %v", &out, err)
	}
}

func TestSimulateRefuses(t *testing.T) {
	for _, cpu := range []string{"gfx900", "sm_80"} {
		assembly := mustCompile(t, cpu, kernels).Assembly
		spin := func(arg any) minillc.Launch { return minillc.Launch{Kernel: "spin", Args: []any{arg}, StepLimit: 100} }
		for _, c := range []struct {
			launch minillc.Launch
			want   string
		}{
			{minillc.Launch{Kernel: "absent"}, "named absent"},
			{minillc.Launch{Kernel: "spin"}, "takes 1 arguments, not 0"},
			{minillc.Launch{Kernel: "share", Grid: [3]int{-1}}, "negative"},
			{minillc.Launch{Kernel: "share", Block: [3]int{2000}}, "threads"},
			{minillc.Launch{Kernel: "share", SharedBytes: 1 << 30}, "more than"},
			{minillc.Launch{Kernel: "share", SharedBytes: 12}, "lane 0: "},
			{spin(nil), "argument 0 has type <nil>"},
			{spin(1), "argument 0 has type int;"},
			{spin([]struct{ p [1]*int32 }{{}}), "argument 0 has type []struct"},
			{spin(int32(0)), "has 8 bytes, not 4"},
			{spin([]bool(nil)), "argument 0"},
			{spin([]bool{false}), "step limit of 100"},
		} {
			_, err := minillc.Simulate(t.Context(), cpu, assembly, c.launch)
			if _, crashed := errors.AsType[*minillc.InternalError](err); crashed || !strings.Contains(fmt.Sprint(err), c.want) {
				t.Errorf("%+v on %s: got %v, want %q", c.launch, cpu, err, c.want)
			}
		}
		_, err := minillc.Simulate(t.Context(), cpu, []byte("\n  .nonsense ??\n"), minillc.Launch{})
		if fault, ok := errors.AsType[*minillc.Error](err); !ok || fault.Line != 2 || fault.Column != 3 {
			t.Errorf("%s: got %#v", cpu, err)
		}
	}
	if _, err := minillc.Simulate(t.Context(), "z80", nil, minillc.Launch{}); !strings.Contains(fmt.Sprint(err), "unknown processor") {
		t.Errorf("got %v", err)
	}
}

func TestSimulateEndsWithItsContext(t *testing.T) {
	for _, cpu := range []string{"gfx900", "sm_80"} {
		assembly := mustCompile(t, cpu, kernels).Assembly
		for _, launch := range []minillc.Launch{
			{Kernel: "spin", Args: []any{[]bool{false}}, StepLimit: 1 << 62},
			{Kernel: "share", Grid: [3]int{1 << 30, 1 << 15}, SharedBytes: 16, StepLimit: 1 << 62},
		} {
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
			if _, err := minillc.Simulate(ctx, cpu, assembly, launch); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("%s on %s: got %v", launch.Kernel, cpu, err)
			}
			cancel()
		}
	}
}

func TestEveryProcessorIsSimulated(t *testing.T) {
	for _, cpus := range minillc.Processors() {
		for _, cpu := range cpus {
			assembly := mustCompile(t, cpu, "define KERNEL void @k() {\n  ret void\n}").Assembly
			if _, err := minillc.Simulate(t.Context(), cpu, assembly, minillc.Launch{Kernel: "k"}); err != nil {
				t.Errorf("%s: %v", cpu, err)
			}
		}
	}
}
