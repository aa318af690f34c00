package gcn

import (
	"encoding/binary"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/asm"
)

const hiddenBlockSize = 256

// hiddenArgument is one of the values that the runtime appends to a kernel's own.
type hiddenArgument struct {
	asm.Argument // at its offset in the block of code objects v5 and v6
	value        uint64
}

func dimensions(l sim.Launch) uint64 {
	n := 3
	for n > 1 && l.Grid[n-1] == 1 && l.Block[n-1] == 1 {
		n--
	}
	return uint64(n)
}

// hiddenArguments lists those that have a value here. The others, such as the heap, are null.
func (r *run) hiddenArguments(l sim.Launch) []hiddenArgument {
	var list []hiddenArgument
	add := func(name string, offset, size uint32, value uint64) {
		list = append(list, hiddenArgument{asm.Argument{Offset: offset, Size: size, Kind: "hidden_" + name}, value})
	}
	for i, axis := range []string{"x", "y", "z"} {
		add("block_count_"+axis, 4*uint32(i), 4, uint64(l.Grid[i]))
		add("group_size_"+axis, 12+2*uint32(i), 2, uint64(l.Block[i]))
	}
	add("grid_dims", 64, 2, dimensions(l))
	add("hostcall_buffer", 80, 8, r.hostcallBuffer())
	add("dynamic_lds_size", 120, 4, uint64(l.DynamicShared))
	add("private_base", 192, 4, privateAperture>>32)
	add("shared_base", 196, 4, sharedAperture>>32)
	add("queue_ptr", 200, 8, r.queue.Address)
	return list
}

func put(into []byte, offset, size uint32, value uint64) {
	copy(into[offset:offset+size], binary.LittleEndian.AppendUint64(nil, value))
}

func (r *run) hiddenBlock(l sim.Launch) []byte {
	block := make([]byte, hiddenBlockSize)
	for _, h := range r.hiddenArguments(l) {
		put(block, h.Offset, h.Size, h.value)
	}
	return block
}

// writeArguments fills the kernel's argument segment. What the metadata does not list is garbage.
func (r *run) writeArguments(k *asm.Kernel, l sim.Launch) {
	if k.Metadata == nil {
		r.kernarg.Data = append(packArguments(l.Args), r.hiddenBlock(l)...)
		return
	}
	hidden := map[string]uint64{}
	for _, h := range r.hiddenArguments(l) {
		hidden[h.Kind] = h.value
	}
	size := k.Metadata.KernargSize
	segment := r.garbage.extend(nil, int(size+-size%16))
	given := 0
	for _, arg := range k.Metadata.Args {
		switch {
		case uint64(arg.Offset)+uint64(arg.Size) > uint64(size):
			panic(k.Fault(sim.Malformed, "the argument at offset %d lies outside the %d bytes of the segment",
				arg.Offset, size))
		case strings.HasPrefix(arg.Kind, "hidden_"):
			put(segment, arg.Offset, arg.Size, hidden[arg.Kind])
			continue
		case given >= len(l.Args):
		case len(l.Args[given]) != int(arg.Size):
			panic(k.Fault(sim.Violation, "argument %d of %s has %d bytes, not %d", given, k.Name, arg.Size,
				len(l.Args[given])))
		default:
			copy(segment[arg.Offset:], l.Args[given])
		}
		given++
	}
	if given != len(l.Args) {
		panic(k.Fault(sim.Violation, "%s takes %d arguments, not %d", k.Name, given, len(l.Args)))
	}
	r.kernarg.Data = segment
}

// packArguments aligns each argument to its size, for a kernel that has no metadata.
func packArguments(args [][]byte) []byte {
	var segment []byte
	pad := func(align uint64) { segment = append(segment, make([]byte, -uint64(len(segment))%align)...) }
	for _, arg := range args {
		pad(naturalAlignment(max(len(arg), 1)))
		segment = append(segment, arg...)
	}
	pad(8)
	return segment
}

// writePacket fills the HSA dispatch packet, and the apertures in the queue.
func (r *run) writePacket(l sim.Launch, ldsSize int) {
	packet := make([]byte, 64)
	put(packet, 2, 2, dimensions(l))
	for i := range uint32(3) {
		put(packet, 4+2*i, 2, uint64(l.Block[i]))
		put(packet, 12+4*i, 4, uint64(l.Grid[i]*l.Block[i]))
	}
	put(packet, 24, 4, uint64(r.privateSize))
	put(packet, 28, 4, uint64(ldsSize))
	put(packet, 40, 8, r.kernarg.Address)
	queue := make([]byte, 256)
	put(queue, 64, 4, sharedAperture>>32)
	put(queue, 68, 4, privateAperture>>32)
	r.packet.Data, r.queue.Data = packet, queue
}
