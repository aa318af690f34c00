package explain

import (
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/cfg"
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
	origins  [][]int    // by node, as lines of the IR
	// settled bounds the nodes that there were when the pass began.
	settled dag.Value
}

// discover makes room for the nodes that are new.
func (h *history) discover() {
	for len(h.origins) < h.g.Len() {
		h.origins, h.standing = append(h.origins, nil), append(h.standing, nil)
	}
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
			}
			continue
		}
		n := g.At(v)
		h.origins[v] = h.source.linesAt(n.Pos)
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
		operands = append(operands, g.Name(arg))
		if g.At(arg).Block != cfg.None {
			made.Args = append(made.Args, arg)
		}
	}
	made.Operands = strings.Join(operands, ", ")
	return made
}
