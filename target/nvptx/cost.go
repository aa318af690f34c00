package nvptx

import (
	"cmp"
	"context"
	"strings"

	"minillc/dag"
	"minillc/internal/core/cost"
	"minillc/internal/core/ir"
	"minillc/internal/core/pipeline"
	"minillc/internal/core/target"
	"minillc/lower"
)

// Costs returns the cost model of the processor that the options name.
func (backEnd) Costs(options *pipeline.Options) (cost.Model, error) {
	subtarget, err := newSubtarget(options.CPU, options.Features, ir.NVPTXLayout)
	if err != nil {
		return cost.Model{}, err
	}
	return machineFor(subtarget).newCosts(), nil
}

func (machine *machine) newCosts() (model cost.Model) {
	compile := func(probe *cost.Probe) (_ []cost.Instruction, err error) {
		defer ir.CatchError(&err)
		m := newModule(probe.Module, machine, nil)
		f := m.newFunction(model)
		f.ABI = probe.ABI(&f.Graph, f, probeRegisters{f})
		if err := pipeline.Run(context.Background(), m.Module, &pipeline.Options{}, pipeline.Only(f), passes); err != nil {
			return nil, err
		}
		defer spares.GiveBack(f)
		return price(string(f.output.text)), nil
	}
	model = cost.New(&cost.Target{Description: &machine.Description, Compile: compile})
	return model
}

// probeRegisters makes and uses a probe's values with snippets that have no text.
type probeRegisters struct{ *function }

// Input implements cost.Registers.
func (r probeRegisters) Input(t dag.Type) dag.Value {
	return r.build(&snippet{results: []dag.Type{t}}, opPure, nil)[0]
}

// Return implements cost.Registers.
func (r probeRegisters) Return(outputs []dag.Value) {
	r.build(&snippet{}, opEffect, outputs)
	var nothing target.Leaves
	lower.EachLeaf(r.layout, r.Graph.Func.Type.Elem, 0, func(leaf *ir.Type, _ uint64) {
		nothing = append(nothing, r.Graph.Undef(lower.TypeOf(r.layout, leaf)))
	})
	r.function.Return(nothing)
}

// Times, in issues of a full-rate instruction. PTX is not the machine's own code, so they are round figures.
const (
	aluDelay      = 3
	nearDelay     = 24  // shared memory, constants and parameters
	farDelay      = 300 // global and local memory
	specialIssue  = 4   // the special-function unit, and conversions
	doubleIssue   = 2
	routineIssue  = 10 // ptxas makes a division or an exact square root from a reciprocal
	wideningRatio = 4  // of the 64-bit form of such a routine to the 32-bit one
)

// price lists the statements of a probe's text, apart from its return.
func price(text string) (priced []cost.Instruction) {
	numbers := map[string]int{}
	registersIn := func(operands string) (registers []int) {
		for _, word := range strings.FieldsFunc(operands,
			func(r rune) bool { return strings.ContainsRune(" \t,;|!+@{}[]()", r) }) {
			if word[0] == '%' {
				numbers[word] = cmp.Or(numbers[word], len(numbers)+1)
				registers = append(registers, numbers[word])
			}
		}
		return registers
	}
	_, body, _ := strings.Cut(text, "{\n")
	for line := range strings.Lines(body) {
		line, _, _ = strings.Cut(line, "//")
		for statement := range strings.SplitAfterSeq(line, ";") {
			guard, mnemonic, operands := splitStatement(statement)
			if mnemonic == "" || mnemonic[0] == '.' || mnemonic == "ret" || strings.Contains(operands, resultName) ||
				isCopy(mnemonic, operands) {
				continue
			}
			writes, reads := "", operands
			if end := firstOperandEnd(operands); !strings.HasPrefix(operands, "[") {
				writes, reads = operands[:end], operands[end:]
			}
			in := cost.Instruction{Size: 1, Writes: registersIn(writes), Reads: registersIn(guard + " " + reads)}
			in.Issue, in.Delay = timeOf(mnemonic, writes)
			priced = append(priced, in)
		}
	}
	return priced
}

// splitStatement gives no mnemonic for a label, a brace or a blank.
func splitStatement(statement string) (guard, mnemonic, operands string) {
	statement, ends := strings.CutSuffix(statement, ";")
	words := strings.Fields(strings.TrimLeft(statement, "{} \t"))
	if len(words) > 0 && words[0][0] == '@' {
		guard, words = words[0], words[1:]
	}
	if !ends || len(words) == 0 {
		return "", "", ""
	}
	return guard, words[0], strings.Join(words[1:], " ")
}

func firstOperandEnd(operands string) int {
	if strings.HasPrefix(operands, "{") {
		return strings.IndexByte(operands, '}') + 1
	}
	first, _, _ := strings.Cut(operands, ",")
	return len(first)
}

// isCopy reports whether a statement only gives a register or a constant another name, which ptxas undoes.
func isCopy(mnemonic, operands string) bool {
	return (strings.HasPrefix(mnemonic, "mov.b") || mnemonic == "mov.pred") && !strings.Contains(operands, "{")
}

// timeOf prices an instruction by its operation and its type. A packed pair of halves costs as
// much as one, and a 64-bit integer as much as two registers.
func timeOf(mnemonic, result string) (issue, delay cost.Cost) {
	operation, _, _ := strings.Cut(mnemonic, ".")
	has := func(modifier string) bool { return strings.Contains(mnemonic+".", "."+modifier+".") }
	isDouble, isWide := has("f64"), has("b64") || has("s64") || has("u64") || has("wide")
	issue = 1
	switch operation {
	case "st", "red", "bra", "call", "bar", "barrier", "membar", "fence":
		return issue, 0
	case "ld", "ldu", "atom":
		if has("shared") || has("const") || has("param") {
			return issue, nearDelay
		}
		return issue, farDelay
	case "mov":
		if strings.HasPrefix(result, "{") || isWide {
			return 0, 0 // an instruction names either half of a register, and either register of a pair
		}
	case "div", "rem", "rcp", "sqrt", "rsqrt", "ex2", "lg2", "sin", "cos", "tanh":
		switch {
		case has("approx"), has("full"):
			return specialIssue, aluDelay
		case isDouble, isWide:
			return routineIssue * wideningRatio, aluDelay
		}
		return routineIssue, aluDelay
	case "popc", "clz", "brev", "bfind":
		issue = specialIssue
	case "cvt":
		if isDouble || has("f32") != (has("f16") || has("f16x2") || has("bf16") || has("bf16x2")) {
			return specialIssue, aluDelay
		}
		return issue, aluDelay
	}
	if isDouble || isWide {
		issue *= doubleIssue
	}
	return issue, aluDelay
}
