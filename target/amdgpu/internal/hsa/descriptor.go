package hsa

import (
	"minillc/asm"
	"minillc/target/amdgpu/internal/gcn"
)

// descriptor adds the 64 bytes from which the hardware starts a kernel.
func (w *objectBuilder) descriptor(e entryPoint) {
	w.kernels = append(w.kernels, e)
	d := &asm.Descriptor{Kernel: symbolName(e.symbol)}
	w.add(d)
	number := func(name string, value int) { d.Fields = append(d.Fields, asm.Field{Name: name, Value: uint64(value)}) }
	flag := func(name string, isOn bool) { number(name, bit(isOn)) }
	k, architected := e.Entry, w.chip.Is(gcn.FlatScratchInsts)
	number("group_segment_fixed_size", int(k.LDSSize))
	number("private_segment_fixed_size", int(e.stackBytes))
	number("kernarg_size", int(k.SegmentSize))
	number("user_sgpr_count", k.UserSGPRs)
	for _, row := range sgprInputs {
		switch {
		case row.input == ScratchWaveOffset && architected:
			flag("enable_private_segment", e.usesScratch())
		case row.input == ScratchWaveOffset:
			// A prologue that sets up calls or flat_scratch reads it, even if no frame has a byte.
			flag(row.field, e.usesScratch() || e.HasCalls || e.FlatScratch)
		case !architected || row.input != ScratchDescriptor && row.input != FlatScratchInit:
			flag(row.field, e.Inputs.Has(row.input))
		}
	}
	number("system_vgpr_workitem_id", int(e.lastItemID()))
	if w.Version > 4 {
		flag("uses_dynamic_stack", e.hasDynamicStack())
	}
	number("next_free_vgpr", e.vectorRegisters())
	number("next_free_sgpr", e.sgprs)
	if w.chip.Is(gcn.Accumulators) {
		number("accum_offset", e.firstAGPR())
		number("user_sgpr_kernarg_preload_length", k.PreloadedDwords)
	}
	flag("reserve_vcc", e.vcc)
	if !architected {
		flag("reserve_flat_scratch", e.FlatScratch)
	}
	number("float_denorm_mode_32", int(e.Mode.Denormals32))
	number("float_denorm_mode_16_64", int(e.Mode.Denormals64))
	if !w.chip.Is(gcn.NoIEEEMode) {
		flag("dx10_clamp", e.Mode.DX10Clamp)
		flag("ieee_mode", e.Mode.IEEE)
	}
	if w.chip.Is(gcn.WorkGroupProcessor) {
		flag("wavefront_size32", w.chip.WaveSize == 32)
		flag("workgroup_processor_mode", !e.CUMode)
		flag("memory_ordered", true)
		flag("forward_progress", true)
	}
	if w.chip.Is(gcn.PrefetchField) {
		// Lines to fetch at the start, from the least size that the instructions can have.
		number("inst_pref_size", min(1+w.code[e.Number].Instructions*4/w.chip.CacheLine, 63))
	}
}

func bit(isOn bool) int {
	if isOn {
		return 1
	}
	return 0
}
