package ptx

import (
	"math"
	"strings"
	"testing"

	"minillc/internal/judge/sim"
)

// Each snippet's result is in the first of %d0, %h0 and %p0 that it names, or else in %r0.
var instructionResults = map[string]uint64{
	"add.sat.s32 %r0, 0x7fffffff, 1":                0x7fffffff,
	"sub.sat.s32 %r0, -2, 0x7fffffff":               0x80000000,
	"mov.b32 %r1, 0x1ffff; add.s16x2 %r0, %r1, %r1": 0x2fffe,
	"mul.hi.s32 %r0, -2, 3":                         0xffffffff,
	"mul.hi.u16 %h0, 0xffff, 0xffff":                0xfffe,
	"mul.hi.s64 %d0, -1, -1":                        0,
	"mul.hi.u64 %d0, -1, -1":                        0xfffffffffffffffe,
	"mul.wide.s16 %r0, -3, 5":                       0xfffffff1,
	"mad.wide.u32 %d0, -1, 2, 3":                    0x200000001,
	"mul24.hi.u32 %r0, 0x1ffffff, 0x10000":          0xffffff,
	"mad24.lo.s32 %r0, 0xffffff, 2, 5":              3,
	"div.s32 %r0, -7, 2":                            0xfffffffd,
	"div.s64 %d0, 0x8000000000000000, -1":           1 << 63,
	"rem.s16 %h0, -7, 2":                            0xffff,
	"rem.u32 %r0, -7, 4":                            1,
	"abs.s16 %h0, -9":                               9,
	"min.u32 %r0, -1, 2":                            2,
	"min.relu.s32 %r0, -1, 2":                       0,
	"max.s64 %d0, -1, 2":                            2,
	"sad.s32 %r0, -1, 2, 10":                        13,
	"dp4a.s32.u32 %r0, 0x01ff0002, 0x0aff0003, 1":   0xffffff12,
	"dp2a.hi.u32.s32 %r0, 0x20003, 0xff040000, 0":   10,

	"add.cc.u32 %r1, -1, 1; addc.cc.u32 %r2, -1, 0; addc.u32 %r0, 5, 0":                                     6,
	"add.cc.u64 %d1, -1, 1; addc.u64 %d0, 5, 0":                                                             6,
	"sub.cc.u32 %r1, 0, 1; subc.cc.u32 %r2, 1, 0; subc.u32 %r0, 5, 0":                                       5,
	"sub.cc.s64 %d1, 0, 1; subc.s64 %d0, 5, 0":                                                              4,
	"mad.lo.cc.u32 %r1, -1, 2, 2; madc.hi.u32 %r0, -1, 2, 0":                                                2,
	"mov.b64 %d1, 0x400030002; mov.b64 {%h1, %h0, %h2, _}, %d1":                                             3,
	"mov.b64 %d1, 1; mov.b128 %q0, {%d1, %base}; mov.b128 {%d0, %d2}, %q0":                                  1,
	"mov.b32 %r1, 1; mov.b32 %r2, 2; mov.b64 %d0, {%r1, %r2}":                                               0x200000001,
	"st.global.b8 [%out], 0x80; ld.global.s8 %h0, [%out]":                                                   0xff80,
	"st.global.b32 [%out], -1; ld.global.u16 %d0, [%out+2]":                                                 0xffff,
	"st.b32 [%out], 5; atom.inc.u32 %r1, [%out], 5; ld.b32 %r0, [%out]":                                     0,
	"atom.dec.u32 %r1, [%out], 7; red.min.s32 [%out], 9; ld.b32 %r0, [%out]":                                7,
	"atom.cas.b32 %r1, [%out], 1, 2; atom.cas.b32 %r1, [%out], 0, 3; atom.exch.b32 %r0, [%out], 9":          3,
	"red.global.add.f32 [%out], 0f00000001; ld.b32 %r0, [%out]":                                             0,
	"{ .shared .b32 s; st.shared.b32 [s], 0; red.shared.add.f32 [s], 0f00000001; ld.shared.b32 %r0, [s]; }": 1,

	"shl.b32 %r0, 1, 32":                           0,
	"shr.s16 %h0, -8, 200":                         0xffff,
	"shf.l.wrap.b32 %r0, 0x80000000, 1, 33":        3,
	"shf.r.clamp.b32 %r0, 1, 2, 40":                2,
	"lop3.b32 %r0, 0xf0, 0xcc, 0xaa, 0x1b":         0xffffff1b,
	"cnot.b32 %r0, 0":                              1,
	"clz.b64 %r0, 1":                               63,
	"popc.b64 %r0, -1":                             64,
	"brev.b32 %r0, 6":                              0x60000000,
	"bfind.s32 %r0, -5":                            2,
	"bfind.shiftamt.u64 %r0, 0":                    0xffffffff,
	"bfind.shiftamt.u32 %r0, 4":                    29,
	"fns.b32 %r0, 0xaaaaaaaa, 3, 2":                5,
	"fns.b32 %r0, 0xaaaaaaaa, 2, -1":               1,
	"bfe.s32 %r0, 0xf00, 8, 4":                     0xffffffff,
	"bfe.s32 %r0, 0x80000000, 30, 8":               0xfffffffe,
	"bfe.s32 %r0, -1, 3, 0":                        0,
	"bfe.u64 %d0, -1, 60, 200":                     0xf,
	"bfi.b32 %r0, 0xab, 0x11111111, 28, 8":         0xb1111111,
	"bmsk.wrap.b32 %r0, 1, 34":                     6,
	"bmsk.clamp.b32 %r0, 4, 40":                    0xfffffff0,
	"szext.clamp.s32 %r0, 0x80, 8":                 0xffffff80,
	"prmt.b32 %r0, 0x33221100, 0x87665544, 0xf420": 0xff442200,
	"prmt.b32.f4e %r0, 0x33221100, 0x77665544, 1":  0x44332211,
	"prmt.b32.b4e %r0, 0x33221100, 0x77665544, 1":  0x66770011,

	"setp.lt.s16 %p0, -1, 0":                                   1,
	"setp.hs.u32 %p0, -1, 0":                                   1,
	"setp.ne.f32 %p0, 0f7fc00000, 1.0":                         0,
	"setp.neu.f32 %p0, 0f7fc00000, 1.0":                        1,
	"setp.eq.ftz.f32 %p0, 0f00000001, 0f80000000":              1,
	"mov.pred %p1, 0; setp.eq.and.u32 %p2|%p0, 1, 2, !%p1":     1,
	"mov.b32 %r1, 0x3c007e00; setp.eq.f16x2 %p1|%p0, %r1, %r1": 1,
	"set.gt.f32.s32 %r0, 2, 1":                                 0x3f800000,
	"mov.b32 %r1, 0x3c007e00; set.eq.u32.f16x2 %r0, %r1, %r1":  0xffff0000,
	"slct.b32.f32 %r0, 1, 2, 0f80000000":                       1,
	"testp.subnormal.f64 %p0, 0d0000000000000001":              1,

	"add.rp.f32 %r0, 1.0, 0f00000001":                               0x3f800001,
	"add.rp.ftz.f32 %r0, 1.0, 0f00000001":                           0x3f800000,
	"mul.rn.ftz.f32 %r0, 0f80800000, 0.5":                           0x80000000,
	"sub.f32 %r0, 0f7f800000, 0f7f800000":                           0x7fffffff,
	"add.sat.f32 %r0, 0.75, 0.75":                                   0x3f800000,
	"fma.rz.f64 %d0, 1.0, 1.0, -1e-300":                             0x3fefffffffffffff,
	"div.rm.f32 %r0, 1.0, 3.0":                                      0x3eaaaaaa,
	"div.approx.f32 %r0, 0f7f000000, 0f7f000000":                    0,
	"div.full.f32 %r0, 0f7f000000, 0f7f000000":                      0x3f800000,
	"sqrt.rn.f64 %d0, 2.0":                                          0x3ff6a09e667f3bcd,
	"rcp.approx.ftz.f64 %d0, 3.0":                                   0x3fd5555500000000,
	"ex2.approx.f32 %r0, 3.0":                                       0x41000000,
	"min.f32 %r0, 0.0, -0.0":                                        0x80000000,
	"max.f32 %r0, 0f7fc00000, -1.0":                                 0xbf800000,
	"max.NaN.f32 %r0, 1.0, 0f7fc00000":                              0x7fffffff,
	"max.f32 %r0, 1.0, 0.5, 2.0":                                    0x40000000,
	"min.xorsign.abs.f32 %r0, -2.0, 1.0":                            0xbf800000,
	"copysign.f32 %r0, -2.0, 1.0":                                   0xbf800000,
	"mov.b32 %r1, 0x4000c200; fma.rn.relu.f16x2 %r0, %r1, %r1, %r1": 0x46004600,
	"mov.b32 %r1, 0x4000bf80; neg.bf16x2 %r0, %r1":                  0xc0003f80,
	"mov.b16 %h1, 0x3f80; add.rn.f32.bf16 %r0, %h1, 1.0":            0x40000000,

	"cvt.s32.s8 %r0, 0x80":                         0xffffff80,
	"mov.b32 %r1, 0x180; cvt.s8.s32 %h0, %r1":      0xff80,
	"cvt.sat.u8.s32 %r0, -5":                       0,
	"cvt.sat.s16.u64 %h0, -1":                      0x7fff,
	"cvt.sat.s8.s32 %r0, -200":                     0xffffff80,
	"cvt.pack.sat.u8.s32.b32 %r0, 300, -1, 0x1234": 0x1234ff00,
	"cvt.rzi.s32.f32 %r0, 3e10":                    0x7fffffff,
	"cvt.rzi.u32.f32 %r0, -1.5":                    0,
	"cvt.rzi.s32.f32 %r0, 0f7fc00000":              0,
	"cvt.rzi.s32.f64 %r0, 0d7ff8000000000000":      0x80000000,
	"cvt.rni.s64.f64 %d0, -2.5":                    0xfffffffffffffffe,
	"cvt.rpi.ftz.s32.f32 %r0, 0f00000001":          0,
	"cvt.rmi.f32.f32 %r0, -0.5":                    0xbf800000,
	"cvt.rz.f32.u64 %r0, -1":                       0x5f7fffff,
	"cvt.rn.f16.s32 %h0, 65520":                    0x7c00,
	"cvt.rn.satfinite.f16.f32 %h0, 1e9":            0x7bff,
	"cvt.rn.bf16x2.f32 %r0, 1.0, 0f40008001":       0x3f804001,
	"cvt.rna.tf32.f32 %r0, 0f3f801000":             0x3f802000,
	"mov.b16 %h1, 1; cvt.ftz.f32.f16 %r0, %h1":     0x33800000,
	"cvt.sat.f32.f32 %r0, 0f7fc00000":              0,
}

