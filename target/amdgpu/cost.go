package amdgpu

import (
	"context"
	"slices"

	"minillc/dag"
	"minillc/internal/core/cost"
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/pipeline"
	"minillc/target/amdgpu/internal/emit"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
	"minillc/target/amdgpu/internal/ops"
)

// Costs returns the cost model of the processor that the options name.
func (backEnd) Costs(options *pipeline.Options) (cost.Model, error) {
	chosen, err := targetOf(options)
	if err != nil {
		return cost.Model{}, err
	}
	return subtargetOf(chosen.Chip()).newCosts(chosen), nil
}

func (s *subtarget) newCosts(chosen hsa.Target) (model cost.Model) {
	compile := func(probe *cost.Probe) ([]cost.Instruction, error) {
		program, err := hsa.Analyze(probe.Module, chosen, readsOf)
		if err != nil {
			return nil, err
		}
		options := &pipeline.Options{}
		f := s.newFunction(probe.Module, program, options, make([]hsa.Code, 1), model)
		f.ABI = probe.ABI(f.g, f, &probeRegisters{function: f})
		if err := pipeline.Run(context.Background(), probe.Module, options, pipeline.Only(f), probePasses()); err != nil {
			return nil, err
		}
		defer spares.GiveBack(f)
		return s.price(f.machine.Code(), f.g.Func.Pos), nil
	}
	model = cost.New(&cost.Target{Description: &s.description, Compile: compile, Override: s.overrideCost,
		Signature: signatureOf, HasScalarUnit: true})
	return model
}

// overrideCost knows that an absolute value is nearly always a source modifier, which a probe with
// no user cannot show. A packed instruction has no such modifier.
func (s *subtarget) overrideCost(q cost.Intrinsic) (_ cost.Estimate, known bool) {
	t := q.Result()
	isWord := t.Scalar().Kind == ir.FloatType || t.Scalar().Kind == ir.DoubleType
	isHalf := t.Kind == ir.HalfType && q.Factor() == 1 && s.chip.Is(gcn.Insts16)
	return cost.Estimate{}, q.Name() == "fabs" && !q.HasArguments() && (isWord || isHalf)
}

// probeRegisters keeps a probe's values in VGPRs, and its booleans in lane masks.
type probeRegisters struct {
	*function
	dwords int
}

// harness makes an instruction that no rule sees through. It stands for the calling convention, whose work
// comes from the function's heading and not from its body, so it is not counted.
func (r *probeRegisters) harness(op mir.Op, t dag.Type, args ...dag.Value) dag.Value {
	v := r.g.Node(ops.Node(op), t, args...)
	r.g.At(v).Pos, r.g.At(v).Divergent = r.g.Func.Pos, true
	return v
}

func (r *probeRegisters) dword() dag.Value {
	r.dwords++
	if r.dwords <= gcn.NumArgumentVGPRs {
		return r.register(gcn.V(r.dwords - 1))
	}
	return r.harness(gcn.VMovB32, dag.I32, r.g.Const(dag.I32, uint64(r.dwords)))
}

// Input implements cost.Registers.
func (r *probeRegisters) Input(t dag.Type) dag.Value {
	if t == dag.I1 {
		return r.harness(gcn.VCmpNeU32, t, r.g.Const(dag.I32, 0), r.dword())
	}
	dwords := make([]dag.Value, ops.DwordsIn(t))
	for i := range dwords {
		dwords[i] = r.dword()
	}
	return joinDwords(r.g, t, dwords)
}

// Return implements cost.Registers. What the result registers cannot hold is folded into the last of them.
func (r *probeRegisters) Return(outputs []dag.Value) {
	g := r.g
	var dwords []dag.Value
	for _, v := range outputs {
		if g.Type(v) == dag.I1 {
			v = r.harness(gcn.VCndmaskB32, dag.I32, g.Const(dag.I32, 0), g.Const(dag.I32, 1), v)
		}
		dwords = append(dwords, splitDwords(g, dag.AnyExt, v)...)
	}
	regs := make([]mir.Reg, min(len(dwords), gcn.NumResultVGPRs))
	for i := range regs {
		regs[i] = gcn.V(i)
	}
	for _, extra := range dwords[len(regs):] {
		dwords[len(regs)-1] = r.harness(gcn.VOrB32, dag.I32, dwords[len(regs)-1], extra)
	}
	g.Make(dag.Ret, dag.Void, 0, r.addTransfer(emit.Transfer{Uses: regs}), dwords[:len(regs)]...)
}

