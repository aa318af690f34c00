// Package reader turns textual LLVM IR into an ir.Module.
//
// It takes what LLVM 15 to 22 write, and the typed pointers of older files. The module that
// comes out has been upgraded to LLVM 22's forms and verified. Of debug information it
// keeps the lines. Attributes and metadata that no stage uses are skipped.
//
// The parser makes one pass with one token of lookahead. A name that is used before its
// definition gets an empty object at once, and the definition fills that object in.
package reader

import (
	"math/bits"

	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/bitcode"
	"minillc/internal/core/ir/upgrade"
	"minillc/internal/core/ir/verify"
)

// Read parses and verifies the contents of the file called name, which may also be bitcode. Its errors are *ir.Error.
func Read(name, text string) (*ir.Module, error) {
	if bitcode.Is(text) {
		return bitcode.Read(name, text)
	}
	source, err := decode(name, text)
	if err != nil {
		return nil, err
	}
	m := &ir.Module{Source: source}
	if err := parse(m); err != nil {
		return nil, err
	}
	upgrade.Module(m)
	if err := verify.Module(m); err != nil {
		return nil, err
	}
	return m, nil
}

// These limits keep a short file from asking for much time or memory.
const (
	maxAttrs       = 256     // in a group, which may be copied for each call
	maxAliasLength = 4096    // of a named type that is no struct, which messages spell out
	maxExpansion   = 1 << 24 // words that splats, masks and wide integers take, beyond one for each byte of text
)

type parser struct {
	lexer
	module    *ir.Module
	types     *ir.Types
	expansion uint64
	depth     int // of nested types, constants and tuples

	namedTypes map[string]*namedType
	pointee    *ir.Type // what the last typed pointer pointed to

	globals       map[string]*ir.Global
	mentioned     []*ir.Global // in the order of their first mention
	unnamed       map[uint64]*ir.Global
	groups        map[uint64]ir.Attrs
	mixedAttrs    []mixedAttrs
	comdats       map[string]string // the selection kind of each
	variableAttrs []variableAttrs
	metadata      metadataTable
	scalars       []*ir.Value // recently made constants, by a hash of their bits
	splats        map[splatKey]*ir.Value
	locals        scope
	sawStatement  bool

	// Lists are gathered on these stacks, then copied to a slab at their final size.
	valueStack []*ir.Value
	typeStack  []*ir.Type
	blockStack []*ir.Block
	attrStack  []ir.ParamAttrs

	values     grow.Slab[ir.Value]
	blocks     grow.Slab[ir.Block]
	details    grow.Slab[ir.Details]
	valueLists grow.Slab[*ir.Value]
	blockLists grow.Slab[*ir.Block]
	attrLists  grow.Slab[ir.ParamAttrs]
}

// parse fills m in from m.Source. Within the parser an error travels as a panic.
func parse(m *ir.Module) (err error) {
	p := &parser{
		lexer:      lexer{source: m.Source, src: m.Source.Text},
		module:     m,
		types:      &m.Types,
		namedTypes: map[string]*namedType{},
		globals:    map[string]*ir.Global{},
		unnamed:    map[uint64]*ir.Global{},
		groups:     map[uint64]ir.Attrs{},
		comdats:    map[string]string{},
		splats:     map[splatKey]*ir.Value{},
	}
	p.scalars = make([]*ir.Value, min(64<<bits.Len(uint(len(p.src)>>13)), 4096))
	p.locals.numbered.denseLimit = uint64(len(p.src) / 8)
	p.metadata.nodes.denseLimit = uint64(len(p.src) / 8)
	defer func() {
		if err != nil && !p.sawStatement {
			err = explainOtherLanguage(m.Source, err)
		}
	}()
	defer ir.CatchError(&err)
	for p.next(); p.kind != tokenEOF; p.sawStatement = true {
		p.statement()
	}
	p.checkTypesDefined()
	p.resolveMetadata()
	p.resolveLocations()
	p.resolveGlobals()
	p.resolveAttrs()
	p.checkVariableAttrs()
	return nil
}

// check fails at pos if there is an error.
func (p *parser) check(pos ir.Pos, err error) {
	if err != nil {
		p.failAt(pos, "%v", err)
	}
}

// enter guards a recursive descent; leave undoes it.
func (p *parser) enter() {
	p.depth++
	if p.depth > ir.MaxNesting {
		p.fail("nesting deeper than %d levels is not supported", ir.MaxNesting)
	}
}

func (p *parser) leave() { p.depth-- }

// expand accounts for a constant that is much bigger than its text.
func (p *parser) expand(words uint64) {
	p.expansion += words
	if p.expansion > maxExpansion+uint64(len(p.src)) {
		p.fail("constants that expand to more than %d words in all are not supported", maxExpansion)
	}
}

// popValues takes the values above base off the stack.
func (p *parser) popValues(base int) []*ir.Value {
	list := p.valueLists.Clone(p.valueStack[base:])
	p.valueStack = p.valueStack[:base]
	return list
}

func (p *parser) list(values ...*ir.Value) []*ir.Value { return p.valueLists.Clone(values) }

// more returns v's details, for writing.
func (p *parser) more(v *ir.Value) *ir.Details {
	if v.More == nil {
		v.More = p.details.One()
	}
	return v.More
}
