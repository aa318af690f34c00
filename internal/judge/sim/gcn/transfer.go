package gcn

import (
	"encoding/binary"
	"strings"

	"minillc/internal/judge/sim/gcn/alu"
)

// direction is what a memory instruction does to memory.
type direction uint8

const (
	load direction = iota
	store
	atomic
)

func (dir direction) String() string { return [...]string{"load", "store", "atomic"}[dir] }

// shape is the form of the data that one lane moves.
type shape struct {
	size   int
	signed bool
	half   halves // a d16 instruction's half of the register, or else 0
}

func (s shape) dwords() int { return (s.size + 3) / 4 }

// extended widens one or two bytes.
func (s shape) extended(bytes []byte) uint32 {
	x := uint32(bytes[0])
	if s.size == 2 {
		x |= uint32(bytes[1]) << 8
	}
	if s.signed {
		x = uint32(alu.SignExtend(uint64(x), 8*s.size))
	}
	return x
}

var shapes = map[string]shape{
	"ubyte": {size: 1}, "u8": {size: 1}, "byte": {size: 1}, "b8": {size: 1}, "sbyte": {size: 1, signed: true}, "i8": {size: 1, signed: true},
	"ushort": {size: 2}, "u16": {size: 2}, "short": {size: 2}, "b16": {size: 2}, "sshort": {size: 2, signed: true}, "i16": {size: 2, signed: true},
	"dword": {size: 4}, "b32": {size: 4}, "dwordx2": {size: 8}, "b64": {size: 8}, "dwordx3": {size: 12}, "b96": {size: 12},
	"dwordx4": {size: 16}, "b128": {size: 16}, "dwordx8": {size: 32}, "b256": {size: 32}, "dwordx16": {size: 64}, "b512": {size: 64},
}

// shape decodes the end of a mnemonic, such as dwordx2, short_d16_hi or d16_u8.
func (d *decoder) shape(suffix string) shape {
	var half halves
	if before, after, ok := strings.Cut(suffix, "d16_hi"); ok {
		suffix, half = before+after, highHalf
	} else if before, after, ok := strings.Cut(suffix, "d16"); ok {
		suffix, half = before+after, lowHalf
	}
	s, ok := shapes[strings.Trim(suffix, "_")]
	if !ok {
		d.unknown()
	}
	s.half = half
	return s
}

// transfer moves data between one lane's registers and its bytes of memory.
type transfer struct {
	direction
	shape
	offset      int64
	dst         reg // 0 if an atomic returns nothing
	data, data2 reg // data2 is 0 unless an atomic has two operands
	update      alu.Func
	crossesPCIe bool // an atomic that works on the host's memory
}

func (t *transfer) apply(w *wave, lane uint8, bytes []byte) {
	switch t.direction {
	case load:
		t.load(w, lane, bytes)
	case store:
		t.store(w, lane, bytes)
	default:
		var old [8]byte
		copy(old[:], bytes)
		w.env.Clamp = false
		var updated [8]byte
		binary.LittleEndian.PutUint64(updated[:],
			t.update(&w.env, binary.LittleEndian.Uint64(old[:]), t.operand(w, lane, t.data),
				t.operand(w, lane, t.data2)))
		if t.dst != 0 {
			t.load(w, lane, bytes)
		}
		copy(bytes, updated[:])
	}
}

func (t *transfer) operand(w *wave, lane uint8, r reg) uint64 {
	switch {
	case r == 0:
		return 0
	case t.size == 8:
		return w.pairIn(r, lane)
	}
	return uint64(w.vgpr(r)[lane])
}

func (t *transfer) load(w *wave, lane uint8, bytes []byte) {
	if t.size >= 4 {
		for i := range t.size / 4 {
			w.vgpr(t.dst + reg(i))[lane] = binary.LittleEndian.Uint32(bytes[4*i:])
		}
		return
	}
	x, dst := t.extended(bytes), &w.vgpr(t.dst)[lane]
	if t.half != 0 && w.chip.halfLoadsClobber {
		*dst = uint32(w.garbage.next())
	}
	switch t.half {
	case lowHalf:
		*dst = *dst&^0xffff | x&0xffff
	case highHalf:
		*dst = *dst&0xffff | x<<16
	default:
		*dst = x
	}
}

func (t *transfer) store(w *wave, lane uint8, bytes []byte) {
	if t.size >= 4 {
		for i := range t.size / 4 {
			binary.LittleEndian.PutUint32(bytes[4*i:], w.vgpr(t.data + reg(i))[lane])
		}
		return
	}
	x := w.vgpr(t.data)[lane]
	if t.half == highHalf {
		x >>= 16
	}
	for i := range bytes {
		bytes[i] = byte(x >> (8 * i))
	}
}
