package gcn

import (
	"fmt"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/asm"
)

// setting says how the device is set up for one optional feature. Code for either must work both ways.
type setting uint8

const (
	either setting = iota
	off
	on
)

// targetID is a processor's name with the settings of its optional features, as in gfx906:sramecc+:xnack-.
type targetID struct {
	processor string
	xnack     setting // a memory instruction that meets a page fault is issued again
	sramecc   setting // registers have error correction, so a load cannot write just half of one
	wave64    bool    // on a processor whose waves usually have 32 lanes
}

// Wave64 is the setting, after a colon, that asks for waves of 64. A kernel's descriptor does that too.
const Wave64 = "wavefrontsize64+"

// parseTargetID requires a known processor that has each feature named.
func parseTargetID(text string) (targetID, error) {
	words := strings.Split(text, ":")
	id := targetID{processor: words[0]}
	c, known := chips()[id.processor]
	if !known {
		return id, fmt.Errorf("%s is not a GCN processor that can be simulated", id.processor)
	}
	for _, word := range words[1:] {
		switch {
		case c.xnack && word == "xnack+":
			id.xnack = on
		case c.xnack && word == "xnack-":
			id.xnack = off
		case c.sramecc && word == "sramecc+":
			id.sramecc = on
		case c.sramecc && word == "sramecc-":
			id.sramecc = off
		case word == Wave64:
			id.wave64 = true
		default:
			return id, fmt.Errorf("%s has no setting %q", id.processor, word)
		}
	}
	return id, nil
}

// narrow gives the setting that meets two demands, if there is one.
func (s setting) narrow(other setting) (setting, bool) {
	return max(s, other), s == either || other == either || s == other
}

// settle narrows the device's settings to those that a file's .amdgcn_target asks for.
func (id *targetID) settle(cpu string, statement *asm.Statement) error {
	target := statement.Unit.Target
	if target == "" {
		return nil
	}
	start := max(strings.LastIndex(target, "gfx"), 0)
	file, err := parseTargetID(target[start:])
	xnack, xnackFits := id.xnack.narrow(file.xnack)
	sramecc, srameccFits := id.sramecc.narrow(file.sramecc)
	runsHere := file.processor == id.processor || file.processor == chips()[id.processor].generic
	if err != nil || !runsHere || !xnackFits || !srameccFits {
		return statement.Fault(sim.Malformed, "the file is for %s, not for %s", target, cpu)
	}
	id.xnack, id.sramecc = xnack, sramecc
	return nil
}

// configure gives the processor as the settings leave it. What is left open counts as on, which is the stricter.
func (id *targetID) configure() chip {
	c := chips()[id.processor]
	if id.wave64 && c.waveSize == 32 {
		c = c.inWave64()
	}
	c.replays = c.xnack && id.xnack != off
	c.halfLoadsClobber = c.sramecc && id.sramecc != off
	return c
}
