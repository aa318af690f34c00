package bitcode

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/upgrade"
)

// The records of a module.
const (
	versionRecord    = 1
	tripleRecord     = 2
	layoutRecord     = 3
	assemblyRecord   = 4
	sectionRecord    = 5
	variableRecord   = 7
	functionRecord   = 8
	comdatRecord     = 12
	aliasRecord      = 14
	sourceNameRecord = 16
	resolverRecord   = 18
)

// withStringTable is the version from which names lie in one string after the module.
const withStringTable = 2

type comdat struct{ name, kind string }

func (d *decoder) readModule(b block) {
	var bodies []block
	d.eachEntry(b, (*record).moduleRecord, func(b block) {
		d.pos = 0
		if b.kind == functionBlock {
			bodies = append(bodies, b)
		} else {
			d.moduleBlock(b)
		}
	})
	if len(bodies) != len(d.bodies) {
		d.corrupt("it has %d bodies for %d functions", len(bodies), len(d.bodies))
	}
	if d.scopes == nil {
		d.scopes = []string{"singlethread", ""}
	}
	d.finishTables()
	for i, f := range d.bodies {
		d.readBody(f, bodies[i])
	}
	// The order of the text, on which the order of the output depends.
	order := [...]int{ir.VariableKind: 0, ir.AliasKind: 1, ir.FunctionKind: 2}
	slices.SortStableFunc(d.module.Globals, func(a, b *ir.Global) int { return order[a.Kind] - order[b.Kind] })
}

func (d *decoder) finishTables() {
	for _, finish := range d.atEnd {
		finish()
	}
	d.atEnd = d.atEnd[:0]
}

// later runs f once the tables are whole, as if from here.
func (d *decoder) later(f func()) {
	pos := d.pos
	d.atEnd = append(d.atEnd, func() {
		d.pos = pos
		f()
	})
}

func (d *decoder) moduleBlock(b block) {
	switch b.kind {
	case infoBlock:
		d.eachRecord(b, func(*record) {})
	case typeBlock:
		d.readTypes(b)
	case attributeGroupBlock, attributeListBlock:
		d.attributeBlocks = append(d.attributeBlocks, b)
	case constantBlock:
		d.readConstants(b)
	case metadataBlock, metadataKindBlock:
		d.readMetadata(b)
	case nameBlock:
		d.readNames(b)
	case bundleTagBlock:
		d.eachRecord(b, func(r *record) { d.tags = append(d.tags, r.rest()) })
	case scopeBlock:
		d.eachRecord(b, func(r *record) { d.scopes = append(d.scopes, r.rest()) })
	}
}

// readAttributes takes the blocks of attributes that have been passed. They may name types, which can come after them.
func (d *decoder) readAttributes() {
	blocks := d.attributeBlocks
	d.attributeBlocks = nil
	slices.SortStableFunc(blocks, func(a, b block) int { return cmp.Compare(b.kind, a.kind) }) // groups first
	for _, b := range blocks {
		if b.kind == attributeGroupBlock {
			d.eachRecord(b, (*record).readGroup)
		} else {
			d.eachRecord(b, (*record).readList)
		}
	}
}

func (r *record) moduleRecord() {
	m := r.module
	r.pos = 0
	switch r.code {
	case versionRecord:
		r.version = r.next()
		if r.version == 0 || r.version > withStringTable {
			r.fail("version %d of bitcode is not supported", r.version)
		}
	case tripleRecord:
		m.Triple = r.rest()
	case layoutRecord:
		m.DataLayout = r.rest()
	case assemblyRecord:
		m.Asm = strings.Split(strings.TrimSuffix(r.rest(), "\n"), "\n")
	case sourceNameRecord:
		m.SourceName = r.rest()
	case sectionRecord:
		r.sections = append(r.sections, r.rest())
	case comdatRecord:
		r.comdat()
	case variableRecord:
		r.variableGlobal(r.global(ir.VariableKind))
	case functionRecord:
		r.functionGlobal(r.global(ir.FunctionKind))
	case aliasRecord:
		r.aliasGlobal(r.global(ir.AliasKind))
	case resolverRecord:
		r.fail("ifunc is not supported")
	}
}

