package upgrade

import (
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

func oldAMDGCN(name string, typ *ir.Type) (intrinsic.Signature, rewrite) {
	var op ir.RMWOp
	switch name {
	case "alignbit":
		return renamed("fshr")
	case "icmp":
		return "W(any, any, i32)", compareLanes(ir.ICmp, 32, ir.EQ, ir.SLE)
	case "fcmp":
		return "W(any, any, i32)", compareLanes(ir.FCmp, 0, ir.FFalse, ir.FTrue)
	case "ldexp":
		return renamed("ldexp")
	case "atomic.inc":
		op = ir.RMWUIncWrap
	case "atomic.dec":
		op = ir.RMWUDecWrap
	case "atomic.cond.sub.u32", "atomic.cond.sub":
		op = ir.RMWUSubCond
	case "global.atomic.csub", "atomic.csub":
		op = ir.RMWUSubSat
	case "ds.fadd", "global.atomic.fadd", "flat.atomic.fadd":
		op = ir.RMWFAdd
	case "ds.fmin", "global.atomic.fmin", "flat.atomic.fmin":
		op = ir.RMWFMin
	case "ds.fmax", "global.atomic.fmax", "flat.atomic.fmax":
		op = ir.RMWFMax
	default:
		return "", nil
	}
	if len(typ.Fields) == 2 {
		return "T(ptr, T)", atomic(op, "agent")
	}
	return "T(ptr, T, i32, i32, i1)", atomic(op, "agent")
}

// compareLanes makes the ballot of a comparison. LLVM numbers the predicates from first to last in a row.
func compareLanes(op ir.Op, numberOfFirst uint64, first, last ir.Predicate) rewrite {
	return func(u *upgrader, args []*ir.Value) bool {
		index := args[2].Bits - numberOfFirst
		holds := u.emit(op, u.types.Int(1), args[0], args[1])
		holds.Pred = first + ir.Predicate(index)
		u.emitCall("amdgcn.ballot", u.call.Type, holds)
		return args[2].Op == ir.ConstInt && index <= uint64(last-first)
	}
}

// atomic makes atomicrmw from a pointer, a value and perhaps an ordering, an unused scope and a volatile flag.
func atomic(op ir.RMWOp, scope string) rewrite {
	return func(u *upgrader, args []*ir.Value) bool {
		value, t := args[1], args[1].Type
		if op.IsFloat() && t.Kind == ir.VectorType && t.Elem == u.types.Int(16) { // from before bfloat existed
			value = u.emit(ir.BitCast, u.types.Vector(t.Len, u.types.Basic(ir.BFloatType)), value)
		}
		v := u.emit(ir.AtomicRMW, nil, args[0], value)
		v.RMW, v.Ordering, v.EditDetails().Scope = op, ir.SeqCst, scope
		if scope == "agent" {
			v.Flags |= promisesOfAMDAtomic(v)
		}
		if len(args) > 2 {
			v.Ordering = orderingIn(args[2])
			if volatile := args[4]; volatile.Op != ir.ConstInt || volatile.Bits != 0 {
				v.Flags |= ir.Volatile
			}
		}
		if v.Type != t {
			u.emit(ir.BitCast, t, v)
		}
		return true
	}
}

// promisesOfAMDAtomic returns what an old intrinsic took for granted by always being the native instruction.
func promisesOfAMDAtomic(v *ir.Value) (flags ir.Flags) {
	const flatSpace, sharedSpace = 0, 3
	space := v.Args[0].Type.AddrSpace
	if space == sharedSpace {
		return 0
	}
	if space == flatSpace {
		flags |= ir.NotPrivate
	}
	if v.RMW == ir.RMWFAdd && v.Type.Kind == ir.FloatType {
		flags |= ir.IgnoreDenormalMode
	}
	return flags | ir.NoFineGrainedMemory
}

// orderingIn decodes LLVM's number for an ordering. What atomicrmw cannot have becomes the strongest.
func orderingIn(operand *ir.Value) ir.Ordering {
	if operand.Op == ir.ConstInt {
		switch operand.Bits {
		case 2:
			return ir.Monotonic
		case 4:
			return ir.Acquire
		case 5:
			return ir.Release
		case 6:
			return ir.AcqRel
		}
	}
	return ir.SeqCst
}

// always turns a rewrite that cannot fail into one that says so.
func always(emit func(u *upgrader, args []*ir.Value)) rewrite {
	return func(u *upgrader, args []*ir.Value) bool {
		emit(u, args)
		return true
	}
}

func cast(op ir.Op) rewrite {
	return always(func(u *upgrader, args []*ir.Value) {
		if op == ir.AddrSpaceCast && args[0].Type == u.call.Type {
			u.emit(ir.BitCast, u.call.Type, args[0])
		} else {
			u.emit(op, u.call.Type, args[0])
		}
	})
}

func oldNVVM(name string, typ *ir.Type) (intrinsic.Signature, rewrite) {
	switch name {
	case "max.s", "max.i", "max.ll", "min.s", "min.i", "min.ll":
		return renamed("s" + name[:3])
	case "max.us", "max.ui", "max.ull", "min.us", "min.ui", "min.ull":
		return renamed("u" + name[:3])
	case "abs.i", "abs.ll":
		return "I(I)", withFalses("abs", 1)
	case "brev32", "brev64":
		return renamed("bitreverse")
	case "clz.i", "clz.ll":
		return "i32(int)", always(func(u *upgrader, args []*ir.Value) {
			u.resize(u.emitCall("ctlz", args[0].Type, args[0], u.constant(1, 0)), u.call.Type)
		})
	case "popc.i", "popc.ll":
		return "i32(int)", always(func(u *upgrader, args []*ir.Value) {
			u.resize(u.emitCall("ctpop", args[0].Type, args[0]), u.call.Type)
		})
	case "rotate.b32", "rotate.b64":
		return "I(I, i32)", rotate("fshl")
	case "rotate.right.b64":
		return "I(I, i32)", rotate("fshr")
	case "swap.lo.hi.b64":
		return "i64(i64)", always(func(u *upgrader, args []*ir.Value) {
			u.emitCall("fshl", u.call.Type, args[0], args[0], u.constant(64, 32))
		})
	case "tanh.approx.f32":
		return "f32(f32)", always(func(u *upgrader, args []*ir.Value) {
			u.emitCall("tanh", u.call.Type, args[0]).Flags |= ir.ApproxFunc
		})
	case "h2f":
		return "f32(i16)", always(func(u *upgrader, args []*ir.Value) {
			u.emit(ir.FPExt, u.call.Type, u.emit(ir.BitCast, u.types.Basic(ir.HalfType), args[0]))
		})
	case "bitcast.f2i", "bitcast.i2f", "bitcast.ll2d", "bitcast.d2ll":
		return "any(any)", cast(ir.BitCast)
	case "fabs.f", "fabs.d", "fabs.ftz.f", "ex2.approx.f", "ex2.approx.d", "ex2.approx.ftz.f":
		return renamedWith("nvvm."+name[:len(name)-len(".f")], "F(F)")
	case "ptr.gen.to.global", "ptr.gen.to.shared", "ptr.gen.to.constant", "ptr.gen.to.local", "ptr.gen.to.param",
		"ptr.global.to.gen", "ptr.shared.to.gen", "ptr.constant.to.gen", "ptr.local.to.gen", "ptr.param.to.gen":
		return "ptr(ptr)", cast(ir.AddrSpaceCast)
	case "ldg.global.i", "ldg.global.f", "ldg.global.p":
		return "any(ptr, i32)", invariantLoad
	case "atomic.load.add":
		return "F(ptr, F)", atomic(ir.RMWFAdd, "")
	case "atomic.load.inc.32":
		return "i32(ptr, i32)", atomic(ir.RMWUIncWrap, "")
	case "atomic.load.dec.32":
		return "i32(ptr, i32)", atomic(ir.RMWUDecWrap, "")
	case "barrier0":
		return "void()", always(func(u *upgrader, _ []*ir.Value) {
			u.emitCall("nvvm.barrier.cta.sync.aligned.all", u.call.Type, u.constant(32, 0))
		})
	case "barrier.n", "bar.sync":
		return renamedWith("nvvm.barrier.cta.sync.aligned.all", "void(i32)")
	case "barrier":
		return renamedWith("nvvm.barrier.cta.sync.aligned.count", "void(i32, i32)")
	case "barrier.sync":
		return renamedWith("nvvm.barrier.cta.sync.all", "void(i32)")
	case "barrier.sync.cnt":
		return renamedWith("nvvm.barrier.cta.sync.count", "void(i32, i32)")
	case "barrier0.popc", "barrier0.and", "barrier0.or":
		return "i32(i32)", reducingBarrier(name[len("barrier0."):])
	}
	if words := strings.Split(name, "."); len(words) == 5 && words[0] == "atomic" && words[2] == "gen" {
		return scopedAtomic(words[1], words[3] == "f", words[4])
	}
	return oldBFloat(name, typ)
}

var scopedOperations = map[string]ir.RMWOp{
	"add": ir.RMWAdd, "and": ir.RMWAnd, "or": ir.RMWOr, "xor": ir.RMWXor, "min": ir.RMWMin, "max": ir.RMWMax,
	"inc": ir.RMWUIncWrap, "dec": ir.RMWUDecWrap, "exch": ir.RMWXchg,
}

// scopedAtomic is for nvvm.atomic.add.gen.i.cta and its kin, which order nothing else.
func scopedAtomic(name string, isFloat bool, ptxScope string) (intrinsic.Signature, rewrite) {
	scope, isScope := map[string]string{"cta": "block", "sys": ""}[ptxScope]
	op, isOperation := scopedOperations[name]
	emit := func(u *upgrader, op ir.Op, args []*ir.Value) *ir.Value {
		v := u.emit(op, nil, slices.Clone(args)...)
		v.Ordering, v.EditDetails().Scope = ir.Monotonic, scope
		return v
	}
	switch {
	case !isScope:
	case name == "cas":
		return "I(ptr, I, I)", always(func(u *upgrader, args []*ir.Value) {
			exchange := emit(u, ir.CmpXchg, args)
			exchange.FailureOrdering = ir.Monotonic
			u.emit(ir.ExtractValue, u.call.Type, exchange).EditDetails().Indices = []int32{0}
		})
	case isFloat && name == "add":
		return "F(ptr, F)", always(func(u *upgrader, args []*ir.Value) { emit(u, ir.AtomicRMW, args).RMW = ir.RMWFAdd })
	case isOperation:
		return "I(ptr, I)", always(func(u *upgrader, args []*ir.Value) { emit(u, ir.AtomicRMW, args).RMW = op })
	}
	return "", nil
}

func rotate(funnel string) rewrite {
	return always(func(u *upgrader, args []*ir.Value) {
		u.emitCall(funnel, u.call.Type, args[0], args[0], u.resize(args[1], u.call.Type))
	})
}

func invariantLoad(u *upgrader, args []*ir.Value) bool {
	align, ok := alignmentIn(args[1])
	pointer := args[0]
	if global := u.types.Pointer(1); pointer.Type != global {
		pointer = u.emit(ir.AddrSpaceCast, global, pointer)
	}
	load := u.emit(ir.Load, u.call.Type, pointer)
	load.Align, load.Flags = align, ir.InvariantLoad
	return ok
}

func reducingBarrier(operation string) rewrite {
	return always(func(u *upgrader, args []*ir.Value) {
		vote := u.emit(ir.ICmp, nil, args[0], u.constant(32, 0))
		vote.Pred = ir.NE
		result := vote.Type
		if operation == "popc" {
			result = u.call.Type
		}
		u.resize(u.emitCall("nvvm.barrier.cta.red."+operation+".aligned.all", result, u.constant(32, 0), vote),
			u.call.Type)
	})
}

// oldBFloat handles the bfloat intrinsics that once took their operands as integers, and abs, which is now fabs.
func oldBFloat(name string, typ *ir.Type) (intrinsic.Signature, rewrite) {
	paired := strings.HasSuffix(name, ".bf16x2")
	if !paired && !strings.HasSuffix(name, ".bf16") {
		return "", nil
	}
	stem := "nvvm." + name
	var shape intrinsic.Signature
	switch operation, _, _ := strings.Cut(name, "."); operation {
	case "abs":
		shape, stem = "I(I)", "nvvm.fabs"
		if typ.Elem.Kind != ir.IntType {
			return renamedWith(stem, "F(F)")
		}
	case "neg":
		shape = "I(I)"
	case "fmin", "fmax":
		shape = "I(I, I)"
	case "fma":
		shape = "I(I, I, I)"
	}
	return shape, always(func(u *upgrader, args []*ir.Value) {
		t := u.types.Basic(ir.BFloatType)
		if paired {
			t = u.types.Vector(2, t)
		}
		floats := make([]*ir.Value, len(args))
		for i, arg := range args {
			floats[i] = u.emit(ir.BitCast, t, arg)
		}
		u.emit(ir.BitCast, u.call.Type, u.emitCall(stem, t, floats...))
	})
}
