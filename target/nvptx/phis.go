package nvptx

import (
	"cmp"
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
)

// A phi has two variables: the one that its users read, and one that its predecessors write just
// before they branch, whichever way they go. That is right for any graph with no edge split, even if
// phis swap or are wanted after their loop. Variables that never hold different values at once then
// share a register, and the moves between them go: ptxas allocates much worse with them in.
//
// The results of matrix instructions, and of inline assembly with tied operands, are variables too.
// A move between a wgmma and its wait would make ptxas run the products one at a time.

// segment says that a register holds a value from start up to end. A node at position n reads at n and writes from n+1.
type segment struct {
	start, end int32
	value      dag.Value
}

// maxSegments keeps coalescing linear. A larger group is left as it is.
const maxSegments = 256

// phiVariable is a node's result, or what a phi's predecessors write.
type phiVariable struct {
	leader   int32
	segments []segment // of the whole group, if it leads one; sorted
	register operand
}

type coalescer struct {
	g         *dag.Graph
	position  []int32 // by node
	variable  []int32 // by node, or 0; the one after a phi's is its incoming one
	variables []phiVariable
	// tied holds the inline assembly, if any has tied operands. Its variable is that of its first result.
	tied map[dag.Value]*snippet
}

// origin returns the node whose register v uses.
func origin(g *dag.Graph, v dag.Value) dag.Value {
	for sharesRegister(g, v) {
		v = g.Arg(v, 0)
	}
	return v
}

// writesOneRegister reports whether v is one instruction, which can write any register that it is given.
func writesOneRegister(g *dag.Graph, v dag.Value) bool {
	op := g.Op(v)
	return isInstruction(op) || isAccess(op) || op == dag.AddrCast || op == dag.Pair || op == dag.BuildVector
}

// assignPhis gives registers to the phis, and to the operands that can share them.
func (p *printer) assignPhis() {
	g := p.g
	var phis []dag.Value
	for b := range cfg.ID(len(g.Blocks)) {
		phis = append(phis, g.Phis(b)...)
	}
	assemblies, tied := p.tiedAssemblies()
	if phis == nil && assemblies == nil {
		return
	}
	c := coalescer{
		g: g, position: g.SideTable(), variable: g.SideTable(), variables: make([]phiVariable, 1, 1+4*len(phis)),
		tied: tied,
	}
	c.number()
	c.addResults(assemblies)
	c.addVariables(phis)
	c.extendToUses()
	byDepth := slices.SortedStableFunc(slices.Values(phis), func(a, b dag.Value) int {
		return cmp.Compare(g.Blocks[g.At(b).Block].Depth, g.Blocks[g.At(a).Block].Depth)
	})
	for _, v := range assemblies {
		c.joinTied(v)
	}
	for _, phi := range phis {
		c.join(c.variable[phi], c.variable[phi]+1)
	}
	for _, phi := range byDepth {
		for _, arg := range slices.Backward(g.Args(phi)) {
			c.join(c.variable[phi]+1, c.variable[origin(g, arg)])
		}
	}
	registerOf := func(variable int32, t dag.Type) operand {
		leader := &c.variables[c.find(variable)]
		if leader.register.class == unassigned {
			leader.register = p.newRegister(t)
		}
		return leader.register
	}
	for _, phi := range phis {
		p.registers[phi], p.incoming[phi] = registerOf(c.variable[phi], g.Type(phi)), registerOf(c.variable[phi]+1, g.Type(phi))
	}
	for _, v := range assemblies {
		p.registers[v].n = uint64(len(p.results))
		for i, t := range tied[v].results {
			p.results = append(p.results, registerOf(c.variable[v]+int32(i), t))
		}
	}
	for v, variable := range c.variable {
		if variable != 0 && tied[dag.Value(v)] == nil {
			p.registers[v] = c.variables[c.find(variable)].register
		}
	}
}

// tiedAssemblies lists the inline assembly and the matrix instructions of a function that sharesResults.
func (p *printer) tiedAssemblies() (inOrder []dag.Value, tied map[dag.Value]*snippet) {
	if !p.f.sharesResults {
		return nil, nil
	}
	tied = map[dag.Value]*snippet{}
	for _, v := range slices.Concat(p.g.Order...) {
		if op := p.g.Op(v); op != opEffect && op != opPure {
			continue
		}
		if s := p.f.snippets[p.g.At(v).Aux]; s.isAsm || s.wantsRegisters {
			inOrder, tied[v] = append(inOrder, v), s
		}
	}
	return inOrder, tied
}

func (c *coalescer) add(segments ...segment) int32 {
	c.variables = append(c.variables, phiVariable{leader: int32(len(c.variables)), segments: segments})
	return int32(len(c.variables) - 1)
}

// addOperand gives a variable to a node that is about to be moved, if it can write that register itself.
func (c *coalescer) addOperand(v dag.Value) {
	if c.variable[v] == 0 && writesOneRegister(c.g, v) {
		c.variable[v] = c.add(segment{c.position[v] + 1, c.position[v] + 2, v})
	}
}

