// minigolden wrote build.gfx900-stop-after=build.s
# *** element after build ***
bb.0:
  t1: i32 = arg<256> ; divergent
  t2: i32 = arg<257> ; divergent
  t3: i64 = pair t1, t2 ; divergent
  t4: i32 = arg<258> ; divergent
  t5: i32 = arg<259> ; divergent
  t6: i64 = pair t4, t5 ; divergent
  t8: i64 = shl t6, 3 ; divergent
  t9: i64 = add t3, t8 ; divergent
  t10: i32 = load<space 1, align 4> t9 ; divergent
  t12: i64 = add inbounds t9, 4 ; divergent
  t13: f32 = load<space 1, align 4> t12 ; divergent
  t15: i32 = bitcast t13 ; divergent
  t16: void = ret t10, t15
