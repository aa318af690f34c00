package interp

import "minillc/internal/core/ir"

// Front ends walk a va_list themselves, so its layout is part of the meaning: it is a generic pointer into the
// arguments, which lie in order, at multiples of 4 bytes on AMDGPU and of their own alignment on NVPTX.

func (t *thread) slotAlign(typ *ir.Type) uint64 {
	if t.target.AMDGPU {
		return 4
	}
	return t.layout.Align(typ)
}

// packArguments returns a pointer to a call's arguments from the first that has no name.
func (t *thread) packArguments(in *instr, args []Value) Scalar {
	const room, widest = 4096, 128
	buffer, offset := t.Pointer(t.allocate(room, widest), GenericSpace), uint64(0)
	for i := len(in.Elem.Fields); i < len(args); i++ {
		typ, value := in.Args[i].Type, args[i]
		if attrs := in.argAttrs(i); attrs.Flags&(ir.ByVal|ir.ByRef) != 0 {
			typ, value = attrs.Type, make(Value, t.scalarCount(attrs.Type))
			t.load(args[i][0], typ, attrs.Align, nil, value)
		}
		offset = ir.AlignUp(offset, t.slotAlign(typ))
		t.store(t.advance(buffer, offset, 64), typ, 1, value, plainWrite)
		offset += t.layout.Size(typ)
	}
	return buffer
}

func (t *thread) setList(list, to Scalar) {
	t.store(list, t.module.Types.Pointer(GenericSpace), 1, Value{to}, plainWrite)
}

func (t *thread) listAt(list Scalar) Scalar {
	at := make(Value, 1)
	t.load(list, t.module.Types.Pointer(GenericSpace), 1, nil, at)
	return at[0]
}

func runListStart(t *thread, _ *instr, args []Value, _ Value) {
	t.setList(args[0][0], t.stack[len(t.stack)-1].rest)
}

func runListCopy(t *thread, _ *instr, args []Value, _ Value) {
	t.setList(args[0][0], t.listAt(args[1][0]))
}

func runNextArgument(t *thread, in *instr, args []Value, out Value) {
	at := t.listAt(args[0][0])
	at = t.advance(at, -at.bits%t.slotAlign(in.Type), 64)
	t.load(at, in.Type, 1, nil, out)
	t.setList(args[0][0], t.advance(at, t.layout.Size(in.Type), 64))
}
