package encode

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

func asksForOldValue(word string) bool {
	return word == "glc" || word == "sc0" || strings.HasPrefix(word, "th:") && strings.HasSuffix(word, "RETURN")
}

// modifier takes in a word that follows the operands, and reports whether the instruction can have it.
func (p *parser) modifier(word string) bool {
	name, value, _ := strings.Cut(word, ":")
	if p.info.Format.IsVALU() {
		return p.vectorModifier(name, value) || p.lanePattern(word, name, value)
	}
	return p.info.Format >= gcn.SMEM && (p.addressModifier(name, value) || p.cacheModifier(name, value))
}

func (p *parser) addressModifier(name, value string) bool {
	in := &p.in
	number, err := strconv.ParseInt(value, 0, 32)
	isBuffer, isPair := p.info.Format == gcn.Buffer, p.info.Payload == mir.PayloadKind(gcn.OffsetPair)
	switch {
	case name == "offen" && isBuffer:
		p.hasBufferOffset = true
	case name == "idxen" && isBuffer:
		in.Flags |= gcn.Indexed
	case err != nil:
		return false
	case name == "offset" && p.info.Payload == mir.PayloadKind(gcn.ByteOffset):
		gcn.ByteOffset.Set(in, int32(number))
	case name == "offset0" && isPair && number>>8 == 0:
		gcn.OffsetPair.Set(in, gcn.OffsetPair.Of(in)|gcn.NewOffsets(int(number), 0))
	case name == "offset1" && isPair && number>>8 == 0:
		gcn.OffsetPair.Set(in, gcn.OffsetPair.Of(in)|gcn.NewOffsets(0, int(number)))
	default:
		return false
	}
	return true
}

func (p *parser) cacheModifier(name, value string) bool {
	var flags uint16
	switch names := p.chip.Caches.Names; {
	case names == gcn.NamesGLC:
		flags = map[string]uint16{"glc": gcn.GLC, "slc": gcn.SLC, "dlc": gcn.DLC}[name]
	case names == gcn.NamesSC:
		flags = map[string]uint16{"sc0": gcn.SC0, "nt": gcn.NT, "sc1": gcn.SC1}[name]
	case name == "scope":
		flags = uint16(max(slices.Index(gcn.ScopeNames[:], strings.TrimPrefix(value, "SCOPE_")), 0)) << gcn.ScopeShift
	case name == "th":
		kind, hints := gcn.HintNames(p.info, strings.HasSuffix(value, "BYPASS"))
		flags = uint16(max(slices.Index(hints[:], strings.TrimPrefix(value, kind)), 0))
	}
	positions := p.layout.flatCache
	if p.info.Format == gcn.SMEM {
		positions = p.layout.scalarCache
	}
	p.in.Flags |= flags
	return flags != 0 && p.info.Format != gcn.DS && positions[bits.Len16(flags)-1] != 0
}

// list reads "[1,0,1]" as fields of a number, from the lowest.
func list(value string, width int) (packed int32, count int) {
	for item := range strings.SplitSeq(strings.Trim(value, "[]"), ",") {
		n, err := strconv.ParseUint(strings.TrimSpace(item), 0, width)
		if err != nil || (count+1)*width > 24 {
			return 0, 0
		}
		packed, count = packed|int32(n)<<(count*width), count+1
	}
	return packed, count
}

func (p *parser) holds(payload mir.PayloadKind) bool { return p.info.Payload == payload }

func (p *parser) vectorModifier(name, value string) bool {
	in := &p.in
	switch name {
	case "clamp":
		in.Flags |= gcn.Clamp
		return true
	case "op_sel", "op_sel_hi", "neg_lo", "neg_hi":
		set, count := list(value, 1)
		return count > 0 && p.sourceBits(name, set, count)
	case "dst_unused":
		return value == "UNUSED_PAD" && p.form == "_sdwa"
	case "dst_sel", "src0_sel", "src1_sel":
		part := slices.Index(gcn.SelectNames[:], value)
		return part >= 0 && p.addSelect(slices.Index([]string{"dst_sel", "src0_sel", "src1_sel"}, name), gcn.Select(part))
	case "cbsz", "abid", "blgp":
		place := slices.Index([]string{"cbsz", "abid", "blgp"}, name)
		number, count := list(value, 3+place%2)
		gcn.Broadcasts.Set(in, p.payloadOr(gcn.Broadcasts)|number<<(4*place))
		return count == 1 && p.holds(mir.PayloadKind(gcn.Broadcasts))
	case "byte_sel":
		part, count := list(value, 2)
		gcn.BytePart.Set(in, part)
		return count == 1 && p.holds(mir.PayloadKind(gcn.BytePart))
	}
	return false
}

// payloadOr returns the payload if it is of that kind, and otherwise 0.
func (p *parser) payloadOr(kind mir.Field[int32]) int32 {
	if p.in.PayloadKind() != mir.PayloadKind(kind) {
		return 0
	}
	return kind.Of(&p.in)
}

// addSelect sets the part of the destination, for place 0, or of a source.
func (p *parser) addSelect(place int, part gcn.Select) bool {
	if p.holds(mir.PayloadKind(gcn.BytePart)) {
		first := int32(part - gcn.Byte0)
		if part >= gcn.Word0 {
			first = 2 * int32(part-gcn.Word0)
		}
		gcn.BytePart.Set(&p.in, first)
		return place == 1 && part != gcn.Dword && convertsPair(&p.in) == (part >= gcn.Word0)
	}
	gcn.Selections.Set(&p.in,
		gcn.Selects(p.payloadOr(mir.Field[int32](gcn.Selections)))|gcn.Selects(part)<<(4*max(place, 0)))
	p.in.Flags |= gcn.SubDword
	return p.form == "_sdwa"
}

