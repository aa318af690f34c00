package reader

import (
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/upgrade"
)

// metadataTable remembers where nodes are. They are skipped when first met,
// and the few that matter are parsed at the end, when all of them are known.
type metadataTable struct {
	nodes     numberTable[numberedNode]
	early     []uint64 // nodes that were named before their definitions
	uses      []metadataUse
	debugUses []debugUse
}

type numberedNode struct {
	firstUse, definition ir.Pos
	parsed               *upgrade.Node
	debug                *debugNode
}

// metadataUse is a node that matters, and what to do with it.
type metadataUse struct {
	pos   ir.Pos
	apply func(upgrade.Node)
}

// useNode passes a node, and has apply called with it at the end.
func (p *parser) useNode(apply func(upgrade.Node)) {
	p.metadata.uses = append(p.metadata.uses, metadataUse{p.pos(), apply})
	p.skipNode()
}

// skipNode passes !N, !"text", !{...} or !Kind(...).
func (p *parser) skipNode() {
	switch {
	case p.kind == tokenMetadata && p.numeric:
		if node := p.metadata.nodes.at(p.number); node.firstUse == 0 {
			node.firstUse, p.metadata.early = p.pos(), append(p.metadata.early, p.number)
		}
		p.next()
	case p.accept(tokenMetadata):
		if p.kind != '(' {
			p.expected("'('")
		}
		p.skipBrackets()
	case p.accept('!'):
		if p.kind == '{' {
			p.skipBrackets()
		} else {
			p.take(tokenString, "'{' or a string")
		}
	default:
		p.expected("metadata")
	}
}

func (p *parser) metadataDefinition() {
	name, number, numeric, pos := p.text, p.number, p.numeric, p.pos()
	p.next()
	p.expect('=')
	p.acceptWord("distinct")
	if !numeric {
		if upgrade.WantsNamed(name) {
			p.useNode(func(list upgrade.Node) { upgrade.Named(p.module, name, list) })
		} else {
			p.skipNode()
		}
		return
	}
	node := p.metadata.nodes.at(number)
	if node.definition != 0 {
		p.failAt(pos, "redefinition of '!%s'", name)
	}
	node.definition = p.pos()
	p.skipNode()
}

// attachment reads an instruction's "!kind node".
func (p *parser) attachment(v *ir.Value) {
	kind := p.take(tokenMetadata, "a metadata attachment")
	if kind == "dbg" {
		p.useDebugNode(v.Pos)
	} else if upgrade.WantsAttached(kind) {
		p.useNode(func(node upgrade.Node) { upgrade.Attached(v, kind, node) })
	} else {
		p.skipNode()
	}
}

// globalAttachment reads the "!kind node" of a variable or a function. On a declaration those come before
// the name, so the global is asked for only at the end.
func (p *parser) globalAttachment(global func() *ir.Global) {
	pos := p.pos()
	kind := p.take(tokenMetadata, "a metadata attachment")
	if !upgrade.WantsOnGlobal(kind) {
		p.skipNode()
		return
	}
	p.useNode(func(node upgrade.Node) { p.check(pos, upgrade.OnGlobal(global(), kind, node)) })
}

func (p *parser) metadataArgument(t *ir.Type) *ir.Value {
	v := p.newConstant(ir.Metadata, t)
	if p.kind == tokenMetadata || p.kind == '!' {
		p.useNode(func(node upgrade.Node) { v.Name = node.String() })
	} else {
		p.operand()
	}
	return v
}

func (p *parser) resolveMetadata() {
	for _, number := range p.metadata.early {
		p.definedNode(number, p.metadata.nodes.at(number).firstUse)
	}
	for _, use := range p.metadata.uses {
		p.seek(use.pos)
		use.apply(p.node())
	}
}

func (p *parser) definedNode(number uint64, use ir.Pos) *numberedNode {
	node := p.metadata.nodes.at(number)
	if node.definition == 0 {
		p.failAt(use, "use of undefined metadata '!%d'", number)
	}
	return node
}

// node parses a node or an item of one. Debug nodes come out empty, and so does a node within itself.
func (p *parser) node() (node upgrade.Node) {
	p.enter()
	defer p.leave()
	switch {
	case p.kind == tokenMetadata && p.numeric:
		entry := p.definedNode(p.number, p.pos())
		parsed := entry.parsed
		if parsed == nil {
			parsed = new(upgrade.Node)
			entry.parsed = parsed
			use := p.lexer
			p.seek(entry.definition)
			*parsed = p.node()
			p.lexer = use
		}
		p.next()
		return *parsed
	case p.kind == tokenMetadata:
		p.skipNode()
	case p.accept('!'):
		if !p.accept('{') {
			node.Text = p.stringLiteral()
			break
		}
		for p.listContinues(len(node.Items), '}') {
			node.Items = append(node.Items, p.node())
		}
	case !p.acceptWord("null"):
		node.Value = p.constant(p.valueType())
	}
	return node
}
