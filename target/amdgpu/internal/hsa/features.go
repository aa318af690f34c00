package hsa

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// Features come from the command line and from each function's "target-features".
// Most say what a chip has. The chip's row knows that, and the code runs on that chip, so they change nothing.
// Those in honoured choose how the code is to run.

//go:embed features.txt
var describingText string

var describing = sync.OnceValue(func() map[string]bool {
	_, list, _ := strings.Cut(describingText, "\n")
	names := map[string]bool{}
	for name := range strings.FieldsSeq(list) {
		names[name] = true
	}
	return names
})

// choice is a feature that may be left open.
type choice uint8

const (
	either choice = iota
	off
	on
)

// choices holds what a list of features asks for.
type choices struct {
	xnack, sramecc, wave64 choice // these hold for the whole code object
	cuMode, noTrapHandler  bool
	alignedOnly            bool
	lacksInstructions      bool // some feature is one that the chip does not have
}

// honoured holds a function for each feature that has a meaning.
// It notes the feature, or reports that it cannot be had.
var honoured = map[string]func(c *choices, chip *gcn.Chip, wanted bool) bool{
	"xnack": func(c *choices, chip *gcn.Chip, wanted bool) bool {
		return c.xnack.choose(wanted, chip.Is(gcn.SupportsXNACK))
	},
	"sramecc": func(c *choices, chip *gcn.Chip, wanted bool) bool {
		return c.sramecc.choose(wanted, chip.Is(gcn.SupportsSRAMECC))
	},
	"cumode": func(c *choices, chip *gcn.Chip, wanted bool) bool {
		c.cuMode = wanted && chip.Is(gcn.WorkGroupProcessor) // older chips have no other mode
		return true
	},
	"trap-handler":             func(c *choices, _ *gcn.Chip, wanted bool) bool { c.noTrapHandler = !wanted; return true },
	"unaligned-access-mode":    func(c *choices, _ *gcn.Chip, wanted bool) bool { c.alignedOnly = !wanted; return true },
	"enable-flat-scratch":      onlyWhere(func(chip *gcn.Chip) bool { return chip.Is(gcn.FlatScratchInsts) }),
	"architected-flat-scratch": onlyWhere(func(chip *gcn.Chip) bool { return chip.Is(gcn.FlatScratchInsts) }),
	"wavefrontsize16":          onlyWhere(never),
	"wavefrontsize32": func(c *choices, chip *gcn.Chip, wanted bool) bool {
		return !wanted || c.wave64.choose(false, chip.HasWave64) && chip.WaveSize == 32
	},
	"wavefrontsize64": func(c *choices, chip *gcn.Chip, wanted bool) bool {
		return chip.WaveSize == 64 || !wanted || c.wave64.choose(true, chip.HasWave64)
	},
	"tgsplit":        onlyWhere(never),
	"precise-memory": onlyWhere(never),
}

// instructionGroups gives one instruction of each group that a library's function may say it needs.
var instructionGroups = map[string]mir.Op{
	"gfx8-insts": gcn.DsBpermuteB32, "16-bit-insts": gcn.VAddF16, "gfx9-insts": gcn.VMed3F16, "dpp": gcn.VMovB32Dpp,
	"gfx10-insts": gcn.VPermlane16B32, "gfx11-insts": gcn.VPermlane64B32,
	"s-memrealtime": gcn.SMemrealtime, "s-memtime-inst": gcn.SMemtime,
	"dot1-insts": gcn.VDot4I32I8, "dot2-insts": gcn.VDot2I32I16, "dot7-insts": gcn.VDot4U32U8,
	"dot8-insts": gcn.VDot4I32Iu8,
	"dot9-insts": gcn.VDot2F16F16, "dot10-insts": gcn.VDot2F32F16, "gfx12-insts": gcn.SWaitKmcnt,
	"mai-insts": gcn.VAccvgprReadB32, "gfx90a-insts": gcn.VPkAddF32, "gfx940-insts": gcn.VMovB64,
	"fp8-conversion-insts": gcn.VCvtF32Fp8,
}

// onlyWhere is for a feature that can be asked for only on the chips that have it anyway.
func onlyWhere(has func(*gcn.Chip) bool) func(*choices, *gcn.Chip, bool) bool {
	return func(_ *choices, chip *gcn.Chip, wanted bool) bool { return !wanted || has(chip) }
}

func never(*gcn.Chip) bool { return false }

// choose leaves the choice open on a chip that does not have it, where the feature is always off.
func (c *choice) choose(wanted, isSupported bool) bool {
	switch {
	case !isSupported:
		return !wanted
	case wanted:
		*c = on
	default:
		*c = off
	}
	return true
}