func snippet(code string) kernel {
	for _, result := range [][2]string{
		{"%d0", "mov.b64 {%r0, %r1}, %d0; st.global.b32 [%out+4], %r1;"},
		{"%h0", "cvt.u32.u16 %r0, %h0;"},
		{"%p0", "selp.b32 %r0, 1, 0, %p0;"},
	} {
		if strings.Contains(code, result[0]) {
			return kernel{body: code + ";" + result[1]}
		}
	}
	return kernel{body: strings.Replace(code+";", "};", "}", 1)}
}

func TestInstructions(t *testing.T) {
	for code, want := range instructionResults {
		if got := snippet(code).mustRun(t)[0]; got != want {
			t.Errorf("%s gives %#x, want %#x", code, got, want)
		}
	}
}

func TestPerturbationMovesApproximationsWithinTheirBounds(t *testing.T) {
	for code, want := range map[string]struct{ exact, tolerance float64 }{
		"rcp.approx.f32 %r0, 3.0":        {1.0 / 3, 0x1p-25},
		"rsqrt.approx.f32 %r0, 3.0":      {1 / math.Sqrt(3), 0x1p-24},
		"div.full.f32 %r0, 6.0, 2.0":     {3, 0x1p-21},
		"ex2.approx.f32 %r0, 0.5":        {math.Sqrt2, 0x1p-22},
		"sin.approx.f32 %r0, 0f3a000000": {math.Sin(0x1p-11), math.Exp2(-20.5)},
		"lg2.approx.f32 %r0, 1.5":        {math.Log2(1.5), 0x1p-22},
	} {
		seen := map[uint64]bool{}
		for seed := range uint64(20) {
			k := snippet(code)
			k.options = sim.Options{Perturb: true, Seed: seed}
			got := k.mustRun(t)[0]
			seen[got] = true
			if value := float64(math.Float32frombits(uint32(got))); math.Abs(value-want.exact) > want.tolerance {
				t.Errorf("%s gives %g, too far from %g", code, value, want.exact)
			}
		}
		if len(seen) < 2 {
			t.Errorf("%s was never perturbed", code)
		}
	}
}

