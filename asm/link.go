package asm

import (
	"cmp"
	"debug/elf"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
)

// linker makes a shared object of one image. The loader may put it anywhere, so each address
// in its data gets a dynamic relocation, and code reaches what another file may replace through a table.
type linker struct {
	*image
	file    elfFile
	outputs []*section
	slots   map[*symbol]uint64 // in the table

	table, dynamic, dynamicSymbols, dynamicNames, hash, dynamicRelocations *section
}

const pageSize = 4096

// WriteSharedELF returns the object as the shared ELF file that the runtime loads.
func WriteSharedELF(object *obj.Object) ([]byte, error) {
	m, err := assemble(object)
	if err != nil {
		return nil, err
	}
	l := linker{image: m, file: elfFile{Object: object, kind: elf.ET_DYN}, slots: map[*symbol]uint64{}}
	l.mergeSections()
	l.defineListBounds()
	forLoader, err := l.planRelocations()
	if err != nil {
		return nil, err
	}
	exported := slices.DeleteFunc(slices.Clone(l.symbols), func(s *symbol) bool { return !s.isExported() })
	l.addDynamicSections(exported, forLoader)
	segments := l.layOut()

	writeSymbols(l.dynamicSymbols, l.dynamicNames, exported)
	l.writeDynamic()
	l.relocate()
	symbols, names := newSymbolTable(".symtab", elf.SHT_SYMTAB, 0), newSection(".strtab", elf.SHT_STRTAB, 0, 1)
	l.file.add(symbols, names)
	for _, s := range l.symbols {
		if s.Visibility == ir.Hidden {
			s.Binding = obj.Local
		}
	}
	writeSymbols(symbols, names, l.namedSymbols(nil))
	return l.file.bytes(segments)
}

func (s *symbol) isExported() bool { return !s.isLocal() && s.Visibility != ir.Hidden }

// isReplaceable reports whether only the loader knows what a symbol stands for.
func (s *symbol) isReplaceable() bool { return !s.isLocal() && s.Visibility == ir.DefaultVisibility }

// outputName joins .text.f to .text, and so on.
func outputName(name string) string {
	for _, stem := range [...]string{".text", ".rodata", ".data.rel.ro", ".data", ".bss", ".init_array",
		".fini_array"} {
		if name == stem || strings.HasPrefix(name, stem+".") {
			return stem
		}
	}
	return name
}

// priority orders the lists of constructors and of destructors. One without a number comes last.
func priority(s *section) int {
	_, digits, _ := strings.Cut(s.name, "_array.")
	number, err := strconv.Atoi(digits)
	if kind := elf.SectionType(s.Type); err != nil || kind != elf.SHT_INIT_ARRAY && kind != elf.SHT_FINI_ARRAY {
		return 1 << 16
	}
	return number
}

func (l *linker) output(name string, kind elf.SectionType, flags elf.SectionFlag) *section {
	at := slices.IndexFunc(l.outputs, func(s *section) bool { return s.name == name })
	if at < 0 {
		at, l.outputs = len(l.outputs), append(l.outputs, newSection(name, kind, flags, 1))
	}
	l.outputs[at].Flags |= uint64(flags)
	return l.outputs[at]
}

// mergeSections moves each section's start to its place in an output section, and then each symbol.
func (l *linker) mergeSections() {
	slices.SortStableFunc(l.sections, func(a, b *section) int { return cmp.Compare(priority(a), priority(b)) })
	for _, s := range l.sections {
		out := l.output(outputName(s.name), elf.SectionType(s.Type), elf.SectionFlag(s.Flags))
		out.alignTo(s.Addralign)
		s.start.section, s.start.offset = out, out.Size
		for _, r := range s.relocations {
			r.offset += out.Size
			out.relocations = append(out.relocations, r)
		}
		if out.data == nil {
			out.data = s.data
		} else {
			out.data = append(out.data, s.data...)
		}
		out.Size += s.Size
	}
	for _, s := range l.symbols {
		if s.section != nil {
			s.section, s.offset = s.section.start.section, s.section.start.offset+s.offset
		} else if s.commonAlign != 0 {
			s.section = l.output(".bss", elf.SHT_NOBITS, elf.SHF_ALLOC|elf.SHF_WRITE)
			s.section.alignTo(s.commonAlign)
			s.offset = s.section.Size
			s.section.addZeros(s.size)
		}
	}
}

