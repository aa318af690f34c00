package machine

import (
	"slices"

	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// partnerWindow is how far apart two instructions may be to be brought together.
const partnerWindow = 16

type matcher struct {
	*Func
	origins []mir.Value // by value: the first of the chain of values that it is Like
	passed  passed
}

var spareMatchers grow.Spares[matcher]

// MatchPartners prepares for PairDual while values still have no registers, and so no false
// dependences. It brings instructions that could issue together next to each other, and asks the
// allocator for one even and one odd destination.
func MatchPartners(function *Func) {
	if !function.Chip.Is(gcn.DualIssue) {
		return
	}
	f := spareMatchers.Take()
	defer spareMatchers.GiveBack(f)
	f.Func = function
	f.passed.startFunction(f.mir)
	// An accumulator stays in one register, so its parity is settled where its chain begins.
	f.origins = grow.Room(f.origins[:0], len(f.mir.Info))
	for v := range mir.Value(len(f.mir.Info)) {
		origin := v
		if like := f.mir.Info[v].Like; like != mir.Undef && like < v {
			origin = f.origins[like]
		}
		f.origins = append(f.origins, origin)
	}
	for b := range f.mir.Blocks {
		for code := f.mir.Blocks[b].Body; len(code) > 1; {
			if f.dualTraits(&code[0]) != 0 && f.bringPartner(code[:min(len(code), partnerWindow+1)]) {
				code = code[1:]
			}
			code = code[1:]
		}
	}
}

// dualTraits returns the halves of a pair that an instruction is likely to suit once it is short.
func (f *matcher) dualTraits(in *mir.Instr) gcn.Trait {
	op := in.Op
	if op == gcn.VFmaF32 {
		op = gcn.VFmacF32
	}
	traits, uses := gcn.Describe(op).Traits&(gcn.DualX|gcn.DualY), in.Uses()
	if traits == 0 || !gcn.IsPlain(in) || in.NumDefs != 1 || in.Operands[0].Kind != mir.Virtual || namesRegister(uses) {
		return 0
	}
	if len(uses) > 1 && !gcn.IsVGPR(&uses[1]) {
		if twin, ok := f.Chip.Commuted(op); !ok || !f.Chip.HasShort(twin) || !gcn.IsVGPR(&uses[0]) {
			return 0
		}
	}
	return traits
}

// namesRegister reports whether an operand is in a register that the allocator does not manage.
func namesRegister(operands []mir.Operand) bool {
	return slices.ContainsFunc(operands, func(o mir.Operand) bool {
		return o.Kind == mir.Physical && o.Reg != gcn.Null
	})
}

// bringPartner moves a partner for code[0] up to code[1], if there is one. It passes no memory
// access, which would bring the wait for a load forward.
func (f *matcher) bringPartner(code []mir.Instr) bool {
	traits := f.dualTraits(&code[0])
	f.passed.restart()
	for j := 1; j < len(code); j++ {
		f.passed.add(&code[j-1])
		second := &code[j]
		if !isMovableALU(second) || namesRegister(second.Defs()) {
			return false
		}
		if f.passed.feeds(second) {
			continue
		}
		other := f.dualTraits(second)
		if other == 0 || (traits|other)&gcn.DualX == 0 || !f.Chip.ShareScalarSources(&code[0], second) {
			continue
		}
		x, y := f.mir.Values(code[0].Operands[0])[0], f.mir.Values(second.Operands[0])[0]
		if f.origins[x] == f.origins[y] {
			continue
		}
		partner := *second
		copy(code[2:], code[1:j])
		code[1] = partner
		f.oppose(x, y)
		f.oppose(f.origins[x], f.origins[y])
		return true
	}
	return false
}

// oppose asks for registers of different parity, for each value that has no such wish yet.
func (f *matcher) oppose(x, y mir.Value) {
	for _, pair := range [...][2]mir.Value{{x, y}, {y, x}} {
		if info := &f.mir.Info[pair[0]]; info.Unlike == mir.Undef {
			info.Unlike = pair[1]
		}
	}
}
