package rule

import (
	"cmp"
	"strings"
	"sync"
	"sync/atomic"

	"minillc/dag"
	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
)

// List is rules in order of priority, on their way into a Set.
//
// Reading every built-in rule would take longer than compiling a small kernel, which needs few of
// them. So they are only indexed at first. A rule's pattern is skimmed when a node first has the
// operation at its root, and the whole of it is read when a node first passes the sieve.
type List []*entry

// entry is one rule of a List.
type entry struct {
	rule    atomic.Pointer[Rule] // nil until it is read
	file    *file                // nil if it was never deferred
	start   int32
	variant uint16
	root    dag.Op
}

// file is a text of deferred rules.
type file struct {
	ir.Source
	env *Env
}

// deferredReader reads the deferred rules of all the files of one Env.
type deferredReader struct {
	sync.Mutex
	reader, skimmer parser
	skimmed         Rule
}

// unusable stands for each rule that has turned out not to suit the processor.
var unusable Rule

// ListOf lists rules that are complete.
func ListOf(rules ...*Rule) List {
	list := make(List, len(rules))
	for i, r := range rules {
		list[i] = &entry{}
		list[i].rule.Store(r)
	}
	return list
}

// Defer lists the rules of a built-in file. Each rule must start a line, and indent its other lines.
// A fault in one is a panic when it is read.
func Defer(name, text string, env *Env) List {
	f := &file{ir.Source{Name: name, Text: text}, env}
	env.deferred.reader.env, env.deferred.skimmer.env = env, env
	return f.index()
}

func (f *file) index() (list List) {
	text := f.Text
	var entries grow.Slab[entry]
	for at := 0; at < len(text); {
		start := at
		for at == start || at < len(text) && text[at] == ' ' {
			at += strings.IndexByte(text[at:], '\n') + 1
		}
		if text[start] <= ' ' || text[start] == '#' {
			continue
		}
		body := text[start:at]
		_, choices, _ := strings.Cut(body, "{")
		choices, _, _ = strings.Cut(choices, "}")
		variants := entries.Take(strings.Count(choices, ",") + 1)
		for choice := range variants {
			root := scanner{source: &f.Source, next: start + strings.IndexByte(body, '(') + 1, choice: choice}
			root.advance()
			name, _, _ := strings.Cut(root.word(), ":")
			op, known := f.env.Ops.Lookup(name)
			if !known {
				panic(f.Errorf(ir.Pos(start+1), "unknown operation %s", name).Error())
			}
			e := &variants[choice]
			e.file, e.start, e.variant, e.root = f, int32(start), uint16(choice), op
			list = append(list, e)
		}
	}
	return list
}

func (e *entry) isTriedOn(op dag.Op) bool {
	if e.file != nil {
		return e.root == op
	}
	return e.rule.Load().isTriedOn(op)
}

// get returns the rule, or nil if the processor cannot use it.
func (e *entry) get() *Rule {
	r := e.rule.Load()
	if r == nil {
		r = e.read()
	}
	if r == &unusable {
		return nil
	}
	return r
}

func (e *entry) read() *Rule {
	d := &e.file.env.deferred
	d.Lock()
	defer d.Unlock()
	p, text := &d.reader, e.file.Text
	if e.rule.Load() == nil {
		p.seek(&e.file.Source, commentStart(text, int(e.start)), int(e.variant))
		e.rule.Store(cmp.Or(p.parseRule(p.commentAbove()), &unusable))
	}
	return e.rule.Load()
}

// skim shows look the rule's pattern, which is nil for a rule in Go. The terms do not outlast the call.
func (e *entry) skim(look func(pattern *Term)) {
	if e.file == nil {
		look(e.rule.Load().Pattern)
		return
	}
	d := &e.file.env.deferred
	d.Lock()
	defer d.Unlock()
	p := &d.skimmer
	p.seek(&e.file.Source, int(e.start), int(e.variant))
	p.terms, p.lists = p.terms[:0], p.lists[:0]
	p.parseHead(&d.skimmed)
	look(d.skimmed.Pattern)
}

// commentStart returns the end of the last line before a rule that is not a comment.
func commentStart(text string, start int) int {
	for start > 0 {
		line := strings.LastIndexByte(text[:start-1], '\n') + 1
		if text[line] != '#' {
			return start - 1
		}
		start = line
	}
	return 0
}
