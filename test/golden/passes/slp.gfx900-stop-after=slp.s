// minigolden wrote slp.gfx900-stop-after=slp.s
# *** scale after slp ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t19: v2f16 = bitcast t1 ; divergent
  t20: v2f16 = fmul t19, t19 ; divergent
  t12: i32 = bitcast t20 ; divergent
  t13: void = ret t12
