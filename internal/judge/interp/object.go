package interp

import (
	"math/big"
	"slices"

	"minillc/internal/core/ir"
)

// Object is one allocation: a variable, an alloca, a buffer or a function.
type Object struct {
	Name  string
	Space uint32
	// Address is where offset 0 lies. It is only nominal unless Placed.
	Address uint64
	Placed  bool
	// Low and High bound the offsets that exist.
	Low, High int64
	// Demanded is the largest alignment that an access has claimed.
	Demanded uint64

	align    uint64 // what is known of an address that is not placed
	readOnly bool
	private  bool // no other thread can reach it
	dead     bool
	function *ir.Func
	blank    cell // what a byte holds until something is stored
	initial  map[int64]*page
	pointer  details // shared by the pointers into it

	// The rest belongs to one run.
	run         *run
	pages       map[int64]*page
	first, last int64 // the offsets accessed, last excluded
	written     bool
}

const pageSize = 32

type page struct {
	cells  [pageSize]cell
	access [pageSize]access
}

const (
	// nominalAddress stands for an unknown address. It is more aligned than anything can ask for.
	nominalAddress = 1 << 30
	// MaxFootprint bounds the distance between the bytes of a Buffer that one run touches.
	MaxFootprint = 1 << 18
)

func newObject(name string, space uint32, size, align uint64) *Object {
	o := &Object{
		Name: name, Space: space, Address: nominalAddress, High: int64(size), align: max(align, 1), blank: undefCell,
	}
	o.pointer.object = o
	return o
}

// NewBuffer makes an object whose contents Job.Input invents as they are read.
// It lies at an unknown address of that alignment, unless the caller places it.
func NewBuffer(name string, space uint32, size, align uint64) *Object {
	o := newObject(name, space, size, align)
	o.blank = cell{unset: true}
	o.readOnly = space == ConstantSpace
	return o
}

// enter drops what an earlier run left.
func (o *Object) enter(r *run) {
	if o.run != r {
		o.run, o.pages, o.first, o.last, o.written = r, map[int64]*page{}, 0, 0, false
	}
}

func (o *Object) blankPage() *page {
	p := new(page)
	for i := range p.cells {
		p.cells[i] = o.blank
	}
	return p
}

func pageOf(offset int64) (start int64, index int) {
	return offset &^ (pageSize - 1), int(offset & (pageSize - 1))
}

func (o *Object) page(start int64) *page {
	p := o.pages[start]
	if p == nil {
		if initial := o.initial[start]; initial != nil {
			p = new(*initial)
		} else {
			p = o.blankPage()
		}
		o.pages[start] = p
	}
	return p
}

// visit calls f on the n bytes at offset.
func (o *Object) visit(offset int64, n int, f func(i int, c *cell, a *access)) {
	for i := 0; i < n; {
		start, index := pageOf(offset + int64(i))
		for p := o.page(start); index < pageSize && i < n; index, i = index+1, i+1 {
			f(i, &p.cells[index], &p.access[index])
		}
	}
}

func (o *Object) setInitial(offset int64, c cell) {
	start, index := pageOf(offset)
	if o.initial == nil {
		o.initial = map[int64]*page{}
	}
	if o.initial[start] == nil {
		o.initial[start] = o.blankPage()
	}
	o.initial[start].cells[index] = c
}

// Footprint returns the offsets that the last run accessed, last excluded.
func (m *Machine) Footprint(o *Object) (first, last int64) {
	o.enter(m.run)
	return o.first, o.last
}

// Wrote reports whether the last run stored to an object.
func (m *Machine) Wrote(o *Object) bool { return o.run == m.run && o.written }

// Initial writes into data, which starts at offset from, the bytes that the object is known to start with.
func (o *Object) Initial(data []byte, from int64) {
	for start, p := range o.initial {
		for i, c := range p.cells {
			if at := start + int64(i) - from; !c.unset && at >= 0 && at < int64(len(data)) {
				data[at] = c.bits
			}
		}
	}
}

// Mismatch is a place where memory holds what the IR does not allow.
type Mismatch struct {
	Offset int64
	Size   int
	Want   Scalar
	Got    *big.Int
}

// Effect sums up what a run wrote.
type Effect struct {
	Written bool // it wrote something
	Defined bool // and not all of that is poison or undef
}

// Compare checks the bytes that another execution of the last run left in an
// object. Before and after start at offset from. It returns the first mismatch, or nil.
func (m *Machine) Compare(o *Object, before, after []byte, from int64) (Effect, *Mismatch) {
	o.enter(m.run)
	var effect Effect
	for i := 0; i < len(after); {
		start, index := pageOf(from + int64(i))
		p := o.pages[start]
		if p == nil && o.initial[start] == nil && o.blank.unset {
			if n := min(pageSize-index, len(after)-i); slices.Equal(before[i:i+n], after[i:i+n]) {
				i += n
				continue
			}
		}
		want, size := o.expect(from+int64(i), len(after)-i, before[i])
		if p != nil && p.access[index].written {
			effect.Written = true
			effect.Defined = effect.Defined || want.Constrains(uint32(8*size))
		}
		var got uint64
		for j, b := range after[i : i+size] {
			got |= uint64(b) << (8 * j)
		}
		if !want.mayBe(got) {
			return effect, &Mismatch{Offset: from + int64(i), Size: size, Want: want, Got: new(big.Int).SetUint64(got)}
		}
		i += size
	}
	return effect, nil
}

// peek returns a byte without making its page.
func (o *Object) peek(offset int64) cell {
	start, index := pageOf(offset)
	if p := o.pages[start]; p != nil {
		return p.cells[index]
	}
	if p := o.initial[start]; p != nil {
		return p.cells[index]
	}
	return o.blank
}

// expect returns what the byte at offset may hold, or the whole scalar that starts there.
func (o *Object) expect(offset int64, room int, before byte) (want Scalar, size int) {
	c := o.peek(offset)
	if c.unset {
		return Exact(uint64(before)), 1
	}
	if c.whole != nil && c.part == 0 && int(c.size) <= room {
		cells := make([]cell, c.size)
		for i := range cells {
			cells[i] = o.peek(offset + int64(i))
		}
		if s := decodeBytes(cells); s.more != nil {
			return s, len(cells)
		}
	}
	return Scalar{bits: uint64(c.bits), free: uint64(c.free | c.poison)}, 1
}
