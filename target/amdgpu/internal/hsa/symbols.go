package hsa

import (
	"regexp"
	"strings"
	"sync"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
	"minillc/internal/core/target"
)

// hasSymbol reports whether a global lies in memory that the loader fills.
func hasSymbol(g *ir.Global) bool {
	return g.Kind == ir.FunctionKind ||
		g.AddrSpace != target.SharedSpace && g.AddrSpace != regionSpace && g.AddrSpace != target.PrivateSpace
}

// isData reports whether a variable's contents go into the file. Lists such as llvm.used speak only to the compiler.
func isData(g *ir.Global) bool {
	return g.IsDefined() && hasSymbol(g) && g.Linkage != ir.Appending && g.Section != "llvm.metadata"
}

// isLabel reports whether a name that follows ".L" could be one of the labels in the code.
func isLabel(name string) bool {
	last := len(name) - 1
	return last > 0 && '0' <= name[last] && name[last] <= '9' &&
		(strings.HasPrefix(name, "BB") || strings.HasPrefix(name, "func_") || strings.HasPrefix(name, "post_getpc"))
}

// SymbolName returns a global's name in the object file. The assembler leaves out those that start with .L.
func SymbolName(g *ir.Global) string {
	name, verbatim := strings.CutPrefix(g.Name, "\x01")
	switch {
	case g.Kind == ir.FunctionKind && g.Func.Kernel, g.Kind == ir.AliasKind && g.Type.Kind == ir.FuncType:
		// A kernel has to be in the symbol table, and .amdhsa_kernel reads no escapes.
		return strings.ReplaceAll(strings.ReplaceAll(obj.Printable(name), `"`, "%22"), `\`, "%5c")
	case verbatim || g.Linkage != ir.Private:
		return obj.Printable(name)
	case isLabel(name):
		name += "$"
	}
	return ".L" + obj.Printable(name)
}

// operandWord matches the names that the assembler would read as a register or a keyword in an operand.
var operandWord = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(([vsa]|acc|ttmp)\d*(\.[lh])?|m0|null|off|neg|abs|sext|lit|lit64|pc|(src_)?(scc|vccz|execz|lds_direct)|` +
		`(vcc|exec|tba|tma|flat_scratch|xnack_mask)(_lo|_hi)?|(src_)?((shared|private)_(base|limit)|pops_exiting_wave_id))$`)
})

// AppendSymbol appends the name by which code refers to a global.
func AppendSymbol(text []byte, g *ir.Global) []byte {
	name := SymbolName(g)
	// A name with a capital or a leading underscore is none, and spares a small module the making of the expression.
	if name == strings.ToLower(name) && !strings.HasPrefix(name, "_") && operandWord().MatchString(name) {
		return obj.AppendQuoted(text, name)
	}
	return obj.AppendName(text, name)
}

// checkSymbols refuses names that would meet in the assembler, and globals that the loader cannot serve.
func (p *Program) checkSymbols() error {
	isTaken := map[string]bool{"": true, ".": true, ".text": true, ".data": true, ".bss": true, ".rodata": true}
	for _, g := range p.module.Globals {
		name := SymbolName(g)
		label, isTemporary := strings.CutPrefix(name, ".L")
		named := p.functions[p.aliasees[g.Index].Global.Index]
		isKernel := named != nil && named.Kernel && named.IsDefined()
		switch {
		case isTaken[name] || isKernel && isTaken[name+".kd"] || isTemporary && isLabel(label):
			return p.errorf(g.Pos, "the symbol of @%s is already in use in the assembly", obj.Printable(g.Name))
		case g.Absolute != nil && (g.AddrSpace != target.SharedSpace || g.Absolute.High != g.Absolute.Low+1):
			return p.errorf(g.Pos, "!absolute_symbol on @%s is not supported: it must give one address, in LDS", g.Name)
		case g.ThreadLocal:
			return p.errorf(g.Pos, "the thread_local variable @%s is not supported", g.Name)
		}
		isTaken[name] = true
		if isKernel {
			isTaken[name+".kd"] = true
		}
	}
	return nil
}
