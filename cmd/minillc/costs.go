package main

import (
	"context"
	"io"

	"minillc/internal/core/cost"
	"minillc/internal/tool/driver"
	"minillc/internal/tool/files"
)

// costFlags show the cost model and the decisions that rest on it. They are spelled as opt's are.
type costFlags struct {
	PrintCostModel        bool   `help:"Write each instruction's cost instead of assembly, by default to standard output."`
	CostKind              string `enum:"throughput,latency,code-size,size-latency,all" default:"throughput" help:"What a cost counts: ${enum}."`
	IntrinsicCostStrategy string `enum:"instruction-cost,intrinsic-cost,type-based-intrinsic-cost" default:"instruction-cost" help:"How much the model is told about a call: ${enum}."`
	PassRemarks           string `enum:",slp" default:"" placeholder:"slp" help:"Show both costs of each of the vectoriser's decisions."`
}

var (
	costKinds = map[string]cost.Kind{
		"throughput": cost.Throughput, "latency": cost.Latency, "code-size": cost.CodeSize, "size-latency": cost.SizeLatency,
	}
	costStrategies = map[string]cost.Strategy{
		"instruction-cost": cost.ByInstruction, "intrinsic-cost": cost.ByArguments, "type-based-intrinsic-cost": cost.ByTypes,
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
