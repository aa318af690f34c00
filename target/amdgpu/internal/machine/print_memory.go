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
	data, address := 0, 1
	if in.NumDefs == 0 {
		data, address = 1, 0
	}
	for _, i := range [...]int{data, address} {
		p.separate()
		p.operand(in, i)
	}
	p.separate()
	p.operand(in, 3)
	p.separate()
	if in.Operands[2].Kind != mir.Absent {
		p.operand(in, 2)
	} else {
		p.write("0")
	}
	if in.Operands[address].Kind != mir.Absent {
		p.write(" offen")
	}
}

func (p *printer) offset(name string, offset int32) {
	if offset != 0 {
		p.field(name, offset)
	}
}

func (p *printer) cachePolicy(in *mir.Instr) {
	// On an atomic, glc asks for the old value.
	info := gcn.Describe(in.Op)
	if isAtomic := info.Is(gcn.Loads) && info.Is(gcn.Stores); isAtomic && in.NumDefs > 0 || !isAtomic && in.Flags&gcn.GLC != 0 {
		p.write(" glc")
	}
	p.flag(in, gcn.SLC, " slc")
	p.flag(in, gcn.DLC, " dlc")
}
