package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// relaxCollector puts the first collection off until the heap is large. Most runs end before that,
// and nearly all that they allocate is the module, which a collection could not free.
func relaxCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	// The runtime's first target is 4 MB times this percentage.
	usual := debug.SetGCPercent(700)
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
