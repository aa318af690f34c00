package regalloc

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"minillc/internal/core/mir"
)

var banks = []mir.Bank{mir.Scalar, mir.Vector}

func TestRandomPrograms(t *testing.T) {
	var a Allocator
	for _, limits := range [][2]int{{100, 256}, {32, 40}, {16, 24}, {12, 12}} {
		spills := 0
		for seed := range uint64(100) {
			f := randomFunc(seed, 10+int(seed*3%150), 2+int(seed*7%60))
			for _, bank := range banks {
				c := testConfig(bank, limits[bank])
				c.Pinned = int(bank) * int(seed%2) * (limits[bank] / 24)
				result, err := a.Allocate(f, bank, c)
				if err != nil {
					t.Fatalf("seed %d, %d registers of bank %d: %v\n%s", seed, limits[bank], bank, err, f.Format(opName, noName))
				}
				if len(result.Pinned) != c.Pinned || slices.ContainsFunc(result.Pinned, result.Used.Has) {
					t.Fatalf("seed %d: pinned %v, want %d unused registers", seed, result.Pinned, c.Pinned)
				}
				spills += result.Spills
			}
			if text := f.Format(opName, noName); strings.Contains(text, "%") {
				t.Fatalf("seed %d: values remain:\n%s", seed, text)
			}
		}
		if limits[0] < 100 && spills == 0 {
			t.Errorf("nothing was spilled with %v registers", limits)
		}
	}
}

func TestLivesOverManyBlocks(t *testing.T) {
	for seed := range uint64(2) {
		f := randomFunc(seed, 4000, 30)
		if len(f.Blocks) < 2*maxExactBlocks {
			t.Fatalf("only %d blocks", len(f.Blocks))
		}
		allocate(t, f, 24)
	}
}

func allocate(t *testing.T, f *mir.Func, count int) (vector Result) {
	t.Helper()
	for _, bank := range banks {
		var err error
		if vector, err = new(Allocator).Allocate(f, bank, testConfig(bank, count)); err != nil {
			t.Fatal(err)
		}
	}
	return vector
}

// builder writes small functions by hand.
type builder struct{ *mir.Func }

func newBuilder() builder {
	b := builder{new(mir.Func)}
	b.Reset(0)
	b.Blocks = append(b.Blocks, mir.Block{})
	return b
}

func (b builder) add(op mir.Op, numDefs int, operands ...mir.Operand) {
	body := &b.Blocks[len(b.Blocks)-1].Body
	*body = append(*body, b.NewInstr(op, numDefs, operands...))
}

func (b builder) entry(count int) (args []mir.Operand) {
	var fixed []mir.Operand
	for i := range count {
		args = append(args, b.NewTuple(mir.Vector, 1))
		fixed = append(fixed, args[i].In(v0+mir.Reg(i)))
	}
	b.add(mir.Entry, count, fixed...)
	return args
}

func (b builder) work(uses ...mir.Operand) mir.Operand {
	result := b.NewTuple(mir.Vector, 1)
	b.add(opWork, 1, append([]mir.Operand{result}, uses...)...)
	return result
}

func (b builder) constant(bits uint32) mir.Operand {
	result := b.NewTuple(mir.Vector, 1)
	b.Info[b.value(result)].IsConstant, b.Info[b.value(result)].Constant = true, bits
	b.add(opConstant, 1, result)
	return result
}

func (b builder) value(o mir.Operand) mir.Value { return b.Values(o)[0] }

func (b builder) selectPair() {
	args := b.entry(5)
	mask := b.NewTuple(mir.Scalar, 2)
	for i, v := range b.Values(mask) {
		b.Info[v].Prefer = vcc + mir.Reg(i)
	}
	b.add(opWork, 1, mask, b.work(args[0]))
	args[4].Modifier = mir.Neg
	low, high := b.work(args[3], args[1], mask), b.work(args[4], args[2], mask)
	b.add(opWork, 0, low.In(v0), high.In(v0+1))
}

