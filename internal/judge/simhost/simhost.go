// Package simhost does for the simulators what a vendor's runtime does for a GPU.
//
// A processor's name, assembly and the host's buffers come in. What goes out is a program, linked
// by the simulator that models the processor, and the addresses that a kernel takes as arguments.
package simhost

import (
	"encoding/binary"
	"fmt"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn"
	"minillc/internal/judge/sim/ptx"
)

// CheckProcessor fails if no simulator models cpu.
func CheckProcessor(cpu string) error {
	if !gcn.Supports(cpu) && !ptx.Supports(cpu) {
		return fmt.Errorf("unknown processor %q; 'minillc -mcpu=help' lists them", cpu)
	}
	return nil
}

// Load links the sources into memory. The program is a *gcn.Program or a *ptx.Program.
func Load(cpu string, sources []sim.Source, memory *sim.Memory) (sim.Program, error) {
	if err := CheckProcessor(cpu); err != nil {
		return nil, err
	}
	if gcn.Supports(cpu) {
		return gcn.Load(cpu, sources, memory)
	}
	return ptx.Load(cpu, sources, memory)
}

// Launch runs a kernel between the program's constructors and its destructors. Only the kernel's own work is counted.
func Launch(program sim.Program, launch sim.Launch, options sim.Options) (sim.Stats, error) {
	keepHouse := func(phase sim.Phase) (err error) {
		if kernel, ok := program.Housekeeper(phase); ok && kernel != launch.Kernel {
			one := [3]uint32{1, 1, 1}
			_, err = program.Launch(sim.Launch{Kernel: kernel, Grid: one, Block: one}, options)
		}
		return err
	}
	if err := keepHouse(sim.Init); err != nil {
		return sim.Stats{}, err
	}
	stats, err := program.Launch(launch, options)
	if err != nil {
		return stats, err
	}
	return stats, keepHouse(sim.Fini)
}

// KeepOnHost marks the buffers at some positions among a launch's arguments as lying in the host's memory.
func KeepOnHost(memory *sim.Memory, args [][]byte, positions []int) error {
	for _, i := range positions {
		var region *sim.Region
		if 0 <= i && i < len(args) && len(args[i]) == 8 {
			region = memory.Find(binary.LittleEndian.Uint64(args[i]))
		}
		if region == nil || region.Name != bufferName(i) {
			return fmt.Errorf("argument %d is not a buffer, so it cannot be in the host's memory", i)
		}
		region.OnHost = true
	}
	return nil
}

func bufferName(argument int) string { return fmt.Sprintf("argument %d", argument) }

// Buffer lends contents to the device, to be read and written in place, and returns the argument that points to them.
func Buffer(memory *sim.Memory, argument int, contents []byte) []byte {
	const alignment = 256 // of cudaMalloc and hipMalloc
	region := memory.Allocate(bufferName(argument), contents, alignment)
	return binary.LittleEndian.AppendUint64(nil, region.Address)
}
