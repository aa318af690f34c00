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

var (
	loadHints  = [...]string{1: "NT", "HT", "LU", "NT_RT", "RT_NT", "NT_HT", "RESERVED"}
	storeHints = [...]string{1: "NT", "HT", "WB", "NT_RT", "RT_NT", "NT_HT", "NT_WB"}
	// In an atomic's hint the low bit asks for the old value.
	atomicHints = [...]string{1: "RETURN", "NT", "NT_RETURN", "CASCADE_RT", "CASCADE_RT", "CASCADE_NT", "CASCADE_NT"}
	scopeNames  = [...]string{1: "SE", "DEV", "SYS"}
)

func (p *printer) cachePolicy(in *mir.Instr) {
	info, bits := gcn.Describe(in.Op), *in
	isAtomic := info.Is(gcn.Loads) && info.Is(gcn.Stores)
	if isAtomic { // here the low bit asks for the old value
		bits.Flags = in.Flags&^gcn.GLC | gcn.GLC*uint16(in.NumDefs)
	}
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
	const lastUse = 3 // which in the system's scope has another name
	kind, names := " th:TH_LOAD_", loadHints
	if info.Is(gcn.Stores) && info.Is(gcn.Loads) {
		kind, names = " th:TH_ATOMIC_", atomicHints
	} else if info.Is(gcn.Stores) {
		kind, names = " th:TH_STORE_", storeHints
	}
	if gcn.IsSystemScope(flags) && names != atomicHints {
		names[lastUse] = "BYPASS"
	}
	if hint := flags & gcn.HintBits; hint != 0 {
		p.write(kind + names[hint])
	}
	if scope := flags >> gcn.ScopeShift & 3; scope != 0 {
		p.write(" scope:SCOPE_" + scopeNames[scope])
	}
}
