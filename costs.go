package minillc

import (
	"context"
	"fmt"

	"minillc/internal/core/cost"
	"minillc/internal/tool/driver"
)

// CostStrategy is how much the cost model is told about a call of an intrinsic.
type CostStrategy int

// The strategies are those of opt's -intrinsic-cost-strategy.
const (
	ByInstruction CostStrategy = iota // the call and its users
	ByArguments                       // the call
	ByTypes                           // its types and flags
)

// Cost is the price of one instruction of the IR. The unit of time is the issue of one full-rate instruction.
type Cost struct {
	// Function names the function that holds the instruction, which is spelled as in a .ll file.
	Function, Instruction string
	// Invalid says that it cannot be compiled. The figures are then 0.
	Invalid bool
	// Throughput is how long it keeps the arithmetic units busy.
	Throughput int
	// Latency is how long a thread that runs alone waits for the result.
	Latency int
	// CodeSize counts machine instructions. Opt's size-latency is the greater of this and Latency.
	CodeSize int
}

// Costs prices each instruction of a file's textual IR, in order, on the target that Compile would choose.
func Costs(ctx context.Context, name string, text []byte, options Options, strategy CostStrategy) ([]Cost, error) {
	strategies := map[CostStrategy]cost.Strategy{
		ByInstruction: cost.ByInstruction, ByArguments: cost.ByArguments, ByTypes: cost.ByTypes,
	}
	chosen, ok := strategies[strategy]
	if !ok {
		return nil, fmt.Errorf("unknown cost strategy %d", strategy)
	}
	report, err := driver.Costs(ctx, name, string(text), options.internal(), chosen)
	if err != nil {
		return nil, exported(err)
	}
	var costs []Cost
	for _, function := range report {
		for _, line := range function.Instructions {
			c := Cost{Function: function.Name, Instruction: line.Text, Invalid: line.CodeSize == cost.Invalid}
			if !c.Invalid {
				c.Throughput, c.Latency, c.CodeSize = int(line.Throughput), int(line.Latency), int(line.CodeSize)
			}
			costs = append(costs, c)
		}
	}
	return costs, nil
}
