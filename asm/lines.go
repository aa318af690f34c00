package asm

import (
	"debug/dwarf"
	"encoding/binary"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
)

// A line table is DWARF's .debug_line. Tools find it through a compilation unit, which says what code it covers.
// In text the assembler makes the table from .file and .loc, but not the unit.

const dwarfVersion, addressSize = 4, 8

// debugSection holds []byte, sectionStart and codeBound items.
type debugSection struct {
	name  string
	items []any
}

// sectionStart is the offset of another debug section, in 32 bits.
type sectionStart string

// codeBound is the address of a function's first byte, or of the one after its last.
type codeBound struct {
	*obj.Function
	isEnd bool
}

func functionsOf(o *obj.Object) (functions []*obj.Function) {
	for _, item := range o.Items {
		if f, isFunction := item.(*obj.Function); isFunction {
			functions = append(functions, f)
		}
	}
	return functions
}

func compilationUnit(o *obj.Object) []debugSection {
	const formAddress, formString, formOffset = 0x01, 0x08, 0x17
	abbreviation := []byte{
		1, byte(dwarf.TagCompileUnit), 0, byte(dwarf.AttrName), formString, byte(dwarf.AttrLowpc), formAddress,
		byte(dwarf.AttrStmtList), formOffset, byte(dwarf.AttrRanges), formOffset, 0, 0, 0,
	}
	entry := append(append([]byte{addressSize, 1}, obj.Printable(o.Files[0])...), make([]byte, 1+addressSize)...)
	header := little.AppendUint16(little.AppendUint32(nil, uint32(2+4+len(entry)+4+4)), dwarfVersion)
	var ranges []any
	for _, f := range functionsOf(o) {
		ranges = append(ranges, codeBound{f, false}, codeBound{f, true})
	}
	return []debugSection{
		{".debug_abbrev", []any{abbreviation}},
		{".debug_info", []any{
			header, sectionStart(".debug_abbrev"), entry, sectionStart(".debug_line"), sectionStart(".debug_ranges"),
		}},
		{".debug_ranges", append(ranges, make([]byte, 2*addressSize))},
	}
}

func (w *textWriter) debugSections() {
	for _, s := range append(compilationUnit(w.Object), debugSection{name: ".debug_line"}) {
		w.enter(obj.Section{Name: s.name})
		w.write(".L", s.name, ":\n")
		for _, item := range s.items {
			switch item := item.(type) {
			case []byte:
				w.bytes(item)
			case sectionStart:
				w.line("\t.long\t.L%s", item)
			case codeBound:
				w.line("\t.quad\t.Lfunc_%s%d", map[bool]string{false: "begin", true: "end"}[item.isEnd], item.Number)
			}
		}
	}
}

func (m *image) addDebugSections() {
	if m.Files == nil {
		return
	}
	for _, debug := range append(compilationUnit(m.Object), lineTable(m.Object)) {
		s := m.section(obj.Section{Name: debug.name})
		for _, item := range debug.items {
			switch item := item.(type) {
			case []byte:
				s.add(item)
			case sectionStart:
				s.addAddress(4, &m.section(obj.Section{Name: string(item)}).start, 0)
			case codeBound:
				f := m.byName[item.Name]
				offset := f.offset
				if item.isEnd {
					offset += f.size
				}
				s.addAddress(addressSize, &f.section.start, int64(offset))
			}
		}
	}
}

// The opcodes of a line table's program.
const (
	lineExtended = iota
	lineRow
	lineAdvanceAddress
	lineAdvanceLine
	lineSetFile
	lineSetColumn
	lineFirstSpecial = 13 // none of which is used

	lineEndSequence, lineSetAddress = 1, 2 // after lineExtended
)

func lineTable(o *obj.Object) debugSection {
	// The last byte says that there are no directories.
	header := []byte{1, 1, 1, 0, 1, lineFirstSpecial, 0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1, 0}
	for _, name := range o.Files {
		header = append(append(header, obj.Printable(name)...), 0, 0, 0, 0)
	}
	header = append(header, 0)
	items, length := []any{nil, header}, 2+4+len(header)
	for _, f := range functionsOf(o) {
		if len(f.Code.Lines) > 0 {
			start, rows := []byte{lineExtended, 1 + addressSize, lineSetAddress}, lineRows(&f.Code)
			items, length = append(items, start, codeBound{f, false}, rows), length+len(start)+addressSize+len(rows)
		}
	}
	items[0] = little.AppendUint32(little.AppendUint16(little.AppendUint32(nil, uint32(length)), dwarfVersion),
		uint32(len(header)))
	return debugSection{".debug_line", items}
}

func lineRows(code *obj.Code) (program []byte) {
	last := obj.Line{Location: ir.Location{File: 1, Line: 1}}
	for _, line := range code.Lines {
		if line.File != last.File {
			program = binary.AppendUvarint(append(program, lineSetFile), uint64(line.File))
		}
		program = binary.AppendUvarint(append(program, lineSetColumn), uint64(line.Column))
		program = binary.AppendUvarint(append(program, lineAdvanceAddress), uint64(line.Offset-last.Offset))
		program = append(appendSigned(append(program, lineAdvanceLine), int64(line.Line)-int64(last.Line)), lineRow)
		last = line
	}
	program = binary.AppendUvarint(append(program, lineAdvanceAddress), uint64(len(code.Bytes)-last.Offset))
	return append(program, lineExtended, 1, lineEndSequence)
}

// appendSigned appends a signed LEB128.
func appendSigned(data []byte, n int64) []byte {
	for ; n < -64 || n > 63; n >>= 7 {
		data = append(data, byte(n)|0x80)
	}
	return append(data, byte(n)&0x7f)
}
