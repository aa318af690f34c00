// Package gcn runs AMDGPU assembly on the CPU, more strictly than the hardware does.
//
// Assembly text for one of the processors in chip.go comes in, with a kernel to launch or a
// function to call. What goes out is the run's effect on device memory and its
// counts, or a fault with its file, line and lane. A run that ends without a
// fault has kept the rules on waits, hazards, register counts, memory bounds and
// the calling convention, along the paths that it took.
//
// Load decodes each instruction once, into a closure and lists of the registers
// that it reads and writes. The checks work from those lists.
package gcn

import (
	"maps"
	"slices"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
	"minillc/internal/judge/sim/gcn/asm"
)

// Program is decoded assembly. Like the memory that it is loaded into, it serves one run at a time.
type Program struct {
	origins      sim.Origins
	chip         chip
	image        *asm.Image
	memory       *sim.Memory
	code         []inst
	vgprs, agprs int // how many the code names

	// What the runtime would allocate for a dispatch.
	kernarg, packet, queue *sim.Region

	host       host
	interrupts bool // some instruction raises one

	waves []*wave // kept between runs, since each is large
}

// Supports reports whether cpu names a processor that this package simulates. It may be a target ID.
func Supports(cpu string) bool {
	processor, _, _ := strings.Cut(cpu, ":")
	_, ok := chips()[processor]
	return ok
}

// Load links sources into memory. An instruction that cannot be simulated is an error once a run reaches it.
func Load(cpu string, sources []sim.Source, memory *sim.Memory) (*Program, error) {
	id, err := parseTargetID(cpu)
	if err != nil {
		return nil, err
	}
	image, err := asm.Link(sources, chips()[id.processor].major, memory)
	if err != nil {
		return nil, err
	}
	for i := range image.Statements {
		statement := &image.Statements[i]
		if i > 0 && statement.Unit == image.Statements[i-1].Unit {
			continue
		}
		if err := id.settle(cpu, statement); err != nil {
			return nil, err
		}
	}
	for _, k := range image.Kernels {
		id.wave64 = id.wave64 || k.Field("wavefront_size32", 1) == 0
	}
	p := &Program{
		origins: sim.OriginsOf(sources), chip: id.configure(), image: image, memory: memory,
		code: make([]inst, len(image.Statements)),
	}
	vocabulary := newVocabulary(p.chip.features)
	for i := range p.code {
		in := &p.code[i]
		in.Statement, in.index = &image.Statements[i], i
		p.decode(in, vocabulary)
		p.interrupts = p.interrupts || strings.HasPrefix(in.Text, "s_sendmsg ")
		p.vgprs, p.agprs = max(p.vgprs, in.vgprs), max(p.agprs, in.agprs)
	}
	p.markUnsafeReplays()
	constant := func(name string) *sim.Region {
		region := memory.Allocate(name, nil, 64)
		region.ReadOnly = true
		return region
	}
	p.kernarg, p.packet, p.queue = constant("the kernel arguments"), constant("the dispatch packet"), constant("the queue")
	return p, nil
}

// WaveSize is the number of lanes in a wave.
func (p *Program) WaveSize() int { return p.chip.waveSize }

// PermuteLanes is the size of the groups of lanes within which ds_bpermute_b32 moves values.
func (p *Program) PermuteLanes() int {
	if p.chip.permutesHalves {
		return 32
	}
	return p.chip.waveSize
}

// Major is the processor's generation, such as 9 for gfx942.
func (p *Program) Major() int { return p.chip.major }

// ComputesOnHalves reports whether there is 16-bit arithmetic, on which the calling convention depends.
func (p *Program) ComputesOnHalves() bool { return alu.Lookup("v_add_f16", p.chip.features) != nil }

// Symbol gives the address of a function or of a variable in global or constant memory.
func (p *Program) Symbol(name string) (address uint64, ok bool) { return p.image.Symbol(name) }

// Housekeeper finds the kernel that the metadata marks as of that kind.
func (p *Program) Housekeeper(phase sim.Phase) (kernel string, ok bool) {
	for _, name := range slices.Sorted(maps.Keys(p.image.Kernels)) {
		if metadata := p.image.Kernels[name].Metadata; metadata != nil && metadata.Kind == string(phase) {
			return name, true
		}
	}
	return "", false
}
