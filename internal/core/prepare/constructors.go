package prepare

import (
	"fmt"
	"hash/fnv"
	"slices"

	"minillc/internal/core/ir"
)

// Loader says how a target's runtime finds the constructors and destructors of a program.
type Loader uint8

const (
	// ELFLoader has the linker gather the sections .init_array, and define the symbols at both ends.
	ELFLoader Loader = iota
	// PTXLoader finds the variables __init_array_object_* by name, and writes the ends of its list into two more.
	PTXLoader
)

const (
	globalSpace, constantSpace = 1, 4
	defaultPriority            = 65535
)

// LowerConstructors turns @llvm.global_ctors into entries of the loader's list, and adds the kernel that calls
// all of that list. The runtime launches it before any other. Destructors go the same way, last first.
func LowerConstructors(module *ir.Module, loader Loader) (err error) {
	defer ir.CatchError(&err)
	for _, global := range module.Globals {
		phase := map[string]string{"llvm.global_ctors": "init", "llvm.global_dtors": "fini"}[global.Name]
		if phase == "" || global.Init == nil || len(global.Init.Args) == 0 {
			continue
		}
		c := constructors{editor{module: module, pos: global.Pos}, loader, phase, fingerprint(module)}
		for i, entry := range global.Init.Args {
			c.addEntry(i, entry)
		}
		c.addKernel()
	}
	return nil
}

type constructors struct {
	editor
	loader      Loader
	phase       string // init or fini
	fingerprint uint64
}

// fingerprint tells a module from the others of a program.
func fingerprint(module *ir.Module) uint64 {
	hash := fnv.New64a()
	fmt.Fprintln(hash, module.SourceName)
	for _, g := range module.Globals {
		fmt.Fprintln(hash, g.Name)
	}
	return hash.Sum64()
}

func (c *constructors) named(name string) *ir.Global {
	at := slices.IndexFunc(c.module.Globals, func(g *ir.Global) bool { return g.Name == name })
	if at < 0 {
		return nil
	}
	return c.module.Globals[at]
}

func (c *constructors) addEntry(index int, entry *ir.Value) {
	if entry.Op == ir.ConstZero {
		return
	}
	if len(entry.Args) < 2 || entry.Args[0].Op != ir.ConstInt || entry.Args[1].Type.Kind != ir.PointerType {
		panic(c.module.Source.Errorf(c.pos, "a constructor or destructor needs a priority and a function"))
	}
	priority, function := min(entry.Args[0].Bits, defaultPriority), entry.Args[1]
	if function.Op == ir.ConstZero {
		return
	}
	g := &ir.Global{Type: function.Type, Init: function, AddrSpace: globalSpace, Align: pointerBytes}
	if c.loader == ELFLoader {
		g.Name, g.Linkage, g.Section = fmt.Sprintf("%s_array.%d", c.phase, index), ir.Private, "."+c.phase+"_array"
		if priority != defaultPriority {
			g.Section += fmt.Sprintf(".%d", priority)
		}
	} else {
		// The runtime reads the priority from the end of the name. The rest keeps modules apart.
		g.Name = fmt.Sprintf("__%s_array_object_%x_%d_%d", c.phase, c.fingerprint, index, priority)
		g.AddrSpace, g.Constant, g.Visibility = constantSpace, true, ir.Protected
	}
	c.addGlobal(g)
}

// bound emits the address of the list's start or end.
func (c *constructors) bound(which string) *ir.Value {
	types, name := &c.module.Types, "__"+c.phase+"_array_"+which
	pointer, g := types.Pointer(globalSpace), c.named(name)
	if c.loader == ELFLoader {
		if g == nil {
			g = c.addGlobal(&ir.Global{Name: name, Type: types.Array(0, pointer), AddrSpace: globalSpace,
				Constant: true})
		}
		// As an integer, since two variables would be taken to differ.
		return c.emit(ir.PtrToInt, types.Int(64), g.Address)
	}
	if g == nil {
		null := &ir.Value{Op: ir.ConstZero, ID: ir.NoID, Type: pointer}
		g = c.addGlobal(&ir.Global{Name: name, Type: pointer, AddrSpace: globalSpace, Init: null, Linkage: ir.Weak,
			Visibility: ir.Protected})
	}
	return c.load(types.Int(64), g.Address, pointerBytes)
}

func (c *constructors) addKernel() {
	types := &c.module.Types
	fn := &ir.Func{
		Kernel: true, CallConv: "amdgpu_kernel",
		Attrs: ir.Attrs{"amdgpu-flat-work-group-size": "1,1", "device-" + c.phase: ""},
	}
	name := "amdgcn.device." + c.phase
	if c.loader == PTXLoader {
		fn.CallConv, fn.Attrs = "ptx_kernel", ir.Attrs{"nvvm.maxntid": "1"}
		name = "nvptx$device$" + c.phase
	}
	if c.named(name) != nil {
		return // the program brings its own, as a C library does
	}
	signature := types.Func(types.Basic(ir.VoidType), nil, false)
	c.addGlobal(&ir.Global{Name: name, Type: signature, Linkage: ir.Weak, ODR: true, Func: fn})
	for i, name := range []string{"entry", "test", "call", "done"} {
		fn.Blocks = append(fn.Blocks, &ir.Block{Name: name, Index: int32(i), Pos: c.pos})
	}
	entry, test, call, done := fn.Blocks[0], fn.Blocks[1], fn.Blocks[2], fn.Blocks[3]
	finish := func(block *ir.Block, op ir.Op, args []*ir.Value, targets ...*ir.Block) {
		c.emit(op, signature.Elem, args...).Blocks = targets
		block.Instrs = c.take()
	}

	first, last, step := c.bound("start"), c.bound("end"), int64(pointerBytes)
	if c.phase == "fini" {
		first, last, step = last, first, -step
	}
	finish(entry, ir.Br, nil, test)

	at := c.emit(ir.Phi, first.Type)
	isDone := c.emit(ir.ICmp, nil, at, last)
	isDone.Pred = ir.EQ
	finish(test, ir.CondBr, []*ir.Value{isDone}, done, call)

	next := c.emit(ir.Add, at.Type, at, c.constant(64, step))
	at.Args, at.Blocks = []*ir.Value{first, next}, []*ir.Block{entry, call}
	slot := c.offset(c.emit(ir.IntToPtr, types.Pointer(globalSpace), at), min(step, 0))
	c.emit(ir.Call, signature.Elem, c.load(types.Pointer(0), slot, pointerBytes)).Elem = signature
	finish(call, ir.Br, nil, test)

	finish(done, ir.Ret, nil)
	renumber(fn)
}
