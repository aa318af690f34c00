package amdgpu

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/ir/intrinsic"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/hsa"
	"minillc/target/amdgpu/internal/ops"
)

// intrinsicRow is all that the compiler knows of one intrinsic.
type intrinsicRow struct {
	name string // without "llvm." and the suffixes of its types
	// signature is empty for a generic intrinsic, which the verifier has checked.
	signature intrinsic.Signature
	// instruction takes the same operands, unless build says otherwise. A * stands for the type of the first.
	instruction string
	// build, if not nil, makes the nodes. It is for what is not just the instruction.
	build func(c *intrinsicCall) dag.Value
	reads hsa.Reads
}

// madeRows returns the rows that are made from smaller tables.
func madeRows() []intrinsicRow { return slices.Concat(bufferRows(), blockProductRows()) }

var listedRows = [...]intrinsicRow{
	// What the dispatcher or the caller supplies.
	{name: "amdgcn.workgroup.id.x", signature: "i32()", build: readInput, reads: hsa.Reads{Inputs: 1 << hsa.GroupIDX}},
	{name: "amdgcn.workgroup.id.y", signature: "i32()", build: readInput, reads: hsa.Reads{Inputs: 1 << hsa.GroupIDY}},
	{name: "amdgcn.workgroup.id.z", signature: "i32()", build: readInput, reads: hsa.Reads{Inputs: 1 << hsa.GroupIDZ}},
	{name: "amdgcn.dispatch.ptr", signature: "ptr()", build: readInput, reads: hsa.Reads{Inputs: 1 << hsa.DispatchPtr}},
	{name: "amdgcn.queue.ptr", signature: "ptr()", build: readInput, reads: hsa.Reads{Inputs: 1 << hsa.QueuePtr}},
	{name: "amdgcn.dispatch.id", signature: "i64()", build: readInput, reads: hsa.Reads{Inputs: 1 << hsa.DispatchID}},
	{name: "amdgcn.kernarg.segment.ptr", signature: "ptr()", build: readInput, reads: hsa.Reads{Inputs: 1 << hsa.KernargPtr}},
	{name: "amdgcn.implicitarg.ptr", signature: "ptr()", build: readInput, reads: hsa.Reads{Inputs: 1 << hsa.ImplicitArgPtr}},
	{name: "amdgcn.lds.kernel.id", signature: "i32()", build: readInput, reads: hsa.Reads{Inputs: 1 << hsa.LDSKernelID}},
	{name: "amdgcn.workitem.id.x", signature: "i32()", build: readInput, reads: hsa.Reads{Inputs: 1 << hsa.ItemIDX}},
	{name: "amdgcn.workitem.id.y", signature: "i32()", build: readInput, reads: hsa.Reads{Inputs: 1 << hsa.ItemIDY}},
	{name: "amdgcn.workitem.id.z", signature: "i32()", build: readInput, reads: hsa.Reads{Inputs: 1 << hsa.ItemIDZ}},
	{name: "amdgcn.wavefrontsize", signature: "i32()", build: waveSize},
	{name: "amdgcn.groupstaticsize", signature: "i32()", build: staticLDSSize},
	{name: "amdgcn.is.shared", signature: "i1(p0)", build: isInSpace(target.SharedSpace), reads: hsa.Reads{Apertures: true}},
	{name: "amdgcn.is.private", signature: "i1(p0)", build: isInSpace(target.PrivateSpace), reads: hsa.Reads{Apertures: true}},
	{name: "returnaddress", build: returnAddress},

	// Arithmetic.
	{name: "amdgcn.rcp", signature: "F(F)", instruction: "v_rcp_*"},
	{name: "amdgcn.rsq", signature: "F(F)", instruction: "v_rsq_*"},
	{name: "amdgcn.sqrt", signature: "F(F)", instruction: "v_sqrt_*"},
	{name: "amdgcn.exp2", signature: "F(F)", instruction: "v_exp_*"},
	{name: "amdgcn.log", signature: "F(F)", instruction: "v_log_*"},
	{name: "amdgcn.sin", signature: "F(F)", instruction: "v_sin_*"},
	{name: "amdgcn.cos", signature: "F(F)", instruction: "v_cos_*"},
	{name: "amdgcn.fract", signature: "F(F)", instruction: "v_fract_*"},
	{name: "amdgcn.fmed3", signature: "F(F, F, F)", instruction: "v_med3_*"},
	{name: "amdgcn.class", signature: "i1(F, i32)", instruction: "v_cmp_class_*", build: classify},
	{name: "amdgcn.div.fixup", signature: "F(F, F, F)", instruction: "v_div_fixup_*"},
	{name: "amdgcn.div.fmas", signature: "F(F, F, F, i1)", instruction: "v_div_fmas_*"},
	{name: "amdgcn.trig.preop", signature: "F(F, i32)", instruction: "v_trig_preop_*"},
	{name: "amdgcn.fmad.ftz", signature: "F(F, F, F)", instruction: "v_mad_*"},
	{name: "amdgcn.fmul.legacy", signature: "f32(f32, f32)", instruction: "v_mul_legacy_f32"},
	{name: "amdgcn.fma.legacy", signature: "f32(f32, f32, f32)", instruction: "v_fma_legacy_f32"},
	{name: "amdgcn.rcp.legacy", signature: "f32(f32)", instruction: "v_rcp_legacy_f32"},
	{name: "amdgcn.rsq.legacy", signature: "f32(f32)", instruction: "v_rsq_legacy_f32"},
	{name: "amdgcn.rsq.clamp", signature: "F(F)", instruction: "v_rsq_clamp_*"},
	{name: "amdgcn.log.clamp", signature: "F(F)", instruction: "v_log_clamp_*"},
	{name: "amdgcn.cubeid", signature: "f32(f32, f32, f32)", instruction: "v_cubeid_f32"},
	{name: "amdgcn.cubesc", signature: "f32(f32, f32, f32)", instruction: "v_cubesc_f32"},
	{name: "amdgcn.cubetc", signature: "f32(f32, f32, f32)", instruction: "v_cubetc_f32"},
	{name: "amdgcn.cubema", signature: "f32(f32, f32, f32)", instruction: "v_cubema_f32"},
	{name: "amdgcn.cvt.pkrtz", signature: "v2f16(f32, f32)", instruction: "v_cvt_pkrtz_f16_f32"},
	{name: "amdgcn.cvt.pk.u8.f32", signature: "i32(f32, i32, i32)", instruction: "v_cvt_pk_u8_f32"},
	{name: "amdgcn.ubfe", signature: "W(W, i32, i32)", instruction: "v_bfe_u32"},
	{name: "amdgcn.sbfe", signature: "W(W, i32, i32)", instruction: "v_bfe_i32"},
	{name: "amdgcn.sffbh", signature: "I(I)", instruction: "v_ffbh_i32"},
	{name: "amdgcn.alignbyte", signature: "i32(i32, i32, i32)", instruction: "v_alignbyte_b32"},
	{name: "amdgcn.perm", signature: "i32(i32, i32, i32)", instruction: "v_perm_b32"},
	{name: "amdgcn.mul.u24", signature: "W(i32, i32)", instruction: "v_mul_u32_u24", build: product24("v_mul_hi_u32_u24")},
	{name: "amdgcn.mul.i24", signature: "W(i32, i32)", instruction: "v_mul_i32_i24", build: product24("v_mul_hi_i32_i24")},
	{name: "amdgcn.mulhi.u24", signature: "i32(i32, i32)", instruction: "v_mul_hi_u32_u24"},
	{name: "amdgcn.mulhi.i24", signature: "i32(i32, i32)", instruction: "v_mul_hi_i32_i24"},
	{name: "amdgcn.lerp", signature: "i32(i32, i32, i32)", instruction: "v_lerp_u8"},
	{name: "amdgcn.sad.u8", signature: "i32(i32, i32, i32)", instruction: "v_sad_u8"},
	{name: "amdgcn.sad.hi.u8", signature: "i32(i32, i32, i32)", instruction: "v_sad_hi_u8"},
	{name: "amdgcn.sad.u16", signature: "i32(i32, i32, i32)", instruction: "v_sad_u16"},
	{name: "amdgcn.msad.u8", signature: "i32(i32, i32, i32)", instruction: "v_msad_u8"},
	{name: "amdgcn.div.scale", signature: "{F i1}(F, F, #i1)", instruction: "v_div_scale_*", build: divideScale},
	{name: "amdgcn.frexp.mant", signature: "F(F)", build: mantissa},
	{name: "amdgcn.frexp.exp", signature: "ints(F)", build: exponent},
	{name: "amdgcn.qsad.pk.u16.u8", signature: "i64(i64, i32, i64)", instruction: "v_qsad_pk_u16_u8", build: byteDifferences},
	{name: "amdgcn.mqsad.pk.u16.u8", signature: "i64(i64, i32, i64)", instruction: "v_mqsad_pk_u16_u8", build: byteDifferences},
	{name: "amdgcn.mqsad.u32.u8", signature: "v4i32(i64, i32, v4i32)", instruction: "v_mqsad_u32_u8", build: byteDifferences},
	{name: "minillc.pin", build: pin},

	// Dot products and matrix products.
	{name: "amdgcn.sdot2", signature: "i32(v2i16, v2i16, i32, #i1)", instruction: "v_dot2_i32_i16", build: product},
	{name: "amdgcn.udot2", signature: "i32(v2i16, v2i16, i32, #i1)", instruction: "v_dot2_u32_u16", build: product},
	{name: "amdgcn.sdot4", signature: "i32(i32, i32, i32, #i1)", instruction: "v_dot4_i32_i8", build: signedProduct("v_dot4_i32_iu8")},
	{name: "amdgcn.udot4", signature: "i32(i32, i32, i32, #i1)", instruction: "v_dot4_u32_u8", build: product},
	{name: "amdgcn.sudot4", signature: "i32(#i1, i32, #i1, i32, i32, #i1)", instruction: "v_dot4_i32_iu8", build: mixedProduct},
	{name: "amdgcn.sdot8", signature: "i32(i32, i32, i32, #i1)", instruction: "v_dot8_i32_i4", build: signedProduct("v_dot8_i32_iu4")},
	{name: "amdgcn.udot8", signature: "i32(i32, i32, i32, #i1)", instruction: "v_dot8_u32_u4", build: product},
	{name: "amdgcn.sudot8", signature: "i32(#i1, i32, #i1, i32, i32, #i1)", instruction: "v_dot8_i32_iu4", build: mixedProduct},
	{name: "amdgcn.fdot2", signature: "f32(v2f16, v2f16, f32, #i1)", instruction: "v_dot2_f32_f16", build: product},
	{name: "amdgcn.fdot2.f32.bf16", signature: "f32(v2bf16, v2bf16, f32, #i1)", instruction: "v_dot2_f32_bf16", build: product},
	{name: "amdgcn.fdot2.f16.f16", signature: "f16(v2f16, v2f16, f16)", instruction: "v_dot2_f16_f16", build: product},
	{name: "amdgcn.fdot2.bf16.bf16", signature: "bf16(v2bf16, v2bf16, bf16)", instruction: "v_dot2_bf16_bf16", build: product},
	{name: "amdgcn.wmma.f32.16x16x16.f16", signature: "VF(vector, vector, VF)", instruction: "v_wmma_f32_16x16x16_f16", build: product},
	{name: "amdgcn.wmma.f32.16x16x16.bf16", signature: "VF(vector, vector, VF)", instruction: "v_wmma_f32_16x16x16_bf16", build: product},
	{name: "amdgcn.wmma.f16.16x16x16.f16", signature: "V(vector, vector, V, #i1)", instruction: "v_wmma_f16_16x16x16_f16", build: halfProduct},
	{name: "amdgcn.wmma.f16.16x16x16.f16.tied", signature: "V(vector, vector, V, #i1)", instruction: "v_wmma_f16_16x16x16_f16", build: halfProduct},
	{name: "amdgcn.wmma.bf16.16x16x16.bf16", signature: "V(vector, vector, V, #i1)", instruction: "v_wmma_bf16_16x16x16_bf16", build: halfProduct},
	{name: "amdgcn.wmma.bf16.16x16x16.bf16.tied", signature: "V(vector, vector, V, #i1)", instruction: "v_wmma_bf16_16x16x16_bf16", build: halfProduct},
	{name: "amdgcn.wmma.i32.16x16x16.iu8", signature: "VI(#i1, any, #i1, any, VI, #i1)", instruction: "v_wmma_i32_16x16x16_iu8", build: mixedProduct},
	{name: "amdgcn.wmma.i32.16x16x16.iu4", signature: "VI(#i1, any, #i1, any, VI, #i1)", instruction: "v_wmma_i32_16x16x16_iu4", build: mixedProduct},
	{name: "amdgcn.wmma.i32.16x16x32.iu4", signature: "VI(#i1, any, #i1, any, VI, #i1)", instruction: "v_wmma4_i32_16x16x32_iu4", build: mixedProduct},
	{name: "amdgcn.wmma.f32.16x16x16.fp8.fp8", signature: "VF(any, any, VF)", instruction: "v_wmma4_f32_16x16x16_fp8_fp8", build: product},
	{name: "amdgcn.wmma.f32.16x16x16.fp8.bf8", signature: "VF(any, any, VF)", instruction: "v_wmma4_f32_16x16x16_fp8_bf8", build: product},
	{name: "amdgcn.wmma.f32.16x16x16.bf8.fp8", signature: "VF(any, any, VF)", instruction: "v_wmma4_f32_16x16x16_bf8_fp8", build: product},
	{name: "amdgcn.wmma.f32.16x16x16.bf8.bf8", signature: "VF(any, any, VF)", instruction: "v_wmma4_f32_16x16x16_bf8_bf8", build: product},
	{name: "amdgcn.dot4.f32.fp8.fp8", signature: "f32(i32, i32, f32)", instruction: "v_dot4_f32_fp8_fp8", build: product},
	{name: "amdgcn.dot4.f32.fp8.bf8", signature: "f32(i32, i32, f32)", instruction: "v_dot4_f32_fp8_bf8", build: product},
	{name: "amdgcn.dot4.f32.bf8.fp8", signature: "f32(i32, i32, f32)", instruction: "v_dot4_f32_bf8_fp8", build: product},
	{name: "amdgcn.dot4.f32.bf8.bf8", signature: "f32(i32, i32, f32)", instruction: "v_dot4_f32_bf8_bf8", build: product},

	// Floats of 8 bits.
	{name: "amdgcn.cvt.f32.fp8", signature: "f32(i32, #i32)", instruction: "v_cvt_f32_fp8", build: convertFloat8(1)},
	{name: "amdgcn.cvt.pk.f32.fp8", signature: "v2f32(i32, #i1)", instruction: "v_cvt_pk_f32_fp8", build: convertFloat8(2)},
	{name: "amdgcn.cvt.pk.fp8.f32", signature: "i32(f32, f32, i32, #i1)", instruction: "v_cvt_pk_fp8_f32", build: convertFloat8(2)},
	{name: "amdgcn.cvt.sr.fp8.f32", signature: "i32(f32, i32, i32, #i32)", instruction: "v_cvt_sr_fp8_f32", build: convertFloat8(1)},
	{name: "amdgcn.cvt.f32.bf8", signature: "f32(i32, #i32)", instruction: "v_cvt_f32_bf8", build: convertFloat8(1)},
	{name: "amdgcn.cvt.pk.f32.bf8", signature: "v2f32(i32, #i1)", instruction: "v_cvt_pk_f32_bf8", build: convertFloat8(2)},
	{name: "amdgcn.cvt.pk.bf8.f32", signature: "i32(f32, f32, i32, #i1)", instruction: "v_cvt_pk_bf8_f32", build: convertFloat8(2)},
	{name: "amdgcn.cvt.sr.bf8.f32", signature: "i32(f32, i32, i32, #i32)", instruction: "v_cvt_sr_bf8_f32", build: convertFloat8(1)},

	// Buffers. bufferRows has the accesses.
	{name: "amdgcn.make.buffer.rsrc", signature: "p8(ptr, i16, int, i32)", build: makeDescriptor},

	// Work across lanes.
	{name: "amdgcn.inverse.ballot", signature: "i1(W)", build: inverseBallot},
	{name: "read_register", build: readRegister},
	{name: "read_volatile_register", build: readRegister},
	{name: "amdgcn.writelane", signature: "T(T, i32, T)", build: writeLane},
	{name: "amdgcn.update.dpp", signature: "T(T, T, #i32, #i32, #i32, #i1)", build: moveByDPP},
	{name: "amdgcn.mov.dpp", signature: "T(T, #i32, #i32, #i32, #i1)", build: moveByDPP},
	{name: "amdgcn.mov.dpp8", signature: "T(T, #i32)", instruction: "v_mov_b32_dpp8", build: withPayload(24)},
	{name: "amdgcn.ds.swizzle", signature: "i32(i32, #i32)", instruction: "ds_swizzle_b32", build: withPayload(16)},
	{name: "amdgcn.permlane64", signature: "T(T)", instruction: "v_permlane64_b32", build: withPayload(0)},
	{name: "amdgcn.permlane16", signature: "T(T, T, i32, i32, #i1, #i1)", instruction: "v_permlane16_b32", build: permuteRows},
	{name: "amdgcn.permlanex16", signature: "T(T, T, i32, i32, #i1, #i1)", instruction: "v_permlanex16_b32", build: permuteRows},
	{name: "amdgcn.ballot", signature: "W(i1)", build: ballot},
	{name: "amdgcn.readfirstlane", signature: "T(T)", build: eachDword(ops.ReadFirstLane)},
	{name: "amdgcn.readlane", signature: "T(T, i32)", build: eachDword(ops.ReadLane)},
	{name: "amdgcn.mbcnt.lo", signature: "i32(i32, i32)", instruction: "v_mbcnt_lo_u32_b32"},
	{name: "amdgcn.mbcnt.hi", signature: "i32(i32, i32)", instruction: "v_mbcnt_hi_u32_b32"},
	{name: "amdgcn.ds.bpermute", signature: "i32(i32, i32)", instruction: "ds_bpermute_b32"},
	{name: "amdgcn.ds.permute", signature: "i32(i32, i32)", instruction: "ds_permute_b32"},

	// Control, clocks and caches.
	{name: "amdgcn.wave.barrier", signature: "void()", build: keepOrder},
	{name: "amdgcn.sched.barrier", signature: "void(#i32)", instruction: "sched_barrier", build: guideScheduler},
	{name: "amdgcn.sched.group.barrier", signature: "void(#i32, #i32, #i32)", instruction: "sched_group", build: guideScheduler},
	{name: "amdgcn.iglp.opt", signature: "void(#i32)", build: keepOrder},
	{name: "readcyclecounter", instruction: "s_memtime", build: cycleCounter},
	{name: "readsteadycounter", instruction: "s_memrealtime", build: steadyCounter},
	{name: "amdgcn.endpgm", signature: "void()", instruction: "s_endpgm"},
	{name: "amdgcn.s.sendmsg", signature: "void(#i32, i32)", instruction: "s_sendmsg", build: sendMessage},
	{name: "amdgcn.s.sendmsghalt", signature: "void(#i32, i32)", instruction: "s_sendmsghalt", build: sendMessage},
	{name: "amdgcn.s.sendmsg.rtn", signature: "W(#i32)", build: askByMessage},
	{name: "amdgcn.s.setreg", signature: "void(#i32, i32)", instruction: "s_setreg_b32", build: setRegister},
	{name: "amdgcn.s.waitcnt", signature: "void(#i32)", instruction: "s_waitcnt_given"},
	{name: "amdgcn.s.getpc", signature: "i64()", instruction: "s_getpc_b64", build: programCounter},
	{name: "amdgcn.s.barrier", signature: "void()", instruction: "s_barrier", build: barrier},
	{name: "amdgcn.s.barrier.signal", signature: "void(#i32)", instruction: "s_barrier_signal", build: halfOfBarrier},
	{name: "amdgcn.s.barrier.wait", signature: "void(#i16)", instruction: "s_barrier_wait", build: halfOfBarrier},
	{name: "amdgcn.s.wait.loadcnt", signature: "void(#i16)", instruction: "s_wait_loadcnt"},
	{name: "amdgcn.s.wait.storecnt", signature: "void(#i16)", instruction: "s_wait_storecnt"},
	{name: "amdgcn.s.wait.dscnt", signature: "void(#i16)", instruction: "s_wait_dscnt"},
	{name: "amdgcn.s.wait.kmcnt", signature: "void(#i16)", instruction: "s_wait_kmcnt"},
	{name: "amdgcn.s.sleep", signature: "void(#i32)", instruction: "s_sleep"},
	{name: "amdgcn.s.setprio", signature: "void(#i16)", instruction: "s_setprio"},
	{name: "amdgcn.s.nop", signature: "void(#i16)", instruction: "s_nop"},
	{name: "amdgcn.s.getreg", signature: "i32(#i32)", instruction: "s_getreg_b32"},
	{name: "amdgcn.s.memtime", signature: "i64()", instruction: "s_memtime"},
	{name: "amdgcn.s.memrealtime", signature: "i64()", instruction: "s_memrealtime"},
	{name: "amdgcn.s.dcache.inv", signature: "void()", instruction: "s_dcache_inv"},
	{name: "amdgcn.buffer.wbinvl1", signature: "void()", instruction: "buffer_wbinvl1"},
	{name: "amdgcn.buffer.wbinvl1.vol", signature: "void()", instruction: "buffer_wbinvl1_vol"},
}
