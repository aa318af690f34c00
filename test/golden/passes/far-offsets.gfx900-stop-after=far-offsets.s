// minigolden wrote far-offsets.gfx900-stop-after=far-offsets.s
# *** far after far-offsets ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: i32 = arg<257> ; divergent
  t3: i64 = pair t1, t2 ; divergent
  t14: i64 = add t3, 0x2000 ; divergent
  t16: i64 = add t14, 8 ; divergent
  t17: i32 = load<space 1, align 4> t16 ; divergent
  t20: i64 = add t14, 108 ; divergent
  t21: i32 = load<space 1, align 4> t20 ; divergent
  t10: i32 = add t17, t21 ; divergent
  t12: void = ret t10
