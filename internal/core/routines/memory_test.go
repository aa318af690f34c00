package routines

import (
	"bytes"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"minillc/internal/core/ir"
)

// Memory goes into a test function and comes out as a little-endian integer.
func fromBytes(data []byte) *big.Int {
	data = slices.Clone(data)
	slices.Reverse(data)
	return new(big.Int).SetBytes(data)
}

func (r random) bytes(n int) []byte { return r.bits(8 * n).FillBytes(make([]byte, n)) }

func wantMemory(t *testing.T, got *big.Int, want []byte, when string) {
	t.Helper()
	if got.Cmp(fromBytes(want)) != 0 {
		t.Fatalf("%s: memory is\n%x, want\n%x", when, got, fromBytes(want))
	}
}

// blockText runs $call with %to in @a, seen from space $toSpace, and %from in $source.
const blockText = `
@a = addrspace($space) global [256 x i8] undef, align 32
@b = addrspace(1) global [256 x i8] undef, align 32
define i2048 @f(i2048 %a, i2048 %b, i32 %to.offset, i32 %from.offset, $L %length) {
  store i2048 %a, ptr addrspace($space) @a
  store i2048 %b, ptr addrspace(1) @b
  %to = getelementptr i8, ptr addrspace($space) @a, i32 %to.offset
  %from = getelementptr i8, $S $source, i32 %from.offset
  $call
  %r = load i2048, ptr addrspace($space) @a
  ret i2048 %r
}`

func TestBlockOperations(t *testing.T) {
	const operations = "memcpy memcpy.inline memmove memmove-flat memmove-apart memset"
	lists := [][2]string{{"op", operations}, {"space", "1 3"}, {"align", "1 2 8 32"}, {"length", "i32 i64 160 171"}}
	each(t, lists, func(t *testing.T, v vars) {
		r, align := newRandom(), v.intVar("align")
		op, variant, _ := strings.Cut(v["op"].(string), "-")
		overlaps := op == "memmove" && variant != "apart"
		own := fmt.Sprintf("ptr addrspace(%s)", v["space"])
		v["op"], v["S"], v["source"], v["s"] = op, "ptr addrspace(1)", "@b", "p1"
		if variant == "flat" {
			v["S"], v["source"], v["s"] = "ptr", "addrspacecast ("+own+" @a to ptr)", "p0"
		} else if overlaps {
			v["S"], v["source"], v["s"] = own, "@a", fmt.Sprint("p", v["space"])
		}
		lengths := []int{0, 1, 15, 16, 17, 47, 64}
		if fixed := v.intVar("length"); fixed > 0 {
			v["L"], lengths = "i64", []int{fixed, fixed}
		} else {
			v["L"], v["length"] = v["length"], "%length"
		}
		call := "call void @llvm.$op.p$space.$s.$L(" + own + " align $align %to, $S align $align %from, $L $length, i1 false)"
		if op == "memset" {
			call = "call void @llvm.memset.p$space.$L(" + own + " align $align %to, i8 165, $L $length, i1 true)"
		}
		p := newProgram(t, strings.Replace(blockText, "$call", call, 1), v)
		for i, n := range slices.Concat(lengths, lengths) {
			a, b := r.bytes(256), r.bytes(256)
			to, from := align*(i%2*2), align*r.IntN(3)
			got := p.run(fromBytes(a), fromBytes(b), big.NewInt(int64(to)), big.NewInt(int64(from)), big.NewInt(int64(n)))
			if op == "memset" {
				b = bytes.Repeat([]byte{165}, 256)
			}
			copy(a[to:to+n], choose(overlaps, a, b)[from:])
			wantMemory(t, got[0], a, fmt.Sprintf("%d bytes from %d to %d", n, from, to))
		}
	})
}