// symbolName takes a name, unless the file gives those in a block of their own.
func (r *record) symbolName() string {
	if r.version < withStringTable {
		return ""
	}
	start, size := r.next(), r.next()
	if start > uint64(len(r.strings)) || size > uint64(len(r.strings))-start {
		r.corrupt("a name lies outside the table of strings")
	}
	r.spend(size)
	return r.strings[start : start+size]
}

func (r *record) comdat() {
	name := r.symbolName()
	kind := *at(r.decoder, []string{"any", "exactmatch", "largest", "nodeduplicate", "samesize"}, r.next()-1,
		"kind of comdat")
	if r.version < withStringTable {
		name = r.text(r.next())
	}
	r.comdats = append(r.comdats, comdat{name, kind})
}

func (r *record) global(kind ir.GlobalKind) *ir.Global {
	r.readAttributes()
	g := &ir.Global{Kind: kind, Name: r.symbolName(), Address: r.newConstant(ir.GlobalAddr, nil)}
	g.Address.Global = g
	r.own(g)
	r.module.Globals, r.values = append(r.module.Globals, g), append(r.values, valueEntry{Value: g.Address})
	return g
}

var linkages = [...]string{
	0: "external", 1: "weak", 2: "appending", 3: "internal", 4: "linkonce", 7: "extern_weak", 8: "common", 9: "private",
	10: "weak_odr",
	11: "linkonce_odr", 12: "available_externally", 16: "weak", 17: "weak_odr", 18: "linkonce", 19: "linkonce_odr",
}

func (r *record) linkage(g *ir.Global) {
	if code := r.next(); !g.SetLinkage(*at(r.decoder, linkages[:], code, "linkage")) {
		r.fail("the linkage of code %d is not supported", code)
	}
}

func (r *record) visibility(g *ir.Global) {
	g.Visibility = *at(r.decoder, []ir.Visibility{ir.DefaultVisibility, ir.Hidden, ir.Protected}, r.optional(),
		"visibility")
}

// preemption takes dso_local, which the text leaves out where the linkage or the visibility implies it.
func (r *record) preemption(g *ir.Global) {
	isImplied := g.IsLocal() || g.Visibility != ir.DefaultVisibility && g.Linkage != ir.ExternWeak
	g.DSOLocal = r.optional() != 0 && !isImplied
}

// alignment turns its logarithm plus one into an alignment, and 0 into none.
func (d *decoder) alignment(code uint64) uint64 {
	if code > 33 {
		d.corrupt("an alignment is over 2^32")
	}
	return 1 << code >> 1
}

func (r *record) placement(g *ir.Global) {
	g.Align = r.alignment(r.next())
	if section := r.next(); section != 0 {
		g.Section = *at(r.decoder, r.sections, section-1, "section")
	}
	r.visibility(g)
}

func (r *record) joinComdat(g *ir.Global) {
	if number := r.optional(); number != 0 {
		group := at(r.decoder, r.comdats, number-1, "comdat")
		g.Comdat = group.name
		r.check(upgrade.Comdat(g, group.kind))
	}
}

func (r *record) skip(count int) { r.operands = r.operands[min(count, len(r.operands)):] }

func (r *record) refusePartition() {
	r.skip(1)
	if r.optional() != 0 {
		r.check(upgrade.ErrPartition)
	}
}

func (r *record) place(g *ir.Global, space uint64) {
	g.Address.Type = r.pointerIn(space)
	g.AddrSpace = g.Address.Type.AddrSpace
}

