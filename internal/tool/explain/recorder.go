package explain

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/ir"
	"minillc/internal/core/pipeline"
	"minillc/internal/core/rule"
)

// Recorder keeps all that happens to each function. The page's script reads its records as JSON.
type Recorder struct {
	source    *source
	functions []*function
	rules     []ruleRecord
	ruleIndex map[ruleRecord]int

	// These are for the function at hand.
	*function
	subject   Subject
	afterPass func(pass string)
	form      string // as the last pass left it
	work      int
}

// Each step looks at every node. Past this many looks in one function, rewrites are only counted.
const maxWork = 20_000_000

type ruleRecord struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
	Text   string `json:"text"`
}

type function struct {
	Name    string     `json:"name"`
	Source  []line     `json:"source"`
	Stages  []stage    `json:"stages"`
	Steps   []step     `json:"steps"`
	Omitted int        `json:"omitted"` // rewrites that have no step
	Nodes   []*version `json:"nodes"`
	Origins [][]int    `json:"origins"` // by node
	Blocks  []block    `json:"blocks"`  // of the selected DAG
	Report  Report     `json:"report"`
	Figures []Figure   `json:"figures"`
	Costs   []priced   `json:"costs"`

	fn      *ir.Func
	history history
}

// line is a line of any stage. Its origins are numbers of IR lines; a node's are found by Node.
type line struct {
	Text    string    `json:"text"`
	Origins []int     `json:"origins,omitempty"`
	Node    dag.Value `json:"node,omitempty"`
	Block   int       `json:"block,omitempty"`
	From    string    `json:"from,omitempty"` // the place in the program that the IR was made from
}

// stage is a function after a pass.
type stage struct {
	Name  string `json:"name"`
	Does  string `json:"does"`
	Lines []line `json:"lines"` // nil if the pass changed nothing
	// KnowsDivergence says that a node that is not divergent is uniform.
	KnowsDivergence bool `json:"knowsDivergence"`
}

// step is a picture of the DAG: during a rewrite, or at the end of a stage if Rewrite is nil.
type step struct {
	Stage   int      `json:"stage"`
	Rewrite *rewrite `json:"rewrite,omitempty"`
}

type rewrite struct {
	Rule    int         `json:"rule"`
	Matched []dag.Value `json:"matched"` // the one that is replaced comes first
	Made    []dag.Value `json:"made"`
	Origins []int       `json:"origins"` // of all that it matched
	// Result is the replacement, or 0 if that is Constant or nothing at all.
	Result   dag.Value `json:"result"`
	Constant string    `json:"constant,omitempty"`
}

type block struct {
	Label string   `json:"label"` // of the IR block that it ends
	Succs []cfg.ID `json:"succs"`
	Depth int32    `json:"depth"`
}

// NewRecorder starts on a module.
func NewRecorder(module *ir.Module) *Recorder {
	module.Source.Trace()
	return &Recorder{source: newSource(module), ruleIndex: map[ruleRecord]int{}}
}

// Start implements pipeline.Observer.
func (r *Recorder) Start(fn *ir.Func, state pipeline.Function) {
	r.subject, r.form, r.work = state.(Subject), "", 0
	r.function = &function{
		Name: fn.Name, Source: r.source.function(fn),
		fn: fn, history: history{g: r.subject.DAG(), source: r.source, inputName: r.subject.InputName},
	}
	r.history.g.OnReplace = r.history.replaced
	r.functions, r.afterPass = append(r.functions, r.function), r.subject.Reporter(&r.Report)
}

