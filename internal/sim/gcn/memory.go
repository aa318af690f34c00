package gcn

import (
	"encoding/binary"
	"strings"

	"minillc/internal/sim"
	"minillc/internal/sim/gcn/alu"
)

// access is a decoded vector memory or LDS instruction.
type access struct {
	transfers []transfer // two for the LDS instructions with two addresses
	address   addressing
	flat      bool
}

func (a *access) run(w *wave) {
	var touched [spaces]bool
	for _, lane := range w.activeLanes() {
		space, base := a.address(w, lane)
		touched[space] = true
		for i := range a.transfers {
			t := &a.transfers[i]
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

var cacheControls = map[string]bool{"buffer_wbinvl1": true, "buffer_wbinvl1_vol": true, "buffer_gl0_inv": true, "buffer_gl1_inv": true}

func (d *decoder) memoryInstruction(family string) {
	d.class = vmem
	if cacheControls[d.mnemonic] {
		d.run = nothing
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
		d.noteStoreData(s)
		if t.data = d.read(s); dataWords > t.dwords() {
			t.data2 = t.data + reg(t.dwords())
		}
	}
	if returns && family == "buffer" && t.direction == atomic {
		t.dst = d.write(span{t.data, t.dwords(), bothHalves})
	} else if returns {
		t.dst = d.write(d.tuple(result, vector, t.dwords()))
	}
	a := &access{address: d.addressing(family, address, &t), flat: family == "flat"}
	a.transfers = []transfer{t}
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
	t.direction, t.update = atomic, alu.Atomic(operation, typ)
	if t.size = map[string]int{"32": 4, "64": 8}[strings.TrimLeft(typ, "biuf")]; t.update == nil || t.size == 0 {
		d.unknown()
	}
}

// ldsNames maps gfx11's spellings, and the odd ones of LDS atomics, to one form.
var ldsNames = strings.NewReplacer(
	"load_2addr_stride64", "read2st64", "load_2addr", "read2", "load", "read",
	"storexchg", "swap", "wrxchg", "swap", "cmpstore", "cmpswap",
	"store_2addr_stride64", "write2st64", "store_2addr", "write2", "store", "write",
)

func (d *decoder) ldsInstruction() {
	d.class = lds
	verb, suffix, _ := strings.Cut(ldsNames.Replace(strings.TrimPrefix(d.mnemonic, "ds_")), "_")
	a := &access{}
	var address reg
	switch verb {
	case "swizzle", "permute", "bpermute":
		d.ldsShuffle()
		return
	case "read", "read2", "read2st64":
		a.transfers = d.ldsTransfers(load, verb, suffix)
		words := a.transfers[0].dwords()
		dst := d.write(d.tuple(d.next(), vector, words*len(a.transfers)))
		for i := range a.transfers {
			a.transfers[i].dst = dst + reg(i*words)
		}
		address = d.vgprIn()
	case "write", "write2", "write2st64":
		a.transfers, address = d.ldsTransfers(store, verb, suffix), d.vgprIn()
		for i := range a.transfers {
			a.transfers[i].data = d.read(d.tuple(d.next(), vector, a.transfers[i].dwords()))
		}
	default:
		a.transfers = make([]transfer, 1)
		address = d.ldsAtomic(&a.transfers[0], verb, suffix)
	}
	if d.chip.m0BoundsLDS {
		d.read(d.register("m0"))
	}
	a.address = func(w *wave, lane uint8) (space, uint64) { return sharedSpace, uint64(w.vgpr(address)[lane]) }
	d.run = a.run
}

func (d *decoder) ldsTransfers(dir direction, verb, suffix string) []transfer {
	t := transfer{direction: dir, shape: d.shape(suffix)}
	if !strings.Contains(verb, "2") {
		t.offset = d.offset("offset", 0, 1<<16)
		return []transfer{t}
	}
	stride := int64(t.size)
	if strings.HasSuffix(verb, "st64") {
		stride *= 64
	}
	pair := []transfer{t, t}
	pair[0].offset, pair[1].offset = stride*d.offset("offset0", 0, 1<<8), stride*d.offset("offset1", 0, 1<<8)
	return pair
}

func (d *decoder) ldsAtomic(t *transfer, verb, suffix string) (address reg) {
	typ, returns := strings.CutPrefix(suffix, "rtn_")
	// The older compare-and-store takes the expected value first; gfx11's takes it second.
	reversed := verb == "cmpst"
	if reversed {
		verb = "cmpswap"
	}
	d.atomic(t, verb, typ)
	if t.offset = d.offset("offset", 0, 1<<16); returns {
		t.dst = d.write(d.tuple(d.next(), vector, t.dwords()))
	}
	address = d.vgprIn()
	t.data = d.read(d.tuple(d.next(), vector, t.dwords()))
	if verb == "cmpswap" || verb == "mskor" {
		t.data2 = d.read(d.tuple(d.next(), vector, t.dwords()))
	}
	if reversed {
		t.data, t.data2 = t.data2, t.data
	}
	return address
}

// scalarOffsets is the first offset in bytes that a scalar load cannot hold.
const scalarOffsets = 1 << 20

func (d *decoder) scalarLoad() {
	d.class = smem
	t := transfer{direction: load, shape: d.shape(strings.TrimPrefix(d.mnemonic, "s_load_")), offset: d.offset("offset", -scalarOffsets, scalarOffsets)}
	if t.size < 4 {
		d.unknown()
	}
	dst, base := d.write(d.tuple(d.next(), scalar, t.dwords())), d.uniform(d.next(), alu.B64)
	offset := operand{kind: constant}
	if len(d.operands) > 0 {
		offset = d.uniform(d.next(), alu.B32)
	}
	if offset.kind == constant && d.chip.dwordOffsets {
		offset.value *= 4
	} else if offset.kind == constant {
		offset.value = uint64(d.inRange("offset", int64(int32(offset.value)), -scalarOffsets, scalarOffsets))
	}
	coherent := d.flag("glc")
	d.flag("dlc")
	d.run = func(w *wave) {
		distance := int64(w.scalar(&offset)) + t.offset
		if distance < 0 {
			w.violate(sim.NoLane, "the offsets of a scalar load add up to %d, but may not be negative", distance)
		}
		address := w.scalar(&base) + uint64(distance)
		if address%4 != 0 {
			w.violate(sim.NoLane, "misaligned scalar load at %s", w.describe(address))
		}
		bytes := w.locateGlobal(address, &t, sim.NoLane)
		if !coherent {
			w.checkScalarCache(address, t.dwords())
		}
		w.issueScalarLoad()
		for i := range t.dwords() {
			w.s[dst+reg(i)] = binary.LittleEndian.Uint32(bytes[4*i:])
		}
	}
}
