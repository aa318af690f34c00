package gcn

import (
	"regexp"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

// rareWords lists the mnemonics and modifiers that only some processors have, so that no
// decoder need ask for the generation. Package alu knows that of the arithmetic itself.
// A pattern is a regular expression for a whole word. Spaces separate patterns.
var rareWords = []struct {
	on       alu.Features
	patterns string
}{
	// Control.
	{alu.GFX9, `s_set_gpr_idx_.*`},
	{alu.BeforeRDNA, `s_dcache_inv_vol`},
	{alu.BeforeRDNA | alu.GFX10, `s_memtime`},
	{alu.GFX9 | alu.GFX10, `s_memrealtime`},
	{alu.SinceGFX9, `s_wakeup`},
	{alu.RDNA, `s_waitcnt_.* s_clause s_inst_prefetch s_gl1_inv s_(denorm|round)_mode`},
	{alu.GFX11, `s_delay_alu s_set_inst_prefetch_distance s_sendmsg_rtn_.*`},

	// Moves between lanes and between registers.
	{alu.GFX7 | alu.RDNA, `v_movrel.*`},
	{alu.SinceGFX9, `v_swap_b32.* ds_b?permute_b32`},
	{alu.RDNA, `v_permlane.*`},
	{alu.GFX11, `v_permlane64_b32.* v_swap_b16.* v_wmma_.*`},

	{alu.CDNA, `v_mfma_.* v_accvgpr_.* v_pk_.*32 row_newbcast`},
	{alu.GFX942, `v_mfma_.*(_i8|xf32|[fb][pf]8)`},
	{alu.GFX12, `v_s_.* byte_sel s_wait_.* s_barrier_.* s_prefetch_.*`},

	// Encodings. RDNA has only the 64-bit one for sums that write a carry and for 16-bit integers.
	{alu.GFX9 | alu.GFX10, `.*_sdwa (dst|src[01])_sel`},
	{alu.SinceGFX9, `.*_dpp quad_perm row_.*`},
	{alu.GFX9, `wave_.* row_bcast v_fmac_.*_sdwa`},
	{alu.BeforeRDNA, `v_((add|sub|subrev)_co_u32|(add_nc|sub_nc|mul_lo|min|max|lshlrev|lshrrev|ashrrev)_[biu]16)_(e32|sdwa|dpp)`},
	{alu.GFX7, `v_(bcnt|bfm|mbcnt|cvt_pk_[iu]16|cvt_pknorm)_.*_e32 v_ldexp_f32_e32`},
	{alu.RDNA, `dpp8 fi row_share row_xmask`},
	{alu.GFX11, `v_dual_.* .*_e64_dpp v_cmp.*_dpp`},

	// Memory. gfx11 renamed nearly every instruction, and accepts most of the old names too.
	{alu.GFX7, `addr64`},
	{alu.BeforeRDNA, `buffer_wbinvl1.*`},
	{alu.BeforeRDNA | alu.GFX10, `ds_cmpst_.*`},
	{alu.GFX7 | alu.GFX10, `.*_atomic_f(min|max|cmpswap)_x2`},
	{alu.GFX7 | alu.RDNA, `.*_atomic_f(min|max|cmpswap)`},
	{alu.SinceGFX9, `(global|scratch)_.* .*_d16.* ds_add(_rtn)?_f32`},
	{alu.RDNA, `dlc buffer_gl[01]_inv .*_atomic_csub`},
	{alu.GFX11, `ds_(load|store|cmpstore).* [a-z]+_(load|store|atomic)_(.*_)?[biu]\d+ .*_atomic_(min|max|cmpswap)_f32`},
	{alu.GFX11 | alu.CDNA, `.*_atomic_add_f32`},
	{alu.GFX11 | alu.GFX942, `flat_atomic_add_f32`},
	{alu.CDNA, `.*_atomic_.*_f64 ds_add(_rtn)?_f64 buffer_wbl2`},
	{alu.CDNA | alu.GFX12, `.*_atomic_pk_add_f16`},
	{alu.GFX942 | alu.GFX12, `(flat_atomic|ds)_pk_add.* .*_pk_add_bf16`},
	{alu.GFX90A, `buffer_invl2`},
	{alu.GFX942, `sc[01] nt buffer_inv`},
	{alu.GFX12, `th scope global_(inv|wb) .*_num_.* .*_(cond_sub|sub_clamp)_.*`},
}

// droppedWords lists those that a later processor gave up.
var droppedWords = []struct {
	on       alu.Features
	patterns string
}{
	{alu.GFX942, `buffer_wbinvl1.* slc`},
	{alu.GFX12, `s_barrier s_waitcnt_(vs|vm|lgkm|exp)cnt s_(set_)?inst_prefetch.* s_gl1_inv buffer_gl[01]_inv glc slc dlc`},
}

// vocabulary tells which of the rare words one processor lacks.
type vocabulary struct {
	foreign *regexp.Regexp
	known   map[string]bool // the answers so far
}

func newVocabulary(features alu.Features) *vocabulary {
	var patterns []string
	for _, row := range rareWords {
		if row.on&features == 0 {
			patterns = append(patterns, strings.Fields(row.patterns)...)
		}
	}
	for _, row := range droppedWords {
		if row.on&features != 0 {
			patterns = append(patterns, strings.Fields(row.patterns)...)
		}
	}
	return &vocabulary{regexp.MustCompile("^(?:" + strings.Join(patterns, "|") + ")$"), map[string]bool{}}
}

func (v *vocabulary) lacks(word string) bool {
	foreign, ok := v.known[word]
	if !ok {
		foreign = v.foreign.MatchString(word)
		v.known[word] = foreign
	}
	return foreign
}

func (d *decoder) checkVocabulary() {
	if d.vocabulary.lacks(d.mnemonic) {
		d.unknown()
	}
	for _, word := range d.modifiers {
		if name, _, _ := strings.Cut(word, ":"); d.vocabulary.lacks(name) {
			d.fail(sim.Unsupported, "this processor has no modifier %s", name)
		}
	}
}
