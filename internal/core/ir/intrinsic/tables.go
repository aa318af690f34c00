package intrinsic

import "strings"

func genericSignature(stem string) Signature {
	switch stem {
	case "sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp", "exp2", "exp10",
		"log", "log2", "log10", "fabs", "floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven",
		"canonicalize", "arithmetic.fence":
		return "F(F)"
	case "minillc.approx.exp2", "minillc.approx.log2", "minillc.approx.rcp", "minillc.approx.sin", "minillc.approx.cos":
		return "f32(f32)"
	case "pow", "atan2", "copysign", "minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum":
		return "F(F, F)"
	case "fma", "fmuladd":
		return "F(F, F, F)"
	case "powi":
		return "F(F, int)"
	case "ldexp":
		return "F(F, ints)"
	case "frexp":
		return "{F ints}(F)"
	case "modf", "sincos", "sincospi":
		return "{F F}(F)"
	case "lround", "llround", "lrint", "llrint", "fptosi.sat", "fptoui.sat":
		return "ints(F)"
	case "is.fpclass":
		return "bools(F, #i32)"
	case "fptrunc.round":
		return "floats(F, metadata)"
	case "convert.to.fp16":
		return "i16(float)"
	case "convert.from.fp16":
		return "float(i16)"

	case "ctpop", "bswap", "bitreverse":
		return "I(I)"
	case "ctlz", "cttz", "abs":
		return "I(I, #i1)"
	case "smin", "smax", "umin", "umax", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat", "sshl.sat", "ushl.sat",
		"clmul", "expect":
		return "I(I, I)"
	case "fshl", "fshr":
		return "I(I, I, I)"
	case "scmp", "ucmp":
		return "ints(I, I)"
	case "sadd.with.overflow", "uadd.with.overflow", "ssub.with.overflow", "usub.with.overflow",
		"smul.with.overflow", "umul.with.overflow":
		return "{I bools}(I, I)"
	case "smul.fix", "umul.fix", "sdiv.fix", "udiv.fix", "smul.fix.sat", "umul.fix.sat", "sdiv.fix.sat", "udiv.fix.sat":
		return "I(I, I, #i32)"

	case "vector.reduce.add", "vector.reduce.mul", "vector.reduce.and", "vector.reduce.or", "vector.reduce.xor",
		"vector.reduce.smin", "vector.reduce.smax", "vector.reduce.umin", "vector.reduce.umax":
		return "element(VI)"
	case "vector.reduce.fmin", "vector.reduce.fmax", "vector.reduce.fminimum", "vector.reduce.fmaximum":
		return "element(VF)"
	case "vector.reduce.fadd", "vector.reduce.fmul":
		return "element(element, VF)"
	case "vector.reverse":
		return "V(V)"
	case "vector.extract":
		return "vector(vector, #i64)"
	case "vector.insert":
		return "V(V, vector, #i64)"
	case "stepvector":
		return "VI()"

	case "masked.load", "masked.expandload":
		return "V(ptr, bools, V)"
	case "masked.store", "masked.compressstore":
		return "void(V, ptr, bools)"
	case "masked.gather":
		return "V(ptrs, bools, V)"
	case "masked.scatter":
		return "void(V, ptrs, bools)"
	case "memcpy", "memcpy.inline", "memmove":
		return "void(ptr, ptr, int, #i1)"
	case "memset", "memset.inline":
		return "void(ptr, i8, int, #i1)"
	case "experimental.memset.pattern":
		return "void(ptr, any, int, #i1)"
	case "memcpy.element.unordered.atomic", "memmove.element.unordered.atomic":
		return "void(ptr, ptr, int, #i32)"
	case "memset.element.unordered.atomic":
		return "void(ptr, i8, int, #i32)"
	case "ptrmask":
		return "P(P, ints)"
	case "launder.invariant.group", "strip.invariant.group", "threadlocal.address":
		return "P(P)"
	case "lifetime.start", "lifetime.end", "stackrestore", "va_start", "va_end":
		return "void(ptr)"
	case "va_copy":
		return "void(ptr, ptr)"
	case "invariant.start":
		return "ptr(#i64, ptr)"
	case "invariant.end":
		return "void(ptr, #i64, ptr)"
	case "prefetch":
		return "void(ptr, #i32, #i32, #i32)"
	case "objectsize":
		return "int(ptr, #i1, #i1, #i1)"
	case "stacksave":
		return "ptr()"
	case "returnaddress", "frameaddress":
		return "ptr(#i32)"

	case "trap", "debugtrap", "donothing", "sideeffect":
		return "void()"
	case "ubsantrap":
		return "void(#i8)"
	case "assume":
		return "void(i1)"
	case "expect.with.probability":
		return "I(I, I, #f64)"
	case "is.constant":
		return "i1(any)"
	case "annotation":
		return "I(I, ptr, ptr, i32)"
	case "ssa.copy":
		return "T(T)"
	case "allow.ubsan.check":
		return "i1(#i8)"
	case "allow.runtime.check":
		return "i1(metadata)"
	case "experimental.noalias.scope.decl":
		return "void(metadata)"
	case "readcyclecounter", "readsteadycounter":
		return "i64()"
	case "get.rounding":
		return "i32()"
	case "set.rounding":
		return "void(i32)"
	case "read_register", "read_volatile_register":
		return "int(metadata)"
	case "write_register":
		return "void(metadata, int)"
	}
	return ""
}

