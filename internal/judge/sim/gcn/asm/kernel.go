package asm

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"minillc/internal/judge/sim"
)

// Kernel is an entry point with its descriptor.
type Kernel struct {
	sim.Position
	Name     string
	Unit     *Unit
	Entry    int       // index of the first statement
	Metadata *Metadata // nil if the file has none for this kernel

	fields map[string]field
}

type field struct {
	sim.Position
	expression string
	value      uint32
}

// Metadata is what the runtime is told about a kernel.
type Metadata struct {
	Symbol           string     `yaml:".symbol"`
	Kind             string     `yaml:".kind"`
	Args             []Argument `yaml:".args"`
	KernargSize      uint32     `yaml:".kernarg_segment_size"`
	MaxWorkgroupSize uint32     `yaml:".max_flat_workgroup_size"`
}

// Argument is one explicit or hidden kernel argument.
type Argument struct {
	Offset uint32 `yaml:".offset"`
	Size   uint32 `yaml:".size"`
	Kind   string `yaml:".value_kind"`
}

// Field gives the descriptor's .amdhsa_NAME, or fallback if it is left out.
func (k *Kernel) Field(name string, fallback uint32) uint32 {
	if f, ok := k.fields[name]; ok {
		return f.value
	}
	return fallback
}

func (r *reader) descriptorField(directive, expression string) error {
	k := r.kernel
	if name, ok := strings.CutPrefix(directive, ".amdhsa_"); ok {
		k.fields[name] = field{Position: r.Position, expression: expression}
		return nil
	}
	if directive != ".end_amdhsa_kernel" {
		return fmt.Errorf("%s inside a kernel descriptor", directive)
	}
	if r.image.Kernels[k.Name] == nil {
		r.image.Kernels[k.Name] = k
	}
	r.kernels, r.kernel = append(r.kernels, k), nil
	return nil
}

// resolve finds the kernel's code and computes its fields.
func (k *Kernel) resolve() error {
	address, err := k.Unit.lookup(k.Name, true)
	entry, ok := k.Unit.image.At(uint64(address))
	if err != nil || !ok {
		return k.Fault(sim.Malformed, "kernel %s has no code", k.Name)
	}
	k.Entry = entry
	for name, f := range k.fields {
		value, err := k.Unit.eval(f.expression, 0, true)
		if err != nil {
			return f.Fault(sim.Malformed, "%v", err)
		}
		f.value = uint32(value)
		k.fields[name] = f
	}
	return nil
}

func attachMetadata(kernels []*Kernel, note string) error {
	var document struct {
		Kernels []*Metadata `yaml:"amdhsa.kernels"`
	}
	if err := yaml.Unmarshal([]byte(note), &document); err != nil {
		return err
	}
	bySymbol := map[string]*Metadata{}
	for _, m := range document.Kernels {
		if m != nil {
			bySymbol[m.Symbol] = m
		}
	}
	for _, k := range kernels {
		k.Metadata = bySymbol[k.Name+".kd"]
	}
	return nil
}
