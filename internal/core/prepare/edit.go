package prepare

import (
	"strconv"

	"minillc/internal/core/ir"
)

// editor writes new instructions into a module.
type editor struct {
	module *ir.Module
	layout *ir.Layout
	pos    ir.Pos      // of whatever the new code stands for
	out    []*ir.Value // the block so far
	made   int         // names the new values
}

// emit appends an instruction. A nil type is inferred from the operands.
func (e *editor) emit(op ir.Op, t *ir.Type, args ...*ir.Value) *ir.Value {
	e.made++
	v := &ir.Value{Op: op, Type: t, Args: args, Pos: e.pos, Name: "added." + strconv.Itoa(e.made)}
	if t == nil {
		v.Type = e.module.Types.Infer(v)
	}
	e.out = append(e.out, v)
	return v
}

// take returns what was emitted, and starts another block.
func (e *editor) take() (instrs []*ir.Value) {
	instrs, e.out = e.out, nil
	return instrs
}

func (e *editor) constant(width uint32, value int64) *ir.Value {
	bits := uint64(value) << (64 - width) >> (64 - width)
	return &ir.Value{Op: ir.ConstInt, ID: ir.NoID, Type: e.module.Types.Int(width), Bits: bits}
}

func (e *editor) offset(pointer *ir.Value, bytes int64) *ir.Value {
	v := e.emit(ir.GetElementPtr, pointer.Type, pointer, e.constant(32, bytes))
	v.Elem = e.module.Types.Int(8)
	return v
}

func (e *editor) load(t *ir.Type, pointer *ir.Value, align uint64) *ir.Value {
	v := e.emit(ir.Load, t, pointer)
	v.Align = align
	return v
}

func (e *editor) store(value, pointer *ir.Value, align uint64) {
	e.emit(ir.Store, e.module.Types.Basic(ir.VoidType), value, pointer).Align = align
}

// addGlobal gives a new global its index and its address.
func (e *editor) addGlobal(g *ir.Global) *ir.Global {
	g.Index, g.Pos = int32(len(e.module.Globals)), e.pos
	g.Address = &ir.Value{Op: ir.GlobalAddr, ID: ir.NoID, Type: e.module.Types.Pointer(g.AddrSpace), Global: g}
	if g.Func != nil {
		g.Kind, g.Func.Global = ir.FunctionKind, g
	}
	e.module.Globals = append(e.module.Globals, g)
	return g
}

// renumber makes the IDs of a function's values dense again.
func renumber(fn *ir.Func) {
	fn.NumValues = 0
	number := func(values []*ir.Value) {
		for _, v := range values {
			v.ID = fn.NumValues
			fn.NumValues++
		}
	}
	number(fn.Params)
	for _, block := range fn.Blocks {
		number(block.Instrs)
	}
}
