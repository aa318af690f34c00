package upgrade

import (
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

// rewrite emits what replaces a call; the last instruction gives the result.
// It returns false if an operand that had to be a constant is not one.
type rewrite func(u *upgrader, args []*ir.Value) bool

// rewriteFor returns the rewrite for an intrinsic called with this type, or nil if that is no old form.
func rewriteFor(stem string, typ *ir.Type) rewrite {
	if isMarker(stem) && (typ.Elem.Kind == ir.VoidType || typ.Elem.Kind == ir.OtherType) {
		return drop
	}
	if name, ok := strings.CutPrefix(stem, constrainedPrefix); ok {
		return constrained(name, typ)
	}
	var shape intrinsic.Signature
	var found rewrite
	if name, ok := strings.CutPrefix(stem, "amdgcn."); ok {
		shape, found = oldAMDGCN(name, typ)
	} else if name, ok := strings.CutPrefix(stem, "nvvm."); ok {
		shape, found = oldNVVM(name, typ)
	} else {
		shape, found = oldGeneric(stem, typ)
	}
	if shape == "" || !shape.Matches(typ) {
		return nil
	}
	return found
}

// isMarker reports whether an intrinsic only carries debug information or a convergence token.
func isMarker(stem string) bool {
	return strings.HasPrefix(stem, "dbg.") || strings.HasPrefix(stem, "experimental.convergence.")
}

func drop(*upgrader, []*ir.Value) bool { return true }

// renamed is for an intrinsic that changed only its name.
func renamed(stem string) (intrinsic.Signature, rewrite) {
	return renamedWith(stem, intrinsic.Named(stem).Signature)
}

// renamedWith is renamed for a target's intrinsic, whose signature the shared table does not have.
func renamedWith(stem string, signature intrinsic.Signature) (intrinsic.Signature, rewrite) {
	return signature, func(u *upgrader, args []*ir.Value) bool {
		u.emitCall(stem, u.call.Type, args...)
		return true
	}
}

// withFalses is for an intrinsic that has gained i1 operands.
func withFalses(stem string, count int) rewrite {
	return func(u *upgrader, args []*ir.Value) bool {
		falses := slices.Repeat([]*ir.Value{u.constant(1, 0)}, count)
		u.emitCall(stem, u.call.Type, slices.Concat(args, falses)...)
		return true
	}
}

// alignmentToAttribute is for an intrinsic whose alignment operand is now an attribute of its pointers.
func alignmentToAttribute(stem string, operand int, pointers ...int) rewrite {
	return func(u *upgrader, args []*ir.Value) bool {
		align, ok := alignmentIn(args[operand])
		if !ok {
			return false
		}
		if align == 0 && (stem == "masked.gather" || stem == "masked.scatter") {
			// Here 0 means the element's own alignment. The smaller of the targets' is right for both.
			element := args[len(args)-1].Type.Elem
			if stem == "masked.scatter" {
				element = args[0].Type.Elem
			}
			align = min(ir.AMDGPULayout.Align(element), ir.NVPTXLayout.Align(element))
		}
		call := u.emitCall(stem, u.call.Type, slices.Concat(args[:operand], args[operand+1:])...)
		for _, pointer := range pointers {
			setAlign(call, pointer, align)
		}
		return true
	}
}

func oldGeneric(stem string, typ *ir.Type) (intrinsic.Signature, rewrite) {
	switch stem {
	case "ctlz", "cttz":
		return "I(I)", withFalses(stem, 1)
	case "objectsize":
		if len(typ.Fields) == 2 {
			return "int(ptr, i1)", withFalses(stem, 2)
		}
		return "int(ptr, i1, i1)", withFalses(stem, 1)
	case "memcpy", "memmove":
		return "void(ptr, ptr, int, i32, i1)", alignmentToAttribute(stem, 3, 0, 1)
	case "memset":
		return "void(ptr, i8, int, i32, i1)", alignmentToAttribute(stem, 3, 0)
	case "masked.load":
		return "V(ptr, i32, bools, V)", alignmentToAttribute(stem, 1, 0)
	case "masked.gather":
		return "V(ptrs, i32, bools, V)", alignmentToAttribute(stem, 1, 0)
	case "masked.store":
		return "void(V, ptr, i32, bools)", alignmentToAttribute(stem, 2, 1)
	case "masked.scatter":
		return "void(V, ptrs, i32, bools)", alignmentToAttribute(stem, 2, 1)
	case "lifetime.start", "lifetime.end":
		return "void(i64, ptr)", sizedLifetime(stem)
	case "experimental.vector.reduce.fadd", "experimental.vector.reduce.fmul":
		return "", nil // unlike their v2 forms, these could ignore their first operand
	case "flt.rounds":
		return renamed("get.rounding")
	case "invariant.group.barrier":
		return renamed("launder.invariant.group")
	}
	if name, ok := strings.CutPrefix(stem, "experimental."); ok && (strings.HasPrefix(name, "vector.") || name == "stepvector") {
		return renamed(strings.Replace(name, ".v2.", ".", 1))
	}
	return "", nil
}

// sizedLifetime keeps a marker only if it is on an alloca, since the new form allows nothing else.
func sizedLifetime(stem string) rewrite {
	return func(u *upgrader, args []*ir.Value) bool {
		pointer := args[1]
		const maxCasts = 8 // unreachable code may hold a cycle of them
		for i := 0; i < maxCasts && (pointer.Op == ir.BitCast || pointer.Op == ir.AddrSpaceCast); i++ {
			pointer = pointer.Args[0]
		}
		if pointer.Op == ir.Alloca {
			u.emitCall(stem, u.call.Type, pointer)
		}
		return true
	}
}
