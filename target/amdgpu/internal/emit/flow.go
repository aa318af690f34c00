package emit

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/lanes"
	"minillc/target/amdgpu/internal/ops"
)

// Whenever the wave jumps, EXEC holds the lanes that are bound for the target, which may be none.
// An awaited block adds those that waited for it. It knows them in one of two ways:
//
//   - If all the lanes of its Parent must come to it, it restores the EXEC that the Parent saved.
//     That is the end of an if, or the one exit of a loop, and the edges to it cost nothing.
//   - Otherwise it has a mask that its Parent clears, and that each edge adds its lanes to.

// controller walks the blocks.
type controller struct {
	*builder
	memory   accessor
	joins    []join     // by block
	arrivals [][2]int32 // see cfg.Graph.Arrivals
}

// join is how a block gets its lanes.
type join struct {
	restores  bool
	hasDirect bool        // some lanes come straight from an edge, without waiting
	mayBeIdle bool        // no lane may be active in it
	mask      mir.Operand // the saved EXEC, or the waiting lanes
	// An else needs no mask of its own: its lanes are the saved ones for which condition fails.
	condition mir.Operand
	inverted  bool
	awaited   []cfg.ID // the awaited blocks whose Parent it is
}

func (e *controller) planJoins() {
	g := e.g
	type crossing struct{ from, to cfg.ID }
	var crossings []crossing // the edges that may pass the current block; the latest source is last
	for b := range cfg.ID(len(g.Blocks)) {
		block, plan, j := &g.Blocks[b], &e.Plan.Blocks[b], &e.joins[b]
		for len(crossings) > 0 && crossings[len(crossings)-1].to <= b {
			crossings = crossings[:len(crossings)-1]
		}
		if plan.Awaited {
			j.restores = len(crossings) == 0 || crossings[len(crossings)-1].from < block.Parent
			j.mayBeIdle = !j.restores
			if !e.ignoresExec(b) {
				e.joins[block.Parent].awaited = append(e.joins[block.Parent].awaited, b)
			}
		}
		if len(block.Succs) > 0 {
			crossings = append(crossings, crossing{b, slices.Max(block.Succs)})
		}
		for _, succ := range block.Succs {
			parked := plan.Masked && succ == slices.Max(block.Succs)
			if succ > b && !parked && !lanes.SkipsOver(plan.NextAfter, succ) {
				e.joins[succ].hasDirect = true
				e.joins[succ].mayBeIdle = e.joins[succ].mayBeIdle || plan.Masked
			}
		}
		out := &e.code.Blocks[b]
		out.LanePreds, out.LoopDepth = block.Preds, block.Depth
		if g.IsHeader(b) {
			out.LoopEnd = block.Latch
		}
		e.firstPhis = append(e.firstPhis, mir.Value(len(e.code.Info)))
		for _, phi := range g.Phis(b) {
			e.declarePhi(phi)
		}
	}
}

// ignoresExec reports whether a block only ends a kernel.
func (e *controller) ignoresExec(b cfg.ID) bool {
	return e.frame.Kernel && len(e.g.Order[b]) == 1 && len(e.g.Blocks[b].Succs) == 0
}

// isBooleanJoin reports whether a phi is a boolean that comes as 0 or 1 in a VGPR. A lane mask
// would be overwritten for all lanes by whichever edge the wave took last.
func (e *controller) isBooleanJoin(phi dag.Value) bool {
	return e.g.Type(phi) == dag.I1 && e.Plan.Blocks[e.g.At(phi).Block].Awaited
}

func (e *controller) declarePhi(phi dag.Value) {
	t, block := e.g.Type(phi), &e.code.Blocks[e.g.At(phi).Block]
	bank, size := mir.Scalar, e.sizeOf(t)
	if e.isBooleanJoin(phi) || t != dag.I1 && e.InVector[phi] {
		bank, size = mir.Vector, ops.DwordsIn(t)
	}
	dest := e.code.NewTuple(bank, size)
	for _, value := range e.code.Values(dest) {
		block.Phis = append(block.Phis,
			mir.Phi{Dest: value, Pos: e.g.At(phi).Pos, Args: make([]mir.Value, len(block.LanePreds))})
	}
	e.defineAs(phi, dest)
}

