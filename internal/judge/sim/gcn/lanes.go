package gcn

import (
	"math/bits"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

// This file holds the instructions that move values between lanes.

const (
	rowSize = 16
	noLane  = -1
)

// dpp makes each lane take an operation's first source from another.
type dpp struct {
	from          [maxLanes]int8
	writable      uint64 // by the row and bank masks
	zeroIfMissing bool   // otherwise a lane whose source is missing is left alone
	fromInactive  bool
}

// rowShuffles give the lane that each lane reads, for the modifier's argument n.
var rowShuffles = map[string]func(lane, n int) int{
	"row_shl":         func(lane, n int) int { return within(lane, lane+n, rowSize) },
	"row_shr":         func(lane, n int) int { return within(lane, lane-n, rowSize) },
	"row_ror":         func(lane, n int) int { return lane&^15 | (lane-n)&15 },
	"row_mirror":      func(lane, _ int) int { return lane ^ 15 },
	"row_half_mirror": func(lane, _ int) int { return lane ^ 7 },
	"row_share":       func(lane, n int) int { return lane&^15 | n&15 },
	"row_newbcast":    func(lane, n int) int { return lane&^15 | n&15 },
	"row_xmask":       func(lane, n int) int { return lane ^ n&15 },
	"wave_shl":        func(lane, _ int) int { return within(lane, lane+1, maxLanes) },
	"wave_shr":        func(lane, _ int) int { return within(lane, lane-1, maxLanes) },
	"wave_rol":        func(lane, _ int) int { return (lane + 1) & 63 },
	"wave_ror":        func(lane, _ int) int { return (lane - 1) & 63 },
	"row_bcast":       func(lane, last int) int { return max(lane&^last-1, noLane) },
}

// within is other if it lies in the same group of lanes as lane.
func within(lane, other, size int) int {
	if other&-size != lane&-size {
		return noLane
	}
	return other
}

// selecting gives the shuffle in which each group of 1<<width lanes picks from itself by packed selectors.
func selecting(selectors uint64, width int) func(lane int) int {
	last := 1<<width - 1
	return func(lane int) int { return lane&^last | int(selectors>>(lane&last*width))&last }
}

func (d *decoder) shufflePattern() (from func(lane int) int, eight bool) {
	if selectors, ok := d.list("quad_perm", 2, 0); ok {
		return selecting(uint64(selectors), 2), false
	}
	if selectors, ok := d.list("dpp8", 3, 0); ok {
		return selecting(uint64(selectors), 3), true
	}
	for _, word := range d.modifiers {
		name, value, valued := strings.Cut(word, ":")
		if shuffle := rowShuffles[name]; shuffle != nil {
			n := 0
			d.modifier(name)
			if valued {
				n = int(d.integer(value))
			}
			return func(lane int) int { return shuffle(lane, n) }, false
		}
	}
	return nil, false
}

// dataParallel applies the DPP modifiers, if there are any.
func (d *decoder) dataParallel(o *operation) {
	from, eight := d.shufflePattern()
	if from == nil {
		return
	}
	if o.src[0].kind != vector || o.src[0].wide || len(o.op.Src) > 1 && o.src[1].kind != vector && !d.chip.scalarInDPP {
		d.fail(sim.Malformed, "DPP needs 32-bit VGPRs as its first two sources")
	}
	// For historical reasons bound_ctrl:0 and bound_ctrl:1 both set the bit.
	o.shuffle = &dpp{zeroIfMissing: d.flag("bound_ctrl") || eight, fromInactive: d.number("fi", 0) != 0}
	rows, banks := d.number("row_mask", 15), d.number("bank_mask", 15)
	for lane := range maxLanes {
		o.shuffle.from[lane] = int8(from(lane))
		o.shuffle.writable |= uint64(rows>>(lane/rowSize)&(banks>>(lane/4%4))&1) << lane
	}
	d.guardReads(true, d.chip.states.vgprThenDPP)
	d.guard(valuWrote(exec), d.chip.states.execThenDPP)
	d.guard(valuWrote(exec+1), d.chip.states.execThenDPP)
}

func (s *dpp) present(w *wave, lane uint8) bool {
	from := s.from[lane]
	return from != noLane && (s.fromInactive || w.mask(exec)>>from&1 != 0)
}

// enabled gives those of the active lanes that write a result.
func (s *dpp) enabled(w *wave, active []uint8) []uint8 {
	lanes := w.someLanes[:0]
	for _, lane := range active {
		if s.writable>>lane&1 != 0 && (s.zeroIfMissing || s.present(w, lane)) {
			lanes = append(lanes, lane)
		}
	}
	return lanes
}

func (s *dpp) gather(w *wave, o *operand, lanes []uint8, into *values) {
	for _, lane := range lanes {
		var x uint64
		if s.present(w, lane) {
			x = uint64(w.vgpr(o.reg)[s.from[lane]])
		}
		into[lane] = o.modify(&w.env, x)
	}
}

func (d *decoder) vgprIn() reg  { return d.read(d.tuple(d.next(), vector, 1)) }
func (d *decoder) vgprOut() reg { return d.write(d.tuple(d.next(), vector, 1)) }

func (d *decoder) laneNumber() func(*wave) uint64 {
	number := d.uniform(d.next(), alu.B32)
	if number.kind == scalar {
		d.guard(valuWrote(number.reg), d.chip.states.sgprThenLane)
	}
	return func(w *wave) uint64 { return w.scalar(&number) % uint64(w.chip.waveSize) }
}

func (d *decoder) laneInstruction() {
	d.namesLane = !strings.HasPrefix(d.mnemonic, "v_permlane")
	switch d.mnemonic {
	case "v_readfirstlane_b32":
		dst, src := d.destination(d.next(), alu.B32, scalar), d.vgprIn()
		d.run = func(w *wave) { w.setScalar(&dst, uint64(w.vgpr(src)[bits.TrailingZeros64(w.mask(exec))%maxLanes])) }
	case "v_readlane_b32":
		dst, src, lane := d.destination(d.next(), alu.B32, scalar), d.vgprIn(), d.laneNumber()
		d.run = func(w *wave) { w.setScalar(&dst, uint64(w.vgpr(src)[lane(w)])) }
	case "v_writelane_b32":
		dst, src, lane := d.vgprOut(), d.uniform(d.next(), alu.B32), d.laneNumber()
		d.run = func(w *wave) { w.vgpr(dst)[lane(w)] = uint32(w.scalar(&src)) }
	case "v_permlane16_b32":
		d.permuteRows(0)
	case "v_permlanex16_b32":
		d.permuteRows(rowSize)
	case "v_permlane64_b32":
		d.swapHalves()
	default:
		d.unknown()
	}
}

// swapHalves decodes v_permlane64_b32, which does nothing in a wave of 32.
func (d *decoder) swapHalves() {
	o := d.operationOn("v_mov_b32", d.next(), d.next())
	o.shuffle = &dpp{writable: ^uint64(0), fromInactive: true}
	for lane := range maxLanes {
		o.shuffle.from[lane] = int8(lane ^ 32)
	}
	d.run = nothing
	if d.chip.waveSize == 64 {
		d.run = o.run
	}
}

func (d *decoder) permuteRows(otherRow int) {
	dst, src := d.next(), d.next()
	low, high := d.uniform(d.next(), alu.B32), d.uniform(d.next(), alu.B32)
	o := d.operationOn("v_mov_b32", dst, src)
	options, _ := d.list("op_sel", 1, 0)
	if o.src[0].kind != vector {
		d.fail(sim.Malformed, "%s needs a VGPR source", d.mnemonic)
	}
	o.shuffle = &dpp{writable: ^uint64(0), fromInactive: options&1 != 0, zeroIfMissing: options&2 != 0}
	d.run = func(w *wave) {
		w.checkPermlane()
		from := selecting(w.scalar(&high)<<32|w.scalar(&low), 4)
		for lane := range maxLanes {
			o.shuffle.from[lane] = int8(from(lane) ^ otherRow)
		}
		o.run(w)
	}
}

// ldsShuffle decodes the instructions that use the LDS's crossbar, but not its memory. Inactive lanes give 0.
func (d *decoder) ldsShuffle() {
	dst := d.vgprOut()
	var partner func(w *wave, lane uint8) int
	if d.mnemonic == "ds_swizzle_b32" {
		from := d.swizzle()
		partner = func(_ *wave, lane uint8) int { return from(int(lane)) }
	} else {
		address, offset := d.vgprIn(), uint32(d.number("offset", 0))
		partner = func(w *wave, lane uint8) int {
			reach := w.PermuteLanes()
			return int(lane)&-reach | int((w.vgpr(address)[lane]+offset)/4)%reach
		}
	}
	src, pushes := d.vgprIn(), d.mnemonic == "ds_permute_b32"
	d.run = func(w *wave) {
		w.issue(orders{lgkmcnt: inOrder}, w.chip.speed.lds)
		var moved [maxLanes]uint32
		for _, lane := range w.activeLanes() {
			if other := partner(w, lane); pushes {
				moved[other] = w.vgpr(src)[lane]
			} else if w.mask(exec)>>other&1 != 0 {
				moved[lane] = w.vgpr(src)[other]
			}
		}
		for _, lane := range w.activeLanes() {
			w.vgpr(dst)[lane] = moved[lane]
		}
	}
}

func (d *decoder) swizzle() func(lane int) int {
	text, given := d.modifier("offset")
	masks := func(and, or, xor int) func(int) int {
		return func(lane int) int { return lane&^31 | ((lane&and|or)^xor)&31 }
	}
	name, args := call(text)
	number := func(i int) int { return int(d.integer(args[i])) }
	switch {
	case !given:
		return masks(0, 0, 0)
	case name != "swizzle":
		if n := int(d.integer(text)); n < 0x8000 {
			return masks(n, n>>5, n>>10)
		} else if n < 0xc000 {
			return selecting(uint64(n), 2)
		}
	case args[0] == "QUAD_PERM" && len(args) == 5:
		return selecting(uint64(number(1)|number(2)<<2|number(3)<<4|number(4)<<6), 2)
	case args[0] == "SWAP" && len(args) == 2:
		return masks(31, 0, number(1))
	case args[0] == "REVERSE" && len(args) == 2:
		return masks(31, 0, number(1)-1)
	case args[0] == "BROADCAST" && len(args) == 3:
		return masks(-number(1), number(2), 0)
	case args[0] == "BITMASK_PERM" && len(args) == 2:
		where := func(letters string) (mask int) {
			for _, c := range strings.Trim(args[1], `"`) {
				mask <<= 1
				if strings.ContainsRune(letters, c) {
					mask++
				}
			}
			return mask
		}
		return masks(where("pi"), where("1"), where("i"))
	}
	d.fail(sim.Unsupported, "the pattern %s is not simulated", text)
	return nil
}
