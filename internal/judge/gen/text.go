package gen

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	// maxThreads is the largest block that a kernel may run in.
	maxThreads   = 256
	privateWords = 8
	// atomicBytes at the end of a thread's output are kept for atomics.
	atomicBytes = 8
	global      = "ptr addrspace(1)"
)

// writer prints one function.
type writer struct {
	*Program
	function *function
	index    int
	declared map[string]string
	body     ssa
	// current holds the variables, and after them a trip counter for each block.
	current []value
	// The addresses of this thread's output, private array and shared word.
	output, private, shared string
	offsets                 []int // of the variables in a thread's input and output
	start, size             int   // of the function's part of them
}

// Text prints the module.
func (p *Program) Text() string {
	var text strings.Builder
	triple := "nvptx64-nvidia-cuda"
	if p.config.AMDGPU {
		triple = "amdgcn-amd-amdhsa"
	}
	declared := map[string]string{}
	for i := range p.functions {
		if w := (writer{Program: p, function: &p.functions[i], index: i, declared: declared}); w.function.blocks != nil {
			text.WriteString(w.write())
		}
	}
	body := text.String()
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		if strings.Contains(body, "@llvm."+name+"(") {
			body += declared[name] + "\n"
		}
	}
	if strings.Contains(body, "@shared") {
		body = fmt.Sprintf("@shared = internal addrspace(3) global [%d x i32] poison, align 4\n\n", maxThreads) + body
	}
	return fmt.Sprintf("target triple = %q\n\n%s\nattributes #0 = { nounwind %s }\n", triple, body, p.config.Attributes)
}

func (w *writer) emit(t valueType, format string, args ...any) value {
	return value{t, w.body.define(fmt.Sprintf(format, args...))}
}

func (w *writer) write() string {
	w.body.startBlock("entry")
	parameters := w.prologue()
	w.body.effect("br label %%b0")
	blocks := w.function.blocks
	predecessors := w.function.predecessors()
	atEnd := map[string][]value{"entry": w.current}
	phis := make([][]value, len(blocks))
	for i, b := range blocks {
		if predecessors[i] == nil {
			continue
		}
		w.body.startBlock(fmt.Sprint("b", i))
		for _, v := range w.current {
			phis[i] = append(phis[i], value{v.typ, w.body.definePhi(v.typ.String(), predecessors[i])})
		}
		w.current = slices.Clone(phis[i])
		for _, s := range b.statements {
			w.statement(s)
		}
		w.exit(i, b.exit)
		atEnd[fmt.Sprint("b", i)] = w.current
	}
	for i := range blocks {
		for k, phi := range phis[i] {
			for _, from := range predecessors[i] {
				w.body.addIncoming(phi.name, atEnd[from][k].name)
			}
		}
	}
	result := w.function.variables[0].typ.String()
	if w.function.kernel {
		result = map[bool]string{true: "amdgpu_kernel void", false: "ptx_kernel void"}[w.config.AMDGPU]
	}
	return fmt.Sprintf("define %s @f%d(%s) #0 {\n%s}\n\n", result, w.index, strings.Join(parameters, ", "),
		w.body.text())
}

// predecessors lists the labels that lead to each block, once for each edge. A block that cannot be reached has none.
func (f *function) predecessors() [][]string {
	from := make([][]string, len(f.blocks))
	from[0] = []string{"entry"}
	for work := []int{0}; len(work) > 0; work = work[1:] {
		for _, target := range f.blocks[work[0]].exit.targets {
			if from[target] == nil {
				work = append(work, target)
			}
			from[target] = append(from[target], fmt.Sprint("b", work[0]))
		}
	}
	return from
}

// layout places the variables in a thread's part of a buffer, twice: as returned, and as stored on the way.
func (f *function) layout() (offsets []int, size int) {
	const align = 64
	for _, v := range f.variables {
		size = (size + v.typ.size() - 1) &^ (v.typ.size() - 1)
		offsets = append(offsets, size)
		size += v.typ.size()
	}
	return offsets, 2 * ((size + atomicBytes + align - 1) &^ (align - 1))
}

func (w *writer) offset(space, pointer string, bytes value) string {
	return w.body.define(fmt.Sprintf("getelementptr i8, %s %s, %s", space, pointer, bytes))
}

func (w *writer) at(pointer string, offset int) string {
	return global + " " + w.offset(global, pointer, splat(i32, int64(w.start+offset)))
}

// inRegister reports whether a variable is passed in a scalar register. Only the last function is, as nobody calls it.
func (w *writer) inRegister(v variable) bool {
	return v.uniform && w.config.AMDGPU && !w.function.kernel && w.index == len(w.functions)-1 && v.typ.bits > 1
}

