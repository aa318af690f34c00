package sim

// Each region lies alone in a window of the address space, so an access that
// leaves one hits nothing. It straddles a 4 GiB boundary when it is large
// enough, which exposes address arithmetic that drops a carry.
const (
	windowShift = 36
	firstWindow = 1
	startOffset = 1<<32 - 256
)

// Region is one allocation of global memory.
type Region struct {
	Name     string
	Index    int // counts the regions of a Memory from 0
	Address  uint64
	Data     []byte
	ReadOnly bool
	OnHost   bool // the device reaches it over PCIe
}

// Memory is the device's global address space.
type Memory struct {
	regions []*Region
}

// Allocate adds a region that holds data, without copying it. Align is a power of two.
func (m *Memory) Allocate(name string, data []byte, align uint64) *Region {
	window := uint64(firstWindow+len(m.regions)) << windowShift
	region := &Region{
		Name: name, Index: len(m.regions), Address: (window + startOffset) &^ (max(align, 1) - 1), Data: data,
	}
	m.regions = append(m.regions, region)
	return region
}

// Find returns the region whose window holds address, or nil. The address may still lie outside the region.
func (m *Memory) Find(address uint64) *Region {
	if index := address>>windowShift - firstWindow; index < uint64(len(m.regions)) {
		return m.regions[index]
	}
	return nil
}

// Bytes returns the size bytes at address, or nil if they are not all in the region.
func (r *Region) Bytes(address, size uint64) []byte {
	if r == nil {
		return nil
	}
	offset := address - r.Address
	if offset > uint64(len(r.Data)) || size > uint64(len(r.Data))-offset {
		return nil
	}
	return r.Data[offset : offset+size]
}
