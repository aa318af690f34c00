// Package matrix says what the matrix instructions of GPUs compute, for the simulators and the interpreter.
//
// The lanes of a warp hold a matrix together. A Fragment says which of its elements lie where in each lane's
// registers, and a Product works on three fragments.
package matrix

import (
	"math"
	"slices"

	"minillc/internal/judge/sim/fp"
)

// Element is the type of a matrix's elements.
type Element struct {
	Name string
	Bits int
	// Value is exact: no element has more than the 53 bits of a float64.
	Value func(bits uint64) float64
	// Round is nil for an integer.
	Round func(x float64) uint64
}

func float(name string, format fp.Format) Element {
	return Element{
		name, format.Bits(), format.Float64, func(x float64) uint64 { return format.FromFloat64(x, fp.NearestEven) },
	}
}

func unsigned(name string, bits int) Element {
	return Element{Name: name, Bits: bits, Value: func(x uint64) float64 { return float64(x) }}
}

func signed(name string, bits int) Element {
	return Element{
		Name: name, Bits: bits, Value: func(x uint64) float64 { return float64(int64(x<<(64-bits)) >> (64 - bits)) },
	}
}

var elements = []Element{
	float("f16", fp.F16), float("bf16", fp.BF16), float("f32", fp.F32), float("f64", fp.F64),
	// The hardware passes over the 13 low bits of a tf32.
	{Name: "tf32", Bits: 32, Value: func(x uint64) float64 { return fp.F32.Float64(x &^ (1<<13 - 1)) }},
	{Name: "e4m3", Bits: 8, Value: fp.E4M3.Float64}, {Name: "e5m2", Bits: 8, Value: fp.E5M2.Float64},
	{Name: "e4m3fnuz", Bits: 8, Value: fp.E4M3FNUZ.Float64}, {Name: "e5m2fnuz", Bits: 8, Value: fp.E5M2FNUZ.Float64},
	signed("s32", 32), signed("s8", 8), signed("s4", 4), unsigned("u8", 8), unsigned("u4", 4), unsigned("b1", 1),
}

// ElementNamed finds a type by its name in PTX.
func ElementNamed(name string) (Element, bool) {
	at := slices.IndexFunc(elements, func(e Element) bool { return e.Name == name })
	return elements[max(at, 0)], at >= 0
}

// RegisterBits is the width of the registers that hold such elements.
func (e Element) RegisterBits() int { return max(e.Bits, 32) }

// PerRegister is how many one register holds.
func (e Element) PerRegister() int { return e.RegisterBits() / e.Bits }

// Fragment is a matrix as the lanes hold it.
type Fragment struct {
	Element
	Rows, Columns int
	// Count is the number of elements in each lane. They fill its registers from the low bits up.
	Count int
	// Place says which element a lane holds at an index. A negative row marks one that is not used.
	Place func(lane, index int) (row, column int)
}

// Registers is how many each lane needs.
func (f *Fragment) Registers() int { return f.Count / f.PerRegister() }

// Lanes holds the registers of each lane.
type Lanes [][]uint64

// Unpack returns the bits of the elements, row after row. Where lanes hold the same element, the first counts.
func (f *Fragment) Unpack(lanes Lanes) []uint64 {
	all, per := make([]uint64, f.Rows*f.Columns), f.PerRegister()
	for lane, registers := range slices.Backward(lanes) {
		for index := f.Count - 1; index >= 0; index-- {
			if row, column := f.Place(lane, index); row >= 0 {
				all[row*f.Columns+column] = registers[index/per] >> (index % per * f.Bits) & (1<<f.Bits - 1)
			}
		}
	}
	return all
}

// Pack is the reverse of Unpack, for so many lanes.
func (f *Fragment) Pack(all []uint64, laneCount int) Lanes {
	lanes, per := make(Lanes, laneCount), f.PerRegister()
	for lane := range lanes {
		lanes[lane] = make([]uint64, f.Registers())
		for index := range f.Count {
			if row, column := f.Place(lane, index); row >= 0 {
				lanes[lane][index/per] |= all[row*f.Columns+column] << (index % per * f.Bits)
			}
		}
	}
	return lanes
}

// Product is D = A * B + C. Where the lanes do several products at once, the matrices of each lie below the last one's.
type Product struct {
	A, B, C, D Fragment
	// Saturates keeps the result finite, or within 32 bits.
	Saturates bool
	// ExclusiveOr takes the place of the multiplication, for single bits.
	ExclusiveOr bool
	Rounding    fp.Rounding // of f64
}

// Run gives each lane its registers of D.
func (p *Product) Run(a, b, c Lanes) Lanes {
	return p.D.Pack(p.Multiply(p.A.Unpack(a), p.B.Unpack(b), p.C.Unpack(c)), len(c))
}

// Multiply works on the bits of whole matrices. The vendors leave open the order and the precision of the
// sums. Here they are made in f64, and rounded once.
func (p *Product) Multiply(aBits, bBits, cBits []uint64) []uint64 {
	a, b, c := p.A.values(aBits), p.B.values(bBits), p.C.values(cBits)
	depth, columns := p.A.Columns, p.D.Columns
	rowsPerProduct := p.D.Rows / (p.B.Rows / depth)
	d := make([]uint64, len(c))
	for i, sum := range c {
		row, column := i/columns, i%columns
		firstOfB := row / rowsPerProduct * depth
		for k := range depth {
			sum = p.accumulate(sum, a[row*depth+k], b[(firstOfB+k)*columns+column])
		}
		d[i] = p.finish(sum)
	}
	return d
}

func (f *Fragment) values(all []uint64) []float64 {
	values := make([]float64, len(all))
	for i, bits := range all {
		values[i] = f.Value(bits)
	}
	return values
}

func (p *Product) accumulate(sum, a, b float64) float64 {
	switch {
	case p.ExclusiveOr:
		return sum + math.Abs(a-b)
	case p.D.Bits == 64:
		return math.Float64frombits(fp.F64.FMA(math.Float64bits(a), math.Float64bits(b), math.Float64bits(sum),
			p.Rounding))
	}
	return math.FMA(a, b, sum)
}

func (p *Product) finish(sum float64) uint64 {
	if p.D.Round == nil {
		if p.Saturates {
			sum = min(max(sum, math.MinInt32), math.MaxInt32)
		}
		return uint64(uint32(int64(sum)))
	}
	bits := p.D.Round(sum)
	switch rounded := p.D.Value(bits); {
	case p.Saturates && math.IsNaN(rounded):
		return 0
	case p.Saturates && math.IsInf(rounded, 0):
		return bits - 1
	}
	return bits
}
