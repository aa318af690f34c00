// Package hsa holds what surrounds AMDGPU code under ROCm.
//
//	p, err := hsa.Analyze(module, chip, options)  // (*ir.Module, *gcn.Chip, Options) (*Program, error)
//	p.Version                                     // int: the code object version
//	f := p.Function(fn)                           // (*ir.Func) *Function; nil for an intrinsic
//	p.CallInputs(call)                            // (*ir.Value) Inputs: what a call must pass
//	p.LDSAddress(f, global)                       // (*Function, *ir.Global) (uint32, error)
//	p.Aperture(space)                             // (uint32) Field: where gfx7 finds the high half of a flat address
//	p.Queue()                                     // (Field, bool): true if the queue pointer is loaded from there, not QueuePtr
//	hsa.AppendSymbol(text, global)                // ([]byte, *ir.Global) []byte
//	text, err := p.Print(code)                    // ([]Code, by Function.Number) ([]byte, error)
package hsa

type analysis struct{}