// prologue gives the variables their first values and returns the parameters.
func (w *writer) prologue() []string {
	f := w.function
	parameters := []string{global + " %out", global + " %in"}
	// Each function has a part of the input and of the output to itself.
	perThread := 0
	for i, each := range w.functions {
		offsets, size := each.layout()
		if i == w.index {
			w.start, w.offsets, w.size = perThread, offsets, size
		}
		perThread += size
	}
	input := "%in"
	w.output = "%out"
	if f.kernel {
		name := map[bool]string{true: "amdgcn.workitem.id.x", false: "nvvm.read.ptx.sreg.tid.x"}[w.config.AMDGPU]
		id := w.emit(i32, "%s", w.intrinsicCall("i32", name))
		start := w.binary("mul", id, splat(i32, int64(perThread)))
		input, w.output = w.offset(global, input, start), w.offset(global, w.output, start)
		w.shared = "ptr addrspace(3) " + w.offset("ptr addrspace(3)", "@shared", w.binary("shl", id, splat(i32, 2)))
	}
	for i, v := range f.variables {
		first := value{v.typ, fmt.Sprintf("%%a%d", i)}
		switch {
		case v.argument && w.inRegister(v):
			parameters = append(parameters, fmt.Sprintf("%s inreg %s", v.typ, first.name))
		case v.argument:
			parameters = append(parameters, first.String())
		case v.uniform:
			first = w.emit(v.typ, "load %s, %s, align %d", v.typ, w.at("%in", w.offsets[i]), v.typ.size())
		default:
			first = w.emit(v.typ, "load %s, %s, align %d", v.typ, w.at(input, w.offsets[i]), v.typ.size())
		}
		w.current = append(w.current, first)
	}
	for range f.blocks {
		w.current = append(w.current, splat(i32, 0))
	}
	if f.uses(usePrivate) {
		w.private = w.body.define(fmt.Sprintf("alloca [%d x i32], align 4%s", privateWords,
			map[bool]string{true: ", addrspace(5)"}[w.config.AMDGPU]))
		for i := range int64(privateWords) {
			w.body.effect("store i32 %d, %s, align 4", i, w.privateWord(splat(i32, i)))
		}
	}
	if f.kernel && f.uses(useShared) {
		w.body.effect("store i32 0, %s, align 4", w.shared)
	}
	return parameters
}

func (f *function) uses(kind statementKind) bool {
	return slices.ContainsFunc(f.blocks, func(b block) bool {
		return slices.ContainsFunc(b.statements, func(s statement) bool { return s.kind == kind })
	})
}

func (w *writer) privateWord(index value) string {
	space := map[bool]string{true: "ptr addrspace(5)", false: "ptr"}[w.config.AMDGPU]
	return space + " " + w.body.define(fmt.Sprintf("getelementptr i32, %s %s, %s", space, w.private, index))
}

func (w *writer) store(v value, offset int) {
	w.body.effect("store %s, %s, align %d", v, w.at(w.output, offset), v.typ.size())
}

func (w *writer) statement(s statement) {
	v := w.function.variables[s.variable]
	n := w.node(s.seed, s.depth, v.uniform)
	var result value
	switch {
	case s.kind == storeOutput:
		w.store(w.current[s.variable], w.size/2+w.offsets[s.variable])
		return
	case s.kind == usePrivate:
		w.body.effect("store %s, %s, align 4", n.operand(i32), w.privateWord(n.below(i32, privateWords)))
		result = w.emit(i32, "load i32, %s, align 4", w.privateWord(n.below(i32, privateWords)))
	case s.kind == useShared && w.function.kernel:
		result = w.emit(i32, "load i32, %s, align 4", w.shared)
		w.body.effect("store %s, %s, align 4", n.operand(i32), w.shared)
	case s.kind == useAtomic:
		op := pick(n.Rand, "xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin")
		t := valueType{bits: pick(n.Rand, 8, 16, 32, 32, 64)}
		result = w.emit(t, "atomicrmw %s %s, %s monotonic", op, w.at(w.output, w.size-atomicBytes), n.operand(t))
		w.body.keep(result.name)
	case s.kind == callFunction && w.functions[s.seed%uint64(w.index)].blocks != nil:
		result = n.call(int(s.seed % uint64(w.index)))
	default:
		w.current[s.variable] = n.expression(v.typ)
		return
	}
	if result.typ.count != v.typ.count && result.typ.count > 0 {
		result = w.extract(result, splat(i32, 0))
	}
	if result.typ.count != v.typ.count {
		result = w.insert(w.current[s.variable], n.conversion(result, v.typ.times(0)), splat(i32, 0))
	}
	w.current[s.variable] = n.conversion(result, v.typ)
}

func (n node) call(index int) value {
	callee := &n.functions[index]
	args := []string{global + " " + n.output, global + " %in"}
	for _, v := range callee.variables {
		if v.argument {
			args = append(args, n.operand(v.typ).String())
		}
	}
	t := callee.variables[0].typ
	result := n.emit(t, "call %s @f%d(%s)", t, index, strings.Join(args, ", "))
	n.body.keep(result.name)
	return result
}

func (w *writer) exit(index int, e exit) {
	n := w.node(e.seed, e.depth+1, e.uniform)
	branch := func(condition value) {
		w.body.effect("br %s, label %%b%d, label %%b%d", condition, e.targets[0], e.targets[1])
	}
	switch e.kind {
	case returns:
		w.epilogue()
	case jumps:
		w.body.effect("br label %%b%d", e.targets[0])
	case branches:
		branch(n.operand(i1))
	case switches:
		t := pick(n.Rand, i32, i32, i64, valueType{bits: 8})
		var cases strings.Builder
		for i, label := range n.Perm(8)[:len(e.targets)-1] {
			fmt.Fprintf(&cases, " %s, label %%b%d", splat(t, int64(label)), e.targets[i+1])
		}
		w.body.effect("switch %s, label %%b%d [%s ]", w.binary("and", n.operand(t), splat(t, 7)), e.targets[0], &cases)
	case counts:
		counter := &w.current[len(w.function.variables)+index]
		next := w.binary("add", *counter, splat(i32, 1))
		again := w.compare("icmp ule", next, n.below(i32, 4))
		*counter = next
		if n.IntN(2) == 0 {
			*counter = w.selection(again, next, splat(i32, 0))
		}
		branch(again)
	}
}

func (w *writer) epilogue() {
	for i, v := range w.function.variables {
		if v.observed {
			w.store(w.current[i], w.offsets[i])
		}
	}
	if w.function.kernel {
		w.body.effect("ret void")
	} else {
		w.body.effect("ret %s", w.current[0])
	}
}