// addResults starts each result where the assembly reads, since that may write before it has read all.
// Just before, the register of a tied one holds its operand.
func (c *coalescer) addResults(assemblies []dag.Value) {
	if assemblies == nil {
		return
	}
	g := c.g
	for _, v := range assemblies {
		at := c.position[v]
		start := at
		if !c.tied[v].isAsm { // one instruction reads first
			start++
		}
		c.variable[v] = int32(len(c.variables))
		for range c.tied[v].results {
			c.add(segment{start, at + 2, -dag.Value(len(c.variables))}) // an unused result equals no other value
		}
		for i, result := range c.tied[v].tied {
			if operand := origin(g, g.Arg(v, i)); result != notTied {
				variable := c.variable[v] + int32(result)
				c.variables[variable].segments = append(c.variables[variable].segments, segment{at - 1, at, operand})
				c.addOperand(operand)
			}
		}
	}
	for _, v := range slices.Concat(g.Order...) {
		if g.Op(v) == dag.Result && c.tied[g.Arg(v, 0)] != nil {
			c.variable[v] = c.variable[g.Arg(v, 0)] + int32(g.At(v).Aux)
			c.variables[c.variable[v]].segments[0].value = v
		}
	}
}

func (c *coalescer) joinTied(assembly dag.Value) {
	for i, result := range c.tied[assembly].tied {
		if result != notTied {
			c.join(c.variable[assembly]+int32(result), c.variable[origin(c.g, c.g.Arg(assembly, i))])
		}
	}
}

// number gives all of a block's phis one position, and leaves one before each terminator for the moves.
func (c *coalescer) number() {
	next := int32(0)
	for _, order := range c.g.Order {
		next += 2
		for i, v := range order {
			if i == len(order)-1 {
				next += 2
			}
			if c.g.Op(v) != dag.Phi {
				next += 2
			}
			c.position[v] = next
		}
	}
}

func (c *coalescer) endOf(b cfg.ID) int32   { return c.position[c.g.Terminator(b)] + 1 }
func (c *coalescer) movesOf(b cfg.ID) int32 { return c.position[c.g.Terminator(b)] - 2 }

// addVariables starts the moves' segments at their own position, so that none overwrites what another reads.
func (c *coalescer) addVariables(phis []dag.Value) {
	g := c.g
	for _, phi := range phis {
		arrival := segment{c.position[phi], c.position[phi] + 1, phi}
		incoming := append(make([]segment, 0, len(g.Args(phi))+1), arrival)
		for i, arg := range g.Args(phi) {
			pred, v := g.Blocks[g.At(phi).Block].Preds[i], origin(g, arg)
			if g.Op(arg) != dag.Undef {
				incoming = append(incoming, segment{c.movesOf(pred), c.endOf(pred), v})
			}
			c.addOperand(v)
		}
		slices.SortFunc(incoming, byStart)
		c.variable[phi] = c.add(arrival)
		c.add(incoming...)
	}
}

func byStart(a, b segment) int { return cmp.Compare(a.start, b.start) }

// extendToUses needs only one segment for each node, since loops have no gaps and other edges lead forward.
func (c *coalescer) extendToUses() {
	g := c.g
	use := func(v dag.Value, block cfg.ID, at int32) {
		v = origin(g, v)
		if c.variable[v] == 0 {
			return
		}
		end := at + 1
		if loop := g.OutermostLoopLeft(block, g.At(v).Block); loop != cfg.None {
			end = c.endOf(g.Blocks[loop].Latch)
		}
		own := &c.variables[c.variable[v]].segments[0]
		own.end = max(own.end, end)
	}
	for b, order := range g.Order {
		for _, user := range order {
			for i, arg := range g.Args(user) {
				switch {
				case g.Op(user) == dag.Phi:
					use(arg, g.Blocks[b].Preds[i], c.movesOf(g.Blocks[b].Preds[i]))
				case g.Op(user) == dag.Result:
				case c.tied[user] != nil && c.tied[user].isAsm && c.tied[user].tied[i] != notTied:
					use(arg, cfg.ID(b), c.position[user]-1)
				case g.Op(arg) == dag.BuildVector && isWide(g.Type(arg)): // the store reads the elements itself
					for _, element := range g.Args(arg) {
						use(element, cfg.ID(b), c.position[user])
					}
				default:
					use(arg, cfg.ID(b), c.position[user])
				}
			}
		}
	}
}

func (c *coalescer) find(variable int32) int32 {
	for c.variables[variable].leader != variable {
		variable = c.variables[variable].leader
	}
	return variable
}

// join makes two groups one, unless they hold different values at some point.
func (c *coalescer) join(first, second int32) {
	a, b := &c.variables[c.find(first)], &c.variables[c.find(second)]
	if second == 0 || a == b || len(a.segments)+len(b.segments) > maxSegments {
		return
	}
	all := slices.Concat(a.segments, b.segments)
	slices.SortFunc(all, byStart)
	joined := all[:1]
	for _, s := range all[1:] {
		switch last := &joined[len(joined)-1]; {
		case s.start >= last.end:
			joined = append(joined, s)
		case s.value == last.value:
			last.end = max(last.end, s.end)
		default:
			return
		}
	}
	a.segments, b.leader = joined, a.leader
}

func (p *printer) feedPhis(to cfg.ID, edge int) {
	for _, phi := range p.g.Phis(to) {
		if arg := p.g.Arg(phi, edge); p.g.Op(arg) != dag.Undef && p.registers[arg] != p.incoming[phi] {
			p.move(p.incoming[phi], arg)
		}
	}
}
