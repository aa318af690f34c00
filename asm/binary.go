package asm

import (
	"debug/elf"
	"encoding/binary"
	"fmt"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
)

// image is an Object as sections and symbols, which is what an assembler would make of its text.
type image struct {
	*obj.Object
	sections []*section
	symbols  []*symbol
	byPlace  map[obj.Section]*section
	byName   map[string]*symbol
	err      error
}

type section struct {
	name, comdat string
	elf.Section64
	data        []byte // Size may be greater, in one that holds only zeros
	relocations []relocation
	start       symbol // stands for the section itself
	index       int    // in the file
}

type symbol struct {
	obj.Symbol
	kind         elf.SymType
	section      *section // nil if it is not defined here
	offset, size uint64
	commonAlign  uint64 // not 0 for a common one
	index        int    // in a symbol table
}

type relocation struct {
	offset uint64
	kind   obj.RelocationKind
	symbol *symbol
	addend int64
}

// maxFileBytes bounds what a short module can ask for with a large array that is mostly zeros.
const maxFileBytes = 1 << 31

func assemble(object *obj.Object) (*image, error) {
	m := &image{Object: object, byPlace: map[obj.Section]*section{}, byName: map[string]*symbol{}}
	m.section(textSection).Addralign = 4
	for _, item := range object.Items {
		m.addItem(item)
	}
	for _, item := range object.Items {
		if alias, isAlias := item.(*obj.Alias); isAlias {
			s, of := m.byName[alias.Name], m.symbol(m.NameOf(alias.Of.Global))
			s.kind, s.section, s.offset, s.size = of.kind, of.section, of.offset+uint64(alias.Of.Addend), of.size
		}
	}
	m.addDebugSections()
	note := m.section(obj.Section{Name: ".note", Flags: "a"})
	note.Type, note.Addralign = uint32(elf.SHT_NOTE), 4
	note.add(encodeNote(object.Note))
	return m, m.err
}

func newSection(name string, kind elf.SectionType, flags elf.SectionFlag, align uint64) *section {
	s := &section{name: name, Section64: elf.Section64{Type: uint32(kind), Flags: uint64(flags), Addralign: align}}
	s.start = symbol{kind: elf.STT_SECTION, section: s}
	return s
}

var flagLetters = map[rune]elf.SectionFlag{'a': elf.SHF_ALLOC, 'w': elf.SHF_WRITE, 'x': elf.SHF_EXECINSTR}

func (m *image) section(place obj.Section) *section {
	key := obj.Section{Name: place.Name, Comdat: place.Comdat}
	if m.byPlace[key] == nil {
		var flags elf.SectionFlag
		for _, letter := range place.Flags {
			flags |= flagLetters[letter]
		}
		s := newSection(place.Name, sectionType(place.Name), flags, 1)
		s.comdat = place.Comdat
		m.byPlace[key], m.sections = s, append(m.sections, s)
	}
	return m.byPlace[key]
}

func sectionType(name string) elf.SectionType {
	switch {
	case name == ".bss" || strings.HasPrefix(name, ".bss."):
		return elf.SHT_NOBITS
	case strings.HasPrefix(name, ".init_array"):
		return elf.SHT_INIT_ARRAY
	case strings.HasPrefix(name, ".fini_array"):
		return elf.SHT_FINI_ARRAY
	}
	return elf.SHT_PROGBITS
}

func (s *section) is(flag elf.SectionFlag) bool { return elf.SectionFlag(s.Flags)&flag != 0 }

func (s *section) hasBytes() bool { return elf.SectionType(s.Type) != elf.SHT_NOBITS }

func (s *section) add(bytes []byte) {
	s.data = append(s.data, bytes...)
	s.Size = uint64(len(s.data))
}

func (s *section) addZeros(count uint64) {
	if s.hasBytes() {
		s.data = append(s.data, make([]byte, count)...)
	}
	s.Size += count
}

func (s *section) alignTo(align uint64) {
	s.Addralign = max(s.Addralign, align)
	s.addZeros(ir.AlignUp(s.Size, align) - s.Size)
}

// addAddress appends a field for the linker to fill in.
func (s *section) addAddress(size uint64, target *symbol, addend int64) {
	kind := obj.Absolute64
	if size == 4 {
		kind = obj.Absolute32
	}
	s.relocations = append(s.relocations, relocation{s.Size, kind, target, addend})
	s.addZeros(size)
}

func (m *image) symbol(name string) *symbol {
	if m.byName[name] == nil {
		s := &symbol{Symbol: obj.Symbol{Name: name}}
		m.byName[name], m.symbols = s, append(m.symbols, s)
	}
	return m.byName[name]
}

// declare adds to what is known of who sees a symbol.
func (m *image) declare(declared obj.Symbol) *symbol {
	s := m.symbol(declared.Name)
	s.Binding, s.Visibility = max(s.Binding, declared.Binding), max(s.Visibility, declared.Visibility)
	return s
}

