// Package regalloc gives the values of a mir.Func their registers, one bank at a time.
//
// SSA form comes in. What goes out has Physical operands and no phis in that bank, and Move,
// Swap, Spill and Reload where they are needed. No block is added and no edge is split.
//
// Every constraint is met by a stub: a short stay in a register, just around the instruction
// or the edge that asks for it, filled or emptied by a copy. A value has one home for its
// whole life, a register or a slot. The steps are:
//
//	scan      list each reference to a value, in program order
//	build     make nodes (homes, stubs, caches of spilled values), their spans, and the copies
//	batch     move spills and reloads a little, so that several share one wait
//	coalesce  merge the ends of a copy where their spans allow, which makes the copy vanish
//	assign    place the groups first-fit by their start; if one does not fit, weigh the values,
//	          evict the cheapest, and go back to build
//	rewrite   put in the registers, and turn the remaining copies into instructions
//	check     optionally, prove the result from the instructions alone
package regalloc

import (
	"fmt"
	"slices"

	"minillc/internal/core/mir"
)

// Allocator holds storage that is reused between functions. The zero value is ready for use.
type Allocator struct {
	f       *mir.Func
	bank    mir.Bank
	config  Config
	order   []mir.Reg // Config.Order without the registers held back for Config.Pinned
	ordered RegSet    // the same as a set

	program
	liveness
	graph
	assignment
	rewriter
}

// Each round that fails spills something. After maxRounds everything is spilled,
// so that the time stays in proportion.
const maxRounds = 20

// Allocate replaces the Virtual operands of one bank by Physical ones, removes that bank's phis
// and inserts Move, Swap, Spill and Reload. A scalar Move may cover an aligned pair; if its
// source is then an Immediate, that is 0 or -1. An instruction whose only definition is a
// constant is removed if nothing reads it any more. Call it for mir.Scalar and then for mir.Vector.
func (a *Allocator) Allocate(f *mir.Func, bank mir.Bank, c Config) (Result, error) {
	a.f, a.bank, a.config = f, bank, c
	if err := a.scan(); err != nil {
		return Result{}, err
	}
	if err := a.holdBackPinned(); err != nil {
		return Result{}, err
	}
	if err := a.placeAll(); err != nil {
		return Result{}, err
	}
	var proof *checker
	if c.Check {
		proof = newChecker(f, bank, &c)
	}
	result := a.rewrite()
	for _, r := range c.Order {
		if len(result.Pinned) < c.Pinned && a.canPin(r) && !result.Used.Has(r) {
			result.Pinned = append(result.Pinned, r)
		}
	}
	if c.Check {
		return result, proof.check()
	}
	return result, nil
}

func (a *Allocator) placeAll() error {
	for round := 0; round <= maxRounds; round++ {
		if round == maxRounds {
			a.spillEverything()
		}
		a.build()
		if round > 0 && a.config.Batch > 0 {
			a.batchAccesses()
		}
		a.coalesce()
		if a.assign() {
			a.assignSlots()
			return nil
		}
		if !a.chooseVictims(round) {
			round = max(round, maxRounds-1)
		}
	}
	return fmt.Errorf("%w: an instruction needs more than the %d there are", ErrTooFewRegisters, len(a.order))
}

// holdBackPinned sets the last suitable registers aside, which makes sure that enough stay free.
// The ones that are pinned in the end are the first that turn out to be unused.
func (a *Allocator) holdBackPinned() error {
	a.order = append(a.order[:0], a.config.Order...)
	missing := a.config.Pinned
	for i := len(a.order) - 1; i >= 0 && missing > 0; i-- {
		if a.canPin(a.order[i]) {
			a.order = slices.Delete(a.order, i, i+1)
			missing--
		}
	}
	if missing > 0 {
		return fmt.Errorf("%w: %d cannot be kept free through the function", ErrTooFewRegisters, a.config.Pinned)
	}
	a.ordered = RegSet{}
	for _, r := range a.order {
		a.ordered.Add(r, 1)
	}
	return nil
}

func (a *Allocator) canPin(r mir.Reg) bool {
	return len(a.fixed[r]) == 0 && !a.physical.Has(r) && (len(a.calls) == 0 || a.config.KeptByCalls.Has(r))
}

// alignment returns what the first register of a tuple must be a multiple of.
func (c *Config) alignment(size int) int {
	align := 1
	for align < size && align < c.MaxAlign {
		align *= 2
	}
	return align
}
