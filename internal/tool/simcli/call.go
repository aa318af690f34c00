package simcli

import (
	"fmt"
	"io"

	"minillc/internal/judge/sim"
)

// functionCall is a call of a plain function by the first lanes of a wave.
type functionCall struct {
	name        string
	lanes       [][][]byte // each lane's arguments
	sharedBytes uint32
}

// call runs a function on as many lanes as its arguments list values for, and prints the results.
func (c *Command) call(program simulator, args []argument, options sim.Options,
	out io.Writer) (stats sim.Stats, err error) {
	var returns *scalarType
	if c.Returns != "" {
		if returns, err = findType(c.Returns); err != nil {
			return stats, err
		}
	}
	lanes, err := spreadOverLanes(args, program.WaveSize())
	if err != nil {
		return stats, err
	}
	results, stats, err := program.call(functionCall{c.Call, lanes, c.Shared}, options)
	if err != nil || returns == nil {
		return stats, err
	}
	var values []byte
	for lane, result := range results {
		if len(result) < returns.size {
			return stats, fmt.Errorf("%s returned %d bytes in lane %d, too few for %s", c.Call, len(result), lane,
				returns.name)
		}
		values = append(values, result[:returns.size]...)
	}
	_, err = fmt.Fprintf(out, "result: %s=%s\n", returns.name, returns.formatAll(values))
	return stats, err
}

func spreadOverLanes(args []argument, waveSize int) ([][][]byte, error) {
	count := 1
	for _, arg := range args {
		count = max(count, len(arg.values))
	}
	if count > waveSize {
		return nil, fmt.Errorf("%d values are more than the %d lanes of a wave", count, waveSize)
	}
	lanes := make([][][]byte, count)
	for i, arg := range args {
		if n := len(arg.values); n != 1 && n != count {
			return nil, fmt.Errorf("argument %d has %d values: give one, or one for each of the %d lanes", i, n, count)
		}
		for lane := range lanes {
			value := arg.values[lane%len(arg.values)]
			if !arg.isBuffer {
				value = arg.typ.promote(value)
			}
			lanes[lane] = append(lanes[lane], value)
		}
	}
	return lanes, nil
}
