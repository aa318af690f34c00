package ptx

import (
	"fmt"
	"strings"
	"testing"
)

func TestMissingWaitsAreReported(t *testing.T) {
	const tile = ".shared .align 1024 .b8 tile[2048];"
	copying := kernel{declarations: tile, body: `st.global.b32 [%out], 7;
		cp.async.ca.shared.global [tile], [%out], 4; cp.async.commit_group; cp.async.wait_group 0;
		ld.shared.b32 %r0, [tile];`}
	// Each of 16 products is 1 * 1.
	multiplying := kernel{declarations: tile, threads: 128, body: `mov.b32 %r1, tile; mad.lo.u32 %r2, %t, 16, %r1; mov.b32 %r3, 0x3c003c00;
		st.shared.v4.b32 [%r2], {%r3, %r3, %r3, %r3}; bar.sync 0; bfe.u32 %r1, %r1, 4, 14; cvt.u64.u32 %d0, %r1;
		wgmma.fence.sync.aligned;
		wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%r4, %r5, %r6, %r7}, %d0, %d0, 0, 1, 1, 0, 0;
		wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;
		cvt.rzi.u32.f32 %r0, %r7;`}
	if got := copying.mustRun(t)[0]; got != 7 {
		t.Errorf("the copy gives %d", got)
	}
	if got := multiplying.mustRun(t)[127]; got != 16 {
		t.Errorf("the product gives %d", got)
	}
	for _, c := range []struct {
		kernel
		old, new, want string
	}{
		{copying, "wait_group 0", "wait_group 1", "no wait has covered"},
		{copying, "cp.async.commit_group;", "", "no wait has covered"},
		{multiplying, "aligned 0;", "aligned 1;", "before a wgmma.wait_group"},
		{multiplying, "wgmma.commit_group.sync.aligned;", "", "before a wgmma.wait_group"},
		{multiplying, "wgmma.fence.sync.aligned;", "", "needs a wgmma.fence"},
	} {
		if _, _, err := c.edit(t, c.old, c.new).run(); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("without %q: got %v, want %q", c.old, err, c.want)
		}
	}
}
