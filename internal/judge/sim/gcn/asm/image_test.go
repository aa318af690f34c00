package asm

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"minillc/internal/judge/sim"
)

func link(texts ...string) (*Image, *sim.Memory, error) {
	var sources []sim.Source
	for i, text := range texts {
		sources = append(sources, sim.Source{Name: fmt.Sprint(i, ".s"), Text: text})
	}
	memory := &sim.Memory{}
	im, err := Link(sources, 9, memory)
	return im, memory, err
}

func TestExpressions(t *testing.T) {
	im, _, err := link(`s_nop 0
		.set "a b.count", max(later, 3)+1
		later = 9
		.data
		x: .long 0`)
	if err != nil {
		t.Fatal(err)
	}
	x, _ := im.Symbol("x")
	distance := int64(x + 12 - im.Statements[0].Address - 4)
	for text, want := range map[string]int64{
		`"a b.count"`: 10, "1+2*3": 7, "1+2&2": 3, "-(4-6)<<2": 8, "~0>>60": 15, "or(1, 4)": 5, "alignto(9, 8)/8-1": 1,
		"extrasgprs(1, 1, 0)": 6, "totalnumvgprs(0, 7)": 7, "totalnumvgprs(2, 7)": 10, "0xffffffffffffffff": -1,
		"x@abs32@hi": int64(x >> 32), "x@rel32@hi+12": distance >> 32, "x@rel32@lo+12": distance & 0xffffffff,
	} {
		if got, err := im.Statements[0].Eval(text); got != want || err != nil {
			t.Errorf("%s is %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestData(t *testing.T) {
	im, memory, err := link(`.section .rodata.str,"aMS",@progbits,1
		text: .asciz "a;\001\n\"" ; a comment
		.data
		words: .byte 1, -1
		.p2align 2
		.short 0x102
		.zero 2, 7
		.weak shared
		shared: .byte 1
		.comm zeros, 3, 4
		.section .debug_info,"",@progbits
		.uleb128 .Lnowhere`,
		".data\n.globl shared\nshared: .byte 2\nwords: .byte 9")
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"text": "a;\x01\n\"\x00", "words": "\x01\xff\x00\x00\x02\x01\x07\x07", "shared": "\x02", "zeros": "\x00\x00\x00",
	} {
		address, _ := im.Symbol(name)
		if region := memory.Find(address); string(region.Data) != want || region.ReadOnly != (name == "text") {
			t.Errorf("%s is %+v, want %q", name, region, want)
		}
	}
}

func TestErrors(t *testing.T) {
	const defined = ".globl f\nf: s_endpgm\n"
	for want, texts := range map[string][]string{
		"1.s:2: error: f is already defined at 0.s:2": {defined, defined},
		"0.s:2: error: a is already defined":          {"a:\na:"},
		"0.s:1: error: unknown directive .macro":      {".macro m"},
		"0.s:2: error: instruction s_nop outside":     {".data\ns_nop 0"},
		"0.s:3: error: the symbol at line 1 is":       {".set a, a+1\n.data\n.long a"},
		"0.s:2: error: division by zero":              {".data\n.long 1/0"},
		"0.s:2: error: -1 is out of range":            {".data\n.zero -1"},
		"0.s:1: error: -2 is out of range":            {".p2align -2"},
		"0.s:1: error: kernel g has no code":          {".amdhsa_kernel g\n.end_amdhsa_kernel"},
		"0.s:4: error: undefined symbol n":            {defined + ".amdhsa_kernel f\n.amdhsa_next_free_vgpr n\n.end_amdhsa_kernel"},
		"0.s:1: error: metadata":                      {".amdgpu_metadata\n[\n.end_amdgpu_metadata"},
	} {
		if _, _, err := link(texts...); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestWords(t *testing.T) {
	got := Words("op\tv[0:1], -|v2|, a + 4, hwreg(1, 2) op_sel:[0, 1]")
	if want := []string{"op", "v[0:1]", "-|v2|", "a+4", "hwreg(1, 2)", "op_sel:[0, 1]"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
