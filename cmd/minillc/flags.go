package main

import (
	"fmt"

	"minillc/internal/tool/driver"
	"minillc/internal/tool/llcflags"
)

const usage = `[flags] [input]

Compiles LLVM IR to GCN or PTX assembly. The input is a .ll or .bc file; - or none is standard input.`

type command struct {
	driver.Flags
	costFlags
	inspectFlags
	ruleFlags
	about llcflags.About

	Input, Output               string
	PrintAfter                  []string
	PrintAfterAll, DebugCombine bool
}

func (c *command) parse(args []string) error {
	set := new(llcflags.Set)
	set.StringVar(&c.Output, "output", "", "The `file` to write; - is standard output. By default in.ll gives in.s.")
	set.Letter("o", "output")
	set.List(&c.PrintAfter, "print-after", "Show each function after this `pass`.")
	set.BoolVar(&c.PrintAfterAll, "print-after-all", false, "Show each function after every pass.")
	set.BoolVar(&c.DebugCombine, "debug-combine", false, "Show each rewrite, with the name of its rule.")
	c.Flags.Define(set)
	c.costFlags.define(set)
	c.inspectFlags.define(set)
	c.ruleFlags.define(set)
	c.about.Define(set)

	inputs, err := set.Parse(args)
	if err == nil && len(inputs) > 1 {
		return fmt.Errorf("unexpected argument %s", inputs[1])
	}
	c.Input = append(inputs, "-")[0]
	return err
}
