package machine

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkPasses times everything after allocation, on a chain of small loops.
func BenchmarkPasses(b *testing.B) {
	const block = `%d: ; global_load_dword v%d = v8:9 off ; s_load_dword s4 = s6:7 off ; v_mul_f32 v10 = v0 s4 ; v_add_f32 v11 = v12 v13
		v_rcp_f32 v12 = v10 ; v_cmp_lt_f32 vcc = v12 v11 ; v_cndmask_b32 v13 = v10 v11 vcc ; global_store_dword v8:9 v13 off
		s_cmp_lt_u32 s4 1000 ; s_cbranch_scc0 L%[1]d
		`
	for _, chip := range []string{"gfx900", "gfx1100"} {
		for _, blocks := range []int{100, 10000} {
			var text strings.Builder
			for i := 1; i <= blocks; i++ {
				fmt.Fprintf(&text, block, i, i%8)
			}
			b.Run(fmt.Sprint(chip, "/", blocks), func(b *testing.B) {
				f := start(b, chip, kernel, "")
				for b.Loop() {
					b.StopTimer()
					f.Reset(build(b, f.Chip, text.String()), f.Config)
					b.StartTimer()
					finish(b, f)
					_, err := Print(f)
					must(b, err)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*blocks*10), "ns/instruction")
			})
		}
	}
}
