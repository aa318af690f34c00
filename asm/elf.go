package asm

import (
	"debug/elf"
	"encoding/binary"
	"errors"
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
)

// The sizes of ELF's records, in bytes.
const (
	headerSize, segmentSize, sectionSize = 64, 56, 64
	symbolSize, relocationSize           = 24, 24
)

var little = binary.LittleEndian

// WriteELF returns the object as a relocatable ELF file, for a linker.
func WriteELF(object *obj.Object) ([]byte, error) {
	m, err := assemble(object)
	if err != nil {
		return nil, err
	}
	symbols, names := newSymbolTable(".symtab", elf.SHT_SYMTAB, 0), newSection(".strtab", elf.SHT_STRTAB, 0, 1)
	file := elfFile{Object: object, kind: elf.ET_REL}
	file.add(symbols, names)

	isTarget := m.relocateBySection()

	// A group comes before its members, and lists them.
	groups, tables := map[string]*section{}, map[*section]*section{}
	var listed []*symbol
	for _, s := range m.sections {
		if s.comdat != "" && groups[s.comdat] == nil {
			groups[s.comdat] = newGroup(symbols)
			m.symbol(s.comdat)
			file.add(groups[s.comdat])
		}
		file.addMember(s, groups[s.comdat])
		if isTarget[s] {
			listed = append(listed, &s.start)
		}
		if len(s.relocations) > 0 {
			tables[s] = newRelocationTable(".rela"+s.name, elf.SHF_INFO_LINK, symbols)
			tables[s].Info = uint32(s.index)
			file.addMember(tables[s], groups[s.comdat])
		}
	}
	writeSymbols(symbols, names, append(listed, m.namedSymbols(groups)...))
	for name, group := range groups {
		group.Info = uint32(m.byName[name].index)
	}
	for s, table := range tables {
		for _, r := range s.relocations {
			table.addRelocation(r)
		}
	}
	return file.bytes(nil)
}

// relocateBySection has each relocation name a local symbol's section in place of the symbol, unless
// it needs a slot for that symbol. It returns the sections that relocations now name.
func (m *image) relocateBySection() map[*section]bool {
	isTarget := map[*section]bool{}
	for _, s := range m.sections {
		for i := range s.relocations {
			r := &s.relocations[i]
			if r.symbol.isLocal() && r.kind != obj.TableLow && r.kind != obj.TableHigh {
				r.addend += int64(r.symbol.offset)
				r.symbol = &r.symbol.section.start
				isTarget[r.symbol.section] = true
			}
		}
	}
	return isTarget
}

func newGroup(symbols *section) *section {
	const keepOneCopy = 1
	group := newSection(".group", elf.SHT_GROUP, 0, 4)
	group.Link, group.Entsize = uint32(symbols.index), 4
	group.add(little.AppendUint32(nil, keepOneCopy))
	return group
}

// namedSymbols leaves out those that start with .L, unless a group needs the name.
func (m *image) namedSymbols(groups map[string]*section) []*symbol {
	return slices.DeleteFunc(slices.Clone(m.symbols), func(s *symbol) bool {
		if group := groups[s.Name]; group != nil && s.section == nil && s.Binding == obj.Local {
			s.section = group // nothing else has this name
		}
		return s.isLocal() && strings.HasPrefix(s.Name, ".L") && groups[s.Name] == nil
	})
}

func (s *symbol) isLocal() bool { return s.Binding == obj.Local && s.section != nil }

func newSymbolTable(name string, kind elf.SectionType, flags elf.SectionFlag) *section {
	table := newSection(name, kind, flags, 8)
	table.Entsize = symbolSize
	return table
}

var visibilities = [...]elf.SymVis{
	ir.DefaultVisibility: elf.STV_DEFAULT, ir.Hidden: elf.STV_HIDDEN, ir.Protected: elf.STV_PROTECTED,
}

// writeSymbols fills a table and that of its names, and numbers the symbols. The local ones must come first.
func writeSymbols(table, names *section, symbols []*symbol) {
	table.data, names.data = make([]byte, symbolSize, symbolSize*(1+len(symbols))), []byte{0}
	table.Link = uint32(names.index)
	for _, wantsLocal := range [...]bool{true, false} {
		table.Info = uint32(len(table.data) / symbolSize)
		for _, s := range symbols {
			if s.isLocal() == wantsLocal {
				s.index = len(table.data) / symbolSize
				table.data = s.appendRecord(table.data, names.addName(s.Name))
			}
		}
	}
	table.Size, names.Size = uint64(len(table.data)), uint64(len(names.data))
}

