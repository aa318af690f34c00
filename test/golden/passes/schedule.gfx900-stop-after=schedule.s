// minigolden wrote schedule.gfx900-stop-after=schedule.s
# *** two after schedule ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: i32 = arg<257> ; divergent
  t3: i64 = pair t1, t2 ; divergent
  t4: i32 = arg<258> ; divergent
  t5: i32 = arg<259> ; divergent
  t6: i64 = pair t4, t5 ; divergent
  t18: i32 = vector_load<72057594038059264> t3, undef, 0 ; divergent
  t15: i32 = vector_load<72057594038059264> t6, undef, 0 ; divergent
  t17: i32 = v_mul_lo_u32 t18, t18 ; divergent
  t13: i32 = v_xor_b32 t17, t15 ; divergent
  t12: void = ret t13
