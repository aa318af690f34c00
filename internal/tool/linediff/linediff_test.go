package linediff

import (
	"fmt"
	"strings"
	"testing"
)

func TestDiff(t *testing.T) {
	var text strings.Builder
	for i := range 30 {
		fmt.Fprintln(&text, i+1)
	}
	changed := strings.NewReplacer("\n2\n", "\n", "\n20\n", "\ntwenty\n").Replace(text.String())
	const want = "@@ line 1\n 1\n-2\n 3\n 4\n 5\n@@ line 17\n 17\n 18\n 19\n-20\n+twenty\n 21\n 22\n 23\n"
	if got := Diff(text.String(), changed); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
