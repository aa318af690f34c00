package gcn

import (
	"slices"
	"strings"

	"minillc/internal/core/mir"
)

// Format is an instruction's encoding family, which also says what unit runs it.
type Format uint8

const (
	Pseudo Format = iota
	SOP           // scalar arithmetic on registers and constants
	SOPK          // scalar, with a 16-bit constant
	SOPP          // branches and other program control
	SMEM
	VOP1 // the three formats that may have a short form
	VOP2
	VOPC
	VOP3
	VOP3P
	DS
	Flat
	Global
	Scratch
	Buffer
	Cache // invalidates a vector cache
)

// IsSALU reports whether the scalar unit computes the instruction.
func (f Format) IsSALU() bool { return f == SOP || f == SOPK }

// IsVALU reports whether the vector unit computes the instruction.
func (f Format) IsVALU() bool { return 1<<f&(1<<VOP1|1<<VOP2|1<<VOPC|1<<VOP3|1<<VOP3P) != 0 }

// IsVMEM reports whether the instruction is a vector access that can leave the compute unit.
func (f Format) IsVMEM() bool { return 1<<f&(1<<Flat|1<<Global|1<<Scratch|1<<Buffer) != 0 }

// Type is how an instruction interprets an operand.
type Type uint8

const (
	B16 Type = iota
	F16
	PackedB16
	PackedF16
	B32
	F32
	B64
	F64
	B96
	B128
	B256
	B512
	B1024
	PackedF32     // a constant stands for one of the two
	Tile          // a matrix of 16 by 16 dwords, shared among the lanes
	HalfTile      // and one of halves
	ByteTile      // or of bytes
	Array         // any number of dwords, of which the instruction names the first
	Mask          // one bit a lane
	Target        // a Label
	HardwareField // from HWField
	Message       // of s_sendmsg
)

// IsFloat reports whether a vector instruction can negate a source of the type. It can also take
// its absolute value, unless it is packed or the instruction has a second definition.
func (t Type) IsFloat() bool { return t == F16 || t == PackedF16 || t == F32 || t == F64 }

// Is16 reports whether the type fills half a register.
func (t Type) Is16() bool { return t == B16 || t == F16 }

// Size returns the dwords that an operand of a type takes.
func (c *Chip) Size(t Type) int {
	switch t {
	case B64, F64, PackedF32:
		return 2
	case B96:
		return 3
	case B128:
		return 4
	case B256:
		return 8
	case B512:
		return 16
	case B1024:
		return 32
	case HalfTile:
		return 128 / c.WaveSize
	case ByteTile:
		return 64 / c.WaveSize
	case Tile:
		return 256 / c.WaveSize
	case Mask:
		return c.MaskSize()
	}
	return 1
}

// Class is the kind of operand that fits a slot.
type Class uint8

const (
	Any     Class = iota // a register of either bank, or a constant
	VGPR                 // a vector register
	NotVGPR              // a scalar register or a constant
	SGPR                 // a scalar register
	Encoded              // a constant or label that the encoding has a field for
)

// Slot describes one operand of an instruction.
type Slot struct {
	Type     Type
	Class    Class
	Optional bool
}

// Trait is a set of properties of an instruction.
type Trait uint32

const (
	ReadsSCC Trait = 1 << iota
	WritesSCC
	SCCIsNonZero // SCC says whether the result is not zero
	WritesEXEC
	ReadsM0
	Loads
	Stores
	SideEffects  // beyond its definitions and memory; it may be neither moved nor dropped
	Branches     // to its Label
	Ends         // the next instruction does not run after it
	CrossesLanes // it reads or writes other lanes
	Matrix       // it multiplies matrices
	FasterOn942  // it takes half its passes there
	DotProduct
	Mixed            // it takes halves among its floats
	WritesPart       // of its destination, and keeps the rest
	Transcendental   // a unit of its own computes it
	Saturates        // Clamp saturates its integer result
	Tied             // its last source is the old value of its destination
	ImpliesVCC       // its last source must be in VCC
	EarlyClobber     // see Chip.NeedsEarlyClobber
	OneScalarSource  // whatever the chip's constant bus
	OneEncoding      // it has only the short form
	UnsignedConstant // its 16-bit constant is extended with zeros
	DualX            // it can be the first half of a v_dual pair
	DualY            // or the second
)

// Rate is how often an instruction can issue.
type Rate uint8

const (
	FullRate Rate = iota
	HalfRate
	QuarterRate
	DoubleRate // that of the chip's f64 arithmetic
)

// Info is a row of the instruction table.
type Info struct {
	Name          string
	Defs, Sources []Slot
	Traits        Trait
	Format        Format
	Rate          Rate
	// Payload is what it may hold beside its operands; see PayloadOf.
	Payload mir.PayloadKind

	passes uint8 // of an MFMA; see Chip.Passes
	twin   mir.Op
	// WithConstant is the form that holds a 16-bit constant in place of the last source, if there is one.
	WithConstant  mir.Op
	on, short     uint16 // one bit for each Family
	needs         Feature
	spellings     []spelling
	opcodes       [NumFamilies]uint16
	wave64Opcodes [NumFamilies]uint8 // 0 where the size of the wave does not matter
	// DualOpcode is its number as half of a v_dual pair.
	DualOpcode uint8
}

