package bitcode

import "minillc/internal/core/ir"

// stream is the file as a string of bits, each byte's lowest first.
type stream struct {
	data   string
	at     uint64
	shared map[uint64][]abbreviation // by the kind of block that starts with them
}

// block is one that has been found, and may be read at any time.
type block struct{ kind, width, start uint64 }

// Each entry of a block starts with one of these, or with the number of an abbreviation.
const (
	endBlock = iota
	enterBlock
	defineAbbreviation
	plainRecord
	firstAbbreviation
)

// An abbreviation says how each number of a record is stored.
type abbreviation []field

type field struct {
	form  uint8
	value uint64 // of a literal, or the width of the others
}

const (
	literalField = iota
	fixedField
	variableField
	arrayField // the next field is that of its elements
	characterField
	blobField
)

// record is valid until the next is read.
type record struct {
	*decoder
	code     uint64
	operands []uint64
	blob     string
	buffer   []uint64
}

func (s *stream) left() uint64 { return 8*uint64(len(s.data)) - s.at }

// fixed reads up to 32 bits.
func (d *decoder) fixed(width uint64) (bits uint64) {
	if width > d.left() {
		d.fail("the bitcode is cut short")
	}
	if rest := d.data[d.at/8:]; len(rest) >= 5 {
		bits = uint64(rest[0]) | uint64(rest[1])<<8 | uint64(rest[2])<<16 | uint64(rest[3])<<24 | uint64(rest[4])<<32
	} else {
		for i := range len(rest) {
			bits |= uint64(rest[i]) << (8 * i)
		}
	}
	bits = bits >> (d.at % 8) & (1<<width - 1)
	d.at += width
	return bits
}

// variable reads chunks of a width, for as long as the top bit of each asks for another.
func (d *decoder) variable(width uint64) (value uint64) {
	more := uint64(1) << (width - 1)
	for shift := uint64(0); shift < 64; shift += width - 1 {
		chunk := d.fixed(width)
		value |= chunk &^ more << shift
		if chunk&more == 0 {
			return value
		}
	}
	d.corrupt("a number has over 64 bits")
	return 0
}

// skipBytes passes to the next multiple of 32 bits, and so many bytes more, which it returns.
func (d *decoder) skipBytes(count uint64) string {
	d.fixed(-d.at & 31)
	if count > d.left()/8 {
		d.fail("the bitcode is cut short")
	}
	d.at += 8 * count
	return d.data[d.at/8-count : d.at/8]
}

// skipBlock passes a block whose first bits have been read.
func (d *decoder) skipBlock() block {
	b := block{kind: d.variable(8), width: d.variable(4)}
	if b.width < 2 || b.width > 32 {
		d.corrupt("a block's entries start with %d bits", b.width)
	}
	d.skipBytes(0)
	words := d.fixed(32)
	b.start = d.at
	d.skipBytes(4 * words)
	return b
}

// eachRecord reads a block that has no others in it that matter.
func (d *decoder) eachRecord(b block, visit func(*record)) { d.eachEntry(b, visit, func(block) {}) }

// eachEntry reads a block, and then returns to where it was called.
func (d *decoder) eachEntry(b block, visit func(*record), visitBlock func(block)) {
	const wordsForEachRecord = 16
	resume, own, r := d.at, d.shared[b.kind], record{decoder: d}
	own = own[:len(own):len(own)]
	described := uint64(infoBlock)
	for d.at = b.start; ; {
		switch entry := d.fixed(b.width); {
		case entry == endBlock:
			d.at = resume
			return
		case entry == enterBlock:
			visitBlock(d.skipBlock())
		case entry == defineAbbreviation && b.kind == infoBlock:
			d.shared[described] = append(d.shared[described], d.abbreviation())
		case entry == defineAbbreviation:
			d.spend(uint64(len(d.shared[b.kind]))) // which the first one copies
			own = append(own, d.abbreviation())
		default:
			if entry == plainRecord {
				r.readPlain()
			} else {
				r.read(*at(d, own, entry-firstAbbreviation, "abbreviation"))
			}
			d.spend(wordsForEachRecord + uint64(len(r.operands)))
			if b.kind == infoBlock && r.code == 1 {
				described = r.next()
			}
			visit(&r)
		}
	}
}

