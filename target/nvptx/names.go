package nvptx

import (
	"hash/fnv"
	"strconv"
	"strings"
	"sync"

	"minillc/internal/core/ir"
)

// resultName is the .param variable that a function returns its result in.
const resultName = "func_retval0"

func paramName(function string, index int) string { return function + "_param_" + strconv.Itoa(index) }

// nameSymbols keeps every name that PTX allows. In the others each forbidden character becomes _$_,
// as in llc, and if that is taken, _$_ is added until it is free.
func (m *module) nameSymbols() {
	taken := make(map[string]bool, len(m.Globals))
	var renamed []*ir.Global
	functions := map[string]bool{}
	for _, global := range m.Globals {
		if global.Kind == ir.FunctionKind && global.IsDefined() {
			functions[global.Name] = true
		}
	}
	isFree := func(name string) bool {
		function, isParam := strings.CutSuffix(strings.TrimRight(name, "0123456789"), "_param_")
		return !taken[name] && !isReserved(name) && !(isParam && functions[function])
	}
	for _, global := range m.Globals {
		switch s := &m.symbols[global.Index]; {
		case s.home != global && !s.isAlias:
		case !s.isForcedOut && validName(global.Name) == global.Name && isFree(global.Name):
			s.name, taken[global.Name] = global.Name, true
		default:
			renamed = append(renamed, global)
		}
	}
	fingerprint := sync.OnceValue(func() string {
		hash := fnv.New64a()
		for _, global := range m.Globals {
			hash.Write([]byte(global.Name + "\x00"))
		}
		hash.Write([]byte(m.SourceName))
		return strconv.FormatUint(hash.Sum64(), 16)
	})
	for _, global := range renamed {
		name := validName(global.Name)
		if m.symbols[global.Index].isForcedOut {
			name += "$" + fingerprint()
		}
		for !isFree(name) {
			name += "_$_"
		}
		m.symbols[global.Index].name, taken[name] = name, true
		if !global.IsLocal() {
			m.warnf(global, "PTX does not allow the name @%s, so other modules must call it %s",
				ir.QuoteName(global.Name), name)
		}
	}
}

func validName(name string) string {
	isForbidden := func(r rune) bool {
		return r != '_' && r != '$' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
	}
	if name == "" || name == "_" || name == "$" || '0' <= name[0] && name[0] <= '9' {
		name = "_$_" + name
	}
	if !strings.ContainsFunc(name, isForbidden) {
		return name
	}
	var valid strings.Builder
	for _, r := range name {
		if isForbidden(r) {
			valid.WriteString("_$_")
		} else {
			valid.WriteRune(r)
		}
	}
	return valid.String()
}

// isReserved reports whether a name is a keyword of PTX, or one that a function's own names would hide.
func isReserved(name string) bool {
	switch name {
	case "WARP_SZ", "function_name", "inlined_at", resultName, frameName, "retval0":
		return true
	}
	stem := strings.TrimRight(name, "0123456789_")
	return stem != name && !strings.HasSuffix(name, "_") && (stem == "$L__BB" || stem == "$prototype")
}
