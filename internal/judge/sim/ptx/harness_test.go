package ptx

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"minillc/internal/judge/sim"
)

const header = ".version 8.8\n.target sm_100a\n.address_size 64\n"

// kernel is a test program. Its body starts with the thread's index in %t, a buffer in %base, and
// the address of the thread's own 64-bit element in %out. What it leaves in %r0 is stored there.
type kernel struct {
	declarations, body string
	threads            uint32 // 0 is 1
	options            sim.Options
}

func (k kernel) text() string {
	return header + k.declarations + `
.visible .entry k(.param .u64 buffer) {
	.reg .pred %p<8>; .reg .b16 %h<8>; .reg .b32 %t, %r<16>; .reg .b64 %base, %out, %d<8>; .reg .b128 %q<2>;
	ld.param.u64 %base, [buffer];
	mov.u32 %t, %tid.x;
	mad.wide.u32 %out, %t, 8, %base;
	mov.b32 %r0, 0;
` + k.body + `
	st.global.b32 [%out], %r0;
}`
}

func (k kernel) run() (out []uint64, stats sim.Stats, err error) {
	var memory sim.Memory
	program, err := Load("sm_100a", []sim.Source{{Name: "k.ptx", Text: k.text()}}, &memory)
	if err != nil {
		return nil, stats, err
	}
	threads := cmp.Or(k.threads, 1)
	buffer := memory.Allocate("out", make([]byte, 8*threads), 256)
	stats, err = program.Launch(sim.Launch{
		Kernel: "k", Grid: [3]uint32{1, 1, 1}, Block: [3]uint32{threads, 1, 1}, DynamicShared: 16,
		Args: [][]byte{binary.LittleEndian.AppendUint64(nil, buffer.Address)},
	}, k.options)
	for element := range slices.Chunk(buffer.Data, 8) {
		out = append(out, getBits(element))
	}
	return out, stats, err
}

func (k kernel) mustRun(t *testing.T) []uint64 {
	t.Helper()
	out, _, err := k.run()
	if err != nil {
		t.Fatalf("%v\n%s", err, k.body)
	}
	return out
}

// edit replaces the first old with new, in the declarations or else in the body.
func (k kernel) edit(t *testing.T, old, new string) kernel {
	t.Helper()
	switch {
	case strings.Contains(k.declarations, old):
		k.declarations = strings.Replace(k.declarations, old, new, 1)
	case strings.Contains(k.body, old):
		k.body = strings.Replace(k.body, old, new, 1)
	default:
		t.Fatalf("the kernel has no %q", old)
	}
	return k
}

func mustLoad(t *testing.T, memory *sim.Memory, texts ...string) *Program {
	t.Helper()
	var sources []sim.Source
	for _, text := range texts {
		sources = append(sources, sim.Source{Name: "f.ptx", Text: header + text})
	}
	program, err := Load("sm_100a", sources, memory)
	if err != nil {
		t.Fatal(err)
	}
	return program
}
