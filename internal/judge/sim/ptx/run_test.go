package ptx

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"testing"

	"minillc/internal/judge/sim"
)

func word(n uint32) []byte    { return binary.LittleEndian.AppendUint32(nil, n) }
func pointer(n uint64) []byte { return binary.LittleEndian.AppendUint64(nil, n) }

func TestCallPassesValuesAndMemory(t *testing.T) {
	program := mustLoad(t, &sim.Memory{}, `
.visible .func (.param .b32 result) f(.param .b32 x, .param .b64 shared, .param .b64 local) {
	.reg .b32 %r<3>; .reg .b64 %d;
	ld.param.b32 %r0, [x];
	ld.param.b64 %d, [shared]; red.add.u32 [%d], %r0;
	ld.param.b64 %d, [local]; ld.b32 %r1, [%d]; st.b32 [%d], %r0;
	bar.sync 0;
	activemask.b32 %r2; add.u32 %r1, %r1, %r2;
	st.param.b32 [result], %r1;
	ret;
}`)
	call := Call{Function: "f", Active: 0b1010, Shared: word(100)}
	for lane := range uint32(WarpSize) {
		call.Args[lane] = [][]byte{word(lane), pointer(sharedWindow + DynamicSharedAddress), pointer(localWindow + CallerLocalAddress)}
		call.Local[lane] = word(lane << 8)
	}
	results, stats, err := program.Call(call, sim.Options{})
	got := fmt.Sprint(results[:4], call.Local[:4], call.Shared, stats.Instructions, err)
	const want = "[[] [10 1 0 0] [] [10 3 0 0]] [[0 0 0 0] [1 0 0 0] [0 2 0 0] [3 0 0 0]] [104 0 0 0] 22 <nil>"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestSuppliedSharedMemorySetsItsSize(t *testing.T) {
	program := mustLoad(t, &sim.Memory{}, ".extern .shared .align 4 .b8 all[];\n.visible .entry k() { st.shared.b32 [all+4], 7; }")
	one := [3]uint32{1, 1, 1}
	_, err := program.Launch(sim.Launch{Kernel: "k", Grid: one, Block: one, DynamicShared: 16, Shared: word(0)}, sim.Options{})
	if err == nil || !strings.Contains(err.Error(), "dynamic shared memory (4 bytes)") {
		t.Errorf("got %v, want an access out of bounds", err)
	}
}

func TestLinking(t *testing.T) {
	const own = ".func (.reg .b32 y) own() { bra end; end: mov.b32 y, %d; ret; }\n"
	var memory sim.Memory
	program := mustLoad(t, &memory,
		fmt.Sprintf(own, 1)+`.weak .global .u32 value = 900;
		.extern .func (.reg .b32 y) other();
		.visible .func (.reg .b32 y) f() {
			.reg .b32 a, b;
			call (y), own; call (a), other; ld.global.u32 b, [value]; add.u32 y, y, a; add.u32 y, y, b; ret;
		}`,
		fmt.Sprintf(own, 20)+`.visible .global .u32 value = 100;
		.visible .func (.reg .b32 y) other() { call (y), own; ret; }`)
	results, _, err := program.Call(Call{Function: "f", Active: 1}, sim.Options{})
	if err != nil || !bytes.Equal(results[0], word(121)) {
		t.Errorf("got %v, %v; want 121", results[0], err)
	}
	if address, _ := program.Symbol("value"); !bytes.Equal(memory.Find(address).Bytes(address, 4), word(100)) {
		t.Error("Symbol does not give the visible definition")
	}
	twice := sim.Source{Name: "a.ptx", Text: header + ".visible .global .u32 x;"}
	if _, err := Load("sm_100a", []sim.Source{twice, twice}, &memory); fmt.Sprint(err) != "a.ptx:4: error: x is defined twice" {
		t.Errorf("defining x twice gives %v", err)
	}
	if _, err := Load("sm_80", []sim.Source{twice}, &memory); !strings.Contains(fmt.Sprint(err), "cannot run on sm_80") {
		t.Errorf("a later target gives %v", err)
	}
}

func TestGridAndLaunchChecks(t *testing.T) {
	var memory sim.Memory
	program := mustLoad(t, &memory, `
.entry k(.param .u64 p) .maxntid 64 {
	.reg .b32 %r<4>; .reg .b64 %d;
	ld.param.u64 %d, [p];
	mov.u32 %r0, %tid.z; mov.u32 %r1, %ctaid.y; mov.u32 %r2, %ntid.y; mov.u32 %r3, %nctaid.z;
	red.add.u32 [%d], %r0; red.add.u32 [%d+4], %r1; red.max.u32 [%d+8], %r2; red.max.u32 [%d+12], %r3;
	ret;
}
.entry exact() .reqntid 8, 2 { ret; }`)
	sums := memory.Allocate("sums", make([]byte, 16), 4)
	good := sim.Launch{Kernel: "k", Grid: [3]uint32{1, 2, 2}, Block: [3]uint32{5, 3, 3}, Args: [][]byte{pointer(sums.Address)}}
	stats, err := program.Launch(good, sim.Options{})
	if want := bytes.Join([][]byte{word(180), word(90), word(3), word(2)}, nil); err != nil || !bytes.Equal(sums.Data, want) || stats.Instructions != 1800 {
		t.Errorf("got %v, %v after %d instructions; want %v after 1800", sums.Data, err, stats.Instructions, want)
	}
	for want, spoil := range map[string]func(*sim.Launch){
		"no kernel is named": func(l *sim.Launch) { l.Kernel = "other" },
		".maxntid":           func(l *sim.Launch) { l.Block[0] = 8 },
		".reqntid":           func(l *sim.Launch) { l.Kernel = "exact" },
		"1 to 1024 threads":  func(l *sim.Launch) { l.Block = [3]uint32{1 << 31, 1 << 31, 4} },
		"takes 1 arguments":  func(l *sim.Launch) { l.Args = nil },
		"8 bytes, not 4":     func(l *sim.Launch) { l.Args = [][]byte{word(0)} },
	} {
		launch := good
		spoil(&launch)
		if _, err := program.Launch(launch, sim.Options{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestPrintf(t *testing.T) {
	var memory sim.Memory
	program := mustLoad(t, &memory, `
.extern .func (.param .b32 r) vprintf(.param .b64 format, .param .b64 args);
.func (.reg .b32 n) f(.reg .b64 format, .reg .b64 args) { call (n), vprintf, (format, args); }`)
	place := func(data ...[]byte) []byte { return pointer(memory.Allocate("data", bytes.Join(data, nil), 8).Address) }
	double := func(x float64) []byte { return pointer(math.Float64bits(x)) }
	call := Call{Function: "f", Active: 1}
	call.Args[0] = [][]byte{
		place([]byte("%d|%6.2f|%-4.2s|%hhu|%#x|%lld|%*c|%g|%E|%f|%a|%%\n\x00")),
		place(word(1<<32-5), word(0), double(2.5), place([]byte("abc")), word(257), word(255), pointer(1<<40),
			word(3), word('z'), double(1234567), double(0.5), double(math.Inf(-1)), double(0.75)),
	}
	var out strings.Builder
	results, _, err := program.Call(call, sim.Options{Stdout: &out})
	const want = "-5|  2.50|ab  |1|0xff|1099511627776|  z|1.23457e+06|5.000000E-01|-inf|0x1.8p-1|%\n"
	if err != nil || out.String() != want || !bytes.Equal(results[0], word(12)) {
		t.Errorf("got %q, %v, %v; want %q and 12", out.String(), results[0], err, want)
	}
}

func TestTraceShowsLanesAndChanges(t *testing.T) {
	var trace strings.Builder
	k := kernel{threads: 4, body: "setp.ne.u32 %p0, %t, 3;\n@%p0 min.u32\t%r0, %t, 1;", options: sim.Options{Trace: &trace}}
	k.mustRun(t)
	if want := "k.ptx:12: block 0,0,0 warp 0 exec=00000007  @%p0 min.u32 %r0, %t, 1\n    %r0 [1-2]=0x1\n"; !strings.Contains(trace.String(), want) {
		t.Errorf("the trace lacks %q:\n%s", want, &trace)
	}
}

// FuzzRun checks that no text makes the reader or the machine panic.
func FuzzRun(f *testing.F) {
	for _, p := range programs {
		f.Add(p.declarations, p.body)
	}
	for code := range instructionResults {
		f.Add("", code+";")
	}
	f.Fuzz(func(t *testing.T, declarations, body string) {
		k := kernel{declarations, body, 33, sim.Options{StepLimit: 20000, Perturb: true}}
		if _, stats, err := k.run(); err == nil && stats.Instructions == 0 {
			t.Error("the kernel succeeded without running")
		}
	})
}