func TestListings(t *testing.T) {
	tests := map[string]struct {
		build func(builder)
		want  string
	}{
		"arguments and results need no moves": {builder.selectPair, `
			v0, v1, v2, v3, v4 = entry
			v0 = work v0
			s[106:107] = work v0
			v0 = work v3, v1, s[106:107]
			v1 = work v4.neg, v2, s[106:107]
			work v0, v1`},
		"crossed results are swapped": {func(b builder) {
			args := b.entry(2)
			b.add(opWork, 0, args[1].In(v0), args[0].In(v0+1))
		}, `
			v0, v1 = entry
			v1, v0 = swap
			work v0, v1`},
		"a tuple is built where its dwords are made": {func(b builder) {
			arg := b.entry(1)[0]
			high, low := b.work(arg), b.work(arg)
			b.add(opWork, 0, b.Tuple(mir.Vector, b.value(low), b.value(high), mir.Undef))
		}, `
			v0 = entry
			v1 = work v0
			v0 = work v0
			work v[0:2]`},
		"a constant is made again, not kept over a call": {func(b builder) {
			seven := b.constant(7)
			b.add(opCall, 0)
			b.Blocks[0].Body[1].IsCall = true
			b.add(opWork, 0, seven)
		}, `
			call
			v0 = move 7
			work v0`},
		"nearby uses share a reload": {func(b builder) {
			arg := b.entry(1)[0]
			b.add(opCall, 0)
			b.Blocks[0].Body[1].IsCall = true
			b.work(b.work(arg), arg)
		}, `
			v0 = entry
			spill v0 slot:0
			call
			v0 = reload slot:0
			v1 = work v0
			v0 = work v1, v0`},
		"scalar moves are paired": {func(b builder) {
			pair := b.NewTuple(mir.Scalar, 2)
			b.add(mir.Entry, 1, pair.In(8))
			b.add(opWork, 0, pair.In(12))
		}, `
			s[8:9] = entry
			s[12:13] = move s[8:9]
			work s[12:13]`},
		"a counter stays in one register": {func(b builder) {
			start, counter := b.entry(1)[0], b.NewTuple(mir.Vector, 1)
			preds := []int32{0, 1}
			b.Blocks = append(b.Blocks, mir.Block{LanePreds: preds, WavePreds: preds, LoopDepth: 1, LoopEnd: 1})
			next := b.work(counter)
			b.Blocks[1].Phis = []mir.Phi{{Dest: b.value(counter), Args: []mir.Value{b.value(start), b.value(next)}}}
		}, `
			v0 = entry
			bb1: ; lanes from [0 1], wave from [0 1], loop to bb1
			v0 = work v0`},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			b := newBuilder()
			test.build(b)
			for _, bank := range banks {
				c := testConfig(bank, 8)
				c.KeptByCalls = RegSet{}
				if bank == mir.Scalar && strings.Contains(name, "scalar") {
					c = testConfig(bank, 10)
				}
				if _, err := new(Allocator).Allocate(b.Func, bank, c); err != nil {
					t.Fatal(err)
				}
			}
			if got := b.Format(opName, noName); !slices.Equal(strings.Fields(got), strings.Fields("bb0:"+test.want)) {
				t.Errorf("got\n%swant%s", got, test.want)
			}
		})
	}
}

func TestPinnedFollowTheUsedRegisters(t *testing.T) {
	b := newBuilder()
	b.selectPair()
	c := testConfig(mir.Vector, 64)
	c.Pinned = 2
	result, err := new(Allocator).Allocate(b.Func, mir.Vector, c)
	if want := []mir.Reg{v0 + 5, v0 + 6}; err != nil || !slices.Equal(result.Pinned, want) {
		t.Errorf("pinned %v (%v), want %v", result.Pinned, err, want)
	}
	if got, want := slices.Collect(result.Written.All()), []mir.Reg{v0, v0 + 1}; !slices.Equal(got, want) {
		t.Errorf("written %v, want %v", got, want)
	}
}

func TestSlotsAreReused(t *testing.T) {
	b := newBuilder()
	for range 5 {
		var live []mir.Operand
		for range 12 {
			live = append(live, b.work())
		}
		for _, o := range live {
			b.add(opWork, 0, o)
		}
	}
	if result := allocate(t, b.Func, 8); result.Spills > 5*5 || result.Slots > 5 || result.Slots < 4 {
		t.Errorf("%d spills to %d slots, want about 20 to 4", result.Spills, result.Slots)
	}
}