func amdgcnSignature(name string) Signature {
	switch name {
	case "workitem.id.x", "workitem.id.y", "workitem.id.z", "workgroup.id.x", "workgroup.id.y", "workgroup.id.z",
		"wavefrontsize", "groupstaticsize", "lds.kernel.id":
		return "i32()"
	case "dispatch.ptr", "queue.ptr", "implicitarg.ptr", "kernarg.segment.ptr":
		return "ptr()"
	case "dispatch.id", "s.memtime", "s.memrealtime", "s.getpc":
		return "i64()"
	case "s.barrier", "wave.barrier", "s.dcache.inv", "buffer.wbinvl1", "buffer.wbinvl1.vol":
		return "void()"
	case "s.sleep", "s.waitcnt", "sched.barrier", "iglp.opt":
		return "void(#i32)"
	case "sched.group.barrier":
		return "void(#i32, #i32, #i32)"
	case "s.nop", "s.setprio":
		return "void(#i16)"
	case "s.getreg":
		return "i32(#i32)"
	case "rcp.legacy", "rsq.legacy":
		return "f32(f32)"
	case "fmul.legacy":
		return "f32(f32, f32)"
	case "fma.legacy", "cubeid", "cubesc", "cubetc", "cubema":
		return "f32(f32, f32, f32)"
	case "cvt.pkrtz":
		return "v2f16(f32, f32)"
	case "cvt.pk.u8.f32":
		return "i32(f32, i32, i32)"
	case "rcp", "rsq", "rsq.clamp", "log.clamp", "sqrt", "sin", "cos", "log", "exp2", "fract", "frexp.mant":
		return "F(F)"
	case "frexp.exp":
		return "ints(F)"
	case "fmed3", "fmad.ftz", "div.fixup":
		return "F(F, F, F)"
	case "div.fmas":
		return "F(F, F, F, i1)"
	case "div.scale":
		return "{F i1}(F, F, #i1)"
	case "trig.preop":
		return "F(F, i32)"
	case "class":
		return "i1(F, i32)"
	case "sffbh":
		return "I(I)"
	case "sbfe", "ubfe":
		return "I(I, i32, i32)"
	case "mul.i24", "mul.u24":
		return "int(i32, i32)"
	case "mulhi.i24", "mulhi.u24", "mbcnt.lo", "mbcnt.hi", "ds.permute", "ds.bpermute":
		return "i32(i32, i32)"
	case "perm", "alignbyte", "lerp", "sad.u8", "sad.hi.u8", "sad.u16", "msad.u8":
		return "i32(i32, i32, i32)"
	case "ds.swizzle":
		return "i32(i32, #i32)"
	case "ballot":
		return "int(i1)"
	case "readfirstlane":
		return "T(T)"
	case "readlane":
		return "T(T, i32)"
	case "writelane":
		return "T(T, i32, T)"
	case "is.shared", "is.private":
		return "i1(p0)"
	}
	return ""
}

func nvvmSignature(name string) Signature {
	switch name {
	case "read.ptx.sreg.clock64", "read.ptx.sreg.globaltimer":
		return "i64()"
	case "activemask":
		return "i32()"
	case "bar.warp.sync", "barrier.cta.sync.all", "barrier.cta.sync.aligned.all":
		return "void(i32)"
	case "barrier.cta.sync.count", "barrier.cta.sync.aligned.count":
		return "void(i32, i32)"
	case "fabs", "fabs.ftz", "ex2.approx", "ex2.approx.ftz":
		return "F(F)"
	}
	if strings.HasPrefix(name, "read.ptx.sreg.") {
		return "i32()"
	}
	return ""
}
