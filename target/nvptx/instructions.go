package nvptx

import (
	"strings"
	"sync"

	"minillc/dag"
)

// instruction is an operation that prints as its mnemonic, its result and its operands.
type instruction struct {
	// In a mnemonic, ".rn?" is left out if the node may be fused, and ".ftz?" unless the function flushes.
	mnemonic string
	needs    feature
	// takesBits is set if an immediate of any type may be written as an integer.
	takesBits bool
}

// instructionRows lists the instructions that rules may name, by the processor and the PTX that they need.
var instructionRows = [...]struct {
	needs     feature
	mnemonics string
}{
	{feature{}, `
		abs.f64 abs.ftz?.f32 abs.s16 abs.s32 abs.s64 add.rn?.f64 add.rn?.ftz?.f32 add.s16 add.s32 add.s64 and.b16
		and.b32 and.b64 and.pred bfe.s32 bfe.s64 brev.b32 brev.b64 clz.b32 clz.b64 copysign.f32 copysign.f64
		cos.approx.ftz?.f32 cvt.f32.f16 cvt.f64.f16 cvt.ftz?.f64.f32 cvt.rmi.f16.f16 cvt.rmi.f64.f64
		cvt.rmi.ftz?.f32.f32 cvt.rn.f16.f32 cvt.rn.f16.f64 cvt.rn.f16.s16 cvt.rn.f16.s32 cvt.rn.f16.s64 cvt.rn.f16.u16
		cvt.rn.f16.u32 cvt.rn.f16.u64 cvt.rn.f32.s16 cvt.rn.f32.s32 cvt.rn.f32.s64 cvt.rn.f32.u16 cvt.rn.f32.u32
		cvt.rn.f32.u64 cvt.rn.f64.s16 cvt.rn.f64.s32 cvt.rn.f64.s64 cvt.rn.f64.u16 cvt.rn.f64.u32 cvt.rn.f64.u64
		cvt.rn.ftz?.f32.f64 cvt.rni.f16.f16 cvt.rni.f64.f64 cvt.rni.ftz?.f32.f32 cvt.rpi.f16.f16 cvt.rpi.f64.f64
		cvt.rpi.ftz?.f32.f32 cvt.rzi.f16.f16 cvt.rzi.f64.f64 cvt.rzi.ftz?.f32.f32 cvt.rzi.ftz?.s16.f32
		cvt.rzi.ftz?.s32.f32 cvt.rzi.ftz?.s64.f32 cvt.rzi.ftz?.u16.f32 cvt.rzi.ftz?.u32.f32 cvt.rzi.ftz?.u64.f32
		cvt.rzi.s16.f16 cvt.rzi.s16.f64 cvt.rzi.s32.f16 cvt.rzi.s32.f64 cvt.rzi.s64.f16 cvt.rzi.s64.f64
		cvt.rzi.u16.f16 cvt.rzi.u16.f64 cvt.rzi.u32.f16 cvt.rzi.u32.f64 cvt.rzi.u64.f16 cvt.rzi.u64.f64 cvt.s16.s8
		cvt.s32.s16 cvt.s32.s8 cvt.s64.s16 cvt.s64.s32 cvt.s64.s8 cvt.u16.u32 cvt.u16.u64 cvt.u32.u16 cvt.u32.u64
		cvt.u64.u16 cvt.u64.u32 div.approx.ftz?.f32 div.full.ftz?.f32 div.rn.f64 div.rn.ftz?.f32 div.s16 div.s32
		div.s64 div.u16 div.u32 div.u64 ex2.approx.ftz?.f32 fma.rn.f64 fma.rn.ftz?.f32 lg2.approx.ftz?.f32 mad.lo.s16
		mad.lo.s32 mad.lo.s64 max.f64 max.ftz?.f32 max.s16 max.s32 max.s64 max.u16 max.u32 max.u64 min.f64
		min.ftz?.f32 min.s16 min.s32 min.s64 min.u16 min.u32 min.u64 mul.hi.s16 mul.hi.s32 mul.hi.s64 mul.hi.u16
		mul.hi.u32 mul.hi.u64 mul.lo.s16 mul.lo.s32 mul.lo.s64 mul.rn.f64 mul.rn.ftz?.f32 mul.rn?.f64 mul.rn?.ftz?.f32
		mul.wide.s32 mul.wide.u32 neg.f64 neg.ftz?.f32 neg.s16 neg.s32 neg.s64 not.b16 not.b32 not.b64 not.pred or.b16
		or.b32 or.b64 or.pred popc.b32 popc.b64 prmt.b32 rcp.approx.ftz?.f32 rcp.rn.f64 rcp.rn.ftz?.f32 rem.s16
		rem.s32 rem.s64 rem.u16 rem.u32 rem.u64 rsqrt.approx.ftz?.f32 selp.b16 selp.b32 selp.b64 selp.f32 selp.f64
		setp.eq.b16 setp.eq.b32 setp.eq.b64 setp.eq.f64 setp.eq.ftz?.f32 setp.equ.f64 setp.equ.ftz?.f32 setp.le.f64
		setp.le.ftz?.f32 setp.le.s16 setp.le.s32 setp.le.s64 setp.le.u16 setp.le.u32 setp.le.u64 setp.leu.f64
		setp.leu.ftz?.f32 setp.lt.f64 setp.lt.ftz?.f32 setp.lt.s16 setp.lt.s32 setp.lt.s64 setp.lt.u16 setp.lt.u32
		setp.lt.u64 setp.ltu.f64 setp.ltu.ftz?.f32 setp.nan.f64 setp.nan.ftz?.f32 setp.ne.b16 setp.ne.b32 setp.ne.b64
		setp.ne.f64 setp.ne.ftz?.f32 setp.neu.f64 setp.neu.ftz?.f32 setp.num.f64 setp.num.ftz?.f32 shl.b16 shl.b32
		shl.b64 shr.s16 shr.s32 shr.s64 shr.u16 shr.u32 shr.u64 sin.approx.ftz?.f32 sqrt.approx.ftz?.f32 sqrt.rn.f64
		sqrt.rn.ftz?.f32 sub.rn?.f64 sub.rn?.ftz?.f32 sub.s16 sub.s32 sub.s64 xor.b16 xor.b32 xor.b64 xor.pred`},
	{feature{32, 32}, `
		shf.l.wrap.b32 shf.r.wrap.b32`},
	{feature{53, 42}, `
		add.rn?.f16 add.rn?.f16x2 fma.rn.f16 fma.rn.f16x2 mul.rn.f16 mul.rn.f16x2 mul.rn?.f16 mul.rn?.f16x2
		setp.eq.f16 setp.equ.f16 setp.le.f16 setp.leu.f16 setp.lt.f16 setp.ltu.f16 setp.nan.f16 setp.ne.f16
		setp.neu.f16 setp.num.f16 sub.rn?.f16 sub.rn?.f16x2`},
	{feature{53, 60}, `
		neg.f16 neg.f16x2`},
	{feature{53, 65}, `
		abs.f16 abs.f16x2`},
	{feature{80, 70}, `
		abs.bf16 abs.bf16x2 cvt.rn.bf16.f32 cvt.rn.bf16x2.f32 cvt.rn.f16x2.f32 fma.rn.bf16 fma.rn.bf16x2 max.NaN.bf16
		max.NaN.bf16x2 max.NaN.f16 max.NaN.f16x2 max.NaN.ftz?.f32 max.bf16 max.bf16x2 max.f16 max.f16x2 min.NaN.bf16
		min.NaN.bf16x2 min.NaN.f16 min.NaN.f16x2 min.NaN.ftz?.f32 min.bf16 min.bf16x2 min.f16 min.f16x2 neg.bf16
		neg.bf16x2`},
	{feature{90, 78}, `
		add.rn?.bf16 add.rn?.bf16x2 cvt.rn.bf16.f64 cvt.rn.bf16.s16 cvt.rn.bf16.s32 cvt.rn.bf16.s64 cvt.rn.bf16.u16
		cvt.rn.bf16.u32 cvt.rn.bf16.u64 mul.rn?.bf16 mul.rn?.bf16x2 setp.eq.bf16 setp.equ.bf16 setp.le.bf16
		setp.leu.bf16 setp.lt.bf16 setp.ltu.bf16 setp.nan.bf16 setp.ne.bf16 setp.neu.bf16 setp.num.bf16 sub.rn?.bf16
		sub.rn?.bf16x2`},
	{feature{90, 80}, `
		add.s16x2 max.s16x2 max.u16x2 min.s16x2 min.u16x2`},
}

