// minigolden wrote emit.gfx900-stop-after=emit.s
# *** guarded after emit ***
bb0:
        %v1@v0, %v2@v1, %v3@v2 = entry
        (%s4, %s5)@vcc = v_cmp_gt_u32 0x64, %v3
  tail  (%s6, %s7) = s_and_saveexec_mask (%s4, %s5)
bb1: ; lanes from [0], wave from [0]
        global_store_dword (%v1, %v2), %v3, off
bb2: ; lanes from [0 1], wave from [1]
  head  exec = s_mov_mask (%s6, %s7)
        return s[30:31]
