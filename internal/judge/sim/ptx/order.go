package ptx

// orderInstructions ranks a function's code and marks its joins.
//
// The ranks are a topological order in which each loop is contiguous and starts
// with its header. Running the lanes of lowest rank first then makes divergent
// paths meet at the first place that they share, however the text is laid out.
func orderInstructions(code []instruction) {
	o := orderer{
		code: code, successors: make([][]int, len(code)), visited: make([]int, len(code)), nextRank: int32(len(code)),
	}
	for pc := range code {
		in := &code[pc]
		for _, target := range in.targets {
			o.successors[pc] = append(o.successors[pc], target.pc)
			code[target.pc].isJoin = true
		}
		if pc+1 == len(code) {
			break
		}
		if !in.ends {
			o.successors[pc] = append(o.successors[pc], pc+1)
		}
		if in.guarded || isCall(in) {
			code[pc+1].isJoin = true
		}
	}
	o.visit(0)
}

func isCall(in *instruction) bool {
	return in.source.Opcode == "call" || in.source.Opcode == "call.uni"
}

// orderer finds nested strongly connected components, by Bourdoncle's extension of Tarjan's algorithm.
type orderer struct {
	code       []instruction
	successors [][]int
	visited    []int // 0, a depth-first number, or finished
	stack      []int
	count      int
	nextRank   int32 // ranks are given from the last to the first
}

const finished = 1<<31 - 1

// visit returns the lowest depth-first number that pc reaches among the unfinished instructions.
func (o *orderer) visit(pc int) int {
	o.count++
	number, bottom := o.count, len(o.stack)
	o.visited[pc], o.stack = number, append(o.stack, pc)
	lowest := finished
	for _, next := range o.successors[pc] {
		reached := o.visited[next]
		if reached == 0 {
			reached = o.visit(next)
		}
		lowest = min(lowest, reached)
	}
	if lowest < number {
		return lowest
	}
	// pc stands alone or heads a loop, whose body is now ordered again without it.
	for _, member := range o.stack[bottom:] {
		o.visited[member] = 0
	}
	o.visited[pc], o.stack = finished, o.stack[:bottom]
	for _, next := range o.successors[pc] {
		if o.visited[next] == 0 {
			o.visit(next)
		}
	}
	o.nextRank--
	o.code[pc].rank = o.nextRank
	return finished
}
