package gcn

import (
	"fmt"
	"math/bits"
)

type space uint8

const (
	globalSpace space = iota
	sharedSpace
	privateSpace
	spaces
)

// locate gives the bytes that a lane accesses, or faults.
func (w *wave) locate(s space, address uint64, t *transfer, lane uint8) []byte {
	if s == globalSpace {
		return w.locateGlobal(address, t, int(lane))
	}
	name, memory, limit := "LDS", w.lds, uint64(len(w.lds))
	end := address + uint64(t.size)
	if s == privateSpace {
		limit = uint64(w.privateSize)
		if address < limit && end > uint64(len(w.private[lane])) {
			w.growPrivate(lane, int(min(end+1024, limit)))
		}
		name, memory = "private memory", w.private[lane]
	} else if w.in.class == lds {
		address = uint64(uint32(address))
		end = address + uint64(t.size)
		if w.chip.m0BoundsLDS && end > uint64(w.s[m0]) {
			w.violate(int(lane), "%v at LDS address %d, which m0 = %d puts out of bounds", t.direction,
				address, w.s[m0])
		}
	}
	if align := w.localAlignment(t); address&(align-1) != 0 {
		w.violate(int(lane), "misaligned %v of %d bytes at address %d of %s", t.direction, t.size, address, name)
	}
	if address < limit && end <= limit {
		return memory[address:end]
	}
	if padded := w.overhang(memory, address, address, t); padded != nil {
		return padded
	}
	w.violate(int(lane), "out-of-bounds %v of %d bytes at address %d of %s, which has %d bytes", t.direction, t.size,
		int64(address), name, limit)
	return nil
}

func naturalAlignment(size int) uint64 { return 1 << bits.Len(uint(size-1)) }

func (w *wave) localAlignment(t *transfer) uint64 {
	switch {
	case t.direction == atomic:
		return uint64(t.size)
	case w.chip.unalignedLocal:
		return 1
	case w.in.class == lds:
		return naturalAlignment(t.size)
	}
	return uint64(min(t.size, 4))
}

// growPrivate extends a lane's private memory with garbage. Most of a dynamic stack is never touched.
func (w *wave) growPrivate(lane uint8, size int) {
	w.private[lane] = w.garbage.extend(w.private[lane], size)
}

// overhang serves an aligned load that starts inside memory and ends outside, which
// compilers emit because it cannot fault. The bytes beyond the end are garbage.
func (w *wave) overhang(memory []byte, offset, address uint64, t *transfer) []byte {
	if t.direction != load || offset >= uint64(len(memory)) || address%naturalAlignment(t.size) != 0 {
		return nil
	}
	return w.garbage.extend(append(w.padded[:0], memory[offset:]...), t.size)
}

func (w *wave) locateGlobal(address uint64, t *transfer, lane int) []byte {
	region := w.memory.Find(address)
	bytes := region.Bytes(address, uint64(t.size))
	if bytes == nil && region != nil {
		bytes = w.overhang(region.Data, address-region.Address, address, t)
	}
	switch {
	case bytes == nil:
		w.violate(lane, "out-of-bounds %v of %d bytes at %s", t.direction, t.size, w.describe(address))
	case t.direction == load:
	case region.OnHost && t.direction == atomic && !t.crossesPCIe:
		w.violate(lane, "%s is in the host's memory, where only add, exchange and compare-and-swap atomics work",
			w.describe(address))
	case region.ReadOnly:
		w.violate(lane, "%v to read-only memory at %s", t.direction, w.describe(address))
	case t.direction == atomic && address%uint64(t.size) != 0:
		w.violate(lane, "misaligned atomic of %d bytes at %s", t.size, w.describe(address))
	default:
		w.noteStore(region, address, t.size)
	}
	if w.in.mixedClause != nil {
		w.noteClauseAccess(t.direction, byteRange{address, address + uint64(t.size)})
	}
	return bytes
}

func (w *wave) describe(address uint64) string {
	if region := w.memory.Find(address); region != nil {
		return fmt.Sprintf("offset %d of %s (%d bytes)", int64(address-region.Address), region.Name, len(region.Data))
	}
	return fmt.Sprintf("address %#x", address)
}
