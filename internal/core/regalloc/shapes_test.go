package regalloc

import (
	"fmt"
	"testing"

	"minillc/internal/core/mir"
)

func (b builder) block(preds ...int32) int32 {
	b.Blocks = append(b.Blocks, mir.Block{LanePreds: preds, WavePreds: preds})
	return int32(len(b.Blocks) - 1)
}

func (b builder) phi(args ...mir.Value) mir.Operand {
	dest, block := b.NewTuple(mir.Vector, 1), &b.Blocks[len(b.Blocks)-1]
	block.Phis = append(block.Phis, mir.Phi{Dest: b.value(dest), Args: args})
	return dest
}

func (b builder) fold(values []mir.Operand) {
	sum := values[0]
	for _, v := range values[1:] {
		sum = b.work(sum, v)
	}
	b.add(opWork, 0, sum.In(v0))
}

// shapes are functions that grow in one direction each. Those with a count need no more registers than that.
var shapes = []struct {
	name      string
	registers int
	build     func(b builder, n int)
}{
	{"chain", 5, func(b builder, n int) {
		values := b.entry(5)
		for range n {
			values = append(values[1:], b.work(values[4], values[0]))
		}
		b.fold(values)
	}},
	{"loads", 6, func(b builder, n int) {
		sum := b.entry(1)[0]
		for range n {
			address := b.Tuple(mir.Vector, b.value(b.work(sum)), b.value(b.work(sum)))
			loaded := b.NewTuple(mir.Vector, 4)
			b.add(opWork, 1, loaded, address)
			for _, v := range b.Values(loaded) {
				sum = b.work(sum, b.Tuple(mir.Vector, v))
			}
		}
	}},
	{"diamonds", 1, func(b builder, n int) {
		v, top := b.entry(1)[0], int32(0)
		for range n {
			then, x := b.block(top), b.work(v)
			other, y := b.block(top), b.work(v)
			top = b.block(then, other)
			v = b.phi(b.value(x), b.value(y))
		}
		b.add(opWork, 0, v.In(v0))
	}},
	{"switch", 2, func(b builder, n int) {
		v := b.entry(1)[0]
		var cases []int32
		var args []mir.Value
		for range n {
			cases, args = append(cases, b.block(0)), append(args, b.value(b.work(v)))
		}
		b.block(cases...)
		b.add(opWork, 0, b.phi(args...).In(v0))
	}},
	{"wide", 0, func(b builder, n int) {
		var values []mir.Operand
		for i := range int32(n) {
			b.block(i)
			values = append(values, b.work())
		}
		b.fold(values)
	}},
	{"phis", 0, func(b builder, n int) {
		start := b.value(b.entry(1)[0])
		b.block(0, 1)
		loop := &b.Blocks[1]
		loop.LoopDepth, loop.LoopEnd = 1, 1
		var values []mir.Operand
		for range n {
			values = append(values, b.phi(start, mir.Undef))
		}
		// Each takes its neighbour's value, which makes one long cycle.
		for i, phi := range loop.Phis {
			phi.Args[1] = b.value(values[(i+1)%n])
		}
		b.block(1)
		b.fold(values)
	}},
}

func TestShapes(t *testing.T) {
	for _, shape := range shapes {
		b := newBuilder()
		shape.build(b, 300)
		result, used := allocate(t, b.Func, 24), 0
		for range result.Used.All() {
			used++
		}
		if shape.registers == 0 {
			if result.Slots < 300-24 || result.Slots > 2*300+1 {
				t.Errorf("%s takes %d slots for 300 values", shape.name, result.Slots)
			}
		} else if used > shape.registers || result.Spills > 0 {
			t.Errorf("%s takes %d registers and %d spills, want %d and none", shape.name, used, result.Spills, shape.registers)
		}
	}
}

func BenchmarkAllocate(b *testing.B) {
	run := func(name string, build func(n int) *mir.Func) {
		for _, n := range []int{1000, 10000} {
			b.Run(fmt.Sprintf("%s/%d", name, n), func(b *testing.B) {
				var a Allocator
				configs := []Config{testConfig(mir.Scalar, 100), testConfig(mir.Vector, 64)}
				instrs := 0
				for b.Loop() {
					b.StopTimer()
					f := build(n)
					for _, block := range f.Blocks {
						instrs += len(block.Phis) + len(block.Head) + len(block.Body) + len(block.Tail)
					}
					b.StartTimer()
					for bank, c := range configs {
						c.Check = false
						if _, err := a.Allocate(f, mir.Bank(bank), c); err != nil {
							b.Fatal(err)
						}
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(instrs), "ns/instr")
			})
		}
	}
	for _, shape := range shapes {
		run(shape.name, func(n int) *mir.Func {
			b := newBuilder()
			shape.build(b, n)
			return b.Func
		})
	}
	run("random", func(n int) *mir.Func { return randomFunc(1, n, 8) })
	run("crowded", func(n int) *mir.Func { return randomFunc(1, n, 100) })
}
