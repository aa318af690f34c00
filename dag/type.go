package dag

import (
	"strconv"
	"strings"
)

// Type is a value type: an integer or a float, or a vector of two or more of them.
// Pointers are integers. The zero Type is Void.
type Type uint32

const (
	intKind    Type = 1
	floatKind  Type = 2
	bfloatKind Type = 3
	kindMask   Type = 3
	bitsShift       = 2
	lanesShift      = 18

	// MaxBits and MaxLanes are the largest element width and vector length that a Type holds.
	MaxBits  = 1<<(lanesShift-bitsShift) - 1
	MaxLanes = 1<<(32-lanesShift) - 1
)

// The common types.
const (
	Void   Type = 0
	I1          = intKind | 1<<bitsShift
	I8          = intKind | 8<<bitsShift
	I16         = intKind | 16<<bitsShift
	I32         = intKind | 32<<bitsShift
	I64         = intKind | 64<<bitsShift
	F16         = floatKind | 16<<bitsShift
	F32         = floatKind | 32<<bitsShift
	F64         = floatKind | 64<<bitsShift
	BF16        = bfloatKind | 16<<bitsShift
	V2I16       = I16 | 2<<lanesShift
	V2F16       = F16 | 2<<lanesShift
	V2BF16      = BF16 | 2<<lanesShift
)

// RegisterTypes are the types that every target has registers for, and so all that type legalisation leaves.
var RegisterTypes = [...]Type{I1, I16, I32, I64, F16, BF16, F32, F64, V2I16, V2F16, V2BF16}

// registerPlaces finds a type among the RegisterTypes without a search: each leaves its own remainder.
var registerPlaces = func() (places [33]uint8) {
	for i, t := range RegisterTypes {
		places[int(t)%len(places)] = uint8(i)
	}
	return places
}()

// RegisterIndex returns t's place among the RegisterTypes, or their number if it has none.
func (t Type) RegisterIndex() int {
	if i := registerPlaces[t%Type(len(registerPlaces))]; RegisterTypes[i] == t {
		return int(i)
	}
	return len(RegisterTypes)
}

// IsLegal reports whether t is Void or one of the RegisterTypes.
func (t Type) IsLegal() bool { return t == Void || t.RegisterIndex() < len(RegisterTypes) }

// Int returns the integer type of a width.
func Int(bits int) Type { return intKind | Type(bits)<<bitsShift }

// Float returns the IEEE type of a width.
func Float(bits int) Type { return floatKind | Type(bits)<<bitsShift }

// Vector returns a vector of t's element type. A vector of one lane is its element.
func (t Type) Vector(lanes int) Type {
	if lanes == 1 {
		return t.Elem()
	}
	return t.Elem() | Type(lanes)<<lanesShift
}

// Elem returns a vector's element type, and a scalar type itself.
func (t Type) Elem() Type { return t & (1<<lanesShift - 1) }

// WithElem returns the type with t's lanes and another element.
func (t Type) WithElem(elem Type) Type { return t - t.Elem() + elem }

// Lanes returns the number of elements, which is 1 for a scalar.
func (t Type) Lanes() int { return max(int(t>>lanesShift), 1) }

// ElemBits returns the width of one element.
func (t Type) ElemBits() int { return int(t.Elem() >> bitsShift) }

// Bits returns the width of the whole value.
func (t Type) Bits() int { return t.ElemBits() * t.Lanes() }

// Bytes returns the size of the value in memory.
func (t Type) Bytes() int { return (t.Bits() + 7) / 8 }

// IsVector reports whether t has several lanes.
func (t Type) IsVector() bool { return t>>lanesShift != 0 }

// IsInt reports whether t's elements are integers.
func (t Type) IsInt() bool { return t&kindMask == intKind }

// IsFloat reports whether t's elements are floats.
func (t Type) IsFloat() bool { return t&kindMask >= floatKind }

// IsSimple reports whether t is a scalar of at most 64 bits: what the evaluator and most rules deal in.
func (t Type) IsSimple() bool { return t < 65<<bitsShift && t != Void }

// AsInt returns the integer type with t's lanes and element width.
func (t Type) AsInt() Type { return t&^kindMask | intKind }

// Mask returns the bits that an element has, up to 64.
func (t Type) Mask() uint64 { return LowBits(t.ElemBits()) }

// SignBit returns the top bit of an element of at most 64 bits.
func (t Type) SignBit() uint64 { return 1 << (t.ElemBits() - 1) }

// LowBits returns a mask of the n lowest bits.
func LowBits(n int) uint64 { return 1<<uint(n) - 1 }

// SignExtend returns the low width bits of x as a signed number.
func SignExtend(x uint64, width int) int64 { return int64(x<<(64-width)) >> (64 - width) }

var kindPrefixes = [...]string{intKind: "i", floatKind: "f", bfloatKind: "bf"}

// String spells the type as LLVM's SelectionDAG does: i32, bf16, v4f32.
func (t Type) String() string {
	if t == Void {
		return "void"
	}
	name := kindPrefixes[t&kindMask] + strconv.Itoa(t.ElemBits())
	if t.IsVector() {
		return "v" + strconv.Itoa(t.Lanes()) + name
	}
	return name
}

// ParseType reads what String writes.
func ParseType(name string) (Type, bool) {
	lanes := 1
	if kind := strings.IndexAny(name, "ifb"); kind > 1 && name[0] == 'v' {
		lanes, _ = strconv.Atoi(name[1:kind])
		name = name[kind:]
	}
	var elem Type
	switch name {
	case "f16":
		elem = F16
	case "f32":
		elem = F32
	case "f64":
		elem = F64
	case "bf16":
		elem = BF16
	default:
		digits, isInt := strings.CutPrefix(name, "i")
		bits, _ := strconv.Atoi(digits)
		if !isInt || bits < 1 || bits > MaxBits {
			return Void, false
		}
		elem = Int(bits)
	}
	return elem.Vector(lanes), 1 <= lanes && lanes <= MaxLanes
}
