package main

import "minillc"

// conventionFlags are the flags of llc that build scripts commonly pass.
type conventionFlags struct {
	FpContract              string `placeholder:"MODE" help:"Fuse multiplications with additions: fast (any), on (as the IR marks) or off."`
	DenormalFpMath          string `placeholder:"MODE" help:"For functions that do not say: ieee, preserve-sign, positive-zero or dynamic."`
	DenormalFpMathF32       string `name:"denormal-fp-math-f32" placeholder:"MODE" help:"The same, for float alone."`
	AmdhsaCodeObjectVersion int    `placeholder:"N" help:"For an AMDGPU module that does not say: 4, 5 or 6."`
	RelocationModel         string `enum:"static,pic,dynamic-no-pic" default:"pic" help:"Changes nothing: GPU code is always position-independent."`
	NvptxPrecDivf32         *int   `name:"nvptx-prec-divf32" enum:"0,1,2" placeholder:"N" help:"Float division: 0 is div.approx, 1 div.full and 2 div.rn."`
	NvptxPrecSqrtf32        *bool  `name:"nvptx-prec-sqrtf32" help:"Float square roots: =0 is sqrt.approx and =1 sqrt.rn."`
}

func (f *conventionFlags) conventions() minillc.Conventions {
	c := minillc.Conventions{
		FPContract: f.FpContract, DenormalMath: f.DenormalFpMath, DenormalMathF32: f.DenormalFpMathF32,
		CodeObjectVersion: f.AmdhsaCodeObjectVersion,
	}
	if f.NvptxPrecDivf32 != nil {
		c.DivideF32 = [...]string{"approx", "full", "rn"}[*f.NvptxPrecDivf32]
	}
	if f.NvptxPrecSqrtf32 != nil {
		c.SqrtF32 = map[bool]string{false: "approx", true: "rn"}[*f.NvptxPrecSqrtf32]
	}
	return c
}
