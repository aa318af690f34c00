package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

func (p *printer) scalarMemory(in *mir.Instr) {
	p.mnemonic(in.Op)
	hasRegister := len(in.Operands) > 2 && in.Operands[2].Kind != mir.Absent
	for i := range in.Operands {
		if in.Operands[i].Kind != mir.Absent {
			p.separate()
			p.operand(in, i)
		}
	}
	offset := uint64(gcn.ByteOffset.Of(in))
	if !p.Chip.Is(gcn.SMEMByteOffsets) {
		offset /= 4
	}
	if !hasRegister && gcn.Describe(in.Op).Is(gcn.Loads) {
		p.separate()
		p.hex(offset)
	} else if offset != 0 {
		p.write(" offset:")
		p.hex(offset)
	}
	p.cachePolicy(in)
}

func (p *printer) localMemory(in *mir.Instr) {
	p.operands(in, p.mnemonic(in.Op))
	if gcn.PayloadOf(in) == mir.PayloadKind(gcn.OffsetPair) {
		first, second := gcn.OffsetPair.Of(in).Split()
		p.offset(" offset0:", first)
		p.offset(" offset1:", second)
	} else {
		p.offset(" offset:", gcn.ByteOffset.Of(in))
	}
}

func (p *printer) vectorMemory(in *mir.Instr) {
	p.mnemonic(in.Op)
	if gcn.Describe(in.Op).Format == gcn.Buffer {
		p.bufferOperands(in)
	} else {
		p.operands(in, false)
		if len(in.Uses()) < len(gcn.Describe(in.Op).Sources) {
			p.write(", off")
		}
	}
	p.offset(" offset:", gcn.ByteOffset.Of(in))
	p.cachePolicy(in)
}

// bufferOperands prints the data before the address, and then the descriptor.
func (p *printer) bufferOperands(in *mir.Instr) {
	data, address := 0, int(in.NumDefs)
	base := address + 1
	if gcn.Describe(in.Op).Is(gcn.Stores) {
		data, base = address+1, address+2
	}
	for _, i := range [...]int{data, address, base + 1} {
		p.separate()
		p.operand(in, i)
	}
	p.separate()
	if in.Operands[base].Kind != mir.Absent {
		p.operand(in, base)
	} else if p.Chip.Is(gcn.RegisterSOffset) {
		p.write("null")
	} else {
		p.write("0")
	}
	p.flag(in, gcn.Indexed, " idxen")
	if o := in.Operands[address]; o.Size == 2 || o.Kind != mir.Absent && in.Flags&gcn.Indexed == 0 {
		p.write(" offen")
	}
}

func (p *printer) offset(name string, offset int32) {
	if offset != 0 {
		p.field(name, offset)
	}
}

func (p *printer) cachePolicy(in *mir.Instr) {
	info, bits := gcn.Describe(in.Op), *in
	bits.Flags = gcn.CacheBits(in)
	switch p.Chip.Caches.Names {
	case gcn.NamesGLC:
		p.flag(&bits, gcn.GLC, " glc")
		p.flag(&bits, gcn.SLC, " slc")
		p.flag(&bits, gcn.DLC, " dlc")
	case gcn.NamesSC:
		p.flag(&bits, gcn.SC0, " sc0")
		p.flag(&bits, gcn.NT, " nt")
		p.flag(&bits, gcn.SC1, " sc1")
	default:
		p.hintAndScope(info, bits.Flags)
	}
}

func (p *printer) hintAndScope(info *gcn.Info, flags uint16) {
	kind, names := gcn.HintNames(info, gcn.IsSystemScope(flags))
	if hint := flags & gcn.HintBits; hint != 0 {
		p.write(" th:" + kind + names[hint])
	}
	if scope := flags >> gcn.ScopeShift & 3; scope != 0 {
		p.write(" scope:SCOPE_" + gcn.ScopeNames[scope])
	}
}
