package gcn

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"minillc/internal/judge/sim"
)

func TestEntryState(t *testing.T) {
	// Work-item (1, 2, 1) of group (1, 0, 2) is the last to store.
	const body = `s_load_dwordx2 s[4:5], s[2:3], 8 / s_load_dword s6, s[2:3], 0 / s_load_dword s7, s[2:3], 24 / s_load_dword s8, s[0:1], 12
		s_waitcnt lgkmcnt(0) / s_and_b32 s6, s6, 0xff / v_mov_b32 v3, 0 / v_mov_b32 v4, s13 / v_mov_b32 v5, s15 / v_mov_b32 v6, s6 / v_mov_b32 v7, s7
		v_mov_b32 v8, s8 / v_mov_b32 v9, exec_lo / global_store_dwordx4 v3, v[4:7], s[4:5] / global_store_dwordx2 v3, v[8:9], s[4:5] offset:16
		global_store_dwordx3 v3, v[0:2], s[4:5] offset:24`
	const fields = "user_sgpr_dispatch_ptr 1 / user_sgpr_count 13 / system_sgpr_workgroup_id_y 1 / system_sgpr_workgroup_id_z 1 / system_vgpr_workitem_id 2"
	const metadata = `.amdgpu_metadata
amdhsa.kernels:
  - .symbol: k.kd
    .kernarg_segment_size: 28
    .max_flat_workgroup_size: 12
    .args:
      - {.offset: 0, .size: 1, .value_kind: by_value}
      - {.offset: 8, .size: 8, .value_kind: global_buffer}
      - {.offset: 24, .size: 4, .value_kind: hidden_block_count_z}
.end_amdgpu_metadata
`
	for cpu, ids := range map[string]w32{"gfx900": {1, 2, 1}, "gfx1030": {1, 2, 1}, "gfx1100": {1 | 2<<10 | 1<<20}} {
		p := mustLoad(t, cpu, kernel(body, fields)+metadata)
		out := p.memory.Allocate("out", make([]byte, 36), 4)
		address := binary.LittleEndian.AppendUint64(nil, out.Address)
		good := sim.Launch{Kernel: "k", Grid: [3]uint32{2, 1, 3}, Block: [3]uint32{2, 3, 2}, Args: [][]byte{{77}, address}}
		if _, err := p.Launch(good, sim.Options{}); err != nil {
			t.Fatal(err)
		}
		want := append(w32{1, 2, 77, 3, 4, 0xfff}, ids...)
		if got := wordsOf(out.Data)[:len(want)]; !slices.Equal(got, want) {
			t.Errorf("%s: got %d, want %d", cpu, got, want)
		}
		for message, spoil := range map[string]func(*sim.Launch){
			"no kernel named g":        func(l *sim.Launch) { l.Kernel = "g" },
			"takes 2 arguments, not 1": func(l *sim.Launch) { l.Args = l.Args[:1] },
			"has 1 bytes, not 8":       func(l *sim.Launch) { l.Args = [][]byte{address, address} },
			"1 to 12 threads":          func(l *sim.Launch) { l.Block[0]++ },
		} {
			bad := good
			spoil(&bad)
			if _, err := p.Launch(bad, sim.Options{}); err == nil || !strings.Contains(err.Error(), message) {
				t.Errorf("%s: got %v, want %q", cpu, err, message)
			}
		}
	}
}