func (e *controller) emitBlock(b cfg.ID) {
	g, block := e.g, &e.code.Blocks[b]
	e.block, e.inSCC, e.out, e.hasLeft = b, dag.None, &block.Head, false
	e.firstValues = append(e.firstValues, mir.Value(len(e.code.Info)))
	e.blameBranchTo(b)
	e.gatherLanes(b)
	order, phis := g.Order[b], g.Phis(b)
	// There is room for the copies that the emitter and the allocator usually add.
	block.Body = e.code.NewInstrs(len(order) + len(order)/4)
	e.out = &block.Body
	if b == 0 {
		block.Body = append(block.Body, mir.Instr{Op: mir.Entry})
	}
	for _, phi := range phis {
		if e.isBooleanJoin(phi) {
			e.defineAs(phi, e.compute(gcn.VCmpNeU32, mir.Imm(0), e.operand(phi)))
		}
	}
	for _, v := range order[len(phis) : len(order)-1] {
		e.emitNode(v)
	}
	last := order[len(order)-1]
	g.Pos = g.At(last).Pos
	if g.Op(last) == dag.Ret {
		emitReturn(e.builder, last)
		return
	}
	for _, succ := range g.Blocks[b].Succs {
		e.feedPhis(succ)
	}
	e.emitTerminator(b, last)
	if next := e.Plan.Blocks[b].NextBefore; e.joins[b].mayBeIdle && next != cfg.None && !e.runsIdle(b) {
		e.out = &block.Head
		e.blameBranchTo(b)
		e.branch(gcn.SCbranchExecz, next)
	}
}

// blameBranchTo gives the instructions to come the position of the branch that decides which lanes run a block.
func (e *controller) blameBranchTo(b cfg.ID) {
	e.g.Pos = e.g.Func.Pos
	if b > 0 {
		e.g.Pos = e.g.At(e.g.Terminator(e.g.Blocks[b].Parent)).Pos
	}
}

func (e *controller) feedPhis(succ cfg.ID) {
	phis := e.code.Blocks[succ].Phis
	if len(phis) == 0 {
		return
	}
	edge := int(e.arrivals[e.block][slices.Index(e.g.Blocks[e.block].Succs, succ)])
	branch := e.g.Pos
	defer func() { e.g.Pos = branch }()
	for _, phi := range e.g.Phis(succ) {
		e.g.Pos = e.g.At(phi).Pos
		arg := e.g.Arg(phi, edge)
		dwords := e.locate(arg)
		switch {
		case !e.isBooleanJoin(phi):
		case dwords[0].value == mir.Undef:
			dwords = []dword{{bits: dwords[0].bits & 1, isConstant: dwords[0].isConstant}}
		default:
			dwords = e.dwordsOf(e.compute(gcn.VCndmaskB32, mir.Imm(0), mir.Imm(1), e.natural(dwords)))
		}
		// Garbage differs between lanes, and a freeze would make it matter that the phi counts as uniform.
		mustAgree := e.hasFreeze && !e.g.At(phi).Divergent
		for _, d := range dwords {
			if mustAgree && d == (dword{}) {
				d = constantDword(0)
			}
			phis[0].Args[edge] = e.privateCopy(e.code.Info[phis[0].Dest].Bank, d)
			phis = phis[1:]
		}
	}
}

// gatherLanes brings EXEC up to date at the start of a block.
func (e *controller) gatherLanes(b cfg.ID) {
	switch j, exec := &e.joins[b], e.chip.Exec(); {
	case j.mask.Kind == mir.Absent:
	case j.condition.Kind != mir.Absent:
		e.add(maskWith(j.inverted), 1, exec, j.mask, j.condition)
	case j.restores || !j.hasDirect:
		e.add(gcn.SMovMask, 1, exec, j.mask)
	default:
		e.add(gcn.SOrMask, 1, exec, exec, j.mask)
	}
}

// maskWith returns the instruction that keeps the lanes in which a condition holds, or those in which it fails.
func maskWith(holds bool) mir.Op {
	if holds {
		return gcn.SAndMask
	}
	return gcn.SAndn2Mask
}

// runsIdle reports whether it is cheaper to run a block with no lanes than to branch past it. It must
// lead to where the branch would, and hold only what EXEC switches off or what cannot go wrong.
func (e *controller) runsIdle(b cfg.ID) bool {
	const maxInstructions = 12
	succs, next := e.g.Blocks[b].Succs, e.Plan.Blocks[b].NextBefore
	body := e.code.Blocks[b].Body
	return len(succs) == 1 && succs[0] >= next && len(body) <= maxInstructions &&
		!slices.ContainsFunc(body, func(in mir.Instr) bool {
			row := gcn.Describe(in.Op)
			waits := row.Is(gcn.Loads) && in.NumDefs > 0
			return row.Is(gcn.SideEffects) || waits || row.Format == gcn.SMEM || row.Format == gcn.Pseudo ||
				in.NumDefs > 0 && in.Operands[0].Kind == mir.Physical
		})
}

func (e *controller) branch(op mir.Op, to cfg.ID, operands ...mir.Operand) {
	if op != gcn.SBranch || to != e.block+1 {
		e.add(op, 0, append([]mir.Operand{{Kind: mir.Label, Imm: int64(to)}}, operands...)...)
	}
	if preds := &e.code.Blocks[to].WavePreds; len(*preds) == 0 || (*preds)[len(*preds)-1] != e.block {
		*preds = append(*preds, e.block)
	}
}

