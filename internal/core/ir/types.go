package ir

import (
	"fmt"
	"strings"
)

// TypeKind is the outermost form of a type.
type TypeKind uint8

const (
	VoidType TypeKind = iota
	IntType
	HalfType
	BFloatType
	FloatType
	DoubleType
	FP128Type
	PointerType
	VectorType
	ArrayType
	StructType
	FuncType
	// OtherType has only a Name: metadata, label, token, x86_fp80, target(...), a scalable vector, an opaque struct.
	OtherType
)

// Type is an IR type. Types of one module are equal only if their pointers are.
type Type struct {
	Kind      TypeKind
	Packed    bool
	Variadic  bool
	Bits      uint32 // of an integer or a float
	AddrSpace uint32
	Len       uint64  // of a vector or an array
	Elem      *Type   // of a vector or an array; a function's result
	Fields    []*Type // of a struct; a function's parameters
	Name      string  // of a named struct or an OtherType
}

// IsFloat reports whether t is a scalar floating-point type.
func (t *Type) IsFloat() bool { return HalfType <= t.Kind && t.Kind <= FP128Type }

// IsAggregate reports whether t is an array or a struct.
func (t *Type) IsAggregate() bool { return t.Kind == ArrayType || t.Kind == StructType }

// Scalar returns a vector's element type, and any other type itself.
func (t *Type) Scalar() *Type {
	if t.Kind == VectorType {
		return t.Elem
	}
	return t
}

// Member returns the type of element or field i of a vector, array or struct.
func (t *Type) Member(i int) *Type {
	if t.Kind == StructType {
		return t.Fields[i]
	}
	return t.Elem
}

var plainTypeNames = [...]string{
	VoidType: "void", HalfType: "half", BFloatType: "bfloat", FloatType: "float", DoubleType: "double",
	FP128Type: "fp128",
}

// String spells the type as LLVM does.
func (t *Type) String() string {
	switch t.Kind {
	case IntType:
		return fmt.Sprintf("i%d", t.Bits)
	case PointerType:
		if t.AddrSpace == 0 {
			return "ptr"
		}
		return fmt.Sprintf("ptr addrspace(%d)", t.AddrSpace)
	case VectorType:
		return fmt.Sprintf("<%d x %s>", t.Len, t.Elem)
	case ArrayType:
		return fmt.Sprintf("[%d x %s]", t.Len, t.Elem)
	case StructType:
		return t.structString()
	case FuncType:
		params := typeNames(t.Fields)
		if t.Variadic {
			params = append(params, "...")
		}
		return fmt.Sprintf("%s (%s)", t.Elem, strings.Join(params, ", "))
	case OtherType:
		return t.Name
	}
	return plainTypeNames[t.Kind]
}

func (t *Type) structString() string {
	if t.Name != "" {
		return "%" + QuoteName(t.Name)
	}
	body := "{}"
	if len(t.Fields) > 0 {
		body = "{ " + strings.Join(typeNames(t.Fields), ", ") + " }"
	}
	if t.Packed {
		return "<" + body + ">"
	}
	return body
}

func typeNames(types []*Type) []string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.String()
	}
	return names
}
