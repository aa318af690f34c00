package obj

import (
	"debug/elf"
	"encoding/binary"

	"minillc/internal/core/ir"
)

// Code is instructions as bytes. Its offsets count from its own start.
type Code struct {
	Bytes       []byte
	Align       uint64 // that some place within it needs, or 0
	Relocations []Relocation
	Labels      []Label
	Lines       []Line
}

// Relocation is a field that only the linker or the loader can fill in.
type Relocation struct {
	Offset uint64
	Kind   RelocationKind
	Symbol string
	Addend int64
}

// RelocationKind says what goes into the field. The numbers are those of AMDGPU's ELF.
type RelocationKind uint32

const (
	Absolute64 RelocationKind = 3
	Distance64 RelocationKind = 5
	Absolute32 RelocationKind = 6
	// TableLow and TableHigh are the halves of the distance to the symbol's slot in the global offset table.
	TableLow  RelocationKind = 8
	TableHigh RelocationKind = 9
	// RelativeLow and RelativeHigh are the halves of the distance to the symbol.
	RelativeLow  RelocationKind = 10
	RelativeHigh RelocationKind = 11
	FromBase64   RelocationKind = 13 // the addend, plus where the loader put the file
)

// Specifier returns what follows a symbol's name in an operand that needs the relocation.
func (k RelocationKind) Specifier() string {
	return [...]string{TableLow: "@gotpcrel32@lo", TableHigh: "@gotpcrel32@hi", RelativeLow: "@rel32@lo",
		RelativeHigh: "@rel32@hi"}[k]
}

// Label is a symbol that a user's assembly defines or describes.
type Label struct {
	Symbol
	Type         elf.SymType
	Offset, Size uint64
	IsDefined    bool
}

// Line says where the instructions from Offset on came from.
type Line struct {
	Offset int
	ir.Location
}

// PadCode appends instructions that do nothing, up to a multiple of align bytes.
func PadCode(code []byte, align int) []byte {
	const nop = 0xbf800000
	return PadWith(code, align, nop)
}

// PadWith appends a word until the code is a multiple of align bytes long.
func PadWith(code []byte, align int, word uint32) []byte {
	code = append(code, make([]byte, -len(code)&(min(align, 4)-1))...)
	for len(code)%align != 0 {
		code = binary.LittleEndian.AppendUint32(code, word)
	}
	return code
}
