package intrinsic

import (
	"fmt"
	"slices"
	"strings"

	"minillc/internal/core/ir"
)

// Signature is a pattern for function types, written "result(parameter, ...)" with these words:
//
//	void, metadata, i32, f32, p1, ...   that type
//	int, float, ptr, vector, any        any scalar integer, scalar float, pointer, vector or value
//	W                                   one type throughout: i32 or i64
//	I, F, P, T                          one type throughout: integers, floats or pointers, scalar or vector; anything
//	V, VI, VF                           one vector type throughout: of anything, integers or floats
//	ints, floats, ptrs, bools           as many of these as the capital's type has elements
//	element                             the element of the capital's type
//	{a b ...}                           a struct
//	#word                               a parameter that must be a constant
type Signature string

// words returns the patterns of the result and the parameters.
func (s Signature) words() []string {
	return strings.FieldsFunc(strings.ReplaceAll(string(s), ", ", ","), func(r rune) bool {
		return r == '(' || r == ',' || r == ')'
	})
}

// Immediates returns the parameters that must be constants.
func (s Signature) Immediates() (mask Immediates) {
	if !strings.Contains(string(s), "#") {
		return 0
	}
	for i, word := range s.words()[1:] {
		if word[0] == '#' {
			mask |= 1 << i
		}
	}
	return mask
}

// CheckCall says what is wrong with a call of an intrinsic that has this signature, if anything is.
func (s Signature) CheckCall(call *ir.Value) error {
	name := call.CalledFunc().Intrinsic
	if !s.Matches(call.Elem) {
		return fmt.Errorf("llvm.%s cannot have type '%s': its signature is %s", name, call.Elem, s)
	}
	return s.Immediates().Check(call)
}

// Immediates has a bit set for each parameter that must be a constant.
type Immediates uint64

// Check names the first of those arguments that is not one.
func (mask Immediates) Check(call *ir.Value) error {
	for i, arg := range call.CallArgs() {
		if mask>>i&1 != 0 && arg.Op != ir.ConstInt && arg.Op != ir.ConstFloat {
			return fmt.Errorf("argument %d of llvm.%s must be a constant", i+1, call.CalledFunc().Intrinsic)
		}
	}
	return nil
}

// Matches reports whether a function type fits the signature.
func (s Signature) Matches(function *ir.Type) bool {
	words, types := s.words(), append([]*ir.Type{function.Elem}, function.Fields...)
	if function.Variadic || len(words) != len(types) {
		return false
	}
	var capital *ir.Type
	for i, word := range words {
		if 'A' <= word[0] && word[0] <= 'Z' {
			capital = types[i]
		}
	}
	for i, word := range words {
		if !fits(types[i], strings.TrimPrefix(word, "#"), capital) {
			return false
		}
	}
	return true
}

func fits(t *ir.Type, word string, capital *ir.Type) bool {
	if word[0] == '{' {
		members := strings.Fields(word[1 : len(word)-1])
		memberFits := func(member *ir.Type, word string) bool { return fits(member, word, capital) }
		return t.Kind == ir.StructType && slices.EqualFunc(t.Fields, members, memberFits)
	}
	scalar, isVector := t.Scalar(), t.Kind == ir.VectorType
	switch word {
	case "void", "metadata":
		return t.String() == word
	case "int":
		return t.Kind == ir.IntType
	case "W":
		return t == capital && t.Kind == ir.IntType && (t.Bits == 32 || t.Bits == 64)
	case "float":
		return t.IsFloat()
	case "ptr":
		return t.Kind == ir.PointerType
	case "vector":
		return isVector
	case "any":
		return t.Kind != ir.VoidType
	case "T":
		return t == capital && t.Kind != ir.VoidType
	case "I":
		return t == capital && scalar.Kind == ir.IntType
	case "F":
		return t == capital && scalar.IsFloat()
	case "P":
		return t == capital && scalar.Kind == ir.PointerType
	case "V":
		return t == capital && isVector
	case "VI", "VF":
		return isVector && fits(t, word[1:], capital)
	case "ints":
		return t.Len == capital.Len && scalar.Kind == ir.IntType
	case "floats":
		return t.Len == capital.Len && scalar.IsFloat()
	case "ptrs":
		return t.Len == capital.Len && scalar.Kind == ir.PointerType
	case "bools":
		return t.Len == capital.Len && scalar.Kind == ir.IntType && scalar.Bits == 1
	case "element":
		return t == capital.Elem
	}
	return Mangle(t) == word
}