func (r *record) variableGlobal(g *ir.Global) {
	const isConstant, statesContents = 1, 2
	t, flags := r.typeEntry(), r.next()
	space := flags >> 2
	if flags&statesContents == 0 {
		t, space = r.pointee(t), uint64(t.AddrSpace)
	}
	g.Type, g.Constant = r.mustHoldValues(t.Type), flags&isConstant != 0
	r.place(g, space)
	if d, initialiser := r.decoder, r.next(); initialiser != 0 {
		d.later(func() { g.Init = d.usedConstant(initialiser - 1) })
	}
	r.linkage(g)
	r.placement(g)
	g.ThreadLocal = r.optional() != 0
	r.skip(1) // unnamed_addr
	g.ExternallyInitialized = r.optional() != 0
	r.skip(1) // dllimport
	r.joinComdat(g)
	for _, name := range slices.Sorted(maps.Keys(r.attributeList(r.optional()).function)) {
		r.check(upgrade.VariableAttribute(name))
	}
	r.preemption(g)
	r.refusePartition()
}

func (r *record) aliasGlobal(g *ir.Global) {
	g.Type = r.typeEntry().Type
	r.place(g, r.next())
	d, aliasee := r.decoder, r.next()
	d.later(func() { g.Init = d.usedConstant(aliasee) })
	r.linkage(g)
	r.visibility(g)
	r.skip(1) // dllimport
	g.ThreadLocal = r.optional() != 0
	r.skip(1) // unnamed_addr
	r.preemption(g)
	r.refusePartition()
}

func (r *record) functionGlobal(g *ir.Global) {
	signature := r.signature()
	f := &ir.Func{Global: g, CallConv: callConv(r.next())}
	g.Func, g.Type = f, signature.Type
	if isDeclared := r.next() != 0; !isDeclared {
		r.bodies = append(r.bodies, f)
	}
	r.linkage(g)
	list := r.attributeList(r.next())
	f.Attrs, f.RetAttrs, f.ParamAttrs = list.function, list.places[0], r.ofParams(list, signature, len(g.Type.Fields))
	r.placement(g)
	r.refuseProperty("gc")
	r.skip(1) // unnamed_addr
	r.refuseProperty("prologue")
	r.skip(1) // dllimport
	r.joinComdat(g)
	r.refuseProperty("prefix")
	r.skip(1) // the personality matters only to instructions that are refused
	r.preemption(g)
	r.place(g, r.optional())
	r.refusePartition()
	r.spend(wordsOfValue * uint64(len(g.Type.Fields)))
	for i, t := range g.Type.Fields {
		param := r.valueSlab.One()
		param.Op, param.Type, param.Pos, param.Name = ir.Param, t, g.Pos, strconv.Itoa(i)
		f.Params = append(f.Params, param)
	}
}

func (r *record) refuseProperty(name string) {
	if r.optional() != 0 {
		r.fail("'%s' on a function is not supported", name)
	}
}

var callConvs = map[uint64]ir.CallConv{
	87: "amdgpu_vs", 88: "amdgpu_gs", 89: "amdgpu_ps", 90: "amdgpu_cs", 93: "amdgpu_hs", 95: "amdgpu_ls",
	96: "amdgpu_es", 100: "amdgpu_gfx",
}

func callConv(number uint64) ir.CallConv {
	return cmp.Or(callConvs[number], ir.NumberedCallConv(strconv.FormatUint(number, 10)))
}

// readNames names the values and the blocks of a function, or the globals of an older file.
func (d *decoder) readNames(b block) {
	const valueName, blockName, functionName = 1, 2, 3
	d.eachRecord(b, func(r *record) {
		if r.code == blockName {
			block := *at(d, d.blocks, r.next(), "block")
			block.Name = r.rest()
			return
		}
		v := at(d, d.values, r.next(), "value").Value
		if r.code == functionName {
			r.next() // where its body is
		}
		switch {
		case v == nil || !r.hasMore():
		case v.Op == ir.GlobalAddr && d.function == nil:
			v.Global.Name = r.rest()
		case v.ID != ir.NoID && r.code == valueName:
			v.Name = r.rest()
		}
	})
}
