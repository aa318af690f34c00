package ptx

import (
	"encoding/binary"
	"math/rand/v2"
)

// garbage supplies what registers and memory hold before they are written.
// It copies from a fixed pool, since every call needs a whole frame of it.
type garbage struct {
	words  [garbageWords]uint64
	bytes  [8 * garbageWords]byte
	cursor int
}

const garbageWords = 1021 // a prime, so that the cursor visits every position

func newGarbage(seed uint64) *garbage {
	g, random := &garbage{}, rand.NewPCG(seed, 0)
	for i := range g.words {
		g.words[i] = random.Uint64()
		binary.LittleEndian.PutUint64(g.bytes[8*i:], random.Uint64())
	}
	return g
}

func (g *garbage) advance() int {
	g.cursor = (g.cursor + 389) % garbageWords
	return g.cursor
}

func (g *garbage) word() uint64 { return g.words[g.advance()] }

func (g *garbage) fillWords(words []uint64) {
	for len(words) > 0 {
		words = words[copy(words, g.words[g.advance():]):]
	}
}

func (g *garbage) fillBytes(data []byte) {
	for len(data) > 0 {
		data = data[copy(data, g.bytes[g.advance():]):]
	}
}
