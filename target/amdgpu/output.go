package amdgpu

import (
	"errors"

	"minillc/asm"
	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
	"minillc/internal/core/pipeline"
	"minillc/target/amdgpu/internal/encode"
	"minillc/target/amdgpu/internal/gcn"
)

func writeFile(object *obj.Object, kind pipeline.FileType, module *ir.Module, chip *gcn.Chip) ([]byte, error) {
	if kind == pipeline.AssemblyFile {
		return asm.WriteText(object), nil
	}
	for _, item := range object.Items {
		if assembly, isAssembly := item.(*obj.ModuleAssembly); isAssembly {
			if err := encodeAssembly(assembly, chip); err != nil {
				return nil, module.Source.Errorf(module.AsmPos, "module assembly: %v", err)
			}
		}
	}
	write := asm.WriteELF
	if kind == pipeline.SharedObjectFile {
		write = asm.WriteSharedELF
	}
	file, err := write(object)
	if err != nil {
		return nil, module.Source.Errorf(culprit(err, object, module), "%v", err)
	}
	return file, nil
}

func encodeAssembly(assembly *obj.ModuleAssembly, chip *gcn.Chip) (err error) {
	e := encode.New(chip, 0, 0)
	if err = e.Text(assembly.Text); err == nil {
		assembly.Code, err = e.Finish()
	}
	return err
}

// culprit returns the declaration of the symbol that an error is about, or 0.
func culprit(err error, object *obj.Object, module *ir.Module) ir.Pos {
	undefined, isUndefined := errors.AsType[*obj.UndefinedError](err)
	for _, g := range module.Globals {
		if isUndefined && object.NameOf(g) == undefined.Symbol {
			return g.Pos
		}
	}
	return 0
}