// defineListBounds gives the kernels that run constructors and destructors the ends of their lists.
func (l *linker) defineListBounds() {
	for _, list := range [...]string{"init_array", "fini_array"} {
		for i, end := range [...]string{"_start", "_end"} {
			if s := l.byName["__"+list+end]; s != nil && s.section == nil {
				s.section = l.output("."+list, sectionType("."+list), elf.SHF_ALLOC|elf.SHF_WRITE)
				s.offset, s.Visibility = uint64(i)*s.section.Size, ir.Hidden
			}
		}
	}
}

// planRelocations makes the table, and counts the fields that are left to the loader.
func (l *linker) planRelocations() (forLoader int, err error) {
	l.table = newSection(".got", elf.SHT_PROGBITS, elf.SHF_ALLOC|elf.SHF_WRITE, 8)
	for _, s := range append(slices.Clone(l.outputs), l.table) {
		for _, r := range s.relocations {
			_, hasSlot := l.slots[r.symbol]
			switch {
			case r.symbol.section == nil && r.symbol.Binding != obj.Weak:
				return 0, &obj.UndefinedError{Symbol: r.symbol.Name}
			case (r.kind == obj.TableLow || r.kind == obj.TableHigh) && !hasSlot:
				l.slots[r.symbol] = l.table.Size
				l.table.addAddress(8, r.symbol, 0)
			case r.kind == obj.Absolute32 && s.is(elf.SHF_ALLOC):
				return 0, fmt.Errorf("the loader cannot put the address of %s into 32 bits", r.symbol.Name)
			case needsLoader(s, r):
				forLoader++
			}
		}
	}
	return forLoader, nil
}

func needsLoader(in *section, r relocation) bool {
	return r.kind == obj.Absolute64 && in.is(elf.SHF_ALLOC) && (r.symbol.section != nil || r.symbol.isReplaceable())
}

const dynamicEntries, dynamicEntrySize = 9, 16

// addDynamicSections gives them their sizes. Most of their contents need addresses.
func (l *linker) addDynamicSections(exported []*symbol, forLoader int) {
	l.dynamicSymbols = newSymbolTable(".dynsym", elf.SHT_DYNSYM, elf.SHF_ALLOC)
	l.dynamicNames = newSection(".dynstr", elf.SHT_STRTAB, elf.SHF_ALLOC, 1)
	writeSymbols(l.dynamicSymbols, l.dynamicNames, exported)
	l.hash = newSection(".hash", elf.SHT_HASH, elf.SHF_ALLOC, 4)
	l.hash.Entsize = 4
	l.hash.add(hashTable(exported))
	l.dynamicRelocations = newRelocationTable(".rela.dyn", elf.SHF_ALLOC, l.dynamicSymbols)
	l.dynamicRelocations.Size = uint64(forLoader * relocationSize)
	l.dynamic = newSection(".dynamic", elf.SHT_DYNAMIC, elf.SHF_ALLOC|elf.SHF_WRITE, 8)
	l.dynamic.Size, l.dynamic.Entsize = dynamicEntries*dynamicEntrySize, dynamicEntrySize
	l.outputs = append([]*section{l.dynamicSymbols, l.hash, l.dynamicNames, l.dynamicRelocations, l.dynamic, l.table},
		l.outputs...)
}

// hashTable returns System V's: a first symbol for each bucket, and a next one for each symbol.
func hashTable(symbols []*symbol) (table []byte) {
	count := uint32(len(symbols) + 1)
	buckets, chains := make([]uint32, count), make([]uint32, count)
	for _, s := range symbols {
		var hash uint32
		for _, c := range []byte(s.Name) {
			hash = hash<<4 + uint32(c)
			hash = (hash ^ hash>>24&0xf0) & (1<<28 - 1)
		}
		chains[s.index], buckets[hash%count] = buckets[hash%count], uint32(s.index)
	}
	for _, word := range slices.Concat([]uint32{count, count}, buckets, chains) {
		table = little.AppendUint32(table, word)
	}
	return table
}

var permissions = map[elf.SectionFlag]elf.ProgFlag{
	elf.SHF_ALLOC: elf.PF_R, elf.SHF_WRITE: elf.PF_W, elf.SHF_EXECINSTR: elf.PF_X,
}

func (s *section) permissions() (flags elf.ProgFlag) {
	for from, to := range permissions {
		if s.is(from) {
			flags |= to
		}
	}
	return flags
}