// read takes in a list of features, of which the last word on each counts. It returns those that are not known.
func (c *choices) read(chip *gcn.Chip, features []string) (unknown []string, err error) {
	for _, feature := range features {
		name := strings.TrimLeft(feature, "+-")
		note, hasMeaning := honoured[name]
		if op, isGroup := instructionGroups[name]; isGroup && feature[0] != '-' && !chip.Has(op) {
			c.lacksInstructions = true
		}
		switch {
		case hasMeaning && !note(c, chip, feature[0] != '-'):
			return nil, unsupportedFeature(feature, chip)
		case !hasMeaning && name != "" && !describing()[name]:
			unknown = append(unknown, feature)
		}
	}
	return unknown, nil
}

func unsupportedFeature(feature string, chip *gcn.Chip) error {
	if size, isWaveSize := strings.CutPrefix(feature, "+wavefrontsize"); isWaveSize {
		return fmt.Errorf("the feature %s is not supported on %s, whose waves have %d lanes, not %s", feature,
			chip.Name, chip.WaveSize, size)
	}
	return fmt.Errorf("the feature %s is not supported on %s", feature, chip.Name)
}

// Target is a chip and what the command line asks of it.
type Target struct {
	row *gcn.Chip
	choices
}

// NewTarget checks the features of the command line.
func NewTarget(chip *gcn.Chip, features []string) (Target, error) {
	t := Target{row: chip}
	unknown, err := t.read(chip, features)
	if len(unknown) > 0 {
		err = unsupportedFeature(unknown[0], chip)
	}
	return t, err
}

// Chip returns the chip's row as the choices change it.
func (t Target) Chip() gcn.Chip {
	chip := *t.row
	if t.wave64 == on {
		chip = chip.InWave64()
	}
	if t.xnack == off {
		chip.Features &^= gcn.XNACK
	}
	if t.alignedOnly {
		chip.Features &^= gcn.UnalignedGlobal | gcn.UnalignedLDS | gcn.UnalignedScratch
	}
	return chip
}

// id spells the target as a loader matches it against a device.
func (t Target) id() string {
	suffix := func(name string, c choice) string { return [...]string{off: ":" + name + "-", on: ":" + name + "+"}[c] }
	return "amdgcn-amd-amdhsa--" + t.row.Name + suffix("sramecc", t.sramecc) + suffix("xnack", t.xnack)
}

// headerFlags says what id does, for an ELF file.
func (p *Program) headerFlags() uint32 {
	const xnackShift, srameccShift, firstGenericVersion = 8, 10, 1 << 24
	flags := uint32(p.chip.Number)
	if p.chip.Is(gcn.SupportsXNACK) {
		flags |= uint32(1+p.target.xnack) << xnackShift
	}
	if p.chip.Is(gcn.SupportsSRAMECC) {
		flags |= uint32(1+p.target.sramecc) << srameccShift
	}
	if p.chip.Is(gcn.Generic) {
		flags |= firstGenericVersion
	}
	return flags
}

// readFeatures gives each function its own choices, and the module those that all must share.
func (p *Program) readFeatures() error {
	common := p.target.choices
	byAttribute := map[string]choices{"": common} // most functions have the same list
	for _, f := range p.Defined {
		attribute := f.Attrs["target-features"]
		own, isRead := byAttribute[attribute]
		if !isRead {
			own = common
			if err := p.readFunctionFeatures(f.Func, &own); err != nil {
				return err
			}
			byAttribute[attribute] = own
		}
		f.CUMode, f.NoTrapHandler, f.IsForeign = own.cuMode, own.noTrapHandler, own.lacksInstructions && !f.Kernel
		p.anyCUMode = p.anyCUMode || own.cuMode
	}
	return nil
}

func (p *Program) readFunctionFeatures(fn *ir.Func, own *choices) error {
	module := &p.target
	unknown, err := own.read(module.row, strings.Split(fn.Attrs["target-features"], ","))
	if err != nil {
		return p.errorf(fn.Pos, "in function '%s': %v", fn.Name, err)
	}
	for _, feature := range unknown {
		p.Warnings = append(p.Warnings,
			p.module.Source.Warningf(fn.Pos, "the feature %s is not known, and is ignored", feature))
	}
	module.alignedOnly = module.alignedOnly || own.alignedOnly
	shared := []struct {
		name   string
		own    choice
		module *choice
	}{
		{"xnack", own.xnack, &module.xnack}, {"sramecc", own.sramecc, &module.sramecc}, {"wavefrontsize64", own.wave64, &module.wave64},
	}
	for _, feature := range shared {
		switch {
		case *feature.module == either:
			*feature.module = feature.own
		case feature.own != either && feature.own != *feature.module:
			return p.errorf(fn.Pos, "the %s setting of '%s' differs from that of the rest of the module",
				feature.name, fn.Name)
		}
	}
	return nil
}