func TestReloadsComeTogether(t *testing.T) {
	b := newBuilder()
	args := b.entry(3)
	b.add(opCall, 0)
	b.Blocks[0].Body[1].IsCall = true
	b.fold(args)
	c := testConfig(mir.Vector, 8)
	c.KeptByCalls, c.Batch = RegSet{}, 4
	if _, err := new(Allocator).Allocate(b.Func, mir.Vector, c); err != nil {
		t.Fatal(err)
	}
	// The one that is needed last goes first, so that one wait covers them all.
	if got := b.Blocks[0].Body[5:8]; mir.SpillSlot.Of(&got[0]) != 2 || slices.ContainsFunc(got, func(in mir.Instr) bool { return in.Op != mir.Reload }) {
		t.Errorf("got\n%s", b.Format(opName, noName))
	}
}

func TestSpilledPhisShareSlotsWithTheirArguments(t *testing.T) {
	const carried, registers = 60, 16
	b := newBuilder()
	var values []mir.Operand
	for range carried {
		values = append(values, b.work())
	}
	b.block(0, 1)
	b.Blocks[1].LoopDepth, b.Blocks[1].LoopEnd = 1, 1
	for i := range values {
		values[i] = b.phi(b.value(values[i]), mir.Undef)
	}
	for i := range values {
		values[i] = b.work(values[i], values[(i+23)%carried])
		b.Blocks[1].Phis[i].Args[1] = b.value(values[i])
	}
	b.block(1)
	b.fold(values)
	// Each is stored at most once before the loop and once in it.
	if result := allocate(t, b.Func, registers); result.Slots > carried || result.Spills > 2*carried {
		t.Errorf("%d spills to %d slots for %d values", result.Spills, result.Slots, carried)
	}
}

func TestTooFewRegisters(t *testing.T) {
	b := newBuilder()
	b.add(opWork, 1, b.NewTuple(mir.Vector, 9))
	if _, err := new(Allocator).Allocate(b.Func, mir.Vector, testConfig(mir.Vector, 8)); !errors.Is(err, ErrTooFewRegisters) {
		t.Errorf("got %v", err)
	}
}

func TestMalformedInput(t *testing.T) {
	tests := map[string]func(builder){
		"before its definition": func(b builder) { b.work(b.NewTuple(mir.Vector, 1)) },
		"again":                 func(b builder) { b.add(opWork, 1, b.work()) },
		"in one register":       func(b builder) { b.work(b.work().In(v0), b.work().In(v0)) },
	}
	for want, build := range tests {
		b := newBuilder()
		build(b)
		if _, err := new(Allocator).Allocate(b.Func, mir.Vector, testConfig(mir.Vector, 8)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Each fault is planted in a right allocation, wherever it applies.
func TestCheckerCatchesFaults(t *testing.T) {
	faults := []struct {
		op    mir.Op
		want  string
		plant func(in *mir.Instr)
	}{
		{mir.Spill, "slot", func(in *mir.Instr) { mir.SpillSlot.Set(in, mir.SpillSlot.Of(in)+1000) }},
		{mir.Reload, "", func(in *mir.Instr) { in.Operands[0].Reg ^= 1 }},
		{mir.Move, "", func(in *mir.Instr) { in.Operands[1] = in.Operands[0] }},
		{mir.Move, "gets the constant", func(in *mir.Instr) { in.Operands[1].Imm++ }},
		{opWork, "a call destroys", func(in *mir.Instr) { in.IsCall = true }},
		{opCall, "but fixed in", func(in *mir.Instr) { in.Operands[2].Reg++; in.Operands[4].Reg += 2 }},
		{opWork, "", func(in *mir.Instr) {
			if in.Operands[0].Size == 1 {
				in.Operands[0].Reg ^= 1
			}
		}},
	}
	for n, fault := range faults {
		for _, bank := range banks {
			f, c := randomFunc(1, 200, 40), testConfig(bank, 16)
			proof := newChecker(f, bank, &c)
			if _, err := new(Allocator).Allocate(f, bank, c); err != nil {
				t.Fatal(err)
			}
			for _, block := range f.Blocks {
				for i := range block.Body {
					if block.Body[i].Op == fault.op {
						fault.plant(&block.Body[i])
					}
				}
			}
			if err := proof.check(); err == nil || !strings.Contains(err.Error(), fault.want) {
				t.Errorf("fault %d in bank %d: got %v, want an error with %q", n, bank, err, fault.want)
			}
		}
	}
}

func noName(mir.Reg, int) string { return "" }
