package routines

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/judge/sim/fp"
)

// atomicText runs $atomic on %p, which lies %offset bytes into a word, and returns the word and what the atomic found.
const atomicText = `
@global = addrspace(1) global i64 0
@shared = addrspace(3) global i64 undef
define { i64, i$n, i1 } @f(i64 %memory, i32 %offset, i$n %a.bits, i$n %b.bits) {
  %stack = alloca i64, align 8, addrspace(5)
  store i64 %memory, $P $base
  %p = getelementptr i8, $P $base, i32 %offset
  %a = $fromInt i$n %a.bits to $T
  %b = $fromInt i$n %b.bits to $T
  $atomic
  %after = load i64, $P $base
  %old.bits = $toInt $T %old to i$n
  %first = insertvalue { i64, i$n, i1 } poison, i64 %after, 0
  %second = insertvalue { i64, i$n, i1 } %first, i$n %old.bits, 1
  %r = insertvalue { i64, i$n, i1 } %second, i1 %stored, 2
  ret { i64, i$n, i1 } %r
}`

// atomicProgram makes every guess at the memory wrong, as another thread could, so that the loops must go round.
func atomicProgram(t *testing.T, atomic string, v vars) *program {
	v["P"] = fmt.Sprintf("ptr addrspace(%s)", v["space"])
	v["base"] = map[any]string{"1": "@global", "3": "@shared", "5": "%stack"}[v["space"]]
	pointer := v["T"] == "ptr"
	v["fromInt"], v["toInt"] = choose(pointer, "inttoptr", "bitcast"), choose(pointer, "ptrtoint", "bitcast")
	target := testTarget()
	if v["space"] == "3" && strings.Contains(atomic, "atomicrmw") {
		target.MinCmpXchgBits = 16 // so that both kinds of target are tried
	}
	return expander{t: t, target: target, substitute: func(instr *ir.Value) *ir.Func {
		if instr.Name != "guess" {
			return nil
		}
		_, stale := parse(t, "define $I @f($P %p) { ret $I 1006648320 }", vars{"I": instr.Type, "P": v["P"]})
		return stale
	}}.program(strings.Replace(atomicText, "$atomic", atomic, 1), v)
}

func TestAtomicRMW(t *testing.T) {
	type operand struct {
		name   string
		bits   int
		format fp.Format
	}
	integers := []operand{{name: "i8", bits: 8}, {name: "i16", bits: 16}, {name: "i64", bits: 64}}
	floats := []operand{{"half", 16, fp.F16}, {"bfloat", 16, fp.BF16}, {"float", 32, fp.F32}, {"double", 64, fp.F64}, {"<2 x half>", 32, fp.F16}}
	for op := ir.RMWXchg; op <= ir.RMWUSubSat; op++ {
		operands := choose(op.IsFloat(), floats, integers)
		if op == ir.RMWXchg {
			operands = append(operands, floats[0], floats[2], operand{name: "ptr", bits: 64})
		}
		for _, o := range operands {
			lists := [][2]string{{"op", op.String()}, {"n", fmt.Sprint(o.bits)}, {"space", "1 3 5"}, {"align", fmt.Sprint(o.bits/8, " 8")}}
			each(t, lists, func(t *testing.T, v vars) {
				v["T"] = o.name
				p := atomicProgram(t, "%old = atomicrmw $op $P %p, $T %a seq_cst, align $align\n %stored = or i1 0, 1", v)
				r, align := newRandom(), v.intVar("align")
				lanes := func(width int) *big.Int {
					x, lane := new(big.Int), choose(op.IsFloat(), o.format.Bits(), o.bits)
					for range width / lane {
						next := r.integer(lane)
						if op.IsFloat() {
							next = unsigned(o.format.FromFloat64(float64(r.IntN(64))-31.5, fp.NearestEven))
						}
						x.Lsh(x, uint(lane)).Or(x, next.Mod(next, unsigned(1).Lsh(unsigned(1), uint(lane))))
					}
					return x
				}
				p.agreeOften(12, func() []*big.Int {
					return []*big.Int{lanes(64), big.NewInt(int64(r.IntN(8/align) * align)), lanes(o.bits), new(big.Int)}
				})
			})
		}
	}
}

func TestNarrowAndPrivateCmpXchg(t *testing.T) {
	each(t, [][2]string{{"n", "8 16"}, {"space", "1 3 5"}}, func(t *testing.T, v vars) {
		v["T"] = fmt.Sprint("i", v["n"])
		p := atomicProgram(t, `%pair = cmpxchg $P %p, $T %a, $T %b acq_rel acquire
			%old = extractvalue { $T, i1 } %pair, 0
			%stored = extractvalue { $T, i1 } %pair, 1`, v)
		r, size := newRandom(), v.intVar("n")/8
		p.agreeOften(40, func() []*big.Int {
			memory, offset := r.Uint64(), r.IntN(8/size)*size
			return []*big.Int{unsigned(memory), big.NewInt(int64(offset)), unsigned(memory>>(8*offset) + r.Uint64N(2)), r.bits(16)}
		})
	})
}

func TestPrivateLoadAndStore(t *testing.T) {
	p := atomicProgram(t, `%old = load atomic $T, $P %p acquire, align 4
		store atomic $T %a, $P %p release, align 4
		%stored = or i1 0, 1`, vars{"n": 32, "T": "float", "space": "5"})
	if !p.agree(unsigned(0x1122334455667788), big.NewInt(4), big.NewInt(9), new(big.Int)) {
		t.Error("the accesses are undefined")
	}
}

func TestAtomicsKeepTheirProperties(t *testing.T) {
	for _, atomic := range []string{
		`atomicrmw volatile nand ptr addrspace(3) %p, i8 1 syncscope("a@\22") release`,
		`atomicrmw volatile fmax ptr addrspace(3) %p, double 1.0 syncscope("a@\22") release`,
		`cmpxchg volatile ptr addrspace(3) %p, i16 1, i16 2 syncscope("a@\22") release acquire`,
	} {
		got := instructions(t, "define void @f(ptr addrspace(3) %p) {\n"+atomic+"\nret void }", ir.CmpXchg)[0]
		failure := choose(strings.HasPrefix(atomic, "cmpxchg"), ir.Acquire, ir.Monotonic)
		if got.Ordering != ir.Release || got.FailureOrdering != failure || got.Details().Scope != `a@"` ||
			got.Flags&ir.Volatile == 0 || got.Args[0].Type.AddrSpace != 3 {
			t.Errorf("%s became %+v with scope %q", atomic, got, got.Details().Scope)
		}
	}
}
