package simcli

import (
	"encoding/binary"
	"fmt"
	"slices"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn"
	"minillc/internal/judge/sim/ptx"
	"minillc/internal/judge/simhost"
)

// simulator is a loaded program for either kind of processor.
type simulator interface {
	sim.Program
	// WaveSize is the most lanes that one call can have.
	WaveSize() int
	// call runs a function that takes and returns scalars, and gives each lane's result.
	call(c functionCall, options sim.Options) ([][]byte, sim.Stats, error)
}

// load links the sources with the simulator that models cpu.
func load(cpu string, sources []sim.Source, memory *sim.Memory) (simulator, error) {
	program, err := simhost.Load(cpu, sources, memory)
	if err != nil {
		return nil, err
	}
	if program, ok := program.(*gcn.Program); ok {
		return gcnSimulator{program}, nil
	}
	return ptxSimulator{program.(*ptx.Program)}, nil
}

type gcnSimulator struct{ *gcn.Program }

// call passes each dword in the next VGPR, and finds the result in v0 and v1.
func (g gcnSimulator) call(c functionCall, options sim.Options) ([][]byte, sim.Stats, error) {
	call := gcn.Call{Function: c.name, Exec: 1<<len(c.lanes) - 1}
	for _, args := range c.lanes {
		next := 0
		for _, arg := range args {
			for dword := range slices.Chunk(arg, 4) {
				if next == len(call.VGPRs) {
					call.VGPRs = append(call.VGPRs, nil)
				}
				call.VGPRs[next] = append(call.VGPRs[next], uint32(littleEndian(dword)))
				next++
			}
		}
	}
	result, err := g.Call(call, options)
	if err != nil {
		return nil, result.Stats, err
	}
	values := make([][]byte, len(c.lanes))
	for lane := range values {
		values[lane] = binary.LittleEndian.AppendUint64(nil,
			uint64(result.VGPRs[1][lane])<<32|uint64(result.VGPRs[0][lane]))
	}
	return values, result.Stats, nil
}

type ptxSimulator struct{ *ptx.Program }

func (ptxSimulator) WaveSize() int { return ptx.WarpSize }

func (p ptxSimulator) call(c functionCall, options sim.Options) ([][]byte, sim.Stats, error) {
	// PTX declares its parameters, so a value of the wrong type can be caught.
	sizes, _, _ := p.Signature(c.name)
	for i, size := range sizes {
		if args := c.lanes[0]; len(args) == len(sizes) && len(args[i]) != size {
			return nil, sim.Stats{}, fmt.Errorf("argument %d of %s has %d bytes, not %d", i, c.name, size, len(args[i]))
		}
	}
	call := ptx.Call{Function: c.name, Active: 1<<len(c.lanes) - 1, Shared: make([]byte, c.sharedBytes)}
	copy(call.Args[:], c.lanes)
	results, stats, err := p.Call(call, options)
	return results[:len(c.lanes)], stats, err
}