func TestBarrierOrdersWaves(t *testing.T) {
	// Each thread reads what its mirror image in another wave wrote, and adds it to the buffer.
	text := kernel(getBuffer+`v_lshlrev_b32 v1, 2, v0 / ds_write_b32 v1, v0 / s_waitcnt lgkmcnt(0) / s_barrier
		v_xor_b32 v2, 0x3fc, v1 / ds_read_b32 v2, v2 / s_waitcnt lgkmcnt(0) / global_atomic_add v1, v2, s[2:3]`, "group_segment_fixed_size 1024")
	for _, cpu := range []string{"gfx900", "gfx1030", "gfx1100"} {
		p := mustLoad(t, cpu, text)
		got, stats, err := launch(p, 3, 256, sim.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for i, sum := range got {
			if sum != uint32(3*(255-i)) {
				t.Fatalf("%s: word %d is %d", cpu, i, sum)
			}
		}
		if want := int64(11 * 3 * 256 / p.WaveSize()); stats.Instructions != want {
			t.Errorf("%s: %d instructions, want %d", cpu, stats.Instructions, want)
		}
	}
}

func TestStateStartsAsGarbage(t *testing.T) {
	p := mustLoad(t, "gfx1100", kernel(getBuffer+`ds_load_b32 v4, v0 / scratch_load_b32 v5, off, off / v_mov_b32 v6, s20
		s_waitcnt vmcnt(0) lgkmcnt(0) / global_store_b128 v0, v[4:7], s[2:3]`, someLDS+" / "+someScratch))
	run := func(seed uint64) w32 {
		got, _, err := launch(p, 1, 1, sim.Options{Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		return got[:4]
	}
	first, second := run(1), run(2)
	for i, name := range []string{"LDS", "scratch", "an SGPR", "a VGPR"} {
		if first[i] == second[i] {
			t.Errorf("%s starts as %#x with both seeds", name, first[i])
		}
	}
	if again := run(1); !slices.Equal(first, again) {
		t.Errorf("one seed gave %#x, then %#x", first, again)
	}
}

func TestLinkedCallThroughTable(t *testing.T) {
	// Both files have a .Lfar. The callee uses a register beyond the kernel's count, which its compiler could not know.
	caller := kernel(getBuffer+`s_getpc_b64 s[4:5] / .Lpc: / s_add_u32 s4, s4, (.Lfar-.Lpc)&4294967295 / s_addc_u32 s5, s5, (.Lfar-.Lpc)>>32
		s_setpc_b64 s[4:5] / s_trap 2 / .Lfar:
		s_getpc_b64 s[4:5] / s_add_u32 s4, s4, table@gotpcrel32@lo+4 / s_addc_u32 s5, s5, table@gotpcrel32@hi+12
		s_load_dwordx2 s[4:5], s[4:5], 0 / s_waitcnt lgkmcnt(0) / s_load_dwordx2 s[4:5], s[4:5], 8 / s_waitcnt lgkmcnt(0)
		s_swappc_b64 s[30:31], s[4:5] / global_store_dword v0, v1, s[2:3]`, "")
	callee := function("s_branch .Lfar / .Lfar: v_mov_b32 v30, 41 / v_add_u32 v1, 1, v30") + ".rodata\n.globl table\ntable: .quad 0, f\n"
	got, _, err := launch(mustLoad(t, "gfx900", caller, callee), 1, 1, sim.Options{})
	if err != nil || got[0] != 42 {
		t.Errorf("got %d, %v; want 42", got[0], err)
	}
}

func TestCallPassesEveryKindOfArgument(t *testing.T) {
	for cpu, c := range map[string]struct {
		load, store string
		inreg       int
	}{
		"gfx900":  {"buffer_load_dword v%d, off, s[0:3], s32 offset:%d / s_nop 0 / ", "buffer_store_dword v1, off, s[0:3], 0", 6},
		"gfx1030": {"buffer_load_dword v%d, off, s[0:3], s32 offset:%d / ", "buffer_store_dword v1, off, s[0:3], 0", 6},
		"gfx1100": {"scratch_load_b32 v%d, off, s32 offset:%d / ", "scratch_store_b32 off, v1, off", 0},
	} {
		p := mustLoad(t, cpu, function(fmt.Sprintf(c.load, 0, 4)+fmt.Sprintf(c.load, 1, 8)+fmt.Sprintf("v_mov_b32 v2, s%d / ", c.inreg)+
			"s_waitcnt vmcnt(0) / ds_write_b8 v3, v0 / v_mul_f32 v4, 1.0, v4 / "+c.store))
		args := make(w32, 33)
		args[3], args[4], args[32] = 1, 1, 11
		got := mustCall(t, p, Call{
			Exec: 2, VGPRs: inEveryLane(p, args...), Stack: [][]byte{nil, {22, 0, 0, 0}},
			SGPRs: w32{33}, Attributes: []string{"amdgpu-no-queue-ptr"},
			Private: [][]byte{{5, 5, 5, 5}, {6, 6, 6, 6}}, Shared: []byte{7, 7}, FlushF32: true,
		}, sim.Options{})
		state := fmt.Sprint(got.VGPRs[0][1], got.VGPRs[1][1], got.VGPRs[2][1], got.VGPRs[4][1], got.Private, got.Shared)
		if want := "11 22 33 0 [[5 5 5 5] [22 0 0 0]] [7 11]"; state != want {
			t.Errorf("%s: got %s, want %s", cpu, state, want)
		}
	}
}

func TestCyclesRewardHiddenLatency(t *testing.T) {
	const load, wait = "global_load_dword v1, v0, s[2:3] / ", "s_waitcnt vmcnt(0) / "
	work := strings.Repeat("v_not_b32 v2, v2 / ", 20)
	cost := func(cpu, body string) sim.Stats {
		_, stats, err := launch(mustLoad(t, cpu, k(body)), 1, 1, sim.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return stats
	}
	for _, c := range []struct{ cpu, fast, slow string }{
		{"gfx900", getBuffer + load + work + wait, getBuffer + load + wait + work},
		{"gfx1100", getBuffer + load + load + wait + wait, getBuffer + load + wait + load + wait},
		{"gfx1100", "s_clause 1 / s_delay_alu instid0(VALU_DEP_1) / v_not_b32 v1, v0 / v_not_b32 v2, v0", "v_not_b32 v1, v0 / v_not_b32 v2, v1"},
		{"gfx700", "v_mul_u32_u24 v0, v0, v0", "v_mul_lo_u32 v0, v0, v0"},
	} {
		if fast, slow := cost(c.cpu, c.fast), cost(c.cpu, c.slow); fast.Cycles >= slow.Cycles || fast.Instructions != slow.Instructions {
			t.Errorf("%s: %s costs %v, against %v", c.cpu, c.fast, fast, slow)
		}
	}
}

func TestTrace(t *testing.T) {
	var trace strings.Builder
	if _, _, err := launch(mustLoad(t, "gfx1100", k("s_mov_b32 exec_lo, 14 / v_lshrrev_b32 v1, 1, v0")), 1, 4, sim.Options{Trace: &trace}); err != nil {
		t.Fatal(err)
	}
	want := `a.s:2: group 0,0,0 wave 0 exec 0000000f  s_mov_b32 exec_lo, 14
	exec_lo = 0xe
a.s:3: group 0,0,0 wave 0 exec 0000000e  v_lshrrev_b32 v1, 1, v0
	v1 [1]=0x0 [2-3]=0x1
a.s:4: group 0,0,0 wave 0 exec 0000000e  s_endpgm
`
	if trace.String() != want {
		t.Errorf("got\n%swant\n%s", &trace, want)
	}
}

func TestLoadRefusesAnotherProcessor(t *testing.T) {
	sources := []sim.Source{{Name: "a.s", Text: `.amdgcn_target "amdgcn-amd-amdhsa--gfx900"`}}
	for cpu, message := range map[string]string{"gfx1100": "the file is for", "gfx803": "not a GCN processor"} {
		if _, err := Load(cpu, sources, &sim.Memory{}); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%s: got %v, want %q", cpu, err, message)
		}
	}
}
