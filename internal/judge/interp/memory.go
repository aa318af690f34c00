package interp

import (
	"slices"

	"minillc/internal/core/ir"
)

// place is a checked location.
type place struct {
	object *Object
	offset int64
}

// locate checks that size bytes can be accessed through a pointer.
func (t *thread) locate(p Scalar, size int, align uint64, writing bool) place {
	o := p.details().object
	if o == nil {
		decide(p, "an address")
		stop(Undefined, "an access through a pointer to no object")
	}
	offset := o.offset(p)
	switch {
	case o.dead:
		stop(Undefined, "an access to an alloca that has ended")
	case offset < o.Low || offset > o.High-int64(size):
		stop(Undefined, "an access out of bounds")
	case align > 1 && (p.bits%align != 0 || !o.Placed && align > o.align):
		stop(Undefined, "a misaligned access")
	case writing && o.readOnly:
		stop(Undefined, "a store to constant memory")
	}
	o.enter(t.run)
	o.Demanded = max(o.Demanded, align)
	first, last := offset, offset+int64(size)
	if o.first != o.last {
		first, last = min(first, o.first), max(last, o.last)
	}
	if o.blank.unset && last-first > MaxFootprint {
		stop(Unsupported, "accesses too far apart in one buffer")
	}
	o.first, o.last, o.written = first, last, o.written || writing
	return place{o, offset}
}

// invent gives a value of type typ to those of its bytes that have none yet.
func (t *thread) invent(at place, typ *ir.Type, limits *ir.Range) {
	if !at.object.blank.unset {
		return
	}
	s := t.shape(typ)
	var input []cell
	at.object.visit(at.offset, s.size, func(i int, c *cell, _ *access) {
		if !c.unset {
			return
		}
		if input == nil {
			input = make([]cell, s.size)
			s.encode(t.run.Input(typ, limits), input)
		}
		*c = input[i]
		c.free, c.padding = 0, 0
		at.object.setInitial(at.offset+int64(i), *c)
	})
}

func (t *thread) scratchCells(n int) []cell {
	t.cells = slices.Grow(t.cells[:0], n)[:n]
	return t.cells
}

// read returns n bytes, which are valid until the next access.
func (t *thread) read(at place, n int) []cell {
	cells, o := t.scratchCells(n), at.object
	o.visit(at.offset, n, func(i int, c *cell, a *access) {
		cells[i] = *c
		if !o.private && !o.readOnly && t.noteRead(o, at.offset+int64(i), a) {
			cells[i] = undefCell
		}
	})
	return cells
}

func (t *thread) write(at place, cells []cell, kind writeKind) {
	o, raced := at.object, false
	o.visit(at.offset, len(cells), func(i int, c *cell, a *access) {
		same := c.bits == cells[i].bits && c.free|c.poison|cells[i].free|cells[i].poison == 0
		if !o.private && t.noteWrite(o, at.offset+int64(i), a, kind, same) {
			raced = true
			*c = cell{
				bits: c.bits, free: c.free | cells[i].free | (c.bits ^ cells[i].bits),
				poison: c.poison | cells[i].poison,
			}
		} else {
			*c = cells[i]
		}
	})
	if raced && kind != plainWrite {
		o.visit(at.offset, len(cells), func(_ int, c *cell, _ *access) { *c = undefCell })
	}
}

func (t *thread) load(p Scalar, typ *ir.Type, align uint64, limits *ir.Range, out Value) {
	if s := t.shape(typ); s.size > 0 {
		at := t.locate(p, s.size, align, false)
		t.invent(at, typ, limits)
		s.decode(t.read(at, s.size), out)
	}
}

func (t *thread) store(p Scalar, typ *ir.Type, align uint64, v Value, kind writeKind) {
	if s := t.shape(typ); s.size > 0 {
		at, cells := t.locate(p, s.size, align, true), t.scratchCells(s.size)
		s.encode(v, cells)
		t.write(at, cells, kind)
	}
}

func runLoad(t *thread, in *instr, args []Value, out Value) {
	limits := in.Details().Range
	t.load(args[0][0], in.Type, in.align, limits, out)
	t.restrict(out, in.Type, ir.ParamAttrs{Range: limits})
}

func runStore(t *thread, in *instr, args []Value, _ Value) {
	t.store(args[1][0], in.Args[0].Type, in.align, args[0], plainWrite)
}

// maxAlloca bounds the bytes of one alloca, which GPUs keep for every lane.
const maxAlloca = 1 << 17

