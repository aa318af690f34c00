package interp

import (
	"slices"

	"minillc/internal/core/ir"
)

// maxCallDepth keeps recursion within the stack that a launch provides.
const maxCallDepth = 40

type thread struct {
	*Machine
	index     int // in its block
	stepsLeft int64
	at        *instr
	stack     []activation
	allocas   []*Object
	flushing  flushing
	yield     func(*meeting) bool

	// Scratch space, valid within one instruction.
	args    []Value
	scalars []Scalar
	cells   []cell
}

// activation is a call in progress.
type activation struct {
	function *function
	at       *instr
	rest     Scalar // points to the arguments for the dots
	trips    uint64 // a hash of the backward branches taken, which tells the iterations of loops apart
}

func (t *thread) spend(steps int64) {
	t.stepsLeft -= steps
	if t.stepsLeft < 0 {
		stop(OutOfSteps, "the step limit")
	}
}

// call runs a function and leaves its result in out.
func (t *thread) call(source *ir.Func, args []Value, out Value) {
	if len(t.stack) == maxCallDepth {
		stop(OutOfSteps, "deep recursion")
	}
	f := t.prepare(source)
	var frame []Scalar
	if spare := len(f.frames); spare > 0 {
		frame, f.frames = f.frames[spare-1], f.frames[:spare-1]
	} else {
		frame = make([]Scalar, f.size)
	}
	allocas, flushing := len(t.allocas), t.flushing
	t.flushing |= f.flushing // a callee runs in its caller's mode
	for i, arg := range args[:len(f.params)] {
		param := f.params[i].in(frame)
		copy(param, arg)
		t.restrict(param, source.Params[i].Type, source.ParamAttrs[i])
		if attrs := source.ParamAttrs[i]; attrs.Flags&ir.ByVal != 0 {
			param[0] = t.copyArgument(arg[0], attrs, source.Params[i].Type.AddrSpace)
		}
	}
	entered := activation{function: f}
	if len(args) > len(f.params) {
		entered.rest = args[len(f.params)][0]
	}
	t.stack = append(t.stack, entered)
	copy(out, t.execute(f, frame))
	t.restrict(out, source.Type.Elem, source.RetAttrs)
	t.stack, t.flushing = t.stack[:len(t.stack)-1], flushing
	t.release(allocas)
	f.frames = append(f.frames, frame)
}

// copyArgument makes a callee's own copy of a byval argument.
func (t *thread) copyArgument(p Scalar, attrs ir.ParamAttrs, space uint32) Scalar {
	size := t.layout.Size(attrs.Type)
	o := t.allocate(size, max(attrs.Align, t.layout.Align(attrs.Type)))
	own := t.Pointer(o, space)
	if size > 0 {
		from := t.locate(p, int(size), attrs.Align, false)
		if size <= maxAlloca {
			t.invent(from, attrs.Type, nil)
		}
		t.copyBytes(t.locate(own, int(size), 1, true), from, int(size))
	}
	return own
}

// restrict turns into poison what breaks the promise of an attribute.
func (t *thread) restrict(v Value, typ *ir.Type, attrs ir.ParamAttrs) {
	if attrs.Range == nil && attrs.NoFPClass == 0 && attrs.Align <= 1 && attrs.Flags&(ir.NoUndef|ir.NonNull) == 0 {
		return
	}
	for i, leaf := range t.Leaves(typ) {
		s, broken := v[i], false
		switch {
		case attrs.Range != nil && leaf.Bits <= 64:
			size := (attrs.Range.High - attrs.Range.Low) & mask(leaf.Bits)
			broken = slices.ContainsFunc(s.appendSpans(nil), func(p span) bool {
				start := (p.low - attrs.Range.Low) & mask(leaf.Bits)
				return start >= size || p.high-p.low >= size-start
			})
		case attrs.NoFPClass != 0 && leaf.Type.IsFloat():
			broken = classesOf(formatOf(leaf.Type), s)&class(attrs.NoFPClass) != 0
		case leaf.Type.Kind == ir.PointerType && attrs.Flags&ir.ByVal == 0:
			broken = attrs.Flags&ir.NonNull != 0 && s.Object() == nil && s.mayBe(0) ||
				s.known()%max(attrs.Align, 1) != 0
		}
		if broken {
			v[i] = poison
		}
		if v[i].poison && attrs.Flags&ir.NoUndef != 0 {
			stop(Undefined, "poison where noundef is promised")
		}
	}
}

