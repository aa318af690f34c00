package rule

import (
	"slices"
	"strconv"
	"strings"

	"minillc/dag"
	"minillc/internal/core/ir"
)

// Env is the vocabulary that a target adds to the language.
type Env struct {
	Ops *dag.Ops
	// Instruction, if not nil, is asked about each operation that Ops does not name.
	Instruction func(name string) (op dag.Op, known bool)
	// Lacks, if not nil, reports an operation that the processor does not have. Rules that make it are left out.
	Lacks func(dag.Op) bool
	// Features are the conditions that are written as a bare word. Rules whose features fail are left out.
	Features map[string]bool
	Guards   map[string]GuardInfo

	deferred deferredReader // locked while a rule is read, and so whenever that calls Instruction
}

const (
	maxDepth = 40
	// maxOrders bounds the matcher's work, which doubles with each commutative operation of a pattern.
	maxOrders = 1 << 10
)

type parser struct {
	scanner
	env       *Env
	rule      *Rule
	variables []*Term // the term that binds each slot
	usable    bool    // on this processor
	terms     []Term  // storage
	lists     []*Term // storage
}

// Parse reads a rule file. An error is an *ir.Error.
func Parse(name, text string, env *Env) (_ []*Rule, err error) {
	defer ir.CatchError(&err)
	var rules []*Rule
	p := parser{scanner: scanner{source: &ir.Source{Name: name, Text: text}}, env: env}
	for p.advance(); p.token != ""; {
		first, reason := p.scanner, p.commentAbove()
		for choice := 0; choice == 0 || choice < p.choices; choice++ {
			p.scanner = first
			p.choice, p.choices = choice, 0
			if r := p.parseRule(reason); r != nil {
				rules = append(rules, r)
			}
		}
	}
	return rules, nil
}

// MustParse is Parse for the rules that a test holds, and panics on a fault.
func MustParse(name, text string, env *Env) []*Rule {
	rules, err := Parse(name, text, env)
	if err != nil {
		panic(err.Error())
	}
	return rules
}

// seek starts on the token at or after an offset, and on one choice from the lists.
func (p *parser) seek(source *ir.Source, offset, choice int) {
	p.scanner = scanner{source: source, next: offset, choice: choice}
	p.advance()
}

// parseHead reads a rule's name and pattern, and returns where the pattern starts.
func (p *parser) parseHead(r *Rule) (start int) {
	r.orders = 1
	p.rule, p.variables, p.usable = r, p.variables[:0], true
	if strings.HasSuffix(p.token, ":") {
		r.Name = strings.TrimSuffix(p.word(), ":")
	}
	start = p.start
	r.Pattern = p.pattern(0)
	if r.Pattern.Kind != Operation {
		p.failAt(start, "a pattern must be an operation")
	}
	return start
}

// parseRule returns nil if the processor cannot use the rule.
func (p *parser) parseRule(reason string) *Rule {
	r := &Rule{Reason: reason, Source: p.source, Pos: ir.Pos(p.start + 1), Variant: p.choice}
	start := p.parseHead(r)
	for more := p.accept("if"); more; more = p.accept(",") {
		p.condition()
	}
	p.expect("=>")
	for p.accept("let") {
		name := p.word()
		p.expect("=")
		value := p.result(0)
		let := p.newTerm(Variable)
		let.Args = []*Term{value}
		p.bind(let, name)
		r.Lets = append(r.Lets, let)
	}
	r.Result = p.result(0)
	if r.Name == "" {
		if r.Result.Kind != Operation || r.Result.Op.IsShared() {
			p.failAt(start, "only a rule that selects an instruction may go without a name")
		}
		r.Name = p.env.Ops.Info(r.Result.Op).Name
	}
	r.Text = p.source.Text[r.Pos-1 : p.end]
	if !p.usable {
		return nil
	}
	return r
}

func (p *parser) failAt(offset int, format string, args ...any) {
	p.start = offset
	p.fail(format, args...)
}

func (t *Term) isConstant() bool { return t.Constant || t.Kind > Variable }

func (p *parser) newTerm(kind Kind) *Term {
	if len(p.terms) == cap(p.terms) {
		p.terms = make([]Term, 0, 32)
	}
	p.terms = append(p.terms, Term{Kind: kind, Slot: NoSlot, TypeSlot: NoSlot, start: int32(p.start)})
	return &p.terms[len(p.terms)-1]
}

func (p *parser) slotOf(name string) int {
	return slices.IndexFunc(p.variables, func(t *Term) bool { return t.Name == name })
}

func (p *parser) bind(t *Term, name string) {
	if p.slotOf(name) != NoSlot || len(p.variables) == maxSlots {
		p.fail("%s is bound twice, or the rule has more than %d variables", name, maxSlots)
	}
	t.Name, t.Slot = name, len(p.variables)
	p.variables = append(p.variables, t)
}

func (p *parser) pattern(depth int) *Term {
	start := p.start
	if depth > maxDepth {
		p.fail("terms nest more than %d deep", maxDepth)
	}
	if p.token == "(" {
		t := p.operation(depth, false)
		p.refuseBorrowedType(t)
		if p.env.Ops.Info(t.Op).Traits&dag.Commutes != 0 && !t.Args[1].isConstant() {
			t.swap, p.rule.orders = p.rule.orders, 2*p.rule.orders
		}
		if p.rule.orders > maxOrders {
			p.failAt(start, "the pattern has too many commutative operations")
		}
		return t
	}
	t := p.atom()
	p.refuseBorrowedType(t)
	switch name := t.Name; {
	case t.Kind != Variable || name == "_":
	case p.accept("="):
		t = p.pattern(depth + 1)
		if t.Kind != Operation || t.Slot != NoSlot {
			p.failAt(start, "only an operation can be named with =")
		}
		p.bind(t, name)
	case p.slotOf(name) != NoSlot:
		t.Slot, t.Repeated = p.slotOf(name), true
	default:
		p.bind(t, name)
	}
	return t
}

