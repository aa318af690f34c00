package rule

import (
	"strings"
	"sync"

	"minillc/internal/dag"
	"minillc/internal/ir"
)

// Reading every built-in rule would take longer than compiling a small kernel, which needs few of
// them. So they are only indexed at first, and a Set reads those of an operation when it meets one.

// deferredFile is a file whose rules are read one at a time.
type deferredFile struct {
	sync.Mutex
	parser parser
}

// Defer is MustParse for rules that go straight into a Set. Each must start a line, and indent its
// other lines. The Env must not define operations, since others may be using them by then.
func Defer(name, text string, env *Env) []*Rule {
	source := &ir.Source{Name: name, Text: text}
	file := &deferredFile{parser: parser{env: env}}
	var starts []int
	for at := 0; at < len(text); at += strings.IndexByte(text[at:], '\n') + 1 {
		if text[at] > ' ' && text[at] != '#' {
			starts = append(starts, at)
		}
	}
	rules := make([]*Rule, 0, 4*len(starts))
	for i, start := range starts {
		end := len(text)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		body, _, _ := strings.Cut(text[start:end], "\n#")
		_, list, _ := strings.Cut(body, "{")
		list, _, _ = strings.Cut(list, "}")
		variants := make([]Rule, strings.Count(list, ",")+1)
		for choice := range variants {
			root := scanner{source: source, next: start + strings.IndexByte(body, '(') + 1, choice: choice}
			root.advance()
			opName, _, _ := strings.Cut(root.word(), ":")
			op, known := env.Ops.Lookup(opName)
			if !known {
				panic(source.Errorf(ir.Pos(start+1), "unknown operation %s", opName).Error())
			}
			variants[choice] = Rule{Source: source, Pos: ir.Pos(start + 1), Variant: choice, deferred: file, root: op}
			rules = append(rules, &variants[choice])
		}
	}
	return rules
}

// read finishes a deferred rule, and reports whether the processor can use it.
func (r *Rule) read() (usable bool) {
	if r.deferred == nil {
		return true
	}
	r.deferred.Lock()
	defer r.deferred.Unlock()
	if p := &r.deferred.parser; r.Pattern == nil {
		start := int(r.Pos - 1)
		p.scanner = scanner{source: r.Source, next: commentStart(r.Source.Text, start), choice: r.Variant}
		p.advance()
		r.Reason = p.commentAbove()
		p.parseRule(r)
		r.Text, r.lacking = r.Source.Text[start:p.end], !p.usable
	}
	return !r.lacking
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

func readAll(listed []*Rule) (rules []*Rule) {
	for _, r := range listed {
		if r.read() {
			rules = append(rules, r)
		}
	}
	return rules
}

// bucket is the rules of a Set that have one operation at their root.
type bucket struct {
	once  sync.Once
	rules []*Rule
	sieve []candidate
}

// candidate has what turns most rules down, packed so that they need not be looked at.
type candidate struct {
	operands opSet
	typ      dag.Type // the root's, if the rule takes only one
	*Rule
}

func (c *candidate) mayFit(typ dag.Type, operands opSet) bool {
	return c.operands[0]&^operands[0]|c.operands[1]&^operands[1] == 0 && (c.typ == dag.Void || c.typ == typ)
}

func (s *Set) candidates(op dag.Op) []candidate {
	if s == nil || int(op) >= len(s.byOp) {
		return nil
	}
	b := &s.byOp[op]
	b.once.Do(func() {
		for _, r := range readAll(b.rules) {
			c := candidate{operands: r.operands, Rule: r}
			if r.Pattern != nil && len(r.Pattern.Types) == 1 {
				c.typ = r.Pattern.Types[0]
			}
			b.sieve = append(b.sieve, c)
		}
	})
	return b.sieve
}

// Rules returns all of the set's rules.
func (s *Set) Rules() []*Rule { return readAll(s.listed) }
