package ptx

import (
	"errors"
	"strings"
	"testing"

	"minillc/internal/judge/sim"
)

// breakage is an edit that spoils a good program, and the fault that must catch it.
type breakage struct {
	old, new string
	kind     sim.FaultKind
	message  string
}

type program struct {
	kernel
	want      func(thread uint64) uint64
	breakages []breakage
}

var programs = map[string]program{
	"global memory": {
		kernel{threads: 4, declarations: `
.const .align 4 .u32 table[4] = {10, 20, 30, 40};
.global .align 8 .u64 pointer = generic(table)+4;
.global .u8 packed[9] = {7, 0xFF(pointer), 0xFF00(pointer), 0xFF0000(pointer), 0xFF000000(pointer),
	0xFF00000000(pointer), 0xFF0000000000(pointer), 0xFF000000000000(pointer), 0xFF00000000000000(pointer)};
.extern .global .u32 missing;`, body: `
	mov.b64 %d1, 0; mov.u64 %d2, packed; add.u64 %d3, %d2, 8;
next:
	ld.global.u8 %d4, [%d3];
	shl.b64 %d1, %d1, 8; or.b64 %d1, %d1, %d4;
	sub.u64 %d3, %d3, 1; setp.ne.u64 %p0, %d3, %d2; @%p0 bra next;
	ld.global.nc.u64 %d1, [%d1];
	ld.u32 %r1, [%d1];
	mov.u64 %d2, table; cvta.const.u64 %d2, %d2;
	ld.u32 %r2, [%d2+12];
	add.u32 %r0, %r1, %r2;`},
		func(uint64) uint64 { return 60 },
		[]breakage{
			{"[%d2+12]", "[%d2+16]", sim.Violation, "offset 16 in table (16 bytes)"},
			{"[%d2+12]", "[%d2+-4]", sim.Violation, "offset -4 in table"},
			{"[%d2+12]", "[%d2+2]", sim.Violation, "misaligned"},
			{"ld.u32 %r2, [%d2+12]", "ld.u64 %d5, [%d2]", sim.Violation, "misaligned"},
			{"[%d2+12]", "[0]", sim.Violation, "no global memory is there"},
			{"[%d2+12]", "[missing]", sim.Violation, "missing, which no file defines"},
			{"ld.u32 %r2, [%d2+12]", "st.u32 [%d2], 1", sim.Violation, "table is read-only"},
			{"cvta.const.u64 %d2, %d2;\n\tld.u32", "ld.u32", sim.Violation, "no global memory is there"},
			{"ld.global.nc", "st.global.u64 [%d1], 0; ld.global.nc", sim.Violation, "non-coherent"},
			{"ld.u32 %r1, [%d1]", "ld.shared.u32 %r1, [table]", sim.Violation, "table is in .const space"},
			{"ld.u32 %r1, [%d1]", "ld.param.u32 %r1, [buffer+8]", sim.Violation, "offset 8 in buffer"},
			{"ld.u32 %r1, [%d1]", "st.param.u32 [buffer], 1", sim.Violation, "parameters are read-only"},
			{"add.u32 %r0", "frob.u32 %r0", sim.Unsupported, "frob.u32"},
			{"add.u32 %r0", "add.frob.u32 %r0", sim.Unsupported, "add.frob.u32"},
			{"add.u32 %r0", "cvt.pack.sat.u8.s32.b32.b32.b32 %r0", sim.Unsupported, "cvt.pack"},
			{"add.u32 %r0, %r1, %r2", "cvt.f32.s32 %r0, %r1", sim.Unsupported, "cvt.f32.s32"},
			{"add.u32 %r0, %r1", "add.u32 %r0, %d1", sim.Malformed, "%d1 has 64 bits"},
			{"add.u32 %r0, %r1", "add.u32 %r0, %r16", sim.Malformed, "%r16 is not declared"},
			{"add.u32 %r0, %r1", "add.u32 %r0", sim.Malformed, "takes 3 operands"},
			{"add.u32 %r0", "trap; add.u32 %r0", sim.Trapped, "executed trap"},
			{"@%p0 bra next", "forever: bra forever", sim.OutOfSteps, "step limit"},
		},
	},
	"three elements loaded as four": {
		kernel{declarations: ".global .align 16 .u32 three[3] = {1, 2, 3};", body: `
	ld.global.v4.u32 {%r1, %r2, %r3, %r4}, [three];
	add.u32 %r0, %r1, %r3;`},
		func(uint64) uint64 { return 4 },
		[]breakage{{"[three];", "[three]; mov.b32 %r5, %r4;", sim.Violation, "offset 0 in three (12 bytes)"}},
	},
	"shared memory and barriers": {
		kernel{threads: 80, declarations: ".shared .align 4 .b8 tile[320];\n.extern .shared .align 4 .b8 dynamic[];", body: `
	mov.u64 %d0, tile; mad.wide.u32 %d1, %t, 4, %d0;
	st.shared.u32 [%d1], %t;
	st.shared.u32 [dynamic+12], 1000;
	setp.lt.u32 %p0, %t, 40;
	bar.sync 0;
	sub.u32 %r1, 79, %t; mad.wide.u32 %d1, %r1, 4, %d0;
	cvta.shared.u64 %d2, %d1; ld.u32 %r1, [%d2];
	bar.red.popc.u32 %r2, 1, %p0;
	ld.shared.u32 %r3, [dynamic+12];
	add.u32 %r0, %r1, %r2; add.u32 %r0, %r0, %r3;`},
		func(thread uint64) uint64 { return 79 - thread + 1040 },
		[]breakage{
			{"[%d1], %t", "[%d1+4], %t", sim.Violation, "lane 15: 4-byte shared store"},
			{"[dynamic+12], 1000", "[dynamic+16], 1000", sim.Violation, "offset 16 in dynamic shared memory"},
			{"ld.u32 %r1, [%d2]", "ld.u32 %r1, [%d1]", sim.Violation, "no global memory is there"},
			{"ld.u32 %r1, [%d2]", "ld.shared.u32 %r1, [%d2]", sim.Violation, "no shared memory is there"},
			{"bar.sync 0;", "bar.sync 0, 128;", sim.Violation, "barrier 0 cannot complete"},
			{"bar.sync 0;", "shr.u32 %r1, %t, 5; bar.sync %r1;", sim.Violation, "barrier 0 cannot complete"},
			{"bar.sync 0;", "@%p0 bar.sync 0; @!%p0 bar.sync 0;", sim.Violation, "aligned barrier in divergent code"},
			{"bar.sync 0;", "bar.sync 16;", sim.Violation, "barrier 16 does not exist"},
			{"bar.sync 0;", "bar.sync 0, 40;", sim.Violation, "multiple of 32"},
			{"bar.sync 0;", "shr.u32 %r1, %t, 5; mad.lo.u32 %r1, %r1, 32, 64; bar.sync 0, %r1;", sim.Violation, "disagree"},
		},
	},
	"barriers that are not aligned, and exited threads": {
		kernel{threads: 96, declarations: ".shared .u32 value;", body: `
	setp.ge.u32 %p0, %t, 40; @%p0 exit;
	setp.eq.u32 %p1, %t, 39; @%p1 st.shared.u32 [value], 7;
	@%p1 barrier.sync 0; @!%p1 barrier.sync 0;
	ld.shared.u32 %r0, [value];`},
		func(thread uint64) uint64 { return 7 * bit(thread < 40) }, nil,
	},
	"producer and consumer": {
		kernel{threads: 96, declarations: ".shared .u32 value;", body: `
	shr.u32 %r1, %t, 5; setp.eq.u32 %p0, %r1, 0; setp.eq.u32 %p2, %r1, 2;
	@%p2 st.shared.u32 [value], 7;
	@%p2 bar.arrive 3, 64;
	@%p0 bar.sync 3, 64;
	@%p0 ld.shared.u32 %r0, [value];`},
		func(thread uint64) uint64 { return 7 * bit(thread < 32) }, nil,
	},
	"a warp that arrives and exits counts once": {
		kernel{threads: 96, declarations: ".shared .u32 value;", body: `
	setp.lt.u32 %p0, %t, 32; @%p0 bar.arrive 0, 96; @%p0 exit;
	setp.eq.u32 %p1, %t, 95; @%p1 st.shared.u32 [value], 7;
	bar.sync 0, 96;
	ld.shared.u32 %r0, [value];`},
		func(thread uint64) uint64 { return 7 * bit(thread >= 32) }, nil,
	},
	"a spin lock within and between warps": {
		kernel{threads: 40, declarations: ".global .u32 lock;\n.global .u32 count;", body: `
spin:
	atom.acquire.gpu.global.cas.b32 %r1, [lock], 0, 1;
	setp.ne.u32 %p0, %r1, 0; @%p0 bra spin;
	ld.global.u32 %r1, [count]; add.u32 %r1, %r1, 1; st.global.u32 [count], %r1;
	fence.sc.gpu; st.release.gpu.global.u32 [lock], 0;
wait:
	ld.volatile.global.u32 %r0, [count];
	setp.ne.u32 %p0, %r0, 40; @%p0 bra wait;`, options: sim.Options{StepLimit: 1e8}},
		func(uint64) uint64 { return 40 }, nil,
	},
	"lanes meet again whatever the layout": {
		kernel{threads: 32, body: `
	and.b32 %r1, %t, 3; bra loop;
join:
	activemask.b32 %r0; bra done;
odd:
	activemask.b32 %r2; bra join;
loop:
	sub.u32 %r1, %r1, 1; setp.ge.s32 %p0, %r1, 0; @%p0 bra loop;
	and.b32 %r1, %t, 1;
table: .branchtargets join, odd;
	brx.idx %r1, table;
done:
	setp.ne.u32 %p0, %r1, 0; @%p0 mov.b32 %r0, %r2;`},
		func(thread uint64) uint64 { return [2]uint64{0xffffffff, 0xaaaaaaaa}[thread%2] },
		[]breakage{
			{"@%p0 bra loop", "@%p0 bra.uni loop", sim.Violation, "marked .uni"},
			{"brx.idx %r1", "brx.idx.uni %r1", sim.Violation, "marked .uni"},
			{"brx.idx %r1", "brx.idx %t", sim.Violation, "lane 2: index 2 is beyond"},
			{"bra done", "bra nowhere", sim.Malformed, "nowhere is not declared"},
		},
	},
	"shuffles": {
		kernel{threads: 32, body: `
	shfl.sync.up.b32 %r1|%p0, %t, 1, 0x1800, -1;
	shfl.sync.down.b32 %r2, %t, 2, 0x181f, -1;
	shfl.sync.idx.b32 %r3, %t, 3, 0x101f, -1;
	and.b32 %r5, %t, 1; setp.eq.u32 %p1, %r5, 0;
	@%p1 shfl.sync.bfly.b32 %r4, %t, 1, 31, -1;
	@!%p1 shfl.sync.bfly.b32 %r4, %t, 1, 31, 0xffffffff;
	@!%p0 mov.b32 %r1, 99;
	mad.lo.u32 %r0, %r1, 100, %r2; mad.lo.u32 %r0, %r0, 100, %r3; mad.lo.u32 %r0, %r0, 100, %r4;`},
		func(lane uint64) uint64 {
			up, down := lane-1, lane+2*bit(lane%8 < 6)
			if lane%8 == 0 {
				up = 99
			}
			return up*1e6 + down*1e4 + (lane&16+3)*100 + (lane ^ 1)
		},
		[]breakage{
			{"0x101f, -1", "0x101f, 0xffff", sim.Violation, "lane 16: the lane is not in its own member mask"},
			{"@%p1 shfl.sync.bfly.b32 %r4, %t, 1, 31, -1;\n\t@!%p1 shfl.sync.bfly", "@%p1 shfl.sync.bfly.b32 %r4, %t, 1, 31, -1; @!%p1 shfl.sync.up", sim.Violation, "cannot complete"},
		},
	},
	"votes, matches and reductions": {
		kernel{threads: 8, body: `
	setp.lt.u32 %p0, %t, 3; shr.u32 %r5, %t, 2;
	vote.sync.ballot.b32 %r1, !%p0, 0xff;
	vote.sync.all.pred %p1, %p0, 0xff; vote.sync.any.pred %p2, %p0, 0xff; vote.sync.uni.pred %p3, %p0, 0xff;
	match.any.sync.b32 %r2, %r5, 0xff;
	match.all.sync.b32 %r4|%p4, %r5, 0xff;
	redux.sync.add.u32 %r3, %t, %r2;
	elect.sync _|%p5, %r2;
	bar.warp.sync 0xff;
	mad.lo.u32 %r0, %r1, 256, %r2; mad.lo.u32 %r0, %r0, 256, %r3; add.u32 %r0, %r0, %r4;
	@%p1 trap; @!%p2 trap; @%p3 trap; @%p4 trap; @%p5 or.b32 %r0, %r0, 0x1000000;`},
		func(lane uint64) uint64 { return [2]uint64{0xf80f06, 0xf8f016}[lane/4] | bit(lane%4 == 0)<<24 }, nil,
	},
	"calls": {
		kernel{threads: 6, declarations: `
.func (.param .b32 result) factorial(.param .b32 n) {
	.local .align 4 .b8 saved[4]; .reg .b32 %r<3>; .reg .pred %p;
	ld.param.b32 %r0, [n]; st.local.b32 [saved], %r0; mov.b32 %r1, 1;
	setp.eq.u32 %p, %r0, 0; @%p bra done;
	sub.u32 %r0, %r0, 1;
	{ .param .b32 a; .param .b32 r; st.param.b32 [a], %r0; call (r), factorial, (a); ld.param.b32 %r1, [r]; }
	ld.local.b32 %r2, [saved]; mul.lo.u32 %r1, %r1, %r2;
done:
	st.param.b32 [result], %r1; ret;
}
.func (.param .b32 result) negate(.param .align 4 .b8 n[4]) {
	.reg .b32 %r; .reg .b64 %d;
	mov.b64 %d, n; cvta.local.u64 %d, %d; ld.b32 %r, [%d];
	neg.s32 %r, %r; st.param.b32 [result], %r; ret;
}
.func (.param .b32 result) minus(.param .align 4 .b8 n[4]);
.alias minus, negate;
.func (.reg .b32 sum) plus(.reg .b32 a, .reg .b32 b) { add.u32 sum, a, b; ret; }
.func stop() .noreturn { exit; }
.extern .func absent();
.global .u64 table[2] = {factorial, minus};`, body: `
	and.b32 %r1, %t, 1; mov.u64 %d0, table; mad.wide.u32 %d0, %r1, 8, %d0; ld.global.u64 %d0, [%d0];
	{ .param .b32 x; .param .b32 y; st.param.b32 [x], %t;
	shape: .callprototype (.param .b32 _) _ (.param .b32 _);
	call (y), %d0, (x), shape;
	ld.param.b32 %r1, [y]; }
	call (%r0), plus, (%r1, 10);
	setp.eq.u32 %p0, %t, 5; @%p0 call stop, ();`},
		func(thread uint64) uint64 { return []uint64{11, 9, 12, 7, 34, 0}[thread] },
		[]breakage{
			{"call (y), %d0", "call (y), %base", sim.Violation, "not a function"},
			{"call (y), %d0", "call.uni (y), %d0", sim.Violation, "marked .uni"},
			{"(%r1, 10)", "(%d0, 10)", sim.Violation, "differ in number or size"},
			{"(%r1, 10)", "(%r1)", sim.Violation, "differ in number or size"},
			{"call stop", "call absent", sim.Unsupported, "absent, which no file defines"},
			{"call stop", "call k", sim.Violation, "which is a kernel"},
			{"{ exit; }", "{ ret; }", sim.Violation, ".noreturn"},
			{"call (r), factorial, (a);", "st.param.b32 [a], 1; call (r), factorial, (a);", sim.Violation, "stack overflow"},
			{"%r2, [saved]", "%r2, [saved+4]", sim.Violation, "offset 4 in saved"},
			{"%r1, [y]", "%r1, [y+4]", sim.Violation, "offset 4 in y"},
			{"ld.param.b32 %r1, [y]", "ld.param.b16 %r1, [y+1]", sim.Violation, "misaligned"},
			{"ld.b32 %r, [%d]", "atom.add.u32 %r, [%d], 1", sim.Violation, "local memory has no atomics"},
		},
	},
	"alloca": {
		kernel{threads: 3, body: `
	mov.b32 %r1, 0; mad.wide.u32 %d1, %t, 4, 1000;
again:
	stacksave.u64 %d0;
	alloca.u64 %d2, %d1, 16;
	add.u64 %d3, %d2, %d1; st.local.u32 [%d3+-4], %t; ld.local.u32 %r0, [%d3+-4];
	stackrestore.u64 %d0;
	add.u32 %r1, %r1, 1; setp.lt.u32 %p0, %r1, 100; @%p0 bra again;`},
		func(thread uint64) uint64 { return thread },
		[]breakage{
			{"[%d3+-4], %t", "[%d3], %t", sim.Violation, "offset 1000 in an alloca"},
			{"stackrestore.u64 %d0;", "stackrestore.u64 %d0; ld.local.u32 %r0, [%d2];", sim.Violation, "out of bounds"},
			{"stackrestore.u64 %d0;", "stackrestore.u64 %base;", sim.Violation, "not a live stack pointer"},
			{"alloca.u64 %d2, %d1, 16;", "alloca.u64 %d2, 65536; alloca.u64 %d2, %d1, 16;", sim.Violation, "stack overflow"},
		},
	},
	"the heap and assertions": {
		kernel{threads: 2, declarations: `
.extern .func (.param .b64 r) malloc(.param .b64 n);
.extern .func free(.param .b64 p);
.extern .func __assertfail(.param .b64 m, .param .b64 f, .param .b32 l, .param .b64 fn, .param .b64 size);
.global .u8 text[2] = {120, 0};`, body: `
	call (%d0), malloc, (8);
	st.u32 [%d0+4], %t; ld.u32 %r0, [%d0+4];
	call free, (%d0);`},
		func(thread uint64) uint64 { return thread },
		[]breakage{
			{"free, (%d0);", "free, (%d0); ld.u32 %r0, [%d0];", sim.Violation, "a freed block"},
			{"free, (%d0);", "free, (%d0); call free, (%d0);", sim.Violation, "not a live block"},
			{"call free, (%d0);", "mov.u64 %d1, text; call __assertfail, (%d1, %d1, 7, %d1, 1);", sim.Trapped, `assertion "x" failed at x:7`},
		},
	},
}

