package ptx

import (
	"slices"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/matrix"
	"minillc/internal/judge/sim/ptx/syntax"
)

const wholeWarp laneMask = 1<<WarpSize - 1

// matrixForm reads an opcode whose types come in an order. It takes the words that it is given, and fails on any other.
func (d *decoder) matrixForm(known ...string) matrix.Form {
	form := matrix.ParseForm(strings.Split(d.in.source.Opcode, ".")[1:])
	for _, word := range form.Others {
		if word != "sync" && word != "aligned" && !slices.Contains(known, word) {
			d.unknown()
		}
	}
	d.opcode.DropPrefixed("")
	return form
}

// fragment decodes the registers of one lane's part of a matrix.
func (d *decoder) fragment(o syntax.Operand, f *matrix.Fragment,
	decode func(syntax.Operand, syntax.Type, fit) operand) []operand {
	t := syntax.B32
	switch f.Name {
	case "f32":
		t = syntax.F32
	case "f64":
		t = syntax.F64
	}
	return d.elements(o, f.Registers(), t, exactly, decode)
}

func (f *registerFile) readFragment(operands []operand) matrix.Lanes {
	lanes := make(matrix.Lanes, WarpSize)
	for lane := range lanes {
		for _, o := range operands {
			lanes[lane] = append(lanes[lane], f.read(o, lane))
		}
	}
	return lanes
}

func (f *registerFile) writeFragment(operands []operand, lanes matrix.Lanes) {
	for lane, registers := range lanes {
		for i, o := range operands {
			f.write(o, lane, registers[i])
		}
	}
}

// together makes an instruction that is .sync.aligned: it waits for the whole warp, and then runs once.
func together(run func(w *warp)) action {
	return func(w *warp, lanes laneMask) {
		if w.live != wholeWarp {
			w.fail(lanes.first(), sim.Violation, "%s needs all %d threads of the warp", w.in.source.Opcode, WarpSize)
		}
		if lanes != w.active {
			w.fail(lanes.first(), sim.Violation, "%s is .aligned, but its guard differs between lanes",
				w.in.source.Opcode)
		}
		if lanes == wholeWarp {
			w.stalled = 0
			run(w)
			return
		}
		// The others may only have yielded, so these go back and wait for them.
		if w.ready()&^lanes == 0 && w.yielded&^w.stalled&^lanes == 0 {
			w.fail(lanes.first(), sim.Violation, "%s is .aligned, but only lanes %#08x reach it",
				w.in.source.Opcode, lanes)
		}
		w.stalled, w.yielded = w.stalled|lanes, w.yielded|lanes
		w.park(lanes, position{w.frame, w.pc - 1})
	}
}

// multiplyMatrices decodes mma and wmma.mma.
func (d *decoder) multiplyMatrices() action {
	form := d.matrixForm("mma", "satfinite", "xor", "and", "popc", "rn", "rz", "rm", "rp")
	types, isWMMA := form.Elements, d.opcode.Name == "wmma"
	if half, _ := matrix.ElementNamed("f16"); isWMMA && len(types) == 2 {
		types = []matrix.Element{types[0], half, half, types[1]}
	}
	if len(types) != 4 || len(form.ByRows) != 2 || !isPossible(form.Shape, types[1], isWMMA) ||
		types[1].Bits != types[2].Bits {
		return nil
	}
	product := form.Product(isWMMA, types[0], types[1], types[2], types[3])
	d.expect(4)
	a := d.fragment(d.operands[1], &product.A, d.sourceThatFits)
	b := d.fragment(d.operands[2], &product.B, d.sourceThatFits)
	c := d.fragment(d.operands[3], &product.C, d.sourceThatFits)
	result := d.fragment(d.operands[0], &product.D, d.destinationThatFits)
	return together(func(w *warp) {
		w.writeFragment(result, product.Run(w.readFragment(a), w.readFragment(b), w.readFragment(c)))
	})
}

// isPossible reports whether the layouts can hold a shape. Whether a processor has it is left to ptxas.
func isPossible(s matrix.Shape, a matrix.Element, isWMMA bool) bool {
	if isWMMA || s == (matrix.Shape{M: 8, N: 8, K: 4}) && a.Bits == 16 {
		return s.M%8 == 0 && s.N%8 == 0 && s.K > 0
	}
	rowOfRegisters := 4 * a.PerRegister()
	return s.N == 8 && (s.M == 16 && s.K%rowOfRegisters == 0 || s.M == 8 && s.K == rowOfRegisters)
}

