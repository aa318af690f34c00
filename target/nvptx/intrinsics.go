package nvptx

import (
	"cmp"
	"strconv"
	"strings"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
	"minillc/internal/core/mem"
	"minillc/internal/core/target"
	"minillc/lower"
)

// intrinsicRow is a family of llvm.nvvm intrinsics that are one instruction each.
type intrinsicRow struct {
	// name may hold lists in braces; <1> in ptx is what matched the first list, and so on.
	// A choice a/b is a in the name and b in the PTX.
	name      string
	signature intrinsic.Signature
	// ptx is a mnemonic, to be followed by the result and the operands, or else a snippet's whole text.
	// <space> in it is the state space of the first operand.
	ptx   string
	op    dag.Op // opPure or opEffect
	needs feature
	bits  int64 // that hold the result, or 0 if it may use all
}

// resolvedIntrinsic is a row, as one declaration uses it.
type resolvedIntrinsic struct {
	*intrinsicRow
	snippet snippet
	// inSpace holds, if its first operand is a flat pointer, the forms that take an address in some space.
	inSpace map[uint32]*snippet
}

// genericIntrinsics are those that mean the same as one of the target's own.
var genericIntrinsics = map[string]string{
	"readcyclecounter": "nvvm.read.ptx.sreg.clock64", "readsteadycounter": "nvvm.read.ptx.sreg.globaltimer",
}

// resolveIntrinsic returns nil if no row has both the name and the type.
func resolveIntrinsic(layout *ir.Layout, fn *ir.Func) *resolvedIntrinsic {
	name, isOurs := strings.CutPrefix(cmp.Or(genericIntrinsics[fn.Intrinsic], fn.Intrinsic), "nvvm.")
	if !isOurs {
		return nil
	}
	rows := intrinsicRows[:]
	isMatrix := strings.Contains(name, "mma.m") || strings.HasPrefix(name, "mma.") || strings.Contains(name, "matrix.")
	if isMatrix {
		rows = matrixRows(func(shape string) bool { return strings.Contains(name, shape) })
	}
	for i := range rows {
		row := &rows[i]
		choices, matched := matchName(row.name, name, nil)
		if !matched || !row.signature.Matches(fn.Type) {
			continue
		}
		s := snippet{name: fn.Name, text: row.ptx, needs: row.needs}
		for j, choice := range choices {
			s.text = strings.ReplaceAll(s.text, "<"+strconv.Itoa(j+1)+">", choice)
		}
		s.wantsRegisters = isMatrix
		lower.EachLeaf(layout, fn.Type.Elem, 0, func(leaf *ir.Type, _ uint64) {
			s.results = append(s.results, lower.TypeOf(layout, leaf))
		})
		if !strings.HasSuffix(s.text, ";") && !strings.HasSuffix(s.text, "}") {
			s.text += " \t"
			for j := range len(s.results) + len(fn.Params) {
				s.text += separator(j) + "$" + strconv.Itoa(j)
			}
			s.text = strings.TrimSpace(s.text) + ";"
		}
		resolved := &resolvedIntrinsic{intrinsicRow: row, snippet: s}
		if strings.Contains(s.text, "<space>") {
			return resolved.withSpaces(fn.Type.Fields[0].AddrSpace, strings.HasPrefix(name, "wmma."))
		}
		return resolved
	}
	return nil
}

// withSpaces fills in the state space, and returns nil if the instruction cannot reach it.
func (r *resolvedIntrinsic) withSpaces(declared uint32, reachesGlobal bool) *resolvedIntrinsic {
	forms := map[uint32]*snippet{}
	for _, space := range [...]uint32{target.FlatSpace, target.SharedSpace, target.GlobalSpace} {
		if suffix, _ := spaceSuffix(space); space != target.GlobalSpace || reachesGlobal {
			forms[space] = new(r.snippet)
			forms[space].text = strings.Replace(r.snippet.text, "<space>", suffix, 1)
		}
	}
	if forms[declared] == nil {
		return nil
	}
	r.snippet = *forms[declared]
	if declared == target.FlatSpace {
		r.inSpace = forms
	}
	return r
}

