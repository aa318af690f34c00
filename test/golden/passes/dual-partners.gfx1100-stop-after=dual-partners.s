// minigolden wrote dual-partners.gfx1100-stop-after=dual-partners.s
# *** pair after dual-partners ***
bb0:
        %v1@v0, %v2@v1, %v3@v2, %v4@v3 = entry
        %v5 = v_add_f32 %v1, %v2
        %v7 = v_mul_f32 %v2, %v3
        %v6 = v_ashrrev_i32 5, %v4
        return s[30:31], %v5@v0, %v6@v1, %v7@v2
