package amdgpu

import (
	"math/bits"
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/target"
	"minillc/lower"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
	"minillc/target/amdgpu/internal/ops"
)

// instructionIntrinsics are one instruction each, with the same operands. A * stands for the type of the first.
var instructionIntrinsics = map[string]string{
	"rcp": "v_rcp_*", "rsq": "v_rsq_*", "sqrt": "v_sqrt_*", "exp2": "v_exp_*", "log": "v_log_*", "sin": "v_sin_*", "cos": "v_cos_*",
	"fract": "v_fract_*", "fmed3": "v_med3_*", "class": "v_cmp_class_*", "div.fixup": "v_div_fixup_*", "div.fmas": "v_div_fmas_*",
	"trig.preop": "v_trig_preop_*", "fmad.ftz": "v_mad_*", "fmul.legacy": "v_mul_legacy_f32", "fma.legacy": "v_fma_legacy_f32",
	"rcp.legacy": "v_rcp_legacy_f32", "rsq.legacy": "v_rsq_legacy_f32", "rsq.clamp": "v_rsq_clamp_*", "log.clamp": "v_log_clamp_*",
	"cubeid": "v_cubeid_f32", "cubesc": "v_cubesc_f32", "cubetc": "v_cubetc_f32", "cubema": "v_cubema_f32",
	"cvt.pkrtz": "v_cvt_pkrtz_f16_f32", "cvt.pk.u8.f32": "v_cvt_pk_u8_f32",
	"ubfe": "v_bfe_u32", "sbfe": "v_bfe_i32", "sffbh": "v_ffbh_i32", "alignbyte": "v_alignbyte_b32", "perm": "v_perm_b32",
	"mul.u24": "v_mul_u32_u24", "mul.i24": "v_mul_i32_i24", "mulhi.u24": "v_mul_hi_u32_u24", "mulhi.i24": "v_mul_hi_i32_i24",
	"lerp": "v_lerp_u8", "sad.u8": "v_sad_u8", "sad.hi.u8": "v_sad_hi_u8", "sad.u16": "v_sad_u16", "msad.u8": "v_msad_u8",
	"mbcnt.lo": "v_mbcnt_lo_u32_b32", "mbcnt.hi": "v_mbcnt_hi_u32_b32", "ds.bpermute": "ds_bpermute_b32", "ds.permute": "ds_permute_b32",
	"s.barrier": "s_barrier", "s.sleep": "s_sleep", "s.setprio": "s_setprio", "s.nop": "s_nop", "s.getreg": "s_getreg_b32",
	"s.memtime": "s_memtime", "s.memrealtime": "s_memrealtime", "s.dcache.inv": "s_dcache_inv",
	"buffer.wbinvl1": "buffer_wbinvl1", "buffer.wbinvl1.vol": "buffer_wbinvl1_vol",
}

var inputIntrinsics = map[string]hsa.Input{
	"workgroup.id.x": hsa.GroupIDX, "workgroup.id.y": hsa.GroupIDY, "workgroup.id.z": hsa.GroupIDZ,
	"dispatch.ptr": hsa.DispatchPtr, "queue.ptr": hsa.QueuePtr, "dispatch.id": hsa.DispatchID,
	"kernarg.segment.ptr": hsa.KernargPtr, "implicitarg.ptr": hsa.ImplicitArgPtr, "lds.kernel.id": hsa.LDSKernelID,
}

// Intrinsic implements target.ABI.
func (f *function) Intrinsic(site target.CallSite) (target.Leaves, bool) {
	g, callee := f.g, site.Instr.CalledFunc()
	name, isOwn := strings.CutPrefix(callee.Intrinsic, "amdgcn.")
	switch {
	case callee.Intrinsic == "readcyclecounter":
		name = "s.memtime"
	case callee.Intrinsic == "returnaddress" && (g.Func.Kernel || site.Instr.Args[0].Bits != 0):
		return target.Leaves{g.Const(dag.I64, 0)}, true
	case callee.Intrinsic == "returnaddress":
		return target.Leaves{g.Node(dag.Pair, dag.I64, f.register(gcn.ReturnAddress), f.register(gcn.ReturnAddress+1))}, true
	case !isOwn:
		return nil, false
	}
	args := slices.Concat(site.Args...)
	if name == "div.scale" && len(args) == 3 {
		return f.divScale(callee, args), true
	}
	if site.Instr.Type.IsAggregate() {
		return nil, false
	}
	t := dag.Void
	if site.Instr.Type.Kind != ir.VoidType {
		t = lower.TypeOf(ir.AMDGPULayout, site.Instr.Type)
	}
	switch result := f.ownIntrinsic(callee, name, t, args); {
	case t == dag.Void:
		return nil, true
	case result == dag.None || g.Type(result) != t:
		return nil, false
	default:
		return target.Leaves{result}, true
	}
}

