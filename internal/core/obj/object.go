// Package obj describes what surrounds the instructions in an output file. Package asm writes it.
//
// An Object has functions, variables, symbols and notes. Initialisers become runs of bytes, zeros and
// addresses. Names may hold any bytes, and are spelled so that an assembler reads each as one name.
package obj

import (
	"fmt"
	"minillc/internal/core/ir"
)

// Object is the contents of one output file, before any of it is spelled or encoded.
type Object struct {
	// Target and Version say which loader and processor it is for.
	Target  string
	Version int
	Flags   uint32 // of an ELF header, which say the same
	Items   []Item
	// Files are those that the functions' lines name. Without any there is no line table.
	Files []string
	// Note tells the runtime how to launch the kernels.
	Note Map
	// NameOf gives the symbol of a global that an Address points into.
	NameOf func(*ir.Global) string
}

// Item is one of the types below.
type Item interface{ isItem() }

func (*Function) isItem()       {}
func (*Variable) isItem()       {}
func (*Alias) isItem()          {}
func (*Declaration) isItem()    {}
func (*Descriptor) isItem()     {}
func (*CodePadding) isItem()    {}
func (*ModuleAssembly) isItem() {}

// Section is where an item goes.
type Section struct {
	Name, Flags string
	Comdat      string // the group of which the linker keeps one copy, if any
	// IsUsual marks .text and .data where nothing has asked for them by name.
	IsUsual bool
}

// Binding says whether other objects can name a symbol.
type Binding uint8

const (
	Local Binding = iota // or, for a Declaration, defined elsewhere
	Global
	Weak
)

// Symbol names an item.
type Symbol struct {
	Name       string
	Binding    Binding
	Visibility ir.Visibility
}

// Field is a named number.
type Field struct {
	Name  string
	Value uint64
}

// Function is a function's code.
type Function struct {
	Symbol
	Section Section
	Align   uint64
	Number  int // among the functions, which keeps their labels apart
	// Body is for a text file, and Code for an ELF file.
	Body []byte
	Code Code
	// Figures are for the reader alone.
	Figures []Field
}

// Variable is a global's data.
type Variable struct {
	Symbol
	Section     Section
	Align, Size uint64
	Runs        []Run
	// IsCommon leaves it to the linker to give it room.
	IsCommon bool
}

// Alias is another name for an address.
type Alias struct {
	Symbol
	Of Address
}

// Declaration is a symbol that another object defines.
type Declaration struct{ Symbol }

// Descriptor is the 64 bytes from which the hardware starts a kernel.
type Descriptor struct {
	Kernel string
	// Fields are for a text file, and Bytes for an ELF file.
	Fields []Field
	Bytes  [64]byte
}

// CodePadding follows the last function: Word up to a multiple of Align bytes, and then Count times more.
type CodePadding struct {
	Align, Count int
	Word         uint32
}

// ModuleAssembly is text that the module brought with it.
type ModuleAssembly struct {
	Text string
	Code Code
}

// UndefinedError names a symbol that is used, and that nothing defines.
type UndefinedError struct{ Symbol string }

func (e *UndefinedError) Error() string {
	return fmt.Sprintf("nothing defines the symbol %s; link the IR that does, or write an object with -filetype=obj", e.Symbol)
}
