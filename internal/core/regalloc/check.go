package regalloc

import (
	"fmt"
	"maps"
	"slices"

	"minillc/internal/core/mir"
)

// checker proves an allocation, knowing nothing of how it was made. It works backwards through
// the final code with a set of demands, each that a place holds a value. A use makes a demand,
// a copy or a phi passes it on, and only the value's own definition may meet it.
type checker struct {
	f      *mir.Func
	bank   mir.Bank
	config *Config
	// original holds the operands of each instruction before allocation, by the address of its first.
	original map[*mir.Operand][]mir.Operand
	phis     map[mir.Value]mir.Phi
	values   []checkedValue
	hasPhis  []bool
	atEnd    []demands // by block
	atSkip   []demands // the part of atEnd that holds also if the Head branches past the block
	problem  error
}

type checkedValue struct {
	block     int32 // of the definition
	afterHead bool  // it is defined in the Body or the Tail
	mutable   bool
}

// demands holds a value negated where a phi wants it as it was at the end of the Body, before the Tail changes it.
type demands map[place]mir.Value

// newChecker notes what a function means before its bank is rewritten.
func newChecker(f *mir.Func, bank mir.Bank, config *Config) *checker {
	c := &checker{
		f: f, bank: bank, config: config,
		original: map[*mir.Operand][]mir.Operand{}, phis: map[mir.Value]mir.Phi{},
		values: make([]checkedValue, len(f.Info)), hasPhis: make([]bool, len(f.Blocks)),
	}
	for b := range f.Blocks {
		block := &f.Blocks[b]
		for _, phi := range block.Phis {
			if f.Info[phi.Dest].Bank == bank {
				c.phis[phi.Dest], c.hasPhis[b], c.values[phi.Dest].block = phi, true, int32(b)
			}
		}
		for part, instrs := range [...][]mir.Instr{block.Head, block.Body, block.Tail} {
			for i := range instrs {
				c.remember(&instrs[i], checkedValue{block: int32(b), afterHead: part > 0})
			}
		}
		c.atEnd, c.atSkip = append(c.atEnd, demands{}), append(c.atSkip, demands{})
	}
	return c
}

func (c *checker) remember(in *mir.Instr, definition checkedValue) {
	if len(in.Operands) > 0 {
		c.original[&in.Operands[0]] = slices.Clone(in.Operands)
	}
	for i, o := range in.Operands {
		for _, v := range c.valuesOf(o) {
			if i < int(in.NumDefs) {
				c.values[v] = definition
			} else if o.Constraint&mir.InPlace != 0 {
				c.values[v].mutable = true
			}
		}
	}
}

func (c *checker) valuesOf(o mir.Operand) []mir.Value {
	if o.Kind != mir.Virtual || o.Bank != c.bank {
		return nil
	}
	return c.f.Values(o)
}

func (c *checker) failf(format string, args ...any) {
	if c.problem == nil {
		c.problem = fmt.Errorf(format, args...)
	}
}

func (p place) String() string {
	if p >= firstSlot {
		return fmt.Sprintf("slot %d", int32(p-firstSlot))
	}
	return mir.Reg(p).String()
}

// check returns the first fault that it finds in the rewritten function.
func (c *checker) check() error {
	stale := slices.Repeat([]bool{true}, len(c.f.Blocks))
	for slices.Contains(stale, true) {
		for b := int32(len(stale) - 1); b >= 0; b-- {
			if !stale[b] {
				continue
			}
			stale[b] = false
			c.passToPreds(b, c.checkBlock(b), stale)
			if c.problem != nil {
				return fmt.Errorf("wrong register allocation in block %d: %w", b, c.problem)
			}
		}
	}
	return nil
}

// checkBlock returns what a block demands at its start.
func (c *checker) checkBlock(b int32) demands {
	block, d := &c.f.Blocks[b], maps.Clone(c.atEnd[b])
	for part, instrs := range [...][]mir.Instr{block.Tail, block.Body, block.Head} {
		if part == 1 {
			for p, v := range d {
				d[p] = max(v, -v)
			}
		}
		for i := range slices.Backward(instrs) {
			in := &instrs[i]
			if part == 2 && !c.bank.PerLane() &&
				slices.ContainsFunc(in.Operands, func(o mir.Operand) bool { return o.Kind == mir.Label }) {
				for p, v := range c.atSkip[b] {
					c.demand(d, p, v)
				}
			}
			if len(in.Operands) == 0 {
				c.checkInstr(d, in, nil)
			} else if original, ok := c.original[&in.Operands[0]]; ok {
				c.checkInstr(d, in, original)
			} else if c.bank.PerLane() && part != 1 {
				c.failf("a vector copy lies outside the Body")
			} else {
				c.checkCopy(d, in)
			}
		}
	}
	return d
}

func (c *checker) passToPreds(b int32, d demands, stale []bool) {
	block := &c.f.Blocks[b]
	for p, v := range d {
		phi, isPhi := c.phis[v]
		switch definition := c.values[v].block; {
		case isPhi && definition == b:
			for i, pred := range block.LanePreds {
				arg := phi.Args[i]
				if c.values[arg].mutable {
					arg = -arg
				}
				if arg != mir.Undef && c.demand(c.atEnd[pred], p, arg) {
					stale[pred] = true
				}
			}
		case definition >= b:
			c.failf("%v does not get %%%d from its definition", p, v)
		default:
			for _, pred := range preds(block, c.bank) {
				if pred < definition && !c.bank.PerLane() {
					continue // the wave skips the definition, so no lane needs the value
				}
				if c.demand(c.atEnd[pred], p, v) {
					stale[pred] = true
				}
				if !c.hasPhis[b] && (pred != definition || !c.values[v].afterHead) && c.demand(c.atSkip[pred], p, v) {
					stale[pred] = true
				}
			}
		}
	}
}

