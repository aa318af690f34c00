// minigolden wrote select.sm_80-stop-after=select.s
# *** integer after select ***
bb.0:
  t1: void = ld_param
  t2: i32 = result<0> t1
  t4: void = ld_param<1>
  t5: i32 = result<0> t4
  t11: i32 = shl.b32 t2, 2
  t10: i32 = add.s32 t11, t5
  t9: void = ret t10

# *** float after select ***
bb.0:
  t1: void = ld_param
  t2: f32 = result<0> t1
  t5: void = ld_param<1>
  t6: f32 = result<0> t5
  t13: f32 = neg.ftz?.f32 t2
  t12: f32 = fma.rn.ftz?.f32 t13, t6, t6
  t11: void = ret t12

# *** masks after select ***
bb.0:
  t1: void = ld_param
  t2: i32 = result<0> t1
  t4: void = ld_param<1>
  t5: f32 = result<0> t4
  t19: i1 = setp.eq.b32 t2, 0
  t18: i1 = setp.lt.ftz?.f32 t5, 1e+00
  t17: i1 = and.pred t19, t18
  t16: i32 = selp.b32 1, 0, t17
  t12: void = ret t16

# *** scalar after select ***
bb.0:
  t1: void = ld_param
  t2: i32 = result<0> t1
  t4: void = ld_param<1>
  t5: i32 = result<0> t4
  t8: i32 = mul.lo.s32 t2, t5
  t7: void = ret t8