// Rewrote implements pipeline.Observer.
func (r *Recorder) Rewrote(g *dag.Graph, fired *rule.Rule, old, replacement dag.Value) {
	h := &r.history
	h.discover()
	w := &rewrite{
		Rule: r.numberOf(fired), Matched: matched(g, fired.Pattern, old), Made: append([]dag.Value{}, g.Fresh()...),
	}
	for _, v := range w.Matched {
		w.Origins = append(w.Origins, r.source.linesAt(g.At(v).Pos)...)
	}
	h.handOn(w.Matched, w.Made, replacement)
	r.work += g.Len()
	if r.work > maxWork {
		r.Omitted++
		return
	}
	if replacement != dag.None && g.At(replacement).Block == cfg.None {
		w.Constant = g.Describe(replacement)
	} else {
		w.Result = replacement
	}
	h.record(len(r.Steps), old, replacement)
	w.Made = slices.DeleteFunc(w.Made, func(v dag.Value) bool { return h.standing[v] == nil })
	r.Steps = append(r.Steps, step{len(r.Stages), w})
}

func (r *Recorder) numberOf(fired *rule.Rule) int {
	record := ruleRecord{fired.Name, fired.Why(r.history.g.Ops), fired.Text}
	number, known := r.ruleIndex[record]
	if !known {
		number, r.rules = len(r.rules), append(r.rules, record)
		r.ruleIndex[record] = number
	}
	return number
}

// Ran implements pipeline.Observer.
func (r *Recorder) Ran(pass pipeline.Row, _ time.Duration) {
	r.afterPass(pass.Name)
	done := stage{Name: pass.Name, Does: pass.Does, KnowsDivergence: r.Report.KnowsDivergence}
	form, listing := r.subject.String(), r.subject.Listing()
	if listing == nil {
		h := &r.history
		h.record(len(r.Steps))
		h.settled = dag.Value(h.g.Len())
		r.Steps = append(r.Steps, step{Stage: len(r.Stages)})
		r.Nodes, r.Origins, r.Blocks = h.versions, h.origins, r.blocks()
	}
	switch {
	case form == r.form:
	case listing == nil:
		done.Lines = r.dagLines()
	default:
		done.Lines = r.machineLines(listing)
	}
	r.form, r.Stages = form, append(r.Stages, done)
}

func blockName(b cfg.ID) string { return fmt.Sprintf("bb.%d", b) }

func (r *Recorder) blocks() []block {
	g := r.history.g
	blocks := make([]block, len(g.Blocks))
	for b := range cfg.ID(len(blocks)) {
		blocks[b] = block{Succs: append([]cfg.ID{}, g.Blocks[b].Succs...), Depth: g.Blocks[b].Depth}
		// A block that the compiler added to an edge holds nothing of the IR's.
		if origin := blockAt(r.fn, r.source.First(g.At(g.Terminator(b)).Pos)); origin != nil && (len(g.Order[b]) > 1 || b == 0 || len(blocks[b].Succs) != 1) {
			blocks[b].Label = origin.Name
		}
	}
	return blocks
}

func (r *Recorder) dagLines() (lines []line) {
	g := r.history.g
	for b, order := range g.Order {
		lines = append(lines, line{Text: blockName(cfg.ID(b)) + ":", Block: b})
		for _, v := range order {
			if r.history.standing[v] != nil {
				lines = append(lines, line{Text: "  " + g.Describe(v), Node: v, Block: b})
			}
		}
	}
	return lines
}

// machineLines traces instructions by their position, which they have from the selected nodes.
func (r *Recorder) machineLines(listing []Line) []line {
	lines, borrowed := make([]line, len(listing)), r.history.borrowed(listing)
	for i, l := range listing {
		pos := r.source.JoinAll(l.Pos, borrowed[r.source.First(l.Pos)])
		lines[i] = line{Text: l.Text, Origins: r.source.linesAt(pos), Block: l.Block}
	}
	return lines
}

// standingAt returns the graph of a step, in the order that its nodes were made.
func (f *function) standingAt(step int) []*version {
	nodes := slices.DeleteFunc(slices.Clone(f.Nodes), func(v *version) bool {
		return v.Born > step || v.Died != 0 && v.Died <= step
	})
	slices.SortFunc(nodes, func(a, b *version) int { return cmp.Compare(a.ID, b.ID) })
	return nodes
}
