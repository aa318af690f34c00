// minigolden wrote schedule.gfx900-stop-after=schedule.s
# *** two after schedule ***
bb0:
        %v1@v0, %v2@v1, %v3@v2, %v4@v3 = entry
        %v5 = global_load_dword (%v1, %v2), off
        %v7 = global_load_dword (%v3, %v4), off
        %v6 = v_mul_lo_u32 %v5, %v5
        %v8 = v_xor_b32 %v6, %v7
        return s[30:31], %v8@v0