func TestMemsetPattern(t *testing.T) {
	const call = "call void @llvm.experimental.memset.pattern.p1.i32.i64(ptr addrspace(1) align 8 %to, i32 u0x04030201, i64 %length, i1 false)"
	p := newProgram(t, strings.Replace(blockText, "$call", call, 1), vars{"space": 1, "L": "i64", "S": "ptr addrspace(1)", "source": "@b"})
	for _, count := range []int{0, 1, 7} {
		a := newRandom().bytes(256)
		got := p.run(fromBytes(a), new(big.Int), big.NewInt(8), new(big.Int), big.NewInt(int64(count)))
		copy(a[8:], bytes.Repeat([]byte{1, 2, 3, 4}, count))
		wantMemory(t, got[0], a, fmt.Sprint(count, " patterns"))
	}
}

// instructions lists those of @f with op, and those of the routines that it uses.
func instructions(t *testing.T, template string, op ir.Op) (found []*ir.Value) {
	expander{t: t, target: testTarget(), substitute: func(instr *ir.Value) *ir.Func {
		if instr.Op == op {
			found = append(found, instr)
		}
		return nil
	}}.program(template, nil)
	return found
}

func TestCopiesUseWideVolatileAccesses(t *testing.T) {
	stores := instructions(t, `define void @f(ptr %a, ptr %b) {
	  call void @llvm.memcpy.p0.p0.i64(ptr align 64 %a, ptr align 32 %b, i64 256, i1 true)
	  ret void }`, ir.Store)
	if len(stores) != 1 || stores[0].Args[0].Type.String() != "<4 x i32>" || stores[0].Align != 16 || stores[0].Flags&ir.Volatile == 0 {
		t.Errorf("the stores are %+v, want a volatile one of 16 aligned bytes", stores)
	}
}

func TestMaskedAccesses(t *testing.T) {
	const text = `
@a = addrspace(1) global [4 x i16] undef, align 8
define { i64, i64 } @f(i64 %memory, i64 %bits, i4 %lanes) {
  store i64 %memory, ptr addrspace(1) @a
  %data = bitcast i64 %bits to <4 x i16>
  %mask = bitcast i4 %lanes to <4 x i1>
  %backwards = getelementptr i16, ptr addrspace(1) @a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  $call
  %after = load i64, ptr addrspace(1) @a
  %loaded = bitcast <4 x i16> $result to i64
  %first = insertvalue { i64, i64 } poison, i64 %after, 0
  %r = insertvalue { i64, i64 } %first, i64 %loaded, 1
  ret { i64, i64 } %r
}`
	lists := [][2]string{{"op", "load store gather scatter expandload compressstore"}, {"constant", "0 1"}}
	each(t, lists, func(t *testing.T, v vars) {
		op := v["op"].(string)
		loads, scattered := strings.HasSuffix(op, "load") || op == "gather", op == "gather" || op == "scatter"
		address := choose(scattered, "<4 x ptr addrspace(1)> align 2 %backwards", "ptr addrspace(1) align 8 @a")
		mask := choose(v["constant"] == "1", "<4 x i1> <i1 0, i1 1, i1 0, i1 1>", "<4 x i1> %mask")
		callee := "@llvm.masked." + op + ".v4i16"
		v["call"], v["result"] = fmt.Sprintf("call void %s(<4 x i16> %%data, %s, %s)", callee, address, mask), "%data"
		if loads {
			v["call"], v["result"] = fmt.Sprintf("%%v = call <4 x i16> %s(%s, %s, <4 x i16> %%data)", callee, address, mask), "%v"
		}
		p, r := newProgram(t, text, v), newRandom()
		for lanes := range int64(16) {
			lanes = choose(v["constant"] == "1", 0b1010, lanes)
			memory, data, packed := r.bytes(8), r.bytes(8), 0
			got := p.run(fromBytes(memory), fromBytes(data), big.NewInt(lanes))
			for i := range 4 {
				if lanes>>i&1 == 0 {
					continue
				}
				at := choose(scattered, 3-i, choose(op == "load" || op == "store", i, packed))
				inMemory, inData := memory[2*at:][:2], data[2*i:][:2]
				copy(choose(loads, inData, inMemory), choose(loads, inMemory, inData))
				packed++
			}
			wantMemory(t, got[0], memory, fmt.Sprintf("mask %04b", lanes))
			wantMemory(t, got[1], data, fmt.Sprintf("the result with mask %04b", lanes))
		}
	})
}
