package cost

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/printer"
)

// Strategy is how much a report tells the model about a call of an intrinsic.
type Strategy uint8

const (
	ByInstruction Strategy = iota // the call and its users
	ByArguments                   // the call
	ByTypes                       // its types and flags
)

// Report is the costs of the functions that a module defines.
type Report []Function

// Function is the costs of one function's instructions, in order.
type Function struct {
	Name         string
	Instructions []Line
}

// Line is an instruction, spelled as in a .ll file, and its costs.
type Line struct {
	Text string
	Estimate
}

// Report prices every instruction of a module. It fails only if the context ends.
func (m Model) Report(ctx context.Context, module *ir.Module, strategy Strategy) (report Report, err error) {
	for _, global := range module.Globals {
		if global.Kind != ir.FunctionKind || len(global.Func.Blocks) == 0 {
			continue
		}
		function := Function{Name: global.Name}
		pricer := pricer{m.In(global.Func), strategy, usersIn(global.Func)}
		for _, block := range global.Func.Blocks {
			for _, instr := range block.Instrs {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				function.Instructions = append(function.Instructions,
					Line{printer.Instruction(instr), pricer.price(block, instr)})
			}
		}
		report = append(report, function)
	}
	return report, nil
}

// Format spells one kind of cost as opt's print<cost-model> does.
func (r Report) Format(kind Kind) string {
	return r.format(func(e Estimate) string {
		if e == invalid {
			return "Invalid cost for instruction"
		}
		return fmt.Sprintf("Found an estimated cost of %s for instruction", e.Of(kind))
	})
}

// String spells all kinds of cost, as opt does for -cost-kind=all.
func (r Report) String() string {
	return r.format(func(e Estimate) string {
		if e == flat(e.CodeSize) {
			return fmt.Sprintf("Found costs of %s for", e.CodeSize)
		}
		return fmt.Sprintf("Found costs of RThru:%s CodeSize:%s Lat:%s SizeLat:%s for", e.Throughput, e.CodeSize,
			e.Latency, e.Of(SizeLatency))
	})
}

func (r Report) format(finding func(Estimate) string) string {
	var text strings.Builder
	for _, function := range r {
		fmt.Fprintf(&text, "Printing analysis 'Cost Model Analysis' for function '%s':\n", function.Name)
		for _, line := range function.Instructions {
			fmt.Fprintf(&text, "Cost Model: %s:   %s\n", finding(line.Estimate), line.Text)
		}
	}
	return text.String()
}

// pricer prices the instructions of one function.
type pricer struct {
	Model
	strategy Strategy
	users    [][]*ir.Value // by ID
}

func usersIn(fn *ir.Func) [][]*ir.Value {
	users := make([][]*ir.Value, fn.NumValues)
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			for _, arg := range instr.Args {
				if !arg.IsConstant() {
					users[arg.ID] = append(users[arg.ID], instr)
				}
			}
		}
	}
	return users
}

func (p *pricer) price(block *ir.Block, instr *ir.Value) Estimate {
	isIntrinsic := intrinsicOf(instr) != ""
	switch {
	case instr.Op == ir.Phi, instr.Op == ir.Unreachable, instr.Op == ir.Br && instr.Blocks[0].Index == block.Index+1:
		return Estimate{}
	case instr.Op == ir.Br, instr.Op == ir.Ret:
		return flat(1)
	case isAssembly(instr):
		return flat(countStatements(instr.Callee().More.Asm.Text))
	case isIntrinsic && p.strategy == ByTypes:
		return p.intrinsic(OfTypes(intrinsicOf(instr), instr.Type, instr.Elem.Fields, instr.Flags))
	case (!isIntrinsic || p.strategy == ByInstruction) && p.isAbsorbed(instr):
		return Estimate{}
	case isIntrinsic:
		return p.intrinsic(OfCall(instr))
	}
	return p.instructions(instr)
}

func intrinsicOf(instr *ir.Value) string {
	if instr.Op != ir.Call || instr.CalledFunc() == nil {
		return ""
	}
	return instr.CalledFunc().Intrinsic
}

func isAssembly(instr *ir.Value) bool {
	return instr.Op == ir.Call && instr.Callee().Op == ir.InlineAsm
}

// countStatements takes each line of inline assembly for an instruction, unless it is blank or a comment.
func countStatements(text string) (count Cost) {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != ';' && !strings.HasPrefix(line, "//") {
			count++
		}
	}
	return count
}

// isAbsorbed reports whether instr is a source modifier, an address offset or half of a multiply-add
// in each of its users: whether they cost no more with it than without.
func (p *pricer) isAbsorbed(instr *ir.Value) bool {
	users := p.users[instr.ID]
	mayFold := instr.Op == ir.FNeg || intrinsicOf(instr) == "fabs" || instr.Op == ir.GetElementPtr ||
		instr.Op == ir.FMul && len(users) == 1
	return mayFold && len(users) > 0 && !slices.ContainsFunc(users, func(user *ir.Value) bool {
		if user.Op == ir.Phi || user.Op >= ir.Ret || isAssembly(user) {
			return true
		}
		both := p.instructions(instr, user)
		return both == invalid || both.CodeSize > p.instructions(user).CodeSize
	})
}
