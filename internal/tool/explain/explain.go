// Package explain shows people what the compiler did to a function.
//
// Each tool here is a pipeline.Observer. A Recorder keeps every stage and rewrite, and writes them
// as one self-contained page or as Graphviz files. The others write text: the changes of each pass,
// statistics, times, and the form that a function has reached. None changes the code.
package explain

import (
	"time"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/pipeline"
	"minillc/internal/core/rule"
)

// Subject is what a target's pipeline.Function adds so that it can be explained.
type Subject interface {
	pipeline.Function
	// DAG returns the graph, which outlasts selection.
	DAG() *dag.Graph
	// Listing returns the machine code, or nil while the function is still a DAG.
	Listing() []Line
	// InputName says what the Aux of a dag.Arg stands for, or is empty.
	InputName(aux uint64) string
	// Reporter returns a function to call after each pass, which adds what the pass decided to the report.
	Reporter(report *Report) func(pass string)
}

// Line is one line of machine code.
type Line struct {
	Text  string
	Pos   ir.Pos // zero for what no one IR instruction asked for
	Block int    // NoBlock outside the body
}

// NoBlock is the Block of a declaration.
const NoBlock = -1

// Report is what only a target knows about a function. A target leaves out what does not apply to it.
type Report struct {
	// Convention says in a sentence or two how parameters travel.
	Convention string      `json:"convention"`
	Parameters []Parameter `json:"parameters"` // and then the result
	// KnowsDivergence says that from now on a node that is not divergent is uniform.
	KnowsDivergence bool `json:"-"`
	// Branching says in a sentence or two how lanes that part ways are handled.
	Branching string      `json:"branching"`
	Plans     []BlockPlan `json:"plans"` // by block
	// Lives refer to the lines of the listing after the pass LivesAfter.
	Lives      []Life `json:"lives"`
	LivesAfter string `json:"livesAfter"`
	// Figures is called once the whole module has been compiled, since a caller's depend on its callees'.
	Figures func() []Figure `json:"-"`
}

// Parameter is a parameter or a result, flattened.
type Parameter struct {
	Name   string  `json:"name"`
	Type   string  `json:"type"`
	Size   uint64  `json:"size"` // in memory, with any padding at its end
	Pieces []Piece `json:"pieces"`
}

// Piece is a part of a parameter that travels as one.
type Piece struct {
	Offset uint64 `json:"offset"` // in the parameter's own layout
	Size   uint64 `json:"size"`
	Type   string `json:"type"`
	Place  string `json:"place"`
}

// BlockPlan says how a block gets its lanes, and how it passes them on.
type BlockPlan struct {
	Entry  string `json:"entry"`
	Exit   string `json:"exit"`
	Masked bool   `json:"masked"` // its branch works on the mask of active lanes
}

// Life is the live range of a virtual register.
type Life struct {
	Name     string   `json:"name"`
	Bank     string   `json:"bank"`
	Register string   `json:"register"` // where it is first written, or empty
	Spans    [][2]int `json:"spans"`    // from one line to another
}

// Figure is one measure of the finished function.
type Figure struct {
	Name    string `json:"name"`
	Value   int    `json:"value"`
	Limit   int    `json:"limit"` // 0 if there is none
	Meaning string `json:"meaning"`
}

// ignorer is an observer of nothing, for others to embed.
type ignorer struct{}

func (ignorer) Start(*ir.Func, pipeline.Function)                    {}
func (ignorer) Rewrote(*dag.Graph, *rule.Rule, dag.Value, dag.Value) {}
func (ignorer) Ran(pipeline.Row, time.Duration)                      {}
