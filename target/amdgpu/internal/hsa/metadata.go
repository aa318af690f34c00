package hsa

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"minillc/asm"
	"minillc/internal/core/ir"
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
		args = append(args, hiddenArg{hiddenPrivateBase, 4, "private_base", ""}, hiddenArg{hiddenSharedBase, 4, "shared_base", ""})
	}
	if queue := (hiddenArg{hiddenQueuePtr, 8, "queue_ptr", "queue-ptr"}); !isUnused(queue) || f.traps && !hasApertures {
		args = append(args, queue)
	}
	// An attribute may have made the segment too short for the later ones.
	return slices.DeleteFunc(args, func(arg hiddenArg) bool { return arg.offset+arg.size > f.Entry.hiddenSize })
}

// yamlMap writes the entries of a mapping that is an item of a list.
type yamlMap struct {
	*printer
	indent  string
	started bool
}

func (m *yamlMap) key(key string) {
	marker := "  ."
	if !m.started {
		marker, m.started = "- .", true
	}
	m.text = append(append(append(append(m.text, m.indent...), marker...), key...), ':')
}

func (m *yamlMap) put(key string, value any) {
	const keyWidth = "                "
	m.key(key)
	m.text = fmt.Appendln(append(m.text, keyWidth[min(len(key)+1, len(keyWidth)-1):]...), value)
}

func (m *yamlMap) putList(key string, values ...any) {
	m.key(key)
	m.line("")
	for _, value := range values {
		m.line("%s    - %v", m.indent, value)
	}
}

// yamlString spells a name so that it is read as that string. The assembler guesses a type even for quoted
// text unless it has a tag, and it looks for comments and directives before it reads the YAML.
func yamlString(name string) string {
	switch strings.ToLower(strings.TrimPrefix(name, ".")) {
	case "y", "n", "yes", "no", "true", "false", "on", "off", "null", "nan", "inf", "infinity":
	default:
		if asm.IsIdentifier(name) {
			return name
		}
	}
	text := []byte(`!str "`)
	for _, r := range name {
		if asm.IsIdentifier("_" + string(r)) {
			text = append(text, byte(r))
		} else {
			text = fmt.Appendf(text, `\U%08x`, r)
		}
	}
	return string(append(text, '"'))
}

// metadata writes the note that tells the runtime how to launch each kernel.
func (w *printer) metadata() {
	w.line("\t.amdgpu_metadata\n---")
	if len(w.kernels) == 0 {
		w.line("amdhsa.kernels:  []")
	} else {
		w.line("amdhsa.kernels:")
	}
	for _, e := range w.kernels {
		w.kernelMetadata(e)
	}
	if formats := w.module.PrintfFormats; len(formats) > 0 {
		w.line("amdhsa.printf:")
		for _, format := range formats {
			w.line("  - %s", yamlString(format))
		}
	}
	w.line("amdhsa.target:   %s\namdhsa.version:\n  - 1\n  - %d\n...\n\n\t.end_amdgpu_metadata", w.target.id(), min(w.Version-3, 2))
}

