package nvptx

import (
	"strconv"
	"strings"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
	"minillc/internal/core/target"
	"minillc/lower"
)

// intrinsicRow is a family of llvm.nvvm intrinsics that are one instruction each.
type intrinsicRow struct {
	// name may hold lists in braces; <1> in ptx is what matched the first list, and so on.
	name      string
	signature intrinsic.Signature
	// ptx is a mnemonic, to be followed by the result and the operands, or else a snippet's whole text.
	ptx   string
	op    dag.Op // opPure or opEffect
	needs feature
	bits  int64 // that hold the result, or 0 if it may use all
}

// resolvedIntrinsic is a row, as one declaration uses it.
type resolvedIntrinsic struct {
	*intrinsicRow
	snippet snippet
}

// resolveIntrinsic returns nil if no row has both the name and the type.
func resolveIntrinsic(layout *ir.Layout, fn *ir.Func) *resolvedIntrinsic {
	name, isOurs := strings.CutPrefix(fn.Intrinsic, "nvvm.")
	if !isOurs {
		return nil
	}
	for i := range intrinsicRows {
		row := &intrinsicRows[i]
		choices, matched := matchName(row.name, name, nil)
		if !matched || !row.signature.Matches(fn.Type) {
			continue
		}
		s := snippet{name: fn.Name, text: row.ptx, needs: row.needs}
		for j, choice := range choices {
			s.text = strings.ReplaceAll(s.text, "<"+strconv.Itoa(j+1)+">", choice)
		}
		lower.EachLeaf(layout, fn.Type.Elem, 0, func(leaf *ir.Type, _ uint64) { s.results = append(s.results, lower.TypeOf(layout, leaf)) })
		if !strings.HasSuffix(s.text, ";") && !strings.HasSuffix(s.text, "}") {
			s.text += " \t"
			for j := range len(s.results) + len(fn.Params) {
				s.text += separator(j) + "$" + strconv.Itoa(j)
			}
			s.text = strings.TrimSpace(s.text) + ";"
		}
		return &resolvedIntrinsic{row, s}
	}
	return nil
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
		if rest, ok := strings.CutPrefix(name, choice); ok {
			if all, ok := matchName(pattern, rest, append(choices, choice)); ok {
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
	// A routine's declarations belong to another module.
	if !strings.HasPrefix(callee.Intrinsic, "nvvm.") {
		return nil, false
	}
	resolved := f.module.symbols[callee.Index].intrinsic
	if resolved == nil {
		return nil, false
	}
	if callee.Intrinsic == "nvvm.sqrt.f" && lower.FlagsOf(site.Instr)&dag.ApproxFunc != 0 {
		return target.Leaves{f.Graph.Make(dag.FSqrt, dag.F32, dag.ApproxFunc, 0, site.Args[0][0])}, true
	}
	args := make([]dag.Value, len(site.Args))
	for i, arg := range site.Args {
		args[i] = arg[0]
	}
	results := f.build(&resolved.snippet, resolved.op, args)
	if resolved.bits != 0 {
		results[0] = f.Graph.ApplyConst(dag.AssertZExt, results[0], resolved.bits)
	}
	return results, true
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
