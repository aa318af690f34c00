package gcn

import "minillc/internal/judge/sim"

// Scalar loads go through a cache of their own, which neither sees vector stores nor is emptied with the
// vector caches. They also keep no order with vector instructions. Two things can therefore go wrong.
//
// A load may miss an earlier store. That is reported if the program counts on seeing the store: it is by
// the same wave, or by its group before a barrier, or the wave has invalidated the vector caches since.
//
// A load may see a later store, if that is issued before a wait has covered the load.

// lastStore says who stored a dword of global memory in this run, and when.
type lastStore struct {
	stamp uint32 // the wave's, which is new after each barrier; 0 if there was no store
	epoch uint32 // how many cache invalidations the run had seen
}

// cacheState holds the epochs that the wave's latest invalidations began.
type cacheState struct{ scalarEmptied, vectorEmptied uint32 }

func (w *wave) emptyScalarCache() {
	w.epoch++
	w.scalarEmptied = w.epoch
}

func (w *wave) emptyVectorCache() {
	w.epoch++
	w.vectorEmptied = w.epoch
}

// storesTo gives a region's records, one for each dword.
func (r *run) storesTo(region *sim.Region) []lastStore {
	if region != r.recentRegion {
		if r.stores[region] == nil {
			r.stores[region] = make([]lastStore, len(region.Data)/4+1)
		}
		r.recentRegion, r.recentStores = region, r.stores[region]
	}
	return r.recentStores
}

// noteStore records the dwords whose first byte is stored. A narrow load may be widened over the others.
func (w *wave) noteStore(region *sim.Region, address uint64, size int) {
	stores, offset := w.storesTo(region), int(address-region.Address)
	for i := (offset + 3) / 4; 4*i < offset+size; i++ {
		stores[i] = lastStore{w.stamp, w.epoch}
	}
	if w.loadsWritable {
		w.checkScalarLoadsDone(byteRange{(address + 3) &^ 3, address + uint64(size)})
	}
}

// neededDwords leaves out the end of a long scalar load, which may be padding up to the next size that exists.
func neededDwords(dwords int) int { return min(dwords/2+1, dwords) }

func (w *wave) checkScalarCache(region *sim.Region, address uint64, dwords int) {
	stores := w.storesTo(region)[(address-region.Address)/4:]
	for i, s := range stores[:min(dwords, len(stores))] {
		if s.stamp == 0 || s.epoch < w.scalarEmptied {
			continue
		}
		beforeBarrier := w.groupStamp <= s.stamp && s.stamp < w.phaseStamp
		if s.stamp == w.stamp || beforeBarrier || s.epoch < w.vectorEmptied {
			w.violate(sim.NoLane, "scalar load of %s after a vector store to it, which the scalar cache does not see",
				w.describe(address+uint64(4*i)))
		}
	}
}

func (w *wave) checkScalarLoadsDone(stored byteRange) {
	w.loadsWritable = false
	for i := range w.pending {
		load := &w.pending[i]
		if load.source == (byteRange{}) {
			continue
		}
		w.loadsWritable = true
		if stored.start < stored.end && load.source.overlaps(stored) {
			w.violate(sim.NoLane, "the store to %s may overtake the scalar load at %s, which no wait has covered",
				w.describe(stored.start), load.in.where())
		}
	}
}
