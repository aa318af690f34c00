package amdgpu

import (
	"fmt"
	"strings"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/regalloc"
	"minillc/internal/tool/explain"
	"minillc/target/amdgpu/internal/gcn"
)

// This file makes a function an explain.Subject. None of it runs in an ordinary compilation.

// Listing implements explain.Subject.
func (f *function) Listing() []explain.Line {
	if !f.emitted {
		return nil
	}
	return f.machine.Listing()
}

// InputName implements explain.Subject.
func (f *function) InputName(aux uint64) string {
	if aux >= mir.NumRegs {
		return ""
	}
	return mir.Reg(aux).String()
}

// Reporter implements explain.Subject.
func (f *function) Reporter(report *explain.Report) func(pass string) {
	var lives []regalloc.Life
	allocated := false
	return func(pass string) {
		switch pass {
		case "build":
			f.reportParameters(report)
		case "divergence":
			report.KnowsDivergence = true
		case "emit":
			f.reportPlans(report)
		case "allocate":
			allocated = true
			for i, life := range lives {
				if life.Operand != nil && life.Operand.Kind == mir.Physical {
					report.Lives[i].Register = f.machine.RegisterName(life.Operand.Reg + mir.Reg(life.Lane))
				}
			}
		case "print":
			f.reportFigures(report)
		}
		if f.emitted && !allocated {
			lives, report.LivesAfter = f.reportLives(report), pass
		}
	}
}

func (f *function) reportLives(report *explain.Report) (all []regalloc.Life) {
	report.Lives = nil
	for bank := range mir.Banks {
		letter := mir.Banks[bank].Letter
		lives, err := regalloc.Lives(&f.code, mir.Bank(bank))
		f.check(err)
		for _, life := range lives {
			report.Lives = append(report.Lives, explain.Life{
				Name: fmt.Sprintf("%%%s%d", letter, life.Value), Bank: strings.ToUpper(letter) + "GPR",
				Spans: life.Spans,
			})
		}
		all = append(all, lives...)
	}
	return all
}

func (f *function) reportFigures(report *explain.Report) {
	count := explain.Figure{Name: "instructions", Meaning: "Waits and hints count too."}
	for _, line := range f.machine.Listing() {
		if strings.HasPrefix(line.Text, "\t") && !strings.HasPrefix(line.Text, "\t;") {
			count.Value++
		}
	}
	program, info, output := f.program, f.info, f.output
	report.Figures = func() []explain.Figure {
		return append([]explain.Figure{count}, program.Figures(info, output)...)
	}
}

func (f *function) reportPlans(report *explain.Report) {
	report.Branching = fmt.Sprintf("A wave is %d lanes with one program counter, and EXEC has a bit for each lane that is active. "+
		"The wave runs the blocks in their order. Where lanes disagree, those bound for the later block leave EXEC and wait for it.", f.chip.WaveSize)
	for b := range cfg.ID(len(f.g.Blocks)) {
		report.Plans = append(report.Plans,
			explain.BlockPlan{Entry: f.emitter.DescribeEntry(b), Exit: f.emitter.DescribeExit(b),
				Masked: f.flow.Blocks[b].Masked})
	}
}

// reportParameters walks the signature as Params and Return do.
func (f *function) reportParameters(report *explain.Report) {
	fn := f.g.Func
	add := func(name string, t *ir.Type, place func(leaf dag.Type, offset uint64) string) {
		parameter := explain.Parameter{Name: name, Type: t.String(), Size: ir.AMDGPULayout.Size(t)}
		eachLeaf(t, func(leaf dag.Type, offset uint64) {
			parameter.Pieces = append(parameter.Pieces,
				explain.Piece{Offset: offset, Size: uint64(leaf.Bytes()), Type: leaf.String(),
					Place: place(leaf, offset)})
		})
		report.Parameters = append(report.Parameters, parameter)
	}
	if fn.Kernel {
		report.Convention = "The host writes a kernel's parameters into one buffer, the kernarg segment, each at its own alignment. " +
			"The wave starts with the buffer's address in two SGPRs, and loads what it needs."
		for i, param := range fn.Params {
			add("%"+param.Name, param.Type, func(_ dag.Type, offset uint64) string {
				if fn.ParamAttrs[i].Flags&ir.ByRef != 0 {
					return fmt.Sprintf("the address of kernarg+%d", f.info.Entry.Args[i].Offset)
				}
				return fmt.Sprintf("kernarg+%d", f.info.Entry.Args[i].Offset+offset)
			})
		}
		return
	}
	report.Convention = fmt.Sprintf("Structs and arrays are flattened, and each piece is cut into dwords; padding does not travel. "+
		"The first %d dwords go in VGPRs and the rest on the stack. Those of an inreg parameter go in SGPRs.",
		gcn.NumArgumentVGPRs)
	inDwords := func(places *placer, flags ir.ParamFlags) func(dag.Type, uint64) string {
		return func(leaf dag.Type, _ uint64) string {
			names := make([]string, f.dwordsToPass(leaf))
			for i := range names {
				reg, offset := places.dword(flags)
				names[i] = reg.String()
				if reg == mir.NoReg {
					names[i] = fmt.Sprintf("stack+%d", offset)
				}
			}
			return strings.Join(names, ", ")
		}
	}
	places, result := f.newPlacer(fn.Attrs, f.info.Inputs), inDwords(&placer{}, 0)
	if f.returnsInMemory(fn.Type.Elem) {
		reg, _ := places.dword(0)
		result = func(_ dag.Type, offset uint64) string { return fmt.Sprintf("memory at %s+%d", reg, offset) }
	}
	for i, param := range fn.Params {
		place := inDwords(places, fn.ParamAttrs[i].Flags)
		if fn.ParamAttrs[i].Flags&ir.ByVal != 0 {
			offset, size, _ := places.byValue(fn.ParamAttrs[i])
			place = func(dag.Type, uint64) string {
				return fmt.Sprintf("the address of %d bytes at stack+%d", size, offset)
			}
		}
		add("%"+param.Name, param.Type, place)
	}
	if fn.Type.Elem.Kind != ir.VoidType {
		add("result", fn.Type.Elem, result)
	}
}
