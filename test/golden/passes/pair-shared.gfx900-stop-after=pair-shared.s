// minigolden wrote pair-shared.gfx900-stop-after=pair-shared.s
# *** apart after pair-shared ***
bb0:
        %v1@v0 = entry
        (%v2, %v3) = ds_read2_b32 %v1 offset:2304
        %v4 = v_xor_b32 %v2, %v3
        return s[30:31], %v4@v0
