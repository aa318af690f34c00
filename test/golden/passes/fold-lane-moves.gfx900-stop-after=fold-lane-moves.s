// minigolden wrote fold-lane-moves.gfx900-stop-after=fold-lane-moves.s
# *** pairs after fold-lane-moves ***
bb0:
        %v1@v0 = entry
        %v3 = v_add_u32 %v1, %v1 offset:33489073 flags:0x800
        return s[30:31], %v3@v0
