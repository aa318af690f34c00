package amdgpu

import (
	_ "embed"
	"sync"

	"minillc/combine"
	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/routines"
	"minillc/internal/core/rule"
	"minillc/internal/core/target"
	"minillc/lower"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

var (
	//go:embed rules/combine.rules
	combineText string
	//go:embed rules/expand-integer.rules
	expandIntegerText string
	//go:embed rules/expand-float.rules
	expandFloatText string
	//go:embed rules/select-mask.rules
	selectMaskText string
	//go:embed rules/select-scalar.rules
	selectScalarText string
	//go:embed rules/select-integer.rules
	selectIntegerText string
	//go:embed rules/select-float.rules
	selectFloatText string
)

// constant32Space holds constants whose addresses have only their low half.
const constant32Space = 6

// subtarget is everything that depends on the chip alone.
type subtarget struct {
	chip                     *gcn.Chip
	description              target.Description
	scalarRules, vectorRules *rule.Set
}

// subtargets holds a func() *subtarget for each gcn.Chip that was used.
var subtargets sync.Map

// subtargetOf reads the rules for a chip the first time that it is used.
func subtargetOf(chip gcn.Chip) *subtarget {
	get, _ := subtargets.LoadOrStore(chip, sync.OnceValue(func() *subtarget {
		s := new(subtarget)
		s.init(&chip)
		return s
	}))
	return get.(func() *subtarget)()
}

func (s *subtarget) init(chip *gcn.Chip) {
	env := s.ruleEnv(chip)
	s.chip = chip
	s.description = target.Description{
		Ops:    env.Ops,
		Layout: ir.AMDGPULayout,
		Routines: &routines.Target{
			Layout: ir.AMDGPULayout, MinCmpXchgBits: 32, AccurateLog2: true,
			NativeAtomic: s.hasAtomic, FailsOnStack: s.failsOnStack,
			TestsDivision: true, SharesAtomics: true, AllowsUnaligned: s.allowsUnaligned,
			HasManyRegisters: chip.VGPRFile > chip.VGPRs,
		},
		ByteType:       dag.I32,
		IsLegal:        s.isLegal,
		CanAccess:      s.canAccess,
		CanMerge:       s.canMerge,
		HasSpace:       func(space uint32) bool { return space <= constant32Space && space != 2 },
		HandleSpace:    descriptorSpace,
		WideArithmetic: wideArithmetic,
		ReadElement:    readElement,
		WriteElement:   writeElement,
		Expansions: rule.NewSet(rule.ListOf(memoryExpansions...),
			rule.Defer("expand-integer.rules", expandIntegerText, env),
			rule.Defer("expand-float.rules", expandFloatText, env),
			lower.Expansions(env)),
		Combines: rule.NewSet(rule.ListOf(memoryCombines...),
			rule.Defer("combine.rules", combineText, env), combine.Rules(env)),
	}
	masks := rule.Defer("select-mask.rules", selectMaskText, env)
	s.scalarRules = rule.NewSet(masks, rule.Defer("select-scalar.rules", selectScalarText, env))
	s.vectorRules = rule.NewSet(masks, rule.ListOf(s.byteRules()...), rule.ListOf(s.dotRules()...),
		rule.Defer("select-integer.rules", selectIntegerText, env),
		rule.Defer("select-float.rules", selectFloatText, env))
}

func (s *subtarget) ruleEnv(chip *gcn.Chip) *rule.Env {
	return &rule.Env{
		Ops: ops.New(),
		Instruction: func(name string) (dag.Op, bool) {
			op, found := gcn.Lookup(name)
			return ops.Node(op), found && gcn.Describe(op).Format != gcn.Pseudo
		},
		Lacks: func(op dag.Op) bool {
			instruction, ok := ops.Instruction(op)
			return ok && !chip.Has(instruction)
		},
		Features: map[string]bool{
			"has_packed": chip.Is(gcn.Packed), "has_mad": chip.Is(gcn.MadF32),
			"has_fast_fma": chip.Is(gcn.FastFMA), "has_sdwa": chip.Is(gcn.SDWA),
		},
		Guards: map[string]rule.GuardInfo{
			// Only a short instruction can read bytes for nothing.
			"both_fields": {Arity: 2, Test: func(g *dag.Graph, x rule.Operands) bool {
				return chip.Is(gcn.SDWA) && asByte(g, x[0]).a != dag.None && asByte(g, x[1]).a != dag.None
			}},
			"clamps_nan": {Arity: 1, Test: func(g *dag.Graph, _ rule.Operands) bool { return g.Func.Attrs["amdgpu-dx10-clamp"] != "false" }},
			"inline": {Arity: 1, Test: func(g *dag.Graph, x rule.Operands) bool {
				k, isConstant := g.Constant(x[0])
				return isConstant && chip.IsInline(gcn.B32, int64(k))
			}},
		},
	}
}
