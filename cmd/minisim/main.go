// Minisim runs GCN and PTX assembly on the CPU, more strictly than a GPU does.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"minillc/internal/llcflags"
	"minillc/internal/sim"
	"minillc/internal/simcli"
)

const description = `Runs GCN or PTX assembly on the CPU.

Each ARG is a scalar (i32=7, f32=1e-05), a buffer that is printed afterwards
(f32[]=1,2,3, or i32[64] for zeros), or a buffer read from a file (buf=FILE).
The types are i8 to i64, u8 to u64, f16, bf16, f32 and f64.`

func main() {
	var command simcli.Command
	parser := kong.Must(&command, kong.Name("minisim"), kong.Description(description))
	_, err := parser.Parse(llcflags.Normalize(parser, os.Args[1:]))
	if err == nil {
		err = command.Execute(os.Stdout, os.Stderr)
	}
	if err == nil {
		return
	}
	if _, located := errors.AsType[*sim.Fault](err); !located {
		fmt.Fprint(os.Stderr, "minisim: error: ")
	}
	fmt.Fprintln(os.Stderr, err)
	os.Exit(1)
}