func (d *decoder) abbreviation() (a abbreviation) {
	count := d.variable(5)
	if count == 0 || count > ir.MaxNesting {
		d.corrupt("an abbreviation has %d fields", count)
	}
	for i := range count {
		var f field
		if d.fixed(1) == 1 {
			f.value = d.variable(8)
		} else if f.form = uint8(d.fixed(3)); f.form == fixedField || f.form == variableField {
			f.value = d.variable(5)
			if f.value == 0 {
				f.form = literalField
			}
		} else if f.form == literalField {
			f.form = blobField + 1
		}
		isElement := i > 0 && a[i-1].form == arrayField
		if f.form > blobField || f.form != literalField && f.value > 32 || f.form == variableField && f.value < 2 ||
			f.form == arrayField && i != count-2 || isElement && (f.form == literalField || f.form == blobField) {
			d.corrupt("an abbreviation is not valid")
		}
		a = append(a, f)
	}
	return a
}

// count reads how many numbers follow, each of which takes at least a bit.
func (r *record) count() uint64 {
	count := r.variable(6)
	if count > r.left() {
		r.fail("the bitcode is cut short")
	}
	return count
}

func (r *record) readPlain() {
	r.code, r.blob, r.buffer = r.variable(6), "", r.buffer[:0]
	for range r.count() {
		r.buffer = append(r.buffer, r.variable(6))
	}
	r.operands = r.buffer
}

func (r *record) read(a abbreviation) {
	r.blob, r.buffer = "", r.buffer[:0]
	for i, f := range a {
		if f.form == arrayField {
			for range r.count() {
				r.buffer = append(r.buffer, r.scalar(a[i+1]))
			}
			break
		}
		if f.form == blobField {
			r.blob = r.skipBytes(r.variable(6))
			r.skipBytes(0)
		} else {
			r.buffer = append(r.buffer, r.scalar(f))
		}
	}
	r.operands = r.buffer
	r.code = r.next()
}

func (r *record) scalar(f field) uint64 {
	const characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"
	switch f.form {
	case fixedField:
		return r.fixed(f.value)
	case variableField:
		return r.variable(f.value)
	case characterField:
		return uint64(characters[r.fixed(6)])
	}
	return f.value
}

func (r *record) hasMore() bool { return len(r.operands) > 0 }

// next takes an operand.
func (r *record) next() uint64 { return r.take(1)[0] }

// optional takes an operand that older files lack, and that is then 0.
func (r *record) optional() uint64 {
	if !r.hasMore() {
		return 0
	}
	return r.next()
}

func (r *record) take(count uint64) []uint64 {
	if count > uint64(len(r.operands)) {
		r.corrupt("a record of code %d is too short", r.code)
	}
	taken := r.operands[:count]
	r.operands = r.operands[count:]
	return taken
}

// signed takes a number whose lowest bit is its sign.
func (r *record) signed() uint64 {
	switch n := r.next(); {
	case n == 1:
		return 1 << 63
	case n&1 != 0:
		return -(n >> 1)
	default:
		return n >> 1
	}
}

// text takes so many operands as bytes.
func (r *record) text(count uint64) string {
	characters := r.take(count)
	bytes := make([]byte, count)
	for i, c := range characters {
		bytes[i] = byte(c)
	}
	return string(bytes)
}

func (r *record) rest() string { return r.text(uint64(len(r.operands))) }

// keep copies a record that is read again later.
func (r *record) keep() record {
	return record{decoder: r.decoder, code: r.code, operands: r.numbers.Clone(r.operands)}
}
