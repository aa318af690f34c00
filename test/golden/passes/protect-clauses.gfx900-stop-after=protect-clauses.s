// minigolden wrote protect-clauses.gfx900-stop-after=protect-clauses.s
# *** two after protect-clauses ***
bb0:
        %v1@v0, %v2@v1, %v3@v2, %v4@v3 = entry
        %v5 = global_load_dword (%v1, %v2), off
        %v6 = global_load_dword (%v3, %v4), off
        keep (%v1, %v2), (%v3, %v4)
        %v7 = v_xor_b32 %v5, %v6
        return s[30:31], %v7@v0