// warpMatrix decodes wmma.
func (d *decoder) warpMatrix() action {
	if d.opcode.Take("mma") {
		return d.multiplyMatrices()
	}
	space := d.opcode.TakeSpace()
	form := d.matrixForm("load", "store", "a", "b", "c", "d", "global", "shared", "shared::cta")
	words := strings.Split(d.in.source.Opcode, ".")
	if len(form.Elements) != 1 || len(form.ByRows) != 1 || !isPossible(form.Shape, form.Elements[0], true) {
		return nil
	}
	f, byRows, isStore := matrix.Opaque(form.Shape, words[2], form.Elements[0]), form.ByRows[0], form.Has("store")
	stride := constant(uint64(f.Rows))
	if byRows {
		stride = constant(uint64(f.Columns))
	}
	if len(d.operands) == 3 {
		stride, d.operands = d.source(d.operands[2], syntax.U32), d.operands[:2]
	}
	d.expect(2)
	registers, at := d.matrixOperands(&f, access{space: space, size: uint64(max(f.Bits/8, 1))}, isStore)
	return together(func(w *warp) {
		for lane := range WarpSize {
			if w.read(at.base, lane) != w.read(at.base, 0) || w.read(stride, lane) != w.read(stride, 0) {
				w.fail(lane, sim.Violation, "the lanes give %s different addresses or strides", w.in.source.Opcode)
			}
		}
		w.moveMatrix(&f, registers, isStore, func(row, column int) ([]byte, int) {
			if !byRows {
				row, column = column, row
			}
			bit := (uint64(row)*w.read(stride, 0) + uint64(column)) * uint64(f.Bits)
			element := *at
			element.address += bit / 8
			return element.bytes(w, 0), int(bit % 8)
		})
	})
}

// matrixOperands decodes the registers and the address of a load, or of a store, which has them the other way round.
func (d *decoder) matrixOperands(f *matrix.Fragment, a access, isStore bool) ([]operand, *reference) {
	if isStore {
		a.purpose = storing
		return d.fragment(d.operands[1], f, d.sourceThatFits), d.reference(d.operands[0], a)
	}
	at := d.reference(d.operands[1], a)
	return d.fragment(d.operands[0], f, d.destinationThatFits), at
}

// moveMatrix loads or stores a fragment. locate gives the bytes of an element, and its first bit in them.
func (w *warp) moveMatrix(f *matrix.Fragment, registers []operand, isStore bool,
	locate func(row, column int) ([]byte, int)) {
	all := make([]uint64, f.Rows*f.Columns)
	if isStore {
		all = f.Unpack(w.readFragment(registers))
	}
	for i := range all {
		if data, shift := locate(i/f.Columns, i%f.Columns); isStore {
			putBits(data, all[i])
		} else {
			all[i] = getBits(data) >> shift & (1<<f.Bits - 1)
		}
	}
	if !isStore {
		w.writeFragment(registers, f.Pack(all, WarpSize))
	}
}

// moveTiles decodes ldmatrix and stmatrix. Each lane gives the address of one row.
func (d *decoder) moveTiles() action {
	count := map[string]int{"x1": 1, "x2": 2, "x4": 4}[d.opcode.Choose("x1", "x2", "x4")]
	f, space := matrix.Tiles(count, d.opcode.Take("trans")), d.opcode.TakeSpace()
	if count == 0 || !d.opcode.Take("sync") || !d.opcode.Take("aligned") || !d.opcode.Take("m8n8") ||
		d.onlyType().Bits != 16 {
		return nil
	}
	d.expect(2)
	isStore := d.opcode.Name == "stmatrix"
	registers, at := d.matrixOperands(&f, access{space: space, size: 16}, isStore)
	return together(func(w *warp) {
		rows := make([][]byte, f.Rows)
		for lane := range rows {
			w.requireShared(at, lane)
			rows[lane] = at.bytes(w, lane)
		}
		w.moveMatrix(&f, registers, isStore, func(row, column int) ([]byte, int) { return rows[row][2*column:][:2], 0 })
	})
}

// requireShared returns the shared address that a reference gives to a lane.
func (w *warp) requireShared(r *reference, lane int) uint64 {
	address := r.address + w.read(r.base, lane)
	if r.space == syntax.Generic && spaceOf(address) == syntax.Shared {
		return address - sharedWindow
	}
	if r.space != syntax.Shared {
		w.fail(lane, sim.Violation, "%s needs an address in shared memory", w.in.source.Opcode)
	}
	return address
}