func (m *image) define(declared obj.Symbol, kind elf.SymType, in *section, offset, size uint64) {
	s := m.declare(declared)
	if s.section != nil {
		m.err = fmt.Errorf("the symbol %s is defined twice", s.Name)
	}
	s.kind, s.section, s.offset, s.size = kind, in, offset, size
}

func (m *image) addCode(s *section, code *obj.Code) {
	start := s.Size
	s.add(code.Bytes)
	for _, r := range code.Relocations {
		s.relocations = append(s.relocations, relocation{start + r.Offset, r.Kind, m.symbol(r.Symbol), r.Addend})
	}
	for _, label := range code.Labels {
		if label.IsDefined {
			m.define(label.Symbol, label.Type, s, start+label.Offset, label.Size)
		} else {
			m.declare(label.Symbol)
		}
	}
}

func (m *image) alignCode(s *section, align uint64) {
	if m.hasRoom(s, align) {
		s.data = obj.PadCode(s.data, int(align))
		s.Size, s.Addralign = uint64(len(s.data)), max(s.Addralign, align)
	}
}

func (m *image) hasRoom(s *section, bytes uint64) bool {
	if s.hasBytes() && s.Size+bytes > maxFileBytes {
		m.err = fmt.Errorf("section %s would take over 2 GiB, which is not supported", s.name)
	}
	return m.err == nil
}

func (m *image) addItem(item obj.Item) {
	switch item := item.(type) {
	case *obj.Function:
		m.addFunction(item)
	case *obj.Variable:
		m.addVariable(item)
	case *obj.Alias:
		m.declare(item.Symbol)
	case *obj.Declaration:
		m.addDeclaration(item)
	case *obj.Descriptor:
		m.addDescriptor(item)
	case *obj.CodePadding:
		m.addCodePadding(item)
	case *obj.ModuleAssembly:
		m.addModuleAssembly(item)
	}
}

func (m *image) addFunction(f *obj.Function) {
	s := m.section(f.Section)
	m.alignCode(s, max(f.Align, f.Code.Align))
	m.define(f.Symbol, elf.STT_FUNC, s, s.Size, uint64(len(f.Code.Bytes)))
	m.addCode(s, &f.Code)
}

func (m *image) addModuleAssembly(a *obj.ModuleAssembly) {
	s := m.section(textSection)
	m.alignCode(s, max(a.Code.Align, 1))
	m.addCode(s, &a.Code)
}

func (m *image) addCodePadding(p *obj.CodePadding) {
	s := m.section(textSection)
	s.data, s.Addralign = obj.PadWith(s.data, p.Align, p.Word), max(s.Addralign, uint64(p.Align))
	for range p.Count {
		s.add(binary.LittleEndian.AppendUint32(nil, p.Word))
	}
}

func (m *image) addDescriptor(d *obj.Descriptor) {
	const entryField = 16 // holds the distance from the descriptor to the code
	s, kernel := m.section(descriptorSection), m.symbol(d.Kernel)
	s.alignTo(uint64(len(d.Bytes)))
	descriptor := obj.Symbol{Name: d.Kernel + ".kd", Binding: kernel.Binding, Visibility: kernel.Visibility}
	m.define(descriptor, elf.STT_OBJECT, s, s.Size, uint64(len(d.Bytes)))
	if kernel.Visibility == ir.DefaultVisibility {
		kernel.Visibility = ir.Protected // so that the linker knows that distance
	}
	s.relocations = append(s.relocations, relocation{s.Size + entryField, obj.Distance64, kernel, entryField})
	s.add(d.Bytes[:])
}

func (m *image) addDeclaration(d *obj.Declaration) {
	if d.Binding != obj.Local || d.Visibility != ir.DefaultVisibility {
		m.declare(d.Symbol)
	}
}

func (m *image) addVariable(v *obj.Variable) {
	if v.IsCommon {
		s := m.declare(obj.Symbol{Name: v.Name, Binding: obj.Global, Visibility: v.Visibility})
		s.kind, s.size, s.commonAlign = elf.STT_OBJECT, max(v.Size, 1), v.Align
		return
	}
	s := m.section(v.Section)
	if !m.hasRoom(s, v.Size+v.Align) {
		return
	}
	s.alignTo(v.Align)
	m.define(v.Symbol, elf.STT_OBJECT, s, s.Size, v.Size)
	for _, run := range v.Runs {
		switch {
		case run.Address != nil:
			s.addAddress(run.Size, m.symbol(m.NameOf(run.Address.Global)), run.Address.Addend)
		case run.Bytes != nil:
			s.add(run.Bytes)
		default:
			s.addZeros(run.Size)
		}
	}
	if v.Size == 0 {
		s.addZeros(1) // distinct objects have distinct addresses
	}
}
