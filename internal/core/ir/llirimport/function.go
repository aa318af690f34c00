package llirimport

import (
	"reflect"
	"slices"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/value"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/upgrade"
)

// body converts a function's blocks. All blocks and values are made first, since any may be used before its definition.
func (im *importer) body(f *ir.Func, from *llir.Func) {
	im.function, im.locals, im.blocks = f, map[value.Value]*ir.Value{}, map[value.Value]*ir.Block{}
	for i, param := range from.Params {
		im.locals[param], f.Params[i].Name = f.Params[i], param.LocalName
	}
	var originals []any
	var instrs []*ir.Value
	for i, block := range from.Blocks {
		b := &ir.Block{Name: block.LocalName, Index: int32(i)}
		if block.Term == nil {
			im.fail("block '%s' does not end in a terminator", block.Ident())
		}
		if im.blocks[block] != nil {
			im.fail("block '%s' is in the function twice", block.Ident())
		}
		im.blocks[block], f.Blocks = b, append(f.Blocks, b)
		for _, inst := range block.Insts {
			originals, b.Instrs = append(originals, inst), append(b.Instrs, im.define(inst))
		}
		originals, b.Instrs = append(originals, block.Term), append(b.Instrs, new(ir.Value))
		instrs = append(instrs, b.Instrs...)
	}
	for i, v := range instrs {
		im.stopIfCancelled()
		im.operation(v, originals[i])
	}
	im.inferAll(instrs)
	for i, v := range instrs {
		im.stopIfCancelled()
		for _, attachment := range reflect.ValueOf(originals[i]).Elem().FieldByName("Metadata").Interface().(llir.Metadata) {
			if upgrade.WantsAttached(attachment.Name) {
				upgrade.Attached(v, attachment.Name, im.node(attachment.Node))
			}
		}
	}
	im.globalMetadata(f.Global, from.Metadata)
	f.NumberUnnamed()
	im.function, im.locals = nil, nil
}

func (im *importer) define(inst llir.Instruction) *ir.Value {
	im.stopIfCancelled()
	v := new(ir.Value)
	if result, ok := inst.(value.Value); ok {
		if im.locals[result] != nil {
			im.fail("'%s' is in the function twice", result.Ident())
		}
		im.locals[result] = v
	}
	return v
}

// inferAll finds the instructions' types. One whose operand has no type yet waits for that operand.
// A phi needs just one incoming value, which is what breaks the cycles.
func (im *importer) inferAll(instrs []*ir.Value) {
	untyped := func(v *ir.Value) bool { return v.Type == nil }
	waiting := map[*ir.Value][]*ir.Value{}
	work := slices.Clone(instrs)
	slices.Reverse(work)
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		if v.Type != nil {
			continue
		}
		if v.Op == ir.Phi {
			if i := slices.IndexFunc(v.Args, func(arg *ir.Value) bool { return !untyped(arg) }); i >= 0 {
				v.Type = v.Args[i].Type
			}
		} else if !slices.ContainsFunc(v.Args, untyped) {
			im.infer(v)
		}
		if v.Type != nil {
			work = append(work, waiting[v]...)
			continue
		}
		for _, arg := range v.Args {
			if untyped(arg) {
				waiting[arg] = append(waiting[arg], v)
				if v.Op != ir.Phi {
					break
				}
			}
		}
	}
	if i := slices.IndexFunc(instrs, untyped); i >= 0 {
		im.fail("the type of a %s depends on itself", instrs[i].Op)
	}
}

func (im *importer) infer(v *ir.Value) {
	v.Type = im.types.Infer(v)
	if v.Type == nil {
		im.fail("this %s does not fit its operand of type '%s'", v.Op, v.Args[0].Type)
	}
}