func TestPowersOfTwoAreNotPerturbed(t *testing.T) {
	k := snippet("ex2.approx.f32 %r0, -3.0")
	for seed := range uint64(10) {
		k.options = sim.Options{Perturb: true, Seed: seed}
		if got := k.mustRun(t)[0]; got != 0x3e000000 {
			t.Errorf("2^-3 is %#x with seed %d", got, seed)
		}
	}
}

func TestPerturbationFusesOnlyWhatPtxasMay(t *testing.T) {
	const square = "mov.b32 %r1, 0f3f800001; mul.f32 %r2, %r1, %r1;" // 1 + 2^-22 + 2^-46
	for code, want := range map[string]uint64{
		square + "sub.f32 %r0, %r2, 0f3f800002":                          0x28800000,
		square + "sub.f32 %r0, 0f3f800002, %r2":                          0xa8800000,
		square + "sub.rn.f32 %r0, %r2, 0f3f800002":                       0,
		square + "mov.b32 %r1, 0; sub.f32 %r0, %r2, 0f3f800002":          0,
		square + "mov.b32 %r2, 0f3f800000; sub.f32 %r0, %r2, 0f3f800000": 0,
	} {
		k := snippet(code)
		plain := k.mustRun(t)[0]
		k.options.Perturb = true
		if got := k.mustRun(t)[0]; got != want || plain != 0 {
			t.Errorf("%s gives %#x, and %#x perturbed; want 0 and %#x", code, plain, got, want)
		}
	}
}
