package reader

import (
	"cmp"
	"math"

	"minillc/internal/core/ir"
)

// debugUse is a !dbg on the instruction or the function at owner.
type debugUse struct{ owner, node ir.Pos }

// debugNode holds the fields of a debug node that a line table needs. It gets its file from its scope if it names none.
type debugNode struct {
	line, scopeLine, column uint32
	file                    ir.DebugFile
}

func (p *parser) useDebugNode(owner ir.Pos) {
	p.metadata.debugUses = append(p.metadata.debugUses, debugUse{owner, p.pos()})
	p.skipNode()
}

func (p *parser) resolveLocations() {
	locations := make([]ir.DebugLocation, len(p.metadata.debugUses))
	for i, use := range p.metadata.debugUses {
		p.seek(use.node)
		node := p.debugNode()
		locations[i] = ir.DebugLocation{
			Pos: use.owner, File: node.file, Line: cmp.Or(node.scopeLine, node.line), Column: node.column,
		}
	}
	p.source.SetLocations(locations)
}

// debugNode reads !N or !DIKind(...).
func (p *parser) debugNode() (node debugNode) {
	p.enter()
	defer p.leave()
	switch {
	case p.kind != tokenMetadata:
	case p.numeric:
		entry := p.definedNode(p.number, p.pos())
		if entry.debug == nil {
			entry.debug = new(debugNode)
			use, parsed := p.lexer, entry.debug
			p.seek(entry.definition)
			*parsed = p.debugNode()
			p.lexer, node = use, *parsed
		} else {
			node = *entry.debug
		}
		p.next()
	default:
		isLocation := p.text == "DILocation"
		p.next()
		for p.expect('('); !p.accept(')'); {
			p.debugField(&node, isLocation)
		}
	}
	return node
}

// debugField reads "name: value", or passes one token of a field that does not matter.
func (p *parser) debugField(node *debugNode, isLocation bool) {
	switch p.kind {
	case tokenEOF:
		p.expected("')'")
	case '(', '{':
		p.skipBrackets()
		return
	}
	name, isField := p.text, p.kind == tokenLabel
	p.next()
	switch {
	case !isField:
	case name == "line":
		node.line = uint32(p.unsigned("a line", math.MaxUint32))
	case name == "scopeLine":
		node.scopeLine = uint32(p.unsigned("a line", math.MaxUint32))
	case name == "column":
		node.column = uint32(p.unsigned("a column", math.MaxUint32))
	case name == "filename":
		node.file.Name = p.stringLiteral()
	case name == "directory":
		node.file.Directory = p.stringLiteral()
	case name == "file", name == "scope" && isLocation:
		node.file = p.debugNode().file
	}
}
