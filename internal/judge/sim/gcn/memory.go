package gcn

import (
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
		w.violate(int(lane), "flat %v of %d bytes on the stack, where this processor moves only one dword", t.direction, t.size)
	}
}

var cacheControls = map[string]bool{"buffer_wbinvl1": true, "buffer_wbinvl1_vol": true, "buffer_gl0_inv": true, "buffer_gl1_inv": true}

func (d *decoder) memoryInstruction(family string) {
	d.class = vmem
	if cacheControls[d.mnemonic] {
		d.run = (*wave).emptyVectorCache
		return
	}
	verb, suffix, _ := strings.Cut(strings.TrimPrefix(d.mnemonic, family+"_"), "_")
	t, dataWords := transfer{offset: d.memoryOffset(family)}, 0
	returns := d.flag("glc") && verb == "atomic" || verb == "load"
	d.flag("slc")
	d.flag("dlc")
	switch verb {
	case "load":
		t.direction, t.shape = load, d.shape(suffix)
	case "store":
		t.direction, t.shape = store, d.shape(suffix)
		dataWords = t.dwords()
	case "atomic":
		operation, typ := atomicName(suffix)
		if d.atomic(&t, operation, typ); typ[0] == 'f' {
			d.marks = append(d.marks, floatAtomic)
		}
		if dataWords = t.dwords(); operation == "cmpswap" {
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
		if address = d.next(); dataWords > 0 {
			data = d.next()
		}
	}
	if dataWords > 0 {
		s := d.tuple(data, vector, dataWords)
		// The hardware reads the data in time if a buffer instruction has its offset in an SGPR.
		if family != "buffer" || len(d.operands) < 2 || !strings.HasPrefix(d.operands[1], "s") {
			d.noteStoreData(s)
		}
		if t.data = d.read(s); dataWords > t.dwords() {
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
	if t.size = map[string]int{"32": 4, "64": 8}[strings.TrimLeft(typ, "biuf")]; t.update == nil || t.size == 0 {
		d.unknown()
	}
}
