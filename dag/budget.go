package dag

// One instruction on a long vector of wide integers can stand for billions of nodes. So a function may take
// only so many words of storage: a fixed number, and more for each of its instructions, up to a ceiling.
const (
	wordsPerNode   = 16
	baseBudget     = wordsPerNode << 19
	budgetPerValue = wordsPerNode << 10
	budgetCeiling  = wordsPerNode << 25
)

// Spend counts words of storage against the function's budget, and refuses the function if that is used up.
func (g *Graph) Spend(words int) {
	g.spent += words
	if g.spent > baseBudget {
		g.checkBudget()
	}
}

func (g *Graph) checkBudget() {
	if g.Func == nil {
		return
	}
	if budget := min(baseBudget+budgetPerValue*int(g.Func.NumValues), budgetCeiling); g.spent > budget {
		g.Refuse("the function is too large: it expands to more than %d operations", budget/wordsPerNode)
	}
}
