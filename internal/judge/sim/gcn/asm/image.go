// Package asm reads and links GCN assembly files.
//
// Text comes in. What goes out is an Image: the instructions, still as text but
// each at an address, and the kernels' descriptors and metadata. Afterwards every
// variable has a region of device memory to itself, with its relocations applied.
// The package knows directives and expressions, and nothing of instructions.
package asm

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"minillc/internal/judge/sim"
)

// Statement is one instruction. One with no Text marks the end of a function.
type Statement struct {
	sim.Position
	Text    string
	Address uint64
	Unit    *Unit
}

// Size is the distance to the next instruction. Only a relocation's addend can
// observe it, so a relocated literal is the only extra word that is counted.
func (s *Statement) Size() uint64 {
	if relocated(s.Text) {
		return 8
	}
	return 4
}

// Eval computes an expression among the statement's operands.
func (s *Statement) Eval(expression string) (int64, error) {
	return s.Unit.eval(expression, s.Address+4, false)
}

// Unit is one source file: the scope of its local symbols.
type Unit struct {
	Target string // as .amdgcn_target gives it

	image   *Image
	symbols map[string]*symbol
	binding map[string]binding
}

type binding uint8

const (
	local binding = iota
	weak
	global
)

// symbol is defined by an expression, or as the start of an object, or else as a statement.
type symbol struct {
	sim.Position
	unit       *Unit
	expression string
	object     *object
	statement  int

	value          int64
	known, pending bool
}

// object is one variable.
type object struct {
	name     string
	section  string
	data     []byte
	align    uint64
	readOnly bool
	address  uint64
}

// fixup is a data word, computed once every symbol has an address.
type fixup struct {
	sim.Position
	unit         *Unit
	object       *object
	offset, size int
	expression   string
}

// Image is a linked program.
type Image struct {
	Statements []Statement // in address order
	Kernels    map[string]*Kernel

	major     int
	memory    *sim.Memory
	units     []*Unit
	objects   []*object
	fixups    []fixup
	codeSize  uint64
	exported  map[string]*symbol
	undefined map[string]uint64 // an empty region for each, so that a fault can name it
	gotSlots  map[uint64]uint64 // by the address that the slot holds
}

// Link loads sources into memory, for a processor of the given major version.
func Link(sources []sim.Source, major int, memory *sim.Memory) (*Image, error) {
	im := &Image{
		Kernels: map[string]*Kernel{}, major: major, memory: memory,
		exported: map[string]*symbol{}, undefined: map[string]uint64{}, gotSlots: map[uint64]uint64{},
	}
	for _, source := range sources {
		if err := im.read(source); err != nil {
			return nil, err
		}
	}
	if err := im.export(); err != nil {
		return nil, err
	}
	im.place()
	for _, f := range im.fixups {
		at := f.object.address + uint64(f.offset)
		value, err := f.unit.eval(f.expression, at, false)
		if err != nil {
			return nil, f.Fault(sim.Malformed, "%v", err)
		}
		copy(f.object.data[f.offset:f.offset+f.size], binary.LittleEndian.AppendUint64(nil, uint64(value)))
	}
	im.gather(sim.Init)
	im.gather(sim.Fini)
	for _, k := range im.Kernels {
		if err := k.resolve(); err != nil {
			return nil, err
		}
	}
	return im, nil
}

// export picks the definition that each global name stands for.
func (im *Image) export() error {
	for _, u := range im.units {
		for name, b := range u.binding {
			s, first := u.symbols[name], im.exported[name]
			switch {
			case s == nil || b == local:
			case first == nil, b > first.unit.binding[name]:
				im.exported[name] = s
			case b == global:
				return s.Fault(sim.Malformed, "%s is already defined at %s:%d", name, first.File, first.Line)
			}
		}
	}
	return nil
}

func (im *Image) place() {
	code := im.memory.Allocate("the code", nil, 4096)
	for i := range im.Statements {
		im.Statements[i].Address += code.Address
	}
	for _, o := range im.objects {
		region := im.memory.Allocate(o.name, o.data, o.align)
		region.ReadOnly = o.readOnly
		o.address = region.Address
	}
}

// gather joins the sections .init_array.N in the order of N, and defines the symbols at both ends, as a linker does.
func (im *Image) gather(phase sim.Phase) {
	prefix := "." + string(phase) + "_array"
	entries := slices.DeleteFunc(slices.Clone(im.objects), func(o *object) bool {
		return !strings.HasPrefix(o.section, prefix)
	})
	if len(entries) == 0 {
		return
	}
	priority := func(o *object) int {
		n, err := strconv.Atoi(strings.TrimPrefix(o.section, prefix+"."))
		if err != nil {
			return math.MaxInt
		}
		return n
	}
	slices.SortStableFunc(entries, func(a, b *object) int { return cmp.Compare(priority(a), priority(b)) })
	var list []byte
	for _, entry := range entries {
		list = append(list, entry.data...)
	}
	start := im.memory.Allocate(prefix, list, 8).Address
	for suffix, address := range map[string]uint64{"_start": start, "_end": start + uint64(len(list))} {
		im.exported["__"+prefix[1:]+suffix] = &symbol{object: &object{address: address}}
	}
}

// Symbol gives the address of a global symbol, or failing that of the first local one of the name.
func (im *Image) Symbol(name string) (uint64, bool) {
	s := im.exported[name]
	for _, u := range im.units {
		s = cmp.Or(s, u.symbols[name])
	}
	if s == nil {
		return 0, false
	}
	value, err := s.eval()
	return uint64(value), err == nil
}

// At finds the index of the statement at an address.
func (im *Image) At(address uint64) (int, bool) {
	return slices.BinarySearchFunc(im.Statements, address, func(s Statement, a uint64) int {
		return cmp.Compare(s.Address, a)
	})
}

// lookup gives a symbol's value. Unless it must be defined, a missing one is an error only when it is accessed.
func (u *Unit) lookup(name string, mustExist bool) (int64, error) {
	im, s := u.image, u.symbols[name]
	if s == nil || u.binding[name] != local {
		s = im.exported[name]
	}
	switch {
	case s != nil:
		return s.eval()
	case u.binding[name] == weak:
		return 0, nil
	case mustExist:
		return 0, fmt.Errorf("undefined symbol %s", name)
	}
	if im.undefined[name] == 0 {
		im.undefined[name] = im.memory.Allocate("undefined symbol "+name, nil, 1).Address
	}
	return int64(im.undefined[name]), nil
}

func (s *symbol) eval() (int64, error) {
	switch {
	case s.object != nil && s.object.address != 0:
		return int64(s.object.address), nil
	case s.object == nil && s.expression == "" && s.statement < len(s.unit.image.Statements):
		return int64(s.unit.image.Statements[s.statement].Address), nil
	case s.expression == "":
		return 0, fmt.Errorf("the label at line %d has no address yet", s.Line)
	case s.known:
		return s.value, nil
	case s.pending:
		return 0, fmt.Errorf("the symbol at line %d is defined in terms of itself", s.Line)
	}
	s.pending = true
	value, err := s.unit.eval(s.expression, 0, true)
	s.value, s.known, s.pending = value, err == nil, false
	return value, err
}

// gotSlot gives the address of a word of the global offset table that holds target.
func (im *Image) gotSlot(name string, target uint64) uint64 {
	if im.gotSlots[target] == 0 {
		slot := im.memory.Allocate("the GOT entry of "+name, binary.LittleEndian.AppendUint64(nil, target), 8)
		slot.ReadOnly = true
		im.gotSlots[target] = slot.Address
	}
	return im.gotSlots[target]
}