// castFrom returns the space that a flat pointer was cast from, or FlatSpace.
func castFrom(g *dag.Graph, pointer dag.Value) uint32 {
	if g.Op(pointer) != dag.AddrCast || mem.Cast(g.At(pointer).Aux).To() != target.FlatSpace {
		return target.FlatSpace
	}
	return mem.Cast(g.At(pointer).Aux).From()
}

// knownSpaceTest answers isspacep where the pointer's origin is known.
func knownSpaceTest(g *dag.Graph, tested string, pointer dag.Value) (answer dag.Value, isKnown bool) {
	for g.Op(pointer) == dag.Add && g.Has(pointer, dag.InBounds) {
		pointer = g.Arg(pointer, 0)
	}
	space := castFrom(g, pointer)
	suffix, _ := spaceSuffix(space)
	return g.Bool(suffix == "."+tested), space == target.GlobalSpace || space == target.SharedSpace ||
		space == target.PrivateSpace
}

// matchName returns the choice that name makes from each list of the pattern.
func matchName(pattern, name string, choices []string) ([]string, bool) {
	literal, pattern, hasList := strings.Cut(pattern, "{")
	name, matched := strings.CutPrefix(name, literal)
	if !matched || !hasList {
		return choices, matched && name == ""
	}
	list, pattern, _ := strings.Cut(pattern, "}")
	for choice := range strings.SplitSeq(list, ",") {
		inName, inPTX, differs := strings.Cut(choice, "/")
		if !differs {
			inPTX = inName
		}
		if rest, ok := strings.CutPrefix(name, inName); ok {
			if all, ok := matchName(pattern, rest, append(choices, inPTX)); ok {
				return all, true
			}
		}
	}
	return nil, false
}

// Intrinsic builds an llvm.nvvm intrinsic, or answers __nvvm_reflect.
func (f *function) Intrinsic(site target.CallSite) (target.Leaves, bool) {
	callee := site.Instr.CalledFunc()
	if callee.Intrinsic == "nvvm.reflect" || callee.Name == "__nvvm_reflect" || callee.Name == "__nvvm_reflect_ocl" {
		return target.Leaves{f.reflect(site.Instr)}, true
	}
	switch callee.Intrinsic {
	case "returnaddress": // PTX hides it, and null stands for one that is not known
		return target.Leaves{f.Graph.Const(dag.I64, 0)}, true
	case "minillc.pin": // each instruction has its own rounding mode, so none needs to keep its place
		return site.Args[0], true
	}
	if intrinsic.Of(callee).Kind == intrinsic.Rounded {
		return f.rounded(site), true
	}
	// A routine's declarations belong to another module, but are never among these.
	if !strings.HasPrefix(callee.Intrinsic, "nvvm.") && genericIntrinsics[callee.Intrinsic] == "" {
		return nil, false
	}
	resolved := f.module.symbols[callee.Index].intrinsic
	if resolved == nil {
		return nil, false
	}
	if err := resolved.signature.Immediates().Check(site.Instr); err != nil {
		f.Graph.Refuse("%v", err)
	}
	if strings.HasPrefix(resolved.name, "wgmma.") && f.module.name != "sm_90a" {
		f.Graph.Refuse("%s needs sm_90a", callee.Name)
	}
	if strings.HasPrefix(resolved.name, "setmaxnreg.") && !strings.ContainsAny(f.module.name, "af") {
		f.Graph.Refuse("%s needs sm_90a, or a later processor whose name ends in a or f", callee.Name)
	}
	if callee.Intrinsic == "nvvm.sqrt.f" && lower.FlagsOf(site.Instr)&dag.ApproxFunc != 0 {
		return target.Leaves{f.Graph.Make(dag.FSqrt, dag.F32, dag.ApproxFunc, 0, site.Args[0][0])}, true
	}
	args := make([]dag.Value, len(site.Args))
	for i, arg := range site.Args {
		args[i] = arg[0]
	}
	if tested, isTest := strings.CutPrefix(callee.Intrinsic, "nvvm.isspacep."); isTest {
		if answer, isKnown := knownSpaceTest(&f.Graph, tested, args[0]); isKnown {
			return target.Leaves{answer}, true
		}
	}
	form := &resolved.snippet
	if resolved.inSpace != nil {
		if space := castFrom(&f.Graph, args[0]); space != target.FlatSpace && resolved.inSpace[space] != nil {
			form, args[0] = resolved.inSpace[space], f.Graph.Arg(args[0], 0)
		}
	}
	f.sharesResults = f.sharesResults || form.wantsRegisters
	results := f.build(form, resolved.op, args)
	if resolved.bits != 0 {
		results[0] = f.Graph.ApplyConst(dag.AssertZExt, results[0], resolved.bits)
	}
	return results, true
}

