package upgrade

import (
	"slices"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

const constrainedPrefix = "experimental.constrained."

// constrained rewrites constrained floating point. No GPU traps on an exception, so only the rounding mode matters.
//
//   - In the default mode it is the plain operation.
//   - In the dynamic mode, llvm.minillc.pin stands around the plain operation's operands and result. It hides
//     their values from the optimiser, and keeps the operation between the instructions that change the mode.
//   - In any other mode the call stays, for a target that has such an instruction.
func constrained(name string, typ *ir.Type) rewrite {
	count := slices.IndexFunc(typ.Fields, func(t *ir.Type) bool { return t.Name == "metadata" })
	if count <= 0 {
		return nil
	}
	plain := plainForm(name, count)
	if plain == nil {
		return nil
	}
	return func(u *upgrader, args []*ir.Value) bool {
		switch args[count].Name {
		case "round.dynamic":
			pinned := slices.Clone(args)
			for i, arg := range args[:count] {
				pinned[i] = u.pin(arg)
			}
			u.pin(plain(u, pinned))
		case "round.towardzero", "round.downward", "round.upward", "round.tonearestaway":
			u.emitCall(constrainedPrefix+name, u.call.Type, args...)
		default:
			plain(u, args)
		}
		return true
	}
}

func (u *upgrader) pin(v *ir.Value) *ir.Value {
	pinned := u.emitCall("minillc.pin", v.Type, v)
	pinned.Flags, pinned.More = 0, nil
	return pinned
}

// plainForm returns what emits an operation on the first so many arguments, or nil if there is none of that name.
func plainForm(name string, count int) func(u *upgrader, args []*ir.Value) *ir.Value {
	op := ir.OpNamed(name)
	switch {
	case (name == "fcmp" || name == "fcmps") && count == 2:
		return func(u *upgrader, args []*ir.Value) *ir.Value {
			predicate, isKnown := ir.EnumNamed(args[count].Name, ir.FOEQ, ir.FUNE)
			if !isKnown {
				predicate = ir.EQ // which the verifier refuses
			}
			v := u.emit(ir.FCmp, u.call.Type, args[0], args[1])
			v.Pred = predicate
			return v
		}
	case op.IsBinary() && count == 2, op.IsCast() && op != ir.Trunc && count == 1: // here trunc rounds a float
		return func(u *upgrader, args []*ir.Value) *ir.Value {
			v := u.emit(op, u.call.Type, slices.Clone(args[:count])...)
			v.Flags = u.call.Flags & ir.Fast
			return v
		}
	case intrinsic.Named(name).Name != "":
		return func(u *upgrader, args []*ir.Value) *ir.Value { return u.emitCall(name, u.call.Type, args[:count]...) }
	}
	return nil
}
