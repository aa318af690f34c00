package pipeline

import (
	"io"
	"minillc/internal/core/prepare"
	"minillc/internal/core/rule"
)

// FileType is the kind of output.
type FileType uint8

const (
	AssemblyFile FileType = iota
	ObjectFile            // relocatable ELF
	SharedObjectFile
)

// Options say how to compile a module.
type Options struct {
	CPU         string
	Features    []string // from -mattr, such as "+ptx80"
	Conventions prepare.Conventions
	FileType    FileType
	NoOptimize  bool
	Threads     int  // 0 is one for each processor
	Verify      bool // check the function after every pass
	// Warn, if not nil, takes each warning. It is called from one thread only.
	Warn func(warning string)
	// Report, if not nil, is told what each function takes, once all are compiled.
	Report func(Resources)

	Log           io.Writer // for the three below
	PrintAfter    []string
	PrintAfterAll bool
	DebugCombine  bool
	// CombineLimit, if not nil, is how many optional rewrites may fire in the whole module.
	CombineLimit *int
	// Remarks has the vectoriser write its decisions to Log.
	Remarks bool
	// Observe, if not nil, sees each rewrite that fires.
	Observe rule.Hook
	// Combiner, if not nil, stands in for the target's combines.
	Combiner *Combiner

	// OwnPasses are a user's. They run before types are legalised.
	OwnPasses []OwnPass

	// Observers follow each function through the passes.
	Observers []Observer
	// Only, if not nil, names the functions that are printed and observed.
	Only []string
	// StopAfter, if not empty, is the Row.Name of the last pass to run. Run then returns ErrStopped.
	StopAfter string
}

// isSerial reports whether the options need functions to be compiled in order.
func (o *Options) isSerial() bool {
	return o.Observers != nil || o.PrintAfter != nil || o.PrintAfterAll || o.DebugCombine || o.Remarks ||
		o.CombineLimit != nil || o.Observe != nil ||
		o.Combiner != nil && o.Combiner.watched != ""
}
