package hsa

import (
	"encoding/binary"
	"minillc/internal/core/obj"
	"minillc/target/amdgpu/internal/gcn"
)

// descriptor adds the 64 bytes from which the hardware starts a kernel.
func (w *objectBuilder) descriptor(e entryPoint) {
	w.kernels = append(w.kernels, e)
	d := &obj.Descriptor{Kernel: SymbolName(e.symbol)}
	w.add(d)
	number := func(name string, value int) {
		d.Fields = append(d.Fields, obj.Field{Name: name, Value: uint64(value)})
		if position, isStored := fieldPositions[name]; isStored {
			setField(d, position, value)
		}
	}
	w.setRegisterFields(d, e)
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

// The dwords of a descriptor that hold small fields, as positions in bits.
const resources3, resources1, resources2, properties = 8 * 44, 8 * 48, 8 * 52, 8 * 56

// fieldPositions has the fields that are stored as the text gives them.
var fieldPositions = map[string]int{
	"group_segment_fixed_size": 0, "private_segment_fixed_size": 32, "kernarg_size": 64,
	"inst_pref_size": resources3 + 4,

	"float_denorm_mode_32": resources1 + 16, "float_denorm_mode_16_64": resources1 + 18, "dx10_clamp": resources1 + 21,
	"ieee_mode":                resources1 + 23,
	"workgroup_processor_mode": resources1 + 29, "memory_ordered": resources1 + 30, "forward_progress": resources1 + 31,

	"enable_private_segment": resources2, "system_sgpr_private_segment_wavefront_offset": resources2,
	"user_sgpr_count":            resources2 + 1,
	"system_sgpr_workgroup_id_x": resources2 + 7, "system_sgpr_workgroup_id_y": resources2 + 8,
	"system_sgpr_workgroup_id_z": resources2 + 9,
	"system_vgpr_workitem_id":    resources2 + 11,

	"user_sgpr_private_segment_buffer": properties, "user_sgpr_dispatch_ptr": properties + 1,
	"user_sgpr_queue_ptr":           properties + 2,
	"user_sgpr_kernarg_segment_ptr": properties + 3, "user_sgpr_dispatch_id": properties + 4,
	"user_sgpr_flat_scratch_init": properties + 5,
	"wavefront_size32":            properties + 10, "uses_dynamic_stack": properties + 11,
	"user_sgpr_kernarg_preload_length": properties + 16,
}

func setField(d *obj.Descriptor, position, value int) {
	dword := d.Bytes[position/32*4:]
	binary.LittleEndian.PutUint32(dword, binary.LittleEndian.Uint32(dword)|uint32(value)<<(position%32))
}

// setRegisterFields stores each count of registers as the number of granules beyond the first.
func (w *objectBuilder) setRegisterFields(d *obj.Descriptor, e entryPoint) {
	granule := 4
	if w.chip.WaveSize == 32 || w.chip.Is(gcn.Accumulators) {
		granule = 8
	}
	setField(d, resources1, (e.vectorRegisters()-1)/granule)
	if w.chip.SGPRFile != 0 {
		setField(d, resources1+6, (w.totalSGPRs(e.Function, e.resources)-1)/8)
	}
	if w.chip.Is(gcn.Accumulators) {
		setField(d, resources3, e.firstAGPR()/4-1)
	}
}

func bit(isOn bool) int {
	if isOn {
		return 1
	}
	return 0
}
