package nvptx

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
	"minillc/internal/core/target"
)

// maxListedBytes bounds an initialiser up to its last byte that is not zero, since PTX has no way to skip zeros.
const maxListedBytes = 1 << 28

// variable is a variable on its way out.
type variable struct {
	*ir.Global
	layout *ir.Layout
	runs   []obj.Run // without the zeros at the end
	next   int       // the first run whose address has not been followed

	entered, declared bool
	ahead             bool // it is still to be declared ahead
}

// orderVariables puts each variable after those that its initialiser names, as ptxas wants.
// One variable of a cycle is listed twice, the first time to be declared ahead.
func (m *module) orderVariables() (order []*variable) {
	variables := make([]*variable, len(m.Globals))
	for _, global := range m.Globals {
		if global.Kind == ir.VariableKind && m.symbols[global.Index].home != nil {
			variables[global.Index] = m.newVariable(global)
		}
	}
	var stack []*variable
	for _, root := range variables {
		if root != nil && !root.entered {
			stack, root.entered = append(stack, root), true
		}
		for len(stack) > 0 {
			v := stack[len(stack)-1]
			if v.next == len(v.runs) {
				order, stack, v.declared = append(order, v), stack[:len(stack)-1], true
				continue
			}
			address := v.runs[v.next].Address
			v.next++
			if address == nil {
				continue
			}
			switch named := variables[address.Global.Index]; {
			case named == nil || named.declared:
			case named.entered:
				order, named.declared, named.ahead = append(order, named), true, true
				m.symbols[named.Index].isForcedOut = named.IsLocal()
			default:
				stack, named.entered = append(stack, named), true
			}
		}
	}
	return order
}

func (m *module) printVariables() (out []byte) {
	for _, v := range m.variables {
		if v.ahead {
			out, v.ahead = append(m.appendVariableHead(append(out, ".extern "...), v), ";\n"...), false
		} else {
			out = m.appendVariable(out, v)
		}
	}
	return out
}

func (m *module) newVariable(global *ir.Global) *variable {
	v, space := &variable{Global: global, layout: m.layout}, homeSpace(global)
	if space != target.GlobalSpace && space != target.SharedSpace && space != target.ConstantSpace {
		m.refuse(global, "a global variable in address space %d is not supported", space)
	}
	if global.ThreadLocal {
		m.refuse(global, "thread_local variables are not supported")
	}
	if !global.IsDefined() {
		return v
	}
	var err error
	if v.runs, err = m.dataTarget().Flatten(m.Source, global); err != nil {
		panic(err)
	}
	for len(v.runs) > 0 && v.runs[len(v.runs)-1].Bytes == nil && v.runs[len(v.runs)-1].Address == nil {
		v.runs = v.runs[:len(v.runs)-1]
	}
	if space == target.SharedSpace && len(v.runs) > 0 {
		m.refuse(global, "shared memory cannot have an initialiser")
	} else if space == target.SharedSpace && global.Init.Op != ir.ConstUndef && global.Init.Op != ir.ConstPoison {
		m.warnf(global, "shared memory cannot have an initialiser, so @%s does not start as zero", global.Name)
	}
	for _, run := range v.runs {
		if run.Offset+run.Size > maxListedBytes {
			m.refuse(global, "an initialiser of more than %d bytes is not supported", maxListedBytes)
		}
		if run.Address != nil {
			m.resolveAddress(global, run)
		}
	}
	return v
}

// resolveAddress follows an alias in an initialiser, and checks that the loader knows the address.
func (m *module) resolveAddress(owner *ir.Global, run obj.Run) {
	address := run.Address
	s, width := &m.symbols[address.Global.Index], m.layout.PointerWidth(address.Space)
	switch {
	case s.home == nil:
		m.refuse(owner, "the address of @%s cannot be taken", address.Global.Name)
	case homeSpace(s.home) == target.SharedSpace:
		m.refuse(owner, "an initialiser cannot hold the address of @%s, which is in shared memory", address.Global.Name)
	case run.Size != 8 && 8*run.Size != uint64(width):
		m.refuse(owner, "an initialiser cannot hold the address of @%s in fewer than %d bits",
			address.Global.Name, width)
	case address.Space != target.FlatSpace && address.Space != homeSpace(s.home):
		m.refuse(owner, "an initialiser cannot cast @%s to address space %d", address.Global.Name, address.Space)
	case s.home.Kind == ir.FunctionKind && address.Addend+s.offset != 0:
		m.refuse(owner, "an initialiser cannot hold an offset from the function @%s", address.Global.Name)
	}
	address.Global, address.Addend = s.home, address.Addend+s.offset
	m.symbols[s.home.Index].referenced.Store(true)
}