func (e *controller) emitTerminator(b cfg.ID, last dag.Value) {
	succs, tail := e.g.Blocks[b].Succs, &e.code.Blocks[b].Tail
	if e.Plan.Blocks[b].Masked {
		condition := e.inBank(mir.Scalar, e.locate(e.g.Arg(last, 0)))
		e.out = tail
		e.splitLanes(b, condition)
		return
	}
	if len(succs) == 1 {
		e.out = tail
		e.startMasks(b, cfg.None, true)
		e.moveOn(b, succs[0])
		return
	}
	// Whatever the condition needs is emitted in the body, and the instruction that sets SCC then moves to the tail.
	condition, body := e.g.Arg(last, 0), e.out
	if e.isVectorCompare(condition) {
		e.out = tail
		e.startMasks(b, cfg.None, true)
		e.branch(gcn.SCbranchVccnz, succs[0], e.operand(condition).In(gcn.VCC))
	} else {
		e.inSCC = dag.None
		e.setSCC(condition)
		test := (*body)[len(*body)-1]
		*body, e.out = (*body)[:len(*body)-1], tail
		e.startMasks(b, cfg.None, true)
		e.append(test).Pos = test.Pos
		e.branch(gcn.SCbranchScc1, succs[0])
	}
	e.branch(gcn.SBranch, succs[1])
}

// startMasks starts the masks of the blocks whose Parent is b, but for one. It returns the
// register for EXEC if some block restores it, and fills that register if save is set.
func (e *controller) startMasks(b, except cfg.ID, save bool) (saved mir.Operand) {
	for _, child := range e.joins[b].awaited {
		switch j := &e.joins[child]; {
		case j.restores && saved.Kind == mir.Absent:
			saved = e.code.NewTuple(mir.Scalar, e.chip.MaskSize())
			if save {
				e.add(gcn.SMovMask, 1, saved, e.chip.Exec())
			}
			fallthrough
		case j.restores:
			j.mask = saved
		case child != except:
			j.mask = e.code.NewTuple(mir.Scalar, e.chip.MaskSize())
			e.add(gcn.SMovMask, 1, j.mask, mir.Imm(0))
		}
	}
	return saved
}

// collects reports whether the edges to a block must record their lanes.
func (e *controller) collects(b cfg.ID) bool { return !e.joins[b].restores && !e.ignoresExec(b) }

func (e *controller) addLanes(to cfg.ID, lanes mir.Operand) {
	mask := e.joins[to].mask
	mask.Constraint = mir.InPlace
	e.add(gcn.SOrMask, 0, mask, lanes)
}

// splitLanes sets aside the lanes that are bound for the later successor, and goes on with the others.
func (e *controller) splitLanes(b cfg.ID, condition mir.Operand) {
	succs, exec := e.g.Blocks[b].Succs, e.chip.Exec()
	near, far := slices.Min(succs), slices.Max(succs)
	nearIfTrue, waiting := near == succs[0], &e.joins[far]
	saved := e.startMasks(b, far, !nearIfTrue)
	switch isFirst := e.g.Blocks[far].Parent == b; {
	case !e.collects(far):
	case isFirst && saved.Kind != mir.Absent && len(e.g.Blocks[far].Preds) == 1:
		waiting.mask, waiting.condition, waiting.inverted = saved, condition, !nearIfTrue
	default:
		lanes := e.code.NewTuple(mir.Scalar, e.chip.MaskSize())
		e.add(maskWith(!nearIfTrue), 1, lanes, exec, condition)
		if isFirst {
			waiting.mask = lanes
		} else {
			e.addLanes(far, lanes)
		}
	}
	if saved.Kind != mir.Absent && nearIfTrue {
		e.add(gcn.SAndSaveexec, 1, saved, condition)
	} else {
		e.add(maskWith(nearIfTrue), 1, exec, exec, condition)
	}
	if near <= b {
		e.branch(gcn.SCbranchExecnz, near)
		e.branch(gcn.SBranch, e.Plan.Blocks[b].NextAfter)
	} else {
		e.moveOn(b, near)
	}
}

// moveOn sends all active lanes to a block. If others wait for an earlier one, these wait instead.
func (e *controller) moveOn(b, to cfg.ID) {
	if next := e.Plan.Blocks[b].NextAfter; lanes.SkipsOver(next, to) {
		if e.collects(to) {
			e.addLanes(to, e.chip.Exec())
		}
		to = next
		if e.joins[next].hasDirect && !e.joins[next].restores {
			e.add(gcn.SMovMask, 1, e.chip.Exec(), mir.Imm(0))
		}
	}
	e.branch(gcn.SBranch, to)
}
