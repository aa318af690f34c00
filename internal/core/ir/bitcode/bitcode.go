// Package bitcode turns LLVM bitcode into an ir.Module.
//
// It takes what LLVM 15 to 22 write, and files with typed pointers back to LLVM 3.8. Like the text reader, it hands
// attributes and metadata to package upgrade, and the module that comes out has been upgraded and verified.
//
// A file is a tree of blocks that hold records, and a record is a code and a list of numbers. Types, values and
// metadata are named by their places in three tables. Function bodies are read last, when all that they can name is
// known.
package bitcode

import (
	"encoding/binary"
	"fmt"
	"strings"

	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/upgrade"
	"minillc/internal/core/ir/verify"
)

const magic, wrapperMagic = "BC\xc0\xde", "\xde\xc0\x17\x0b"

// Is reports whether a file starts as bitcode does.
func Is(data string) bool {
	return strings.HasPrefix(data, magic) || strings.HasPrefix(data, wrapperMagic)
}

// Read decodes and verifies the contents of the file called name. Its errors are *ir.Error.
func Read(name, data string) (*ir.Module, error) {
	m := &ir.Module{Source: &ir.Source{Name: name, Owners: []ir.Owner{}}}
	if err := decode(m, data); err != nil {
		return nil, err
	}
	upgrade.Module(m)
	if err := verify.Module(m); err != nil {
		return nil, err
	}
	return m, nil
}

// The kinds of block.
const (
	infoBlock           = 0
	moduleBlock         = 8
	attributeListBlock  = 9
	attributeGroupBlock = 10
	constantBlock       = 11
	functionBlock       = 12
	nameBlock           = 14
	metadataBlock       = 15
	attachmentBlock     = 16
	typeBlock           = 17
	bundleTagBlock      = 21
	metadataKindBlock   = 22
	stringBlock         = 23
	scopeBlock          = 26
)

type decoder struct {
	stream
	module *ir.Module
	pos    ir.Pos // of what is being read, or 0 outside a global
	budget int64  // see spend
	depth  int    // of nested constants and tuples

	version   uint64
	strings   string
	types     []typeEntry
	values    []valueEntry
	metadata  []metadataEntry
	groups    map[uint64]*attributes
	lists     []*attributes
	kinds     map[uint64]string // of metadata
	scopes    []string
	tags      []string // of operand bundles
	sections  []string
	comdats   []comdat
	atEnd     []func() // what has to wait for the whole of the module's tables
	bodies    []*ir.Func
	locations []ir.DebugLocation
	lastPos   ir.Pos

	attributeBlocks []block // that are not read yet

	body

	valueSlab grow.Slab[ir.Value]
	listSlab  grow.Slab[*ir.Value]
	numbers   grow.Slab[uint64]
}

// decode fills m in. Within the decoder an error travels as a panic.
func decode(m *ir.Module, data string) (err error) {
	defer ir.CatchError(&err)
	const wordsForAnyFile, wordsForEachByte = 1 << 24, 16
	d := &decoder{
		module: m, budget: wordsForAnyFile + wordsForEachByte*int64(len(data)), groups: map[uint64]*attributes{},
		kinds: map[uint64]string{},
	}
	if len(data) > ir.MaxFileBytes {
		d.fail(ir.FileTooLarge)
	}
	d.stream = stream{data: d.unwrap(data), at: 8 * uint64(len(magic)), shared: map[uint64][]abbreviation{}}
	var modules []block
	const outermostWidth, shortestBlock = 2, 64
	for d.left() >= shortestBlock {
		if d.fixed(outermostWidth) != enterBlock {
			d.corrupt("it holds something other than blocks")
		}
		switch b := d.skipBlock(); b.kind {
		case moduleBlock:
			modules = append(modules, b)
		case stringBlock:
			d.eachRecord(b, func(r *record) { d.strings = r.blob })
		}
	}
	if modules == nil {
		d.fail("the bitcode is cut short")
	}
	if len(modules) > 1 {
		d.fail("bitcode with %d modules is not supported", len(modules))
	}
	d.readModule(modules[0])
	m.Source.SetLocations(d.locations)
	return nil
}

// unwrap takes off the header that some platforms put first.
func (d *decoder) unwrap(data string) string {
	const headerBytes = 20
	if strings.HasPrefix(data, wrapperMagic) && len(data) >= headerBytes {
		start, size := binary.LittleEndian.Uint32([]byte(data[8:12])), binary.LittleEndian.Uint32([]byte(data[12:16]))
		data = data[min(int(start), len(data)):]
		data = data[:min(int(size), len(data))]
	}
	if !strings.HasPrefix(data, magic) {
		d.corrupt("its wrapper holds none")
	}
	return data
}

func (d *decoder) fail(format string, args ...any) {
	panic(d.module.Source.Errorf(d.pos, format, args...))
}

func (d *decoder) corrupt(format string, args ...any) {
	d.fail("the bitcode is corrupt: %s", fmt.Sprintf(format, args...))
}

func (d *decoder) check(err error) {
	if err != nil {
		d.fail("%v", err)
	}
}

// spend accounts for words of memory or steps of work, so that a short file cannot ask for many of either.
func (d *decoder) spend(words uint64) {
	d.budget -= int64(min(words, 1<<62))
	if d.budget < 0 {
		d.fail("bitcode that expands to so much more than its own size is not supported")
	}
}

// enter guards a recursive descent; leave undoes it.
func (d *decoder) enter() {
	d.depth++
	if d.depth > ir.MaxNesting {
		d.failNesting()
	}
}

func (d *decoder) leave() { d.depth-- }

func (d *decoder) failNesting() {
	d.fail("nesting deeper than %d levels is not supported", ir.MaxNesting)
}

// nextPos starts another global, parameter, block or instruction.
func (d *decoder) nextPos() ir.Pos {
	d.lastPos++
	d.pos = d.lastPos
	return d.pos
}

// own says that the positions from here on are within g.
func (d *decoder) own(g *ir.Global) {
	g.Pos = d.nextPos()
	d.module.Source.Owners = append(d.module.Source.Owners, ir.Owner{Pos: g.Pos, Global: g})
}

// at returns an entry of a table.
func at[T any](d *decoder, table []T, index uint64, what string) *T {
	if index >= uint64(len(table)) {
		d.corrupt("there is no %s %d", what, index)
	}
	return &table[index]
}
