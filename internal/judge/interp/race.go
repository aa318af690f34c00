package interp

import "minillc/internal/core/ir"

// Threads run one after another between barriers, which is only one of the
// orders that hardware may take. So a byte that several threads touch in one
// such epoch, or that several blocks touch at all, is known only where every
// order agrees.

// party is who accessed a byte: nobody, thread n-1, or several.
type party uint16

const (
	nobody  party = 0
	several party = 0xffff
)

func (p party) excludes(me party) bool { return p != nobody && p != me }

func (p *party) add(me party) {
	if p.excludes(me) {
		me = several
	}
	*p = me
}

// writeKind names a class of writes whose order among themselves does not matter.
type writeKind uint8

const (
	plainWrite writeKind = iota // if they store the same value
	mixedWrites
	firstCommutingWrite
)

func atomicKind(op ir.RMWOp, size int) writeKind {
	switch {
	case op == ir.RMWXchg:
		return plainWrite
	case op == ir.RMWNand || op > ir.RMWUMin || size > 8:
		return mixedWrites
	}
	return firstCommutingWrite + writeKind(op)*8 + writeKind(size-1)
}

// access is the history of one byte.
type access struct {
	epoch          uint32 // of reader and writer
	reader, writer party
	kind           writeKind
	// Whether any thread so far, and whether a thread of an earlier block, has touched it.
	read, written               bool
	readEarlier, writtenEarlier bool
}

// contest names a byte whose reads in an epoch race with a write. Epoch 0 stands for all.
type contest struct {
	object *Object
	offset int64
	epoch  uint32
}

func (a *access) advance(r *run) {
	if a.epoch == r.epoch {
		return
	}
	if a.epoch < r.firstEpoch {
		a.readEarlier, a.writtenEarlier = a.read, a.written
	}
	a.epoch, a.reader, a.writer = r.epoch, nobody, nobody
}

// noteRead records a read, and reports whether it races.
func (t *thread) noteRead(o *Object, offset int64, a *access) bool {
	r, me := t.run, party(t.index+1)
	a.advance(r)
	if a.writer.excludes(me) || a.writtenEarlier {
		return true
	}
	if len(r.contested) > 0 && (r.contested[contest{o, offset, r.epoch}] || r.contested[contest{o, offset, 0}]) {
		return true
	}
	a.reader.add(me)
	a.read = true
	return false
}

// noteWrite records a write, and reports whether the byte now depends on the order of threads.
func (t *thread) noteWrite(o *Object, offset int64, a *access, kind writeKind, same bool) bool {
	r, me := t.run, party(t.index+1)
	a.advance(r)
	if a.reader.excludes(me) {
		r.contested[contest{o, offset, r.epoch}] = true
	}
	if a.readEarlier {
		r.contested[contest{o, offset, 0}] = true
	}
	racing := a.writer.excludes(me) || a.writtenEarlier
	if (a.writer != nobody || a.writtenEarlier) && a.kind != kind {
		kind = mixedWrites
	}
	a.kind, a.written = kind, true
	a.writer.add(me)
	return racing && (kind == mixedWrites || kind == plainWrite && !same)
}
