package hsa

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
)

// hiddenArg is an argument that the runtime adds, unless the kernel has the attribute "amdgpu-no-" + unless.
type hiddenArg struct {
	offset, size uint64
	kind, unless string
}

var hiddenArgsV4 = []hiddenArg{
	{0, 8, "global_offset_x", ""}, {8, 8, "global_offset_y", ""}, {16, 8, "global_offset_z", ""},
	{24, 8, "hostcall_buffer", "hostcall-ptr"},
	{32, 8, "default_queue", "default-queue"},
	{40, 8, "completion_action", "completion-action"},
	{48, 8, "multigrid_sync_arg", "multigrid-sync-arg"},
}

var hiddenArgsV5 = []hiddenArg{
	{0, 4, "block_count_x", ""}, {4, 4, "block_count_y", ""}, {8, 4, "block_count_z", ""},
	{12, 2, "group_size_x", ""}, {14, 2, "group_size_y", ""}, {16, 2, "group_size_z", ""},
	{18, 2, "remainder_x", ""}, {20, 2, "remainder_y", ""}, {22, 2, "remainder_z", ""},
	{40, 8, "global_offset_x", ""}, {48, 8, "global_offset_y", ""}, {56, 8, "global_offset_z", ""},
	{64, 2, "grid_dims", ""},
	{72, 8, printfBuffer, ""},
	{80, 8, "hostcall_buffer", "hostcall-ptr"},
	{88, 8, "multigrid_sync_arg", "multigrid-sync-arg"},
	{96, 8, "heap_v1", "heap-ptr"},
	{104, 8, "default_queue", "default-queue"},
	{112, 8, "completion_action", "completion-action"},
}

const (
	hiddenDynamicLDSSize = 120
	printfBuffer         = "printf_buffer"
)

// hiddenArgs returns the hidden arguments that the runtime has to fill in for a kernel.
func (p *Program) hiddenArgs(f *Function) (args []hiddenArg) {
	prints := len(p.module.PrintfFormats) > 0
	isUnused := func(arg hiddenArg) bool {
		return arg.unless != "" && f.Attrs.Has("amdgpu-no-"+arg.unless) || arg.kind == printfBuffer && !prints
	}
	if p.Version == 4 {
		// This version places each after the last, so the unused ones keep their room.
		for _, arg := range hiddenArgsV4[:min(f.Entry.hiddenSize/8, uint64(len(hiddenArgsV4)))] {
			if arg.kind == "hostcall_buffer" && prints {
				arg.kind = printfBuffer // the two share a place
			} else if isUnused(arg) {
				arg.kind = "none"
			}
			args = append(args, arg)
		}
		return args
	}
	if f.Entry.hiddenSize == 0 {
		return nil
	}
	args = slices.DeleteFunc(slices.Clone(hiddenArgsV5), isUnused)
	if f.Entry.dynamicLDS {
		args = append(args, hiddenArg{hiddenDynamicLDSSize, 4, "dynamic_lds_size", ""})
	}
	hasApertures := p.chip.Is(gcn.ApertureRegs)
	if !hasApertures {
		args = append(args, hiddenArg{hiddenPrivateBase, 4, "private_base", ""},
			hiddenArg{hiddenSharedBase, 4, "shared_base", ""})
	}
	if queue := (hiddenArg{hiddenQueuePtr, 8, "queue_ptr", "queue-ptr"}); !isUnused(queue) || f.traps && !hasApertures {
		args = append(args, queue)
	}
	// An attribute may have made the segment too short for the later ones.
	return slices.DeleteFunc(args, func(arg hiddenArg) bool { return arg.offset+arg.size > f.Entry.hiddenSize })
}

// metadata returns the note that tells the runtime how to launch each kernel.
func (w *objectBuilder) metadata() (note obj.Map) {
	var kernels, formats obj.List
	for _, e := range w.kernels {
		kernels = append(kernels, w.kernelMetadata(e))
	}
	note.Put("amdhsa.kernels", kernels)
	for _, format := range w.module.PrintfFormats {
		formats = append(formats, obj.Text(format))
	}
	if formats != nil {
		note.Put("amdhsa.printf", formats)
	}
	note.Put("amdhsa.target", w.target.id())
	note.Put("amdhsa.version", obj.List{1, min(w.Version-3, 2)})
	return note
}