// shape returns the size of the elements that a variable is listed in, and whether it is one scalar.
func (v *variable) shape() (unit uint64, isScalar bool) {
	size := v.layout.Size(v.Type)
	isOneValue := !v.Type.IsAggregate() && v.Type.Kind != ir.VectorType && v.Type.Kind != ir.OtherType
	if isOneValue && size <= 8 && v.alignment() >= size {
		return size, true
	}
	// If all addresses are alike and aligned, each is one element. Otherwise they are listed byte by byte.
	unit = 1
	for _, run := range v.runs {
		if run.Address == nil {
			continue
		}
		if unit != 1 && unit != run.Size || run.Offset%run.Size != 0 || size%run.Size != 0 {
			return 1, false
		}
		unit = run.Size
	}
	return unit, false
}

func (v *variable) alignment() uint64 { return cmp.Or(v.Align, v.layout.Align(v.Type)) }

func (m *module) appendVariableHead(out []byte, v *variable) []byte {
	s := &m.symbols[v.Index]
	space, _ := spaceSuffix(homeSpace(v.Global))
	out = append(out, space...)
	if v.Annotations["managed"] != 0 {
		m.requireFor(v.Global, hasManaged, "a managed variable")
		out = append(out, " .attribute(.managed)"...)
	}
	unit, isScalar := v.shape()
	element := ".u" + strconv.FormatUint(8*unit, 10)
	if !isScalar && !slices.ContainsFunc(v.runs, func(run obj.Run) bool { return run.Address != nil }) {
		element = ".b8"
	}
	out = append(out, " .align "+strconv.FormatUint(max(v.alignment(), unit), 10)+" "+element+" "+s.name...)
	switch count := v.layout.Size(v.Type) / unit; {
	case isScalar:
		return out
	case count == 0 && !v.IsDefined():
		return append(out, "[]"...)
	default:
		return append(out, "["+strconv.FormatUint(max(count, 1), 10)+"]"...)
	}
}

func (m *module) requireFor(global *ir.Global, wanted feature, what string) {
	if !m.symbols[global.Index].uses(&m.subtarget, wanted) {
		m.refuse(global, "%s", m.lack(wanted, what))
	}
}

func (m *module) appendVariable(out []byte, v *variable) []byte {
	linkage := linkageDirective(v.Global)
	if v.Linkage == ir.Common && homeSpace(v.Global) == target.GlobalSpace &&
		m.symbols[v.Index].uses(&m.subtarget, hasCommon) {
		linkage = ".common "
	} else if m.symbols[v.Index].isForcedOut {
		linkage = ".visible "
	}
	out = m.appendVariableHead(append(out, linkage...), v)
	unit, isScalar := v.shape()
	switch {
	case len(v.runs) == 0:
	case isScalar:
		out = m.appendElements(append(out, " = "...), v, unit)
	default:
		out = append(m.appendElements(append(out, " = {"...), v, unit), '}')
	}
	return append(out, ";\n"...)
}

func (m *module) appendElements(out []byte, v *variable, unit uint64) []byte {
	var element [8]byte
	filled := uint64(0)
	flush := func() {
		out = append(strconv.AppendUint(out, binary.LittleEndian.Uint64(element[:]), 10), ", "...)
		element, filled = [8]byte{}, 0
	}
	for _, run := range v.runs {
		switch {
		case run.Address != nil && unit == run.Size:
			out = append(out, m.spellAddress(run.Address)+", "...)
		case run.Address != nil:
			m.requireFor(v.Global, hasByteMasks, "an unaligned address in an initialiser")
			for i := range int(run.Size) {
				out = append(out, "0xFF"+strings.Repeat("00", i)+"("+m.spellAddress(run.Address)+"), "...)
			}
		default:
			for i := range run.Size {
				if run.Bytes != nil {
					element[filled] = run.Bytes[i]
				}
				filled++
				if filled == unit {
					flush()
				}
			}
		}
	}
	if filled > 0 {
		flush()
	}
	return out[:len(out)-len(", ")]
}

func (m *module) spellAddress(address *obj.Address) string {
	text := m.symbols[address.Global.Index].name
	if address.Global.Kind == ir.VariableKind && address.Space == target.FlatSpace {
		text = "generic(" + text + ")"
	}
	if address.Addend != 0 {
		text += "+" + strconv.FormatInt(address.Addend, 10)
	}
	return text
}