func TestPrograms(t *testing.T) {
	for name, p := range programs {
		t.Run(name, func(t *testing.T) {
			for thread, got := range p.mustRun(t) {
				if want := p.want(uint64(thread)); got != want {
					t.Errorf("thread %d gives %d (%#x), want %d (%#x)", thread, got, got, want, want)
				}
			}
		})
	}
}

// Each fault must be of the right kind, and name the line that was edited.
func TestBrokenProgramsAreCaught(t *testing.T) {
	for name, p := range programs {
		for _, b := range p.breakages {
			broken := p.edit(t, b.old, b.new)
			broken.options.StepLimit = 1e6
			_, _, err := broken.run()
			fault, ok := errors.AsType[*sim.Fault](err)
			if !ok || fault.Kind != b.kind || !strings.Contains(fault.Error(), b.message) {
				t.Errorf("%s with %q: got %v, want a fault of kind %d with %q", name, b.new, err, b.kind, b.message)
			} else if line := strings.Split(broken.text(), "\n")[fault.Line-1]; fault.File != "k.ptx" || !strings.Contains(line, b.new) {
				t.Errorf("%s with %q: the fault is at %s: %q", name, b.new, fault.File, line)
			}
		}
	}
}

func TestUnwrittenStateIsGarbage(t *testing.T) {
	for _, body := range []string{
		"mov.b32 %r0, %r9;",
		".shared .u32 s; ld.shared.u32 %r0, [s];",
		".local .u32 l; ld.local.u32 %r0, [l];",
		"alloca.u64 %d0, 4; ld.local.u32 %r0, [%d0];",
		"shfl.sync.idx.b32 %r0, %t, 5, 31, -1;",
		"{ .param .b32 a; st.param.b32 [a], 0; call (%r0), same, (a); } { .param .b32 a; call (%r0), same, (a); }",
	} {
		k := kernel{declarations: ".func (.reg .b32 y) same(.param .b32 x) { ld.param.b32 y, [x]; }", body: body}
		first, again := k.mustRun(t)[0], k.mustRun(t)[0]
		k.options.Seed++
		if other := k.mustRun(t)[0]; first != again || first == other {
			t.Errorf("%s gives %#x, %#x and, with another seed, %#x", body, first, again, other)
		}
	}
}
