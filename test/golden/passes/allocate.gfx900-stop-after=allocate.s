// minigolden wrote allocate.gfx900-stop-after=allocate.s
# *** swap after allocate ***
bb0:
        v0, v1 = entry
        v1, v0 = swap
        return s[30:31], v0, v1