// execute runs a function's body and returns its result, which lies in the frame.
func (t *thread) execute(f *function, frame []Scalar) Value {
	depth := len(t.stack) - 1
	for code := f.blocks[0]; ; {
		t.spend(int64(len(code)))
		for i := range code {
			in := &code[i]
			t.at, t.stack[depth].at, t.args = in, in, t.args[:0]
			for j := range in.operands {
				t.args = append(t.args, in.operands[j].in(frame))
			}
			if in.run != nil {
				in.run(t, in, t.args, in.result.in(frame))
			}
		}
		last := &code[len(code)-1]
		if last.Op == ir.Ret {
			if f.Attrs.Has("noreturn") {
				stop(Undefined, "a return from a noreturn function")
			}
			if len(t.args) == 0 {
				return nil
			}
			return t.args[0]
		}
		next := successor(last, t.args)
		if next.Index <= last.block.Index {
			t.stack[depth].trips = t.stack[depth].trips*1_000_003 + uint64(next.Index) + 1
		}
		code = t.enterBlock(f.blocks[next.Index], last.block, frame)
	}
}

func successor(in *instr, args []Value) *ir.Block {
	switch in.Op {
	case ir.Unreachable:
		stop(Undefined, "unreachable")
	case ir.CondBr:
		return in.Blocks[1-decide(args[0][0], "a branch condition")]
	case ir.Switch:
		decide(args[0][0], "a switch value")
		for i := 1; i < len(args); i++ {
			if compareInts(ir.EQ, args[0][0], args[i][0], in.fromBits).bits != 0 {
				return in.Blocks[i]
			}
		}
	}
	return in.Blocks[0]
}

// enterBlock sets a block's phis all at once and returns the rest of it.
func (t *thread) enterBlock(code []instr, from *ir.Block, frame []Scalar) []instr {
	incoming, phis := t.scalars[:0], 0
	for ; code[phis].Op == ir.Phi; phis++ {
		in := &code[phis]
		incoming = append(incoming, in.operands[slices.Index(in.Blocks, from)].in(frame)...)
	}
	t.scalars = incoming
	for i := range phis {
		in := &code[i]
		out := in.result.in(frame)
		incoming = incoming[copy(out, incoming):]
		t.relaxAll(in, out)
	}
	return code[phis:]
}

func runCall(t *thread, in *instr, args []Value, out Value) {
	callee, args := args[len(args)-1][0], args[:len(args)-1]
	o := callee.Object()
	switch {
	case o == nil || o.function == nil || o.offset(callee) != 0:
		stop(Unsupported, "a call through a pointer to no known function")
	case len(o.function.Blocks) == 0 || !o.function.IsDefined():
		stop(Unsupported, "a call of an external function")
	case o.function.Type != in.Elem || o.function.CallConv != in.Details().CallConv && !o.function.Kernel:
		stop(Undefined, "a call that does not match its callee")
	}
	named := len(in.Elem.Fields)
	if in.Elem.Variadic {
		args = append(slices.Clone(args[:named]), Value{t.packArguments(in, args)})
	}
	for i, arg := range args[:named] {
		const passing = ir.ByVal | ir.InReg | ir.SignExt | ir.ZeroExt
		attrs := in.argAttrs(i)
		if differing := (attrs.Flags ^ o.function.ParamAttrs[i].Flags) & passing; differing&attrs.Flags&(ir.ByVal|ir.InReg) != 0 ||
			differing&^attrs.Flags != 0 && in.CalledFunc() == nil {
			stop(Undefined, "a call that does not match its callee")
		}
		if (attrs.Flags|o.function.ParamAttrs[i].Flags)&ir.InReg != 0 {
			t.requireUniform(arg)
		}
		args[i] = slices.Clone(arg)
		t.restrict(args[i], in.Args[i].Type, attrs)
	}
	t.call(o.function, args, out)
	t.at = in
	t.restrict(out, in.Type, in.Details().RetAttrs)
	t.restrict(out, in.Type, ir.ParamAttrs{Range: in.Details().Range})
	t.relaxAll(in, out)
}
