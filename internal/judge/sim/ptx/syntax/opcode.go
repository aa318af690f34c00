package syntax

import (
	"slices"
	"strings"
)

// Kind is the class of a type.
type Kind uint8

const (
	Untyped Kind = iota + 1 // .b32 and the like
	Unsigned
	Signed
	Float
	BFloat
	TensorFloat
	Predicate
)

// Type is a fundamental or packed type.
type Type struct {
	Kind   Kind
	Bits   uint8 // of the whole
	Packed bool  // holds two elements
}

// The types that instructions name implicitly.
var (
	Pred = Type{Predicate, 1, false}
	B32  = Type{Untyped, 32, false}
	B64  = Type{Untyped, 64, false}
	U32  = Type{Unsigned, 32, false}
	U64  = Type{Unsigned, 64, false}
	F32  = Type{Float, 32, false}
	F64  = Type{Float, 64, false}
)

var types = map[string]Type{
	"pred": Pred, "b8": {Untyped, 8, false}, "b16": {Untyped, 16, false}, "b32": B32, "b64": B64, "b128": {Untyped, 128, false},
	"u8": {Unsigned, 8, false}, "u16": {Unsigned, 16, false}, "u32": U32, "u64": U64, "u16x2": {Unsigned, 32, true},
	"s8": {Signed, 8, false}, "s16": {Signed, 16, false}, "s32": {Signed, 32, false}, "s64": {Signed, 64, false}, "s16x2": {Signed, 32, true},
	"f16": {Float, 16, false}, "f32": F32, "f64": F64, "f16x2": {Float, 32, true}, "f32x2": {Float, 64, true},
	"bf16": {BFloat, 16, false}, "bf16x2": {BFloat, 32, true}, "tf32": {TensorFloat, 32, false},
}

// Size is the width in bytes.
func (t Type) Size() uint64 { return (uint64(t.Bits) + 7) / 8 }

// Mask has a one for each bit of the type.
func (t Type) Mask() uint64 { return 1<<t.Bits - 1 }

// IsFloat reports whether the elements are floating-point numbers.
func (t Type) IsFloat() bool { return t.Kind >= Float && t.Kind <= TensorFloat }

// Element is one half of a packed type, or else the type itself.
func (t Type) Element() Type {
	if t.Packed {
		return Type{t.Kind, t.Bits / 2, false}
	}
	return t
}

// Extend widens the low bits of x to 64, with the sign if the type has one.
func (t Type) Extend(x uint64) uint64 {
	if t.Kind == Signed {
		return uint64(int64(x<<(64-t.Bits)) >> (64 - t.Bits))
	}
	return x & t.Mask()
}

// Opcode is an instruction's name and modifiers. A decoder takes the modifiers
// that it understands, so that any left over show a form that it does not model.
type Opcode struct {
	Name      string
	Types     []Type
	modifiers []string
}

// SplitOpcode takes text such as add.rn.f32 apart.
func SplitOpcode(text string) *Opcode {
	parts := strings.Split(text, ".")
	op := &Opcode{Name: parts[0]}
	for _, part := range parts[1:] {
		if t, ok := types[part]; ok {
			op.Types = append(op.Types, t)
		} else {
			op.modifiers = append(op.modifiers, part)
		}
	}
	return op
}

// Choose removes the first of the choices that is present and returns it, or returns "".
func (op *Opcode) Choose(choices ...string) string {
	for _, choice := range choices {
		if i := slices.Index(op.modifiers, choice); i >= 0 {
			op.modifiers = slices.Delete(op.modifiers, i, i+1)
			return choice
		}
	}
	return ""
}

// Take removes a modifier and reports whether it was there.
func (op *Opcode) Take(modifier string) bool { return op.Choose(modifier) != "" }

// TakeSpace removes the state space. With none, the space is Generic.
func (op *Opcode) TakeSpace() Space {
	switch {
	case op.Choose("shared::cta", "shared::cluster") != "": // a cluster is one block here
		return Shared
	case op.Choose("param::entry", "param::func") != "":
		return Param
	}
	return Space(max(slices.Index(spaceNames[:], op.Choose(spaceNames[Global:Reg]...)), 0))
}

// DropPrefixed removes every modifier that starts with prefix.
func (op *Opcode) DropPrefixed(prefix string) {
	op.modifiers = slices.DeleteFunc(op.modifiers, func(m string) bool { return strings.HasPrefix(m, prefix) })
}

// Exhausted reports whether every modifier has been taken.
func (op *Opcode) Exhausted() bool { return len(op.modifiers) == 0 }
