//go:build conformance

package test

import (
	"strconv"
	"testing"

	"minillc"
)

func TestHostileNamesAssemble(t *testing.T) {
	eachProcessor(t, oneOfEach, func(t *testing.T, cpu string) {
		for i, name := range hostileNames {
			for _, kernel := range []bool{false, true} {
				t.Run(strconv.Itoa(i), func(t *testing.T) {
					assemble(t, cpu, mustCompile(t, forCPU(cpu, withName(name, kernel)), minillc.Options{CPU: cpu}))
				})
			}
		}
	})
}
