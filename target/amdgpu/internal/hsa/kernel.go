package hsa

import (
	"cmp"
	"math"

	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
)

// sgprInputs lists the inputs that arrive in SGPRs, in their order, with the descriptor's field that asks for each.
var sgprInputs = [...]struct {
	input Input
	size  int
	field string
}{
	{ScratchDescriptor, 4, "user_sgpr_private_segment_buffer"},
	{DispatchPtr, 2, "user_sgpr_dispatch_ptr"},
	{QueuePtr, 2, "user_sgpr_queue_ptr"},
	{KernargPtr, 2, "user_sgpr_kernarg_segment_ptr"},
	{DispatchID, 2, "user_sgpr_dispatch_id"},
	{FlatScratchInit, 2, "user_sgpr_flat_scratch_init"},
	{GroupIDX, 1, "system_sgpr_workgroup_id_x"},
	{GroupIDY, 1, "system_sgpr_workgroup_id_y"},
	{GroupIDZ, 1, "system_sgpr_workgroup_id_z"},
	{ScratchWaveOffset, 1, "system_sgpr_private_segment_wavefront_offset"},
}

const (
	hiddenAlign                = 8
	hiddenSizeV4, hiddenSizeV5 = 56, 256
	leastInitialisedSGPRs      = 16 // on chips with gcn.UserSGPRInitBug
)

func (p *Program) layOutKernel(f *Function) error {
	k := &Kernel{SegmentAlign: 4}
	f.Entry = k
	var end uint64
	for i, param := range f.Params {
		t, align := param.Type, uint64(0)
		if attrs := f.ParamAttrs[i]; attrs.Flags&ir.ByRef != 0 {
			t, align = attrs.Type, attrs.Align
		}
		align = cmp.Or(align, layout.Align(t))
		arg := Arg{ir.AlignUp(end, align), layout.Size(t), align}
		k.Args, k.SegmentAlign, end = append(k.Args, arg), max(k.SegmentAlign, align), arg.Offset+arg.Size
		if end > math.MaxInt32 {
			return p.errorf(f.Pos, "the arguments of kernel @%s take more than 2 GiB", f.Name)
		}
		k.dynamicLDS = k.dynamicLDS || t.Kind == ir.PointerType && t.AddrSpace == target.SharedSpace
	}
	if end > 0 || f.Inputs.Has(ImplicitArgPtr) {
		f.Inputs |= inputs(KernargPtr)
	}
	k.HiddenOffset, k.hiddenSize = ir.AlignUp(end, hiddenAlign), p.hiddenSize(f)
	if k.hiddenSize > 0 {
		end, k.SegmentAlign = k.HiddenOffset+k.hiddenSize, max(k.SegmentAlign, hiddenAlign)
	}
	k.SegmentSize = ir.AlignUp(end, 4)
	p.layOutInputs(f)
	return nil
}

// hiddenSize follows the attributes, as llc does, even where the code is seen not to read hidden arguments.
func (p *Program) hiddenSize(f *Function) uint64 {
	asked, n := numbers(f.Attrs["amdgpu-implicitarg-num-bytes"])
	switch {
	case f.Attrs.Has("amdgpu-no-implicitarg-ptr") && !f.Inputs.Has(ImplicitArgPtr):
		return 0
	case n == 1 && (p.Version == 4 || !f.readsApertures):
		return uint64(asked[0])
	case p.Version == 4:
		return hiddenSizeV4
	}
	return hiddenSizeV5
}

func (p *Program) layOutInputs(f *Function) {
	k := f.Entry
	// Spills are not known yet, so the way to scratch is always laid out.
	if !p.chip.Is(gcn.FlatScratchInsts) {
		f.Inputs |= inputs(ScratchDescriptor, ScratchWaveOffset)
		if f.FlatScratch {
			f.Inputs |= inputs(FlatScratchInit)
		}
	}
	for i := range k.Regs {
		k.Regs[i] = mir.NoReg
	}
	for i, most := range f.MaxItemID {
		switch id := ItemIDX + Input(i); {
		case most == 0:
			f.Inputs &^= inputs(id)
		case f.Inputs.Has(id) && p.chip.Is(gcn.PackedWorkItemIDs):
			k.Regs[id] = gcn.V(0)
		case f.Inputs.Has(id):
			k.Regs[id] = gcn.V(i)
		}
	}
	total := 0
	for _, row := range sgprInputs {
		if f.Inputs.Has(row.input) {
			total += row.size
		}
	}
	for _, row := range sgprInputs {
		if row.input == GroupIDX {
			if p.chip.Is(gcn.UserSGPRInitBug) {
				k.InputSGPRs += max(leastInitialisedSGPRs-total, 0)
			}
			p.preloadArguments(f)
			k.UserSGPRs = k.InputSGPRs
		}
		if f.Inputs.Has(row.input) && !(row.input.IsGroupID() && p.chip.Is(gcn.ArchitectedGroupIDs)) {
			k.Regs[row.input] = gcn.S(k.InputSGPRs)
			k.InputSGPRs += row.size
		}
	}
}

// preloadArguments gives the user SGPRs that are left to the leading inreg arguments, as far as those fit whole.
func (p *Program) preloadArguments(f *Function) {
	const mostUserSGPRs = 16
	k := f.Entry
	for i, arg := range k.Args {
		dwords := int(ir.AlignUp(arg.Offset+arg.Size, 4) / 4)
		if !p.chip.Is(gcn.Accumulators) || f.ParamAttrs[i].Flags&(ir.InReg|ir.ByRef) != ir.InReg ||
			k.InputSGPRs+dwords > mostUserSGPRs {
			break
		}
		k.PreloadedDwords = dwords
	}
	k.Preloaded = gcn.S(k.InputSGPRs)
	k.InputSGPRs += k.PreloadedDwords
}

// lastItemID returns the last dimension whose work-item id a kernel asks for.
func (f *Function) lastItemID() int {
	for i := 2; i > 0; i-- {
		if f.Inputs.Has(ItemIDX + Input(i)) {
			return i
		}
	}
	return 0
}
