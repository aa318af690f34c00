package regalloc

import "minillc/internal/core/mir"

// Life says when a value needs a register, if nothing is spilled.
type Life struct {
	Value mir.Value
	// Spans run from the line that writes the value to the last that needs it.
	// Lines are numbered as in mir.Func.Format.
	Spans [][2]int
	// Dword Lane of Operand is the value's first mention in an instruction, where allocation will put
	// its register. Operand is nil for a value that only phis mention.
	Operand *mir.Operand
	Lane    int
}

// Lives shows what the allocator will find in one bank of a function, which it does not change.
func Lives(f *mir.Func, bank mir.Bank) (lives []Life, err error) {
	a := Allocator{f: f, bank: bank}
	if err := a.scan(); err != nil {
		return nil, err
	}
	a.build()
	lines := linesOfSteps(f)
	for v := range mir.Value(len(a.values)) {
		if !a.needsHome(v) {
			continue
		}
		life := Life{Value: v}
		for _, s := range a.nodes[v].spans {
			life.Spans = append(life.Spans, [2]int{lines[s.from/step], lines[s.to/step]})
		}
		for i := a.values[v].first; i != 0 && life.Operand == nil; i = a.refs[i].next {
			life.Operand, life.Lane = a.refs[i].operand, int(a.refs[i].lane)
		}
		lives = append(lives, life)
	}
	return lives, nil
}

// linesOfSteps gives each step its line. The end of a Body has none.
// What is needed there goes to a phi, so it takes the end of the block.
func linesOfSteps(f *mir.Func) []int {
	lines, next := []int{0}, 0
	add := func(count int) {
		for range count {
			lines, next = append(lines, next), next+1
		}
	}
	for i := range f.Blocks {
		b := &f.Blocks[i]
		add(1)
		next += len(b.Phis)
		add(len(b.Head) + len(b.Body))
		lines = append(lines, next+len(b.Tail))
		add(len(b.Tail))
	}
	return append(lines, next)
}
