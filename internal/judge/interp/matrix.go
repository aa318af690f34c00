package interp

import (
	"math"
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/judge/sim/matrix"
)

// The vendors leave open how a matrix product is rounded, and where wmma keeps each element. The interpreter
// makes the simulators' choices, so it checks how the compiler passes the operands, and not those choices.

// wholeWave waits for all lanes, as every matrix operation must.
func (t *thread) wholeWave(args []Value) []*meeting {
	wave := t.meet(false, args)
	if len(wave) < t.target.WaveSize || slices.Contains(wave, nil) {
		stop(Undefined, "a matrix operation without all of its lanes")
	}
	return wave
}

// packWords lays scalars of some width in registers.
func packWords(scalars Value, width uint32, what string) []uint64 {
	per := int(max(32/width, 1))
	words := make([]uint64, len(scalars)/per)
	for i, s := range scalars {
		words[i/per] |= decide(s, what) << (uint32(i%per) * width)
	}
	return words
}

// registersOf gathers some operands, which have one type, from every lane.
func (t *thread) registersOf(wave []*meeting, in *instr, first, count int) (lanes matrix.Lanes) {
	for _, m := range wave {
		lanes = append(lanes, packWords(slices.Concat(m.args[first:first+count]...), t.width(in.Args[first].Type), "a matrix"))
	}
	return lanes
}

// unpackWords is the reverse of packWords, for an instruction's result.
func (t *thread) unpackWords(words []uint64, in *instr, out Value) {
	for i, leaf := range t.Leaves(in.Type) {
		per := int(max(32/leaf.Bits, 1))
		out[i] = Exact(words[i/per] >> (uint32(i%per) * leaf.Bits) & mask(leaf.Bits))
		if leaf.Type.IsFloat() && math.IsNaN(formatOf(leaf.Type).Float64(out[i].bits)) {
			out[i] = anything(leaf.Bits)
		}
	}
}

// nvvmMatrix gives the operation of mma, wmma, ldmatrix or stmatrix.
func nvvmMatrix(words []string) operation {
	form := matrix.ParseForm(words)
	switch {
	case strings.HasSuffix(words[0], "matrix"):
		return moveTiles(&form, words[0] == "stmatrix")
	case len(form.Elements) == 0 || form.M == 0:
		return nil
	case form.Has("load") || form.Has("store"):
		return moveFragment(&form, words[3])
	}
	d, a, b, c := productTypes(form.Elements)
	product := form.Product(words[0] == "wmma", d, a, b, c)
	return func(t *thread, in *instr, args []Value, out Value) {
		wave, inA, inB := t.wholeWave(args), product.A.Registers(), product.B.Registers()
		a := t.registersOf(wave, in, 0, inA)
		b := t.registersOf(wave, in, inA, inB)
		c := t.registersOf(wave, in, inA+inB, product.C.Registers())
		t.unpackWords(product.Run(a, b, c)[t.lane()], in, out)
	}
}

// productTypes fills in the types that a name leaves out. It has all four, those of D and C, or those of A and B.
func productTypes(named []matrix.Element) (d, a, b, c matrix.Element) {
	element := func(name string) matrix.Element {
		e, _ := matrix.ElementNamed(name)
		return e
	}
	first, last := named[0], named[len(named)-1]
	switch {
	case len(named) == 4:
		return first, named[1], named[2], last
	case first.Name == "f16" || first.Name == "f32":
		return first, element("f16"), element("f16"), last
	case first.Name == "f64":
		return first, first, first, first
	case first.Bits <= 8:
		return element("s32"), first, last, element("s32")
	}
	return element("f32"), first, last, element("f32")
}

// transfer loads or stores the registers of a fragment. It finds an element's bit within the memory that address gives.
func (t *thread) transfer(f *matrix.Fragment, in *instr, stored []Value, out Value,
	address func(row, column int) (Scalar, uint64)) {
	words, per := make([]uint64, f.Registers()), f.PerRegister()
	if stored != nil {
		words = packWords(slices.Concat(stored...), t.width(in.Args[1].Type), "a matrix")
	}
	unit, one := t.module.Types.Int(uint32(max(f.Bits, 8))), make(Value, 1)
	for i := range f.Count {
		base, bit := address(f.Place(t.lane(), i))
		p, shift := t.advance(base, bit/8, in.fromBits), i%per*f.Bits
		if stored != nil {
			t.store(p, unit, 1, Value{Exact(words[i/per] >> shift & mask(unit.Bits))}, plainWrite)
			continue
		}
		t.load(p, unit, 1, nil, one)
		words[i/per] |= decide(one[0], "a matrix") >> (bit % 8) & mask(uint32(f.Bits)) << shift
	}
	if stored == nil {
		t.unpackWords(words, in, out)
	}
}

// moveTiles takes the address of each row from the lane of that number.
func moveTiles(form *matrix.Form, isStore bool) operation {
	count := 1 + slices.IndexFunc([]string{"x1", "x2", "x3", "x4"}, form.Has)
	tiles := matrix.Tiles(count, form.Has("trans"))
	return func(t *thread, in *instr, args []Value, out Value) {
		wave := t.wholeWave(args)
		var stored []Value
		if isStore {
			stored = wave[t.lane()].args[1:]
		}
		t.transfer(&tiles, in, stored, out, func(row, column int) (Scalar, uint64) {
			base := wave[row].args[0][0]
			if t.locate(base, 16, 16, isStore).object.Space != SharedSpace {
				stop(Undefined, "ldmatrix or stmatrix outside shared memory")
			}
			return base, uint64(16 * column)
		})
	}
}

func moveFragment(form *matrix.Form, which string) operation {
	f := matrix.Opaque(form.Shape, which, form.Elements[0])
	return func(t *thread, in *instr, args []Value, out Value) {
		wave := t.wholeWave(args)
		args = wave[t.lane()].args
		stride := uint64(f.Rows)
		if form.ByRows[0] {
			stride = uint64(f.Columns)
		}
		if form.Has("stride") {
			stride = decide(args[len(args)-1][0], "a stride")
		}
		if !isUniform(wave, 0) || form.Has("stride") && !isUniform(wave, len(args)-1) ||
			stride*uint64(f.Bits)%128 != 0 {
			stop(Undefined, "lanes disagree on where a matrix is, or its rows are misaligned")
		}
		t.locate(args[0][0], 1, 32, false)
		var stored []Value
		if in.Type.Kind == ir.VoidType {
			stored = args[1 : 1+f.Registers()]
		}
		t.transfer(&f, in, stored, out, func(row, column int) (Scalar, uint64) {
			if !form.ByRows[0] {
				row, column = column, row
			}
			return args[0][0], (uint64(row)*stride + uint64(column)) * uint64(f.Bits)
		})
	}
}
