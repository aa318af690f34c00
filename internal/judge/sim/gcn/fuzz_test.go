package gcn

import (
	"strings"
	"testing"

	"minillc/internal/judge/sim"
)

// FuzzLaunch checks that no text makes the reader, the linker, the decoder or the machine panic.
func FuzzLaunch(f *testing.F) {
	cpus := strings.Fields(everyChip)
	for chip := range uint8(len(cpus)) {
		for _, body := range []string{
			getFlat + "flat_load_dword v1, v[2:3] glc / s_waitcnt vmcnt(0) lgkmcnt(0) / flat_atomic_add v[2:3], v1",
			getBuffer + "global_store_dwordx2 v0, v[0:1], s[2:3] offset:8",
			"s_mov_b32 m0, -1 / ds_write2_b32 v0, v0, v0 offset0:1 offset1:2 / s_barrier / ds_read_b64 v[0:1], v0",
			"buffer_store_dword v0, off, s[0:3], 0 offset:4 / scratch_load_b32 v0, off, s2",
			"v_cmp_lt_u32_e32 vcc, 3, v0 / s_and_saveexec_b64 s[4:5], vcc / .L1: / s_cbranch_execz .L1",
			"v_fma_f32 v1, -|v0|, 0.5, s2 clamp mul:2 / v_pk_add_f16 v0, v0, v1 op_sel:[1,0] neg_hi:[0,1]",
			"v_mov_b32_dpp v1, v0 quad_perm:[0,1,2,3] row_mask:0xf / v_add_u32_sdwa v0, v0, v1 dst_sel:WORD_1 src0_sel:BYTE_2",
			"s_clause 0x1 / s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) / v_dual_mov_b32 v0, s4 :: v_dual_mov_b32 v1, 1.0",
			"s_getpc_b64 s[4:5] / s_add_u32 s4, s4, x@rel32@lo+4 / s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 3 / v_readlane_b32 s4, v0, 1",
		} {
			f.Add(chip, kernel(body, someLDS))
		}
		f.Add(chip, kernel("", gcnScratch)+lines(`.set "a b", max(3, 1)+1 / .section .rodata,"a" / .globl x / .p2align 3 / x: .quad k, x+4`+
			` / .asciz "a\001" / .zero 8 / .fill 2, 4, 1 / .size x, .-x / .comm y, 8, 4 / .amdgpu_metadata / --- / amdhsa.kernels:`+
			" /   - .args: /       - .offset: 0 /         .size: 8 /         .value_kind: global_buffer /     .name: k /     .symbol: k.kd"+
			" /     .kernarg_segment_size: 8 / ... / .end_amdgpu_metadata"))
	}
	f.Fuzz(func(t *testing.T, chip uint8, text string) {
		p, err := Load(cpus[int(chip)%len(cpus)], []sim.Source{{Name: "a.s", Text: text}}, &sim.Memory{})
		if err != nil {
			return
		}
		if _, stats, err := launch(p, 1, 65, sim.Options{StepLimit: 2000, Perturb: true}); err == nil && stats.Instructions == 0 {
			t.Error("the kernel succeeded without running")
		}
	})
}
