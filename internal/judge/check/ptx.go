package check

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/judge/interp"
	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx"
)

type ptxDevice struct{ program *ptx.Program }

var notInPTXName = regexp.MustCompile(`[^\w$]`)

func loadPTX(cpu string, module *ir.Module, assembly sim.Source, memory *sim.Memory) (device, interp.Target, error) {
	header := fmt.Sprintf(".version 8.0\n.target %s\n.address_size 64\n", cpu)
	externals := externalVariables(module, ir.NVPTXLayout, header, func(g *ir.Global, size uint64) string {
		if notInPTXName.MatchString(g.Name) || g.AddrSpace > interp.GlobalSpace {
			return ""
		}
		return fmt.Sprintf(".visible .global .align 256 .b8 %s[%d];\n", g.Name, size)
	})
	program, err := ptx.Load(cpu, []sim.Source{assembly, externals}, memory)
	if err != nil {
		return nil, interp.Target{}, err
	}
	sm, err := strconv.Atoi(strings.Trim(cpu, "sm_af"))
	return ptxDevice{program}, interp.Target{WaveSize: ptx.WarpSize, SM: sm}, err
}

func (d ptxDevice) symbol(g *ir.Global) (string, uint64, bool) {
	if g.AddrSpace == interp.ConstantSpace {
		return "", 0, false // it has a generic and a constant address, and cannot change
	}
	return findSymbol(d.program, g.Name, notInPTXName.ReplaceAllLiteralString(g.Name, "_$_"))
}

func (ptxDevice) holdsBuffers(space uint32, kernel bool) bool {
	return space <= interp.GlobalSpace || space == interp.SharedSpace || space == interp.ConstantSpace ||
		space == interp.PrivateSpace && !kernel
}

func (ptxDevice) widensHalves() bool { return false }

func (ptxDevice) privateStart() uint64 { return ptx.CallerLocalAddress }

// signature returns the sizes of the parameters as they are declared, which may exceed those of their types.
func (d ptxDevice) signature(t *trial) ([]int, error) {
	sizes, result, _ := d.program.Signature(t.symbol)
	if len(sizes) != len(t.Params) {
		return nil, fmt.Errorf("it is declared with %d parameters, not %d", len(sizes), len(t.Params))
	}
	for i, size := range sizes {
		if need := t.passedSize(i); size < need {
			return nil, fmt.Errorf("parameter %d is declared with %d bytes, not %d", i, size, need)
		}
	}
	if need := int(t.layout.StoreSize(t.Type.Elem)); result < need {
		return nil, fmt.Errorf("the result is declared with %d bytes, not %d", result, need)
	}
	return sizes, nil
}

// passedSize returns the bytes of a parameter that carry its value.
func (s *subject) passedSize(param int) int {
	if s.isInline(param) {
		return int(s.layout.Size(s.ParamAttrs[param].Type))
	}
	return int(s.layout.StoreSize(s.Params[param].Type))
}

func (d ptxDevice) launch(t *trial, l sim.Launch, o sim.Options) error {
	sizes, err := d.signature(t)
	if err != nil {
		return err
	}
	for i, size := range sizes {
		l.Args[i] = append(l.Args[i], make([]byte, size)...)[:size]
	}
	l.Shared = ptxShared(t)
	_, err = d.program.Launch(l, o)
	return err
}

// ptxShared returns the dynamic shared memory, which holds the external shared variables and then the buffers.
func ptxShared(t *trial) []byte {
	if t.shared == nil {
		return nil
	}
	return t.shared[ptx.DynamicSharedAddress:]
}

func (d ptxDevice) call(t *trial, o sim.Options) ([]interp.Value, error) {
	sizes, err := d.signature(t)
	if err != nil {
		return nil, err
	}
	call := ptx.Call{Function: t.symbol, Active: uint32(t.laneMask()), Shared: ptxShared(t)}
	if call.Shared == nil {
		call.Shared = make([]byte, t.job.DynamicShared)
	}
	for _, lane := range t.activeLanes() {
		call.Local[lane] = t.private[lane]
		for i, param := range t.Params {
			data := t.argumentBytes(i, lane)[:t.passedSize(i)]
			if param.Type.Kind == ir.IntType && param.Type.Bits < 32 && sizes[i] == 4 {
				if word, ok := extend(uint32(t.job.Args[lane][i][0].Big().Uint64()), param.Type.Bits, t.ParamAttrs[i]); ok {
					data = binary.LittleEndian.AppendUint32(nil, word)
				}
			}
			call.Args[lane] = append(call.Args[lane], data)
		}
	}
	returned, _, err := d.program.Call(call, o)
	if err != nil {
		return nil, err
	}
	results, typ := make([]interp.Value, ptx.WarpSize), t.Type.Elem
	for _, lane := range t.activeLanes() {
		if len(returned[lane]) < int(t.layout.StoreSize(typ)) {
			return nil, t.disagreement(lane, "the function exits instead of returning")
		}
		results[lane] = t.machine.FromBytes(typ, returned[lane])
		if typ.Kind == ir.IntType && typ.Bits < 32 && len(returned[lane]) == 4 {
			if err := t.checkExtension(lane, binary.LittleEndian.Uint32(returned[lane]), typ.Bits); err != nil {
				return nil, err
			}
		}
	}
	return results, nil
}
