package gcn

import (
	"encoding/binary"
	"slices"
)

// garbage is a cheap, seeded source of what registers and memory start with.
type garbage struct{ state uint64 }

func (g *garbage) next() uint64 {
	g.state += 0x9e3779b97f4a7c15
	x := (g.state ^ g.state>>30) * 0xbf58476d1ce4e5b9
	return x ^ x>>27
}

// fill takes an even number of words.
func (g *garbage) fill(words []uint32) {
	for i := 0; i+1 < len(words); i += 2 {
		x := g.next()
		words[i], words[i+1] = uint32(x), uint32(x>>32)
	}
}

// extend appends garbage to bytes until there are size of them.
func (g *garbage) extend(bytes []byte, size int) []byte {
	for bytes = slices.Grow(bytes, max(size-len(bytes), 0)+8); len(bytes) < size; {
		bytes = binary.LittleEndian.AppendUint64(bytes, g.next())
	}
	return bytes[:size]
}
