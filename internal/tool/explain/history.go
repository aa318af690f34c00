package explain

import (
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/rule"
)

// version is a node as it stands from the step Born up to, but not at, the step Died.
// A step's graph is the versions that stand then, so a step costs only what it changes.
type version struct {
	ID        dag.Value   `json:"id"`
	Born      int         `json:"born"`
	Died      int         `json:"died,omitempty"` // 0 if it stands to the end
	Block     cfg.ID      `json:"block"`
	Type      string      `json:"type"`
	Operation string      `json:"operation"`
	Operands  string      `json:"operands,omitempty"` // spelt out, constants too
	Args      []dag.Value `json:"args,omitempty"`     // the operands that are nodes of some block
	Chain     dag.Value   `json:"chain,omitempty"`
	Divergent bool        `json:"divergent,omitempty"`
	Phi       bool        `json:"phi,omitempty"`

	content content
	all     []dag.Value // every operand, and then a terminator's successors
}

// content is what, besides its operands, makes a node look different.
type content struct {
	op        dag.Op
	flags     dag.Flags
	typ       dag.Type
	aux       uint64
	block     cfg.ID
	chain     dag.Value
	divergent bool
}

// history follows the nodes of one graph.
type history struct {
	g         *dag.Graph
	source    *source
	inputName func(aux uint64) string

	versions []*version
	standing []*version // by node
	// origins holds, by node, the IR lines whose work it does: its own, and those of the nodes that it replaced.
	origins [][]int
	// settled bounds the nodes that there were when the pass began.
	settled dag.Value
}

// discover gives the nodes that are new their first origin.
func (h *history) discover() {
	for v := len(h.origins); v < h.g.Len(); v++ {
		h.origins, h.standing = append(h.origins, h.source.linesAt(h.g.At(dag.Value(v)).Pos)), append(h.standing, nil)
	}
}

// maxOrigins keeps a value that much is folded into, such as a base address, from standing for everything.
const maxOrigins = 8

// inherit notes that heir does the work of another node. An input was there before any work.
func (h *history) inherit(heir, from dag.Value) {
	if n := h.g.At(heir); n.Block != cfg.None && n.Op != dag.Arg {
		h.origins[heir] = union(h.origins[heir], h.origins[from], maxOrigins)
	}
}

// union adds to a set, until it has limit members.
func union(set, more []int, limit int) []int {
	for _, member := range more {
		if len(set) < limit && !slices.Contains(set, member) {
			set = append(slices.Clip(set), member)
		}
	}
	return set
}

// needed marks the nodes that an effect or one of the roots needs. During a sweep the order
// of the current block is out of date, so the effects that the pass made there count too.
func (h *history) needed(roots []dag.Value) []bool {
	g := h.g
	marks, work := make([]bool, g.Len()), slices.Clone(roots)
	for _, order := range g.Order {
		for _, v := range order {
			if g.HasEffect(v) {
				work = append(work, v)
			}
		}
	}
	for v := h.settled; roots != nil && int(v) < g.Len(); v++ {
		if g.At(v).Block == g.Current && g.HasEffect(v) {
			work = append(work, v)
		}
	}
	for len(work) > 0 {
		v := g.Resolve(work[len(work)-1])
		work = work[:len(work)-1]
		if n := g.At(v); !marks[v] && n.Op != dag.Dead && n.Block != cfg.None {
			marks[v], work = true, append(work, g.Args(v)...)
		}
	}
	return marks
}

// record notes how the graph stands at a step. The roots count as needed, although nothing uses them yet.
func (h *history) record(step int, roots ...dag.Value) {
	h.discover()
	g, needed := h.g, h.needed(roots)
	var all []dag.Value
	for v := range dag.Value(g.Len()) {
		old := h.standing[v]
		if !needed[v] {
			if old != nil {
				old.Died, h.standing[v] = step, nil
				if twin := g.Resolve(v); g.Op(twin) == old.content.op {
					h.inherit(twin, v) // the merging of equal nodes passes no hook
				}
			}
			continue
		}
		n := g.At(v)
		now := content{n.Op, n.Flags, n.Type, n.Aux, n.Block, g.Resolve(n.Chain), n.Divergent}
		if !needed[now.chain] {
			now.chain = dag.None
		}
		all = all[:0]
		for _, arg := range g.Args(v) {
			all = append(all, g.Resolve(arg))
		}
		if g.Info(v).Traits&dag.Terminates != 0 {
			for _, succ := range g.Blocks[n.Block].Succs {
				all = append(all, dag.Value(succ))
			}
		}
		if old != nil && old.content == now && slices.Equal(old.all, all) {
			continue
		}
		if old != nil {
			old.Died = step
		}
		h.standing[v] = h.newVersion(v, step, now, slices.Clone(all))
		h.versions = append(h.versions, h.standing[v])
	}
}

func (h *history) newVersion(v dag.Value, step int, now content, all []dag.Value) *version {
	g := h.g
	made := &version{
		ID: v, Born: step, Block: now.block, Type: now.typ.String(), Operation: g.Operation(v), Chain: now.chain,
		Divergent: now.divergent, Phi: now.op == dag.Phi, content: now, all: all,
	}
	if name := h.inputName(now.aux); now.op == dag.Arg && name != "" {
		made.Operation = "arg " + name
	}
	var operands []string
	for i, arg := range all {
		if i >= len(g.Args(v)) {
			operands = append(operands, blockName(cfg.ID(arg)))
			continue
		}
		if operands = append(operands, g.Name(arg)); g.At(arg).Block != cfg.None {
			made.Args = append(made.Args, arg)
		}
	}
	made.Operands = strings.Join(operands, ", ")
	return made
}

// matched lists the nodes that the operations of a pattern cover, given that it fits v.
func matched(g *dag.Graph, pattern *rule.Term, v dag.Value) []dag.Value {
	nodes := []dag.Value{v}
	if pattern == nil {
		return nodes
	}
	args := g.Args(v)
	for i, term := range pattern.Args {
		if term.Kind != rule.Operation || i >= len(args) {
			continue
		}
		arg := g.Resolve(args[i])
		if i < 2 && len(args) > 1 && (g.Op(arg) != term.Op || slices.Contains(nodes, arg)) && g.Info(v).Traits&dag.Commutes != 0 {
			arg = g.Resolve(args[1-i])
		}
		if g.Op(arg) == term.Op && g.At(arg).Block != cfg.None {
			nodes = append(nodes, matched(g, term, arg)...)
		}
	}
	return nodes
}
