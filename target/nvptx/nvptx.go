// Package nvptx compiles a module to PTX.
package nvptx

import (
	"context"
	"errors"

	"minillc/internal/ir"
	"minillc/internal/pipeline"
)

// Compile returns the module's assembly.
func Compile(_ context.Context, _ *ir.Module, options *pipeline.Options) ([]byte, error) {
	if _, err := newSubtarget(options.CPU, options.Features); err != nil {
		return nil, err
	}
	return nil, errors.New("nvptx64 is not supported")
}