// probePasses returns the passes, with one more before the allocator's work becomes ordinary instructions.
func probePasses() []pipeline.Pass[*function] {
	at := slices.IndexFunc(passes, func(pass pipeline.Pass[*function]) bool { return pass.Name == "frame" })
	return slices.Concat(passes[:at],
		[]pipeline.Pass[*function]{{Name: "mark-harness", Run: pipeline.Always((*function).markHarness)}}, passes[at:])
}

// markHarness gives to the function's heading what depends on where a probe's values
// happen to be: copies, spills and the return.
func (f *function) markHarness() {
	for _, block := range f.code.Blocks {
		for _, part := range [...][]mir.Instr{block.Head, block.Body, block.Tail} {
			for i := range part {
				if in := &part[i]; in.Op == gcn.Return || in.Op < mir.FirstTarget && !hasImmediate(in) {
					in.Pos = f.g.Func.Pos
				}
			}
		}
	}
}

func hasImmediate(in *mir.Instr) bool {
	return slices.ContainsFunc(in.Operands, func(o mir.Operand) bool { return o.Kind == mir.Immediate })
}

// price lists a probe's own instructions. The waits between them and the copies around them add to
// its size alone, and hints are free.
func (s *subtarget) price(code []mir.Instr, heading ir.Pos) (priced []cost.Instruction) {
	var waits, copies cost.Cost
	for i := range code {
		switch in := &code[i]; {
		case isWait(in) && priced != nil:
			waits++
		case isCopy(in):
			copies++
		case isProbesOwn(in, heading):
			own := cost.Instruction{
				Size: 1, Issue: cost.Cost(s.chip.Cycles(in.Op)), Delay: s.delay(gcn.Describe(in.Op)),
				Writes: registersOf(in.Defs()), Reads: registersOf(in.Uses()),
			}
			own.Size, waits = own.Size+waits, 0
			priced = append(priced, own)
		}
	}
	if priced != nil { // copies alone only rename registers
		priced[0].Size += copies
	}
	return priced
}

func isWait(in *mir.Instr) bool {
	return slices.Contains([]mir.Op{
		gcn.SWaitcnt, gcn.SWaitcntDepctr, gcn.SNop, gcn.SWaitLoadcnt, gcn.SWaitStorecnt, gcn.SWaitDscnt, gcn.SWaitKmcnt,
		gcn.SWaitLoadcntDscnt, gcn.SWaitStorecntDscnt, gcn.SWaitExpcnt, gcn.SWaitSamplecnt, gcn.SWaitBvhcnt,
	}, in.Op)
}

func isCopy(in *mir.Instr) bool {
	isMove := slices.Contains([]mir.Op{gcn.VMovB32, gcn.VMovB64, gcn.VPkMovB32, gcn.SMovB32, gcn.VSwapB32}, in.Op) &&
		in.Flags&^gcn.Short == 0
	return (isMove || isPairOfMoves(in)) && !hasImmediate(in) && in.Pos != 0
}

func isPairOfMoves(in *mir.Instr) bool {
	return in.Flags&gcn.Dual != 0 && in.Op == gcn.VMovB32 && gcn.SecondHalf.Of(in) == gcn.VMovB32
}

// isProbesOwn leaves out the harness, and the prologue and the hints, which have no position.
func isProbesOwn(in *mir.Instr, heading ir.Pos) bool {
	isReal := gcn.Describe(in.Op).Format != gcn.Pseudo
	return in.Flags&gcn.Dual != 0 && !isPairOfMoves(in) || isReal && in.Pos != heading && in.Pos != 0 && !isWait(in)
}

// delay is how long a result takes after its instruction has issued.
func (s *subtarget) delay(row *gcn.Info) cost.Cost {
	switch {
	case len(row.Defs) == 0:
	case row.Format.IsVMEM():
		return cost.Cost(s.chip.Timing.VectorMemory)
	case row.Format == gcn.SMEM, row.Format == gcn.DS:
		return cost.Cost(s.chip.Timing.CachedNear)
	case row.Format.IsVALU():
		return cost.Cost(s.chip.Timing.VectorALU - 1)
	}
	return 0
}

func registersOf(operands []mir.Operand) (registers []int) {
	for _, o := range operands {
		for i := 0; o.Kind == mir.Physical && i < int(o.Size); i++ {
			registers = append(registers, int(o.Reg)+i)
		}
	}
	return registers
}