func (w *objectBuilder) kernelMetadata(e entryPoint) (m obj.Map) {
	k := e.Entry
	var args obj.List
	for i := range k.Args {
		args = append(args, argMetadata(e.Func, i, k.Args[i]))
	}
	for _, arg := range w.hiddenArgs(e.Function) {
		m := make(obj.Map, 0, 3)
		m.Put(".offset", k.HiddenOffset+arg.offset)
		m.Put(".size", arg.size)
		m.Put(".value_kind", "hidden_"+arg.kind)
		args = append(args, m)
	}
	if w.chip.Is(gcn.Accumulators) {
		m.Put(".agpr_count", e.agprs)
	}
	m.Put(".args", args)
	m.Put(".group_segment_fixed_size", k.LDSSize)
	m.Put(".kernarg_segment_align", k.SegmentAlign)
	m.Put(".kernarg_segment_size", k.SegmentSize)
	// The runtime launches such a kernel when it loads the code object, or unloads it.
	if e.Attrs.Has("device-init") {
		m.Put(".kind", "init")
	} else if e.Attrs.Has("device-fini") {
		m.Put(".kind", "fini")
	}
	if version := w.module.OpenCLVersion; len(version) >= 2 {
		m.Put(".language", "OpenCL C")
		m.Put(".language_version", obj.List{version[0], version[1]})
	}
	m.Put(".max_flat_workgroup_size", e.MaxGroupSize)
	if counts, n := numbers(e.Attrs["amdgpu-max-num-workgroups"]); n == 3 {
		for i, count := range counts {
			if count != 0 && uint32(count) != math.MaxUint32 {
				m.Put(".max_num_workgroups_"+"xyz"[i:i+1], count)
			}
		}
	}
	name := SymbolName(e.symbol)
	if strings.HasPrefix(name, "__unnamed_") { // only its symbol has been given a name
		name = ""
	}
	m.Put(".name", obj.Text(name))
	m.Put(".private_segment_fixed_size", e.stackBytes)
	if size := e.RequiredGroupSize; size != [3]uint32{} {
		m.Put(".reqd_workgroup_size", obj.List{size[0], size[1], size[2]})
	}
	m.Put(".sgpr_count", w.totalSGPRs(e.Function, e.resources))
	m.Put(".sgpr_spill_count", w.code[e.Number].SGPRSpills)
	m.Put(".symbol", obj.Text(SymbolName(e.symbol)+".kd"))
	if w.Version > 4 {
		if e.Attrs["uniform-work-group-size"] == "true" {
			m.Put(".uniform_work_group_size", 1)
		}
		m.Put(".uses_dynamic_stack", e.hasDynamicStack())
	}
	if hint := e.OpenCL.VectorHint; hint != nil {
		m.Put(".vec_type_hint", openCLTypeName(hint, e.OpenCL.HintIsSigned))
	}
	m.Put(".vgpr_count", e.vectorRegisters())
	m.Put(".vgpr_spill_count", w.code[e.Number].VGPRSpills)
	m.Put(".wavefront_size", w.chip.WaveSize)
	if w.Version > 4 && w.chip.Is(gcn.WorkGroupProcessor) {
		m.Put(".workgroup_processor_mode", bit(!e.CUMode))
	}
	if size := e.OpenCL.GroupSizeHint; size != [3]uint32{} {
		m.Put(".workgroup_size_hint", obj.List{size[0], size[1], size[2]})
	}
	return m
}

var spaceNames = [...]string{
	target.FlatSpace: "generic", target.GlobalSpace: "global", regionSpace: "region",
	target.SharedSpace: "local", target.ConstantSpace: "constant", target.PrivateSpace: "private",
}

func argMetadata(fn *ir.Func, index int, arg Arg) (m obj.Map) {
	t, kind := fn.Params[index].Type, "by_value"
	attrs, source := fn.ParamAttrs[index], describeArg(fn, index)
	putText(&m, ".access", source.access)
	if attrs.Flags&ir.ByRef != 0 {
		t = attrs.Type
	}
	if t.Kind == ir.PointerType {
		kind = "global_buffer"
		// What the kernel does through one pointer holds for the buffer only if no other reaches it.
		switch {
		case attrs.Flags&ir.NoAlias == 0:
		case attrs.Flags&(ir.ReadOnly|ir.ReadNone) != 0:
			m.Put(".actual_access", "read_only")
		case attrs.Flags&ir.WriteOnly != 0:
			m.Put(".actual_access", "write_only")
		}
		if int(t.AddrSpace) < len(spaceNames) && source.kind == "" {
			m.Put(".address_space", spaceNames[t.AddrSpace])
		}
	}
	for _, qualifier := range [...]string{"const", "pipe", "restrict", "volatile"} {
		if slices.Contains(source.qualifiers, qualifier) {
			m.Put(".is_"+qualifier, true)
		}
	}
	putText(&m, ".name", source.name)
	m.Put(".offset", arg.Offset)
	if t.Kind == ir.PointerType && t.AddrSpace == target.SharedSpace {
		kind = "dynamic_shared_pointer"
		m.Put(".pointee_align", max(attrs.Align, 1))
	}
	m.Put(".size", arg.Size)
	putText(&m, ".type_name", source.typeName)
	m.Put(".value_kind", cmp.Or(source.kind, kind))
	return m
}
