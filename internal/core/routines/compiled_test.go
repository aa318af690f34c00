package routines_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"minillc"
	"minillc/internal/core/routines"
	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn"
	"minillc/internal/judge/sim/ptx"
)

// TestAccuracy logs the worst errors that docs/routines.md lists.
func TestAccuracy(t *testing.T) {
	routines.MeasureAccuracy(t, []string{"gfx700", "gfx900", "gfx1100", "sm_80"}, runPerturbed)
}

const (
	blockSize = 64
	pairBytes = 16
	kernel    = `
define %s void @k(ptr %%pairs) {
  %%block = call i32 @llvm.%s()
  %%thread = call i32 @llvm.%s()
  %%pair = getelementptr [%d x [2 x i64]], ptr %%pairs, i32 %%block, i32 %%thread
  call void @f(ptr %%pair)
  ret void
}`
)

// runPerturbed is a routines.Runner that moves each approximate instruction's result within its allowed error.
func runPerturbed(t *testing.T, cpu, text string, pairs [][2]uint64) {
	isPTX := strings.HasPrefix(cpu, "sm_")
	if isPTX {
		text += fmt.Sprintf(kernel, "ptx_kernel", "nvvm.read.ptx.sreg.ctaid.x", "nvvm.read.ptx.sreg.tid.x", blockSize)
	} else {
		text += fmt.Sprintf(kernel, "amdgpu_kernel", "amdgcn.workgroup.id.x", "amdgcn.workitem.id.x", blockSize)
	}
	// No setting may fuse the operations of a routine.
	options := minillc.Options{CPU: cpu, Conventions: minillc.Conventions{FPContract: "fast"}}
	result, err := minillc.Compile(t.Context(), "maths.ll", []byte(text), options)
	check(t, err)
	var program sim.Program
	memory, sources := new(sim.Memory), []sim.Source{{Name: cpu + ".s", Text: string(result.Assembly)}}
	if isPTX {
		program, err = ptx.Load(cpu, sources, memory)
	} else {
		program, err = gcn.Load(cpu, sources, memory)
	}
	check(t, err)
	blocks := (len(pairs) + blockSize - 1) / blockSize
	buffer := memory.Allocate("the pairs", make([]byte, blocks*blockSize*pairBytes), pairBytes)
	_, err = binary.Encode(buffer.Data, binary.LittleEndian, pairs)
	check(t, err)
	_, err = program.Launch(sim.Launch{
		Kernel: "k", Grid: [3]uint32{uint32(blocks), 1, 1}, Block: [3]uint32{blockSize, 1, 1},
		Args: [][]byte{binary.LittleEndian.AppendUint64(nil, buffer.Address)},
	}, sim.Options{Perturb: true})
	check(t, err)
	_, err = binary.Decode(buffer.Data, binary.LittleEndian, pairs)
	check(t, err)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
