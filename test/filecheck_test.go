//go:build conformance

package test

import "testing"

// TestGoldenManual runs minillc under LLVM's FileCheck and lit, and minigolden with FileCheck.
func TestGoldenManual(t *testing.T) {
	buildCommands(t).replayPage(t, scratchClone(t), "../docs/golden.md")
}
