package gcn

import (
	"encoding/binary"
	"fmt"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
	"minillc/internal/judge/sim/gcn/asm"
)

const mostUserSGPRs = 16

// Launch runs a kernel over a grid. Its counts are sums over the waves.
func (p *Program) Launch(l sim.Launch, o sim.Options) (stats sim.Stats, err error) {
	k := p.image.Kernels[l.Kernel]
	if k == nil {
		return stats, fmt.Errorf("there is no kernel named %s", l.Kernel)
	}
	r := p.newRun(o)
	defer func() { stats = r.stats }()
	defer p.origins.Annotate(&err)
	defer sim.Recover(&err)
	threads := r.checkLaunch(k, l)
	r.obey(k)
	ldsSize := max(int(k.Field("group_segment_fixed_size", 0))+int(l.DynamicShared), len(l.Shared))
	if ldsSize > ldsCapacity {
		panic(k.Fault(sim.Violation, "%d bytes of LDS are more than the %d that a group can have", ldsSize,
			ldsCapacity))
	}
	r.writeArguments(k, l)
	r.writePacket(l, ldsSize)
	for r.group = range l.Blocks {
		r.lds = r.garbage.extend(r.lds[:0], ldsSize)
		copy(r.lds, l.Shared)
		waves := r.freshWaves((threads+p.chip.waveSize-1)/p.chip.waveSize, k.Entry)
		for _, w := range waves {
			w.setEntrySGPRs(k, len(waves))
			w.setWorkItems(k, l.Block, threads)
		}
		r.runGroup(waves)
		copy(l.Shared, r.lds)
	}
	return stats, nil
}

// checkLaunch refuses what the runtime would, and gives the number of threads in a group.
func (r *run) checkLaunch(k *asm.Kernel, l sim.Launch) int {
	if r.chip.waveSize == 64 && k.Field("wavefront_size32", 0) != 0 {
		panic(k.Fault(sim.Unsupported, "waves of 32 and of 64 in one program are not simulated"))
	}
	limit, threads := uint32(sim.MaxBlockThreads), 1
	if k.Metadata != nil && k.Metadata.MaxWorkgroupSize != 0 {
		limit = min(limit, k.Metadata.MaxWorkgroupSize)
	}
	for _, size := range l.Block {
		threads *= int(min(size, sim.MaxBlockThreads+1))
	}
	if threads == 0 || threads > int(limit) {
		panic(k.Fault(sim.Violation, "%s takes blocks of 1 to %d threads, not %d by %d by %d", k.Name, limit,
			l.Block[0], l.Block[1], l.Block[2]))
	}
	return threads
}

// unmodelledModes are the descriptor's fields for the bits of MODE that must stay 0.
var unmodelledModes = []string{
	"exception_fp_ieee_invalid_op", "exception_fp_denorm_src", "exception_fp_ieee_div_zero",
	"exception_fp_ieee_overflow", "exception_fp_ieee_underflow", "exception_fp_ieee_inexact", "exception_int_div_zero",
}

// obey sets the register counts, the floating-point mode and the scratch size from the descriptor.
// The fallbacks are the assembler's.
func (r *run) obey(k *asm.Kernel) {
	r.unit = k.Unit
	r.declared = limits{sgprs: int(k.Field("next_free_sgpr", 0)), vgprs: int(k.Field("next_free_vgpr", 0))}
	if r.chip.accumulators {
		first := int(k.Field("accum_offset", 0))
		if first == 0 || first%4 != 0 || first >= max(r.declared.vgprs, 1)+4 {
			panic(k.Fault(sim.Malformed, "the descriptor's accum_offset must be a multiple of 4 within its VGPRs"))
		}
		r.declared.vgprs, r.declared.agprs = min(r.declared.vgprs, first), max(r.declared.vgprs-first, 0)
	}
	if max(r.declared.vgprs, r.declared.agprs) > vgprCount || r.declared.sgprs > r.chip.sgprs {
		panic(k.Fault(sim.Malformed, "the descriptor asks for more registers than the processor has"))
	}
	if k.Field("reserve_vcc", 1) != 0 || r.chip.fixedSGPRs {
		r.declared.reserved |= reserveVCC
	}
	if k.Field("reserve_flat_scratch", 1) != 0 {
		r.declared.reserved |= reserveFlatScratch
	}
	r.mode = alu.Mode(k.Field("float_round_mode_32", 0)<<alu.RoundF32Shift|
		k.Field("float_round_mode_16_64", 0)<<alu.RoundF64Shift|
		k.Field("float_denorm_mode_32", 0)<<alu.DenormF32Shift|
		k.Field("float_denorm_mode_16_64", 3)<<alu.DenormF64Shift) |
		alu.Mode(k.Field("dx10_clamp", 1))*alu.DX10Clamp | alu.Mode(k.Field("ieee_mode", 1))*alu.IEEE |
		alu.Mode(k.Field("fp16_overflow", 0))*alu.HalfOverflow
	r.mode = r.chip.possible(r.mode)
	for _, field := range unmodelledModes {
		if k.Field(field, 0) != 0 {
			panic(k.Fault(sim.Unsupported, ".amdhsa_%s is not simulated", field))
		}
	}
	enablesScratch := "system_sgpr_private_segment_wavefront_offset"
	if r.chip.scratch == architected {
		enablesScratch = "enable_private_segment"
	}
	if k.Field(enablesScratch, 0) != 0 {
		r.privateSize = k.Field("private_segment_fixed_size", 0) + k.Field("uses_dynamic_stack", 0)*r.options.StackBytes
	}
}

