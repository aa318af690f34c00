// minigolden wrote combine.gfx900-stop-after=combine.s
# *** arithmetic after combine ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t10: i32 = shl t1, 3 ; divergent
  t8: void = ret t10

# *** bits after combine ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t9: i32 = and t1, 0xffffff ; divergent
  t6: void = ret t9

# *** compares after combine ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: i32 = arg<257> ; divergent
  t7: i32 = smin t1, t2 ; divergent
  t6: void = ret t7

# *** float after combine ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: f32 = bitcast t1 ; divergent
  t3: i32 = arg<257> ; divergent
  t4: f32 = bitcast t3 ; divergent
  t10: f32 = fsub t2, t4 ; divergent
  t7: i32 = bitcast t10 ; divergent
  t9: void = ret t7
