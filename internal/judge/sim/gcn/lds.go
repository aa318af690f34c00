package gcn

import "strings"

// ldsNames maps gfx11's spellings, and the odd ones of LDS atomics, to one form.
var ldsNames = strings.NewReplacer(
	"load_2addr_stride64", "read2st64", "load_2addr", "read2", "load", "read",
	"storexchg", "swap", "wrxchg", "swap", "cmpstore", "cmpswap",
	"store_2addr_stride64", "write2st64", "store_2addr", "write2", "store", "write",
)

func (d *decoder) ldsInstruction() {
	d.class = lds
	verb, suffix, _ := strings.Cut(ldsNames.Replace(atomicSpellings.Replace(strings.TrimPrefix(d.mnemonic, "ds_"))), "_")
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
	t.offset = d.offset("offset", 0, 1<<16)
	if returns {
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
