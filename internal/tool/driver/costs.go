package driver

import (
	"context"

	"minillc/internal/core/cost"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/reader"
	"minillc/internal/core/pipeline"
)

// Costs prices each instruction of a file's textual IR, on the target that Compile would choose.
// An instruction that cannot be compiled is no error: its costs are cost.Invalid.
func Costs(ctx context.Context, name, text string, options Options, strategy cost.Strategy) (cost.Report, error) {
	var report cost.Report
	read := func() (*ir.Module, error) { return reader.Read(name, text) }
	price := func(ctx context.Context, chosen *backEnd, module *ir.Module, _ *Result, options *pipeline.Options) error {
		model, err := chosen.Costs(options)
		if err == nil {
			report, err = model.Report(ctx, module, strategy)
		}
		return err
	}
	if _, err := untilCancelled(ctx, func() (Result, error) { return process(ctx, read, options, price) }); err != nil {
		return cost.Report{}, err
	}
	return report, nil
}
