// Package amdgpu compiles a module to GCN assembly.
package amdgpu

import (
	"context"
	"errors"

	"minillc/internal/ir"
	"minillc/internal/pipeline"
)

// Processors lists the values of -mcpu.
func Processors() []string { return []string{"gfx700", "gfx900", "gfx1100"} }

// Compile returns the module's assembly.
func Compile(context.Context, *ir.Module, *pipeline.Options) ([]byte, error) {
	return nil, errors.New("amdgcn is not supported")
}
