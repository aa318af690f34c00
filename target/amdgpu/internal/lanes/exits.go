package lanes

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/target/amdgpu/internal/ops"
)

// CopyLoopExits settles the plan for EXEC, and routes each value that leaves a divergent loop
// through a VGPR. The iterations that a lane sits out then leave its copy alone, whereas they
// would overwrite an SGPR or a lane mask. No pattern looks through the copy.
func (p *Plan) CopyLoopExits(g *dag.Graph) {
	p.Find(g)
	if !slices.ContainsFunc(p.Blocks, func(b Block) bool { return b.DivergentLoop }) {
		return
	}
	copies := make([]dag.Value, g.Len())
	reroute := func(user dag.Value) {
		for i, arg := range g.Args(user) {
			if block := UseBlock(g, user, i); p.leavesDivergentLoop(arg, block) {
				g.SetArg(user, i, p.afterLoop(copies, arg, block))
			}
		}
	}
	for b, order := range g.Order {
		g.Order[b] = make([]dag.Value, 0, len(order))
		for _, v := range order {
			if g.Op(v) != dag.Phi {
				reroute(v)
			}
			g.Order[b] = append(g.Order[b], v)
		}
	}
	for b := range cfg.ID(len(g.Blocks)) {
		for _, phi := range slices.Clone(g.Phis(b)) {
			reroute(phi)
		}
	}
}

// afterLoop returns what stands for v in a block outside its loop.
func (p *Plan) afterLoop(copies []dag.Value, v dag.Value, user cfg.ID) dag.Value {
	g := p.g
	if g.Type(v) == dag.Void {
		return v // a call, whose results are in VGPRs
	}
	if copies[v] == dag.None {
		g.Current, g.Pos = g.At(v).Block, g.At(v).Pos
		value := v
		if g.Type(v) == dag.I1 {
			value = g.Apply(dag.Select, v, g.Const(dag.I32, 1), g.Const(dag.I32, 0))
		}
		copies[v] = g.Apply(ops.ExitCopy, value)
	}
	g.Current = user
	if g.Type(v) == dag.I1 {
		return g.ApplyConst(dag.SetNE, copies[v], 0)
	}
	return copies[v]
}
