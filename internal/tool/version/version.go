// Package version says which build of the programs is running.
package version

import "runtime/debug"

// stamp is set by the linker in 'make dist'.
var stamp string

// String gives the release, or else what the go command knew of the source.
func String() string {
	if stamp != "" {
		return stamp
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