// instructionSet is that table, numbered from firstInstruction. All processors share it.
type instructionSet struct {
	ops          *dag.Ops
	instructions []instruction
	byMnemonic   map[string]dag.Op
}

var allInstructions = sync.OnceValue(func() *instructionSet {
	s := &instructionSet{byMnemonic: map[string]dag.Op{}}
	for _, row := range instructionRows {
		for mnemonic := range strings.FieldsSeq(row.mnemonics) {
			s.byMnemonic[mnemonic] = firstInstruction + dag.Op(len(s.instructions))
			takesBits := strings.HasSuffix(mnemonic, ".b16") || strings.HasSuffix(mnemonic, ".b32") ||
				strings.HasSuffix(mnemonic, ".b64")
			s.instructions = append(s.instructions, instruction{mnemonic, row.needs, takesBits})
		}
	}
	s.ops = dag.NewOps(len(s.instructions), ownOps...)
	for mnemonic, op := range s.byMnemonic {
		*s.ops.Info(op) = dag.OpInfo{Name: mnemonic, Traits: dag.NeedsNoPattern, Arity: dag.Variadic}
	}
	return s
})

// instruction returns the operation of a mnemonic.
func (s *instructionSet) instruction(mnemonic string) (dag.Op, bool) {
	op, known := s.byMnemonic[mnemonic]
	return op, known
}
