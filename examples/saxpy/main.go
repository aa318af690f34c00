// Saxpy builds a kernel with llir, compiles it for an AMD and an NVIDIA GPU, and runs it on the CPU.
// It also writes saxpy.hsaco, which ROCm can load.
//
//	go run ./examples/saxpy
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"minillc"
)

const blockSize = 4

// gpu holds all that the kernel has to say differently for each vendor.
type gpu struct {
	cpu               string
	kernelConvention  enum.CallingConv
	blockID, threadID string // intrinsics
}

var gpus = []gpu{
	{"gfx900", enum.CallingConvAMDGPUKernel, "llvm.amdgcn.workgroup.id.x", "llvm.amdgcn.workitem.id.x"},
	{"sm_80", enum.CallingConvPTXKernel, "llvm.nvvm.read.ptx.sreg.ctaid.x", "llvm.nvvm.read.ptx.sreg.tid.x"},
}

// build returns a module in which each thread i below n sets y[i] to a*x[i] + y[i].
func build(g gpu) *ir.Module {
	module := ir.NewModule()
	blockID, threadID := module.NewFunc(g.blockID, types.I32), module.NewFunc(g.threadID, types.I32)

	floats := types.NewPointer(types.Float)
	floats.AddrSpace = 1 // global memory, on both
	a := ir.NewParam("a", types.Float)
	x := ir.NewParam("x", floats)
	y := ir.NewParam("y", floats)
	n := ir.NewParam("n", types.I32)
	kernel := module.NewFunc("saxpy", types.Void, a, x, y, n)
	kernel.CallingConv = g.kernelConvention
	entry, body, done := kernel.NewBlock("entry"), kernel.NewBlock("body"), kernel.NewBlock("done")

	first := entry.NewMul(entry.NewCall(blockID), constant.NewInt(types.I32, blockSize))
	i := entry.NewAdd(first, entry.NewCall(threadID))
	entry.NewCondBr(entry.NewICmp(enum.IPredULT, i, n), body, done)

	xAt, yAt := body.NewGetElementPtr(types.Float, x, i), body.NewGetElementPtr(types.Float, y, i)
	scaled := body.NewFMul(a, body.NewLoad(types.Float, xAt))
	body.NewStore(body.NewFAdd(scaled, body.NewLoad(types.Float, yAt)), yAt)
	body.NewBr(done)

	done.NewRet(nil)
	return module
}

func run(ctx context.Context, g gpu, out io.Writer) error {
	result, err := minillc.CompileModule(ctx, build(g), minillc.Options{CPU: g.cpu})
	if err != nil {
		return err
	}
	x, y := []float32{1, 2, 3, 4, 5, 6}, []float32{10, 20, 30, 40, 50, 60}
	counts, err := minillc.Simulate(ctx, g.cpu, result.Assembly, minillc.Launch{
		Kernel: "saxpy",
		Grid:   [3]int{(len(y) + blockSize - 1) / blockSize},
		Block:  [3]int{blockSize},
		Args:   []any{float32(2), x, y, int32(len(y))},
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%s: y = %v after %d instructions\n", g.cpu, y, counts.Instructions)
	if kernel := result.Functions[0]; kernel.VGPRs > 0 {
		fmt.Fprintf(out, "  %d VGPRs and %d SGPRs, so %d waves fit a SIMD\n", kernel.VGPRs, kernel.SGPRs,
			kernel.Occupancy)
	}
	return nil
}

// writeCodeObject writes the file that hipModuleLoad takes.
func writeCodeObject(ctx context.Context, g gpu, path string) error {
	result, err := minillc.CompileModule(ctx, build(g), minillc.Options{CPU: g.cpu, FileType: minillc.CodeObject})
	if err != nil {
		return err
	}
	return os.WriteFile(path, result.Object, 0o666)
}

func main() {
	if err := writeCodeObject(context.Background(), gpus[0], "saxpy.hsaco"); err != nil {
		log.Fatal(err)
	}
	for _, g := range gpus {
		if err := run(context.Background(), g, os.Stdout); err != nil {
			log.Fatal(err)
		}
	}
}
