package gcn

import "math/bits"

// Traffic is a set of kinds of memory access.
type Traffic int32

const (
	VectorLoads  Traffic = 1 << iota // and the atomics that return a value
	VectorStores                     // and the other atomics
	LDSAccesses                      // a flat access is both one of these and a vector access
	ScalarLoads
	numTraffic = iota

	VectorTraffic = VectorLoads | VectorStores
	NearTraffic   = LDSAccesses | ScalarLoads
)

// Counter is a hardware count of the accesses that a wave has pending. A wave waits for one to fall.
type Counter uint8

const (
	VMCount Counter = iota
	LGKMCount
	StoreCount
	ScalarCount // where scalar loads do not share LGKMCount with LDS
	NumCounters
)

// Counters says how a chip counts its accesses.
type Counters struct {
	byTraffic [numTraffic]Counter
	// Max is each counter's greatest value, for which waiting is no wait at all. One that is only ever drained has 1.
	Max [NumCounters]uint8
}

// Of returns the counter of one kind of access.
func (c *Counters) Of(kind Traffic) Counter { return c.byTraffic[bits.TrailingZeros32(uint32(kind))] }

// Counts holds what s_waitcnt waits for each of its counters to fall to.
type Counts int32

// NoWait is the count of a counter that is not waited for.
const NoWait = 255

// DrainExports, added to Counts, also waits for the counter of exports. Only a callee's first wait needs it.
const DrainExports Counts = 1 << 16

// NewCounts packs the two.
func NewCounts(vm, lgkm uint8) Counts { return Counts(vm) | Counts(lgkm)<<8 }

// Split is the reverse of NewCounts.
func (c Counts) Split() (vm, lgkm uint8) { return uint8(c), uint8(c >> 8) }
