// Package regalloc gives the values of a mir.Func their registers, one bank at a time.
package regalloc

import "minillc/internal/mir"

// Allocator holds storage that is reused between functions. The zero value is ready for use.
type Allocator struct{}

// Allocate replaces the Virtual operands of one bank by Physical ones, removes that bank's phis
// and inserts Move, Swap, Spill and Reload. A scalar Move may cover an aligned pair; if its
// source is then an Immediate, that is 0 or -1. Call it for mir.Scalar and then for mir.Vector.
func (a *Allocator) Allocate(f *mir.Func, bank mir.Bank, c Config) (Result, error) {
	return Result{}, ErrTooFewRegisters
}
