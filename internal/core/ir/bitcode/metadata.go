package bitcode

import (
	"cmp"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/upgrade"
)

// metadataEntry is a string, or a record that is looked into only if it matters.
type metadataEntry struct {
	record
	node *upgrade.Node
}

const (
	oldString        = 1
	valueNode        = 2
	tupleNode        = 3
	nodeName         = 4
	distinctTuple    = 5
	kindRecord       = 6
	namedNode        = 10
	fileNode         = 16
	subprogramNode   = 21
	blockNode        = 22
	blockFileNode    = 23
	stringsRecord    = 35
	globalAttachment = 36
	indexOffset      = 38
	indexRecord      = 39
)

func (d *decoder) readMetadata(b block) {
	var name string
	d.eachRecord(b, func(r *record) {
		switch r.code {
		case indexOffset, indexRecord:
		case kindRecord:
			id := r.next()
			d.kinds[id] = r.rest()
		case nodeName:
			name = r.rest()
		case namedNode:
			if name, list := name, r.keep(); upgrade.WantsNamed(name) {
				d.later(func() { upgrade.Named(d.module, name, list.tuple(0)) })
			}
		case globalAttachment:
			list := r.keep()
			d.later(func() {
				if g := at(d, d.values, list.next(), "global").Value; g != nil && g.Op == ir.GlobalAddr {
					d.pos = g.Global.Pos
					list.attachToGlobal(g.Global)
				}
			})
		case oldString:
			d.addString(r.rest())
		case stringsRecord:
			r.readStrings()
		case valueNode, tupleNode, distinctTuple, fileNode, subprogramNode, blockNode, blockFileNode:
			d.metadata = append(d.metadata, metadataEntry{record: r.keep()})
		default:
			d.metadata = append(d.metadata, metadataEntry{})
		}
	})
}

func (d *decoder) addString(text string) {
	d.spend(wordsOfValue)
	d.metadata = append(d.metadata, metadataEntry{record: record{blob: text}})
}

// readStrings splits a blob that has the lengths first, as a stream of its own.
func (r *record) readStrings() {
	count, start, outer := r.next(), min(r.next(), uint64(len(r.blob))), r.stream
	characters := r.blob[start:]
	r.stream = stream{data: r.blob[:start]}
	for range count {
		length := r.variable(6)
		if length > uint64(len(characters)) {
			r.corrupt("a string of metadata is cut short")
		}
		r.addString(characters[:length])
		characters = characters[length:]
	}
	r.stream = outer
}

// node returns a piece of metadata. Debug nodes come out empty, and so does a node within itself.
func (d *decoder) node(id uint64) upgrade.Node {
	entry := at(d, d.metadata, id, "metadata")
	if entry.node != nil {
		return *entry.node
	}
	d.enter()
	entry.node = &upgrade.Node{Text: entry.blob}
	switch r := entry.record; r.code {
	case tupleNode, distinctTuple:
		*entry.node = r.tuple(1)
	case valueNode:
		r.next() // its type
		if id := r.next(); id < uint64(len(d.values)) && (d.values[id].Value == nil || d.values[id].ID == ir.NoID) {
			entry.node.Value = d.usedConstant(id)
		}
	}
	d.leave()
	return *entry.node
}

// tuple takes the rest of a record as nodes whose numbers count from first. A lower one is null.
func (r *record) tuple(first uint64) (tuple upgrade.Node) {
	r.spend(8 * uint64(len(r.operands)))
	tuple.Items = make([]upgrade.Node, len(r.operands))
	for i, number := range r.operands {
		if number >= first {
			tuple.Items[i] = r.node(number - first)
		}
	}
	return tuple
}

// attached takes a node that something has as metadata, and accounts for a look at its items.
func (r *record) attached() upgrade.Node {
	node := r.node(r.next())
	r.spend(uint64(len(node.Items)))
	return node
}

func (r *record) attachToGlobal(g *ir.Global) {
	for r.hasMore() {
		switch kind := r.kinds[r.next()]; {
		case kind == "dbg" && r.function != nil:
			r.locateFunction(g, r.next()+1)
		case upgrade.WantsOnGlobal(kind):
			r.check(upgrade.OnGlobal(g, kind, r.attached()))
		default:
			r.next()
		}
	}
}

// attachments reads a record for the function, or for one of its instructions.
func (r *record) attachments() {
	if len(r.operands)%2 == 0 {
		r.attachToGlobal(r.function.Global)
		return
	}
	v := *at(r.decoder, r.instructions, r.next(), "instruction")
	for r.hasMore() {
		if kind := r.kinds[r.next()]; upgrade.WantsAttached(kind) {
			upgrade.Attached(v, kind, r.attached())
		} else {
			r.next()
		}
	}
}

// debugField returns an operand of the node with a number, counting from 1, or 0 if it has no such.
func (d *decoder) debugField(number, code uint64, index int) uint64 {
	if number-1 >= uint64(len(d.metadata)) {
		return 0
	}
	if entry := &d.metadata[number-1]; entry.code == code && index < len(entry.operands) {
		return entry.operands[index]
	}
	return 0
}

func (d *decoder) fileOfScope(scope uint64) ir.DebugFile {
	file := cmp.Or(d.debugField(scope, subprogramNode, 4), d.debugField(scope, blockNode, 2),
		d.debugField(scope, blockFileNode, 2))
	text := func(index int) string {
		if number := d.debugField(file, fileNode, index); number != 0 {
			return at(d, d.metadata, number-1, "metadata").blob
		}
		return ""
	}
	return ir.DebugFile{Name: text(1), Directory: text(2)}
}

func (d *decoder) locateFunction(g *ir.Global, subprogram uint64) {
	const hasPackedFlags = 4
	field := func(index int) uint64 { return d.debugField(subprogram, subprogramNode, index) }
	scopeLine := field(9)
	if field(0)&hasPackedFlags != 0 {
		scopeLine = field(7)
	}
	d.locations = append(d.locations,
		ir.DebugLocation{Pos: g.Pos, File: d.fileOfScope(subprogram), Line: uint32(cmp.Or(scopeLine, field(5)))})
}