func (f *function) ownIntrinsic(callee *ir.Func, name string, t dag.Type, args []dag.Value) dag.Value {
	g := f.g
	if input, ok := inputIntrinsics[name]; ok {
		return f.input(input, t)
	}
	switch name {
	case "workitem.id.x", "workitem.id.y", "workitem.id.z":
		return f.itemID(int(name[len(name)-1] - 'x'))
	case "wavefrontsize":
		return g.Const(t, uint64(f.chip.WaveSize))
	case "groupstaticsize":
		if f.info.Entry != nil {
			return g.Const(t, uint64(f.info.Entry.LDSSize))
		}
	case "wave.barrier", "sched.barrier", "sched.group.barrier", "iglp.opt":
		return g.Make(dag.Fence, dag.Void, 0, uint64(dag.NewAccess(0, 1).Atomic(ir.AcqRel, dag.WaveScope)))
	}
	if len(args) > 0 {
		if result := f.operandIntrinsic(name, t, args); result != dag.None {
			return result
		}
	}
	return f.instructionNode(callee, instructionIntrinsics[name], t, args)
}

// operandIntrinsic builds the intrinsics that take an operand and are not just one instruction.
func (f *function) operandIntrinsic(name string, t dag.Type, args []dag.Value) dag.Value {
	g := f.g
	switch name {
	case "ballot":
		return g.Node(ops.Ballot, t, args[0])
	case "readfirstlane", "readlane":
		op := ops.ReadFirstLane + dag.Op(len(args)-1)
		dwords := splitDwords(g, dag.ZExt, args[0])
		for i, dword := range dwords {
			dwords[i] = g.Node(op, dag.I32, append([]dag.Value{dword}, args[1:]...)...)
		}
		return joinDwords(g, t, dwords)
	case "is.shared", "is.private":
		space := uint64(target.SharedSpace)
		if name == "is.private" {
			space = target.PrivateSpace
		}
		return g.Apply(dag.SetEQ, g.Node(dag.Hi, dag.I32, args[0]), g.Make(ops.Aperture, dag.I32, 0, space))
	case "frexp.mant":
		return g.Apply(dag.FrexpMant, args[0])
	case "frexp.exp":
		return g.Resize(dag.SExt, t, g.Apply(dag.FrexpExp, args[0]))
	case "class":
		if g.Op(args[1]) == dag.Const {
			return g.Apply(dag.FClass, args[0], g.ApplyConst(dag.And, args[1], dag.ClassAll))
		}
	case "mul.u24", "mul.i24":
		if t == dag.I64 {
			low, _ := gcn.Lookup(instructionIntrinsics[name])
			high, _ := gcn.Lookup(instructionIntrinsics["mulhi"+name[3:]])
			return g.Node(dag.Pair, t, g.Node(ops.Node(low), dag.I32, args...), g.Node(ops.Node(high), dag.I32, args...))
		}
	}
	return dag.None
}

func (f *function) instructionNode(callee *ir.Func, pattern string, t dag.Type, args []dag.Value) dag.Value {
	g := f.g
	if len(args) > 0 {
		pattern = strings.Replace(pattern, "*", g.Type(args[0]).String(), 1)
	}
	op, found := gcn.Lookup(pattern)
	if !found {
		g.Refuse("the intrinsic %s is not supported", callee.Name)
	}
	row := gcn.Describe(op)
	fits := f.chip.Has(op) && len(args) == len(row.Sources) && (t == dag.Void) == (len(row.Defs) == 0)
	for i := 0; fits && i < len(args); i++ {
		fits = g.Type(args[i]) == dag.I1 || ops.DwordsIn(g.Type(args[i])) == f.chip.Size(row.Sources[i].Type)
	}
	if !fits {
		g.Refuse("the intrinsic %s is not supported on %s", callee.Name, f.chip.Name)
	}
	return g.Node(ops.Node(op), t, args...)
}

func (f *function) divScale(callee *ir.Func, args []dag.Value) target.Leaves {
	g, numerator, denominator := f.g, args[0], args[1]
	scaled := f.instructionNode(callee, "v_div_scale_*", g.Type(numerator),
		[]dag.Value{g.Apply(dag.Select, args[2], numerator, denominator), denominator, numerator})
	return target.Leaves{scaled, g.Node(ops.Second, dag.I1, scaled)}
}

// itemIDBits is the width of each work-item id where the three share a register.
const itemIDBits = 10

// packedItemIDs returns the register that holds all three ids, or dag.None if each has its own.
func (f *function) packedItemIDs() dag.Value {
	switch {
	case f.info.Entry == nil:
		return f.register(gcn.WorkItemIDs)
	case f.chip.Is(gcn.PackedWorkItemIDs):
		return f.register(gcn.V(0))
	}
	return dag.None
}

func (f *function) itemID(dimension int) dag.Value {
	g, input := f.g, hsa.ItemIDX+hsa.Input(dimension)
	width := int64(bits.Len32(f.info.MaxItemID[dimension]))
	if width == 0 || f.info.Entry != nil && f.info.Entry.Regs[input] < 0 {
		return g.Const(dag.I32, 0)
	}
	id := f.packedItemIDs()
	if id == dag.None {
		id = f.register(f.info.Entry.Regs[input])
	} else {
		id = g.ApplyConst(dag.And, g.ApplyConst(dag.Srl, id, int64(itemIDBits*dimension)), 1<<itemIDBits-1)
	}
	return g.ApplyConst(dag.AssertZExt, id, width)
}
