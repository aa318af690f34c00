package minillc_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"minillc"
)

// square replaces each thread's element with its square.
const square = `
define amdgpu_kernel void @square(ptr addrspace(1) %data) {
  %thread = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr float, ptr addrspace(1) %data, i32 %thread
  %x = load float, ptr addrspace(1) %at
  %y = fmul float %x, %x
  store float %y, ptr addrspace(1) %at
  ret void
}`

// printLinesWith shows the instructions that contain a word.
func printLinesWith(word string, assembly []byte) {
	for line := range strings.Lines(string(assembly)) {
		if strings.Contains(line, word) {
			fmt.Println(strings.Join(strings.Fields(line), " "))
		}
	}
}

func ExampleCompile() {
	const text = `define float @area(float %width, float %height) {
	  %area = fmul float %width, %height
	  ret float %area
	}`
	result, err := minillc.Compile(context.Background(), "area.ll", []byte(text), minillc.Options{CPU: "gfx900"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Triple)
	printLinesWith("mul", result.Assembly)
	// Output:
	// amdgcn-amd-amdhsa
	// v_mul_f32_e32 v0, v0, v1
}

func ExampleCompileModule() {
	module := ir.NewModule()
	x := ir.NewParam("x", types.Double)
	body := module.NewFunc("twice", types.Double, x).NewBlock("")
	body.NewRet(body.NewFAdd(x, x))

	result, err := minillc.CompileModule(context.Background(), module, minillc.Options{CPU: "sm_80"})
	if err != nil {
		log.Fatal(err)
	}
	printLinesWith("add.", result.Assembly)
	// Output: add.rn.f64 %rd2, %rd1, %rd1;
}

func ExampleFunction() {
	result, err := minillc.Compile(context.Background(), "square.ll", []byte(square), minillc.Options{CPU: "gfx900"})
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range result.Functions {
		fmt.Printf("%s: %d VGPRs, %d bytes of LDS, %d of scratch, %d waves\n", f.Name, f.VGPRs, f.SharedBytes, f.PrivateBytes, f.Occupancy)
	}
	// Output: square: 2 VGPRs, 0 bytes of LDS, 0 of scratch, 10 waves
}

func ExampleError() {
	const text = "define i32 @f() {\n  ret i32 %missing\n}"
	_, err := minillc.Compile(context.Background(), "f.ll", []byte(text), minillc.Options{CPU: "sm_80"})
	if located, ok := errors.AsType[*minillc.Error](err); ok {
		fmt.Println("line", located.Line, "column", located.Column)
		fmt.Println(located)
	}
	// Output:
	// line 2 column 11
	// f.ll:2:11: error: use of undefined value '%missing'
	//   ret i32 %missing
	//           ^
}

func ExampleSimulate() {
	ctx := context.Background()
	result, err := minillc.Compile(ctx, "square.ll", []byte(square), minillc.Options{CPU: "gfx1100"})
	if err != nil {
		log.Fatal(err)
	}
	data := []float32{1, 2, 3}
	launch := minillc.Launch{Kernel: "square", Block: [3]int{len(data)}, Args: []any{data}}
	if _, err := minillc.Simulate(ctx, result.CPU, result.Assembly, launch); err != nil {
		log.Fatal(err)
	}
	fmt.Println(data)

	// One thread too many reads past the end, which a GPU might not notice.
	launch.Block[0]++
	_, err = minillc.Simulate(ctx, result.CPU, result.Assembly, launch)
	if fault, ok := errors.AsType[*minillc.Error](err); ok {
		fmt.Println(fault.Message)
	}
	// Output:
	// [1 4 9]
	// lane 3: out-of-bounds load of 4 bytes at offset 12 of argument 0 (12 bytes)
}

func ExampleCosts() {
	const text = `define i32 @f(i32 %a, i32 %b) {
	  %sum = add i32 %a, %b
	  %product = mul i32 %sum, %b
	  ret i32 %product
	}`
	costs, err := minillc.Costs(context.Background(), "f.ll", []byte(text), minillc.Options{CPU: "gfx900"}, minillc.ByInstruction)
	if err != nil {
		log.Fatal(err)
	}
	for _, cost := range costs {
		fmt.Println(cost.Throughput, cost.Instruction)
	}
	// Output:
	// 1 %sum = add i32 %a, %b
	// 4 %product = mul i32 %sum, %b
	// 1 ret i32 %product
}

func ExampleProcessors() {
	fmt.Println(minillc.Processors()["amdgcn-amd-amdhsa"][:3])
	// Output: [gfx700 gfx701 gfx702]
}
