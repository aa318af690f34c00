// Minisim runs GCN and PTX assembly on the CPU, more strictly than a GPU does.
package main

import (
	"errors"
	"fmt"
	"os"

	"minillc/internal/core/ir"
	"minillc/internal/judge/sim"
	"minillc/internal/tool/llcflags"
	"minillc/internal/tool/simcli"
)

const usage = `-mcpu=CPU [flags] FILE... [ARG...]

Runs GCN or PTX assembly on the CPU, or with --check compares it with the IR that it came from.

Each ARG is a scalar (i32=7, f32=1e-05), a buffer that is printed afterwards
(f32[]=1,2,3, or i32[64] for zeros), or a buffer read from a file (buf=FILE).
The types are i8 to i64, u8 to u64, f16, bf16, f32 and f64.`

func main() {
	var (
		command simcli.Command
		about   llcflags.About
		set     llcflags.Set
	)
	about.Define(&set)
	err := command.Parse(&set, os.Args[1:])
	if about.IsAsked() {
		err = about.Answer(os.Stdout, "minisim", usage)
	} else if err == nil {
		err = command.Execute(os.Stdout, os.Stderr)
	}
	if err == nil {
		return
	}
	if errors.Is(err, simcli.ErrCheckFailed) {
		os.Exit(1)
	}
	_, inAssembly := errors.AsType[*sim.Fault](err)
	if _, inIR := errors.AsType[*ir.Error](err); !inAssembly && !inIR {
		fmt.Fprint(os.Stderr, "minisim: error: ")
	}
	fmt.Fprintln(os.Stderr, err)
	os.Exit(1)
}