func (p *parser) refuseBorrowedType(t *Term) {
	if t.TypeSlot != NoSlot {
		p.failAt(int(t.start), "a pattern cannot take a type from a variable; use same_type")
	}
}

func (p *parser) result(depth int) *Term {
	if p.token == "(" {
		return p.operation(depth, true)
	}
	start := p.start
	t := p.atom()
	if t.Kind == Variable {
		t.Slot = p.slotOf(t.Name)
		if t.Slot == NoSlot {
			p.failAt(start, "the pattern has no variable %s", t.Name)
		}
	}
	return t
}

func (p *parser) operation(depth int, inResult bool) *Term {
	if depth > maxDepth {
		p.fail("terms nest more than %d deep", maxDepth)
	}
	t := p.newTerm(Operation)
	p.expect("(")
	start := p.start
	name := p.typed(t)
	arity := p.resolveOperation(t, name, start, inResult)
	for strings.HasPrefix(p.token, "+") {
		start := p.start
		word := p.word()
		flag, known := dag.FlagNamed(word[1:])
		if !known {
			p.failAt(start, "unknown flag %s", word)
		}
		t.Flags |= flag
	}
	var args [maxOperands]*Term
	count := 0
	for ; !p.accept(")"); count++ {
		if count == len(args) {
			p.fail("too many operands")
		} else if p.token == "" || p.token == "=>" {
			p.fail(`expected ")"`)
		} else if inResult {
			args[count] = p.result(depth + 1)
		} else {
			args[count] = p.pattern(depth + 1)
		}
	}
	if arity != dag.Variadic && arity != count {
		p.failAt(start, "%s takes %d operands, not %d", name, arity, count)
	}
	if len(p.lists)+count > cap(p.lists) {
		p.lists = make([]*Term, 0, 64)
	}
	p.lists = append(p.lists, args[:count]...)
	t.Args, t.end = slices.Clip(p.lists[len(p.lists)-count:]), int32(p.end)
	return t
}

func (p *parser) resolveOperation(t *Term, name string, start int, inResult bool) (arity int) {
	if name == "width" && inResult {
		t.Kind = Width
		return 1
	}
	op, known := p.env.Ops.Lookup(name)
	if !known && p.env.Instruction != nil {
		op, known = p.env.Instruction(name)
	}
	if !known || name == "" {
		p.failAt(start, "unknown operation %s", name)
	}
	if inResult && p.env.Lacks != nil && p.env.Lacks(op) {
		p.usable = false
	}
	t.Op = op
	return int(p.env.Ops.Info(op).Arity)
}

// typed reads a word and the types after its last single colon, and returns what comes before them.
func (p *parser) typed(t *Term) string {
	start := p.start
	word := p.word()
	t.end = int32(p.end)
	colon := strings.LastIndexByte(word, ':')
	if colon <= 0 || word[colon-1] == ':' {
		return word
	}
	for name := range strings.SplitSeq(word[colon+1:], "|") {
		if typ, ok := dag.ParseType(name); ok {
			t.Types = append(t.Types, typ)
		} else if t.TypeSlot = p.slotOf(name); t.TypeSlot == NoSlot {
			p.failAt(start+strings.LastIndexByte(p.source.Text[start:p.end], ':')+1,
				"%s is neither a type nor a variable", name)
		}
	}
	return word[:colon]
}

func (p *parser) atom() *Term {
	start, t := p.start, p.newTerm(Variable)
	word := p.typed(t)
	var err error
	switch {
	case word == "":
		p.failAt(start, "expected a name or a number")
	case word == "width":
		t.Kind = Width
	case word == "signbit":
		t.Kind = SignBit
	case word == "inf", word == "-inf", word == "nan", strings.Contains(word, "."):
		t.Kind = Real
		t.Real, err = strconv.ParseFloat(word, 64)
	case word[0] == '-':
		t.Kind = Integer
		t.Bits, err = strconv.ParseUint(word[1:], 0, 64)
		t.Bits = -t.Bits
	case '0' <= word[0] && word[0] <= '9':
		t.Kind = Integer
		t.Bits, err = strconv.ParseUint(word, 0, 64)
	default:
		t.Name, t.Constant = word, word[0] == '$'
	}
	if err != nil {
		p.failAt(start, "%s is not a number", word)
	}
	return t
}

func (p *parser) condition() {
	first := int32(p.start)
	negated := p.accept("!")
	if p.token == "(" {
		t := p.operation(0, true)
		t.Negated, t.start = negated, first
		p.rule.Conditions = append(p.rule.Conditions, t)
		return
	}
	start := p.start
	name := p.word()
	if has, isFeature := p.env.Features[name]; isFeature {
		p.usable = p.usable && has != negated
		return
	}
	info, known := sharedGuards[name]
	if !known {
		info, known = p.env.Guards[name]
		if !known {
			p.failAt(start, "unknown condition %s", name)
		}
	}
	t := p.newTerm(Guard)
	t.Name, t.Negated, t.guard = name, negated, &info
	p.expect("(")
	for i := range info.Arity {
		if i > 0 {
			p.expect(",")
		}
		t.Args = append(t.Args, p.result(0))
	}
	p.expect(")")
	t.start, t.end = first, int32(p.end)
	p.rule.Conditions = append(p.rule.Conditions, t)
}
