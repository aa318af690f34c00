package gen

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"strings"
)

// valueType is a scalar or a vector.
type valueType struct {
	float string // "half", "bfloat", "float" or "double"; empty for an integer
	bits  int
	count int // elements of a vector; 0 for a scalar
}

var (
	i1     = valueType{bits: 1}
	i32    = valueType{bits: 32}
	i64    = valueType{bits: 64}
	floats = []valueType{{"half", 16, 0}, {"bfloat", 16, 0}, {"float", 32, 0}, {"double", 64, 0}}
	// elements are the types that vectors are made of.
	elements = append([]valueType{i1, {bits: 8}, {bits: 16}, i32, i64}, floats...)
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func commonType(random *rand.Rand) valueType {
	return pick(random, i1, i1, i32, i32, i32, i32, i64, floats[2], valueType{bits: 16})
}

func anyType(random *rand.Rand) valueType {
	switch random.IntN(6) {
	case 0:
		return valueType{bits: pick(random, 3, 7, 12, 24, 33, 48, 65, 96, 128)}
	case 1, 2:
		return pick(random, elements...).times(pick(random, 1, 2, 2, 2, 3, 4, 4, 5, 8))
	}
	return pick(random, elements...)
}

func (t valueType) times(count int) valueType {
	t.count = count
	return t
}

func (t valueType) isFloat() bool { return t.float != "" }

func (t valueType) totalBits() int { return t.bits * max(t.count, 1) }

// size returns a power of two of bytes that holds a value.
func (t valueType) size() int { return 1 << bits.Len(uint((t.totalBits()+7)/8-1)) }

// passesPlainly reports whether llc's ABI for the type is free of contradictions on both targets.
func (t valueType) passesPlainly() bool {
	return t.bits&(t.bits-1) == 0 && (t.bits > 1 || t.count == 0) && t.totalBits() <= 128
}

func (t valueType) String() string {
	name := t.float
	if name == "" {
		name = fmt.Sprint("i", t.bits)
	}
	if t.count > 0 {
		return fmt.Sprintf("<%d x %s>", t.count, name)
	}
	return name
}

// suffix spells the type as the names of intrinsics do.
func (t valueType) suffix() string {
	name := map[string]string{"": "i", "bfloat": "bf", "half": "f", "float": "f", "double": "f"}[t.float]
	if t.count > 0 {
		name = fmt.Sprint("v", t.count, name)
	}
	return fmt.Sprint(name, t.bits)
}

// value is an operand.
type value struct {
	typ  valueType
	name string
}

func (v value) String() string { return v.typ.String() + " " + v.name }

// constantOf makes a constant whose elements are spelt by element.
func constantOf(t valueType, element func() string) value {
	if t.count == 0 {
		return value{t, element()}
	}
	parts := make([]string, t.count)
	for i := range parts {
		parts[i] = value{t.times(0), element()}.String()
	}
	return value{t, "<" + strings.Join(parts, ", ") + ">"}
}

// splat makes an integer constant, wrapped to its type.
func splat(t valueType, n int64) value {
	return constantOf(t, func() string { return spellInteger(t.bits, n) })
}

func spellInteger(width int, n int64) string {
	if width == 1 {
		return fmt.Sprint(n&1 != 0)
	}
	shift := max(64-width, 0)
	return fmt.Sprint(n << shift >> shift)
}

// spellFloat writes a number that every format holds exactly.
func spellFloat(x float64) string { return fmt.Sprintf("0x%016X", math.Float64bits(x)) }

func randomConstant(random *rand.Rand, t valueType) value {
	element := func() string {
		if t.isFloat() {
			small := math.Ldexp(float64(random.IntN(255)-127), random.IntN(12)-8)
			return spellFloat(pick(random, 0, math.Copysign(0, -1), 1, -1, 0.5, 2, -4, math.Inf(1), small,
				small, small))
		}
		power := int64(1) << random.IntN(min(t.bits, 64))
		return spellInteger(t.bits,
			pick(random, 0, 1, -1, power, power-1, -power, random.Int64N(70), random.Int64N(70),
				int64(random.Uint64())))
	}
	if same := element(); random.IntN(2) == 0 {
		return constantOf(t, func() string { return same })
	}
	return constantOf(t, element)
}
