package gcn

import (
	"slices"
	"strings"

	"minillc/internal/judge/sim/gcn/alu"
)

// access is a decoded vector memory or LDS instruction.
type access struct {
	transfers []transfer // two for the LDS instructions with two addresses
	address   addressing
	flat      bool
	inRange   func(w *wave, lane uint8) (bytes int) // for a buffer, which leaves out the rest
}

func (a *access) run(w *wave) {
	var touched [spaces]bool
	for _, lane := range w.activeLanes() {
		space, base := a.address(w, lane)
		touched[space] = true
		for i := range a.transfers {
			t := &a.transfers[i]
			if a.flat && space == privateSpace {
				w.checkFlatOnStack(t, lane)
			}
			if a.inRange != nil && a.inRange(w, lane) < t.size {
				t.applyPart(w, lane, base+uint64(t.offset), a.inRange(w, lane))
				continue
			}
			t.apply(w, lane, w.locate(space, base+uint64(t.offset), t, lane))
		}
	}
	c, first := w.chip, &a.transfers[0]
	extra := int64(len(a.transfers)*first.dwords()-1) * c.speed.perExtraDword
	if w.in.class == lds {
		w.issue(orders{lgkmcnt: inOrder}, c.speed.lds+extra)
		return
	}
	var counted orders
	order := inOrder
	// Where flat instructions are the only way to global memory, they are known to go nowhere else by their addresses.
	if a.flat && (!c.flatServesGlobal || touched[sharedSpace]) {
		if !c.flatInOrder {
			order = anyOrder
		}
		counted[lgkmcnt] = order
	}
	if c.storesCountApart && first.dst == 0 {
		counted[vscnt] = inOrder
	} else {
		counted[vmcnt] = order
	}
	w.issue(counted, c.speed.vmem+extra)
}

// checkFlatOnStack refuses the flat accesses that go wrong when their address turns out to be private.
func (w *wave) checkFlatOnStack(t *transfer, lane uint8) {
	switch {
	case t.size <= 4:
	case t.direction == atomic:
		w.violate(int(lane), "a 64-bit flat atomic does nothing on a stack address")
	case w.chip.stackTakesDwords:
		w.violate(int(lane), "flat %v of %d bytes on the stack, where this processor moves only one dword",
			t.direction, t.size)
	}
}

var invalidations = []string{
	"buffer_wbinvl1", "buffer_wbinvl1_vol", "buffer_gl0_inv", "buffer_gl1_inv", "buffer_invl2", "buffer_inv",
	"global_inv",
}

// cacheBits consumes them, in any generation's spelling. Only an atomic's result shows them.
func (d *decoder) cacheBits() (returns, inSystemScope bool) {
	hint, _ := d.modifier("th")
	scope, _ := d.modifier("scope")
	for _, name := range []string{"slc", "dlc", "nt"} {
		d.flag(name)
	}
	return d.flag("glc") || d.flag("sc0") || strings.HasSuffix(hint, "_RETURN"), d.flag("sc1") || scope == "SCOPE_SYS"
}

// cacheControl decodes an invalidation or a write-back. The later ones are counted like accesses.
func (d *decoder) cacheControl() {
	d.cacheBits()
	invalidates := slices.Contains(invalidations, d.mnemonic)
	counted := map[string]orders{"global_inv": {vmcnt: inOrder}, "buffer_wbl2": {vmcnt: inOrder},
		"global_wb": {vscnt: inOrder}}[d.mnemonic]
	d.run = func(w *wave) {
		if invalidates {
			w.emptyVectorCache()
		}
		w.issue(counted, 0)
	}
}

// atomicSpellings makes one word of the operation in an atomic's mnemonic.
var atomicSpellings = strings.NewReplacer("_num_", "_", "pk_add", "pkadd", "sub_clamp", "csub", "cond_sub", "condsub")

