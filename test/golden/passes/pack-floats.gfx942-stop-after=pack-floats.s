// minigolden wrote pack-floats.gfx942-stop-after=pack-floats.s
# *** sums after pack-floats ***
bb0:
        %v1@v0, %v2@v1, %v3@v2 = entry
        (%v4, %v5) = global_load_dwordx2 (%v1, %v2), off
        (%v6, %v7) = v_pk_add_f32 (%v4, %v5), (%v3, undef).low_for_high
        global_store_dwordx2 (%v1, %v2), (%v6, %v7), off
        return s[30:31]
