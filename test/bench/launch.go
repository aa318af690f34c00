package main

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"

	"minillc"
	"minillc/internal/judge/sim/fp"
)

// A kernel's source says how to launch it:
//
//	// launch: grid=4,1,1 block=64,1,1
//	// args: f32[256]:rand i32[8]:range(0,9) i16[8]:iota f32[8]:zero f32=2.5

var (
	launchLines = regexp.MustCompile(`(?m)^// launch: (.*)\n// args: (.*)$`)
	argument    = regexp.MustCompile(`^([if])(\d+)(?:=(.+)|\[(\d+)\]:(\w+)(?:\((.+),(.+)\))?)$`)
)

// readLaunch gives the same arguments each time.
func readLaunch(path, kernel string) (minillc.Launch, error) {
	launch := minillc.Launch{Kernel: kernel}
	text, err := os.ReadFile(path)
	if err != nil {
		return launch, err
	}
	lines := launchLines.FindStringSubmatch(string(text))
	if lines == nil {
		return launch, fmt.Errorf("%s does not say how to launch it", path)
	}
	grid, block := &launch.Grid, &launch.Block
	if _, err := fmt.Sscanf(lines[1], "grid=%d,%d,%d block=%d,%d,%d", &grid[0], &grid[1], &grid[2], &block[0], &block[1], &block[2]); err != nil {
		return launch, fmt.Errorf("%s: %w", path, err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for word := range strings.FieldsSeq(lines[2]) {
		value, err := makeArgument(word, random)
		if err != nil {
			return launch, fmt.Errorf("%s: %s: %w", path, word, err)
		}
		launch.Args = append(launch.Args, value)
	}
	return launch, nil
}

func makeArgument(word string, random *rand.Rand) (any, error) {
	parts := argument.FindStringSubmatch(word)
	if parts == nil {
		return nil, strconv.ErrSyntax
	}
	isFloat, scalar, fill := parts[1] == "f", parts[3], parts[5]
	width, _ := strconv.Atoi(parts[2]) // the pattern has checked these two
	count, _ := strconv.Atoi(parts[4])
	if scalar != "" {
		return makeScalar(scalar, isFloat, width)
	}
	low, high := -1.0, 1.0
	if fill == "range" {
		if _, err := fmt.Sscan(parts[6]+" "+parts[7], &low, &high); err != nil {
			return nil, err
		}
	}
	var buffer []byte
	for i := range count {
		var bits uint64
		switch {
		case fill == "zero":
		case fill == "iota":
			bits = uint64(i)
		case isFloat:
			bits = floatBits(low+(high-low)*random.Float64(), width)
		case fill == "range":
			bits = uint64(int64(low) + random.Int64N(int64(high-low)+1))
		default:
			bits = random.Uint64()
		}
		buffer = append(buffer, binary.LittleEndian.AppendUint64(nil, bits)[:width/8]...)
	}
	return buffer, nil
}

func makeScalar(text string, isFloat bool, width int) (any, error) {
	integer, err := strconv.ParseInt(text, 0, 64)
	bits := uint64(integer)
	if isFloat {
		var number float64
		number, err = strconv.ParseFloat(text, 64)
		bits = floatBits(number, width)
	}
	return map[int]any{8: uint8(bits), 16: uint16(bits), 32: uint32(bits), 64: bits}[width], err
}

func floatBits(x float64, width int) uint64 {
	return map[int]fp.Format{16: fp.F16, 32: fp.F32, 64: fp.F64}[width].FromFloat64(x, fp.NearestEven)
}
