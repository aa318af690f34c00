package reader

import (
	"hash/maphash"
	"strconv"

	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
)

// local is what a %name stands for. Values and blocks share one namespace.
type local struct {
	value *ir.Value
	block *ir.Block
	owner *ir.Func // entries left by earlier functions count as empty, so no table is ever cleared
}

type namedLocal struct {
	name string
	local
}

var nameSeed = maphash.MakeSeed()

// scope holds the names of the function being read.
type scope struct {
	function   *ir.Func
	numbered   numberTable[local]
	named      grow.Table[int32] // indexes entries
	entries    []namedLocal
	nextNumber uint64
	// These were used before their definitions. Until then, Pos is the first use.
	earlyValues []*ir.Value
	earlyBlocks []*ir.Block
}

// localName is the name in a %name or label token. The zero value is no name.
type localName struct {
	text    string
	number  uint64
	numeric bool
}

const undefinedBlock = -1

func (s *scope) begin(f *ir.Func) {
	const keptNames = 4096
	if s.entries == nil || len(s.entries) > keptNames {
		s.named.Reset(0)
		s.entries = append(s.entries[:0], namedLocal{})
	}
	s.function, s.nextNumber = f, 0
	s.earlyValues, s.earlyBlocks = s.earlyValues[:0], s.earlyBlocks[:0]
}

// lookup returns name's entry, which is valid until the next call.
func (s *scope) lookup(name localName) *local {
	var entry *local
	if name.numeric {
		entry = s.numbered.at(name.number)
	} else {
		slot := s.named.Find(maphash.String(nameSeed, name.text), func(i int32) bool {
			return s.entries[i].name == name.text
		})
		i := slot.ID
		if i == 0 {
			i, s.entries = int32(len(s.entries)), grow.Append(s.entries, namedLocal{name: name.text})
			s.named.Fill(slot, i)
		}
		entry = &s.entries[i].local
	}
	if entry.owner != s.function {
		*entry = local{owner: s.function}
	}
	return entry
}

func (s *scope) implicitName() localName {
	return localName{strconv.FormatUint(s.nextNumber, 10), s.nextNumber, true}
}

func (p *parser) localName() localName { return localName{p.text, p.number, p.numeric} }

// claim returns the entry for a definition. Numbers may skip ahead, but never go back.
func (p *parser) claim(name localName, pos ir.Pos) *local {
	if name.numeric {
		if name.number < p.locals.nextNumber {
			p.failAt(pos, "'%%%s' is out of order: the next free number is %d", name.text, p.locals.nextNumber)
		}
		p.locals.nextNumber = name.number + 1
	}
	entry := p.locals.lookup(name)
	if entry.value != nil && entry.value.Op != ir.Invalid || entry.block != nil && entry.block.Index != undefinedBlock {
		p.failAt(pos, "redefinition of '%%%s'", name.text)
	}
	return entry
}

// defineValue returns the value to fill in for name. If it has a type, that is what its earlier uses expect.
func (p *parser) defineValue(name localName, pos ir.Pos) *ir.Value {
	entry := p.claim(name, pos)
	if entry.block != nil {
		p.failAt(entry.block.Pos, "'%%%s' is not a block", name.text)
	}
	if entry.value == nil {
		entry.value = p.values.One()
		entry.value.Name = name.text
	}
	return entry.value
}

func (p *parser) defineBlock(name localName, pos ir.Pos) *ir.Block {
	entry := p.claim(name, pos)
	if entry.value != nil {
		p.failAt(entry.value.Pos, "'%%%s' is a block, not a value", name.text)
	}
	if entry.block == nil {
		entry.block = p.blocks.One()
	}
	b, f := entry.block, p.locals.function
	b.Name, b.Pos, b.Index = name.text, pos, int32(len(f.Blocks))
	f.Blocks = append(f.Blocks, b)
	return b
}

// localValue reads a use of %name with type t.
func (p *parser) localValue(t *ir.Type) *ir.Value {
	entry := p.locals.lookup(p.localName())
	v := entry.value
	switch {
	case entry.block != nil:
		p.fail("'%%%s' is a block, not a value", p.text)
	case v == nil:
		v = p.values.One()
		v.Name, v.Type, v.Pos = p.text, t, p.pos()
		entry.value, p.locals.earlyValues = v, append(p.locals.earlyValues, v)
	case v.Type == nil: // an instruction names itself
		v.Type, v.Pos = t, p.pos()
	case v.Type != t:
		p.wrongType(p.pos(), p.text, v.Type, t)
	}
	p.next()
	return v
}

func (p *parser) wrongType(use ir.Pos, name string, has, expected *ir.Type) {
	p.failAt(use, "'%%%s' has type '%s', but '%s' is expected", name, has, expected)
}

// blockName reads a use of a block's %name.
func (p *parser) blockName() *ir.Block {
	if p.kind != tokenLocal {
		p.expected("a block's name")
	}
	entry := p.locals.lookup(p.localName())
	if entry.value != nil {
		p.fail("'%%%s' is not a block", p.text)
	}
	if entry.block == nil {
		b := p.blocks.One()
		b.Name, b.Pos, b.Index = p.text, p.pos(), undefinedBlock
		entry.block, p.locals.earlyBlocks = b, append(p.locals.earlyBlocks, b)
	}
	p.next()
	return entry.block
}

func (p *parser) checkLocalsDefined() {
	for _, v := range p.locals.earlyValues {
		if v.Op == ir.Invalid {
			p.failAt(v.Pos, "use of undefined value '%%%s'", v.Name)
		}
	}
	for _, b := range p.locals.earlyBlocks {
		if b.Index == undefinedBlock {
			p.failAt(b.Pos, "use of undefined block '%%%s'", b.Name)
		}
	}
}