// possible corrects the bits of a mode that the processor does not let a program choose.
func (c *chip) possible(mode alu.Mode) alu.Mode {
	if c.fixedMode {
		return mode&^alu.IEEE | alu.DX10Clamp
	}
	return mode
}

// preload puts the first arguments in SGPRs, and starts the wave after the code that would load them.
// A perturbed run plays older firmware, which does neither.
func (w *wave) preload(k *asm.Kernel, sgprs []uint32) (count int) {
	const headerBytes = 256
	count, first := int(k.Field("user_sgpr_kernarg_preload_length", 0)), int(k.Field("user_sgpr_kernarg_preload_offset", 0))
	if count == 0 {
		return 0
	}
	start, hasHeader := w.image.At(w.code[k.Entry].Address + headerBytes)
	if !w.chip.accumulators || !hasHeader || count > mostUserSGPRs || 4*(first+count) > len(w.kernarg.Data) {
		panic(k.Fault(sim.Malformed,
			"%d dwords of arguments cannot be preloaded, or no code starts %d bytes into the kernel", count,
			headerBytes))
	}
	if !w.options.Perturb {
		for i := range count {
			sgprs[i] = binary.LittleEndian.Uint32(w.kernarg.Data[4*(first+i):])
		}
		w.pc = start
	}
	return count
}

// setGroupTemporaries is for the processors that keep the group's ids where every function can find them.
func (w *wave) setGroupTemporaries(k *asm.Kernel) {
	w.s[groupIDX], w.s[waveID] = w.group[0], uint32(w.index)<<25
	if hasZ := k.Field("system_sgpr_workgroup_id_z", 0); hasZ|k.Field("system_sgpr_workgroup_id_y", 0) != 0 {
		w.s[groupIDsYZ] = w.group[1] | hasZ*w.group[2]<<16
	}
}

func words(x uint64) []uint32 { return []uint32{uint32(x), uint32(x >> 32)} }

// setEntrySGPRs packs the values that the descriptor enables from s0 upwards.
func (w *wave) setEntrySGPRs(k *asm.Kernel, waves int) {
	next := 0
	give := func(field string, fallback uint32, values ...uint32) {
		if k.Field(field, fallback) != 0 {
			next += copy(w.s[next:], values)
		}
	}
	give("user_sgpr_private_segment_buffer", 0, scratchDescriptor(scratchBase)...)
	give("user_sgpr_dispatch_ptr", 0, words(w.packet.Address)...)
	give("user_sgpr_queue_ptr", 0, words(w.queue.Address)...)
	give("user_sgpr_kernarg_segment_ptr", 0, words(w.kernarg.Address)...)
	give("user_sgpr_dispatch_id", 0, 0, 0)
	give("user_sgpr_flat_scratch_init", 0, words(w.flatScratchInit())...)
	give("user_sgpr_private_segment_size", 0, w.privateSize)
	next += w.preload(k, w.s[next:])
	count := int(k.Field("user_sgpr_count", uint32(next)))
	if count < next || count > mostUserSGPRs {
		panic(k.Fault(sim.Malformed, "the user SGPR count is %d, but %d are enabled and at most %d are loaded", count,
			next, mostUserSGPRs))
	}
	if w.chip.groupIDsInTemporaries {
		w.setGroupTemporaries(k)
		return
	}
	next = count
	give("system_sgpr_workgroup_id_x", 1, w.group[0])
	give("system_sgpr_workgroup_id_y", 0, w.group[1])
	give("system_sgpr_workgroup_id_z", 0, w.group[2])
	info := uint32(waves)
	if w.index == 0 {
		info |= 1 << 31
	}
	give("system_sgpr_workgroup_info", 0, info)
	if next < w.chip.fewestEntrySGPRs {
		panic(k.Fault(sim.Violation, "this processor needs %d user and system SGPRs, but the descriptor has %d",
			w.chip.fewestEntrySGPRs, next))
	}
	give("system_sgpr_private_segment_wavefront_offset", 0, uint32(w.scratchOffset()))
}

// setWorkItems sets EXEC and the ids of the dimensions that the descriptor enables.
func (w *wave) setWorkItems(k *asm.Kernel, block [3]uint32, threads int) {
	first := w.index * w.chip.waveSize
	lanes := min(threads-first, w.chip.waveSize)
	w.setPair(exec, 1<<lanes-1)
	dimensions := min(k.Field("system_vgpr_workitem_id", 0)+1, 3)
	for lane := range lanes {
		rest, packed := uint32(first+lane), uint32(0)
		for i, size := range block[:dimensions] {
			packed |= rest % size << (10 * i)
			if !w.chip.packedIDs {
				w.v[i][lane] = rest % size
			}
			rest /= size
		}
		if w.chip.packedIDs {
			w.v[0][lane] = packed
		}
	}
}
