package main

import "minillc/dag"

// balance turns each chain of additions, such as ((a + b) + c) + d, into a tree: (a + b) + (c + d).
// That takes as many instructions, but fewer of them wait for each other.
func balance(g *dag.Graph) (changed bool) {
	roots := findRoots(g)
	g.Sweep(func(v dag.Value) dag.Value {
		if !roots[v] {
			return v
		}
		terms := termsOf(g, v)
		if len(terms) < 4 {
			return v
		}
		changed = true
		return sum(g, terms)
	})
	return changed
}

// isLink reports whether v is an addition that serves only the addition after it.
func isLink(g *dag.Graph, v, user dag.Value) bool {
	return g.Op(v) == dag.Add && g.OneUse(v) && g.At(v).Block == g.At(user).Block
}

// findRoots returns the additions that end a chain.
func findRoots(g *dag.Graph) map[dag.Value]bool {
	roots := map[dag.Value]bool{}
	for _, block := range g.Order {
		for _, v := range block {
			if g.Op(v) != dag.Add {
				continue
			}
			roots[v] = true
			for _, operand := range g.Args(v) {
				if isLink(g, operand, v) {
					delete(roots, operand)
				}
			}
		}
	}
	return roots
}

// termsOf returns all that the chain that ends in v adds up.
func termsOf(g *dag.Graph, v dag.Value) (terms []dag.Value) {
	for _, operand := range g.Args(v) {
		if isLink(g, operand, v) {
			terms = append(terms, termsOf(g, operand)...)
		} else {
			terms = append(terms, operand)
		}
	}
	return terms
}

// sum makes additions without flags: a partial sum may now overflow where none did before.
func sum(g *dag.Graph, terms []dag.Value) dag.Value {
	if len(terms) == 1 {
		return terms[0]
	}
	half := len(terms) / 2
	return g.Apply(dag.Add, sum(g, terms[:half]), sum(g, terms[half:]))
}