// demand adds a demand and reports whether it is new.
func (c *checker) demand(d demands, p place, v mir.Value) bool {
	other, ok := d[p]
	if ok && other != v {
		c.failf("%v has to hold both %%%d and %%%d", p, min(v, other), max(v, other))
	}
	d[p] = v
	return !ok
}

func (c *checker) checkInstr(d demands, in *mir.Instr, original []mir.Operand) {
	var early, written RegSet
	for i, was := range original {
		o := in.Operands[i]
		if c.valuesOf(was) != nil {
			c.checkRegisters(o, was)
			if was.Constraint&mir.Tied != 0 && o.Reg != in.Operands[0].Reg {
				c.failf("tied operands are in %v and %v", in.Operands[0].Reg, o.Reg)
			}
		}
		if o.Kind != mir.Physical || o.Reg.Bank() != c.bank || i >= int(in.NumDefs) && was.Constraint&mir.InPlace == 0 {
			continue
		}
		for lane := range mir.Reg(o.Size) {
			v := mir.Undef
			if was.Kind == mir.Virtual {
				v = c.valuesOf(was)[lane]
				if written.Has(o.Reg + lane) {
					c.failf("%v is written twice by one instruction", o.Reg+lane)
				}
			}
			written.Add(o.Reg+lane, 1)
			c.define(d, place(o.Reg+lane), v)
		}
		if was.Constraint&mir.EarlyClobber != 0 {
			early.Add(o.Reg, int(o.Size))
		}
	}
	if in.IsCall {
		for p, v := range d {
			if p < firstSlot && !c.config.KeptByCalls.Has(mir.Reg(p)) {
				c.failf("a call destroys %%%d in %v", v, p)
			}
		}
	}
	for i := int(in.NumDefs); i < len(original); i++ {
		for lane, v := range c.valuesOf(original[i]) {
			if reg := in.Operands[i].Reg + mir.Reg(lane); v != mir.Undef {
				c.demand(d, place(reg), v)
				if early.Has(reg) {
					c.failf("an early clobber destroys %%%d in %v", v, reg)
				}
			}
		}
	}
}

// checkRegisters checks that operand o meets the constraints that it had.
func (c *checker) checkRegisters(o, was mir.Operand) {
	switch {
	case o.Kind != mir.Physical || o.Size != was.Size || o.Modifier != was.Modifier:
		c.failf("an operand is not rewritten in kind")
	case was.Constraint&mir.Fixed != 0:
		if o.Reg != was.Reg {
			c.failf("an operand is in %v, but fixed in %v", o.Reg, was.Reg)
		}
	case int(o.Reg)%c.config.alignment(int(o.Size)) != 0:
		c.failf("a tuple of %d starts at %v", o.Size, o.Reg)
	default:
		for r := o.Reg; r < o.Reg+mir.Reg(o.Size); r++ {
			if !c.config.Extra.Has(r) && !slices.Contains(c.config.Order, r) {
				c.failf("%v is not allocatable", r)
			}
		}
	}
}

// define meets the demand on a place that an instruction writes v to.
func (c *checker) define(d demands, p place, v mir.Value) {
	if wanted, ok := d[p]; ok && wanted != v {
		c.failf("%%%d is overwritten in %v", wanted, p)
	}
	delete(d, p)
	// A stale copy of any other value is caught at the start of the block that defines it.
	if v != mir.Undef && c.values[v].mutable {
		for other, wanted := range d {
			if wanted == v {
				c.failf("%v misses a change to %%%d", other, v)
			}
		}
	}
}

// checkCopy passes demands from the destinations of an inserted instruction to its sources.
func (c *checker) checkCopy(d demands, in *mir.Instr) {
	first, slot := in.Operands[0], firstSlot+place(mir.SpillSlot.Of(in))
	var moves []move
	switch reg := place(first.Reg); in.Op {
	case mir.Spill:
		moves = []move{{dst: slot, src: reg}}
	case mir.Reload:
		moves = []move{{dst: reg, src: slot}}
	case mir.Swap:
		other := place(in.Operands[1].Reg)
		moves = []move{{dst: reg, src: other}, {dst: other, src: reg}}
	case mir.Move:
		source := in.Operands[1]
		for lane := range place(first.Size) {
			if source.Kind == mir.Immediate {
				moves = append(moves, move{reg + lane, nowhere, uint32(source.Imm >> (32 * lane))})
			} else {
				moves = append(moves, move{dst: reg + lane, src: place(source.Reg) + lane})
			}
		}
	default:
		c.failf("instruction %d is neither a copy nor an original", in.Op)
	}
	wanted := make([]mir.Value, len(moves))
	for i, m := range moves {
		wanted[i] = d[m.dst]
		delete(d, m.dst)
	}
	for i, m := range moves {
		switch v := wanted[i]; {
		case v == mir.Undef:
		case m.src != nowhere:
			c.demand(d, m.src, v)
		case v < 0 || !c.f.Info[v].IsConstant || c.values[v].mutable || c.f.Info[v].Constant != m.constant:
			c.failf("%v gets the constant %#x in place of %%%d", m.dst, m.constant, v)
		}
	}
}