// rank orders the sections: constants, code, data, zeros, and what is not loaded.
func rank(s *section) int {
	switch {
	case !s.is(elf.SHF_ALLOC):
		return 2 * int(elf.PF_R<<1)
	case !s.hasBytes():
		return 2*int(s.permissions()) + 1
	}
	return 2 * int(s.permissions())
}

// layOut gives each section its address, and returns the segments. Each kind of permission has pages of its own.
func (l *linker) layOut() []elf.Prog64 {
	const mostSegments = 7
	slices.SortStableFunc(l.outputs, func(a, b *section) int { return cmp.Compare(rank(a), rank(b)) })
	l.file.add(l.outputs...)
	offset := uint64(headerSize + mostSegments*segmentSize)
	segments := []elf.Prog64{{Type: uint32(elf.PT_LOAD), Flags: uint32(elf.PF_R), Memsz: offset, Align: pageSize}}
	for _, s := range l.outputs {
		if !s.is(elf.SHF_ALLOC) {
			break
		}
		last := &segments[len(segments)-1]
		if flags := uint32(s.permissions()); flags != last.Flags {
			offset = ir.AlignUp(offset, min(s.Addralign, pageSize))
			start := ir.AlignUp(last.Vaddr+last.Memsz, pageSize) + offset%pageSize
			segments = append(segments,
				elf.Prog64{Type: last.Type, Flags: flags, Off: offset, Vaddr: start, Paddr: start, Align: pageSize})
			last = &segments[len(segments)-1]
		}
		s.Addr = ir.AlignUp(last.Vaddr+last.Memsz, s.Addralign)
		s.Off, last.Memsz = last.Off+s.Addr-last.Vaddr, s.Addr+s.Size-last.Vaddr
		if s.hasBytes() {
			last.Filesz, offset = last.Memsz, s.Off+s.Size
		} else {
			s.Off = offset
		}
	}
	alone := func(kind elf.ProgType, s *section) elf.Prog64 {
		return elf.Prog64{
			Type: uint32(kind), Flags: uint32(s.permissions()), Off: s.Off, Vaddr: s.Addr, Paddr: s.Addr,
			Filesz: s.Size, Memsz: s.Size, Align: s.Addralign,
		}
	}
	return append(segments, alone(elf.PT_DYNAMIC, l.dynamic), alone(elf.PT_NOTE, l.output(".note", elf.SHT_NOTE, 0)))
}

func (l *linker) writeDynamic() {
	l.hash.Link, l.dynamicRelocations.Link = uint32(l.dynamicSymbols.index), uint32(l.dynamicSymbols.index)
	l.dynamic.Link = uint32(l.dynamicNames.index)
	for _, entry := range [dynamicEntries]struct {
		tag   elf.DynTag
		value uint64
	}{
		{elf.DT_SYMTAB, l.dynamicSymbols.Addr}, {elf.DT_SYMENT, symbolSize},
		{elf.DT_STRTAB, l.dynamicNames.Addr}, {elf.DT_STRSZ, l.dynamicNames.Size},
		{elf.DT_HASH, l.hash.Addr}, {elf.DT_RELA, l.dynamicRelocations.Addr},
		{elf.DT_RELASZ, l.dynamicRelocations.Size}, {elf.DT_RELAENT, relocationSize},
	} {
		l.dynamic.data = little.AppendUint64(little.AppendUint64(l.dynamic.data, uint64(entry.tag)), entry.value)
	}
}

func (l *linker) relocate() {
	for _, s := range l.outputs {
		for _, r := range s.relocations {
			field, place, target := s.data[r.offset:], s.Addr+r.offset, r.symbol.address()+uint64(r.addend)
			if r.kind == obj.TableLow || r.kind == obj.TableHigh {
				target = l.table.Addr + l.slots[r.symbol] + uint64(r.addend)
			}
			switch {
			case needsLoader(s, r) && r.symbol.isReplaceable():
				l.dynamicRelocations.addRelocation(relocation{place, obj.Absolute64, r.symbol, r.addend})
			case needsLoader(s, r):
				l.dynamicRelocations.addRelocation(relocation{place, obj.FromBase64, &symbol{}, int64(target)})
			case r.kind == obj.Absolute64:
				little.PutUint64(field, target)
			case r.kind == obj.Absolute32:
				little.PutUint32(field, uint32(target))
			case r.kind == obj.Distance64:
				little.PutUint64(field, target-place)
			case r.kind == obj.TableLow || r.kind == obj.RelativeLow:
				little.PutUint32(field, uint32(target-place))
			default:
				little.PutUint32(field, uint32((target-place)>>32))
			}
		}
	}
}