func runAlloca(t *thread, in *instr, args []Value, out Value) {
	count := uint64(1)
	if len(args) > 0 {
		count = decide(args[0][0], "the size of an alloca")
	}
	size := count * t.layout.Size(in.Elem)
	if count > maxAlloca || size > maxAlloca || in.dynamic && size > 1024 {
		stop(Unsupported, "a very large alloca")
	}
	out[0] = t.Pointer(t.allocate(size, in.align), in.Type.AddrSpace)
}

func (t *thread) allocate(size, align uint64) *Object {
	o := newObject("alloca", PrivateSpace, size, align)
	o.private = true
	t.allocas = append(t.allocas, o)
	return o
}

// release ends the allocas made since there were n.
func (t *thread) release(n int) {
	for _, o := range t.allocas[n:] {
		o.dead = true
	}
	t.allocas = t.allocas[:n]
}

// runStackSave marks the stack with an empty alloca.
func runStackSave(t *thread, in *instr, _ []Value, out Value) {
	out[0] = t.Pointer(t.allocate(0, 1), in.Type.AddrSpace)
}

func runStackRestore(t *thread, _ *instr, args []Value, _ Value) {
	mark := slices.Index(t.allocas, args[0][0].details().object)
	if mark < 0 {
		stop(Undefined, "stackrestore of what stacksave did not give")
	}
	t.release(mark + 1)
}

// runLifetime makes an alloca undef, at either end of its life.
func runLifetime(t *thread, _ *instr, args []Value, _ Value) {
	if o := args[len(args)-1][0].details().object; o != nil && o.private {
		o.enter(t.run)
		clear(o.pages)
	}
}

// copyBytes is memmove.
func (t *thread) copyBytes(to, from place, n int) {
	word := t.module.Types.Int(8)
	if n%4 == 0 {
		word = t.module.Types.Int(32)
	}
	for i := 0; i < n && from.object.blank.unset; i += int(word.Bits / 8) {
		t.invent(place{from.object, from.offset + int64(i)}, word, nil)
	}
	t.write(to, t.read(from, n), plainWrite)
}

// blockLength returns the length operand of memcpy and its kin, and charges for it.
func (t *thread) blockLength(length Scalar) int {
	n := min(decide(length, "a length"), 1<<40)
	t.spend(int64(n / 4))
	return int(n)
}

func runMemoryCopy(t *thread, in *instr, args []Value, _ Value) {
	n := t.blockLength(args[2][0])
	if n == 0 {
		return
	}
	to := t.locate(args[0][0], n, in.argAttrs(0).Align, true)
	from := t.locate(args[1][0], n, in.argAttrs(1).Align, false)
	distance := max(to.offset-from.offset, from.offset-to.offset)
	if in.CalledFunc().Intrinsic != "memmove" && to.object == from.object && distance != 0 && distance < int64(n) {
		stop(Undefined, "memcpy between overlapping bytes")
	}
	t.copyBytes(to, from, n)
}

func runMemorySet(t *thread, in *instr, args []Value, _ Value) {
	n := t.blockLength(args[2][0])
	if n == 0 {
		return
	}
	to, cells := t.locate(args[0][0], n, in.argAttrs(0).Align, true), t.scratchCells(n)
	for i := range cells {
		encodeBytes(args[1][0], cells[i:i+1])
	}
	t.write(to, cells, plainWrite)
}

// masked runs the masked loads and stores, gathers and scatters. The operand
// at pointerAt is a vector of pointers, or one pointer to consecutive elements.
func masked(pointerAt int) operation {
	return func(t *thread, in *instr, args []Value, out Value) {
		// Before LLVM 22 the alignment was an operand, between the pointer and the mask.
		align, maskAt := in.argAttrs(pointerAt).Align, pointerAt+1
		if in.Args[maskAt].Type.Kind != ir.VectorType {
			align, maskAt = in.Args[maskAt].Bits, maskAt+1
		}
		element, pointerType := in.Type.Scalar(), in.Args[pointerAt].Type
		if pointerAt == 1 {
			element = in.from
		}
		if t.layout.Bits(element)%8 != 0 {
			stop(Unsupported, "a masked access to elements that are not whole bytes")
		}
		for i, enabled := range args[maskAt] {
			p, align := args[pointerAt][min(i, len(args[pointerAt])-1)], align
			if offset := uint64(i) * t.layout.StoreSize(element); pointerType.Kind != ir.VectorType && i > 0 {
				p, align = t.advance(p, offset, t.width(pointerType)), min(align, offset&-offset)
			}
			switch on := decide(enabled, "a mask") != 0; {
			case on && pointerAt == 1:
				t.store(p, element, align, args[0][i:i+1], plainWrite)
			case on:
				t.load(p, element, align, nil, out[i:i+1])
			case pointerAt == 0:
				out[i] = args[maskAt+1][i]
			}
		}
	}
}