func (p *parser) sourceBits(name string, set int32, count int) bool {
	in := &p.in
	switch {
	case p.holds(mir.PayloadKind(gcn.Options)):
		bits := gcn.NewSourceBits(int(set), 0)
		if name == "neg_lo" {
			bits = gcn.NewSourceBits(0, int(set))
		}
		gcn.Options.Set(in, gcn.SourceBits(p.payloadOr(mir.Field[int32](gcn.Options)))|bits)
		return set < 8 && (name == "op_sel" || name == "neg_lo")
	case p.holds(mir.PayloadKind(gcn.BytePart)):
		part := set << 1 & 2
		if p.info.Is(gcn.WritesPart) {
			part = set >> 2 << bit(convertsPair(in))
		}
		gcn.BytePart.Set(in, part&3)
		return name == "op_sel"
	case p.info.Is(gcn.Mixed) && name == "op_sel_hi":
		p.hasHalves = true
		return set == p.info.HalfSources()
	case name == "op_sel_hi":
		set ^= 1<<count - 1
	}
	modifier := map[string]mir.Modifier{"op_sel": mir.High, "op_sel_hi": mir.LowForHigh, "neg_lo": mir.Neg,
		"neg_hi": mir.NegHigh}[name]
	for i := range in.Uses() {
		in.Uses()[i].Modifier |= modifier * mir.Modifier(set>>i&1)
	}
	return set>>len(in.Uses()) == 0 &&
		(p.info.Format == gcn.VOP3P ||
			name == "op_sel" && (!p.chip.HasShort(in.Op) || p.chip.Is(gcn.True16) && p.form == "_e64"))
}

// lanePattern takes in a word of DPP.
func (p *parser) lanePattern(word, name, value string) bool {
	const everything, lastPattern = 15, 0x16f
	in := &p.in
	if name == "dpp8" {
		picks, count := list(value, 3)
		gcn.LanePicks.Set(in, picks)
		p.hasLanePattern = true
		return count == 8 && p.holds(mir.PayloadKind(gcn.LanePicks))
	}
	if !p.hasLanePattern {
		if p.holds(mir.NoPayload) && !p.info.Is(gcn.OneEncoding) && in.Flags&gcn.SubDword == 0 {
			in.Flags |= gcn.FromLanes
		}
		for pattern := range uint64(lastPattern + 1) {
			dpp := gcn.NewDPP(pattern, everything, everything, false)
			if text, _ := p.chip.SpellDPP(dpp); strings.HasPrefix(text, strings.ReplaceAll(word, " ", "")+" ") {
				gcn.LanePattern.Set(in, dpp)
				p.hasLanePattern = true
			}
		}
		return p.hasLanePattern && gcn.IsDPP(in) && p.chip.Has(gcn.VMovB32Dpp)
	}
	number, count := list(value, 4)
	pattern, rows, banks, zeroIfMissing := gcn.DPP(p.payloadOr(mir.Field[int32](gcn.LanePattern))).Split()
	switch name {
	case "row_mask":
		rows = uint32(number)
	case "bank_mask":
		banks = uint32(number)
	case "bound_ctrl": // both 0 and 1 have always meant this
		zeroIfMissing = true
	default:
		return false
	}
	gcn.LanePattern.Set(in, gcn.NewDPP(uint64(pattern), uint64(rows), uint64(banks), zeroIfMissing))
	return count == 1 && gcn.IsDPP(in)
}

// counters reads the operands of a wait that are written as name(count), and reports whether there are such.
func (p *parser) counters() (isRead bool, err error) {
	var masks map[string]uint32
	var fields uint32
	switch op, waits := p.in.Op, p.layout.waits; {
	case op == gcn.SWaitcnt || op == gcn.SDelayAlu:
		return true, fmt.Errorf("%s is not supported", p.info.Name) // s_waitcnt is read as the row that holds any 16 bits
	case len(p.words) == 0 || !strings.HasSuffix(p.words[0], ")"):
		return false, nil
	case op == gcn.SWaitcntGiven:
		masks = map[string]uint32{"vmcnt": waits.vm, "expcnt": waits.exports, "lgkmcnt": waits.lgkm}
		fields = waits.vm | waits.exports | waits.lgkm
	case op == gcn.SWaitcntDepctr:
		masks, fields = map[string]uint32{}, gcn.AwaitNothing
		for _, row := range gcn.Dependencies {
			masks["depctr_"+row.Name] = uint32(gcn.AwaitNothing &^ row.Await)
		}
	default:
		return false, nil
	}
	for len(p.words) > 0 {
		word := p.take()
		name, value, _ := strings.Cut(strings.TrimSuffix(word, ")"), "(")
		count, items := list(value, max(bits.OnesCount32(masks[name]), 1))
		if masks[name] == 0 || items != 1 {
			return true, fmt.Errorf("%s is not supported here", word)
		}
		fields = fields&^masks[name] | scatter(uint32(count), masks[name])
	}
	p.in.Operands[0] = mir.Imm(int64(fields))
	return true, nil
}
