package gen

import (
	"iter"
	"slices"
)

// Shrink returns a smaller program whose text still fails, and that no single step makes smaller.
func Shrink(p *Program, fails func(text string) bool) *Program {
	p = p.clone()
	best := p.Text()
	for progress := true; progress; {
		progress = false
		for undo := range p.simplifications() {
			// A step that does not show in the text is kept: it may open the way for others.
			if text := p.Text(); text == best || fails(text) {
				best, progress = text, true
			} else {
				undo()
			}
		}
	}
	return p
}

func (p *Program) clone() *Program {
	c := &Program{config: p.config, functions: slices.Clone(p.functions)}
	for i := range c.functions {
		f := &c.functions[i]
		f.variables, f.blocks = slices.Clone(f.variables), slices.Clone(f.blocks)
		for j := range f.blocks {
			f.blocks[j].statements = slices.Clone(f.blocks[j].statements)
		}
	}
	return c
}

// trial makes one change after another, each followed by a yield of its undoing.
type trial struct {
	yield   func(undo func()) bool
	stopped bool
}

// try sets a field, and reports whether the change was kept.
func try[T any](t *trial, field *T, simpler T) bool {
	if t.stopped {
		return false
	}
	old, kept := *field, true
	*field = simpler
	t.stopped = !t.yield(func() { *field, kept = old, false })
	return kept
}

// simplifications changes the program step by step, the largest steps first.
func (p *Program) simplifications() iter.Seq[func()] {
	return func(yield func(undo func()) bool) {
		t := &trial{yield: yield}
		for i := range slices.Backward(p.functions) {
			if f := &p.functions[i]; f.blocks != nil && !try(t, &f.blocks, nil) {
				f.simplify(t)
			}
		}
	}
}

func (f *function) simplify(t *trial) {
	for i := range f.blocks {
		f.simplifyExit(t, i)
	}
	for i := range f.variables {
		if v := &f.variables[i]; v.observed {
			try(t, &v.observed, false)
		}
	}
	for i := range f.blocks {
		b := &f.blocks[i]
		if len(b.statements) > 1 && try(t, &b.statements, nil) {
			continue
		}
		for j := range slices.Backward(b.statements) {
			if !try(t, &b.statements, slices.Delete(slices.Clone(b.statements), j, j+1)) && b.statements[j].depth > 0 {
				try(t, &b.statements[j].depth, b.statements[j].depth-1)
			}
		}
	}
}

func (f *function) simplifyExit(t *trial, index int) {
	e := &f.blocks[index].exit
	if e.kind == returns || try(t, e, exit{kind: returns}) {
		return
	}
	guardsLoop := slices.ContainsFunc(f.blocks[index:], func(b block) bool {
		return b.exit.kind == jumps && b.exit.targets[0] == index
	})
	for i, target := range e.targets {
		// Only a jump forwards is sure to terminate, and only if no loop relies on this block to leave it.
		if target <= index {
			target = index + 1
		} else if e.kind == jumps {
			continue
		}
		if (!guardsLoop || i > 0) && try(t, e, exit{kind: jumps, targets: []int{target}}) {
			return
		}
	}
	if e.depth > 0 {
		try(t, &e.depth, e.depth-1)
	}
}
