package ptx

import (
	"slices"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/matrix"
	"minillc/internal/judge/sim/ptx/syntax"
)

// wgmma multiplies matrices while the warp goes on. Here a product is made as late as PTX allows: when a
// wgmma.wait_group asks for it. Only then is shared memory read, and until then its registers are out of bounds.

// lateProduct is a wgmma.mma_async that a warp has issued.
type lateProduct struct {
	line    int
	frame   *frame
	result  []operand
	compute func()
	group   int
}

// warpGroupState is a warp's part in wgmma.
type warpGroupState struct {
	products  []lateProduct
	committed int // groups so far
	isFenced  bool
}

func (d *decoder) warpGroup() action {
	kind := d.opcode.Choose("fence", "commit_group", "wait_group", "mma_async")
	if kind == "mma_async" {
		return d.warpGroupProduct()
	}
	if !d.opcode.Take("sync") || !d.opcode.Take("aligned") {
		return nil
	}
	d.expect(int(bit(kind == "wait_group")))
	switch kind {
	case "fence":
		return together(func(w *warp) { w.wgmma.isFenced = true })
	case "commit_group":
		return together(func(w *warp) { w.wgmma.committed++ })
	case "wait_group":
		mayRemain := int(d.operands[0].Bits)
		return together(func(w *warp) {
			for s := &w.wgmma; len(s.products) > 0 && s.products[0].group < s.committed-mayRemain; s.products = s.products[1:] {
				s.products[0].compute()
			}
		})
	}
	return nil
}

// checkLateRegisters stops an instruction that touches the result of a product before its wait.
func (w *warp) checkLateRegisters(in *instruction) {
	for _, p := range w.wgmma.products {
		for _, r := range slices.Concat(in.read, in.written) {
			if p.frame == w.frame && slices.ContainsFunc(p.result, func(o operand) bool { return o.register == r.index }) {
				w.fail(w.active.first(), sim.Violation,
					"%s is used before a wgmma.wait_group covers the product of line %d", r.name, p.line)
			}
		}
	}
}

// warpGroupProduct decodes d, a, b, whether to add d, and then, for floats, two signs
// and, for 16-bit ones, the transpositions.
func (d *decoder) warpGroupProduct() action {
	const rowsOfWarp, warpsInGroup, depthInBits = 16, 4, 256
	form := d.matrixForm("mma_async", "satfinite", "and", "popc")
	types := form.Elements
	if len(types) != 3 || form.M != rowsOfWarp*warpsInGroup || form.N%8 != 0 || len(d.operands) < 4 ||
		form.K*types[1].Bits != depthInBits || types[1].Bits != types[2].Bits {
		return nil
	}
	form.M = rowsOfWarp
	product := form.Product(false, types[0], types[1], types[2], types[0])
	aIsShared := d.operands[1].Kind != syntax.Vector
	signs, transposes := d.productOptions(types[0].Round != nil, types[1].Bits == 16, aIsShared)
	a := []operand{{}}
	if aIsShared {
		a[0] = d.source(d.operands[1], syntax.B64)
	} else {
		a = d.fragment(d.operands[1], &product.A, d.sourceThatFits)
	}
	b, adds := d.source(d.operands[2], syntax.B64), d.source(d.operands[3], syntax.Pred)
	result := d.fragment(d.operands[0], &product.D, d.destinationThatFits)
	d.in.continuesProducts = true
	if signs[0] != signs[1] {
		value := product.A.Value
		product.A.Value = func(bits uint64) float64 { return -value(bits) }
	}
	return together(func(w *warp) {
		if !w.wgmma.isFenced {
			w.fail(0, sim.Violation, "wgmma.mma_async needs a wgmma.fence before it")
		}
		frame, aRegisters, bDescriptor, addsOld := w.frame, w.readFragment(a), w.read(b, 0), w.read(adds, 0) != 0
		compute := func() {
			var aBits []uint64
			if aIsShared {
				aBits = w.readTile(aRegisters[0][0], transposes[0], &product.A, w.index%warpsInGroup*rowsOfWarp, false)
			} else {
				aBits = product.A.Unpack(aRegisters)
			}
			old := product.C.Unpack(frame.readFragment(result))
			if !addsOld {
				clear(old)
			}
			bBits := w.readTile(bDescriptor, transposes[1], &product.B, 0, true)
			frame.writeFragment(result, product.D.Pack(product.Multiply(aBits, bBits, old), WarpSize))
		}
		w.wgmma.products = append(w.wgmma.products,
			lateProduct{w.in.source.Line, frame, result, compute, w.wgmma.committed})
	})
}

// productOptions reads the constants that end a wgmma.mma_async, for A and for B.
func (d *decoder) productOptions(isFloat, canTranspose, aIsShared bool) (negates, transposes [2]bool) {
	d.expect(4 + 2*int(bit(isFloat)) + int(bit(canTranspose)+bit(canTranspose && aIsShared)))
	if isFloat {
		negates = [2]bool{int64(d.operands[4].Bits) < 0, int64(d.operands[5].Bits) < 0}
	}
	if canTranspose {
		transposes = [2]bool{aIsShared && d.operands[6].Bits != 0, d.operands[len(d.operands)-1].Bits != 0}
	}
	return negates, transposes
}

// readTile reads A, from one of its rows on, or B from shared memory.
func (w *warp) readTile(descriptor uint64, transposed bool, f *matrix.Fragment, firstRow int, isB bool) []uint64 {
	if descriptor>>49&7 != 0 {
		w.fail(0, sim.Unsupported, "a matrix descriptor with a base offset is not modelled")
	}
	all := make([]uint64, f.Rows*f.Columns)
	for i := range all {
		outer, k := firstRow+i/f.Columns, i%f.Columns
		if isB {
			outer, k = k, outer
		}
		address := tileAddress(descriptor, transposed, uint64(outer), uint64(k), uint64(f.Bits))
		data := w.bytes(0, access{space: syntax.Shared, address: w.widenShared(address), size: uint64(max(f.Bits/8, 1))})
		all[i] = getBits(data) >> (k * f.Bits % 8) & (1<<f.Bits - 1)
	}
	return all
}

// descriptorReach is the range of the addresses in a matrix descriptor.
const descriptorReach = 1 << 18

// tileAddress finds an element by its place along K and along the other dimension, as the manual's
// "Shared Memory Matrix Layout" has it. Memory is in lines of 16 to 128 bytes, and in blocks of eight lines.
func tileAddress(descriptor uint64, transposed bool, outer, k, bits uint64) uint64 {
	field := func(first int) uint64 { return descriptor >> first & 0x3fff << 4 }
	start, leading, stride := field(0), field(16), field(32)
	width := [...]uint64{16, 128, 64, 32}[descriptor>>62]
	line, along := outer, k*bits/8
	if transposed {
		line, along = k, outer*bits/8
	}
	if transposed && width == 16 {
		leading, stride = stride, leading
	}
	address := start + line/8*stride + line%8*width + along/width*leading + along%width
	// Swizzling exchanges the pieces of 16 bytes within a line.
	return address ^ address>>7&(width/16-1)<<4
}

// widenShared gives back the upper bits of a shared address, which a descriptor leaves out.
func (w *warp) widenShared(low uint64) uint64 {
	for _, o := range w.sharedObjects {
		if offset := (low - o.address) % descriptorReach; offset < o.size {
			return o.address + offset
		}
	}
	return low
}
