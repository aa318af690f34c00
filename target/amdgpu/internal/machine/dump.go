package machine

import (
	"strings"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// Dump appends the function as it is between two passes: as blocks before Lower, and then as assembly.
func (f *Func) Dump(text []byte) []byte {
	if !f.lowered {
		return append(text, f.mir.Format(opName, specialName)...)
	}
	p := printer{Func: f, text: text}
	p.code()
	return p.text
}

func opName(op mir.Op) string { return gcn.Describe(op).Name }

func specialName(first mir.Reg, size int) string {
	var p printer
	if first >= gcn.VCC && first < mir.FirstVector {
		p.specialRegister(first, size)
	}
	return string(p.text)
}

// describe shows one instruction for a message, however malformed it is.
func describe(f *Func, in *mir.Instr) string {
	alone := *f.mir
	alone.Blocks = []mir.Block{{Body: []mir.Instr{*in}}}
	listing := strings.TrimSpace(alone.Format(opName, specialName))
	return strings.TrimSpace(listing[strings.LastIndexByte(listing, '\n')+1:])
}
