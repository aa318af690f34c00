package amdgpu

import (
	"slices"
	"strconv"
	"strings"

	"minillc/dag"
	"minillc/internal/core/mir"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/emit"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// InlineAsm implements target.ABI.
func (f *function) InlineAsm(site target.CallSite) (results target.Leaves) {
	g, source := f.g, site.Instr.Callee().More.Asm
	var types []dag.Type
	eachLeaf(site.Instr.Type, func(t dag.Type, _ uint64) { types = append(types, t) })
	a, args := &emit.Assembly{Text: source.Text}, slices.Concat(site.Args...)
	var dwords []dag.Value
	for constraint := range strings.FieldsFuncSeq(source.Constraints, func(r rune) bool { return r == ',' }) {
		code := strings.TrimLeft(constraint, "~=&")
		switch {
		case constraint[0] == '~':
			if reg, size, isRegister := f.parseRegister(code); isRegister {
				a.Clobbers = append(a.Clobbers, operandIn(reg, size))
			} else if code != "{memory}" && code != "{scc}" && code != "{cc}" {
				g.Refuse("the clobber %s is not supported", code)
			}
		case constraint[0] == '=' && len(a.Outputs) < len(types):
			output := f.parseConstraint(a, code, types[len(a.Outputs)], dag.None)
			output.Early = strings.Contains(constraint, "&")
			a.Outputs = append(a.Outputs, output)
		case constraint[0] != '=' && len(a.Inputs) < len(args):
			arg := args[len(a.Inputs)]
			input := f.parseConstraint(a, code, g.Type(arg), arg)
			a.Inputs = append(a.Inputs, input)
			if !input.IsImmediate {
				dwords = append(dwords, splitDwords(g, dag.AnyExt, arg)...)
			}
		default:
			g.Refuse("the constraint %s is not supported", constraint)
		}
	}
	if len(a.Outputs) != len(types) || len(a.Inputs) != len(args) {
		g.Refuse("the constraints of this inline assembly do not match its operands")
	}
	node, count := g.Make(dag.InlineAsm, dag.Void, 0, f.addTransfer(emit.Transfer{Asm: a}), dwords...), uint64(0)
	for _, t := range types {
		parts := make([]dag.Value, ops.DwordsIn(t))
		for i := range parts {
			parts[i], count = g.Make(dag.Result, dag.I32, 0, count, node), count+1
		}
		results = append(results, joinDwords(g, t, parts))
	}
	return results
}

// parseConstraint reads the constraint of an input, or of an output if value is dag.None.
func (f *function) parseConstraint(a *emit.Assembly, code string, t dag.Type, value dag.Value) emit.AssemblyOperand {
	const maxDwords = 32
	o := emit.AssemblyOperand{Reg: mir.NoReg, Size: ops.DwordsIn(t), TiedTo: -1}
	k, isConstant := f.g.Constant(value)
	tiedTo, err := strconv.Atoi(code)
	reg, size, isRegister := f.parseRegister(code)
	switch {
	case t == dag.I1 || o.Size > maxDwords:
		f.g.Refuse("an operand of type %s for inline assembly is not supported", t)
	case isRegister && size == o.Size:
		o = operandIn(reg, size)
	case err == nil && value != dag.None && uint(tiedTo) < uint(len(a.Outputs)) && a.Outputs[tiedTo].Size == o.Size:
		o.Bank, o.InAGPRs, o.TiedTo = a.Outputs[tiedTo].Bank, a.Outputs[tiedTo].InAGPRs, tiedTo
	case isConstant && code[0] != '{' && strings.ContainsAny(code, "inIJABC"):
		o.IsImmediate, o.Bits = true, dag.SignExtend(k, t.Bits())
	case code == "v":
		o.Bank = mir.Vector
	case code == "a" && f.chip.Is(gcn.Accumulators):
		o.InAGPRs = true
	case code == "s" || code == "r":
		o.Bank = mir.Scalar
	default:
		f.g.Refuse("the constraint %s on %s is not supported", code, t)
	}
	return o
}

func operandIn(reg mir.Reg, size int) emit.AssemblyOperand {
	return emit.AssemblyOperand{
		Bank: reg.Bank(), Reg: reg, Size: size, InAGPRs: reg >= gcn.FirstAccumulator, TiedTo: -1,
	}
}

// placeAGPRs gives registers to the operands that may be in any AGPRs, and returns how many the function takes in all.
// They lie above all that some assembly names, since that may keep values there from one piece to the next.
func (f *function) placeAGPRs() (count int) {
	each := func(visit func(a *emit.Assembly, o *emit.AssemblyOperand)) {
		for _, t := range f.transfers {
			if t.Asm == nil {
				continue
			}
			for _, operands := range [...][]emit.AssemblyOperand{t.Asm.Outputs, t.Asm.Inputs, t.Asm.Clobbers} {
				for i := range operands {
					if operands[i].InAGPRs {
						visit(t.Asm, &operands[i])
					}
				}
			}
		}
	}
	each(func(_ *emit.Assembly, o *emit.AssemblyOperand) {
		count = max(count, int(o.Reg-gcn.FirstAccumulator)+o.Size)
	})
	named, next := count, 0
	var current *emit.Assembly
	each(func(a *emit.Assembly, o *emit.AssemblyOperand) {
		if a != current {
			current, next = a, named
		}
		if o.TiedTo >= 0 {
			o.Reg = a.Outputs[o.TiedTo].Reg
		} else if o.Reg == mir.NoReg {
			next += next % 2
			o.Reg, next = gcn.A(next), next+o.Size
		}
		count = max(count, next)
	})
	if count > f.info.MaxAGPRs {
		f.g.Pos = f.g.Func.Pos
		f.g.Refuse("inline assembly with %d AGPRs is not supported in this function, which has %d", count,
			f.info.MaxAGPRs)
	}
	return count
}

// parseRegister reads {v3}, {a0}, {s[4:5]} or {vcc}.
func (f *function) parseRegister(code string) (first mir.Reg, size int, ok bool) {
	name, inBraces := strings.CutPrefix(strings.TrimSuffix(code, "}"), "{")
	switch {
	case !inBraces || name == "":
		return mir.NoReg, 0, false
	case name == "vcc":
		return gcn.VCC, 2, true
	case name == "vcc_lo":
		return gcn.VCC, 1, true
	}
	from, to, isRange := strings.Cut(strings.Trim(name[1:], "[]"), ":")
	if !isRange {
		to = from
	}
	low, lowErr := strconv.Atoi(from)
	high, highErr := strconv.Atoi(to)
	ok = lowErr == nil && highErr == nil && 0 <= low && low <= high && high-low < 32
	isAligned := low%2 == 0 || low == high || !f.chip.Is(gcn.Accumulators)
	if name[0] == 'v' {
		return gcn.V(low), high - low + 1, ok && high < f.chip.VGPRs && isAligned
	}
	if name[0] == 'a' {
		return gcn.A(low), high - low + 1, ok && high < f.chip.VGPRs && isAligned && f.chip.Is(gcn.Accumulators)
	}
	return gcn.S(low), high - low + 1, ok && name[0] == 's' && high < f.chip.SGPRs
}
