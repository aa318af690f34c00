// Package intrinsic knows the names and signatures of LLVM's intrinsics.
//
// Stem reduces a function's name to the intrinsic that it stands for, and a Row gives
// the signature that LLVM 22 requires of a generic one, and how it is lowered.
package intrinsic

import (
	"strconv"
	"strings"

	"minillc/internal/core/ir"
)

// Stem returns an intrinsic's name without "llvm." and without the suffixes that overloading adds,
// or "" for another function. A type that is part of the name itself stays, as it does in
// LLVM's own tables: amdgcn.mul.i24, nvvm.shfl.sync.up.f32, nvvm.fma.rn.f16.
func Stem(name string) string {
	name, ok := strings.CutPrefix(name, "llvm.")
	if !ok {
		return ""
	}
	if rest, ok := strings.CutPrefix(name, "nvvm."); ok && !isOverloadedNVVM(rest) {
		return name
	}
	stem := name
	for dot := strings.LastIndexByte(stem, '.'); dot > 0 && isMangledType(stem[dot+1:]) && !endsInOwnType(stem); {
		stem = stem[:dot]
		dot = strings.LastIndexByte(stem, '.')
	}
	// LLVM ignores what follows a generic intrinsic's name, so files hold such things as fma.f16x2.
	const longestGeneric = 64
	for end := min(len(stem), longestGeneric); end > 0; end = strings.LastIndexByte(stem[:end], '.') {
		if Named(stem[:end]).Name != "" {
			return stem[:end]
		}
	}
	return stem
}

func hasAnyPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s, prefix) {
			return true
		}
	}
	return false
}

func isOverloadedNVVM(name string) bool {
	return hasAnyPrefix(name, "fabs.", "ex2.approx.", "ldu.", "ldg.", "atomic.", "ptr.", "move.ptr", "texsurf.",
		"wmma.", "ldmatrix.", "stmatrix.", "prefetch.tensormap", "internal.", "compiler.")
}

func endsInOwnType(stem string) bool {
	if strings.HasPrefix(stem, "nvvm.wmma.") { // only the pointer is overloaded
		return stem[strings.LastIndexByte(stem, '.')+1] != 'p'
	}
	name, ok := strings.CutPrefix(stem, "amdgcn.")
	if !ok {
		return false
	}
	switch name {
	case "mul.i24", "mulhi.i24", "add.max.i32", "add.min.i32":
		return true
	}
	if strings.HasPrefix(name, "wmma.") { // the overloaded types are vectors, or i32
		last := name[strings.LastIndexByte(name, '.')+1:]
		return last[0] != 'v' && last != "i32"
	}
	return hasAnyPrefix(name, "dot4.", "cvt.", "fdot2", "interp.", "ashr.pk.", "pk.add.", "sat.pk", "mfma.")
}

// isMangledType recognises i32, bf16, p1, v4f32, a2i8, sl_i32s and the like.
func isMangledType(s string) bool {
	if s == "ppcf128" || hasAnyPrefix(s, "sl_", "s_") {
		return true
	}
	for _, letters := range [...]string{"i", "f", "bf", "p", "v", "nxv", "a"} {
		if rest, ok := strings.CutPrefix(s, letters); ok && rest != "" && rest[0]-'0' <= 9 {
			return true
		}
	}
	return false
}

// Mangle returns the suffix, without its dot, that names a type.
func Mangle(t *ir.Type) string {
	number := func(n uint64) string { return strconv.FormatUint(n, 10) }
	switch t.Kind {
	case ir.IntType:
		return "i" + number(uint64(t.Bits))
	case ir.BFloatType:
		return "bf16"
	case ir.PointerType:
		return "p" + number(uint64(t.AddrSpace))
	case ir.VectorType:
		return "v" + number(t.Len) + Mangle(t.Elem)
	}
	if t.IsFloat() {
		return "f" + number(uint64(t.Bits))
	}
	return "sl_s"
}
