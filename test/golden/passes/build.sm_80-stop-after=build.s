// minigolden wrote build.sm_80-stop-after=build.s
# *** element after build ***
bb.0:
  t1: void = ld_param
  t2: i64 = result<0> t1
  t4: void = ld_param<1>
  t5: i64 = result<0> t4
  t7: i64 = shl t5, 3
  t8: i64 = add t2, t7
  t9: i32 = load<space 1, align 4> t8
  t11: i64 = add inbounds t8, 4
  t12: f32 = load<space 1, align 4> t11
  t14: void = ret t9, t12