func (d *decoder) memoryInstruction(family string) {
	d.class = vmem
	if slices.Contains(invalidations, d.mnemonic) || d.mnemonic == "buffer_wbl2" || d.mnemonic == "global_wb" {
		d.cacheControl()
		return
	}
	verb, suffix, _ := strings.Cut(strings.TrimPrefix(d.mnemonic, family+"_"), "_")
	t, dataWords := transfer{offset: d.memoryOffset(family)}, 0
	returns, inSystemScope := d.cacheBits()
	returns = returns && verb == "atomic" || verb == "load"
	switch verb {
	case "load":
		t.direction, t.shape = load, d.shape(suffix)
	case "store":
		t.direction, t.shape = store, d.shape(suffix)
		dataWords = t.dwords()
	case "atomic":
		operation, typ := atomicName(atomicSpellings.Replace(suffix))
		d.atomic(&t, operation, typ)
		if typ[0] == 'f' {
			d.marks = append(d.marks, floatAtomic)
		}
		if d.chip.atomicsFlush && operation == "add" && typ == "f32" {
			t.update = alu.FlushingSum
		}
		t.crossesPCIe = t.crossesPCIe || d.chip.atomicsCrossPCIe && !inSystemScope
		dataWords = t.dwords()
		if operation == "cmpswap" {
			dataWords *= 2
		}
	default:
		d.unknown()
	}
	if t.size > 16 {
		d.unknown()
	}

	// A buffer instruction has one data operand, first. The others name a result, an address, then data.
	var result, address, data string
	if family == "buffer" {
		result = d.next()
		data, address = result, d.next()
	} else {
		if returns {
			result = d.next()
		}
		address = d.next()
		if dataWords > 0 {
			data = d.next()
		}
	}
	if dataWords > 0 {
		s := d.tuple(data, vector, dataWords)
		// The hardware reads the data in time if a buffer instruction has its offset in an SGPR.
		if family != "buffer" || len(d.operands) < 2 || !strings.HasPrefix(d.operands[1], "s") {
			d.noteStoreData(s)
		}
		t.data = d.read(s)
		if dataWords > t.dwords() {
			t.data2 = t.data + reg(t.dwords())
		}
	}
	if returns && family == "buffer" && t.direction == atomic {
		t.dst = d.write(span{t.data, t.dwords(), bothHalves})
	} else if returns {
		t.dst = d.write(d.tuple(result, vector, t.dwords()))
	}
	a := &access{transfers: []transfer{t}, flat: family == "flat"}
	if family == "buffer" {
		d.bufferAddressing(address, &t, a)
	} else {
		a.address = d.addressing(family, address, &t)
	}
	d.settlesSGPRs = family == "buffer"
	d.guardReads(false, d.chip.states.sgprThenMemory)
	d.run = a.run
}

// atomicName splits the end of an atomic's mnemonic, in the old spelling (smax_x2) or the new (max_i64).
func atomicName(suffix string) (operation, typ string) {
	operation, typ, _ = strings.Cut(suffix, "_")
	if typ != "" && typ != "x2" {
		return operation, typ
	}
	kind, width := "u", "32"
	if typ == "x2" {
		width = "64"
	}
	switch operation {
	case "smin", "smax":
		operation, kind = operation[1:], "i"
	case "umin", "umax", "fmin", "fmax", "fcmpswap":
		operation, kind = operation[1:], operation[:1]
	}
	return operation, kind + width
}

func (d *decoder) atomic(t *transfer, operation, typ string) {
	t.direction, t.update = atomic, alu.Atomic(operation, typ, d.class == lds)
	isInteger := !strings.Contains(typ, "f")
	t.crossesPCIe = isInteger && (operation == "add" || operation == "swap" || operation == "cmpswap")
	t.size = map[string]int{"16": 4, "32": 4, "64": 8}[strings.TrimLeft(typ, "biuf")]
	if t.update == nil || t.size == 0 {
		d.unknown()
	}
}
