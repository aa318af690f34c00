package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// relaxCollector makes collections rare. Nearly all that a run allocates is the module, or storage
// that the next function reuses, and a collection could free neither.
func relaxCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	// The runtime's first target is 4 MB times the percentage. Much of that is room that is never touched.
	const first, later = 10000, 200
	debug.SetGCPercent(first)
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, later)
}
