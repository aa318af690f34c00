package cfg

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// A block dominates just those that cannot be reached without passing it.
func TestDominatorsAgainstTheirDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var g Graph
	for range 3000 {
		n := 2 + random.Int32N(24)
		g.Blocks = make([]Block, n)
		for range n + random.Int32N(n) {
			from := random.Int32N(n)
			g.AddEdge(from, min(from+1, n-1))
			if random.IntN(3) == 0 {
				g.AddEdge(from, 1+random.Int32N(n-1))
			}
		}
		g.FindDominators()
		for _, a := range g.rpo {
			passed := []ID{a}
			for work := []ID{0}; len(work) > 0; work = work[1:] {
				if !slices.Contains(passed, work[0]) {
					passed, work = append(passed, work[0]), append(work, g.Blocks[work[0]].Succs...)
				}
			}
			for _, b := range g.rpo {
				if want := a == b || !slices.Contains(passed, b); g.Dominates(a, b) != want {
					t.Fatalf("Dominates(%d, %d) is not %v in %+v", a, b, want, g.Blocks)
				}
			}
		}
	}
}