func (w *printer) kernelMetadata(e entryPoint) {
	k, m := e.Entry, &yamlMap{printer: w, indent: "  "}
	hidden := w.hiddenArgs(e.Function)
	if len(k.Args)+len(hidden) == 0 {
		m.put("args", "[]")
	} else {
		m.putList("args")
	}
	const argIndent = "      "
	for i := range k.Args {
		putArg(&yamlMap{printer: w, indent: argIndent}, e.Func, i, k.Args[i])
	}
	for _, arg := range hidden {
		m := yamlMap{printer: w, indent: argIndent}
		m.put("offset", k.HiddenOffset+arg.offset)
		m.put("size", arg.size)
		m.put("value_kind", "hidden_"+arg.kind)
	}
	m.put("group_segment_fixed_size", k.LDSSize)
	m.put("kernarg_segment_align", k.SegmentAlign)
	m.put("kernarg_segment_size", k.SegmentSize)
	// The runtime launches such a kernel when it loads the code object, or unloads it.
	if e.Attrs.Has("device-init") {
		m.put("kind", "init")
	} else if e.Attrs.Has("device-fini") {
		m.put("kind", "fini")
	}
	if version := w.module.OpenCLVersion; len(version) >= 2 {
		m.put("language", "OpenCL C")
		m.putList("language_version", version[0], version[1])
	}
	m.put("max_flat_workgroup_size", e.MaxGroupSize)
	if counts, n := numbers(e.Attrs["amdgpu-max-num-workgroups"]); n == 3 {
		for i, count := range counts {
			if count != 0 && uint32(count) != math.MaxUint32 {
				m.put("max_num_workgroups_"+"xyz"[i:i+1], count)
			}
		}
	}
	name := symbolName(e.symbol)
	if strings.HasPrefix(name, "__unnamed_") { // only its symbol has been given a name
		name = ""
	}
	m.put("name", yamlString(name))
	m.put("private_segment_fixed_size", e.stackBytes)
	if size := e.RequiredGroupSize; size != [3]uint32{} {
		m.putList("reqd_workgroup_size", size[0], size[1], size[2])
	}
	m.put("sgpr_count", w.totalSGPRs(e.Function, e.resources))
	m.put("sgpr_spill_count", w.code[e.Number].SGPRSpills)
	m.put("symbol", yamlString(symbolName(e.symbol)+".kd"))
	if w.Version > 4 {
		if e.Attrs["uniform-work-group-size"] == "true" {
			m.put("uniform_work_group_size", 1)
		}
		m.put("uses_dynamic_stack", e.hasDynamicStack())
	}
	if hint := e.OpenCL.VectorHint; hint != nil {
		m.put("vec_type_hint", openCLTypeName(hint, e.OpenCL.HintIsSigned))
	}
	m.put("vgpr_count", e.vgprs)
	m.put("vgpr_spill_count", w.code[e.Number].VGPRSpills)
	m.put("wavefront_size", w.chip.WaveSize)
	if w.Version > 4 && w.chip.Is(gcn.WorkGroupProcessor) {
		mode := 1
		if e.CUMode {
			mode = 0
		}
		m.put("workgroup_processor_mode", mode)
	}
	if size := e.OpenCL.GroupSizeHint; size != [3]uint32{} {
		m.putList("workgroup_size_hint", size[0], size[1], size[2])
	}
}

var spaceNames = [...]string{
	target.FlatSpace: "generic", target.GlobalSpace: "global", regionSpace: "region",
	target.SharedSpace: "local", target.ConstantSpace: "constant", target.PrivateSpace: "private",
}

func putArg(m *yamlMap, fn *ir.Func, index int, arg Arg) {
	t, kind := fn.Params[index].Type, "by_value"
	attrs, source := fn.ParamAttrs[index], describeArg(fn, index)
	m.putText("access", source.access)
	if attrs.Flags&ir.ByRef != 0 {
		t = attrs.Type
	}
	if t.Kind == ir.PointerType {
		kind = "global_buffer"
		// What the kernel does through one pointer holds for the buffer only if no other reaches it.
		switch {
		case attrs.Flags&ir.NoAlias == 0:
		case attrs.Flags&(ir.ReadOnly|ir.ReadNone) != 0:
			m.put("actual_access", "read_only")
		case attrs.Flags&ir.WriteOnly != 0:
			m.put("actual_access", "write_only")
		}
		if int(t.AddrSpace) < len(spaceNames) && source.kind == "" {
			m.put("address_space", spaceNames[t.AddrSpace])
		}
	}
	for _, qualifier := range [...]string{"const", "pipe", "restrict", "volatile"} {
		if slices.Contains(source.qualifiers, qualifier) {
			m.put("is_"+qualifier, true)
		}
	}
	m.putText("name", source.name)
	m.put("offset", arg.Offset)
	if t.Kind == ir.PointerType && t.AddrSpace == target.SharedSpace {
		kind = "dynamic_shared_pointer"
		m.put("pointee_align", max(attrs.Align, 1))
	}
	m.put("size", arg.Size)
	m.putText("type_name", source.typeName)
	m.put("value_kind", cmp.Or(source.kind, kind))
}
