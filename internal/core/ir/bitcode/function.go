package bitcode

import (
	"math"

	"minillc/internal/core/ir"
)

// body is the state of the function being read.
type body struct {
	function     *ir.Func
	blocks       []*ir.Block
	filled       int // how many blocks have their terminators
	blockStart   int // in instructions
	instructions []*ir.Value
	early        map[uint64]*ir.Value // values that were used before their definitions
	bundles      []record             // for the next call
	location     ir.DebugLocation
}

// The records of a function that are no instructions.
const (
	blockCount         = 1
	sameLocation       = 33
	locationRecord     = 35
	bundleRecord       = 55
	firstIgnoredRecord = 60 // the users of a block's address, and then what debuggers know of variables
	lastIgnoredRecord  = 65
)

func (d *decoder) readBody(f *ir.Func, b block) {
	values, metadata := len(d.values), len(d.metadata)
	d.body = body{function: f, instructions: d.instructions[:0], early: map[uint64]*ir.Value{}}
	d.own(f.Global)
	for _, param := range f.Params {
		param.Name, param.Pos = "", d.nextPos()
		d.values = append(d.values, valueEntry{Value: param})
	}
	d.eachEntry(b, (*record).bodyRecord, func(b block) {
		switch b.kind {
		case constantBlock:
			d.readConstants(b)
		case metadataBlock:
			d.readMetadata(b)
		case nameBlock:
			d.readNames(b)
		case attachmentBlock:
			d.eachRecord(b, (*record).attachments)
		}
	})
	if d.filled == 0 || d.filled != len(d.blocks) || len(d.early) > 0 {
		d.corrupt("the function is not whole")
	}
	f.Blocks = d.blocks
	f.NumberUnnamed()
	d.values, d.metadata = d.values[:values], d.metadata[:metadata]
}

func (r *record) bodyRecord() {
	switch {
	case r.code == blockCount && r.blocks == nil:
		count := min(r.next(), math.MaxInt32)
		r.spend(wordsOfValue * count)
		blocks := make([]ir.Block, count)
		r.blocks = make([]*ir.Block, count)
		for i := range blocks {
			blocks[i].Index, r.blocks[i] = int32(i), &blocks[i]
		}
	case r.code == locationRecord:
		r.location = ir.DebugLocation{Line: uint32(r.next()), Column: uint32(r.next()), File: r.fileOfScope(r.next())}
		fallthrough
	case r.code == sameLocation:
		r.location.Pos = r.pos
		r.locations = append(r.locations, r.location)
	case r.code == bundleRecord:
		r.bundles = append(r.bundles, r.keep())
	case r.code < firstIgnoredRecord || r.code > lastIgnoredRecord:
		v := ir.Value{Pos: r.nextPos()}
		r.instruction(&v)
		v.Type = r.infer(&v)
		r.add(&v)
	}
}

func (d *decoder) infer(v *ir.Value) *ir.Type {
	t := d.module.Types.Infer(v)
	if t == nil {
		d.fail("this %s does not fit its operand of type '%s'", v.Op, v.Args[0].Type)
	}
	return t
}

// add puts an instruction at the end of the function, in the Value that its earlier uses point to.
func (d *decoder) add(decoded *ir.Value) {
	b, id := *at(d, d.blocks, uint64(d.filled), "block"), uint64(len(d.values))
	var v *ir.Value
	if decoded.Type.Kind != ir.VoidType && len(d.early) > 0 {
		v = d.early[id]
		delete(d.early, id)
	}
	if v == nil {
		v = d.valueSlab.One()
	} else if v.Type != decoded.Type {
		d.corrupt("a value of type '%s' is used as '%s'", decoded.Type, v.Type)
	}
	*v = *decoded
	if v.Type.Kind != ir.VoidType {
		d.values = append(d.values, valueEntry{Value: v})
	}
	d.instructions = append(d.instructions, v)
	if v.Op.IsTerminator() {
		b.Instrs = d.listSlab.Clone(d.instructions[d.blockStart:])
		b.Pos, d.filled, d.blockStart = b.Instrs[0].Pos, d.filled+1, len(d.instructions)
	}
}

// relative takes the number of a value, which is written as its distance back from the next.
func (r *record) relative() uint64 { return uint64(uint32(uint64(len(r.values)) - r.next())) }

// value returns one that must have type t. With a nil t, it must have been defined.
func (d *decoder) value(id uint64, t *ir.Type) (v *ir.Value) {
	switch {
	case id >= uint64(len(d.values)) && t != nil:
		v = d.early[id]
		if v == nil {
			d.spend(wordsOfValue)
			v = d.valueSlab.One()
			v.Type, d.early[id] = t, v
		}
	case at(d, d.values, id, "value").Value == nil || d.values[id].size > 0:
		v = d.usedConstant(id)
	default:
		v = d.values[id].Value
	}
	if t != nil && v.Type != t {
		d.corrupt("a value of type '%s' is used as '%s'", v.Type, t)
	}
	return v
}

// operand takes a value, which has its type after it if it comes later.
func (r *record) operand() *ir.Value {
	id := r.relative()
	if id >= uint64(len(r.values)) {
		return r.value(id, r.valueType())
	}
	return r.value(id, nil)
}

// operandOf takes a value whose type is known.
func (r *record) operandOf(t *ir.Type) *ir.Value { return r.value(r.relative(), t) }

func (r *record) target() *ir.Block { return *at(r.decoder, r.blocks, r.next(), "block") }

func (d *decoder) list(values ...*ir.Value) []*ir.Value { return d.listSlab.Clone(values) }