func (s *symbol) appendRecord(table []byte, name uint32) []byte {
	binding, place, value := elf.STB_GLOBAL, elf.SHN_UNDEF, s.commonAlign
	switch {
	case s.isLocal():
		binding = elf.STB_LOCAL
	case s.Binding == obj.Weak:
		binding = elf.STB_WEAK
	}
	switch {
	case s.section != nil:
		place, value = elf.SectionIndex(s.section.index), s.address()
	case s.commonAlign != 0:
		place = elf.SHN_COMMON
	}
	table = append(little.AppendUint32(table, name), elf.ST_INFO(binding, s.kind), byte(visibilities[s.Visibility]))
	return little.AppendUint64(little.AppendUint64(little.AppendUint16(table, uint16(place)), value), s.size)
}

// address is 0 for a symbol that is not defined. In a relocatable file, each section starts at 0.
func (s *symbol) address() uint64 {
	if s.section == nil {
		return 0
	}
	return s.section.Addr + s.offset
}

// addName appends to a table of strings, and returns where.
func (s *section) addName(name string) uint32 {
	if name == "" {
		return 0
	}
	s.data = append(append(s.data, name...), 0)
	s.Size = uint64(len(s.data))
	return uint32(len(s.data) - len(name) - 1)
}

func newRelocationTable(name string, flags elf.SectionFlag, symbols *section) *section {
	table := newSection(name, elf.SHT_RELA, flags, 8)
	table.Link, table.Entsize = uint32(symbols.index), relocationSize
	return table
}

func (s *section) addRelocation(r relocation) {
	info := elf.R_INFO(uint32(r.symbol.index), uint32(r.kind))
	s.data = little.AppendUint64(little.AppendUint64(little.AppendUint64(s.data, r.offset), info), uint64(r.addend))
	s.Size = uint64(len(s.data))
}

// elfFile is the sections of a file, in order.
type elfFile struct {
	*obj.Object
	kind     elf.Type
	sections []*section
}

func (f *elfFile) add(sections ...*section) {
	for _, s := range sections {
		f.sections = append(f.sections, s)
		s.index = len(f.sections) // after the empty one that every file starts with
	}
}

func (f *elfFile) addMember(s, group *section) {
	f.add(s)
	if group != nil {
		s.Flags |= uint64(elf.SHF_GROUP)
		group.add(little.AppendUint32(nil, uint32(s.index)))
	}
}

// bytes writes the file. A section that has no offset yet gets the next.
func (f *elfFile) bytes(segments []elf.Prog64) ([]byte, error) {
	const amdHSA, firstVersion = 64, 2
	names := newSection(".shstrtab", elf.SHT_STRTAB, 0, 1)
	names.data = []byte{0}
	f.add(names)
	if len(f.sections) >= int(elf.SHN_LORESERVE) {
		return nil, errors.New("a file of over 65,000 sections is not supported")
	}
	for _, s := range f.sections {
		s.Name = names.addName(s.name)
	}
	end, records := uint64(headerSize+segmentSize*len(segments)), make([]elf.Section64, 1, 1+len(f.sections))
	for _, s := range f.sections {
		if s.Off == 0 {
			s.Off = ir.AlignUp(end, min(s.Addralign, pageSize))
		}
		end, records = max(end, s.Off+uint64(len(s.data))), append(records, s.Section64)
	}
	header := elf.Header64{
		Type: uint16(f.kind), Machine: uint16(elf.EM_AMDGPU), Version: uint32(elf.EV_CURRENT), Flags: f.Flags,
		Ehsize: headerSize,
		Shoff:  ir.AlignUp(end, 8), Shentsize: sectionSize, Shnum: uint16(len(records)), Shstrndx: uint16(names.index),
	}
	ident := append([]byte(elf.ELFMAG), byte(elf.ELFCLASS64), byte(elf.ELFDATA2LSB), byte(elf.EV_CURRENT))
	copy(header.Ident[:], append(ident, amdHSA, byte(f.Version-firstVersion)))
	if segments != nil {
		header.Phoff, header.Phentsize, header.Phnum = headerSize, segmentSize, uint16(len(segments))
	}
	out := make([]byte, header.Shoff, header.Shoff+uint64(sectionSize*len(records)))
	for _, s := range f.sections {
		if len(s.data) > 0 {
			copy(out[s.Off:], s.data)
		}
	}
	_, headerErr := binary.Encode(out, little, &header)
	_, segmentErr := binary.Encode(out[headerSize:], little, segments)
	out, sectionErr := binary.Append(out, little, records)
	return out, errors.Join(headerErr, segmentErr, sectionErr)
}