type spelling struct {
	on      uint16
	swapped bool
	name    string
}

// Is reports whether the instruction has any of the traits.
func (i *Info) Is(traits Trait) bool { return i.Traits&traits != 0 }

// HalfSources has a bit for each source of 16 bits.
func (i *Info) HalfSources() (set int32) {
	for n, slot := range i.Sources {
		if slot.Type.Is16() {
			set |= 1 << n
		}
	}
	return set
}

// Describe returns the row of an instruction. Callers must not change it.
func Describe(op mir.Op) *Info { return &table[op] }

// SlotOf returns the slot of one of an instruction's operands.
func SlotOf(in *mir.Instr, operand int) Slot {
	if operand < int(in.NumDefs) {
		return table[in.Op].Defs[operand]
	}
	return table[in.Op].Sources[operand-int(in.NumDefs)]
}

// Lookup finds an instruction by its name in the table, such as "v_add_u32" or "s_and_mask".
func Lookup(name string) (mir.Op, bool) {
	i, found := slices.BinarySearchFunc(byName[:], name, func(op mir.Op, name string) int {
		return strings.Compare(table[op].Name, name)
	})
	if !found {
		return 0, false
	}
	return byName[i], true
}

// Has reports whether the chip has an instruction.
func (c *Chip) Has(op mir.Op) bool { return table[op].on>>c.Family&1 != 0 && c.Is(table[op].needs) }

// Opcode returns an instruction's number on the chip. That of a vector instruction is for its long form.
func (c *Chip) Opcode(op mir.Op) uint32 {
	if opcode := table[op].wave64Opcodes[c.Family]; opcode != 0 && c.WaveSize == 64 {
		return uint32(opcode)
	}
	return uint32(table[op].opcodes[c.Family])
}

// HasShort reports whether a vector instruction has a 32-bit encoding on the chip.
func (c *Chip) HasShort(op mir.Op) bool { return table[op].short>>c.Family&1 != 0 }

// Spelling returns the chip's name for an instruction, and whether the assembler takes its last
// two sources the other way round. A name that ends in "mask" stands for b32 or b64.
func (c *Chip) Spelling(op mir.Op) (name string, swapped bool) {
	for _, s := range table[op].spellings {
		if s.on>>c.Family&1 != 0 {
			return s.name, s.swapped
		}
	}
	return table[op].Name, false
}

// Commuted returns the instruction that gives the same result with the first two sources exchanged.
func (c *Chip) Commuted(op mir.Op) (mir.Op, bool) {
	twin := table[op].twin
	return twin, c.Has(twin)
}

// Cycles returns the reciprocal throughput of an instruction, where full rate is 1.
func (c *Chip) Cycles(op mir.Op) int {
	switch rate := table[op].Rate; {
	case table[op].passes != 0:
		return int(c.Passes(op))
	case table[op].Is(Matrix):
		return 32
	case c.Is(Accumulators) && !table[op].Is(Transcendental):
		return 1
	case rate == DoubleRate:
		return c.DoubleCycles
	case op == VFmaF32 && !c.Is(FastFMA):
		return 4
	default:
		return 1 << rate
	}
}

// Passes returns for how many issues an MFMA keeps the matrix unit busy. It is 0 for any other instruction.
func (c *Chip) Passes(op mir.Op) uint8 {
	if c.Family == GFX942 && table[op].Is(FasterOn942) {
		return table[op].passes / 2
	}
	return table[op].passes
}

// ReadsHighHalves reports whether an instruction can take a 16-bit source from the upper half of a VGPR.
func (c *Chip) ReadsHighHalves(row *Info) bool {
	hasShort := row.short>>c.Family&1 != 0
	// Where halves have no names, the assembler gives op_sel only to some of the long instructions.
	hasOpSel := !hasShort && (len(row.Sources) == 3 || row.Sources[0].Type == F16)
	return c.Is(Insts16) && (c.Is(True16) || c.Is(SDWA) || hasOpSel)
}

// NeedsEarlyClobber reports whether an instruction's first definition must avoid its sources.
func (c *Chip) NeedsEarlyClobber(op mir.Op) bool {
	switch info := &table[op]; {
	case op == VMadU64U32 || op == VMadI64I32:
		return c.Is(MadForwardingBug)
	case info.Format == SMEM && info.Is(Loads):
		// A replay reads the address again after some of the dwords have arrived.
		return c.Is(XNACK) && op != SLoadDword
	default:
		return info.Is(EarlyClobber)
	}
}

// MultiplyAddForms returns the short forms of a multiply-add: the one that adds to its destination,
// the one that adds a literal and the one that multiplies by a literal. The chip may lack any of them.
func MultiplyAddForms(op mir.Op) (accumulate, addLiteral, multiplyLiteral mir.Op, ok bool) {
	switch op {
	case VMadF32:
		return VMacF32, VMadakF32, VMadmkF32, true
	case VMadF16:
		return VMacF16, VMadakF16, VMadmkF16, true
	case VFmaF32:
		return VFmacF32, VFmaakF32, VFmamkF32, true
	case VFmaF16:
		return VFmacF16, VFmaakF16, VFmamkF16, true
	}
	return 0, 0, 0, false
}
