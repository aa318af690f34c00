package main

import (
	"context"
	"io"

	"minillc/internal/core/cost"
	"minillc/internal/tool/driver"
	"minillc/internal/tool/files"
	"minillc/internal/tool/llcflags"
)

// costFlags show the cost model and the decisions that rest on it. They are spelled as opt's are.
type costFlags struct {
	PrintCostModel                               bool
	CostKind, IntrinsicCostStrategy, PassRemarks string
}

func (f *costFlags) define(set *llcflags.Set) {
	f.CostKind, f.IntrinsicCostStrategy = "throughput", "instruction-cost"
	set.BoolVar(&f.PrintCostModel, "print-cost-model", false,
		"Write each instruction's cost instead of assembly, by default to standard output.")
	set.Choice(&f.CostKind, "cost-kind", "`What` a cost counts: throughput, latency, code-size, size-latency or all.",
		"throughput", "latency", "code-size", "size-latency", "all")
	set.Choice(&f.IntrinsicCostStrategy, "intrinsic-cost-strategy",
		"`What` the model is told about a call: instruction-cost, intrinsic-cost or type-based-intrinsic-cost.",
		"instruction-cost", "intrinsic-cost", "type-based-intrinsic-cost")
	set.Choice(&f.PassRemarks, "pass-remarks", "With `slp`, show both costs of each of the vectoriser's decisions.",
		"", "slp")
}

var (
	costKinds = map[string]cost.Kind{
		"throughput": cost.Throughput, "latency": cost.Latency, "code-size": cost.CodeSize,
		"size-latency": cost.SizeLatency,
	}
	costStrategies = map[string]cost.Strategy{
		"instruction-cost": cost.ByInstruction, "intrinsic-cost": cost.ByArguments,
		"type-based-intrinsic-cost": cost.ByTypes,
	}
)

func (c *command) printCosts(name, text string, options driver.Options, out io.Writer) error {
	report, err := driver.Costs(context.Background(), name, text, options, costStrategies[c.IntrinsicCostStrategy])
	if err != nil {
		return err
	}
	var listing string
	if kind, isOne := costKinds[c.CostKind]; isOne {
		listing = report.Format(kind)
	} else {
		listing = report.String()
	}
	if c.Output != "" && c.Output != "-" {
		return files.Write(c.Output, []byte(listing))
	}
	_, err = io.WriteString(out, listing)
	return err
}
