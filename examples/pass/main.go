// Pass compiles a file for gfx1100 with a pass of its own, and writes the assembly and the page of -explain.
//
//	go run . in.ll out.s out.html
package main

import (
	"context"
	"errors"
	"log"
	"os"

	"minillc"
)

func run(input, assembly, page string) error {
	text, err := os.ReadFile(input)
	if err != nil {
		return err
	}
	result, err := minillc.Compile(context.Background(), input, text, minillc.Options{
		CPU: "gfx1100", Passes: []minillc.Pass{{Name: "balance", Run: balance}}, Explain: true,
	})
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(assembly, result.Assembly, 0o666), os.WriteFile(page, result.Page, 0o666))
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: pass IN.ll OUT.s OUT.html")
	}
	if err := run(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		log.Fatal(err)
	}
}
