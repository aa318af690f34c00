package simcli

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"minillc/internal/judge/sim/fp"
)

// scalarType reads and prints the values of one type.
type scalarType struct {
	name     string
	size     int
	unsigned bool       // changes how an integer prints and is extended
	float    *fp.Format // nil for an integer
}

var scalarTypes = []scalarType{
	{"i8", 1, false, nil}, {"i16", 2, false, nil}, {"i32", 4, false, nil}, {"i64", 8, false, nil},
	{"u8", 1, true, nil}, {"u16", 2, true, nil}, {"u32", 4, true, nil}, {"u64", 8, true, nil},
	{"f16", 2, false, &fp.F16}, {"bf16", 2, false, &fp.BF16}, {"f32", 4, false, &fp.F32}, {"f64", 8, false, &fp.F64},
}

func findType(name string) (*scalarType, error) {
	index := slices.IndexFunc(scalarTypes, func(t scalarType) bool { return t.name == name })
	if index < 0 {
		return nil, fmt.Errorf("unknown type %s: use i8 to i64, u8 to u64, f16, bf16, f32 or f64", name)
	}
	return &scalarTypes[index], nil
}

// parse gives the little-endian bytes of a value. An integer may be in the signed or the unsigned range.
func (t *scalarType) parse(text string) ([]byte, error) {
	var bits uint64
	var err error
	switch {
	case t.float != nil:
		var value float64
		value, err = strconv.ParseFloat(text, 64)
		bits = t.float.FromFloat64(value, fp.NearestEven)
	case strings.HasPrefix(text, "-"):
		var value int64
		value, err = strconv.ParseInt(text, 0, 8*t.size)
		bits = uint64(value)
	default:
		bits, err = strconv.ParseUint(text, 0, 8*t.size)
	}
	if err != nil {
		return nil, fmt.Errorf("%q is not a value of type %s", text, t.name)
	}
	return binary.LittleEndian.AppendUint64(nil, bits)[:t.size], nil
}

func littleEndian(data []byte) uint64 {
	var padded [8]byte
	copy(padded[:], data)
	return binary.LittleEndian.Uint64(padded[:])
}

// integer extends a value to 64 bits.
func (t *scalarType) integer(value []byte) uint64 {
	if unused := 64 - 8*t.size; !t.unsigned {
		return uint64(int64(littleEndian(value)<<unused) >> unused)
	}
	return littleEndian(value)
}

// promote extends a narrow integer to the 32 bits in which a function receives it.
func (t *scalarType) promote(value []byte) []byte {
	if t.float != nil || t.size >= 4 {
		return value
	}
	return binary.LittleEndian.AppendUint32(nil, uint32(t.integer(value)))
}

// format prints a value in a form that parse reads back.
func (t *scalarType) format(value []byte) string {
	switch {
	case t.float != nil:
		return strconv.FormatFloat(t.float.Float64(littleEndian(value)), 'g', -1, max(32, 8*t.size))
	case t.unsigned:
		return strconv.FormatUint(t.integer(value), 10)
	}
	return strconv.FormatInt(int64(t.integer(value)), 10)
}

func (t *scalarType) formatAll(data []byte) string {
	var fields []string
	for element := range slices.Chunk(data, t.size) {
		fields = append(fields, t.format(element))
	}
	return strings.Join(fields, ",")
}