// rounded builds constrained arithmetic with a rounding mode of its own, one lane at a time.
func (f *function) rounded(site target.CallSite) target.Leaves {
	g, instr := &f.Graph, site.Instr
	count := len(site.Args) - 2
	mode := map[string]string{"round.towardzero": ".rz", "round.downward": ".rm",
		"round.upward": ".rp"}[instr.Args[count].Name]
	to, from := lower.TypeOf(f.layout, instr.Type), g.Type(site.Args[0][0])
	mnemonic, isWord := intrinsic.Of(instr.CalledFunc()).Operation, from.ElemBits() == 32 || from.ElemBits() == 64
	if mode == "" || !isWord ||
		to.Elem() != dag.F32 && to.Elem() != dag.F64 && (to.Elem() != dag.F16 || !strings.HasPrefix(mnemonic, "cvt")) {
		g.Refuse("%s with the rounding mode %s is not supported", instr.CalledFunc().Name, instr.Args[count].Name)
	}
	mnemonic, kind, converts := strings.Cut(mnemonic, ".")
	text := mnemonic + mode
	if to.Elem() == dag.F32 && from.IsFloat() || from.Elem() == dag.F32 {
		text += ".ftz?"
	}
	text += "." + to.Elem().String()
	if converts {
		text += "." + kind + strconv.Itoa(from.ElemBits())
	}
	s := &snippet{text: text + " \t$0" + ", $1, $2, $3"[:4*count] + ";", results: []dag.Type{to.Elem()}}
	lanes := make([]dag.Value, to.Lanes())
	for lane := range lanes {
		var args []dag.Value
		for _, arg := range site.Args[:count] {
			args = append(args, g.Element(arg[0], lane))
		}
		lanes[lane] = f.build(s, opPure, args)[0]
	}
	return target.Leaves{g.Vector(lanes...)}
}

// reflect answers the questions that libdevice asks about the compilation. An unknown one gives 0.
func (f *function) reflect(instr *ir.Value) dag.Value {
	if len(instr.CallArgs()) != 1 || instr.Type.Kind != ir.IntType {
		f.Graph.Refuse("__nvvm_reflect takes one string and returns an integer")
	}
	question := instr.Args[0]
	for steps := 0; steps < 8 && (question.Op == ir.AddrSpaceCast || question.Op == ir.BitCast || question.Op == ir.GetElementPtr); steps++ {
		question = question.Args[0]
	}
	if question.Op != ir.GlobalAddr || question.Global.Init == nil {
		f.Graph.Refuse("the argument of __nvvm_reflect must be a constant string")
	}
	answer := int64(0)
	switch strings.TrimSuffix(question.Global.Init.Name, "\x00") {
	case "__CUDA_ARCH":
		answer = 10 * int64(f.module.sm)
	case "__CUDA_FTZ":
		answer = f.Module.Flags["nvvm-reflect-ftz"]
	case "__CUDA_PREC_SQRT":
		answer = f.Module.Flags["nvvm-reflect-prec-sqrt"]
	}
	return f.Graph.Int(lower.TypeOf(f.layout, instr.Type), answer)
}
