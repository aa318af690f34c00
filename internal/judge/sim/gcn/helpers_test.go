package gcn

import (
	"encoding/binary"
	"strings"
	"testing"

	"minillc/internal/judge/sim"
)

// lines turns the separator of the tests' one-line programs into newlines.
func lines(code string) string { return strings.ReplaceAll(code, " / ", "\n") }

// function wraps a body as f. The body starts on line 3.
func function(body string) string {
	return "f:\ns_waitcnt vmcnt(0) lgkmcnt(0)\n" + lines(body) + "\ns_waitcnt vmcnt(0) lgkmcnt(0)\ns_setpc_b64 s[30:31]\n"
}

// kernel wraps a body as k, with the address of its arguments in s[0:1]. The body starts on line 2.
// A field that is given overrides the usual one.
func kernel(body, fields string) string {
	descriptor := "user_sgpr_kernarg_segment_ptr 1 / user_sgpr_count 15 / next_free_vgpr 16 / next_free_sgpr 40"
	if fields != "" {
		descriptor += " / " + fields
	}
	return "k:\n" + lines(body) + "\ns_endpgm\n.amdhsa_kernel k\n.amdhsa_" +
		strings.ReplaceAll(descriptor, " / ", "\n.amdhsa_") + "\n.end_amdhsa_kernel\n"
}

func mustLoad(t *testing.T, cpu string, texts ...string) *Program {
	t.Helper()
	var sources []sim.Source
	for i, text := range texts {
		sources = append(sources, sim.Source{Name: string(rune('a'+i)) + ".s", Text: text})
	}
	p, err := Load(cpu, sources, &sim.Memory{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// launch runs k with one argument, a buffer of 256 words, and gives the buffer's words.
func launch(p *Program, groups, threads uint32, o sim.Options) ([]uint32, sim.Stats, error) {
	buffer := p.memory.Allocate("the buffer", make([]byte, 1024), 256)
	stats, err := p.Launch(sim.Launch{
		Kernel: "k", Grid: [3]uint32{groups, 1, 1}, Block: [3]uint32{threads, 1, 1},
		Args: [][]byte{binary.LittleEndian.AppendUint64(nil, buffer.Address)},
	}, o)
	return wordsOf(buffer.Data), stats, err
}

func wordsOf(bytes []byte) (words []uint32) {
	for ; len(bytes) > 0; bytes = bytes[4:] {
		words = append(words, binary.LittleEndian.Uint32(bytes))
	}
	return words
}

// inEveryLane spreads each argument over a wave.
func inEveryLane(p *Program, args ...uint32) [][]uint32 {
	spread := make([][]uint32, len(args))
	for i, arg := range args {
		for range p.WaveSize() {
			spread[i] = append(spread[i], arg)
		}
	}
	return spread
}

func mustCall(t *testing.T, p *Program, c Call, o sim.Options) Result {
	t.Helper()
	c.Function = "f"
	result, err := p.Call(c, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
