package routines

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/reader"
	"minillc/internal/judge/interp"
)

// testTarget has only the atomics that every target has.
func testTarget() *Target {
	return &Target{
		Layout: ir.AMDGPULayout, MinCmpXchgBits: 32,
		NativeAtomic: func(a Atomic) bool {
			return a.Type.Bits == 32 && (a.Op == ir.RMWAnd || a.Op == ir.RMWOr || a.Op == ir.RMWXor)
		},
	}
}

// parse reads a module written with vars, and returns its function @f.
func parse(t testing.TB, template string, v vars) (*ir.Module, *ir.Func) {
	t.Helper()
	text, err := v.expand(template)
	if err != nil {
		t.Fatal(err)
	}
	module, err := reader.Read("test.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	return module, module.Globals[slices.IndexFunc(module.Globals, func(g *ir.Global) bool { return g.Name == "f" })].Func
}

// expander does what the DAG builder does, but calls each routine instead of inlining it.
type expander struct {
	t      testing.TB
	target *Target
	// substitute may give a function to call in place of an instruction of a routine.
	substitute func(*ir.Value) *ir.Func
	routines   int
}

func (e *expander) expand(f *ir.Func, inRoutine bool) *ir.Func {
	clone, global := *f, *f.Global
	clone.Global, clone.Blocks, global.Func = &global, nil, &clone
	global.Address = &ir.Value{Op: ir.GlobalAddr, ID: ir.NoID, Type: f.Address.Type, Global: &global}
	for _, block := range f.Blocks {
		clone.Blocks = append(clone.Blocks, new(*block))
	}
	for _, block := range clone.Blocks {
		block.Instrs = slices.Clone(block.Instrs)
		for i, instr := range block.Instrs {
			instr = e.replace(instr, inRoutine)
			instr.Blocks = slices.Clone(instr.Blocks)
			for j, target := range instr.Blocks {
				instr.Blocks[j] = clone.Blocks[target.Index]
			}
			block.Instrs[i] = instr
		}
	}
	return &clone
}

func (e *expander) replace(instr *ir.Value, inRoutine bool) *ir.Value {
	callee, err := For(instr, e.target)
	if err != nil {
		e.t.Fatal(err)
	}
	args := instr.Args
	if instr.Op == ir.Call {
		args = instr.CallArgs()
	}
	switch {
	case callee != nil:
		e.routines++
	case instr.Op == ir.Call && instr.CalledFunc().IsDefined():
		callee = instr.CalledFunc()
	case inRoutine && e.substitute != nil:
		callee = e.substitute(instr)
	}
	if callee == nil {
		return new(*instr)
	}
	sameType := func(a, b *ir.Value) bool { return a.Type.String() == b.Type.String() }
	if !slices.EqualFunc(args, callee.Params, sameType) || instr.Type.String() != callee.Type.Elem.String() {
		e.t.Fatalf("@%s has type %s, which does not fit its %s", callee.Name, callee.Type, instr.Op)
	}
	args = append(slices.Clone(args), e.expand(callee, true).Address)
	return &ir.Value{Op: ir.Call, ID: instr.ID, Type: instr.Type, Elem: callee.Type, Args: args}
}

// program is a function @f as written, and with routines in place of its instructions.
type program struct {
	t                  testing.TB
	machine            *interp.Machine
	original, expanded *ir.Func
}

func (e expander) program(template string, v vars) *program {
	e.t.Helper()
	module, f := parse(e.t, template, v)
	expanded := e.expand(f, false)
	if e.routines == 0 {
		e.t.Fatalf("no routine is used with %v", v)
	}
	placed := func(g *ir.Global) (uint64, bool) { return uint64(g.Index+1) << 12, true }
	return &program{e.t, interp.New(module, interp.Target{AMDGPU: true, WaveSize: 64}, placed), f, expanded}
}

func newProgram(t testing.TB, template string, v vars) *program {
	t.Helper()
	return expander{t: t, target: testTarget()}.program(template, v)
}

// call runs a function of scalar parameters.
func (p *program) call(f *ir.Func, args []*big.Int) (interp.Value, *interp.Stop) {
	values := make([]interp.Value, len(args))
	for i, arg := range args {
		values[i] = interp.Value{interp.ExactBig(arg, f.Params[i].Type.Bits)}
	}
	one := [3]uint32{1, 1, 1}
	outcome := p.machine.Run(interp.Job{Func: f, Grid: one, Block: one, Args: [][]interp.Value{values}, Steps: 1 << 20})
	if outcome.Stops != nil {
		return nil, outcome.Stops[0]
	}
	return outcome.Results[0], nil
}

// run returns the results of the routines, each of which must be one bit pattern.
func (p *program) run(args ...*big.Int) []*big.Int {
	p.t.Helper()
	value, stop := p.call(p.expanded, args)
	if stop != nil {
		p.t.Fatalf("on %#x: %s", args, stop.Reason)
	}
	results := make([]*big.Int, len(value))
	for i, s := range value {
		if results[i] = s.Big(); s.String() != fmt.Sprintf("%#x", results[i]) {
			p.t.Fatalf("on %#x: result %d is %s", args, i, s)
		}
	}
	return results
}

// agree checks the routines against the interpreter's own meaning of the instructions. It reports false if that is
// undefined or poison, so that nothing could be checked.
func (p *program) agree(args ...*big.Int) bool {
	p.t.Helper()
	want, stop := p.call(p.original, args)
	if stop != nil && stop.Kind != interp.Undefined {
		p.t.Fatalf("on %#x: %s", args, stop.Reason)
	}
	if stop != nil || slices.ContainsFunc(want, func(s interp.Scalar) bool { return s.String() == "poison" }) {
		return false
	}
	for i, got := range p.run(args...) {
		if !want[i].Allows(got) {
			p.t.Fatalf("on %#x: result %d is %#x, want %s", args, i, got, want[i])
		}
	}
	return true
}

// agreeOften calls agree n times, and requires a fifth of the calls to count.
func (p *program) agreeOften(n int, args func() []*big.Int) {
	p.t.Helper()
	checked := 0
	for range n {
		if p.agree(args()...) {
			checked++
		}
	}
	if checked < n/5 {
		p.t.Errorf("only %d of %d results were defined", checked, n)
	}
}

type random struct{ *rand.Rand }

func newRandom() random { return random{rand.New(rand.NewPCG(1, 2))} }

// bits returns width uniform bits.
func (r random) bits(width int) *big.Int {
	x := new(big.Int)
	for range (width + 63) / 64 {
		x.Lsh(x, 64).Or(x, unsigned(r.Uint64()))
	}
	return x.Rsh(x, uint(-width&63))
}

// integer favours the boundaries: any length, either sign, and sums of a few powers of two.
func (r random) integer(width int) *big.Int {
	length := choose(r.IntN(4) == 0, width, r.IntN(width+1))
	x := r.bits(length)
	if r.IntN(2) == 0 {
		x.SetBit(new(big.Int), max(length-1, 0), 1)
		// These are the places where the float formats tie.
		for _, below := range []int{8, 11, 24, 53, 1 + r.IntN(width)} {
			if below < length && r.IntN(3) == 0 {
				x.SetBit(x, length-1-below, 1)
			}
		}
		x.Add(x, big.NewInt(r.Int64N(3)-1))
	}
	if r.IntN(3) == 0 {
		x.Neg(x)
	}
	return x
}

func unsigned(x uint64) *big.Int { return new(big.Int).SetUint64(x) }

// each runs a subtest for every combination of the space-separated values that vars list.
func each(t *testing.T, lists [][2]string, test func(t *testing.T, v vars)) {
	var walk func(chosen []string)
	walk = func(chosen []string) {
		if len(chosen) < len(lists) {
			for value := range strings.FieldsSeq(lists[len(chosen)][1]) {
				walk(append(chosen, value))
			}
			return
		}
		v := vars{}
		for i, value := range chosen {
			v[lists[i][0]] = value
		}
		t.Run(strings.Join(chosen, ","), func(t *testing.T) { test(t, v) })
	}
	walk(nil)
}
