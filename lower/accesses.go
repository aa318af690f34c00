package lower

import "minillc/dag"

// splitAccess cuts a load or a store into chunks that each fit one register and one instruction.
// A later pass merges neighbours into the target's wider accesses.
func (l *typeLegalizer) splitAccess(v dag.Value) dag.Value {
	g := l.g
	t, access, address, isLoad := g.AccessedType(v), g.Access(v), g.Arg(v, 0), g.Op(v) == dag.Load
	data := &BitString{}
	if !isLoad {
		data = l.bitsOf(g.Arg(v, 1))
	}
	for offset, total := 0, g.AccessedBytes(v); offset < total; {
		size := pick(t.ElemBits() >= 64, 8, 4)
		chunkAccess := access.Piece(uint64(offset)).WithNarrowBytes(0)
		for size > total-offset || !l.target.CanAccess(chunkAccess, size) {
			size /= 2
		}
		if size < total && access.Ordering() != 0 {
			g.Refuse("an atomic access of %s is not supported", t)
		}
		chunk := l.chunkType(t, size)
		if chunk.Bytes() > size {
			chunkAccess = chunkAccess.WithNarrowBytes(size)
		}
		if at := g.Offset(address, int64(offset)); isLoad {
			data.Append(g.Load(chunk, chunkAccess, at), 8*size)
		} else {
			g.Store(chunkAccess, at, data.Read(g, chunk, 8*offset, 8*size))
		}
		offset += size
	}
	if isLoad {
		return data.partsOf(l, t)
	}
	return dag.None
}

// chunkType keeps the type of a vector's parts where a chunk is exactly one of them.
func (l *typeLegalizer) chunkType(t dag.Type, size int) dag.Type {
	if _, part, _ := TypeAction(l.target, t); part.IsLegal() && part.Bits() == 8*size {
		return part
	}
	return dag.Int(max(8*size, l.target.ByteType.Bits()))
}
