// minigolden wrote combine-legal.gfx900-stop-after=combine-legal.s
# *** promoted after combine-legal ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t3: i32 = arg<257> ; divergent
  t14: i32 = add t1, t3 ; divergent
  t27: i32 = srl t14, 3 ; divergent
  t29: i32 = and t27, 0x1fff ; divergent
  t25: i32 = mul t29, t1 ; divergent
  t11: void = ret t25
