package routines

import (
	"fmt"
	"math"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

const (
	maxUnrolledBytes = 128 // the builder unrolls a constant length up to this
	maxAccessBytes   = 16
)

// forBlock returns the loop for memcpy, memmove or memset.
func forBlock(name string, call *ir.Value, t *Target) (*ir.Func, error) {
	layout := t.Layout
	to, from, length := call.Args[0].Type, call.Args[1].Type, call.Args[2]
	known := isKnown(length)
	if known && length.Bits <= maxUnrolledBytes {
		return nil, nil
	}
	name = strings.TrimSuffix(name, ".inline")
	align := min(argumentAlign(call, 0), maxAccessBytes)
	addressBits := layout.PointerWidth(to.AddrSpace)
	if name != "memset" {
		align = min(align, argumentAlign(call, 1))
		addressBits = min(addressBits, layout.PointerWidth(from.AddrSpace))
	}
	v, step := loopVars(call, addressBits, 1), stepOf(call, align, t)
	laneBytes := min(step, 4)
	v["S"], v["s"], v["step"], v["align"] = from, intrinsic.Mangle(from), step, align
	v["Lane"], v["lanes"], v["toLane"] = fmt.Sprint("i", 8*laneBytes), step/laneBytes, resize(32, uint32(8*laneBytes))
	v["Unit"] = fmt.Sprintf("<%d x %s>", v["lanes"], v["Lane"])

	// The rest goes to the same intrinsic, which ends there: it is either a small constant or unaligned.
	v["rest"], v["restAlign"] = "%rest", 1
	even := step == 1 || known && length.Bits%step == 0
	if known || even {
		v["rest"], v["restAlign"] = length.Bits%step, align
	}
	if name == "memmove" {
		v["compare"] = choose(to.AddrSpace == from.AddrSpace, "is.above", "is.above.flat")
		v["flattenTo"], v["flattenFrom"] = flatten(to), flatten(from)
		if !mayOverlap(to.AddrSpace, from.AddrSpace) {
			name = "memcpy"
		} else if even {
			name = "memmove.even"
		}
	}
	return instantiate(name, v)
}

// stepOf returns how many bytes each turn of a loop moves. All its loads are on their way together, so more is faster.
func stepOf(call *ir.Value, align uint64, t *Target) uint64 {
	length, isVolatile := call.Args[2], call.Args[3].Bits != 0
	needsNoAlignment := t.AllowsUnaligned != nil && t.AllowsUnaligned(call.Args[0].Type.AddrSpace) &&
		t.AllowsUnaligned(call.Args[1].Type.AddrSpace)
	switch {
	case !t.Optimize || isVolatile || align < 4 && !needsNoAlignment:
		return align
	case isKnown(length) && length.Bits >= 4*maxUnrolledBytes && t.HasManyRegisters:
		return 2 * maxUnrolledBytes
	case isKnown(length):
		return maxUnrolledBytes
	case t.Nested: // it is the rest of another
		return align
	}
	return maxAccessBytes
}

func forPattern(call *ir.Value, layout *ir.Layout) (*ir.Func, error) {
	pattern := call.Args[1].Type
	if pattern.IsAggregate() {
		return nil, unsupported("llvm.experimental.memset.pattern", pattern)
	}
	size := layout.Size(pattern)
	v := loopVars(call, layout.PointerWidth(call.Args[0].Type.AddrSpace), size)
	v["Unit"], v["step"], v["align"] = pattern, size, offsetAlign(argumentAlign(call, 0), size)
	return instantiate("memset.pattern", v)
}

// loopVars describes the destination, the length and the volatile flag, which all the block intrinsics have.
// The length counts items of itemBytes each.
func loopVars(call *ir.Value, addressBits uint32, itemBytes uint64) vars {
	to, length, volatile := call.Args[0].Type, call.Args[2], call.Args[3].Bits != 0
	known := isKnown(length)
	short := addressBits == 32 || known && length.Bits <= math.MaxInt32/itemBytes
	indexBits := choose[uint32](short, 32, 64)
	return vars{
		"D": to, "d": intrinsic.Mangle(to), "L": length.Type,
		"I": fmt.Sprint("i", indexBits), "toIndex": resize(length.Type.Bits, indexBits),
		"volatile": choose(volatile, "volatile", ""), "isVolatile": volatile,
		"enter": choose(known && length.Bits > 0, "br label %loop", "br i1 %none, label %done, label %loop"),
	}
}

func isKnown(length *ir.Value) bool { return length.Op == ir.ConstInt && !isWide(length.Type) }

// flatten names the cast from a pointer to a flat one.
func flatten(pointer *ir.Type) string {
	return choose(pointer.AddrSpace == flatSpace, "bitcast", "addrspacecast")
}

// mayOverlap reports whether one byte can have an address in both spaces.
func mayOverlap(a, b uint32) bool {
	a, b = min(a, b), max(a, b)
	if a == b || a == flatSpace || a == sharedSpace && b == clusterSpace {
		return true
	}
	separate := func(space uint32) bool { return space == regionSpace || space == sharedSpace || space == stackSpace }
	return !separate(a) && !separate(b)
}

func argumentAlign(call *ir.Value, i int) uint64 {
	if attrs := call.Details().ArgAttrs; attrs != nil {
		return max(attrs[i].Align, 1)
	}
	return 1
}

// offsetAlign returns the alignment of an address that lies offset bytes after one aligned to align.
func offsetAlign(align, offset uint64) uint64 {
	both := align | offset
	return both & -both
}
