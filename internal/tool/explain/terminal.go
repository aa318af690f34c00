package explain

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/pipeline"
	"minillc/internal/core/rule"
	"minillc/internal/tool/linediff"
)

// Changes writes a diff for each pass that changes a function.
type Changes struct {
	ignorer
	Out   io.Writer
	Color bool

	name, before string
	state        pipeline.Function
}

// Start implements pipeline.Observer.
func (c *Changes) Start(fn *ir.Func, state pipeline.Function) {
	c.name, c.before, c.state = fn.Name, "", state
}

// colors holds the terminal's code for each mark that starts a line.
var colors = map[byte]string{'#': "1", '@': "36", '-': "31", '+': "32"}

// Ran implements pipeline.Observer.
func (c *Changes) Ran(pass pipeline.Row, _ time.Duration) {
	after := c.state.String()
	if after == c.before {
		return
	}
	var out strings.Builder
	for line := range strings.Lines(fmt.Sprintf("# *** %s changed by %s ***\n%s", c.name, pass.Name,
		linediff.Diff(c.before, after))) {
		if code := colors[line[0]]; c.Color && code != "" {
			line = "\x1b[" + code + "m" + strings.TrimSuffix(line, "\n") + "\x1b[0m\n"
		}
		out.WriteString(line)
	}
	c.before = after
	io.WriteString(c.Out, out.String())
}

// Forms collects each function as the last pass to run left it.
type Forms struct {
	ignorer
	forms []string
	name  string
	state pipeline.Function
}

// Start implements pipeline.Observer.
func (f *Forms) Start(fn *ir.Func, state pipeline.Function) {
	f.forms, f.name, f.state = append(f.forms, ""), fn.Name, state
}

// Ran implements pipeline.Observer.
func (f *Forms) Ran(pass pipeline.Row, _ time.Duration) {
	f.forms[len(f.forms)-1] = fmt.Sprintf("# *** %s after %s ***\n%s", f.name, pass.Name, f.state)
}

func (f *Forms) String() string { return strings.Join(f.forms, "\n") }

// Times adds up how long each pass takes.
type Times struct {
	ignorer
	passes []string
	took   map[string]time.Duration
}

// Ran implements pipeline.Observer.
func (t *Times) Ran(pass pipeline.Row, took time.Duration) {
	if t.took == nil {
		t.took = map[string]time.Duration{}
	}
	if _, seen := t.took[pass.Name]; !seen {
		t.passes = append(t.passes, pass.Name)
	}
	t.took[pass.Name] += took
}

func (t *Times) String() string {
	var total time.Duration
	for _, took := range t.took {
		total += took
	}
	var out strings.Builder
	out.WriteString("# *** time in each pass ***\n")
	row := func(name string, took time.Duration) {
		fmt.Fprintf(&out, "%10.3f ms %5.1f%%  %s\n", 1000*took.Seconds(),
			100*float64(took)/float64(max(total, 1)), name)
	}
	for _, name := range t.passes {
		row(name, t.took[name])
	}
	row("all passes", total)
	return out.String()
}

// Stats counts the firings of each rule, and collects the figures of each function.
type Stats struct {
	firings   map[string]int
	functions []reported
	report    func(pass string)
}

type reported struct {
	name string
	*Report
}

// Start implements pipeline.Observer.
func (s *Stats) Start(fn *ir.Func, state pipeline.Function) {
	report := new(Report)
	s.functions, s.report = append(s.functions, reported{fn.Name, report}), state.(Subject).Reporter(report)
}

// Rewrote implements pipeline.Observer.
func (s *Stats) Rewrote(_ *dag.Graph, r *rule.Rule, _, _ dag.Value) {
	if s.firings == nil {
		s.firings = map[string]int{}
	}
	s.firings[r.Name]++
}

// Ran implements pipeline.Observer.
func (s *Stats) Ran(pass pipeline.Row, _ time.Duration) { s.report(pass.Name) }

func (s *Stats) String() string {
	var out strings.Builder
	out.WriteString("# *** rules that fired ***\n")
	commonestFirst := func(a, b string) int { return cmp.Or(s.firings[b]-s.firings[a], strings.Compare(a, b)) }
	for _, name := range slices.SortedFunc(maps.Keys(s.firings), commonestFirst) {
		fmt.Fprintf(&out, "%6d  rule %s\n", s.firings[name], name)
	}
	for _, f := range s.functions {
		if f.Figures == nil {
			continue
		}
		fmt.Fprintf(&out, "# *** figures of %s ***\n", f.name)
		for _, figure := range f.Figures() {
			fmt.Fprintf(&out, "%6d  %s", figure.Value, figure.Name)
			if figure.Limit != 0 {
				fmt.Fprintf(&out, ", of at most %d", figure.Limit)
			}
			out.WriteByte('\n')
		}
	}
	return out.String()
}
