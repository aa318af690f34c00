package gcn

import "fmt"

// DPP makes each lane take its first source from another lane. A row is 16 lanes, and a bank is a quarter of each row.
type DPP int32

// NewDPP packs the pattern's number, the rows and the banks that are written, and
// whether a lane without a source gets zero. Otherwise such a lane keeps what it had.
func NewDPP(pattern, rows, banks uint64, zeroIfMissing bool) DPP {
	d := DPP(pattern&0xffff | rows&15<<16 | banks&15<<20)
	if zeroIfMissing {
		d |= dppZeroIfMissing
	}
	return d
}

const dppZeroIfMissing DPP = 1 << 24

// dppPatterns gives the ranges of patterns, after the 256 that shuffle each group of four lanes.
var dppPatterns = []struct {
	first, last DPP
	text        string // a verb stands for the low four bits
	on, notOn   Feature
}{
	{0x101, 0x10f, "row_shl:%d", 0, 0}, {0x111, 0x11f, "row_shr:%d", 0, 0}, {0x121, 0x12f, "row_ror:%d", 0, 0},
	{0x130, 0x130, "wave_shl:1", 0, RowShare}, {0x134, 0x134, "wave_rol:1", 0, RowShare},
	{0x138, 0x138, "wave_shr:1", 0, RowShare}, {0x13c, 0x13c, "wave_ror:1", 0, RowShare},
	{0x140, 0x140, "row_mirror", 0, 0}, {0x141, 0x141, "row_half_mirror", 0, 0},
	{0x142, 0x142, "row_bcast:15", 0, RowShare}, {0x143, 0x143, "row_bcast:31", 0, RowShare},
	{0x150, 0x15f, "row_share:%d", RowShare, 0}, {0x160, 0x16f, "row_xmask:%d", RowShare, 0},
}

// WritesEveryLane reports whether the old value of the destination is never kept.
func (d DPP) WritesEveryLane() bool { return d>>16 == 0xff|dppZeroIfMissing>>16 }

// SpellDPP returns the modifiers as the assembler takes them, unless the chip lacks the pattern.
func (c *Chip) SpellDPP(d DPP) (text string, exists bool) {
	pattern := d & 0xffff
	if pattern < 0x100 {
		text = fmt.Sprintf("quad_perm:[%d,%d,%d,%d]", pattern&3, pattern>>2&3, pattern>>4&3, pattern>>6)
	}
	for _, row := range dppPatterns {
		if pattern < row.first || pattern > row.last || !c.Is(row.on) || c.Features&row.notOn != 0 {
			continue
		}
		text = row.text
		if row.first != row.last {
			text = fmt.Sprintf(text, pattern&15)
		}
	}
	if text == "" {
		return "", false
	}
	text += fmt.Sprintf(" row_mask:%#x bank_mask:%#x", int32(d>>16&15), int32(d>>20&15))
	if d&dppZeroIfMissing != 0 {
		text += " bound_ctrl:1"
	}
	return text, true
}

// Split is the reverse of NewDPP.
func (d DPP) Split() (pattern, rows, banks uint32, zeroIfMissing bool) {
	return uint32(d & 0xffff), uint32(d >> 16 & 15), uint32(d >> 20 & 15), d&dppZeroIfMissing != 0
}
