package mir

import "fmt"

// PayloadKind says what an instruction encodes beside its operands: an address offset, say, or a label's number.
type PayloadKind uint8

// Field reads and writes the payloads of one kind, whose values have type T.
// An instruction remembers which kind it holds, so one kind cannot be mistaken for another.
type Field[T ~int32 | ~uint16] PayloadKind

const (
	NoPayload PayloadKind = 0
	// SpillSlot is where a Spill or a Reload keeps its register.
	SpillSlot Field[int32] = 1
	// FirstTargetPayload is the first kind that a target may define.
	FirstTargetPayload = 2
)

// Of returns the instruction's payload. One that was never set is zero.
func (f Field[T]) Of(in *Instr) T {
	if in.payloadKind != PayloadKind(f) && in.payloadKind != NoPayload {
		panicOnPayload(in, PayloadKind(f))
	}
	return T(in.payload)
}

func panicOnPayload(in *Instr, wanted PayloadKind) {
	panic(fmt.Sprintf("mir: a payload of kind %d is read as one of kind %d", in.payloadKind, wanted))
}

// Set gives the instruction a payload.
func (f Field[T]) Set(in *Instr, value T) { in.payloadKind, in.payload = PayloadKind(f), int32(value) }

// PayloadKind returns the kind of payload that the instruction was given, for a verifier to check.
func (in *Instr) PayloadKind() PayloadKind { return in.payloadKind }
